//! What the checker asks of a board, and the parts that the kinds' generators share.

use super::Playfield;
use crate::bilingual::Bilingual;
use std::iter::successors;
use std::ops::Range;

/// A long list is cut into no more stretches than this.
const MAX_STRETCHES: usize = 256;

pub struct Named<T> {
    pub name: Bilingual,
    pub case: T,
}

/// A board as a test for a learner's program.
pub trait TestCase {
    /// The case as a program is given it, without a final line break.
    fn test_text(&self) -> String;

    /// About how many moves a plain right program tries at most.
    fn work(&self) -> u64;

    /// What tells its size apart from that of others under the same rules, in no language.
    fn size_label(&self) -> String;

    /// How many ways there are to make it smaller, the boldest first.
    fn cut_count(&self) -> usize;

    /// `None` where a state is not a position, so that a program's queue cannot be followed.
    fn playfield(&self) -> Option<Playfield> {
        None
    }
}

/// The halves of `0..len`, then its quarters, and so on down to single items, a list for each.
pub fn stretches(len: usize) -> Vec<Vec<Range<usize>>> {
    let widths = successors(Some(len.div_ceil(2)), |&width| (width > 1).then(|| width.div_ceil(2)));
    let split = |width| (0..len).step_by(width).map(|from| from..len.min(from + width)).collect();
    widths.take_while(|&width| len <= width * MAX_STRETCHES).map(split).collect()
}
