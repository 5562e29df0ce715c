//! The rule set `maze`, which takes any symbols: reading under it, and when it is detected.

use super::candidates::{Candidate, Candidates};
use super::{Choice, Reading, VOCABULARY, offers, refusal};
use crate::engine::Count;
use crate::error::{ErrorDetail, InputError};
use crate::maze::{GivenRoles, Likeness, Maze, Sketch, SymbolUse};
use crate::registry::{BoardKind, Problem};
use crate::text::chars::excerpt;
use crate::text::{Fallible, Fault, Layout, Source, Value, leftovers, other_files, position};
use serde::Serialize;

/// Something in the text that looks like data, and that the reading had no use for.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Unused {
    /// Counted from 1.
    line: usize,
    text: String,
}

pub fn read(source: &Source, given: &GivenRoles) -> Result<Reading, InputError> {
    let maze = sketch(source, given).and_then(|sketch| sketch.whole_maze());
    maze.map(reading).map_err(|fault| fault.locate(&source.text))
}

/// Reads a board as its user describes it. What is left over is listed, and is no error.
pub fn read_described(
    text: &str,
    given: &GivenRoles,
    count: Count,
) -> Result<(Reading, Vec<Unused>), InputError> {
    let source = Source::new(text)?;
    let locate = |fault: Fault| fault.locate(&source.text);
    let sketch = sketch(&source, given).map_err(locate)?;
    let (maze, mut leftovers) = sketch.maze(count).map_err(locate)?;
    // In a problem that no one knows, a last number is as likely to be part of the input.
    leftovers.extend(sketch.answers());
    let unused = |text| Unused { line: position(&source.text, text).0, text: excerpt(text) };
    // Each position is found from the top, and a few say enough.
    Ok((reading(maze), leftovers.into_iter().take(20).map(unused).collect()))
}

/// Each symbol on the board, with a guess at its role.
pub fn symbols_of(text: &str) -> Result<Vec<SymbolUse>, InputError> {
    let source = Source::new(text)?;
    let sketch = sketch(&source, &GivenRoles::default());
    sketch.map(|sketch| sketch.symbols()).map_err(|fault| fault.locate(&source.text))
}

fn sketch<'a>(source: &'a Source, given: &GivenRoles) -> Fallible<'a, Sketch<'a>> {
    if other_files::is_binary(&source.text) {
        return Err(ErrorDetail::NotText.into());
    }
    Sketch::read(source, &VOCABULARY, given)
}

fn reading(maze: Maze) -> Reading {
    let input = Problem::Maze(maze).into();
    Reading { input, alternatives: Vec::new(), rivals: Vec::new(), is_certain: false }
}

/// The reading under `maze`, or its error, where that explains the text better than any judge does.
pub fn detect(
    source: &Source,
    candidates: &Candidates,
    winner: Option<&Candidate>,
    choice: Choice,
) -> Option<Result<Reading, InputError>> {
    let is_preferred = match choice {
        Choice::Detect | Choice::Kind(BoardKind::Maze) => false,
        Choice::Prefer(rules) => rules.is_described(),
        Choice::Kind(_) | Choice::Exactly(_) => return None,
    };
    if source.goal.as_ref().is_some_and(|goal| matches!(goal.value, Value::Board(_))) {
        return None;
    }
    let is_asked_for = source.named_cells() != [None; 2]
        || is_preferred && winner.is_some_and(|it| !is_beyond_doubt(it, candidates));
    if !is_asked_for && winner.is_some_and(|it| !is_in_doubt(it)) {
        return None;
    }
    let nearest = refusal::nearest(candidates, choice);
    let locate = |fault: Fault| fault.locate(&source.text);
    let sketch = match sketch(source, &GivenRoles::default()) {
        Ok(sketch) => sketch,
        Err(fault) => {
            let says_more = match fault.detail {
                ErrorDetail::NoBoard => false,
                ErrorDetail::ManyBoards => nearest.is_none_or(|it| {
                    !it.is_slip() && !it.has_header() && !it.tables[0].census.is_numeric()
                }),
                _ => nearest.is_none_or(is_lost),
            };
            return (winner.is_none() && says_more).then(|| Err(locate(fault)));
        }
    };
    // A reading of a stray number beside the board says nothing of the board.
    let nearest =
        nearest.filter(|it| !is_stray(it) || sketch.cell_count() < 2 * it.tables[0].cells().len());
    let is_maze = match winner {
        _ if is_asked_for => true,
        Some(winner) => is_better(&sketch, winner),
        None => is_plainly_a_maze(&sketch, nearest),
    };
    match sketch.whole_maze() {
        Ok(maze) => is_maze.then(|| Ok(reading(maze))),
        Err(_) if winner.is_some() => None,
        Err(fault) => {
            let says_more = match sketch.likeness() {
                Likeness::Unmistakable => true,
                Likeness::Marked => is_maze && nearest.is_none_or(|it| it.fit.faults.count > 2),
                _ => is_asked_for || sketch.has_known_terrain() && nearest.is_none_or(is_lost),
            };
            says_more.then(|| Err(locate(fault)))
        }
    }
}

