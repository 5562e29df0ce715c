//! Graphs: the judges against naive solvers, and any graph as people paste it.

use crate::naive::graph::{IDS, case};
use crate::recorded::{cases, input, solve_under};
use bfs_playground::{Algorithm, BoardKind, Error, Options, diagnose, is_right, solve};
use fastrand::Rng;
use serde_json::Value;

fn options_of(case: &Value) -> Options {
    let text = |name| {
        let value = case["options"].get(name)?;
        Some(value.as_str().map_or_else(|| value.to_string(), String::from))
    };
    let mut options = Options::default();
    (options.rules, options.start_node, options.goal_node) =
        (text("rules"), text("start"), text("goal"));
    options.directed = case["options"]["directed"].as_bool();
    options
}

fn under(rules: &str) -> Options {
    let mut options = Options::default();
    options.rules = Some(rules.into());
    options
}

#[test]
fn every_exact_search_agrees_with_the_naive_judge() {
    use Algorithm::{Auto, Bfs, Bidirectional, Dfs, Dijkstra, RecursiveDfs};
    let random = &mut Rng::with_seed(1);
    for id in IDS {
        for _ in 0..250 {
            let ((text, output), mut options) = (case(id, random), under(id));
            for algorithm in [Auto, Bfs, Bidirectional, Dijkstra, Dfs, RecursiveDfs] {
                options.algorithm = algorithm;
                let solution = match solve(&text, &options) {
                    Err(Error::Input(it)) if algorithm != Auto && it.code() == "bad-option" => {
                        continue;
                    }
                    result => result.unwrap_or_else(|it| panic!("{id}: {it}\n{text}")),
                };
                let shown = if id == "cses-1667" {
                    solution.output.lines().next().unwrap()
                } else {
                    &solution.output
                };
                let is_detour = !solution.optimal
                    && output.parse().is_ok_and(|it: f64| 0.0 < it && it < solution.answer);
                assert!(
                    shown == output || is_detour,
                    "{id}, {algorithm:?}: {shown} for {output}\n{text}"
                );
                if solution.optimal {
                    assert_eq!(is_right(&text, &solution.output, &under(id)), Ok(true), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_judges_input_gives_its_output_and_is_detected_or_offered() {
    for case in cases("graph-rules") {
        let solution = solve_under(case["rules"].as_str(), input(&case)).unwrap();
        assert_eq!(
            (solution.kind, &*solution.output),
            (BoardKind::Graph, case["output"].as_str().unwrap()),
            "{case}"
        );
        let found = solve_under(None, input(&case)).unwrap_or_else(|it| panic!("{case}: {it}"));
        assert!(
            found.rules == solution.rules || found.alternatives.contains(&solution.rules),
            "{case}: {found:?}"
        );
    }
}

#[test]
fn a_pasted_graph_gives_its_answer_or_names_its_fault() {
    let mut wrong = Vec::new();
    for case in cases("any-graph") {
        let is_right = match solve(input(&case), &options_of(&case)) {
            Ok(found) => {
                let path: Vec<_> = found
                    .path
                    .iter()
                    .filter_map(|&it| found.nodes.get(it as usize).cloned())
                    .collect();
                let is_right = found.rules == case["rules"].as_str().unwrap_or("graph")
                    && (case["answer"] == found.answer as i64 || case["output"] == found.output)
                    && case.get("path").is_none_or(|it| *it == path.join(" "))
                    && case.get("unused").is_none_or(|it| *it == found.unused.len());
                is_right.then_some(()).ok_or(format!("{} {} {path:?}", found.rules, found.output))
            }
            Err(error) => {
                (case["message"] == error.to_string()).then_some(()).ok_or(error.to_string())
            }
        };
        wrong.extend(is_right.err().map(|it| format!("{}: {it}", case["name"])));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_classic_mistake_is_named_by_its_output() {
    for (rules, text, output, mistake) in [
        ("boj-2606", "3\n2\n2 1\n2 3", "0", "one-way-edges"),
        ("boj-2606", "3\n2\n1 2\n2 3", "3", "counts-start"),
        ("boj-18352", "3 2 1 2\n1 2\n2 3", "1\n3", "two-way-edges"),
        ("boj-18352", "2 2 2 1\n1 2\n2 1", "1", "revisits-start"),
        ("boj-18352", "3 2 1 1\n1 3\n1 2", "3\n2", "unsorted-output"),
        ("boj-1707", "2\n4 3\n2 3\n3 4\n4 2\n2 1\n1 2", "YES\nYES", "one-component"),
        ("leetcode-207", "numCourses = 3, prerequisites = [[1,2],[2,1]]", "true", "one-component"),
        ("boj-1260", "3 2 1\n1 3\n1 2", "1 3 2\n1 3 2", "unsorted-neighbours"),
        ("boj-1260", "4 4 1\n1 2\n1 3\n1 4\n2 4", "1 2 3 4\n1 2 3 4", "marks-on-push"),
        ("boj-11724", "3 1\n1 2", "1", "skips-lone-nodes"),
        ("boj-1389", "2 1\n1 2", "2", "last-on-tie"),
        ("leetcode-127", "\"ab\"\n\"ac\"\n[\"ac\"]", "1", "counts-moves"),
    ] {
        let found = diagnose(text, output, &under(rules)).unwrap();
        assert!(found.iter().any(|it| it.id == mistake), "{mistake}: {found:?}");
    }
}

#[test]
fn a_route_is_right_if_it_is_any_shortest_one() {
    let is_right =
        |output| is_right("4 4\n1 2\n2 4\n1 3\n3 4", output, &under("cses-1667")).unwrap();
    assert_eq!(
        ["3\n1 2 4", "3\n1 3 4", "2\n1 4", "3\n1 1 4", "3"].map(is_right),
        [true, true, false, false, false]
    );
}
