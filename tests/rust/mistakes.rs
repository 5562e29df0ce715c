//! Naming the classic mistake behind a learner's output.

use crate::recorded::cases;
use bfs_playground::{Diagnosis, Options, diagnose};

fn diagnoses(rules: &str, input: &str, output: &str) -> Vec<Diagnosis> {
    let mut options = Options::default();
    options.rules = Some(rules.into());
    diagnose(input, output, &options).unwrap()
}

fn ids(rules: &str, input: &str, output: &str) -> Vec<&'static str> {
    diagnoses(rules, input, output).iter().map(|diagnosis| diagnosis.id).collect()
}

fn open_maze(side: usize) -> String {
    format!("{side} {side}\n{}", format!("{}\n", "1".repeat(side)).repeat(side))
}

#[test]
fn each_mistake_is_named_for_what_it_prints() {
    for case in cases("mistakes") {
        let [id, rules, input, right, wrong] =
            ["id", "rules", "input", "right", "wrong"].map(|name| case[name].as_str().unwrap());
        let found = diagnoses(rules, input, if wrong == right { "timeout" } else { wrong });
        let found = found.iter().find(|diagnosis| diagnosis.id == id).expect(id);
        assert_eq!(found.output.as_deref(), Some(wrong));
        assert!(case["queued"].as_u64().is_none_or(|queued| queued == found.queued));
        assert!(ids(rules, input, right).is_empty(), "{id}");
    }
}

#[test]
fn a_right_output_names_nothing_under_any_rules() {
    for case in cases("rules") {
        let [rules, input, output] =
            ["rules", "input", "output"].map(|name| case[name].as_str().unwrap());
        assert!(ids(rules, input, output).is_empty(), "{case}");
    }
}

#[test]
fn an_output_that_no_mistake_gives_names_nothing() {
    assert!(ids("boj-2178", &open_maze(3), "99").is_empty());
    assert!(ids("boj-2178", &open_maze(3), "hello").is_empty());
}

#[test]
fn a_timeout_is_blamed_on_a_search_that_blows_up_on_this_input() {
    assert!(ids("boj-2178", &open_maze(3), "timeout").is_empty());
    for verdict in ["timeout", "TLE", "Time Limit Exceeded", "시간 초과", "메모리 초과"] {
        assert_eq!(ids("boj-2178", &open_maze(10), verdict), ["marks-on-dequeue", "all-paths"]);
    }
    let near = "1 2 0 4\n5 6 3 8\n9 10 7 12\n13 14 11 15";
    assert_eq!(ids("tiles", near, "timeout"), ["uses-stack"]);
}

#[test]
fn a_crash_is_blamed_on_swapped_sizes_or_on_a_queue_that_outgrows_memory() {
    for verdict in ["crash", "Runtime Error", "런타임 에러", "런타임 에러 (IndexError)"] {
        assert_eq!(ids("boj-7576", "3 2\n0 1 0\n0 0 0", verdict), ["swaps-rows-cols"]);
    }
    assert!(ids("boj-7576", "2 2\n0 1\n0 0", "crash").is_empty());
    assert!(ids("boj-2178", &open_maze(10), "crash").is_empty());
    let stopped = diagnoses("boj-2178", &open_maze(100), "crash");
    assert_eq!((stopped.len(), stopped[0].id, &stopped[0].output), (1, "marks-on-dequeue", &None));
}

#[test]
fn marking_late_counts_a_regions_cell_twice() {
    assert_eq!(ids("boj-1926", "2 2\n1 1\n1 1", "1\n5"), ["marks-on-dequeue"]);
}

#[test]
fn a_printed_path_is_judged_by_walking_it() {
    let maze = "5 3\nA..\n...\n...\n...\n..B";
    assert!(ids("cses-1193", maze, "YES\n6\nRDRDDD").is_empty());
    assert_eq!(ids("cses-1193", maze, "YES\n10\nRRDDLLDDRR"), ["uses-stack"]);
    assert_eq!(ids("cses-1193", maze, "YES\n7\nDDDDRR"), ["counts-cells"]);
    // Here the judge takes any safe path, so only the miscount is wrong.
    let cave = "4 4\n####\n.A.#\n##.#\n##.#";
    assert!(ids("cses-1194", cave, "YES\n3\nRDD").is_empty());
    assert_eq!(ids("cses-1194", cave, "YES\n2\nL"), ["counts-cells"]);
}

#[test]
fn a_table_is_compared_whatever_its_spacing() {
    assert_eq!(ids("leetcode-542", "[[0,1,1,0]]", "[[0, 1, 2, 0]]"), ["single-source"]);
    assert_eq!(ids("boj-14940", "1 3\n2 1 0", "1 2 0 \r\n"), ["counts-cells"]);
}

#[test]
fn a_forgotten_edge_case_is_named() {
    for (id, rules, input, output) in [
        ("unreached-hazard", "boj-4179", "3 4\n####\n#J..\n####", "IMPOSSIBLE"),
        ("single-hazard", "boj-4179", "4 5\n###F#\n#J...\n#####\nF####", "4"),
        ("start-on-border", "boj-4179", "1 2\nJ.", "2"),
        ("entrance-is-exit", "leetcode-1926", r#"maze = [[".","."]], entrance = [0,0]"#, "0"),
        ("start-is-goal", "boj-2206", "1 1\n0", "-1"),
        ("start-is-goal", "boj-1525", "1 2 3\n4 5 6\n7 8 0", "-1"),
        ("blocked-start", "leetcode-1091", "[[1,0],[0,0]]", "2"),
        ("nothing-to-reach", "boj-7576", "2 2\n1 1\n1 -1", "-1"),
        ("time-per-dequeue", "boj-7576", "3 3\n0 0 0\n0 1 0\n0 0 0", "8"),
        ("time-per-dequeue", "boj-7576", "3 3\n0 0 0\n0 1 0\n0 0 0", "9"),
        ("four-ways", "boj-4963", "2 2\n1 0\n0 1\n0 0", "2"),
    ] {
        assert_eq!(ids(rules, input, output), [id]);
    }
}

#[test]
fn a_stack_is_named_whatever_its_order_of_neighbours() {
    // Tried up, down, left and right, a stack finds the shortest way here.
    assert_eq!(ids("boj-2178", "3 5\n11111\n11111\n11111", "11")[0], "uses-stack");
    assert_eq!(ids("boj-1697", "5 17", "12"), ["uses-stack"]);
}

#[test]
fn recursion_is_blamed_only_where_a_region_is_deep() {
    let filled =
        |side| format!("{side} {side}\n{}", format!("{}\n", ".".repeat(side)).repeat(side));
    assert!(ids("cses-1192", &filled(40), "crash").contains(&"deep-recursion"));
    assert!(ids("cses-1192", &filled(5), "crash").is_empty());
}

#[test]
fn no_mistake_is_blamed_where_plain_bfs_is_too_slow_itself() {
    assert!(ids("tiles", "15 14 0 4\n11 1 6 13\n7 5 8 9\n3 2 10 12", "timeout").is_empty());
}
