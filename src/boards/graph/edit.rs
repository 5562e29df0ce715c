//! The edits that the page offers on a graph.

use super::catalogue::Body;
use super::problem::Draft;
use super::{Graph, GraphRules, ladder};
use crate::boards::Solve;
use crate::error::InputError;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GraphEdit {
    /// Adds the edge, or removes it and its repeats.
    ToggleEdge(u32, u32),
    AddNode {
        place: [u16; 2],
        /// The node that gets an edge to it.
        #[tsify(optional)]
        from: Option<u32>,
    },
    RemoveNode(u32),
    Start(u32),
    /// Where the rules need no goal, it takes the goal off the node that has it.
    Goal(u32),
}

impl Graph {
    pub fn edited(self, edit: GraphEdit) -> Result<Self, InputError> {
        // A tree's edges and a ladder's are not free to change, so either becomes a plain graph.
        let keeps_edges = matches!(edit, GraphEdit::Start(_) | GraphEdit::Goal(_));
        let is_bound = matches!(self.rules().body, Body::Tree | Body::Words);
        let (rules, mut draft) = if is_bound && !keeps_edges {
            (GraphRules::any(), Draft { names: self.node_names(), listed: 0, ..self.into_draft() })
        } else {
            (self.rules(), self.into_draft())
        };
        let is_any = rules.body == Body::Any;
        match edit {
            GraphEdit::ToggleEdge(from, to) => {
                let is_same = |&edge: &[u32; 2]| draft.key(edge) == draft.key([from, to]);
                let others: Vec<_> =
                    draft.edges.iter().copied().filter(|it| !is_same(it)).collect();
                if others.len() == draft.edges.len() {
                    draft.edges.push([from, to]);
                } else {
                    draft.edges = others;
                }
            }
            GraphEdit::AddNode { place, from } => {
                let name = is_any.then(|| next_name(&draft.names));
                draft.names.extend(name);
                draft.edges.extend(from.map(|from| [from, draft.count]));
                draft.places.push(place);
                draft.count += 1;
            }
            GraphEdit::RemoveNode(node) => {
                draft.goal.take_if(|&mut goal| is_any && goal == node);
                draft = draft.keeping(|it| it != node);
            }
            GraphEdit::Start(node) => draft.start = node,
            GraphEdit::Goal(node) if is_any && draft.goal == Some(node) => draft.goal = None,
            GraphEdit::Goal(node) => draft.goal = Some(node),
        }
        Self::new(
            rules,
            if rules.body == Body::Words { ladder::without_strays(draft) } else { draft },
        )
    }
}

/// The first free letter or, among numbers, the first free number.
fn next_name(names: &[String]) -> String {
    let first = names[0].chars().next().unwrap_or('A');
    let letters = if first.is_ascii_lowercase() { 'a'..='z' } else { 'A'..='Z' };
    let letters = letters.filter(|_| !first.is_ascii_digit()).map(String::from);
    let mut candidates = letters.chain((1..).map(|it: u32| it.to_string()));
    candidates.find(|it| !names.contains(it)).expect("the numbers never run out")
}
