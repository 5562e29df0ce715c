//! The arguments of a judge's function, by name or in their order.

use super::settings::Settings;
use super::{GraphFit, is_symmetric, matrix_edges, node_of, whole_number};
use crate::boards::graph::catalogue::Body;
use crate::boards::graph::problem::Draft;
use crate::boards::graph::{GraphRules, ladder};
use crate::error::ErrorDetail;
use crate::text::chars::excerpt;
use crate::text::{Fallible, Fault, Item, Likeness, Listing};

/// What a statement calls an argument that its starter code has another name for.
const ALIASES: [(&str, &str); 1] = [("vertex", "edge")];

pub fn read<'a>(
    rules: &'static GraphRules,
    parameters: &'static [&'static str],
    listing: &Listing<'a>,
) -> GraphFit<'a> {
    let literals = listing.literals();
    let items = &literals.items;
    let (list_name, others) = parameters.split_last().expect("a function has an argument");
    let named = |name: &str| {
        let is_it = |key| key == name || ALIASES.contains(&(key, name));
        items.iter().find(|it| it.key.is_some_and(is_it))
    };
    let Some(at) = items.iter().position(|it| !it.is_atom()) else {
        return GraphFit::refused(ErrorDetail::NoArgument { name: list_name }, Likeness::OnRequest);
    };
    let list = named(list_name).unwrap_or(&items[at]);
    // Without its name, an argument is the one in its place before the list.
    let in_place = |index: usize| {
        Some(&items[(at + index).checked_sub(others.len())?]).filter(|it| it.key.is_none())
    };
    let values: Vec<_> =
        (0..others.len()).map(|index| named(others[index]).or_else(|| in_place(index))).collect();

    let has_more = items[..at.saturating_sub(others.len())].iter().any(Item::is_data);
    let is_whole = values.iter().all(Option::is_some);
    let mut likeness = match list.key {
        Some(_) if named(list_name).is_none() => Likeness::OnRequest,
        Some(_) if is_whole || rules.body == Body::Matrix => Likeness::Signed,
        _ if is_whole && !has_more => Likeness::Typical,
        _ => Likeness::OnRequest,
    };
    let is_argument =
        |item: &Item| values.iter().flatten().chain([&list]).any(|it| std::ptr::eq(*it, item));
    let mut settings = Settings::default();
    let rest = settings.take(items.iter().filter(|it| !is_argument(it)));

    let draft = literals.check().and_then(|()| draft(rules, others, &values, list));
    if likeness != Likeness::Signed {
        likeness = match &draft {
            Ok(draft) if rules.body == Body::Matrix => likeness.min(matrix_likeness(draft)),
            Ok(draft) if draft.names.is_empty() && draft.edges.is_empty() => Likeness::OnRequest,
            Ok(_) => likeness,
            Err(_) => Likeness::OnRequest,
        };
    }
    let graph = draft.and_then(|draft| settings.graph(rules, draft, list.text));
    let unused = rest.into_iter().filter(|it| it.is_data()).map(Item::excerpt).collect();
    GraphFit { cases: graph.map(|it| vec![it]), likeness, unused }
}

/// A maze is seldom its own mirror image about an open diagonal, unless it is tiny or all open.
fn matrix_likeness(Draft { count, edges, .. }: &Draft) -> Likeness {
    let loops = edges.iter().filter(|[a, b]| a == b).count();
    match *count as usize {
        count if loops < count || !is_symmetric(edges) => Likeness::OnRequest,
        count if count < 3 || edges.len() == count * count => Likeness::Likely,
        _ => Likeness::Typical,
    }
}

fn draft<'a>(
    rules: &GraphRules,
    names: &[&'static str],
    values: &[Option<&Item<'a>>],
    list: &Item<'a>,
) -> Fallible<'a, Draft> {
    let value = |index: usize| {
        let missing = Fault::on_line(ErrorDetail::NoArgument { name: names[index] }, list.text);
        values[index].ok_or(missing)?.atom()
    };
    let sized = |count, edges| {
        rules.check_size(count, edges).map_err(|detail| Fault::on_line(detail, list.text))?;
        Ok::<_, Fault>(rules.draft(count))
    };
    let entries = list.list()?;
    match rules.body {
        Body::Words => {
            sized(entries.len() + 1, 0)?;
            let (begin, target, words) = (value(0)?, value(1)?, list.atoms()?);
            let letters = begin.chars().count();
            let is_odd = |word: &&&str| {
                word.chars().count() != letters || !word.chars().all(char::is_alphanumeric)
            };
            match [begin, target].iter().chain(&words).find(is_odd) {
                Some(word) => {
                    Err(Fault::on_line(ErrorDetail::BadWord { text: excerpt(word), letters }, word))
                }
                None => Ok(ladder::draft(begin, target, words)),
            }
        }
        Body::Matrix => {
            let found = entries.len();
            if let [Some(stated)] = values
                && let expected = whole_number(stated.text)?
                && expected != found
            {
                return Err(Fault::on_line(ErrorDetail::RowCount { found, expected }, stated.text));
            }
            let draft = sized(found, 0)?;
            let rows = entries.iter().map(|row| Ok((row.text, row.atoms()?)));
            Ok(Draft { edges: matrix_edges(&rows.collect::<Fallible<Vec<_>>>()?)?, ..draft })
        }
        _ => {
            let draft = sized(whole_number(value(0)?)?, entries.len())?;
            let node = |token| node_of(token, rules.first, draft.count);
            let edge = |pair: &Item<'a>| match pair.atoms()?[..] {
                [to, from] if rules.body == Body::ReversedPairs => Ok([node(from)?, node(to)?]),
                [from, to] => Ok([node(from)?, node(to)?]),
                ref others => {
                    let detail = ErrorDetail::NumberCount { found: others.len(), expected: 2 };
                    Err(Fault::on_line(detail, pair.text))
                }
            };
            let edges = entries.iter().map(edge).collect::<Fallible<_>>()?;
            Ok(Draft { edges, ..draft })
        }
    }
}
