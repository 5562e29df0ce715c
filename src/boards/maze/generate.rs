//! Random walls and mazes.

use super::{Cell, Grid, Shape};
use crate::boards::random::pick;
use fastrand::Rng;

/// Each cell is a wall with a chance of `percent`.
pub fn scattered(shape: Shape, percent: u32, random: &mut Rng) -> Grid {
    let mut grid = Grid::filled(shape, Cell::OPEN);
    for cell in grid.cells_mut() {
        if random.u32(..100) < percent {
            *cell = Cell::WALL;
        }
    }
    grid
}

/// Corridors with one route between any two cells, and then `loop_percent` of the walls between
/// corridors opened. Each floor is a maze of its own.
pub fn corridors(shape: Shape, loop_percent: u32, random: &mut Rng) -> Grid {
    let Shape { rows, cols, .. } = shape;
    let mut grid = Grid::filled(shape, Cell::WALL);
    for floor in grid.cells_mut().chunks_mut(rows * cols) {
        carve(floor, shape, random);
        for (index, cell) in floor.iter_mut().enumerate() {
            let is_between_rooms = (index / cols + index % cols) % 2 == 1;
            if is_between_rooms && random.u32(..100) < loop_percent {
                *cell = Cell::OPEN;
            }
        }
        // An even side leaves a strip of wall, through which the far corner must be reachable.
        floor[rows * cols - 1] = Cell::OPEN;
        floor[(rows - 1) * cols + (cols - 1) / 2 * 2] = Cell::OPEN;
    }
    grid
}

/// A random depth-first walk over the rooms, which are the cells at even rows and columns.
fn carve(floor: &mut [Cell], Shape { rows, cols, .. }: Shape, random: &mut Rng) {
    floor[0] = Cell::OPEN;
    let mut trail = vec![0];
    let mut unvisited = Vec::new();
    while let Some(&room) = trail.last() {
        let (row, col) = (room / cols, room % cols);
        let neighbours = [
            (row >= 2).then(|| room - 2 * cols),
            (row + 2 < rows).then(|| room + 2 * cols),
            (col >= 2).then(|| room - 2),
            (col + 2 < cols).then(|| room + 2),
        ];
        unvisited.clear();
        unvisited.extend(neighbours.into_iter().flatten().filter(|&it| floor[it] == Cell::WALL));
        if unvisited.is_empty() {
            trail.pop();
            continue;
        }
        let next = unvisited[pick(random, unvisited.len())];
        floor[next] = Cell::OPEN;
        floor[room.midpoint(next)] = Cell::OPEN;
        trail.push(next);
    }
}
