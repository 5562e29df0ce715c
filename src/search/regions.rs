//! Counting regions: a search that starts again from each state that it has not reached.

use super::{Cost, End, NodeId, Observer, Search, Space, State, Tree};

/// A search that takes more starts as it goes.
pub trait AddStart: Search {
    /// Queues `state` with no parent. False if it was visited already.
    fn add_start(&mut self, state: State, observer: &mut dyn Observer) -> bool;
}

/// In a space that offers no regions, this is just the search inside.
pub struct EachRegion<B>(pub B);

impl<B: AddStart> Search for EachRegion<B> {
    fn advance<S, O>(&mut self, space: &mut S, observer: &mut O, until: u64) -> Option<End>
    where
        S: Space + ?Sized,
        O: Observer,
    {
        loop {
            let end = self.0.advance(space, observer, until)?;
            let mut starts = std::iter::from_fn(|| space.next_region_start());
            if end != End::Exhausted || !starts.any(|start| self.0.add_start(start, observer)) {
                return Some(end);
            }
        }
    }

    report_inner_search!();
}
