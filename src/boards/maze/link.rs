//! A maze in a link.

use super::layers::{read_layers, write_layers};
use super::{Cell, Description, Grid, Maze, MazeRules, Meaning, Shape};
use crate::boards::Order;
use crate::boards::link::{PayloadReader, PayloadWriter};
use crate::text::Layout;

impl Maze {
    pub fn encode(&self, out: &mut PayloadWriter, room: usize) -> Option<()> {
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

impl MazeRules {
    pub fn decode(&'static self, order: Option<Order>, input: &mut PayloadReader) -> Option<Maze> {
        let shape = Shape::new(input.number()?, input.number()?, input.number()?).ok()?;
        let mut walk = Maze::draft(self, Grid::filled(shape, Cell::OPEN));
        walk.order = order?;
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
        Maze::new(self, walk).ok()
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
