//! A grid as layers over open ground, one for each kind of cell. A layer is a bit a cell or its
//! run lengths, whichever is shorter, so a few keys cost a dense maze only a few bytes.

use super::bytes::{Reader, Writer};
use crate::grid::Cell;

const RUNS: usize = 0;
const BITS: usize = 1;

/// Gives up as soon as `out` would pass `room` bytes.
pub fn encode(out: &mut Writer, cells: &[Cell], kinds: &[Cell], room: usize) -> Option<()> {
    for &kind in kinds.iter().filter(|&&kind| kind != Cell::OPEN && cells.contains(&kind)) {
        out.number(kind.0.into());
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
fn write_runs(out: &mut Writer, cells: &[Cell], kind: Cell, room: usize) -> bool {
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

pub fn decode_layer(input: &mut Reader, mut cells: &mut [Cell]) -> Option<()> {
    let kind = Cell(input.number() as u8);
    match input.number() {
        RUNS => {
            let mut is_inside = false;
            while !cells.is_empty() && !input.has_failed {
                let run;
                (run, cells) = cells.split_at_mut_checked(input.number())?;
                if is_inside {
                    run.fill(kind);
                }
                is_inside = !is_inside;
            }
        }
        BITS => {
            let bits = input.bytes(cells.len().div_ceil(8));
            for (index, cell) in cells.iter_mut().enumerate() {
                if bits.get(index / 8)? >> (index % 8) & 1 == 1 {
                    *cell = kind;
                }
            }
        }
        _ => return None,
    }
    Some(())
}
