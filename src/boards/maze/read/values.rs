//! What a judge's input says apart from its cells: the start, the goal and the budget.

use crate::boards::maze::MazeRules;
use crate::error::ErrorDetail;
use crate::text::chars::{CLOSING, DIGIT, MINUS, lines, numbers, tokens, until};
use crate::text::leftovers::named_argument;
use crate::text::{Argument, Fault, Field, Fit, Likeness, Place, Sheet, Table};

#[derive(Default)]
pub struct Values {
    pub start: Option<u32>,
    pub goal: Option<u32>,
    pub budget: Option<u32>,
}

impl Values {
    /// From the header, or from a value beside the board.
    pub fn read<'a>(
        rules: &MazeRules,
        sheet: &Sheet<'a>,
        table: &Table<'a>,
        fit: &mut Fit<'a>,
    ) -> Self {
        let mut from_header = |name, row, col| {
            let ((row, line), (col, _)) =
                table.header.get(fit.fields, row).zip(table.header.get(fit.fields, col))?;
            Some(locate(name, [row, col].map(|it| it.wrapping_sub(rules.form.origin)), line, fit))
        };
        let mut values = Self {
            start: from_header("start", Field::StartRow, Field::StartCol),
            goal: from_header("goal", Field::GoalRow, Field::GoalCol),
            budget: fit.stated(table, Field::Budget).map(|budget| budget as u32),
        };
        if let Some((_, Argument::Start(name))) = rules.form.named {
            if let Some((text, [row, col])) = argument(sheet, name, fit) {
                values.start = Some(locate("start", [row, col], text, fit));
            }
        } else if rules.form.has_budget() && values.budget.is_none() {
            values.budget = read_budget(rules, sheet, table, fit);
            if values.budget.is_none() {
                fit.faults.add(Fault::new(ErrorDetail::NoBudget, Place::Nowhere));
            }
        }
        values
    }
}

/// The numbers that have this name or, as in LeetCode's box of test cases, stand bare below an array.
fn argument<'a, const N: usize>(
    sheet: &Sheet<'a>,
    name: &str,
    fit: &mut Fit<'a>,
) -> Option<(&'a str, [usize; N])> {
    let named = named_argument(sheet, name);
    if named.is_some() {
        fit.likeness = Likeness::Signed;
    }
    let (text, value) = named.or_else(|| {
        let line =
            lines(sheet.margins[1]).find(|it| tokens(it).next().is_some() && sheet.is_array())?;
        Some((line, until(until(line, DIGIT | MINUS).1, CLOSING).0))
            .filter(|_| !line.contains(['=', ':']))
    })?;
    let numbers = numbers(value)?.try_into().ok()?;
    fit.argument = Some(text);
    Some((text, numbers))
}

/// A bare number right below an array with open corners is the budget. It may as well be the
/// expected output where a blank line parts the two, or where a path across could be so long.
fn read_budget<'a>(
    rules: &MazeRules,
    sheet: &Sheet<'a>,
    table: &Table<'a>,
    fit: &mut Fit<'a>,
) -> Option<u32> {
    let budget = argument(sheet, "k", fit).map(|(_, [budget])| budget);
    if fit.likeness != Likeness::Signed {
        let lines_below = lines(sheet.margins[1]).position(|line| Some(line) == fit.argument);
        let corners = [table.cells.first(), table.cells.last()];
        let has_open_corners =
            corners.map(|it| it.map(|&it| usize::from(it))) == [table.symbol("0"); 2];
        let may_be_path = fit.rows == fit.cols && budget >= Some(fit.rows);
        fit.likeness = match lines_below {
            _ if !has_open_corners || !fit.is_own_form || rules.form.named.is_none() => {
                Likeness::OnRequest
            }
            Some(1) if !may_be_path => Likeness::Signed,
            Some(1..) => Likeness::Possible,
            _ => Likeness::OnRequest,
        };
    }
    budget.map(|it| it as u32)
}

fn locate<'a>(name: &'static str, [row, col]: [usize; 2], line: &'a str, fit: &mut Fit<'a>) -> u32 {
    if row >= fit.rows || col >= fit.cols {
        fit.faults.add(Fault::on_line(ErrorDetail::OffBoard { name }, line));
        return 0;
    }
    row.saturating_mul(fit.cols).saturating_add(col) as u32
}
