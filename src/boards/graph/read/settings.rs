//! What a text says beside its edges: `start = A`, `goal = F`, `directed = true`.

use crate::boards::Overrides;
use crate::boards::graph::problem::Draft;
use crate::boards::graph::{Graph, GraphRules};
use crate::error::{ErrorDetail, InputError};
use crate::text::chars::{ASSIGNMENT, LETTER, has, opens, until};
use crate::text::{End, Fallible, Fault, Item, Literals, end_named};

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    End(End),
    Directed,
    /// The rule set, which was chosen before the text came here.
    Rules,
}

fn setting_named(name: &str) -> Option<Setting> {
    match name {
        "directed" => Some(Setting::Directed),
        "rules" => Some(Setting::Rules),
        _ => end_named(name).map(Setting::End),
    }
}

#[derive(Default)]
pub struct Settings<'a>(Vec<(Setting, &'a str)>);

impl<'a> Settings<'a> {
    /// Whether they say something of a graph, and not only which rules it is under.
    pub fn are_of_graph(&self) -> bool {
        self.0.iter().any(|it| it.0 != Setting::Rules)
    }

    /// Takes the settings among `items`, and gives back the rest.
    pub fn take<'i>(&mut self, items: impl IntoIterator<Item = &'i Item<'a>>) -> Vec<&'i Item<'a>> {
        let (mut rest, mut items): (Vec<&Item>, _) = (Vec::new(), items.into_iter());
        while let Some(item) = items.next() {
            let Some(setting) = item.key.and_then(setting_named).filter(|_| item.is_atom()) else {
                rest.push(item);
                continue;
            };
            // `start, goal = A, F`
            match rest.pop_if(|it| it.key.is_none() && end_named(it.text).is_some()) {
                Some(other) => {
                    self.0.extend(setting_named(other.text).zip(Some(item.text)));
                    self.0.extend(items.next().map(|next| (setting, next.text)));
                }
                None => self.0.push((setting, item.text)),
            }
        }
        rest
    }

    /// Takes a line that holds settings, and nothing else but words such as `const`.
    pub fn take_line(&mut self, line: &'a str) -> bool {
        if !opens(line, LETTER) || !has(line, ASSIGNMENT) {
            return false;
        }
        let (literals, mut found) = (Literals::new(&[line]), Self::default());
        let (_, value) = until(line, ASSIGNMENT);
        let is_before = |it: &&Item| it.key.is_none() && it.text.as_ptr() < value.as_ptr();
        let is_setting = found.take(&literals.items).iter().all(is_before) && !found.0.is_empty();
        self.0.extend(found.0.into_iter().filter(|_| is_setting));
        is_setting
    }

    /// The graph of a draft, under these settings. `place` is blamed for what is wrong with the draft.
    pub fn graph(
        &self,
        rules: &'static GraphRules,
        draft: Draft,
        place: &'a str,
    ) -> Fallible<'a, Graph> {
        let mut graph = Graph::new(rules, draft).map_err(|it| Fault::on_line(it.detail, place))?;
        for setting in [Setting::End(End::Start), Setting::End(End::Goal), Setting::Directed] {
            let mut values = self.0.iter().filter(|it| it.0 == setting).map(|it| it.1);
            let Some(value) = values.next() else { continue };
            if let Some(other) = values.find(|&it| it != value) {
                return Err(Fault::on_line(ErrorDetail::NamedTwice, other));
            }
            let refuse = |error: InputError| Fault::on_line(error.detail, value);
            let mut overrides = Overrides::default();
            match setting {
                Setting::End(End::Start) => overrides.start_node = Some(value.into()),
                Setting::End(End::Goal) => overrides.goal_node = Some(value.into()),
                _ => {
                    let directed = value.to_ascii_lowercase().parse();
                    let bad_value = |_| refuse(InputError::bad_value("directed", value));
                    overrides.directed = Some(directed.map_err(bad_value)?);
                }
            }
            graph = graph.overridden(&overrides).map_err(refuse)?;
        }
        Ok(graph)
    }
}
