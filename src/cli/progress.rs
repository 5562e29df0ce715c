//! One line that shows how a long search is getting on, on a terminal only.

use super::note;
use crate::Progress;
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

/// A search that ends sooner than this shows nothing.
const INTERVAL: Duration = Duration::from_millis(250);

pub struct ProgressLine {
    is_wanted: bool,
    shown_at: Instant,
    width: usize,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { is_wanted: stderr().is_terminal(), shown_at: Instant::now(), width: 0 }
    }

    pub fn show(&mut self, Progress { expanded, lower_bound, .. }: &Progress) {
        if self.is_wanted && self.shown_at.elapsed() >= INTERVAL {
            let text = format!("{expanded} states so far; the answer is at least {lower_bound}");
            (self.shown_at, self.width) = (Instant::now(), self.width.max(text.len()));
            note(&format!("\r{text:0$}", self.width));
        }
    }

    pub fn clear(self) {
        if self.width > 0 {
            note(&format!("\r{}\r", " ".repeat(self.width)));
        }
    }
}
