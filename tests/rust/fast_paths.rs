//! `auto` and the lean `bfs` on random mazes, against the textbook searches.

use crate::sampling::check;
use bfs_playground::{
    Algorithm, Error, Moves, Options, Solution, Target, solve, solve_maze, solve_with_progress,
};
use fastrand::Rng;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cell::Cell;
use std::collections::{HashMap, VecDeque};

type Position = (usize, usize);

/// On either side of a block, of a word, and of two words with a margin.
const SIDES: [usize; 18] = [1, 1, 2, 3, 7, 8, 9, 15, 17, 31, 47, 49, 55, 57, 63, 64, 65, 121];

#[derive(Debug)]
struct Maze {
    rows: usize,
    cols: usize,
    open: Vec<u8>,
    start: Position,
    goal: Position,
}

/// A straight wall, which may be slanted, to force long detours.
#[derive(Debug)]
struct Wall {
    from: [Index; 2],
    direction: [isize; 2],
    length: isize,
}

/// Scattered cells of wall and a few long walls. The ends are open in nine mazes of ten.
fn mazes() -> impl Strategy<Value = Maze> {
    let size = [select(&SIDES), select(&SIDES)];
    let scatter = (select(vec![0, 2, 10, 20, 30, 38]), any::<u64>().no_shrink());
    let wall = (any::<[Index; 2]>(), [-1..=1_isize, -1..=1], 0..100_isize)
        .prop_map(|(from, direction, length)| Wall { from, direction, length });
    let ends = (any::<[[Index; 2]; 2]>(), prop::bool::weighted(0.9));
    (size, scatter, vec(wall, 0..8), ends).prop_map(
        |([rows, cols], (percent, seed), walls, (ends, are_ends_open))| {
            let mut rng = Rng::with_seed(seed);
            let open = (0..rows * cols).map(|_| u8::from(rng.u8(..100) >= percent)).collect();
            let [start, goal] = ends.map(|[row, col]| (row.index(rows), col.index(cols)));
            let mut maze = Maze { rows, cols, open, start, goal };
            walls.iter().for_each(|wall| maze.draw(wall));
            if are_ends_open {
                (maze.open[start.0 * cols + start.1], maze.open[goal.0 * cols + goal.1]) = (1, 1);
            }
            maze
        },
    )
}

impl Maze {
    fn draw(&mut self, &Wall { from, direction: [down, right], length }: &Wall) {
        let (row, col) = (from[0].index(self.rows), from[1].index(self.cols));
        for step in 0..length {
            let at = (row.wrapping_add_signed(down * step), col.wrapping_add_signed(right * step));
            if self.is_open(at) {
                self.open[at.0 * self.cols + at.1] = 0;
            }
        }
    }

    /// One corridor that winds down a square, from corner to corner. `side` is 1 more than 4n.
    fn winding(side: usize) -> Self {
        let is_open = |row: usize, col| row.is_multiple_of(2) || col == [side - 1, 0][row / 2 % 2];
        let open = (0..side * side).map(|cell| is_open(cell / side, cell % side).into()).collect();
        Self { rows: side, cols: side, open, start: (0, 0), goal: (side - 1, side - 1) }
    }

    fn holds(&self, (row, col): Position) -> bool {
        row < self.rows && col < self.cols
    }

    fn is_open(&self, at: Position) -> bool {
        self.holds(at) && self.open[at.0 * self.cols + at.1] == 1
    }

    fn options(&self, algorithm: Algorithm, moves: Moves) -> Options {
        let mut options = Options::default();
        options.algorithm = algorithm;
        options.moves = Some(moves);
        options.start = Some(self.start);
        options.goal = Some(Target::Cell(self.goal.0, self.goal.1));
        options
    }

    fn solve(&self, options: &Options) -> Result<Solution, Error> {
        solve_maze(self.rows, self.cols, &self.open, options)
    }

    /// As `boj-14442` gives it.
    fn text(&self, breaks: usize) -> String {
        let digits = |row: &[u8]| row.iter().map(|&open| char::from(b'1' - open)).collect();
        let rows: Vec<String> = self.open.chunks(self.cols).map(digits).collect();
        format!("{} {} {breaks}\n{}", self.rows, self.cols, rows.join("\n"))
    }

    fn positions(&self, solution: &Solution) -> Vec<Position> {
        solution
            .path
            .iter()
            .map(|&cell| (cell as usize / self.cols, cell as usize % self.cols))
            .collect()
    }

    /// Walks a path and counts its straight and its diagonal steps.
    fn replay(&self, solution: &Solution) -> Option<[usize; 2]> {
        let path = self.positions(solution);
        assert_eq!((path.first()?, path.last()?), (&self.start, &self.goal));
        assert!(self.is_open(self.start));
        let mut steps = [0, 0];
        for (&from, &to) in path.iter().zip(&path[1..]) {
            let (down, across) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
            assert_eq!(down.max(across), 1, "{from:?} to {to:?} is no step");
            let touched = [to, (from.0, to.1), (to.0, from.1)];
            assert!(touched.iter().all(|&at| self.is_open(at)), "{from:?} to {to:?} hits a wall");
            steps[down * across] += 1;
        }
        Some(steps)
    }

