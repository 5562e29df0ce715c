//! Every rule set and every search against the naive solvers, on random problems.

use crate::naive::case::{Case, MOVE_SETS, cases};
use crate::naive::judges::{JUDGES, Judge, Kind};
use crate::naive::programs::PROGRAMS;
use crate::naive::puzzle;
use crate::naive::walk::Walker;
use crate::sampling::check;
use bfs_playground::{Algorithm, Error, Moves, Options, Solution, Target, solve};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use std::cell::Cell;

const CASES_A_RULE_SET: u32 = 250;
/// A rule set, the rows and columns of its boards, and how many of them are tried.
const PUZZLES: [(&str, usize, usize, u32); 6] = [
    ("tiles", 2, 2, 30),
    ("leetcode-773", 2, 3, 30),
    ("tiles", 3, 2, 30),
    ("tiles", 2, 4, 8),
    ("tiles", 4, 2, 8),
    ("boj-1525", 3, 3, 6),
];
const ALGORITHMS: [Algorithm; 8] = {
    use Algorithm::*;
    [Auto, Bfs, Bidirectional, Dijkstra, AStar, Greedy, Dfs, IdaStar]
};

/// Tries `property` on `count` cases of each judge that `is_chosen`.
#[track_caller]
fn check_judges(seed: u64, count: u32, is_chosen: fn(&Judge) -> bool, property: impl Fn(Case)) {
    for (number, judge) in (0..).zip(&JUDGES).filter(|(_, judge)| is_chosen(judge)) {
        check(seed * 1000 + number, count, cases(judge), &property);
    }
}

fn run(case: &Case, algorithm: Algorithm, max_states: Option<u64>) -> Result<Solution, Error> {
    let mut options = case.options.clone();
    (options.algorithm, options.max_states) = (algorithm, max_states);
    solve(&case.text, &options)
}

fn applies(algorithm: Algorithm, case: &Case) -> bool {
    match algorithm {
        Algorithm::Auto | Algorithm::Bfs | Algorithm::Dfs => true,
        Algorithm::IdaStar => false,
        Algorithm::Bidirectional => case.judge.kind == Kind::Walk && !case.cells.contains(&'*'),
        _ => case.judge.kind != Kind::Regions,
    }
}

/// Each search that applies, with its solution. The others must be refused.
fn solutions(case: &Case) -> impl Iterator<Item = (Algorithm, Solution)> {
    ALGORITHMS.into_iter().filter_map(move |algorithm| match run(case, algorithm, None) {
        Ok(solution) if applies(algorithm, case) => Some((algorithm, solution)),
        Err(error) if !applies(algorithm, case) && is_bad_option(&error) => None,
        other => panic!("{algorithm:?} gave {other:?} on {case:?}"),
    })
}

fn is_bad_option(error: &Error) -> bool {
    matches!(error, Error::Input(error) if error.code() == "bad-option")
}

fn is_exact(algorithm: Algorithm, case: &Case) -> bool {
    match algorithm {
        Algorithm::Greedy | Algorithm::Dfs => case.judge.kind == Kind::Regions,
        Algorithm::Bfs | Algorithm::Bidirectional => case.moves != Moves::Octile,
        _ => true,
    }
}

/// The answer for a path of this cost. A length under octile moves is never a count of cells.
fn answer_for(cost: Option<f64>, case: &Case) -> f64 {
    let extra = if case.moves == Moves::Octile { 0 } else { case.judge.extra };
    cost.map_or(-1.0, |cost| cost + f64::from(extra))
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}

fn output_for(solution: &Solution, case: &Case) -> String {
    let initial = |step: &[u32]| {
        let [from, to] = [0, 1].map(|end| case.position(step[end] as usize));
        let turned = [(to.0 < from.0, 'U'), (to.0 > from.0, 'D'), (to.1 < from.1, 'L')];
        turned.iter().find(|it| it.0).map_or('R', |it| it.1)
    };
    match solution.answer {
        -1.0 => case.judge.failure().into(),
        moves if case.judge.prints_path() => {
            format!("YES\n{moves}\n{}", solution.path.windows(2).map(initial).collect::<String>())
        }
        length if length.fract() > 0.0 => format!("{length:.8}"),
        whole => whole.to_string(),
    }
}

/// Another test ties that page's table to the catalogue.
#[test]
fn every_documented_rule_set_has_a_naive_solver() {
    let page = include_str!("../../docs/rule-sets.md");
    let tables = page.split("\n\n").filter(|block| block.starts_with("| Id "));
    let rows = tables.flat_map(|table| table.lines().skip(2));
    let mut documented: Vec<_> = rows.map(|row| row.split('`').nth(1).unwrap()).collect();
    let mut tested = Vec::from_iter(JUDGES.iter().map(|judge| judge.id));
    tested.extend(PROGRAMS.iter().map(|program| program.id));
    tested.extend(PUZZLES.map(|(id, ..)| id));
    tested.extend(crate::naive::graph::IDS);
    documented.sort_unstable();
    tested.sort_unstable();
    tested.dedup();
    assert_eq!(documented, tested, "a rule set needs a solver in tests/rust/naive");
}

