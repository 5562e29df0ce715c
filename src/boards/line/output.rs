//! From what a search found to the answer and the judge's output.

use super::Line;
use super::catalogue::OutputFormat;
use crate::boards::Answer;
use crate::search::engine::Finding;

impl Answer for Line {
    fn answer(&self, finding: &Finding, start_distance: u32) -> Option<f64> {
        self.cost_of(finding.path()).map(|cost| (cost + start_distance).into())
    }

    fn output(&self, finding: &Finding, start_distance: u32) -> String {
        match (self.rules().output, self.answer(finding, start_distance), finding) {
            (OutputFormat::NumberOr(failure), None, _) => failure.into(),
            (_, None, _) => "-1".into(),
            (_, Some(answer), Finding::PathAndWays(_, ways)) => format!("{answer}\n{ways}"),
            (OutputFormat::WithPath, Some(answer), _) => {
                let positions: Vec<String> = finding.path().iter().map(u32::to_string).collect();
                format!("{answer}\n{}", positions.join(" "))
            }
            (_, Some(answer), _) => answer.to_string(),
        }
    }

    fn accepts_path(&self, words: &[String], answer: f64) -> Option<bool> {
        let (moves, positions) = words.split_first()?;
        if self.rules().output != OutputFormat::WithPath || positions.is_empty() {
            return None;
        }
        let path: Option<Vec<u32>> = positions.iter().map(|word| word.parse().ok()).collect();
        let cost = path.and_then(|path| self.cost_of(&path)).map(f64::from);
        Some(*moves == answer.to_string() && cost == Some(answer))
    }
}

impl Line {
    /// `None` unless the positions lead from the start to the goal by legal moves.
    fn cost_of(&self, path: &[u32]) -> Option<u32> {
        if [path.first()?, path.last()?] != [&self.start(), &self.goal()] {
            return None;
        }
        let moves = self.moves();
        let cheapest = |pair: &[u32]| {
            moves.iter().filter(|step| step.apply(pair[0]) == Some(pair[1])).map(|it| it.cost).min()
        };
        path.windows(2).map(cheapest).sum()
    }
}
