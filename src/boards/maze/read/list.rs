//! A board that is given by its size, and by a list of its open cells or of its walls' rectangles.

use crate::boards::maze::{Cell, Grid, MazeRules, Shape};
use crate::error::ErrorDetail;
use crate::text::chars::{excerpt, number, tokens};
use crate::text::{Fallible, Fault, Field, Fit, Layout, Place, Table, code};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

/// The rows and the columns that one line of the list covers.
type Area = (Range<usize>, Range<usize>);

pub fn parse<'a>(rules: &MazeRules, table: &Table<'a>) -> Fit<'a> {
    let mut fit = Fit::of_header(table, &rules.form, rules.id);
    let stated = |field| fit.stated(table, field).unwrap_or(0);
    let (rows, cols, expected) = (stated(Field::Rows), stated(Field::Cols), stated(Field::Listed));
    (fit.rows, fit.cols, fit.floors) = (rows, cols, 1);
    fit.check_size(table, [rows, cols, 1]);
    for row in table.rows() {
        if let Err(Fault { detail, place }) = area(rules, row.text, rows, cols) {
            fit.faults.add(detail, place);
        }
    }
    let found = table.rows().len();
    if found != expected {
        fit.faults.add(ErrorDetail::ListLength { found, expected }, table.header.place());
    }
    if let Some(per_line) = rules.form.layout.numbers_per_line() {
        let is_mostly_right =
            fit.faults.count <= 1 + found / 4 && table.census.count(code::MINUS_ONE) == 0;
        fit.is_own_form &=
            per_line == table.width && table.has_layout(Layout::Spaced) && is_mostly_right;
    }
    fit
}

fn area<'a>(rules: &MazeRules, line: &'a str, rows: usize, cols: usize) -> Fallible<'a, Area> {
    let expected = rules.form.layout.numbers_per_line().unwrap_or(0);
    let found = tokens(line).count();
    if found != expected {
        return Err(Fault::new(ErrorDetail::NumberCount { found, expected }, Place::Line(line)));
    }
    let mut numbers = [0; 4];
    for (slot, token) in numbers.iter_mut().zip(tokens(line)) {
        let not_a_number =
            || Fault::new(ErrorDetail::NotANumber { text: excerpt(token) }, Place::At(token));
        *slot = number(token).ok_or_else(not_a_number)?;
    }
    let one = |position: usize| {
        let position = position.checked_sub(rules.form.origin)?;
        Some(position..position.saturating_add(1))
    };
    let area = match (rules.form.layout, numbers) {
        (Layout::RowColList, [row, col, ..]) | (Layout::ColRowList, [col, row, ..]) => {
            one(row).zip(one(col))
        }
        (_, [left, bottom, right, top]) if left > right || bottom > top => {
            return Err(Fault::new(ErrorDetail::ReversedCorners, Place::Line(line)));
        }
        (_, [left, bottom, right, top]) => {
            rows.checked_sub(top).map(|first| (first..rows - bottom, left..right))
        }
    };
    area.filter(|area| area.0.end <= rows && area.1.end <= cols).ok_or_else(|| {
        let detail = ErrorDetail::OutsideBoard { text: excerpt(line.trim()), rows, cols };
        Fault::new(detail, Place::Line(line))
    })
}

/// `table` must have been parsed without a fault.
pub fn grid(rules: &MazeRules, table: &Table, shape: Shape) -> Grid {
    let areas =
        table.rows().iter().filter_map(|row| area(rules, row.text, shape.rows, shape.cols).ok());
    if rules.form.layout == Layout::Rectangles {
        return cover(areas, shape);
    }
    let is_listed = rules.form.layout != Layout::HeaderOnly;
    let mut grid = Grid::filled(shape, if is_listed { Cell::WALL } else { Cell::OPEN });
    areas.for_each(|(rows, cols)| {
        grid.cells_mut()[rows.start * shape.cols + cols.start] = Cell::OPEN
    });
    grid
}

/// Rectangles may overlap, so they are swept row by row, and no cell is written twice.
fn cover(areas: impl Iterator<Item = Area>, shape: Shape) -> Grid {
    // Each rectangle begins to cover its columns at one row, and stops at another.
    let mut edges = BinaryHeap::new();
    for (rows, cols) in areas {
        edges.push((Reverse(rows.start), cols.start, cols.end, 1));
        edges.push((Reverse(rows.end), cols.start, cols.end, -1));
    }
    // How many more rectangles cover each column than the one before it.
    let mut changes = vec![0; shape.cols + 1];
    let mut grid = Grid::filled(shape, Cell::OPEN);
    for (row, cells) in grid.cells_mut().chunks_mut(shape.cols).enumerate() {
        while let Some(&(Reverse(at), left, right, sign)) = edges.peek()
            && at == row
        {
            changes[left] += sign;
            changes[right] -= sign;
            edges.pop();
        }
        let mut depth = 0;
        for (cell, change) in cells.iter_mut().zip(&changes) {
            depth += change;
            *cell = if depth > 0 { Cell::WALL } else { Cell::OPEN };
        }
    }
    grid
}
