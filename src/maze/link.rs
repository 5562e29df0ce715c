//! A maze in a link. Its grid is layers over open ground, one for each kind of cell. A layer is a
//! bit a cell or its run lengths, whichever is shorter, so a few keys cost only a few bytes.

use super::{Cell, Grid, Maze, MazeRules, Shape};
use crate::kind::{Encode, Order, PayloadReader, PayloadWriter};

/// More than there are kinds of cell. It bounds the work that a payload can ask for.
const MAX_LAYERS: usize = 32;
const RUNS: usize = 0;
const BITS: usize = 1;

impl Encode for Maze {
    fn order(&self) -> Order {
        self.walk().order
    }

    fn encode(&self, out: &mut PayloadWriter, room: usize) -> Option<()> {
        let walk = self.walk();
        let Shape { rows, cols, floors, .. } = walk.grid.shape();
        [rows, cols, floors].into_iter().for_each(|side| out.number(side));
        out.name(walk.moves.name());
        out.optional(walk.start);
        out.optional(walk.goal);
        out.number(walk.budget as usize);
        write_layers(out, walk.grid.cells(), &self.rules().cells(), room)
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
        for _ in 0..MAX_LAYERS {
            if !input.is_empty() {
                read_layer(input, walk.grid.cells_mut())?;
            }
        }
        Self::new(rules, walk).ok()
    }
}

/// Gives up as soon as `out` would pass `room` bytes.
fn write_layers(
    out: &mut PayloadWriter,
    cells: &[Cell],
    kinds: &[Cell],
    room: usize,
) -> Option<()> {
    for &kind in kinds.iter().filter(|&&kind| kind != Cell::OPEN && cells.contains(&kind)) {
        out.number(kind.code().into());
        let start = out.0.len();
        let packed_end = start + 1 + cells.len().div_ceil(8);
        if write_runs(out, cells, kind, room.min(packed_end)) {
            continue;
        }
        if packed_end > room {
            return None;
        }
        out.0.truncate(start);
        out.number(BITS);
        for eight in cells.chunks(8) {
            out.bytes(&[eight.iter().rfold(0, |byte, &cell| byte << 1 | u8::from(cell == kind))]);
        }
    }
    Some(())
}

/// The lengths of the stretches without `kind` and with it, in turn; false past `room`.
fn write_runs(out: &mut PayloadWriter, cells: &[Cell], kind: Cell, room: usize) -> bool {
    let (mut length, mut is_inside) = (0, false);
    out.number(RUNS);
    for &cell in cells {
        if (cell == kind) != is_inside {
            out.number(length);
            (length, is_inside) = (0, !is_inside);
            if out.0.len() > room {
                return false;
            }
        }
        length += 1;
    }
    out.number(length);
    out.0.len() <= room
}

fn read_layer(input: &mut PayloadReader, mut cells: &mut [Cell]) -> Option<()> {
    let kind = Cell::from_code(input.number()?.try_into().ok()?);
    match input.number()? {
        RUNS => {
            let mut is_inside = false;
            while !cells.is_empty() {
                let run;
                (run, cells) = cells.split_at_mut_checked(input.number()?)?;
                if is_inside {
                    run.fill(kind);
                }
                is_inside = !is_inside;
            }
        }
        BITS => {
            let bits = input.bytes(cells.len().div_ceil(8))?;
            for (index, cell) in cells.iter_mut().enumerate() {
                if bits[index / 8] >> (index % 8) & 1 == 1 {
                    *cell = kind;
                }
            }
        }
        _ => return None,
    }
    Some(())
}