#[test]
fn every_path_is_legal_and_exact_searches_find_a_best_one() {
    let [solved, unsolved, detours] = [0; 3].map(Cell::new);
    check_judges(1, CASES_A_RULE_SET, Judge::has_path, |case| {
        let walker = Walker::new(&case);
        let best = answer_for(walker.costs(&walker.starts()).1, &case);
        (if best < 0.0 { &unsolved } else { &solved }).update(|count| count + 1);
        for (algorithm, solution) in solutions(&case) {
            let context = || format!("{algorithm:?} gave {solution:?} for {best} on {case:?}");
            let walked = (!solution.path.is_empty())
                .then(|| walker.replay(&solution.path).unwrap_or_else(|| panic!("{}", context())));
            assert!(is_near(solution.answer, answer_for(walked, &case)), "{}", context());
            assert_eq!(solution.output, output_for(&solution, &case), "{}", context());
            assert_eq!(solution.optimal, is_exact(algorithm, &case), "{}", context());
            if !is_near(solution.answer, best) {
                // Only a hazard can turn a detour into a dead end.
                let was_caught = walked.is_none() && case.cells.contains(&'*');
                assert!(
                    !solution.optimal && (solution.answer > best || was_caught),
                    "{}",
                    context()
                );
                detours.update(|count| count + 1);
            }
        }
    });
    assert!([solved, unsolved, detours].iter().all(|count| count.get() > 500), "too tame a sample");
}

/// The answer and the output of a search that has no goal.
fn survey(case: &Case) -> (f64, String) {
    let walker = Walker::new(case);
    if case.judge.kind == Kind::Regions {
        let sizes = walker.regions();
        let listed = match case.judge.id {
            "boj-2667" => sizes.clone(),
            "boj-1926" => vec![sizes.last().copied().unwrap_or(0)],
            _ => Vec::new(),
        };
        let lines: Vec<_> = [sizes.len()].iter().chain(&listed).map(usize::to_string).collect();
        return (sizes.len() as f64, lines.join("\n"));
    }
    let reached = walker.costs(&walker.starts()).0;
    let shown = |(cell, &letter)| match reached.get(&cell) {
        Some(&distance) => distance as i32,
        None => -i32::from(letter != '#'),
    };
    let table: Vec<i32> = case.cells.iter().enumerate().map(shown).collect();
    let largest = *table.iter().max().unwrap();
    let array = format!("{:?}", table.chunks(case.cols).collect::<Vec<_>>()).replace(' ', "");
    match case.judge.id {
        "leetcode-542" => (largest.into(), array),
        "boj-14940" => {
            (largest.into(), array.trim_matches(['[', ']']).replace("],[", "\n").replace(',', " "))
        }
        _ if table.contains(&-1) => (-1.0, "-1".into()),
        _ => (largest.into(), largest.to_string()),
    }
}

#[test]
fn floods_tables_and_regions_match_the_naive_ones() {
    check_judges(
        2,
        CASES_A_RULE_SET,
        |judge| !judge.has_path(),
        |case| {
            let expected = survey(&case);
            for (algorithm, solution) in solutions(&case) {
                assert_eq!(solution.optimal, is_exact(algorithm, &case), "{algorithm:?} {case:?}");
                assert!(solution.path.is_empty(), "{algorithm:?} {case:?}");
                if solution.optimal {
                    assert_eq!(
                        (solution.answer, solution.output),
                        expected,
                        "{algorithm:?} {case:?}"
                    );
                }
            }
        },
    );
}

/// With no goal, the naive search expands each state once, so nothing was queued twice either.
#[test]
fn bfs_expands_what_the_textbook_does_and_finds_the_same_path() {
    check_judges(
        3,
        CASES_A_RULE_SET,
        |_| true,
        |case| {
            // A budget too large to use is capped, which leaves fewer states than the naive search has.
            if case.budget as usize > case.rows.max(case.cols) {
                return;
            }
            let walker = Walker::new(&case);
            let expected = match case.judge.kind {
                Kind::Regions => (walker.regions().iter().sum::<usize>() as u64, Vec::new()),
                _ => walker.bfs(),
            };
            let solution = run(&case, Algorithm::Bfs, None).unwrap();
            assert_eq!((solution.expanded, solution.path), expected, "{case:?}");
        },
    );
}

/// Checks that a search which needs `full.expanded` states keeps to a smaller budget.
fn check_budgets(full: &Solution, best: f64, run: impl Fn(u64) -> Result<Solution, Error>) -> bool {
    let budgets = [0, full.expanded / 2, full.expanded.saturating_sub(1), full.expanded];
    budgets.into_iter().all(|budget| match run(budget) {
        Ok(solution) => solution.expanded <= budget && is_near(solution.answer, full.answer),
        Err(Error::Limit(limit)) => best < 0.0 || f64::from(limit.lower_bound()) <= best,
        Err(_) => false,
    })
}

