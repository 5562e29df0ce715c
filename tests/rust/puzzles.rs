//! Sliding puzzles against a naive BFS and against published lengths, with every path replayed.

use crate::recorded::data;
use crate::sampling::check;
use bfs_playground::{Algorithm, Error, Options, Solution, Target, solve, solve_with_progress};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::HashSet;
use std::fs;

#[derive(Clone, Debug)]
struct Puzzle {
    cols: usize,
    start: Vec<usize>,
    goal: Vec<usize>,
}

impl Puzzle {
    fn ordered(cols: usize, start: Vec<usize>) -> Self {
        Self { cols, goal: (1..start.len()).chain([0]).collect(), start }
    }

    fn reversed(&self) -> Self {
        Self { cols: self.cols, start: self.goal.clone(), goal: self.start.clone() }
    }

    fn request(&self, algorithm: Algorithm, max_states: Option<u64>) -> (String, Options) {
        let mut options = Options::default();
        options.rules = Some("tiles".into());
        options.goal = Some(Target::Board(self.goal.clone()));
        (options.algorithm, options.max_states) = (algorithm, max_states);
        (format!("{:?}", self.start.chunks(self.cols).collect::<Vec<_>>()), options)
    }

    /// Any path that comes back is replayed.
    fn run(&self, algorithm: Algorithm, max_states: Option<u64>) -> Result<Solution, Error> {
        let (text, options) = self.request(algorithm, max_states);
        let solution = solve(&text, &options)?;
        assert_eq!(solution.path.len() as f64, solution.answer + 1.0, "{self:?}");
        if let Some((&first, rest)) = solution.path.split_first() {
            assert_eq!(first as usize, blank(&self.start));
            let end = rest.iter().fold(self.start.clone(), |board, &cell| {
                let mut moves = successors(&board, self.cols).into_iter();
                moves.find(|next| blank(next) == cell as usize).expect("a legal move")
            });
            assert_eq!(end, self.goal, "{self:?}");
        }
        Ok(solution)
    }

    fn answer(&self, algorithm: Algorithm) -> i64 {
        self.run(algorithm, None).unwrap().answer as i64
    }
}

fn boards(rows: usize, cols: usize) -> impl Strategy<Value = Vec<usize>> {
    Just(Vec::from_iter(0..rows * cols)).prop_shuffle()
}

/// A random goal, and a start that is a random walk away from it, of `moves` or up to twice that.
fn puzzles(rows: usize, cols: usize, moves: usize) -> impl Strategy<Value = Puzzle> {
    (boards(rows, cols), any::<u64>(), moves..=2 * moves).prop_map(move |(goal, seed, moves)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let step = |board: Vec<usize>, _| rng.choice(successors(&board, cols)).unwrap();
        Puzzle { cols, start: (0..moves).fold(goal.clone(), step), goal }
    })
}

fn blank(board: &[usize]) -> usize {
    board.iter().position(|&tile| tile == 0).unwrap()
}

/// The boards after the blank has gone up, right, down and left.
fn successors(board: &[usize], cols: usize) -> Vec<Vec<usize>> {
    let from = blank(board);
    let targets = [
        from.checked_sub(cols),
        Some(from + 1).filter(|to| to % cols != 0),
        Some(from + cols).filter(|&to| to < board.len()),
        from.checked_sub(1).filter(|to| to % cols != cols - 1),
    ];
    let swapped = |to| {
        let mut next = board.to_vec();
        next.swap(from, to);
        next
    };
    targets.into_iter().flatten().map(swapped).collect()
}

/// Up to `limit` boards in the order that a BFS from `origin` dequeues them, with their distances.
fn naive_bfs(origin: &[usize], cols: usize, limit: usize) -> Vec<(Vec<usize>, i64)> {
    let mut queue = vec![(origin.to_vec(), 0)];
    let mut seen = HashSet::from([origin.to_vec()]);
    let mut head = 0;
    while head < queue.len() && queue.len() < limit {
        let (board, distance) = queue[head].clone();
        let unseen = successors(&board, cols).into_iter().filter(|next| seen.insert(next.clone()));
        queue.extend(unseen.map(|next| (next, distance + 1)));
        head += 1;
    }
    queue
}

/// Every shape of up to twelve cells, and a sample of the rest.
fn shapes() -> impl Iterator<Item = (usize, usize)> {
    let small = (2..=6).flat_map(|rows| (2..=12 / rows).map(move |cols| (rows, cols)));
    small.chain([(4, 4), (2, 8), (7, 2), (3, 5), (5, 4), (5, 5), (2, 10), (7, 9), (10, 10)])
}

fn numbers(text: &str) -> Vec<usize> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn exact_searches_agree_with_a_naive_bfs_on_any_shape_and_goal() {
    for (rows, cols) in shapes() {
        check(1, 2, (boards(rows, cols), any::<Index>()), |(goal, choice)| {
            let boards = naive_bfs(&goal, cols, 10_000);
            for index in [0, 1, boards.len() - 1, choice.index(boards.len())] {
                let (start, distance) = boards[index].clone();
                let puzzle = Puzzle { cols, start, goal: goal.clone() };
                for name in ["auto", "idastar", "bfs", "bidirectional", "astar"] {
                    assert_eq!(puzzle.answer(name.parse().unwrap()), distance, "{name} {puzzle:?}");
                }
            }
        });
    }
}

