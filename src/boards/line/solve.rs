//! Searching a line, and writing its judge's output.

use super::Line;
use super::catalogue::OutputFormat;
use super::space::LineSpace;
use crate::boards::{Answer, MakeMistakes, Order, Size, Solve};
use crate::error::LimitError;
use crate::search::engine::{Algorithm, Count, Engine, Finding, Plan, textbook};
use crate::search::mistakes::Mistake;
use crate::search::{Costs, Space};

impl Solve for Line {
    /// One row, with a column for each position from 0.
    fn size(&self) -> Size {
        Size { rows: 1, cols: *self.positions().end() as usize + 1, floors: 1 }
    }

    fn count(&self) -> Count {
        if self.costs() == Costs::Unit { Count::Moves } else { Count::Cost }
    }

    fn order(&self) -> Option<Order> {
        None
    }

    fn costs(&self) -> Costs {
        LineSpace::new(self).costs()
    }

    fn state_count(&self) -> Option<u64> {
        Some(self.size().cols as u64)
    }

    /// A move cannot be taken back, and there is no estimate for greedy search to follow.
    fn allows(&self, algorithm: Algorithm) -> bool {
        use Algorithm::{AStar, Auto, Bfs, Dfs, Dijkstra};
        matches!(algorithm, Auto | Bfs | Dfs | Dijkstra | AStar)
    }

    fn shown_algorithm(&self) -> Algorithm {
        Algorithm::Bfs
    }

    fn engine(&self, plan: &Plan) -> Result<Box<dyn Engine>, LimitError> {
        Ok(textbook::engine(LineSpace::new(self), self.count(), plan))
    }
}

impl MakeMistakes for Line {
    fn mistake_applies(&self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::CountsCells | Mistake::UsesStack => true,
            Mistake::StartIsGoal => self.costs() == Costs::Unit,
            _ => false,
        }
    }

    fn has_four_moves(&self) -> bool {
        false
    }
}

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
