//! Finds a small input on which a mistake shows, by trying random ones of growing size.

use super::{Inquiry, Mistake};
use crate::grid::generate::{pick, scattered};
use crate::grid::{Cell, Goal, Origin, Shape};
use crate::problem::{Field, Kind, Maze, Problem, Puzzle, Rules};
use crate::tiles::{Board, shuffle};
use fastrand::Rng;

impl Mistake {
    /// Nothing where the mistake does not apply. The same rules always give the same input.
    pub fn exposing_input(self, rules: &'static Rules) -> Option<Problem> {
        let random = &mut Rng::with_seed(1);
        // An exploding queue needs room more than luck.
        let (largest, tries) = if self == Self::MarksOnDequeue { (64, 30) } else { (32, 200) };
        (3..=largest)
            .flat_map(|side| std::iter::repeat_n(side, tries))
            .filter_map(|side| random_problem(rules, side, random))
            .take_while(|problem| self.applies_to(problem))
            .find(|problem| self.shows_on(problem))
    }

    fn shows_on(self, problem: &Problem) -> bool {
        let report = Inquiry::of(vec![self], problem.clone(), None).and_then(|mut it| it.finish());
        report.is_ok_and(|report| !report.trials[0].is_harmless)
    }
}

fn random_problem(rules: &'static Rules, side: usize, random: &mut Rng) -> Option<Problem> {
    let Some(how) = rules.maze() else {
        let (rows, cols) =
            if let Kind::Puzzle { size: Some(size) } = rules.kind { size } else { (3, 3) };
        let goal = Board::ordered(rows, cols).ok()?;
        let board = shuffle::nearby(&goal, 1 + pick(random, 14), random);
        return Puzzle::new(rules, board, None).ok().map(Problem::Puzzle);
    };
    let rows = if rules.form.has(Field::Side) { side } else { side - pick(random, 2) };
    let shape = Shape::new(rows, side, 1).ok()?;
    let kinds = how.cells();
    let percent = if kinds.contains(&Cell::WALL) { 15 * pick(random, 4) as u32 } else { 0 };
    let mut walk = Maze::draft(rules, scattered(shape, percent, random)).ok()?;

    let mut free: Vec<u32> = walk.grid.find(Cell::OPEN).collect();
    let count = 1 + pick(random, 2);
    let mut take = || (!free.is_empty()).then(|| free.swap_remove(pick(random, free.len())));
    let wanted = [Cell::SOURCE, Cell::HAZARD, Cell::EXIT, Cell::LEVER];
    let locks = [Cell::key(0), Cell::key(1), Cell::door(0)];
    for kind in wanted.into_iter().chain(locks).filter(|kind| kinds.contains(kind)) {
        let copies = match kind {
            Cell::SOURCE => count,
            Cell::HAZARD => count - 1,
            _ => 1,
        };
        for _ in 0..copies {
            walk.grid.cells_mut()[take()? as usize] = kind;
        }
    }
    if walk.start.is_none() && how.mechanics.origin == Origin::Start {
        walk.start = Some(take()?);
    }
    if walk.goal.is_none() && how.mechanics.goal == Goal::Cell {
        walk.goal = Some(take()?);
    }
    if rules.form.has_budget() {
        walk.budget = 1;
    }
    Maze::new(rules, walk).ok().map(Problem::Maze)
}
