//! A maze in a link.

use super::layers::{read_layers, write_layers};
use super::{Cell, Description, Grid, Maze, MazeRules, Meaning, Shape};
use crate::kind::{Encode, Order, PayloadReader, PayloadWriter};
use crate::text::Layout;

/// Readers of version 1 refuse a longer side.
const VERSION_1_SIDE: usize = 4096;

impl Encode for Maze {
    fn order(&self) -> Option<Order> {
        Some(self.walk().order)
    }

    fn fits_version_1(&self) -> bool {
        let grid = &self.walk().grid;
        grid.shape().longest_side() <= VERSION_1_SIDE && !grid.contains(Cell::WATER)
    }

    fn encode(&self, out: &mut PayloadWriter, room: usize) -> Option<()> {
        let walk = self.walk();
        let Shape { rows, cols, floors, .. } = walk.grid.shape();
        [rows, cols, floors].into_iter().for_each(|side| out.number(side));
        out.name(walk.moves.name());
        out.optional(walk.start);
        out.optional(walk.goal);
        out.number(walk.budget as usize);
        if let Some(description) = &walk.description {
            write_description(out, description);
        }
        if let Some(walls) = &walk.thin_walls {
            out.section(room, &|out, room| write_layers(out, walls.cells(), &Cell::ROOMS, room))?;
        }
        write_layers(out, walk.grid.cells(), &self.cell_kinds(), room)
    }
}

impl Maze {
    pub fn decode(
        rules: &'static MazeRules,
        order: Order,
        input: &mut PayloadReader,
    ) -> Option<Self> {
        let shape = Shape::new(input.number()?, input.number()?, input.number()?).ok()?;
        let mut walk = Self::draft(rules, Grid::filled(shape, Cell::OPEN));
        walk.order = order;
        walk.moves = input.name()?.parse().ok()?;
        walk.start = input.optional()?;
        walk.goal = input.optional()?;
        walk.budget = input.number()? as u32;
        if let Some(description) = &mut walk.description {
            *description = read_description(input)?;
            if description.layout == Layout::ThinWalls {
                let walls = walk.thin_walls.insert(walk.grid.clone());
                read_layers(&mut input.section()?, walls.cells_mut())?;
            }
        }
        read_layers(input, walk.grid.cells_mut())?;
        Self::new(rules, walk).ok()
    }
}

fn write_description(out: &mut PayloadWriter, description: &Description) {
    out.name(description.count.into());
    out.name(description.layout.into());
    out.number(description.symbols.len());
    for Meaning { symbol, role } in &description.symbols {
        out.name(symbol);
        out.name(role.into());
    }
}

fn read_description(input: &mut PayloadReader) -> Option<Description> {
    let (count, layout) = (input.name()?.parse().ok()?, input.name()?.parse().ok()?);
    let symbols = (0..input.number()?)
        .map(|_| Some(Meaning { symbol: input.name()?.into(), role: input.name()?.parse().ok()? }));
    Some(Description { symbols: symbols.collect::<Option<_>>()?, count, layout })
}
