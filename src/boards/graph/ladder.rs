//! A word ladder as a graph.

use super::problem::{Draft, Edge, MAX_EDGES};

/// Words that are the same but for one position sort next to each other once it is left out, so no
/// other pair is compared. A target that is not listed gets no edge. It stops soon after the limit.
pub fn edges(draft: &Draft) -> Vec<Edge> {
    let mut patterns = Vec::new();
    for (node, word) in (0..).zip(&draft.names) {
        if node < draft.listed || node == draft.start {
            let without = |(at, letter): (usize, char)| {
                ((&word[..at], &word[at + letter.len_utf8()..]), node)
            };
            patterns.extend(word.char_indices().map(without));
        }
    }
    patterns.sort_unstable();
    let pairs = patterns.chunk_by(|a, b| a.0 == b.0).flat_map(|group| {
        (1..group.len()).flat_map(move |at| group[..at].iter().map(move |it| [it.1, group[at].1]))
    });
    let mut edges: Vec<Edge> = pairs.take(MAX_EDGES + 1).collect();
    edges.sort_unstable();
    edges
}

/// A word that is listed twice counts once.
pub fn draft<'a>(
    begin: &'a str,
    target: &'a str,
    list: impl IntoIterator<Item = &'a str>,
) -> Draft {
    let mut names = super::read::Names::default();
    list.into_iter().for_each(|word| _ = names.node(word));
    let listed = names.count();
    let (start, goal) = (names.node(begin), Some(names.node(target)));
    Draft { listed, start, goal, ..names.into_draft() }
}

/// Without the words that are neither listed nor an end any more.
pub fn without_strays(draft: Draft) -> Draft {
    let Draft { listed, start, goal, .. } = draft;
    draft.keeping(|node| node < listed || node == start || Some(node) == goal)
}
