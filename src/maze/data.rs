//! A maze as plain data, which is how the page holds it. It is checked each time it comes back in.

use super::{Description, Grid, Maze, MazeRules, Shape};
use crate::error::InputError;
use crate::kind::Moves;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Maze"))]
#[serde(rename_all = "camelCase")]
pub struct MazeData {
    rules: String,
    rows: usize,
    cols: usize,
    floors: usize,
    /// A `CellCode` for each cell, row by row.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "wasm", tsify(type = "Uint8Array"))]
    cells: Vec<u8>,
    /// Where the cells are rooms: a `CellCode` for each one's right and lower wall.
    #[serde(default, with = "serde_bytes")]
    #[cfg_attr(feature = "wasm", tsify(type = "Uint8Array"))]
    thin_walls: Option<Vec<u8>>,
    /// Present under the rule set `maze`.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    description: Option<Description>,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    start: Option<u32>,
    #[cfg_attr(feature = "wasm", tsify(optional))]
    goal: Option<u32>,
    budget: u32,
    moves: Moves,
    order: String,
}

impl From<&Maze> for MazeData {
    fn from(maze: &Maze) -> Self {
        let walk = maze.walk();
        let Shape { rows, cols, floors, .. } = walk.grid.shape();
        Self {
            rules: maze.rules().id.into(),
            rows,
            cols,
            floors,
            cells: walk.grid.codes(),
            thin_walls: walk.thin_walls.as_ref().map(Grid::codes),
            description: walk.description.clone(),
            start: walk.start,
            goal: walk.goal,
            budget: walk.budget,
            moves: walk.moves,
            order: walk.order.initials(),
        }
    }
}

impl TryFrom<MazeData> for Maze {
    type Error = InputError;

    fn try_from(data: MazeData) -> Result<Self, InputError> {
        let rules = MazeRules::by_id(&data.rules)?;
        let shape = Shape::new(data.rows, data.cols, data.floors)?;
        let mut walk = Self::draft(rules, Grid::from_codes(shape, data.cells)?);
        walk.thin_walls =
            data.thin_walls.map(|codes| Grid::from_codes(shape, codes)).transpose()?;
        walk.description = data.description;
        (walk.start, walk.goal, walk.budget) = (data.start, data.goal, data.budget);
        (walk.moves, walk.order) = (data.moves, data.order.parse()?);
        Self::new(rules, walk)
    }
}

impl Serialize for Maze {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MazeData::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Maze {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        MazeData::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}
