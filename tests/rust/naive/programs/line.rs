//! The programs that move along a number line.

use super::Outcome;
use super::grid::Words;
use std::collections::{HashMap, HashSet};
use std::iter::successors;

/// The positions at each distance up to the goal's, each with its number of shortest ways.
fn layers(
    starts: Vec<i64>,
    goal: i64,
    moves: impl Fn(i64) -> Vec<i64>,
) -> Option<Vec<HashMap<i64, i64>>> {
    let mut layers = vec![HashMap::from_iter(starts.into_iter().map(|start| (start, 1)))];
    let mut seen = HashSet::new();
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
        if layer.contains_key(&goal) {
            return Some(layers);
        }
        seen.extend(layer.keys().copied());
        let mut next = HashMap::new();
        for (&from, &ways) in layer {
            for to in moves(from).into_iter().filter(|to| !seen.contains(to)) {
                let known: &mut i64 = next.entry(to).or_default();
                *known = known.saturating_add(ways);
            }
        }
        layers.push(next);
    }
    None
}

fn distance(layers: &[HashMap<i64, i64>]) -> i64 {
    layers.len() as i64 - 1
}

/// Far past any shortest path, so that a solver with too little room would differ.
fn last_position(start: i64, goal: i64) -> i64 {
    2 * start.max(goal) + 10
}

fn steps(from: i64) -> [i64; 3] {
    [from - 1, from + 1, 2 * from]
}

fn hide_and_seek([start, goal]: [i64; 2]) -> Vec<HashMap<i64, i64>> {
    let line = 0..=last_position(start, goal);
    let moves = |from| steps(from).into_iter().filter(|to| line.contains(to)).collect();
    layers(vec![start], goal, moves).unwrap()
}

pub fn boj_1697(words: &mut Words) -> Outcome {
    Outcome::number(Some(distance(&hide_and_seek(words.numbers()))))
}

/// Each step is taken together with any number of the free doublings after it.
pub fn boj_13549(words: &mut Words) -> Outcome {
    let [start, goal] = words.numbers();
    let line = 0..=last_position(start, goal);
    let doublings = |from| -> Vec<i64> {
        let all = successors(Some(from), |&it| (it > 0).then_some(2 * it));
        all.take_while(|it| line.contains(it)).collect()
    };
    let moves = |from| [doublings(from - 1), doublings(from + 1)].concat();
    Outcome::number(layers(doublings(start), goal, moves).as_deref().map(distance))
}

pub fn boj_13913(words: &mut Words) -> Outcome {
    let [start, goal] = words.numbers();
    let layers = hide_and_seek([start, goal]);
    let mut path = vec![goal];
    for layer in layers.iter().rev().skip(1) {
        let to = *path.last().unwrap();
        let leads_there = |from: &i64| layer.contains_key(from) && steps(*from).contains(&to);
        path.push([to - 1, to + 1, to / 2].into_iter().find(leads_there).unwrap());
    }
    let listed: Vec<_> = path.iter().rev().map(i64::to_string).collect();
    let answer = distance(&layers);
    Outcome { answer, output: format!("{answer}\n{}", listed.join(" ")) }
}

/// Whether `output` has the fewest moves for `text`, and then any path of that many.
pub fn is_shortest_path(text: &str, output: &str) -> bool {
    let ends = Words::new(text).numbers();
    let best = distance(&hide_and_seek(ends));
    let Some((moves, listed)) = output.split_once('\n') else { return false };
    let Ok(path) = listed.split(' ').map(str::parse).collect::<Result<Vec<i64>, _>>() else {
        return false;
    };
    moves == best.to_string()
        && path.len() as i64 == best + 1
        && [path[0], path[path.len() - 1]] == ends
        && path.windows(2).all(|step| step[1] >= 0 && steps(step[0]).contains(&step[1]))
}

pub fn boj_12851(words: &mut Words) -> Outcome {
    let [start, goal] = words.numbers();
    let layers = hide_and_seek([start, goal]);
    let answer = distance(&layers);
    Outcome { answer, output: format!("{answer}\n{}", layers.last().unwrap()[&goal]) }
}

pub fn boj_5014(words: &mut Words) -> Outcome {
    let [floors, start, goal, up, down] = words.numbers();
    let moves = |from| {
        [from + up, from - down].into_iter().filter(|to| (1..=floors).contains(to)).collect()
    };
    Outcome::number_or(layers(vec![start], goal, moves).as_deref().map(distance), "use the stairs")
}
