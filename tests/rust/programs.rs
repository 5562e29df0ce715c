//! The rule sets that have a naive program, against that program, on the judge's own text.

use crate::naive::programs::{PROGRAMS, Program};
use crate::recorded::{cases, input};
use crate::sampling::check;
use bfs_playground::Algorithm::{AStar, Auto, Bfs, Dijkstra};
use bfs_playground::{Error, Options, solve};
use std::cell::RefCell;
use std::collections::HashSet;

const INPUTS_A_RULE_SET: u32 = 200;

#[test]
fn the_naive_programs_give_the_recorded_outputs() {
    let recorded = cases("rules");
    for program in &PROGRAMS {
        let own: Vec<_> = recorded.iter().filter(|case| case["rules"] == program.id).collect();
        assert!(!own.is_empty(), "{} has no recorded case", program.id);
        for case in own {
            let outputs: Vec<_> =
                program.run(input(case)).into_iter().map(|it| it.output).collect();
            assert_eq!(outputs.join("\n"), case["output"], "{case}");
        }
    }
}

#[test]
fn any_shortest_path_is_accepted_and_no_other_output() {
    let program = PROGRAMS.iter().find(|program| program.id == "boj-13913").unwrap();
    for path in ["4\n5 10 9 18 17", "4\n5 4 8 16 17"] {
        assert!(program.accepts("5 17", path), "{path}");
    }
    for path in ["4", "4\n5 10 9 16 17", "4\n5 4 8 16 15", "5\n5 4 8 9 18 17", "3\n5 4 8 16 17"] {
        assert!(!program.accepts("5 17", path), "{path}");
    }
}

#[test]
fn the_random_inputs_have_many_answers() {
    for (seed, program) in (0..).zip(&PROGRAMS) {
        let answers = RefCell::new(HashSet::new());
        check(seed, INPUTS_A_RULE_SET, program.inputs(), |text| {
            answers.borrow_mut().extend(program.run(&text).iter().map(|it| it.answer));
        });
        assert!(answers.borrow().len() >= 5, "{} has only {answers:?}", program.id);
    }
}

/// Checks each search on `text`. One that need not be exact may be refused, or say that it is not.
fn check_searches(program: &Program, text: &str) {
    let expected: Vec<f64> = program.run(text).iter().map(|it| it.answer as f64).collect();
    for algorithm in [Auto, Bfs, Dijkstra, AStar] {
        let mut options = Options::default();
        (options.rules, options.algorithm) = (Some(program.id.into()), algorithm);
        let must_be_exact = program.exact.contains(&algorithm);
        let solution = match solve(text, &options) {
            Err(Error::Input(error)) if !must_be_exact && error.code() == "bad-option" => continue,
            other => other.unwrap_or_else(|error| panic!("{} {algorithm:?}: {error}", program.id)),
        };
        let context = format!("{algorithm:?} gave {solution:?} for {expected:?}");
        let answers: Vec<f64> = solution.cases.iter().map(|case| case.answer).collect();
        assert_eq!((solution.rules, answers.len()), (program.id, expected.len()), "{context}");
        assert_eq!(solution.answer, answers[0], "{context}");
        if must_be_exact || solution.cases.iter().all(|case| case.optimal) {
            assert!(solution.optimal, "{context}");
            assert_eq!(answers, expected, "{context}");
            assert!(program.accepts(text, &solution.output), "{context}");
        } else {
            assert!(answers.iter().zip(&expected).all(|(found, best)| found >= best), "{context}");
        }
    }
}

#[test]
fn every_exact_search_gives_the_naive_programs_output() {
    for (seed, program) in (0..).zip(&PROGRAMS) {
        check(seed, INPUTS_A_RULE_SET, program.inputs(), |text| check_searches(program, &text));
    }
}
