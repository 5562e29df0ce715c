//! Every judge's input with one number or cell damaged.

use super::pick;
use crate::boards::{BoardKind, Problem, Rules, Size};
use crate::read::{Choice, read};
use crate::solve::Input;
use crate::text::{Cases, Layout};
use fastrand::Rng;
use std::ops::Range;

/// An input that the judge could give, on several lines where it is an array.
fn random_text(rules: Rules, random: &mut Rng) -> String {
    let count = if rules.form().cases == Cases::One { 1 } else { random.usize(1..4) };
    let problems = std::iter::repeat_with(|| rules.random_problem(random.usize(4..9), random));
    // On a narrower board, a row that has lost a cell may be anything.
    let is_roomy = |size: Size| {
        size.cols >= 3 && size.rows >= if rules.kind() == BoardKind::Puzzle { 2 } else { 3 }
            || !rules.form().layout.is_table()
    };
    // Nor does a graph of one or two edges show whose input it is, once one of them is damaged.
    let has_edges = |it: &Problem| !matches!(it, Problem::Graph(graph) if graph.edges.len() < 3);
    let cases =
        problems.flatten().filter(|it| is_roomy(it.size()) && has_edges(it)).take(count).collect();
    let text = Input::new(cases).unwrap().judged().text();
    if text.contains("],[") {
        text.replace("],[", "],\n[")
    } else {
        text.replace("\",\"", "\",\n\"")
    }
}

/// The numbers, and the cells of a row that has no blanks.
fn pieces(text: &str, rules: Rules) -> Vec<Range<usize>> {
    let form = rules.form();
    let is_joined = matches!(form.layout, Layout::Joined | Layout::Strings);
    let end = text.rfind("]]").unwrap_or(text.len());
    let mut pieces = Vec::new();
    for token in text[..end].split([' ', '\n', ',', '[', ']', '"']).filter(|it| !it.is_empty()) {
        let at = token.as_ptr().addr() - text.as_ptr().addr();
        match token.len() {
            _ if at < text.find('[').unwrap_or(0) => {}
            3.. if is_joined => pieces.extend((at..at + token.len()).map(|at| at..at + 1)),
            len => pieces.push(at..at + len),
        }
    }
    pieces
}

#[test]
fn one_damaged_number_or_cell_is_blamed_at_its_line() {
    let random = &mut Rng::with_seed(3);
    for rules in Rules::all().filter(|rules| rules.judge().is_some()) {
        for _ in 0..600 {
            let text = random_text(rules, random);
            let pieces = pieces(&text, rules);
            // A header is a few pieces among many, and the likeliest to go wrong.
            let among = pick(&[pieces.len().min(6), pieces.len()], random);
            let piece = pieces[random.usize(..among)].clone();
            let damage = pick(&["?", "~", ""], random);
            let mut damaged = text.clone();
            damaged.replace_range(piece.clone(), damage);
            let line = text[..piece.end].lines().count();
            // A line that is gone altogether cannot be pointed at.
            if damaged.lines().nth(line - 1).is_none_or(|it| it.trim().is_empty()) {
                continue;
            }
            for choice in [Choice::Exactly(rules), Choice::Detect] {
                // Without one of its numbers, the text may be as near to another form.
                let may_be_other = damage.is_empty()
                    && (line <= rules.form().header.len() + 1 || !rules.form().layout.is_table());
                let is_blamed = match read(&damaged, choice) {
                    Err(error)
                        if may_be_other
                            && choice == Choice::Detect
                            && error.rules != Some(rules.id()) =>
                    {
                        error.line() == Some(line) || error.rules.is_some()
                    }
                    Err(error) => error.line() == Some(line),
                    Ok(reading) => {
                        may_be_other
                            || damage.is_empty() && reading.unused.iter().any(|it| it.line == line)
                    }
                };
                assert!(is_blamed, "{}, line {line}:\n{damaged}", rules.id());
            }
        }
    }
}
