//! From a text to an input.
//!
//! 1. `text/` cleans the text once and cuts it into tables, knowing no rule set.
//! 2. Each rule set reads each table, which makes a `Candidate`. `ranking` puts them in order.
//! 3. `any_maze` says whether a maze of no judge's explains the text better than the first of them.
//! 4. What the winner has no use for is refused or listed. If it has a fault, that is the error.
//! 5. A graph is no table. `graphs` ranks its rule sets alike, and says whether one beats that board.
//!
//! `bfs-playground --why FILE` prints the ranking.

mod any_maze;
mod candidate;
mod graphs;
mod offers;
mod ranking;

#[cfg(feature = "page")]
pub use any_maze::{has_clear_walls, read_described, symbols_of};

use crate::boards::maze::{DESCRIBED, GivenRoles};
use crate::boards::{BoardKind, Overrides, Rules, Target, read_target};
use crate::error::{ErrorDetail, InputError};
use crate::solve::Input;
use crate::text::leftovers::{self, Weight};
use crate::text::{Fallible, Fault, Sheet, Source, Unused, Value};
use candidate::{Candidate, Cuts};
use graphs::Graphs;
use offers::Offers;
use ranking::Standing;

#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub struct Reading {
    pub input: Input,
    pub offers: Offers,
    pub unused: Vec<Unused>,
}

/// Which rules a text is to be read under.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub enum Choice {
    Detect,
    /// Detect among the rule sets of one kind.
    Kind(BoardKind),
    /// The problem that is open: these if their judge could have given the text, or else detect.
    Prefer(Rules),
    Exactly(Rules),
}

pub fn read(text: &str, choice: Choice) -> Result<Reading, InputError> {
    read_with_roles(text, choice, &GivenRoles::default())
}

/// `given` is what the caller knows of the symbols of a maze that belongs to no judge.
pub fn read_with_roles(
    text: &str,
    choice: Choice,
    given: &GivenRoles,
) -> Result<Reading, InputError> {
    let text = Source::clean(text)?;
    // A graph's names may look like a board's labels, so what is wrong with those can wait.
    let source = Source::new(text.as_ref().into());
    let choice = match &source {
        Ok(source) => with_named_rules(choice, source).map_err(|it| it.locate(&source.text))?,
        Err(_) => choice,
    };
    let graphs = Graphs::new(&text, choice)?;
    if graphs.is_settled() {
        return graphs.into_reading(None);
    }
    // Under a graph's rules, a board is read only to be offered.
    let choice = if graphs.are_chosen() { Choice::Detect } else { choice };
    let mut standing = Standing::OnRequest;
    let board = source.and_then(|source| read_board(&source, choice, given, &mut standing));
    if graphs.beats(standing, &board) {
        return graphs.into_reading(board.ok().filter(|_| standing >= Standing::Exact));
    }
    let mut reading = board?;
    graphs.offer(&mut reading.offers, reading.input.rules());
    Ok(reading)
}

/// Sets `standing` to that of the judge who comes nearest, whether or not the text can be read.
fn read_board(
    source: &Source,
    choice: Choice,
    given: &GivenRoles,
    standing: &mut Standing,
) -> Result<Reading, InputError> {
    let locate = |fault: Fault| fault.locate(&source.text);
    let sheet = Sheet::new(&source.text).map_err(locate)?;
    if matches!(choice, Choice::Exactly(rules) if rules.is_described()) {
        return any_maze::read(source, &sheet, given);
    }
    let cuts = Cuts::new(&sheet);
    let ranked = ranking::rank(cuts.candidates(&sheet), choice);
    *standing = ranked.first().map_or(Standing::OnRequest, |it| it.standing);
    let drawn = any_maze::sketch(source, &sheet, &cuts.tables, given);
    if any_maze::prevails(source, &drawn, &ranked, choice) {
        let reading =
            drawn.and_then(|sketch| any_maze::whole_reading(source, &sketch)).map_err(locate)?;
        return Ok(Reading { offers: Offers::beside_any_maze(&ranked, source), ..reading });
    }
    let best = match choice {
        Choice::Exactly(rules) => ranked.iter().find(|it| it.rules == rules),
        Choice::Kind(_) => ranked.first(),
        _ => ranked.first().filter(|it| it.standing > Standing::OnRequest),
    };
    let Some(winner) = best.filter(|it| it.is_flawless()) else {
        return Err(refusal(source, &sheet, best, choice));
    };
    let unused = unused_by(winner, &sheet, choice).map_err(locate)?;
    Ok(Reading {
        input: with_named_values(winner.build(&sheet).map_err(locate)?, source).map_err(locate)?,
        offers: Offers::beside(winner, &ranked, drawn.ok().as_ref()),
        unused: Unused::list(&source.text, unused),
    })
}

