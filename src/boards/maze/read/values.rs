//! What a judge's input says apart from its cells: the start, the goal and the budget.

use crate::boards::maze::MazeRules;
use crate::error::ErrorDetail;
use crate::text::chars::{DIGIT, RULER, lines, numbers, tokens, until};
use crate::text::labels::take_number;
use crate::text::{Argument, Field, Fit, Table};

#[derive(Default)]
pub struct Values {
    pub start: Option<u32>,
    pub goal: Option<u32>,
    pub budget: Option<u32>,
}

impl Values {
    /// From the header, or from the value that follows an array.
    pub fn read<'a>(rules: &MazeRules, table: &Table<'a>, fit: &mut Fit<'a>) -> Self {
        let mut from_header = |name, row, col| {
            let stated = |field| Some(fit.stated(table, field)?.wrapping_sub(rules.form.origin));
            let position = stated(row).zip(stated(col))?;
            Some(locate(name, position, table, fit))
        };
        let mut values = Self {
            start: from_header("start", Field::StartRow, Field::StartCol),
            goal: from_header("goal", Field::GoalRow, Field::GoalCol),
            budget: fit.stated(table, Field::Budget).map(|budget| budget as u32),
        };
        values.read_argument(rules, table, fit);
        if rules.form.has_budget() && values.budget.is_none() {
            fit.faults.add(ErrorDetail::NoBudget, table.header.place());
        }
        values
    }

    fn read_argument<'a>(&mut self, rules: &MazeRules, table: &Table<'a>, fit: &mut Fit<'a>) {
        let own = rules.form.named.map(|(_, argument)| argument);
        let named = table.sheet.argument;
        // LeetCode's box of test cases gives the value bare, below the array.
        match named.or(own.map(|own| (own, table.sheet.margins[1]))) {
            Some((Argument::Budget(_), mut text)) if rules.form.has_budget() => {
                self.budget = self.budget.or(take_number(&mut text).map(|budget| budget as u32));
                if named.is_none() {
                    weigh_bare_budget(table, fit);
                }
            }
            Some((Argument::Start(_), text)) if matches!(own, Some(Argument::Start(_))) => {
                // Past the `vec![` or `new int[] {`, to a number or its sign.
                let mut text = until(text, DIGIT | RULER).1;
                if let Some(position) = take_number(&mut text).zip(take_number(&mut text)) {
                    self.start = Some(locate("start", position, table, fit));
                }
            }
            unused => fit.is_far_fetched = unused.is_some(),
        }
    }
}

/// A number alone below an array with open corners is the budget. It may as well be the expected
/// output where a blank line parts the two, or where a path across a square board could be so long.
fn weigh_bare_budget(table: &Table, fit: &mut Fit) {
    let below = table.sheet.margins[1];
    let Some((place, line)) = lines(below).enumerate().find(|(_, it)| tokens(it).next().is_some())
    else {
        fit.is_far_fetched = true;
        return;
    };
    let has_open_corners = matches!(table.cells(), [b'0', .., b'0']);
    match numbers(line).as_deref() {
        Some(&[budget])
            if place > 0 && fit.is_own_form && table.sheet.is_json && has_open_corners =>
        {
            fit.yields = place > 1 || fit.rows == fit.cols && budget >= fit.rows;
            fit.is_own_literal = !fit.yields;
        }
        _ => fit.is_far_fetched = true,
    }
}

fn locate<'a>(
    name: &'static str,
    (row, col): (usize, usize),
    table: &Table<'a>,
    fit: &mut Fit<'a>,
) -> u32 {
    if row >= fit.rows || col >= fit.cols {
        fit.faults.add(ErrorDetail::OffBoard { name }, table.header.place());
        return 0;
    }
    row.saturating_mul(fit.cols).saturating_add(col) as u32
}
