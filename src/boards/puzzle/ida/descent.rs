//! One round of IDA*: a depth-first search within a bound, on its own stack so that it can pause.

use super::history::History;
use crate::boards::puzzle::patterns::{Heuristic, Placement, Plan, SPLITS};
use crate::boards::puzzle::shape::DIRECTIONS;
use std::rc::Rc;

/// An array that a byte indexes without a bounds check.
type ByByte<T> = [T; 256];

/// A tile's place in one split.
#[derive(Clone, Copy, Default)]
struct Membership {
    group: u8,
    member: u8,
    table: u8,
    /// What to XOR a direction with, where the table sees the board in a mirror.
    turn: u8,
}

/// A board on the current path.
#[derive(Clone, Copy, Default)]
struct Frame {
    blank: u8,
    /// A bit for each direction that is still to be tried.
    untried: u8,
    history: History,
    /// Each split's estimate of the moves left.
    estimates: [u16; SPLITS],
    /// The entries that the move to this board replaced.
    replaced: [Placement; SPLITS],
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    /// The boards that a move led to.
    pub generated: u64,
    /// The start, and those of the others that were within the bound.
    pub expanded: u64,
}

pub enum Stop {
    Paused,
    Exhausted,
    /// The blank's cells, from the start to the goal.
    Found(Vec<u32>),
}

pub struct Descent {
    heuristic: Rc<Heuristic>,
    /// By cell: a bit for each direction that stays on the board.
    exits: ByByte<u8>,
    /// By cell: the tile, named by its goal cell. What the blank's cell holds is stale.
    tiles: ByByte<u8>,
    /// By tile.
    memberships: ByByte<[Membership; SPLITS]>,
    /// By group.
    entries: ByByte<Placement>,
    /// A frame for the start, and one for each move that the bound allows.
    stack: Vec<Frame>,
    depth: usize,
}

impl Descent {
    /// Starts on a solvable board, with `bound` or the tables' estimate, whichever is higher.
    pub fn new(heuristic: Rc<Heuristic>, start: &[u8], bound: u16) -> Self {
        let plan = heuristic.plan;
        let (mut tiles, mut cell_of, mut exits) = ([0; _], [0; 256], [0; _]);
        for (cell, around) in plan.shape.neighbours().iter().enumerate() {
            tiles[cell] = start[cell];
            cell_of[usize::from(start[cell])] = cell as u8;
            exits[cell] = around.iter().rfold(0, |bits, next| bits << 1 | u8::from(next.is_some()));
        }
        let blank = cell_of[usize::from(plan.blank)];
        let mut root = Frame { blank, untried: exits[usize::from(blank)], ..Frame::default() };
        let mut memberships = [[Membership::default(); SPLITS]; _];
        let mut entries = [Placement::default(); _];
        for (group, entry) in entries[..SPLITS * plan.groups_per_split()].iter_mut().enumerate() {
            let (split, table) = (group / plan.groups_per_split(), group % heuristic.tables.len());
            let mirror = plan.mirror().filter(|_| split == 1);
            let image = |cell| mirror.map_or(cell, |mirror| mirror.cell(cell));
            let turn = mirror.map_or(0, |mirror| mirror.turn());
            let mut cells = Vec::new();
            for (&home, member) in heuristic.tables[table].homes.iter().zip(0..) {
                let tile = usize::from(image(home));
                memberships[tile][split] =
                    Membership { group: group as u8, member, table: table as u8, turn };
                cells.push(image(cell_of[tile]));
            }
            *entry = heuristic.tables[table].entry(&cells, image(blank));
            root.estimates[split] += entry.distance;
        }
        let bound = root.estimates.into_iter().fold(bound, u16::max);
        let stack = vec![root; usize::from(bound) + 1];
        Self { heuristic, exits, tiles, memberships, entries, stack, depth: 0 }
    }

    pub fn plan(&self) -> Plan {
        self.heuristic.plan
    }

    pub fn bound(&self) -> u16 {
        self.stack.len() as u16 - 1
    }

    /// Starts the next round, once this one is exhausted. All solutions and estimates of a board
    /// have the same parity, so the bound rises by two.
    pub fn deepen(&mut self) {
        self.stack.extend([Frame::default(); 2]);
        self.stack[0].untried = self.exits[usize::from(self.stack[0].blank)];
    }

    /// Searches on, expanding at most `limit` boards.
    pub fn advance(&mut self, limit: u32, counts: &mut Counts) -> Stop {
        let (tables, stack) = (&self.heuristic.tables[..], &mut self.stack[..]);
        let cols = self.heuristic.plan.shape.cols as i8;
        let offsets: [i8; DIRECTIONS] = [-cols, 1, cols, -1];
        let (mut depth, mut generated, mut expanded) = (self.depth, 0_u32, 0);
        let stop = 'search: loop {
            if stack[depth].estimates[0] == 0 {
                break Stop::Found(
                    stack[..=depth].iter().map(|frame| frame.blank.into()).collect(),
                );
            }
            if expanded == limit {
                break Stop::Paused;
            }
            let moves_left = (stack.len() - 1 - depth) as u16;
            let frame = &mut stack[depth];
            'moves: while frame.untried != 0 {
                generated += 1;
                let direction = frame.untried.trailing_zeros() as usize % DIRECTIONS;
                frame.untried &= frame.untried - 1;
                let blank = frame.blank.wrapping_add_signed(offsets[direction]);
                let tile = self.tiles[usize::from(blank)];
                let memberships = &self.memberships[usize::from(tile)];
                let mut child = Frame { blank, ..*frame };
                let mut moved = [Placement::default(); SPLITS];
                for split in 0..SPLITS {
                    let Membership { group, member, table, turn } = memberships[split];
                    let old = self.entries[usize::from(group)];
                    let new = tables[usize::from(table)].slide(
                        old,
                        member,
                        direction ^ usize::from(turn),
                    );
                    child.estimates[split] = child.estimates[split] + new.distance - old.distance;
                    if child.estimates[split] >= moves_left {
                        continue 'moves;
                    }
                    (child.replaced[split], moved[split]) = (old, new);
                }
                expanded += 1;
                put(&mut self.entries, memberships, moved);
                self.tiles[usize::from(frame.blank)] = tile;
                child.history = frame.history.then(direction);
                child.untried = self.exits[usize::from(blank)] & child.history.worthwhile();
                depth += 1;
                stack[depth] = child;
                continue 'search;
            }
            if depth == 0 {
                break Stop::Exhausted;
            }
            let Frame { blank, replaced, .. } = *frame;
            depth -= 1;
            let tile = self.tiles[usize::from(stack[depth].blank)];
            self.tiles[usize::from(blank)] = tile;
            put(&mut self.entries, &self.memberships[usize::from(tile)], replaced);
        };
        self.depth = depth;
        counts.generated += u64::from(generated);
        counts.expanded += u64::from(expanded);
        stop
    }
}

/// Replaces the entries of one tile's groups.
#[inline(always)]
fn put(
    entries: &mut ByByte<Placement>,
    groups: &[Membership; SPLITS],
    values: [Placement; SPLITS],
) {
    for split in 0..SPLITS {
        entries[usize::from(groups[split].group)] = values[split];
    }
}
