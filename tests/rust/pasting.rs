//! Every rule set's input, dressed in every way that people paste it, and then damaged.

use crate::recorded::{cases, input, solve_under};
use bfs_playground::{Error, Solution};

/// Without the work done, which falls once a puzzle's tables are built.
fn outcome(rules: Option<&str>, text: &str) -> Result<Solution, Error> {
    let mut solution = solve_under(rules, text)?;
    solution.expanded = 0;
    solution.cases.iter_mut().for_each(|case| case.expanded = 0);
    Ok(solution)
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(change).collect::<Vec<_>>().join("\n")
}

fn full_width(character: char) -> char {
    match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap(),
        other => other,
    }
}

/// Forms that say all that the judge's own does, so that even detection must not change.
fn dressings(text: &str, output: &str) -> Vec<String> {
    vec![
        text.replace('\n', "\r\n"),
        format!("\u{feff}{text}"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{a0}"),
        text.replace(',', " ,\n  "),
        text.replace('"', "'"),
        text.replace('\n', "\n\n"),
        text.chars().map(full_width).collect(),
        each_line(text, |line| format!("    {line}\u{200b}  ")),
        each_line(text, |line| format!("// {line}")),
        each_line(text, |line| format!("# {line}")),
        format!("```text\n{text}\n```"),
        format!("\"\"\"\n{text}\n\"\"\""),
        format!("/*\n{text}\n*/"),
        format!("예제 입력 1 복사\n{text}\n\n예제 출력 1 복사\n{output}"),
        format!("Example 1:\n\nInput:\n{text}\nOutput:\n{output}"),
        format!("Input: {text}\nOutput: {output}"),
    ]
}

/// Forms that keep the answer once the rules are named.
fn rearrangements(text: &str) -> Vec<String> {
    if text.contains('[') {
        return vec![text.replace('[', "{").replace(']', "}"), text.replace('[', "vec![")];
    }
    let last = text.lines().last().unwrap();
    let spread = |line: &str| match line.contains(' ') || line.len() != last.len() || line == "-1" {
        true => line.into(),
        false => line.chars().map(|cell| format!("{cell} ")).collect::<String>(),
    };
    let spaced = each_line(text, spread);
    vec![
        spaced.replace(' ', ","),
        spaced.replace(' ', ";"),
        spaced,
        text.replace('\n', " "),
        text.replace('\n', "/"),
    ]
}

#[test]
fn a_dressed_input_gives_the_same_result() {
    for case in [cases("rules"), cases("graph-rules")].concat() {
        let (text, rules) = (input(&case).trim_end(), case["rules"].as_str());
        let (chosen, detected) = (outcome(rules, text).unwrap(), outcome(None, text));
        for form in dressings(text, &chosen.output) {
            assert_eq!(outcome(rules, &form).as_ref(), Ok(&chosen), "{form}");
            assert_eq!(outcome(None, &form), detected, "{form}");
        }
        // A graph's number is no row of cells, to be spread out.
        let forms = rearrangements(text)
            .into_iter()
            .skip(if chosen.nodes.is_empty() || text.contains('[') { 0 } else { 3 });
        // On one line, `1 1 0` is a row of three and no header.
        for form in forms.filter(|_| chosen.rows * chosen.cols > 1) {
            // Under `maze` a blank may be a cell, so it cannot part the rows.
            if chosen.rules == "maze" && form == text.replace('\n', " ") {
                assert!(solve_under(rules, &form).is_err(), "{form}");
                continue;
            }
            let output = solve_under(rules, &form).map(|solution| solution.output);
            assert_eq!(output.as_ref(), Ok(&chosen.output), "{rules:?}: {form}");
        }
    }
}

/// The offsets of the symbols in an array, or below the first line.
fn cells(text: &str) -> impl Iterator<Item = usize> {
    let start = text.find('[').unwrap_or_else(|| text.find('\n').unwrap_or(0));
    let end = text.rfind("]]").unwrap_or(text.len());
    (start..end).filter(|&at| !b" \n,\"[]".contains(&text.as_bytes()[at]))
}

/// Rule sets whose input ends with a header of zeros, which may be left out.
const ENDED_BY_ZEROS: [&str; 3] = ["boj-4485", "boj-4963", "boj-6593"];

#[test]
fn a_wrong_symbol_in_any_cell_is_refused_on_its_line() {
    for case in cases("rules").iter().filter(|case| input(case).trim_end().len() > 24) {
        let (text, rules) = (input(case).trim_end(), case["rules"].as_str());
        let solution = solve_under(rules, text).unwrap();
        let has_cases = ["boj-1012", "boj-5427", "boj-7562"]
            .iter()
            .chain(&ENDED_BY_ZEROS)
            .any(|&it| rules == Some(it));
        let body_lines = if has_cases { 0 } else { solution.rows * solution.floors };
        let zeros = if ENDED_BY_ZEROS.contains(&solution.rules) {
            text.rfind('\n').unwrap()
        } else {
            text.len()
        };
        for at in cells(text).filter(|&at| at < zeros) {
            let damaged = format!("{}?{}", &text[..at], &text[at + 1..]);
            let Err(Error::Input(error)) = solve_under(None, &damaged) else { panic!("{damaged}") };
            if has_cases {
                let error = solve_under(rules, &damaged).unwrap_err().to_string();
                assert!(
                    error.contains("in case") || error.contains("opens with"),
                    "{damaged}\n{error}"
                );
            } else if text[at..].lines().count() <= body_lines {
                let line = text[..=at].lines().count();
                assert_eq!(
                    (error.code(), error.line()),
                    ("bad-symbol", Some(line)),
                    "{damaged}\n{error}"
                );
            }
        }
    }
}

#[test]
fn an_input_that_is_cut_short_is_refused() {
    for case in cases("rules") {
        let (text, rules) = (input(&case).trim_end(), case["rules"].as_str());
        // What is left of these may be whole: fewer cases, or a lower last height.
        if ENDED_BY_ZEROS.iter().chain(&["boj-2468"]).any(|&it| rules == Some(it)) {
            continue;
        }
        for end in cells(text).filter(|_| text.len() > 24) {
            let result = solve_under(rules, &text[..end]);
            assert!(matches!(result, Err(Error::Input(_))), "{rules:?}: {}", &text[..end]);
        }
    }
}
