//! Lines as tests for a learner's program. Every one is within its judge's bounds.

use super::catalogue::MoveSet;
use super::{Lift, Line, LineRules};
use crate::bilingual::{Bilingual, both};
use crate::boards::random::chance;
use crate::boards::testing::NamedCase;
use fastrand::Rng;

/// The start, the goal and, where there is a lift, its floors and its steps up and down.
type Numbers = [u32; 5];
type Table = &'static [(Bilingual, Numbers)];

const WALK_EDGES: Table = &[
    (both("Both at 0", "둘 다 0"), [0, 0, 0, 0, 0]),
    (
        both("From 0, where doubling stands still", "두 배 해도 그대로인 0에서 출발"),
        [0, 5, 0, 0, 0],
    ),
    (both("Back to 0", "0으로 돌아가기"), [3, 0, 0, 0, 0]),
    (both("A step and a doubling that agree", "한 걸음과 두 배가 같은 곳"), [1, 4, 0, 0, 0]),
    (both("The goal is behind", "도착점이 뒤에 있음"), [9, 4, 0, 0, 0]),
    (both("Past the goal, then back", "도착점을 지나쳤다 돌아오기"), [4, 15, 0, 0, 0]),
    (both("Back, then doubling", "물러난 뒤 두 배"), [4, 6, 0, 0, 0]),
];
const WALK_LARGE: Table = &[
    (both("From end to end", "끝에서 끝까지"), [0, 100_000, 0, 0, 0]),
    (both("All the way back", "끝에서 0까지"), [100_000, 0, 0, 0, 0]),
    (both("Through the last position", "마지막 위치를 거치는 경로"), [50_000, 99_999, 0, 0, 0]),
    (both("A doubling that leaves the line", "범위를 벗어나는 두 배"), [99_990, 100_000, 0, 0, 0]),
    (both("The most shortest paths", "최단 경로가 가장 많은 입력"), [0, 27_853, 0, 0, 0]),
];
const LIFT_EDGES: Table = &[
    (both("One floor", "한 층"), [1, 1, 1, 0, 0]),
    (both("To the top floor", "꼭대기 층으로"), [1, 7, 7, 3, 1]),
    (both("To the first floor", "1층으로"), [7, 1, 7, 1, 3]),
    (both("No way up", "올라갈 수 없음"), [2, 4, 5, 0, 1]),
    (both("No way down", "내려갈 수 없음"), [2, 4, 5, 1, 0]),
    (both("There is no floor 0", "0층은 없음"), [2, 3, 3, 3, 2]),
    (both("There is no floor above the top", "꼭대기 위에는 층이 없음"), [2, 1, 3, 2, 3]),
];
const LIFT_LARGE: Table = &[
    (both("Up every floor", "모든 층을 올라가기"), [1, 1_000_000, 1_000_000, 1, 1]),
    (both("Down every floor", "모든 층을 내려가기"), [1_000_000, 1, 1_000_000, 1, 1]),
    (both("A tall building with no way", "길이 없는 높은 건물"), [1, 1_000_000, 1_000_000, 2, 2]),
    (both("The longest steps", "가장 긴 이동"), [999_999, 2, 1_000_000, 1_000_000, 1_000_000]),
];

impl LineRules {
    pub fn edge_cases(&'static self) -> Vec<NamedCase<Line>> {
        let table = if self.moves == MoveSet::Lift { LIFT_EDGES } else { WALK_EDGES };
        let named = |&(name, numbers)| Some(NamedCase { name, case: Line::judged(self, numbers)? });
        table.iter().filter_map(named).collect()
    }

    pub fn large_case_names(&'static self) -> Vec<Bilingual> {
        large_table(self).iter().map(|&(name, _)| name).collect()
    }

    /// The large case of that number, with its large numbers times the square of `scale`.
    pub fn large_case(&'static self, index: usize, scale: f64) -> Option<Line> {
        let scaled = |number: u32| ((f64::from(number) * scale * scale) as u32).max(number.min(2));
        Line::judged(self, large_table(self).get(index)?.1.map(scaled))
    }

    /// A line of up to `side` cubed positions.
    pub fn random(&'static self, side: usize, random: &mut Rng) -> Option<Line> {
        let side = side as u32;
        let most = side.pow(random.u32(2..=3)).min(self.max_number);
        let [mut start, goal] = [(); 2].map(|()| random.u32(..=most));
        // A goal behind the start is only walked back to, so most starts are near the beginning.
        if chance(random, 50) {
            start = start.min(random.u32(..=side));
        }
        let [up, down] = [(); 2].map(|()| random.u32(..=2 * side));
        Line::judged(self, [start, goal, most, up, down])
    }
}

impl Line {
    pub fn test_text(&self) -> String {
        self.text()
    }

    /// Without floors to bound it, a program may search twice the judge's range whatever the input.
    pub fn work(&self) -> u64 {
        let positions = self.lift().map_or(2 * self.rules().max_number, |lift| lift.floors);
        u64::from(positions) * self.moves().len() as u64
    }

    pub fn size_label(&self) -> String {
        format!("{} → {}", self.start(), self.goal())
    }

    pub fn cut_count(&self) -> usize {
        self.cuts().len()
    }

    /// After the cut of that number; `None` where its judge could not give what is left.
    pub fn cut(&self, index: usize) -> Option<Self> {
        Self::judged(self.rules(), *self.cuts().get(index)?)
    }

    /// Lowers all numbers at once, the positions together, and then each number alone.
    fn cuts(&self) -> Vec<Numbers> {
        let Lift { floors, up, down } = self.lift().unwrap_or(Lift { floors: 0, up: 0, down: 0 });
        let numbers = [self.start(), self.goal(), floors, up, down];
        let mut cuts = vec![numbers.map(|it| it / 2), numbers.map(|it| it.div_ceil(2))];
        for lowered in [0..3, 1..3, 2..3, 0..1, 1..2, 3..4, 4..5] {
            let largest = numbers[lowered.clone()].iter().copied().max().unwrap_or(0);
            for halvings in 0..u32::BITS - largest.leading_zeros() {
                let mut cut = numbers;
                for number in &mut cut[lowered.clone()] {
                    *number = number.saturating_sub(largest >> halvings);
                }
                cuts.push(cut);
            }
        }
        cuts
    }

    fn judged(rules: &'static LineRules, numbers: Numbers) -> Option<Self> {
        let [start, goal, floors, up, down] = numbers;
        let lift = (rules.moves == MoveSet::Lift).then_some(Lift { floors, up, down });
        let is_within_bounds = numbers.iter().all(|&number| number <= rules.max_number);
        Self::new(rules, start, goal, lift).ok().filter(|_| is_within_bounds)
    }
}

fn large_table(rules: &LineRules) -> Table {
    if rules.moves == MoveSet::Lift { LIFT_LARGE } else { WALK_LARGE }
}