/// The candidates of a text in their order, a line each, for whoever works on the reader.
#[cfg(feature = "cli")]
pub fn why(text: &str) -> Result<String, InputError> {
    let text = Source::clean(text)?;
    let graphs: Vec<String> = Graphs::new(&text, Choice::Detect)?.describe().collect();
    let boards = why_board(text).unwrap_or_else(|error| format!("no board: {error}"));
    Ok([vec![boards], graphs].concat().join("\n"))
}

#[cfg(feature = "cli")]
fn why_board(text: std::borrow::Cow<str>) -> Result<String, InputError> {
    let source = Source::new(text)?;
    let sheet = Sheet::new(&source.text).map_err(|fault| fault.locate(&source.text))?;
    let cuts = Cuts::new(&sheet);
    let ranked = ranking::rank(cuts.candidates(&sheet), Choice::Detect);
    let drawn = any_maze::sketch(&source, &sheet, &cuts.tables, &GivenRoles::default());
    let verdict = if any_maze::prevails(&source, &drawn, &ranked, Choice::Detect) {
        "prevails"
    } else {
        "yields"
    };
    let evidence = drawn.map_or_else(
        |fault| fault.locate(&source.text).to_string(),
        |it| format!("{:?}", it.evidence()),
    );
    let lines = ranked.iter().map(|it| it.describe(&source.text));
    Ok([format!("maze {verdict}: {evidence}")]
        .into_iter()
        .chain(lines)
        .collect::<Vec<_>>()
        .join("\n"))
}

/// A text may say `rules = boj-2178`, and `wall = X` implies `maze`. The caller's choice comes first.
fn with_named_rules<'a>(choice: Choice, source: &'a Source) -> Fallible<'a, Choice> {
    for named in &source.named {
        let id = match &named.value {
            _ if matches!(choice, Choice::Exactly(_)) => break,
            Value::Rules(id) => id,
            Value::Wall(_) => DESCRIBED,
            _ => continue,
        };
        return Rules::by_id(id)
            .map(Choice::Exactly)
            .map_err(|error| source.refuse(named, error.detail));
    }
    Ok(choice)
}

/// With the start, the goal and the moves that the text gives by name.
fn with_named_values<'a>(mut input: Input, source: &'a Source) -> Fallible<'a, Input> {
    for named in &source.named {
        let refuse = |error: InputError| source.refuse(named, error.detail);
        let mut overrides = Overrides::default();
        match &named.value {
            &Value::Start(row, col) => overrides.start = Some((row, col)),
            &Value::Goal(row, col) => overrides.goal = Some(Target::Cell(row, col)),
            Value::GoalBoard(tiles) => {
                overrides.goal = Some(read_target("goal", tiles).map_err(refuse)?)
            }
            Value::Moves(name) => overrides.moves = Some(name.parse().map_err(refuse)?),
            Value::Wall(_) if !input.rules().is_described() => {
                return Err(refuse(InputError::inapplicable("symbols", input.rules().id())));
            }
            Value::Rules(_) | Value::Wall(_) | Value::StartLabel => {}
        }
        input = input.try_map(|case| case.overridden(&overrides)).map_err(refuse)?;
    }
    Ok(input)
}

/// The data that `winner` has no use for, unless the answer would then be to another question.
fn unused_by<'a>(
    winner: &Candidate<'a>,
    sheet: &Sheet<'a>,
    choice: Choice,
) -> Fallible<'a, Vec<&'a str>> {
    let is_detected_maze =
        winner.rules.kind() == BoardKind::Maze && !matches!(choice, Choice::Exactly(_));
    let refused = if is_detected_maze { Weight::Condition } else { Weight::End };
    let mut unused = leftovers::find(sheet, (winner.fit.rows, winner.fit.cols));
    unused
        .retain(|it| !it.overlaps(winner.fit.argument.as_slice()) && !it.overlaps(winner.header()));
    match unused.iter().find(|it| it.weight >= refused) {
        Some(leftover) => Err(leftover.fault()),
        None => {
            Ok(unused.iter().map(|it| it.text).chain(sheet.lines_below(winner.last_line)).collect())
        }
    }
}

/// Why no rule set fits. `best` is the one that came nearest.
fn refusal(source: &Source, sheet: &Sheet, best: Option<&Candidate>, choice: Choice) -> InputError {
    let slip = best.filter(|it| it.standing >= Standing::Slip);
    match (best.and_then(|it| it.fit.faults.first.clone()), choice) {
        (Some(fault), _) => fault.locate(&source.text).under(slip.map(|it| it.rules.id())),
        // Rules that have no cells find nothing to read unless the text opens with their header.
        (None, Choice::Exactly(rules)) => {
            let detail =
                ErrorDetail::NoHeader { expected: rules.form().header_len(), rules: rules.id() };
            Fault::on_line(detail, sheet.lines[0].text).locate(&source.text)
        }
        (None, _) => ErrorDetail::NoBoard.into(),
    }
}
