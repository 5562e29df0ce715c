//! The shortest bridge between two regions. A flood from all land gives each cell to its nearest
//! region, and the bridge crosses where two regions' shares touch.

use super::Shape;
use crate::search::engine::Forest;

/// The bridge's cells and the land at both its ends; none where there are not two regions. `land`
/// has a tree for each region, and `flood` one for each cell of land.
pub fn shortest(shape: Shape, land: &Forest, flood: &Forest) -> Vec<u32> {
    let region = |cell| land.root(flood.root(cell)?);
    let (cols, cells) = (shape.cols as u32, shape.len() as u32);
    let across = (0..cells).filter(|cell| (cell + 1) % cols > 0).map(|cell| (cell, cell + 1));
    let down = (cols..cells).map(|cell| (cell - cols, cell));
    let borders = across.chain(down).filter(|&(a, b)| region(a) != region(b));
    let Some((a, b)) = borders.min_by_key(|&(a, b)| flood.depth(a) + flood.depth(b)) else {
        return Vec::new();
    };
    let mut bridge: Vec<u32> = flood.ancestry(a).collect();
    bridge.reverse();
    bridge.extend(flood.ancestry(b));
    bridge
}
