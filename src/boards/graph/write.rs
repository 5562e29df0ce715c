//! A graph as its judge's text, and what that text leaves out.

use super::Graph;
use super::catalogue::Body;
use crate::boards::write::Omission;
use crate::text::{Field, Layout};

impl Graph {
    pub fn text(&self) -> String {
        match self.rules().parameters() {
            _ if self.rules().body == Body::Any => self.edge_lines(),
            Some(parameters) => self.arguments(parameters),
            None => self.judged_lines(),
        }
    }

    pub fn omissions(&self) -> Vec<Omission> {
        let rules = self.rules();
        let usual = rules.draft(self.count as usize);
        let omitted = [
            (Omission::Start, self.start != usual.start && !rules.form.has(Field::Start)),
            (Omission::Goal, self.goal != usual.goal && !rules.form.has(Field::Goal)),
            (Omission::Directions, self.directed != usual.directed),
        ];
        omitted.into_iter().filter(|it| it.1 && !rules.has_names()).map(|it| it.0).collect()
    }

    /// A line that the reader takes.
    pub fn line_for(&self, omission: Omission) -> String {
        match omission {
            Omission::Start => format!("start = {}", self.written(self.start)),
            Omission::Goal => format!("goal = {}", self.written(self.goal.unwrap_or(self.start))),
            Omission::Moves | Omission::Directions => format!("directed = {}", self.directed),
        }
    }

    /// A name that is more than letters and digits stands in quotes.
    fn written(&self, node: u32) -> String {
        let name = self.name(node);
        if name.chars().all(char::is_alphanumeric) { name } else { quoted(&name) }
    }

    fn judged_lines(&self) -> String {
        let rules = self.rules();
        let header = rules.form.write_header(&|field| match field {
            Field::Side => self.count as usize,
            Field::Listed => self.edges.len(),
            Field::Budget => self.distance as usize,
            Field::Start => (self.start + rules.first) as usize,
            _ => (self.goal.unwrap_or(0) + rules.first) as usize,
        });
        if rules.body == Body::Matrix {
            return format!("{header}\n{}", self.adjacency_matrix(Layout::Spaced));
        }
        let line = |&[a, b]: &[u32; 2]| format!("\n{} {}", a + rules.first, b + rules.first);
        self.edges.iter().map(line).fold(header, |text, line| text + &line)
    }

    fn arguments(&self, parameters: &[&str]) -> String {
        let (rules, count) = (self.rules(), self.count.to_string());
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        let word = |node| quoted(&self.name(node));
        let pair = |&[from, to]: &[u32; 2]| {
            let ends = if rules.body == Body::ReversedPairs { [to, from] } else { [from, to] };
            list(ends.map(|node| self.name(node)).into())
        };
        let values = match rules.body {
            Body::Words => {
                let words = list((0..self.listed).map(word).collect());
                vec![word(self.start), word(self.goal.unwrap_or(0)), words]
            }
            Body::Matrix => vec![count, self.adjacency_matrix(Layout::Numbers)],
            _ => vec![count, list(self.edges.iter().map(pair).collect())],
        };
        // A function may take a matrix without its size.
        let named = parameters.iter().zip(&values[values.len() - parameters.len()..]);
        named.map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    }

    fn adjacency_matrix(&self, layout: Layout) -> String {
        let (count, is_mirrored) = (self.count, !self.rules().directed);
        let ones = self.edges.iter().map(|[from, to]| from * count + to);
        let mirrored = self.edges.iter().map(|[from, to]| to * count + from);
        let diagonal = (0..count).map(|node| node * count + node);
        self.matrix(layout, ones.chain(mirrored.chain(diagonal).filter(|_| is_mirrored)))
    }

    /// A line for each edge, each node that has none, and whatever those do not imply.
    fn edge_lines(&self) -> String {
        let sign = if self.directed { "->" } else { "-" };
        let mut is_lone = vec![true; self.count as usize];
        self.edges.iter().flatten().for_each(|&node| is_lone[node as usize] = false);
        let edges = self
            .edges
            .iter()
            .map(|&[a, b]| format!("{} {sign} {}", self.written(a), self.written(b)));
        let lone = (0..self.count).filter(|&it| is_lone[it as usize]).map(|it| self.written(it));
        let named = [
            (Omission::Start, true),
            (Omission::Goal, self.goal.is_some()),
            (Omission::Directions, self.directed && self.edges.is_empty()),
        ];
        let named = named.into_iter().filter(|it| it.1).map(|it| self.line_for(it.0));
        edges.chain(lone).chain(named).collect::<Vec<_>>().join("\n")
    }
}

fn quoted(name: &str) -> String {
    if name.contains('"') { format!("'{name}'") } else { format!("\"{name}\"") }
}
