//! What happens at a tick, and which tick comes next.

use super::{Tick, Trace};
use crate::search::{End, Verdict};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Phase {
    /// The starts are queued.
    Seeded,
    Dequeued,
    Checked {
        way: usize,
        verdict: Verdict,
    },
    /// Every way has been tried.
    Expanded,
    /// The entry was out of date, and was dropped.
    Discarded,
    Found,
    Exhausted,
    /// The search stopped at its budget.
    Stopped,
}

/// How far one step of the timeline goes.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    Check,
    Dequeue,
    Layer,
}

impl Trace {
    /// `None` at the tick of a way that was not tried.
    pub fn phase(&self, tick: Tick) -> Option<Phase> {
        if tick >= self.last_tick() {
            return Some(match self.end {
                None => Phase::Stopped,
                Some(End::Exhausted) => Phase::Exhausted,
                Some(_) => Phase::Found,
            });
        }
        let Some(step) = self.steps_by(tick).checked_sub(1) else { return Some(Phase::Seeded) };
        let verdicts = self.verdicts(step);
        match (tick % self.stride()) as usize {
            0 if verdicts[0].is_none() => Some(Phase::Discarded),
            0 => Some(Phase::Expanded),
            1 => Some(Phase::Dequeued),
            offset => {
                verdicts[offset - 2].map(|verdict| Phase::Checked { way: offset - 2, verdict })
            }
        }
    }

    /// The tick `count` units on, or back if `count` is negative. It stops at either end.
    pub fn seek(&self, tick: Tick, unit: Unit, count: i32) -> Tick {
        let mut tick = tick.min(self.last_tick());
        for _ in 0..count.unsigned_abs() {
            loop {
                match tick.checked_add_signed(count.signum()) {
                    Some(next) if next <= self.last_tick() => tick = next,
                    _ => return tick,
                }
                if self.is_stop(tick, unit) {
                    break;
                }
            }
        }
        tick
    }

    fn is_stop(&self, tick: Tick, unit: Unit) -> bool {
        let layer = |step| {
            let node = self.dequeued(step);
            (self.cost(node) as u32, self.side(node))
        };
        let (step, is_between_steps) = (tick / self.stride(), tick.is_multiple_of(self.stride()));
        match unit {
            Unit::Check => self.phase(tick).is_some(),
            Unit::Dequeue => is_between_steps,
            Unit::Layer => {
                is_between_steps
                    && (1..self.steps()).contains(&step)
                    && layer(step - 1) != layer(step)
            }
        }
    }
}
