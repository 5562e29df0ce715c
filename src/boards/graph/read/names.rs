//! Nodes, numbered in the order in which a text names them.

use crate::boards::graph::problem::Draft;
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub struct Names<'a> {
    nodes: HashMap<&'a str, u32, FxBuildHasher>,
    names: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn node(&mut self, name: &'a str) -> u32 {
        *self.nodes.entry(name).or_insert_with(|| {
            self.names.push(name);
            self.names.len() as u32 - 1
        })
    }

    pub fn count(&self) -> u32 {
        self.names.len() as u32
    }

    pub fn into_draft(self) -> Draft {
        let (count, names) = (self.count(), self.names.into_iter().map(String::from).collect());
        Draft { count, names, ..Draft::default() }
    }
}

/// For a graph of no judge's, whose names are the numbers from `first`.
pub fn numbered(first: u32, count: u32) -> Draft {
    let names = (first..first + count).map(|it| it.to_string()).collect();
    Draft { count, names, ..Draft::default() }
}