fn is_beyond_doubt(winner: &Candidate, candidates: &Candidates) -> bool {
    winner.is_judges_own() && offers::beside(winner, candidates).1.is_empty()
}

/// Whether a judge's reading may have dropped blanks or a row, or is of a rarer problem that would
/// never have this board.
fn is_in_doubt(winner: &Candidate) -> bool {
    winner.fit.lacks_floor
        || is_stray(winner)
        || leftovers::dropped_row(&winner.tables[0]).is_some()
        || !winner.is_general() && winner.fit.is_implausible
}

/// Whether it reads one line of numbers, and passes over all other lines.
fn is_stray(candidate: &Candidate) -> bool {
    let table = &candidate.tables[0];
    table.sheet.rows.len() == 1 && table.sheet.margins.iter().any(|it| !it.trim().is_empty())
}

fn is_better(sketch: &Sketch, winner: &Candidate) -> bool {
    let is_familiar = sketch.likeness() >= Likeness::Familiar;
    if winner.is_general() {
        is_familiar && sketch.cell_count() > winner.fit.rows * winner.fit.cols
    } else {
        is_familiar || sketch.is_walled()
    }
}

/// Whether a text that no judge's rules fit is a maze, and not a judge's input with a slip in it.
fn is_plainly_a_maze(sketch: &Sketch, nearest: Option<&Candidate>) -> bool {
    let Some(nearest @ Candidate { fit, .. }) = nearest else {
        return sketch.likeness() >= Likeness::Familiar;
    };
    let (faults, unknown) = (fit.faults.count, fit.unknown_cells);
    // A judge who knows every symbol may still miss its own markers, as one with a lever does.
    // Among 0 and 1, `A` and `B` are marks, though a judge has them as doors.
    let is_judges =
        unknown == 0 && !sketch.has_digit_walls() && (fit.is_own_form || !fit.lacks_marker)
            || nearest.tables[0].has_layout(Layout::MapFile);
    match (sketch.likeness(), sketch.mark_count()) {
        (Likeness::Unmistakable, _) => true,
        (Likeness::Faint, _) => false,
        _ if is_judges => false,
        (Likeness::Marked, _) => faults > 1 || !fit.is_own_form,
        (Likeness::Familiar, 0) => faults > 1 && unknown != 1,
        (Likeness::Familiar, 1) => is_lost(nearest),
        // One unknown symbol is a marker that was mistyped.
        (Likeness::Familiar, _) => unknown > 1,
    }
}

/// Whether a reading knows so few of the board's symbols that its error would mislead.
fn is_lost(candidate: &Candidate) -> bool {
    let table = &candidate.tables[0];
    3 * candidate.fit.unknown_cells > table.cells().len() && !table.census.is_numeric()
}
