//! Counts of tests, read from the summaries that cargo, Node and Playwright print.

use std::fmt;

#[derive(Debug, Default, PartialEq, derive_more::Add, derive_more::AddAssign)]
pub struct Totals {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Totals {
    /// The counts in one line of a runner's output; zeros unless it belongs to a summary.
    pub fn reported_in(line: &str) -> Self {
        let mut totals = Self::default();
        for (count, outcome) in counts(line) {
            let Ok(count) = count.parse::<usize>() else { continue };
            match outcome {
                "pass" | "passed" => totals.passed += count,
                "fail" | "failed" | "cancelled" | "interrupted" => totals.failed += count,
                "skipped" | "ignored" | "todo" | "did not run" => totals.skipped += count,
                _ => {}
            }
        }
        totals
    }

    /// A step with no tests, such as a linter, is one check. A step that fails has a failure.
    pub fn with_exit(self, succeeded: bool) -> Self {
        if !succeeded {
            Self { failed: self.failed.max(1), ..self }
        } else if self == Self::default() {
            Self { passed: 1, ..self }
        } else {
            self
        }
    }
}

/// Each count in a line, with the words for its outcome.
fn counts(line: &str) -> Vec<(&str, &str)> {
    if let Some(cargo) = line.strip_prefix("test result: ") {
        let parts = cargo.split(['.', ';']);
        parts.filter_map(|part| part.trim().split_once(' ')).collect()
    } else if let Some(node) = line.strip_prefix("ℹ ") {
        Vec::from_iter(node.split_once(' ').map(|(outcome, count)| (count, outcome)))
    } else {
        let playwright = line.split('(').next().unwrap_or_default();
        Vec::from_iter(playwright.trim().split_once(' '))
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} passed, {} failed", self.passed, self.failed)?;
        if self.skipped > 0 {
            write!(out, ", {} skipped", self.skipped)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Totals;

    fn closing_line(output: &str, succeeded: bool) -> String {
        let mut totals = Totals::default();
        output.lines().for_each(|line| totals += Totals::reported_in(line));
        totals.with_exit(succeeded).to_string()
    }

    #[test]
    fn each_runners_summary_is_counted() {
        for output in [
            "test result: FAILED. 7 passed; 2 failed; 4 ignored; 0 measured; finished in 1.25s",
            "✔ 9 passed (1ms)\nℹ tests 13\nℹ pass 7\nℹ fail 1\nℹ cancelled 1\nℹ skipped 4",
            "  ✓  5 a.spec.js › 9 passed\n  2 failed\n  3 skipped\n  1 did not run\n  7 passed (2m)",
        ] {
            assert_eq!(closing_line(output, false), "7 passed, 2 failed, 4 skipped");
        }
    }

    #[test]
    fn a_step_without_tests_is_one_check_and_a_skip_is_no_pass() {
        assert_eq!(closing_line("Checked 9 files", true), "1 passed, 0 failed");
        assert_eq!(closing_line("Checked 9 files", false), "0 passed, 1 failed");
        assert_eq!(closing_line("  3 skipped", true), "0 passed, 0 failed, 3 skipped");
    }
}