#[test]
fn a_budget_is_kept_and_its_lower_bound_never_passes_the_answer() {
    check_judges(
        4,
        CASES_A_RULE_SET / 5,
        |_| true,
        |case| {
            let best = run(&case, Algorithm::Auto, None).unwrap().answer;
            for (algorithm, full) in solutions(&case) {
                let limited = |budget| run(&case, algorithm, Some(budget));
                assert!(check_budgets(&full, best, limited), "{algorithm:?} {case:?}");
                if algorithm != Algorithm::Auto {
                    assert_eq!(
                        limited(full.expanded.max(1)).as_ref(),
                        Ok(&full),
                        "{algorithm:?} {case:?}"
                    );
                }
            }
        },
    );
}

#[test]
fn options_that_the_rules_have_no_use_for_are_refused() {
    check_judges(
        5,
        1,
        |_| true,
        |case| {
            let judge = case.judge;
            let is_refused = |change: &dyn Fn(&mut Options)| {
                let mut options = case.options.clone();
                change(&mut options);
                solve(&case.text, &options).is_err_and(|error| is_bad_option(&error))
            };
            for moves in MOVE_SETS {
                assert_eq!(
                    is_refused(&|it| it.moves = Some(moves)),
                    !judge.allows(moves),
                    "{case:?}"
                );
            }
            let takes_goal = judge.has_goal() || judge.kind == Kind::AnyExit;
            assert_eq!(is_refused(&|it| it.start = Some((0, 0))), !judge.has_start(), "{case:?}");
            assert_eq!(
                is_refused(&|it| it.goal = Some(Target::Cell(0, 0))),
                !takes_goal,
                "{case:?}"
            );
            assert!(is_refused(&|it| it.start = Some((case.rows, 0))), "{case:?}");
            assert!(is_refused(&|it| it.goal = Some(Target::Cell(0, case.cols))), "{case:?}");
        },
    );
}

#[test]
fn a_walk_may_have_two_to_the_26_states_and_no_more() {
    let mut options = Options::default();
    (options.rules, options.goal) = (Some("boj-14442".into()), Some(Target::Cell(0, 1)));
    let board = format!("{}\n", "0".repeat(512)).repeat(512);
    for algorithm in [Algorithm::Auto, Algorithm::Bfs] {
        options.algorithm = algorithm;
        let with_budget = |budget| solve(&format!("512 512 {budget}\n{board}"), &options);
        assert_eq!(with_budget(255).unwrap().answer, 2.0);
        assert!(matches!(with_budget(256), Err(Error::Limit(_))));
    }
}

#[test]
fn small_puzzles_match_a_list_of_every_board_whatever_the_goal() {
    let mut goals = TestRunner::deterministic();
    for (rules, rows, cols, count) in PUZZLES {
        let boards = Just(Vec::from_iter(0..rows * cols)).prop_shuffle();
        let goal = boards.new_tree(&mut goals).unwrap().current();
        let distances = puzzle::distances(&goal, cols);
        let property = |board: Vec<usize>| {
            let best = distances.get(&board).map_or(-1.0, |&moves| moves.into());
            for algorithm in ALGORITHMS {
                check_puzzle(rules, &board, &goal, cols, algorithm, best);
            }
        };
        property(goal.clone());
        check(6, count, boards, property);
    }
}

fn check_puzzle(
    rules: &str,
    board: &[usize],
    goal: &[usize],
    cols: usize,
    algorithm: Algorithm,
    best: f64,
) {
    let text = format!("{:?}", board.chunks(cols).collect::<Vec<_>>());
    let run = |max_states| {
        let mut options = Options::default();
        (options.rules, options.goal) = (Some(rules.into()), Some(Target::Board(goal.into())));
        (options.algorithm, options.max_states) = (algorithm, max_states);
        solve(&text, &options)
    };
    let context = format!("{algorithm:?} from {text} to {goal:?}");
    let solution = run(None).unwrap();
    let is_exact = !matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs);
    assert_eq!(solution.optimal, is_exact, "{context}");
    assert_eq!(solution.path.len() as f64, solution.answer + 1.0, "{context}");
    assert!(solution.answer == best || (!is_exact && solution.answer > best), "{context}");
    if let Some((&first, rest)) = solution.path.split_first() {
        let slide = |board: Vec<usize>, &cell| puzzle::moved(&board, cols, cell as usize);
        assert_eq!(first as usize, puzzle::blank(board), "{context}");
        assert_eq!(rest.iter().try_fold(board.into(), slide).as_deref(), Some(goal), "{context}");
    }
    assert!(check_budgets(&solution, best, |budget| run(Some(budget))), "{context}");
}
