//! The ways to make a graph smaller.

use crate::boards::graph::Graph;
use crate::boards::graph::catalogue::{Body, Question};
use crate::boards::graph::problem::Draft;
use crate::boards::testing::stretches;
use std::ops::Range;

/// Nodes are counted in the order of a search, whose last ones can go without cutting any off.
enum Cut {
    DropNodes(Range<usize>),
    /// Into the node before them, which shortens a chain.
    MergeNodes(Range<usize>),
    DropEdges(Range<usize>),
    Distance(u32),
}

impl Graph {
    pub fn cut_count(&self) -> usize {
        self.cuts().len()
    }

    /// After the cut of that number; `None` where its judge could not give what is left.
    pub fn cut(&self, index: usize) -> Option<Self> {
        let mut draft = Draft::clone(self);
        let (stretch, merges) = match self.cuts().into_iter().nth(index)? {
            Cut::DropNodes(stretch) => (stretch, false),
            Cut::MergeNodes(stretch) => (stretch, true),
            Cut::DropEdges(stretch) => {
                draft.edges.drain(stretch);
                return self.rules().judged(draft);
            }
            Cut::Distance(distance) => return self.rules().judged(Draft { distance, ..draft }),
        };
        let order = self.search_order();
        let mut is_dropped = vec![false; order.len()];
        order[stretch.clone()].iter().for_each(|&node| is_dropped[node as usize] = true);
        for &end in
            [self.start].iter().filter(|_| self.rules().question.has_start()).chain(&self.goal)
        {
            is_dropped[end as usize] = false;
        }
        if merges {
            let into = order[stretch.start.checked_sub(1)?];
            let merged = |node: u32| if is_dropped[node as usize] { into } else { node };
            draft.edges =
                self.edges.iter().map(|it| it.map(merged)).filter(|[a, b]| a != b).collect();
        }
        self.rules().judged(draft.keeping(|node| !is_dropped[node as usize]))
    }

    fn cuts(&self) -> Vec<Cut> {
        let mut cuts = Vec::new();
        let has_free_edges = self.rules().body != Body::Words;
        for level in stretches(self.count as usize) {
            cuts.extend(level.iter().rev().cloned().map(Cut::DropNodes));
            cuts.extend(level.into_iter().filter(|_| has_free_edges).map(Cut::MergeNodes));
        }
        let edges = stretches(self.edges.len()).concat();
        cuts.extend(edges.into_iter().filter(|_| has_free_edges).map(Cut::DropEdges));
        let nearer = [self.distance / 2, self.distance.saturating_sub(1)];
        cuts.extend(nearer.into_iter().filter(|&it| it > 0).map(Cut::Distance));
        cuts
    }

    /// The nodes that the start reaches, and then the others.
    fn search_order(&self) -> Vec<u32> {
        let mut order = self.ask(Question::Reach);
        let mut is_reached = vec![false; self.count as usize];
        order.iter().for_each(|&node| is_reached[node as usize] = true);
        order.extend((0..self.count).filter(|&node| !is_reached[node as usize]));
        order
    }
}
