//! Boards that are given as coordinates.

use crate::boards::maze::{Cell, Grid, Shape};
use crate::text::{Form, Layout};

/// The lines below the header.
pub fn lines(grid: &Grid, form: &Form) -> Vec<String> {
    let open = grid.find(Cell::OPEN).map(|cell| {
        let (row, col) = grid.shape().position(cell);
        (row + form.origin, col + form.origin)
    });
    match form.layout {
        Layout::RowColList => open.map(|(row, col)| format!("{row} {col}")).collect(),
        Layout::ColRowList => open.map(|(row, col)| format!("{col} {row}")).collect(),
        Layout::Rectangles => rectangles(grid),
        _ => Vec::new(),
    }
}

/// Covers the walls without overlap. Each rectangle begins at the first wall that is not covered
/// yet, and grows to the right and then down.
fn rectangles(grid: &Grid) -> Vec<String> {
    let Shape { rows, cols, .. } = grid.shape();
    let mut is_uncovered: Vec<bool> = grid.cells().iter().map(|&cell| cell == Cell::WALL).collect();
    let mut lines = Vec::new();
    for corner in 0..is_uncovered.len() {
        let (top, left) = (corner / cols, corner % cols);
        let width = is_uncovered[corner..(top + 1) * cols].iter().take_while(|&&it| it).count();
        if width == 0 {
            continue;
        }
        let mut bottom = top;
        while bottom < rows && !is_uncovered[bottom * cols + left..][..width].contains(&false) {
            is_uncovered[bottom * cols + left..][..width].fill(false);
            bottom += 1;
        }
        lines.push(format!("{left} {} {} {}", rows - bottom, left + width, rows - top));
    }
    lines
}
