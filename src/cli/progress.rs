//! One line that shows how long work is getting on, on a terminal only.

use super::streams::note;
use std::fmt::Display;
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const INTERVAL: Duration = Duration::from_millis(250);

/// The line is wiped when this is dropped.
pub struct ProgressLine {
    is_wanted: bool,
    shown_at: Instant,
    width: usize,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { is_wanted: stderr().is_terminal(), shown_at: Instant::now(), width: 0 }
    }

    /// Shows the text, unless another was shown a moment ago.
    pub fn show(&mut self, text: impl Display) {
        if self.shown_at.elapsed() >= INTERVAL {
            self.show_at_once(text);
        }
    }

    pub fn show_at_once(&mut self, text: impl Display) {
        if self.is_wanted {
            let text = text.to_string();
            (self.shown_at, self.width) = (Instant::now(), self.width.max(text.len()));
            note(&format!("\r{text:0$}", self.width));
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.width > 0 {
            note(&format!("\r{}\r", " ".repeat(self.width)));
        }
    }
}
