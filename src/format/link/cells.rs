//! A grid as layers over open ground, one for each kind of cell. A layer is a bit a cell or its
//! run lengths, whichever is shorter, so a few keys cost a dense maze only a few bytes.

use super::bytes::{Reader, Writer};
use crate::grid::{Cell, Grid, Shape};

const RUNS: u8 = 0;
const BITS: u8 = 1;

/// Gives up as soon as `out` would pass `room` bytes.
pub fn encode(out: &mut Writer, cells: &[Cell], kinds: &[Cell], room: usize) -> Option<()> {
    for &kind in kinds.iter().filter(|&&kind| kind != Cell::OPEN && cells.contains(&kind)) {
        let room = room.checked_sub(out.0.len() + 2)?;
        let packed_length = cells.len().div_ceil(8);
        if let Some(runs) = runs(cells, kind, room.min(packed_length)) {
            out.0.extend_from_slice(&[kind.0, RUNS]);
            out.0.extend_from_slice(&runs);
        } else if packed_length <= room {
            out.0.extend_from_slice(&[kind.0, BITS]);
            for eight in cells.chunks(8) {
                out.0.push(eight.iter().rfold(0, |byte, &cell| byte << 1 | u8::from(cell == kind)));
            }
        } else {
            return None;
        }
    }
    Some(())
}

/// The lengths of the stretches without `kind` and with it, in turn.
fn runs(mut cells: &[Cell], kind: Cell, room: usize) -> Option<Vec<u8>> {
    let (mut out, mut is_inside) = (Writer::default(), false);
    while !cells.is_empty() && out.0.len() <= room {
        let length = cells.iter().take_while(|&&cell| (cell == kind) == is_inside).count();
        out.number(length);
        (cells, is_inside) = (&cells[length..], !is_inside);
    }
    (out.0.len() <= room).then_some(out.0)
}

/// Reads layers to the end of the payload. Each of `kinds` may have one, which bounds the work.
pub fn decode(input: &mut Reader, shape: Shape, mut kinds: Vec<Cell>) -> Option<Grid> {
    let mut grid = Grid::filled(shape, Cell::OPEN);
    while let Some(&[kind, coding]) = input.take(2) {
        let kind = kinds.swap_remove(kinds.iter().position(|known| known.0 == kind)?);
        let (mut cells, mut is_inside) = (grid.cells_mut(), false);
        match coding {
            RUNS => {
                while !cells.is_empty() {
                    let run = cells.split_off_mut(..input.number()?)?;
                    if is_inside {
                        run.fill(kind);
                    }
                    is_inside = !is_inside;
                }
            }
            BITS => {
                let bits = input.take(cells.len().div_ceil(8))?;
                for (index, cell) in cells.iter_mut().enumerate() {
                    if bits[index / 8] >> (index % 8) & 1 == 1 {
                        *cell = kind;
                    }
                }
            }
            _ => return None,
        }
    }
    Some(grid)
}
