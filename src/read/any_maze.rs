//! The rule set `maze`, which takes any symbols: reading under it, and when it is detected.

use super::candidates::{Candidate, Candidates};
use super::{Choice, Reading, Unused, VOCABULARY, offers, refusal};
use crate::boards::maze::{GivenRoles, Likeness, Maze, Sketch, SymbolUse};
use crate::boards::{BoardKind, Problem};
use crate::error::{ErrorDetail, InputError};
use crate::search::engine::Count;
use crate::text::{Fallible, Fault, Layout, Source, Value, leftovers, other_files};

pub fn read(source: &Source, given: &GivenRoles) -> Result<Reading, InputError> {
    let reading = sketch(source, given).and_then(|sketch| whole_reading(source, &sketch));
    reading.map_err(|fault| fault.locate(&source.text))
}

/// Reads a board as its user describes it. What is left over is listed, and is no error.
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub fn read_described(text: &str, given: &GivenRoles, count: Count) -> Result<Reading, InputError> {
    let source = Source::new(text)?;
    let locate = |fault: Fault| fault.locate(&source.text);
    let sketch = sketch(&source, given).map_err(locate)?;
    let (maze, mut leftovers) = sketch.maze(count).map_err(locate)?;
    leftovers.extend(sketch.answers());
    Ok(reading(maze, Unused::list(&source.text, leftovers)))
}

/// Each symbol on the board, with a guess at its role.
#[cfg_attr(not(feature = "page"), allow(dead_code))]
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

/// Only what may be an expected output can be left over.
fn whole_reading<'a>(source: &Source, sketch: &Sketch<'a>) -> Fallible<'a, Reading> {
    Ok(reading(sketch.whole_maze()?, Unused::list(&source.text, sketch.answers())))
}

fn reading(maze: Maze, unused: Vec<Unused>) -> Reading {
    let input = Problem::Maze(maze).into();
    Reading { input, alternatives: Vec::new(), rivals: Vec::new(), is_certain: false, unused }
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
    let names_ends = source.named_cells() != [None; 2];
    let is_asked_for =
        names_ends || is_preferred && winner.is_some_and(|it| !is_beyond_doubt(it, candidates));
    if !is_asked_for && winner.is_some_and(|it| !is_in_doubt(it)) {
        return None;
    }
    let nearest = refusal::nearest(candidates, choice);
    let locate = |fault: Fault| fault.locate(&source.text);
    let sketch = match sketch(source, &GivenRoles::default()) {
        Ok(sketch) => sketch,
        Err(fault) => {
            let is_reported = winner.is_none() && explains_unread_text(&fault, nearest);
            return is_reported.then(|| Err(locate(fault)));
        }
    };
    // A reading of a stray number beside the board says nothing of the board.
    let nearest = nearest
        .filter(|it| !reads_one_line(it) || sketch.cell_count() < 2 * it.tables[0].cells().len());
    let is_maze = match winner {
        _ if is_asked_for => true,
        Some(winner) => is_better(&sketch, winner),
        None => is_plainly_a_maze(&sketch, nearest),
    };
    match whole_reading(source, &sketch) {
        Ok(reading) => is_maze.then_some(Ok(reading)),
        // One line too many must not hand a maze with named ends to a judge who moves otherwise.
        Err(fault) if winner.is_some() => {
            let is_leftover = matches!(fault.detail, ErrorDetail::NotUnderstood { .. });
            (names_ends && is_leftover).then(|| Err(locate(fault)))
        }
        Err(fault) => {
            let is_reported = match sketch.likeness() {
                Likeness::Unmistakable => true,
                Likeness::Marked => is_maze && nearest.is_none_or(|it| it.fit.faults.count > 2),
                _ => is_asked_for || explains_unmarked_board(&fault, &sketch, nearest),
            };
            is_reported.then(|| Err(locate(fault)))
        }
    }
}

/// Whether `fault`, which kept the text from being read as a drawing, says more than the error of
/// the `nearest` judge.
fn explains_unread_text(fault: &Fault, nearest: Option<&Candidate>) -> bool {
    match fault.detail {
        ErrorDetail::NoBoard => false,
        ErrorDetail::ManyBoards => nearest.is_none_or(|it| {
            !it.is_slip() && !it.has_header() && !it.tables[0].census.is_numeric()
        }),
        _ => nearest.is_none_or(knows_few_symbols),
    }
}

/// The same for a drawing that was read, and that has no usual start and goal.
fn explains_unmarked_board(fault: &Fault, sketch: &Sketch, nearest: Option<&Candidate>) -> bool {
    if sketch.has_known_terrain() {
        return nearest.is_none_or(knows_few_symbols);
    }
    matches!(fault.detail, ErrorDetail::UnknownRole { .. })
        && nearest.is_some_and(|it| knows_few_symbols(it) && it.fit.rows > 2)
}

fn is_beyond_doubt(winner: &Candidate, candidates: &Candidates) -> bool {
    winner.is_judges_own() && offers::beside(winner, candidates).rivals.is_empty()
}

/// Whether a judge's reading may have dropped blanks or a row, or is of a rarer problem that would
/// never have this board.
fn is_in_doubt(winner: &Candidate) -> bool {
    winner.fit.lacks_floor
        || reads_one_line(winner)
        || leftovers::dropped_row(&winner.tables[0]).is_some()
        || !winner.is_general() && winner.fit.is_implausible
}

/// Whether it reads one line of numbers, and passes over all other lines.
fn reads_one_line(candidate: &Candidate) -> bool {
    let table = &candidate.tables[0];
    table.sheet.rows.len() == 1 && table.sheet.margins.iter().any(|it| !it.trim().is_empty())
}

/// Whether the drawing explains more of the text than a `winner` that is in doubt.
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
        (Likeness::Familiar, 1) => knows_few_symbols(nearest),
        // One unknown symbol is a marker that was mistyped.
        (Likeness::Familiar, _) => unknown > 1,
    }
}

/// Whether a reading knows so few of the board's symbols that its error would mislead.
fn knows_few_symbols(candidate: &Candidate) -> bool {
    let table = &candidate.tables[0];
    3 * candidate.fit.unknown_cells > table.cells().len() && !table.census.is_numeric()
}
