//! What the learner's program did, and whether that is what some run printed.

use crate::error::{Cause, InputError};
use crate::grid::{GridSpace, Lapses};
use crate::problem::{Count, Maze, Problem, Wording};
use crate::run::Solution;
use crate::search::Space;

/// The judges' own words are understood too. Spaces, case and a note in brackets do not matter.
const TOO_SLOW: [&str; 8] = [
    "timeout",
    "slow",
    "tle",
    "mle",
    "timelimitexceeded",
    "memorylimitexceeded",
    "시간초과",
    "메모리초과",
];
const CRASHED: [&str; 4] = ["crash", "re", "runtimeerror", "런타임에러"];

#[derive(PartialEq)]
pub enum Symptom {
    Printed(Vec<String>),
    TooSlow,
    Crashed,
}

fn words(output: &str) -> impl Iterator<Item = &str> {
    output.split(|it: char| it.is_whitespace() || "[],".contains(it)).filter(|it| !it.is_empty())
}

impl Symptom {
    pub fn read(output: &str) -> Result<Self, InputError> {
        let words: Vec<String> = words(output).map(String::from).collect();
        let text = words.concat().to_ascii_lowercase();
        match text.split_once('(').map_or(&*text, |(verdict, _note)| verdict) {
            _ if text.is_empty() => Err(Cause::NoOutput.into()),
            verdict if TOO_SLOW.contains(&verdict) => Ok(Self::TooSlow),
            verdict if CRASHED.contains(&verdict) => Ok(Self::Crashed),
            _ => Ok(Self::Printed(words)),
        }
    }

    /// Whether the program printed what `solution` prints, the choice of path aside. A lone
    /// number stands for the answer where the output holds more.
    pub fn is_output_of(&self, solution: &Solution) -> bool {
        let Self::Printed(printed) = self else { return false };
        let expected: Vec<&str> = words(&solution.output).collect();
        match (&printed[..], &expected[..]) {
            ([only], [exact]) if exact.contains('.') => is_near(only, solution.answer),
            ([only], [_, _, ..]) => is_near(only, solution.answer),
            ([yes, moves, ..], ["YES", expected, ..]) => yes == "YES" && moves == expected,
            _ => *printed == expected,
        }
    }

    /// Whether the judge would accept what the program printed, its path included.
    pub fn is_right(&self, problem: &Problem, right: &Solution) -> bool {
        let (Self::Printed(printed), Problem::Maze(maze)) = (self, problem) else {
            return self.is_output_of(right);
        };
        match (maze.maze_rules().wording, &printed[..]) {
            (Wording::YesAndPath { any_path_is_right }, [yes, moves, path @ ..])
                if !path.is_empty() =>
            {
                let path = path.concat();
                (any_path_is_right || self.is_output_of(right))
                    && yes == "YES"
                    && *moves == path.len().to_string()
                    && reaches_goal(maze, &path)
            }
            (_, [length]) if maze.count() == Count::Length => is_near(length, right.answer),
            _ => self.is_output_of(right),
        }
    }
}

/// Whether `printed` is `number`, to as many decimals as it has.
fn is_near(printed: &str, number: f64) -> bool {
    let (whole, decimals) = printed.split_once('.').unwrap_or((printed, ""));
    let decimals: String = decimals.chars().take(6).collect();
    let scaled = number * 10_u32.pow(decimals.len() as u32) as f64;
    let slack = if decimals.is_empty() { 1e-9 } else { 1.0 };
    [whole, &decimals].concat().parse::<i64>().is_ok_and(|it| (it as f64 - scaled).abs() < slack)
}

fn reaches_goal(maze: &Maze, initials: &str) -> bool {
    let mut space = GridSpace::new(maze.walk(), Lapses::default());
    let order = maze.walk().order.initials();
    let end = space.starts().pop().and_then(|start| {
        (0..).zip(initials.chars()).try_fold(start, |state, (depth, initial)| {
            Some(space.step(state, order.find(initial)?, depth).ok()?.to)
        })
    });
    end.is_some_and(|state| space.is_goal(state))
}
