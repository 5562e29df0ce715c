//! A graph in a link. docs/links.md lists the fields.

use super::catalogue::Body;
use super::problem::Draft;
use super::{Graph, GraphRules};
use crate::boards::Order;
use crate::boards::link::{PayloadReader, PayloadWriter};

impl Graph {
    pub fn encode(&self, out: &mut PayloadWriter, room: usize) -> Option<()> {
        for number in [self.count, self.directed.into(), self.start, self.distance, self.listed] {
            out.number(number as usize);
        }
        out.optional(self.goal);
        self.names.iter().for_each(|name| out.name(name));
        out.number(self.places.len());
        self.places.iter().flatten().for_each(|&it| out.number(it.into()));
        // The words say what their edges are.
        for &node in self.edges.iter().flatten().filter(|_| self.rules().body != Body::Words) {
            out.number(node as usize);
            (out.0.len() <= room).then_some(())?;
        }
        Some(())
    }
}

impl GraphRules {
    pub fn decode(&'static self, _: Option<Order>, input: &mut PayloadReader) -> Option<Graph> {
        let mut number = || input.number().map(|it| it as u32);
        let (count, directed) = (number()?, number()? > 0);
        let (start, distance, listed, goal) = (number()?, number()?, number()?, input.optional()?);
        let named = if self.has_names() { count } else { 0 };
        let names = (0..named).map(|_| input.name().map(String::from)).collect::<Option<_>>()?;
        let mut places = Vec::new();
        for _ in 0..input.number()? {
            places.push([input.number()?.try_into().ok()?, input.number()?.try_into().ok()?]);
        }
        let mut edges = Vec::new();
        while !input.is_empty() {
            edges.push([input.number()? as u32, input.number()? as u32]);
        }
        let draft = Draft { count, names, edges, directed, start, goal, distance, listed, places };
        Graph::new(self, draft).ok()
    }
}
