//! The solve functions: read, apply the options, run.

use crate::boards::maze::{DESCRIBED, GivenRoles, Grid, Maze, Shape};
use crate::boards::{BoardKind, Problem, Rules};
use crate::error::{Error, InputError};
use crate::learner::diagnose::{Diagnoser, Diagnosis, Symptom};
use crate::read::{self, Choice, Reading};
use crate::search::engine::{Plan, Progress};
use crate::solve::{Input, Options, Run, Solution};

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
    solve_reading(read(text, Choice::Detect, options)?, options, &mut on_progress)
        .map(Solution::of_cases)
}

/// Solves a maze given as a byte a cell, row by row: 1 is open and 0 a wall. Unless the options
/// say otherwise it follows `boj-2178`: from corner to corner, counted in cells.
pub fn solve_maze(
    rows: usize,
    cols: usize,
    open: &[u8],
    options: &Options,
) -> Result<Solution, Error> {
    solve_cells(Shape::new(rows, cols, 1)?, open.to_vec(), options).map(Solution::of_cases)
}

/// The classic mistakes that end as a learner's program did on this input; none for a right
/// output. `output` is what the program printed, or `timeout` or `crash`.
pub fn diagnose(text: &str, output: &str, options: &Options) -> Result<Vec<Diagnosis>, Error> {
    let input = read(text, Choice::Detect, options)?.input;
    Ok(Diagnoser::new(input, Some(output), options.max_states)?.finish()?.suspects())
}

/// Whether the judge would accept `output`. It tells apart the two cases in which [`diagnose`]
/// names nothing: a right output, and a wrong one that no classic mistake gives.
pub fn is_right(text: &str, output: &str, options: &Options) -> Result<bool, Error> {
    let input = read(text, Choice::Detect, options)?.input;
    let exact = Plan { max_states: options.max_states, ..Plan::default() };
    let right = Solution::of_cases(Run::new(input.clone(), exact)?.finish(&mut |_| {})?);
    Ok(Symptom::read(output)?.is_right(&input, &right))
}

pub(crate) fn solve_cells(
    shape: Shape,
    open: Vec<u8>,
    options: &Options,
) -> Result<Vec<Solution>, Error> {
    let rules = Rules::by_id(options.rules.as_deref().unwrap_or("boj-2178"))?;
    let Rules::Maze(rules) = rules else {
        return Err(InputError::inapplicable("a maze", rules.id()).into());
    };
    let overrides = options.overrides();
    let maze = Maze::of_grid(rules, Grid::from_codes(shape, open)?, &overrides)?;
    let input = Input::from(Problem::Maze(maze).overridden(&overrides)?);
    Ok(Run::new(input, options.plan())?.finish(&mut |_| {})?)
}

/// Rules in the options win over `choice`.
pub(crate) fn read(text: &str, choice: Choice, options: &Options) -> Result<Reading, InputError> {
    let chosen = options.rules.as_deref().map(Rules::by_id).transpose()?;
    let reading = match (&options.symbols, chosen) {
        (None, _) => read::read(text, chosen.map_or(choice, Choice::Exactly))?,
        (Some(_), Some(rules)) if !rules.is_described() => {
            return Err(InputError::inapplicable("symbols", rules.id()));
        }
        (Some(_), None) if matches!(choice, Choice::Kind(kind) if kind != BoardKind::Maze) => {
            return Err(InputError::inapplicable("symbols", "tiles"));
        }
        (Some(symbols), _) => {
            let maze = Choice::Exactly(Rules::by_id(DESCRIBED)?);
            read::read_with_roles(text, maze, &GivenRoles::of_option(symbols)?)?
        }
    };
    let overrides = options.overrides();
    Ok(Reading { input: reading.input.try_map(|case| case.overridden(&overrides))?, ..reading })
}

/// A solution for each case.
pub(crate) fn solve_reading(
    reading: Reading,
    options: &Options,
    on_progress: &mut dyn FnMut(&Progress),
) -> Result<Vec<Solution>, Error> {
    let mut cases = Run::new(reading.input, options.plan())?.finish(on_progress)?;
    for case in &mut cases {
        case.alternatives = reading.offers.alternatives.iter().map(|rules| rules.id()).collect();
        case.unused = reading.unused.clone();
    }
    Ok(cases)
}
