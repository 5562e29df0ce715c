//! A grid in a link: layers over open ground, one for each kind of cell. A layer is a bit a cell or
//! its run lengths, whichever is shorter, so a few keys cost a dense maze only a few bytes.

use super::Cell;
use crate::boards::link::{PayloadReader, PayloadWriter};

/// More than there are kinds of cell. It bounds the work that a payload can ask for.
const MAX_LAYERS: usize = 32;
const RUNS: usize = 0;
const BITS: usize = 1;
/// A byte a cell, to be added to the layer's kind. One such layer holds a whole board of levels.
const BYTES: usize = 2;
/// With more kinds of level than this, bytes are shorter than a layer for each.
const MAX_LEVEL_LAYERS: usize = 8;

/// Gives up as soon as `out` would pass `room` bytes.
pub fn write_layers(
    out: &mut PayloadWriter,
    cells: &[Cell],
    kinds: &[Cell],
    room: usize,
) -> Option<()> {
    if kinds.len() > MAX_LEVEL_LAYERS && kinds.iter().all(|kind| kind.as_level().is_some()) {
        out.number(Cell::level(0).code().into());
        out.number(BYTES);
        out.0.extend(cells.iter().filter_map(|cell| cell.as_level()));
        return (out.0.len() <= room).then_some(());
    }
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

/// Reads to the end of `input`.
pub fn read_layers(input: &mut PayloadReader, cells: &mut [Cell]) -> Option<()> {
    for _ in 0..MAX_LAYERS {
        if input.is_empty() {
            return Some(());
        }
        read_layer(input, cells)?;
    }
    None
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
        BYTES => {
            let bytes = input.bytes(cells.len())?;
            for (cell, &byte) in cells.iter_mut().zip(bytes) {
                *cell = Cell::from_code(kind.code().checked_add(byte)?);
            }
        }
        _ => return None,
    }
    Some(())
}
