//! A judge's lists come in any order, and its rectangles may overlap. The writer's are tidy, and
//! would let a program pass that counts on that.

use crate::boards::maze::{Cell, Grid, Maze, Shape};
use crate::boards::random::shuffle;
use crate::text::{Field, Layout};
use fastrand::Rng;

/// The same maze always gives the same text.
pub fn in_any_order(maze: &Maze) -> String {
    let (form, grid) = (&maze.rules().form, &maze.walk().grid);
    let tidy = maze.text();
    if !form.has(Field::Listed) {
        return tidy;
    }
    let mut lines: Vec<String> = match form.layout {
        Layout::Rectangles => overlapping_rectangles(grid),
        _ => tidy.lines().skip(1).map(String::from).collect(),
    };
    shuffle(&mut Rng::with_seed(tidy.len() as u64), &mut lines);
    let header = form.write_header(&|field| match field {
        Field::Rows => grid.shape().rows,
        Field::Cols => grid.shape().cols,
        _ => lines.len(),
    });
    format!("{header}\n{}", lines.join("\n"))
}

/// Covers the walls: from each one that is not covered yet, as wide and then as tall as there are walls.
pub fn overlapping_rectangles(grid: &Grid) -> Vec<String> {
    let Shape { rows, cols, .. } = grid.shape();
    let is_wall = |row: usize, col: usize| grid.cells()[row * cols + col] == Cell::WALL;
    let mut is_covered = vec![false; rows * cols];
    let mut lines = Vec::new();
    for cell in grid.find(Cell::WALL) {
        if is_covered[cell as usize] {
            continue;
        }
        let (row, col) = grid.shape().position(cell);
        let left = col - (0..col).rev().take_while(|&it| is_wall(row, it)).count();
        let right = col + (col..cols).take_while(|&it| is_wall(row, it)).count();
        let is_solid = |&row: &usize| (left..right).all(|col| is_wall(row, col));
        let top = row - (0..row).rev().take_while(is_solid).count();
        let bottom = row + (row..rows).take_while(is_solid).count();
        (top..bottom).for_each(|row| is_covered[row * cols..][left..right].fill(true));
        lines.push(format!("{left} {} {right} {}", rows - bottom, rows - top));
    }
    lines
}