    /// BFS as it is taught: the path that it finds, and how many states it dequeues.
    fn naive_bfs(&self, breaks: usize) -> (Vec<Position>, u64) {
        let mut parents = HashMap::from([((self.start, 0), None)]);
        let mut queue = VecDeque::from_iter(self.is_open(self.start).then_some((self.start, 0)));
        let mut expanded = 0;
        while let Some(state @ ((row, col), broken)) = queue.pop_front() {
            expanded += 1;
            if (row, col) == self.goal {
                let back = std::iter::successors(Some(state), |state| parents[state]);
                let mut path: Vec<_> = back.map(|(at, _)| at).collect();
                path.reverse();
                return (path, expanded);
            }
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for to in [(up, col), (row + 1, col), (row, left), (row, col + 1)] {
                let next = (to, broken + usize::from(!self.is_open(to)));
                let can_enter = self.is_open(to) || (self.holds(to) && to != self.goal);
                if can_enter && next.1 <= breaks && !parents.contains_key(&next) {
                    parents.insert(next, Some(state));
                    queue.push_back(next);
                }
            }
        }
        (Vec::new(), expanded)
    }
}

/// Checks `auto` on a maze, and tells whether it has a path.
fn auto_agrees(maze: &Maze, textbook: Algorithm, moves: Moves) -> bool {
    let [auto, textbook] =
        [Algorithm::Auto, textbook].map(|it| maze.solve(&maze.options(it, moves)).unwrap());
    assert_eq!(auto.answer, textbook.answer, "{maze:?}");
    assert_eq!(maze.replay(&auto), maze.replay(&textbook), "{maze:?}");
    assert!(auto.optimal);
    auto.answer >= 0.0
}

fn check_auto(textbook: Algorithm, moves: Moves) {
    let solved = Cell::new(0);
    check(1, 6000, mazes(), |maze| {
        solved.update(|count| count + u32::from(auto_agrees(&maze, textbook, moves)));
    });
    assert!((2000..5000).contains(&solved.get()), "both outcomes should be common");
}

#[test]
fn auto_finds_shortest_orthogonal_paths() {
    check_auto(Algorithm::Bfs, Moves::Orthogonal);
}

#[test]
fn auto_finds_shortest_octile_paths() {
    check_auto(Algorithm::Dijkstra, Moves::Octile);
}

#[test]
fn auto_agrees_on_mazes_that_take_many_slices() {
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let mut maze = Maze::winding(401);
        // From bare corridors, through corridors with loops, to scattered walls.
        let gaps = [0, 1, 30, 400][seed as usize % 4];
        maze.open.iter_mut().for_each(|cell| *cell |= u8::from(rng.u32(..1000) < gaps));
        if seed >= 4 {
            [maze.start, maze.goal] = [(); 2].map(|()| (2 * rng.usize(..=200), rng.usize(..401)));
        }
        assert!(auto_agrees(&maze, Algorithm::Bfs, Moves::Orthogonal));
        assert!(auto_agrees(&maze, Algorithm::Dijkstra, Moves::Octile));
    }
}

#[test]
fn bfs_keeps_the_textbook_order() {
    let budgets = select(vec![0, 1, 2, 3, 7, 10, 15, 16, 31, 32]);
    check(2, 600, (mazes(), budgets), |(maze, breaks)| {
        let mut options = maze.options(Algorithm::Bfs, Moves::Orthogonal);
        let trail = |solution: Solution| (maze.positions(&solution), solution.expanded);
        assert_eq!(trail(maze.solve(&options).unwrap()), maze.naive_bfs(0), "{maze:?}");

        // Budgets past rows + cols are cut down to that, which changes only `expanded`.
        let breaks = breaks.min(maze.rows + maze.cols);
        options.rules = Some("boj-14442".into());
        let solution = solve(&maze.text(breaks), &options).unwrap();
        assert_eq!(trail(solution), maze.naive_bfs(breaks), "{breaks} breaks on {maze:?}");
    });
}

#[test]
fn long_searches_pause_often() {
    let mut scattered = Maze::winding(1001);
    let rng = &mut Rng::with_seed(1);
    scattered.open.iter_mut().for_each(|cell| *cell = u8::from(rng.u8(..100) >= 20));
    scattered.open[0] = 1;
    // The goal is shut in, so that all else is searched.
    scattered.open[999 * 1001..1000 * 1001].fill(0);
    for maze in [scattered, Maze::winding(1001)] {
        for moves in [Moves::Orthogonal, Moves::Octile] {
            let mut options = maze.options(Algorithm::Auto, moves);
            options.rules = Some("boj-14442".into());
            let mut pauses = 0;
            solve_with_progress(&maze.text(0), &options, |_| pauses += 1).unwrap();
            assert!(pauses >= 5, "{pauses} pauses under {moves:?}");
        }
    }
}

#[test]
fn a_budget_is_enough_or_leaves_a_true_bound() {
    let gains = Cell::new(0);
    let property = |maze: Maze| {
        for (algorithm, moves) in [
            (Algorithm::Auto, Moves::Orthogonal),
            (Algorithm::Auto, Moves::Octile),
            (Algorithm::Bfs, Moves::Orthogonal),
        ] {
            let mut options = maze.options(algorithm, moves);
            let whole = maze.solve(&options).unwrap();
            if whole.path.is_empty() {
                continue;
            }
            options.max_states = Some(whole.expanded);
            assert_eq!(maze.solve(&options).as_ref(), Ok(&whole), "{maze:?}");
            let bounds = [0, whole.expanded / 2, whole.expanded - 1].map(|budget| {
                options.max_states = Some(budget);
                match maze.solve(&options) {
                    Err(Error::Limit(limit)) => limit.lower_bound(),
                    other => panic!("{other:?} within {budget} states on {maze:?}"),
                }
            });
            assert!(
                bounds.is_sorted() && f64::from(bounds[2]) <= whole.answer,
                "{bounds:?} {maze:?}"
            );
            let has_gained = algorithm == Algorithm::Auto && bounds[0] < bounds[2];
            gains.update(|count| count + u32::from(has_gained));
        }
    };
    check(3, 600, mazes(), property);
    property(Maze::winding(401));
    assert!(gains.get() > 100, "searching longer should often prove more");
}
