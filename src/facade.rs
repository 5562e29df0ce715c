//! The solve functions: read, apply the options, run.

use crate::error::{Error, InputError};
use crate::format::{self, Choice, Reading};
use crate::grid::{Cell, Grid, Shape};
use crate::mistakes::{Diagnosis, Inquiry, Symptom};
use crate::problem::{Maze, Problem, Rules};
use crate::run::{Options, Plan, Progress, Run, Solution, Target};

/// Solves a judge's input, as it was given or as people paste it.
pub fn solve(text: &str, options: &Options) -> Result<Solution, Error> {
    solve_with_progress(text, options, |_| {})
}

/// [`solve`], calling `on_progress` every few milliseconds.
pub fn solve_with_progress(
    text: &str,
    options: &Options,
    mut on_progress: impl FnMut(&Progress),
) -> Result<Solution, Error> {
    run(read(text, Choice::Detect, options)?, options, &mut on_progress)
}

/// Solves a maze given as a byte a cell, row by row: 1 is open and 0 a wall. Unless the options
/// say otherwise it follows `boj-2178`: from corner to corner, counted in cells.
pub fn solve_maze(
    rows: usize,
    cols: usize,
    open: &[u8],
    options: &Options,
) -> Result<Solution, Error> {
    solve_cells(Shape::new(rows, cols, 1)?, open.to_vec(), options)
}

/// The classic mistakes that end as a learner's program did on this input; none for a right
/// output. `output` is what the program printed, or `timeout` or `crash`.
pub fn diagnose(text: &str, output: &str, options: &Options) -> Result<Vec<Diagnosis>, Error> {
    let problem = read(text, Choice::Detect, options)?.problem;
    Ok(Inquiry::new(problem, Some(output), options.max_states)?.finish()?.suspects())
}

/// Whether the judge would accept `output`. It tells apart the two cases in which [`diagnose`]
/// names nothing: a right output, and a wrong one that no classic mistake gives.
pub fn is_right(text: &str, output: &str, options: &Options) -> Result<bool, Error> {
    let problem = read(text, Choice::Detect, options)?.problem;
    let exact = Plan { max_states: options.max_states, ..Plan::default() };
    let right = Run::new(problem.clone(), exact)?.finish(&mut |_| {})?;
    Ok(Symptom::read(output)?.is_right(&problem, &right))
}

pub(crate) fn solve_cells(
    shape: Shape,
    open: Vec<u8>,
    options: &Options,
) -> Result<Solution, Error> {
    let rules = Rules::by_id(options.rules.as_deref().unwrap_or("boj-2178"))?;
    let mut walk = Maze::draft(rules, Grid::new(shape, open.into_iter().map(Cell).collect())?)?;
    // Where the rules take the start from the text, only the options can give it here.
    if walk.start.is_none() {
        walk.start = options.start.and_then(|(row, col)| shape.index(row, col));
        if let Some(Target::Cell(row, col)) = options.goal {
            walk.goal = shape.index(row, col);
        }
    }
    let problem = options.apply(Problem::Maze(Maze::new(rules, walk)?))?;
    run(Reading { problem, alternatives: Vec::new() }, options, &mut |_| {})
}

/// Rules in the options win over `choice`.
pub(crate) fn read(text: &str, choice: Choice, options: &Options) -> Result<Reading, InputError> {
    let chosen = options.rules.as_deref().map(Rules::by_id).transpose()?;
    let Reading { problem, alternatives } =
        format::read(text, chosen.map_or(choice, Choice::Exactly))?;
    Ok(Reading { problem: options.apply(problem)?, alternatives })
}

pub(crate) fn run(
    Reading { problem, alternatives }: Reading,
    options: &Options,
    on_progress: &mut dyn FnMut(&Progress),
) -> Result<Solution, Error> {
    let mut solution = Run::new(problem, options.plan())?.finish(on_progress)?;
    solution.alternatives = alternatives.iter().map(|rules| rules.id).collect();
    Ok(solution)
}