#[test]
fn tables_that_a_hard_board_leaves_behind_stay_exact() {
    // A failure depends on the tables that earlier boards left, so it is not shrunk.
    for (rows, cols) in shapes() {
        check(
            2,
            1,
            (puzzles(rows, cols, 5_000), vec(any::<Index>(), 100)).no_shrink(),
            |(hard, choices)| {
                let outcome = hard.run(Algorithm::Auto, Some(1_500_000));
                assert!(matches!(outcome, Ok(_) | Err(Error::Limit(_))));
                let limit = if rows * cols <= 10 { 200_000 } else { 30_000 };
                let boards = naive_bfs(&hard.goal, cols, limit);
                for choice in choices {
                    let (start, distance) = choice.get(&boards).clone();
                    let puzzle = Puzzle { start, ..hard.clone() };
                    assert_eq!(puzzle.answer(Algorithm::Auto), distance, "{puzzle:?}");
                }
            },
        );
    }
}

/// The two directions use different tables, so an overestimate in either would show.
#[test]
fn far_boards_of_up_to_twelve_cells_are_as_far_in_both_directions() {
    for (rows, cols) in shapes().filter(|(rows, cols)| rows * cols <= 12) {
        check(3, 15, puzzles(rows, cols, 3_000), |puzzle| {
            let [there, back] = [&puzzle, &puzzle.reversed()].map(|it| it.answer(Algorithm::Auto));
            assert_eq!(there, back);
        });
    }
}

#[test]
fn bfs_dequeues_in_the_order_up_right_down_left() {
    for (rows, cols) in shapes() {
        check(4, 1, (boards(rows, cols), any::<Index>()), |(start, choice)| {
            let boards = naive_bfs(&start, cols, if rows * cols <= 9 { usize::MAX } else { 5_000 });
            for index in [boards.len() - 1, choice.index(boards.len())] {
                let puzzle = Puzzle { cols, start: start.clone(), goal: boards[index].0.clone() };
                let solution = puzzle.run(Algorithm::Bfs, None).unwrap();
                assert_eq!(solution.expanded, index as u64 + 1, "{puzzle:?}");
            }
        });
    }
}

#[test]
fn swapping_two_tiles_makes_a_board_unsolvable_without_any_search() {
    for (rows, cols) in shapes() {
        check(5, 4, puzzles(rows, cols, 500), |mut puzzle| {
            for tile in puzzle.start.iter_mut().filter(|tile| matches!(tile, 1 | 2)) {
                *tile = 3 - *tile;
            }
            let solution = puzzle.run(Algorithm::Auto, Some(0)).unwrap();
            assert_eq!((solution.answer, solution.expanded), (-1.0, 0));
        });
    }
}

#[test]
fn a_budget_is_kept_and_its_lower_bound_is_true() {
    for (rows, cols) in [(3, 3), (2, 5), (4, 3), (2, 6)] {
        check(6, 1, puzzles(rows, cols, 3_000), |puzzle| {
            let mut bounds = Vec::new();
            let solution = (0..).map(|power| 3_u64.pow(power) - 1).find_map(|budget| {
                match puzzle.run(Algorithm::IdaStar, Some(budget)) {
                    Ok(solution) => return Some((solution, budget)),
                    Err(Error::Limit(limit)) => bounds.push(f64::from(limit.lower_bound())),
                    Err(other) => panic!("{other}"),
                }
                None
            });
            let (solution, budget) = solution.unwrap();
            assert!(solution.expanded <= budget);
            assert!(bounds[0] > 0.0 && bounds.iter().all(|&bound| bound <= solution.answer));
        });
    }
}

#[test]
fn a_hopeless_board_ends_at_the_default_budget_with_a_rising_bound() {
    // Each try takes seconds, so a failure is not shrunk.
    check(7, 1, puzzles(10, 10, 20_000).no_shrink(), |puzzle| {
        let (text, options) = puzzle.request(Algorithm::Auto, None);
        let mut bounds = Vec::new();
        let outcome = solve_with_progress(&text, &options, |it| bounds.push(it.lower_bound));
        let Err(Error::Limit(limit)) = outcome else { panic!("{outcome:?}") };
        assert!(limit.to_string().contains("25000000 states"), "{limit}");
        assert!(bounds.is_sorted() && bounds[0] < limit.lower_bound());
    });
}

#[test]
#[ignore = "needs ../shared/data"]
fn korfs_boards_give_their_lengths_forwards_and_backwards() {
    let file = data("puzzles/korf100.txt");
    let mut boards = Vec::new();
    for line in fs::read_to_string(file).unwrap().lines() {
        let mut start = numbers(line);
        let length = start.pop().unwrap() as i64;
        boards.push((Puzzle::ordered(4, start), length));
    }
    assert_eq!(boards.len(), 100);
    for (puzzle, length) in &boards {
        assert_eq!(puzzle.answer(Algorithm::Auto), *length, "{puzzle:?}");
    }
    // Backwards, the goal's blank is on one diagonal, on the other and on neither.
    for (puzzle, length) in boards.iter().filter(|(it, _)| [5, 9, 7].contains(&blank(&it.start))) {
        assert_eq!(puzzle.reversed().answer(Algorithm::Auto), *length, "{puzzle:?}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn princetons_boards_give_their_lengths() {
    let folder = data("puzzles/princeton");
    let lengths = fs::read_to_string(folder.join("lengths.tsv")).unwrap();
    assert_eq!(lengths.lines().count(), fs::read_dir(&folder).unwrap().count() - 1);
    for (name, length) in lengths.lines().map(|line| line.split_once('\t').unwrap()) {
        let text = fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!(solve(&text, &Options::default()).unwrap().output, length, "{name}");
        let mut tiles = numbers(&text);
        let puzzle = Puzzle::ordered(tiles.remove(0), tiles);
        assert_eq!(puzzle.answer(Algorithm::IdaStar).to_string(), length, "{name}");
    }
}
