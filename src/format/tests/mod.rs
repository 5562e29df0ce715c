//! Writing and links serve only the page, so they are tested here and not through the facade.

mod docs;

use super::*;
use crate::grid::{Cell, Goal, Grid, Origin, Shape};
use crate::problem::{Field, Kind, Maze, Problem, Puzzle, RULES, Rules, Symbol};
use crate::run::{Algorithm, Scene};
use crate::tiles::{Board, shuffle};
use fastrand::Rng;

pub fn pick<T: Copy>(items: &[T], random: &mut Rng) -> T {
    items[random.usize(..items.len())]
}

/// Any problem that `rules` allow, with all that a judge's text leaves out.
pub fn random_scene(rules: &'static Rules, random: &mut Rng) -> Scene {
    let order = pick(&["UDLR", "URDL", "RLDU"], random).parse().unwrap();
    let problem = match &rules.kind {
        Kind::Puzzle { .. } => {
            let usual = Board::ordered(random.usize(2..=10), random.usize(2..=10)).unwrap();
            let goal = random.bool().then(|| shuffle::anywhere(&usual, random));
            let mut puzzle = Puzzle::new(rules, shuffle::anywhere(&usual, random), goal).unwrap();
            puzzle.order = order;
            Problem::Puzzle(puzzle)
        }
        Kind::Maze(how) => {
            let rows = random.usize(1..12);
            let cols = if rules.form.has(Field::Side) { rows } else { random.usize(1..12) };
            let floors = if rules.form.has(Field::Floors) { random.usize(1..4) } else { 1 };
            let shape = Shape::new(rows, cols, floors).unwrap();
            let (kinds, sparseness) = (how.cells(), random.u32(1..6));
            let mut cell =
                || if random.u32(..sparseness) == 0 { pick(&kinds, random) } else { Cell::OPEN };
            let cells = (0..shape.len()).map(|_| cell()).collect();
            let mut walk = Maze::draft(rules, Grid::new(shape, cells).unwrap()).unwrap();
            let mut place = |usual: Option<u32>| {
                usual.filter(|_| random.bool()).unwrap_or(random.u32(..shape.len() as u32))
            };
            walk.start = (how.mechanics.origin == Origin::Start).then(|| place(walk.start));
            walk.goal = (how.mechanics.goal == Goal::Cell).then(|| place(walk.goal));
            if rules.form.has_budget() {
                walk.budget = pick(&[0, 1, 2, 300, u32::MAX], random);
            }
            if random.u32(..4) == 0 {
                walk.moves = pick(how.move_sets(), random);
            }
            walk.order = order;
            Problem::Maze(Maze::new(rules, walk).unwrap())
        }
    };
    let algorithm = random.bool().then(|| pick(&Algorithm::ALL, random));
    Scene { problem, algorithm, step: random.bool().then(|| random.u32(..100_000)) }
}

/// The neighbour order belongs to the search, not to the input.
fn with_usual_order(problem: Problem) -> Problem {
    match problem {
        Problem::Maze(maze) => {
            let rules = maze.rules();
            let mut walk = maze.into_walk();
            walk.order = crate::grid::Order::MAZE;
            Problem::Maze(Maze::new(rules, walk).unwrap())
        }
        Problem::Puzzle(mut puzzle) => {
            puzzle.order = crate::grid::Order::PUZZLE;
            Problem::Puzzle(puzzle)
        }
    }
}

fn lacks_marker(problem: &Problem) -> bool {
    let Problem::Maze(maze) = problem else { return false };
    [Cell::EXIT, Cell::LEVER].iter().any(|&kind| {
        maze.maze_rules().text_of(Symbol::Cell(kind)).is_some()
            && !maze.walk().grid.cells().contains(&kind)
    })
}

#[test]
fn written_text_reads_back_the_same_unless_an_omission_is_named() {
    let random = &mut Rng::with_seed(1);
    for rules in RULES {
        let mut whole = 0;
        for _ in 0..300 {
            let problem = with_usual_order(random_scene(rules, random).problem);
            let text = write(&problem);
            let is_whole = omissions(&problem).is_empty() && !lacks_marker(&problem);
            let back = read(&text, Choice::Exactly(rules)).map(|reading| reading.problem);
            assert_eq!(back.as_ref() == Ok(&problem), is_whole, "{}: {text}\n{back:?}", rules.id);
            if is_whole && rules.maze().is_some() {
                assert_eq!(read(&text, Choice::Prefer(rules)).unwrap().problem, problem, "{text}");
            }
            whole += usize::from(is_whole);
        }
        assert!(whole > 10, "{}", rules.id);
    }
}

#[test]
fn a_judges_input_is_written_back_letter_for_letter() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/cases/rules.json")).unwrap();
    for case in file["cases"].as_array().unwrap() {
        let (text, rules) = (case["input"].as_str().unwrap(), case["rules"].as_str().unwrap());
        let problem = read(text, Choice::Exactly(Rules::by_id(rules).unwrap())).unwrap().problem;
        assert_eq!(write(&problem), text.trim_end(), "{rules}");
    }
}

#[test]
fn preferred_rules_stay_only_while_they_fit() {
    for (preferred, text, expected) in [
        ("boj-1261", "3 3\n011\n111\n110", "boj-1261"),
        ("boj-2178", "2 2\n01\n10", "boj-2178"),
        ("boj-1926", "110\n011", "boj-1926"),
        ("boj-2178", "1 2\nAB", "cses-1193"),
        ("boj-2178", "2 2 1\n01\n10", "boj-14442"),
        ("leetcode-1091", "grid = [[0,1],[1,0]], k = 1", "leetcode-1293"),
        ("boj-1525", "1 2\n0 3", "tiles"),
        ("tiles", "1 0 3\n4 2 5\n7 8 6", "tiles"),
    ] {
        let reading = read(text, Choice::Prefer(Rules::by_id(preferred).unwrap())).unwrap();
        assert_eq!(reading.problem.rules().id, expected, "{text}");
    }
}
