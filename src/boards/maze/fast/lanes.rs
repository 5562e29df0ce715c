//! Where a straight run across a grid has to stop, found 64 cells at a time.

use super::blocks::{Blocks, SIDE, transpose};

const WORD: usize = u64::BITS as usize;

/// All the rows of a grid, or all its columns, end to end as one string of bits.
pub struct Lanes {
    open: Vec<u64>,
    /// Where a run backwards, and a run forwards, stops: in a wall, or just past a corner.
    stops: Vec<[u64; 2]>,
    /// The bits from one lane to the next.
    length: usize,
}

impl Lanes {
    pub fn rows(blocks: &Blocks) -> Self {
        let rows = blocks.words.iter().map(|&block| transpose(block)).collect::<Vec<_>>();
        Self::new(&rows, (rows.len() / blocks.width, blocks.width), (blocks.width, 1))
    }

    pub fn columns(blocks: &Blocks) -> Self {
        let height = blocks.words.len() / blocks.width;
        Self::new(&blocks.words, (blocks.width, height), (1, blocks.width))
    }

    /// Joins blocks whose bytes are pieces of lanes. Each pair is across the lanes, then along.
    fn new(blocks: &[u64], counts: (usize, usize), strides: (usize, usize)) -> Self {
        let words = counts.1.div_ceil(SIDE);
        let mut open = vec![0; counts.0 * SIDE * words];
        for (band, lanes) in open.chunks_exact_mut(SIDE * words).enumerate() {
            for along in 0..counts.1 {
                let block = blocks[band * strides.0 + along * strides.1];
                for lane in 0..SIDE {
                    let piece = block >> (lane * SIDE) & 0xff;
                    lanes[lane * words + along / SIDE] |= piece << (along % SIDE * SIDE);
                }
            }
        }
        let mut stops = vec![[u64::MAX; 2]; open.len()];
        for word in words + 1..open.len() - words - 1 {
            let [one, other] = [corners(&open, word - words), corners(&open, word + words)];
            stops[word] = [!open[word] | one[0] | other[0], !open[word] | one[1] | other[1]];
        }
        Self { open, stops, length: words * WORD }
    }

    #[inline(always)]
    pub fn is_open(&self, lane: i32, at: i32) -> bool {
        self.holds(self.bit(lane, at))
    }

    /// Makes every run stop at this cell.
    pub fn stop_at(&mut self, lane: i32, at: i32) {
        let bit = self.bit(lane, at);
        for stops in &mut self.stops[bit / WORD] {
            *stops |= 1 << (bit % WORD);
        }
    }

    /// Where a run from `at` by steps of `sign` first stops, unless that is in a wall.
    #[inline(always)]
    pub fn run(&self, lane: i32, at: i32, sign: i32) -> Option<i32> {
        let first = self.bit(lane, at + sign);
        let mut word = first / WORD;
        let stop = if sign > 0 {
            let mut stops = self.stops[word][1] & u64::MAX << (first % WORD);
            while stops == 0 {
                word += 1;
                stops = self.stops[word][1];
            }
            word * WORD + stops.trailing_zeros() as usize
        } else {
            let mut stops = self.stops[word][0] & u64::MAX >> (WORD - 1 - first % WORD);
            while stops == 0 {
                word -= 1;
                stops = self.stops[word][0];
            }
            word * WORD + stops.ilog2() as usize
        };
        self.holds(stop).then_some((stop - self.bit(lane, 0)) as i32)
    }

    #[inline(always)]
    fn bit(&self, lane: i32, at: i32) -> usize {
        lane as usize * self.length + at as usize
    }

    #[inline(always)]
    fn holds(&self, bit: usize) -> bool {
        self.open[bit / WORD] >> (bit % WORD) & 1 != 0
    }
}

/// The open cells of a word that come just after a wall, going backwards and going forwards.
#[inline(always)]
fn corners(open: &[u64], word: usize) -> [u64; 2] {
    let here = open[word];
    [here & !(here >> 1 | open[word + 1] << 63), here & !(here << 1 | open[word - 1] >> 63)]
}
