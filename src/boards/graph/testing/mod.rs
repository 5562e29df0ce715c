//! Graphs as tests for a learner's program. Every one is within its judge's bounds.

mod edges;
mod shrink;
mod words;

use super::catalogue::{Body, Question};
use super::problem::Draft;
use super::{Graph, GraphRules};
use crate::bilingual::Bilingual;
use crate::boards::testing::NamedCase;
use fastrand::Rng;

impl GraphRules {
    pub fn edge_cases(&'static self) -> Vec<NamedCase<Graph>> {
        let drafts =
            if self.body == Body::Words { words::edge_cases() } else { edges::edge_cases(self) };
        let named = |(name, draft)| Some(NamedCase { name, case: self.judged(draft)? });
        drafts.into_iter().filter_map(named).collect()
    }

    pub fn large_case_names(&'static self) -> Vec<Bilingual> {
        if self.body == Body::Words { words::LARGE.into() } else { edges::LARGE.into() }
    }

    /// The large case of that number, with its nodes and edges times the square of `scale`.
    pub fn large_case(&'static self, index: usize, scale: f64) -> Option<Graph> {
        let scaled = |most: usize| (most as f64 * scale * scale) as usize;
        let nodes = &self.bounds.nodes;
        let count = scaled(*nodes.end()).max(*nodes.start()).max(2);
        self.judged(match self.body {
            Body::Words => words::large(index, count),
            _ => edges::large(self, index, count, scaled(*self.bounds.edges.end())),
        })
    }

    /// A graph of up to about `side` nodes.
    pub fn random(&'static self, side: usize, random: &mut Rng) -> Option<Graph> {
        self.judged(match self.body {
            Body::Words => words::random(self, side, random),
            _ => edges::random(self, side, random),
        })
    }

    fn judged(&'static self, mut draft: Draft) -> Option<Graph> {
        if self.body == Body::Any {
            draft.names = (1..=draft.count).map(|it| it.to_string()).collect();
        }
        Graph::new(self, draft).ok().filter(|it| it.keeps_promises() && it.omissions().is_empty())
    }
}

impl Graph {
    pub fn test_text(&self) -> String {
        self.text()
    }

    pub fn work(&self) -> u64 {
        let (nodes, edges) = (u64::from(self.count), self.edges.len() as u64);
        match (self.rules().body, self.rules().question) {
            // Each letter in each position, with a new word built for it.
            (Body::Words, _) => nodes * 26 * 3 * self.names[0].len() as u64,
            // Floyd and Warshall's loops are a usual answer.
            (_, Question::Centre | Question::Reachability) => nodes.pow(3) + nodes * edges,
            (Body::Matrix, _) => 2 * nodes * nodes,
            // Reading an edge takes longer than trying it.
            _ => nodes + 6 * edges,
        }
    }

    pub fn size_label(&self) -> String {
        format!("V = {}, E = {}", self.count, self.edges.len())
    }
}
