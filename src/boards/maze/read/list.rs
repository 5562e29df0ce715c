//! A board that is given by its size, and by a list of its open cells or of its walls' rectangles.

use crate::boards::maze::{Cell, Grid, MazeRules, Shape};
use crate::error::ErrorDetail;
use crate::text::cases::read_numbers;
use crate::text::chars::{excerpt, tokens};
use crate::text::{Fallible, Fault, Field, Fit, Layout, Likeness, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

/// The rows and the columns that one line of the list covers.
type Area = (Range<usize>, Range<usize>);

pub fn parse<'a>(rules: &MazeRules, table: &Table<'a>) -> Fit<'a> {
    let mut fit = Fit::of_header(&rules.form);
    let [rows, cols, expected] =
        [Field::Rows, Field::Cols, Field::Listed].map(|it| fit.stated(table, it).unwrap_or(0));
    (fit.rows, fit.cols) = (rows, cols);
    fit.check_size(table, [rows, cols, 1]);
    for fault in table.rows.iter().filter_map(|row| area(rules, row, rows, cols).err()) {
        fit.faults.add(fault);
    }
    let found = table.rows.len();
    if found != expected {
        fit.faults.add(Fault::new(ErrorDetail::ListLength { found, expected }, table.place()));
    }
    let per_line = rules.form.layout.numbers_per_line();
    if found > 0 && table.rows.iter().all(|row| Some(tokens(row).count()) != per_line) {
        fit.likeness = Likeness::Unlikely;
    }
    fit
}

fn area<'a>(rules: &MazeRules, line: &'a str, rows: usize, cols: usize) -> Fallible<'a, Area> {
    let numbers: [usize; 4] =
        read_numbers(line, rules.form.layout.numbers_per_line().unwrap_or(0))?;
    let one = |position: usize| {
        let position = position.checked_sub(rules.form.origin)?;
        Some(position..position.saturating_add(1))
    };
    let area = match (rules.form.layout, numbers) {
        (Layout::RowColList, [row, col, ..]) | (Layout::ColRowList, [col, row, ..]) => {
            one(row).zip(one(col))
        }
        (_, [left, bottom, right, top]) if left > right || bottom > top => {
            return Err(Fault::on_line(ErrorDetail::ReversedCorners, line));
        }
        (_, [left, bottom, right, top]) => {
            rows.checked_sub(top).map(|first| (first..rows - bottom, left..right))
        }
    };
    area.filter(|area| area.0.end <= rows && area.1.end <= cols).ok_or_else(|| {
        let detail = ErrorDetail::OutsideBoard { text: excerpt(line.trim()), rows, cols };
        Fault::on_line(detail, line)
    })
}

/// `table` must have been parsed without a fault.
pub fn grid(rules: &MazeRules, table: &Table, shape: Shape) -> Grid {
    let areas = table.rows.iter().filter_map(|row| area(rules, row, shape.rows, shape.cols).ok());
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
