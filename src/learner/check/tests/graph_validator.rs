//! Whether a text is one that a graph's judge could give. It shares nothing with the generators.

use serde_json::Value;
use std::collections::{HashMap, HashSet};

/// The ids, their header (`/` between lines, `T` for several cases) and what follows it.
const FORMS: &[(&str, &str, &str)] = &[
    ("boj-1260", "N M V", "pairs"),
    ("boj-2606", "N/M", "pairs"),
    ("boj-11724 boj-1389 cses-1667", "N M", "pairs"),
    ("boj-11725", "N", "tree"),
    ("boj-2644", "N/V W/M", "pairs"),
    ("boj-18352", "N M K V", "arrows"),
    ("boj-1707", "T/N M", "pairs"),
    ("boj-11403", "N", "rows"),
    ("programmers-43162 leetcode-547", "", "rows"),
    ("programmers-43163 leetcode-127", "", "words"),
    ("programmers-49189", "", "pairs"),
    ("leetcode-207", "", "arrows from 0"),
];

type Numbers = HashMap<&'static str, i64>;

/// Each case's numbers by their letters, for the bounds; `None` for another kind's judge. It panics
/// where a guarantee is broken.
pub fn numbers(judge: &Value, input: &str, arguments: Option<&str>) -> Option<Vec<Numbers>> {
    let &(id, header, body) =
        FORMS.iter().find(|it| it.0.split(' ').any(|it| judge["id"] == it))?;
    let promises = |text: &str| judge["guarantees"].as_array().unwrap().iter().any(|it| it == text);
    let arguments: Vec<Value> =
        arguments.map_or(Vec::new(), |it| serde_json::from_str(it).unwrap());
    if body == "words" {
        let list: Vec<&str> =
            arguments[2].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
        let [begin, target] = [0, 1].map(|at| arguments[at].as_str().unwrap());
        let is_word =
            |it: &&str| it.len() == begin.len() && it.bytes().all(|it| it.is_ascii_lowercase());
        assert!(begin != target && list.iter().chain([&begin, &target]).all(is_word), "{input}");
        assert_eq!(HashSet::<_>::from_iter(&list).len(), list.len());
        assert!(!promises("The first word is not listed.") || !list.contains(&begin));
        return Some(vec![[("N", list.len() as i64), ("L", begin.len() as i64)].into()]);
    }
    let mut lines = input
        .lines()
        .map(|line| line.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<i64>>());
    let count = if header.starts_with('T') { lines.next().unwrap()[0] } else { 1 };
    let case = |_| {
        let mut numbers = Numbers::from([("T", count)]);
        let rows: Vec<Vec<i64>> = if let Some(list) = arguments.last() {
            let rows: Vec<Vec<i64>> = serde_json::from_value(list.clone()).unwrap();
            numbers.insert("N", arguments[0].as_i64().unwrap_or(rows.len() as i64));
            rows
        } else {
            for letters in header.trim_start_matches("T/").split('/') {
                let line = lines.next().unwrap();
                assert_eq!(line.len(), letters.split(' ').count());
                numbers.extend(letters.split(' ').zip(line));
            }
            let height =
                numbers.get("M").copied().unwrap_or(numbers["N"] - i64::from(body == "tree"));
            (0..height).map(|_| lines.next().unwrap()).collect()
        };
        let n = numbers["N"];
        if body == "rows" {
            let is_mirrored = promises("It is symmetric, with 1 on the diagonal.");
            for (a, row) in rows.iter().enumerate() {
                assert!(
                    row.len() as i64 == n
                        && rows.len() == row.len()
                        && row[a] == i64::from(is_mirrored)
                );
                assert!(
                    row.iter()
                        .enumerate()
                        .all(|(b, &it)| it | 1 == 1 && (!is_mirrored || it == rows[b][a]))
                );
            }
            return numbers;
        }
        numbers.insert("M", rows.len() as i64);
        let first = i64::from(!body.ends_with("from 0"));
        let ends = rows.iter().flatten().chain(["V", "W"].iter().filter_map(|it| numbers.get(it)));
        assert!(
            rows.iter().all(|it| it.len() == 2)
                && ends.into_iter().all(|it| (first..first + n).contains(it)),
            "{id}"
        );
        let key = |it: &Vec<i64>| {
            if body.starts_with("arrows") {
                (it[0], it[1])
            } else {
                (it[0].min(it[1]), it[0].max(it[1]))
            }
        };
        let joined = joins(n as usize + 1, &rows);
        for (promise, holds) in [
            ("No self-loops.", rows.iter().all(|it| it[0] != it[1])),
            ("No edge twice.", HashSet::<_>::from_iter(rows.iter().map(key)).len() == rows.len()),
            ("It is connected.", joined as i64 == n - 1),
            ("It has no cycle.", joined == rows.len()),
            (
                "Nobody has two parents.",
                HashSet::<_>::from_iter(rows.iter().map(|it| it[1])).len() == rows.len(),
            ),
            ("The two ends differ.", numbers.get("V") != numbers.get("W")),
        ] {
            assert!(holds || !promises(promise), "{id}: {promise}");
        }
        numbers
    };
    Some((0..count).map(case).collect())
}

/// How many of the edges join two components.
fn joins(count: usize, edges: &[Vec<i64>]) -> usize {
    let mut leaders: Vec<usize> = (0..count).collect();
    let joins = |edge: &&Vec<i64>| {
        let [a, b] = [edge[0], edge[1]].map(|node| {
            let mut node = node as usize;
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]];
                node = leaders[node];
            }
            node
        });
        leaders[a] = b;
        a != b
    };
    edges.iter().filter(joins).count()
}
