//! What happens at a time, and which time comes next.

use super::record::Trace;
use crate::search::{End, MoveResult, Time};
use serde::{Deserialize, Serialize};
use std::iter::successors;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Phase {
    /// The starts are queued.
    Seeded,
    Dequeued,
    Checked {
        #[serde(rename = "move")]
        index: usize,
        result: MoveResult,
    },
    /// Every move has been tried.
    Expanded,
    /// The entry was out of date, and was dropped.
    Discarded,
    Found,
    Exhausted,
    /// The search stopped at its limit.
    Stopped,
}

/// How far one step of the timeline goes.
#[derive(Clone, Copy, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    Check,
    Dequeue,
    Layer,
}

impl Trace {
    pub fn phase(&self, time: Time) -> Phase {
        if time == self.end_time() {
            return match self.end {
                None => Phase::Stopped,
                Some(End::Exhausted) => Phase::Exhausted,
                Some(_) => Phase::Found,
            };
        }
        match (time.step, time.part as usize) {
            (0, 0) => Phase::Seeded,
            (step, 0) if self.discards.binary_search(&(step - 1)).is_ok() => Phase::Discarded,
            (_, 0) => Phase::Expanded,
            (_, 1) => Phase::Dequeued,
            (step, part) => {
                let index = self.first_move(step) + part - 2;
                Phase::Checked { index, result: self.results(step)[part - 2] }
            }
        }
    }

    /// The time `count` units on, or back if `count` is negative. It stops at either end.
    pub fn seek(&self, time: Time, unit: Unit, count: i32) -> Time {
        let next = |&time: &Time| {
            if count > 0 { self.next(time, unit) } else { self.previous(time, unit) }
        };
        let times = successors(Some(time), next).take(count.unsigned_abs() as usize + 1);
        times.last().unwrap_or(time)
    }

    fn next(&self, time: Time, unit: Unit) -> Option<Time> {
        let Time { step, part } = time;
        match unit {
            _ if step == self.steps() => None,
            Unit::Check if part < self.last_part(step) => Some(Time { step, part: part + 1 }),
            Unit::Check | Unit::Dequeue => Some(Time::after(step + 1)),
            Unit::Layer => {
                (step + 1..=self.steps()).find(|&it| self.begins_layer(it)).map(Time::after)
            }
        }
    }

    fn previous(&self, time: Time, unit: Unit) -> Option<Time> {
        let step = time.dequeues().checked_sub(1)?;
        match unit {
            Unit::Check if time.part > 0 => Some(Time { step, part: time.part - 1 }),
            Unit::Check => Some(Time { step, part: self.last_part(step) }),
            Unit::Dequeue => Some(Time::after(step)),
            Unit::Layer => (0..=step).rfind(|&it| self.begins_layer(it)).map(Time::after),
        }
    }

    /// Both ends of the search count as the beginning of a layer.
    fn begins_layer(&self, step: u32) -> bool {
        let layer = |step| {
            let node = self.dequeued(step);
            (self.cost(node) as u32, self.side(node))
        };
        step == 0 || step == self.steps() || layer(step - 1) != layer(step)
    }
}
