//! Whether a judge could have given a graph.

use super::Graph;
use super::catalogue::{Body, Bounds, Question, Shape};

impl Graph {
    pub fn keeps_promises(&self) -> bool {
        let rules = self.rules();
        let Bounds { nodes, edges, letters, shape, .. } = &rules.bounds;
        if self.goal == Some(self.start) || !edges.contains(&self.edges.len()) {
            return false;
        }
        if rules.body == Body::Words {
            let length = self.names[0].len();
            let is_word =
                |it: &String| it.len() == length && it.bytes().all(|it| it.is_ascii_lowercase());
            return nodes.contains(&(self.listed as usize))
                && letters.contains(&length)
                && self.names.iter().all(is_word)
                && (*shape != Shape::UnlistedStart || self.start >= self.listed);
        }
        let components = || self.ask(Question::Components).len();
        nodes.contains(&(self.count as usize))
            && (rules.question != Question::AtDistance
                || (1..=*nodes.end()).contains(&(self.distance as usize)))
            && (*shape == Shape::Loops || !self.has_loops())
            && (matches!(shape, Shape::Repeats | Shape::ConnectedWithRepeats)
                || !self.has_repeats())
            && match shape {
                Shape::Connected | Shape::ConnectedWithRepeats => components() == 1,
                Shape::Forest => {
                    let has_one_parent = |edge: &[u32; 2]| {
                        self.edges.iter().filter(|it| it[1] == edge[1]).count() == 1
                    };
                    components() + self.edges.len() == self.count as usize
                        && self.edges.iter().all(has_one_parent)
                }
                _ => true,
            }
    }
}
