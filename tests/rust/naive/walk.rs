//! Walks on a grid, with a map of states and a bounds test at every step.

use super::case::Case;
use super::judges::Kind;
use bfs_playground::Moves;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::f64::consts::SQRT_2;

/// A cell, and the walls broken, the jumps made or the keys held.
type State = (usize, u32);
/// A change of floor, row and column.
type Way = [isize; 3];

const STRAIGHT: [Way; 4] = [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]];

pub struct Walker<'a> {
    case: &'a Case,
    /// The turn on which the hazard takes each cell that it reaches.
    lost: BTreeMap<usize, usize>,
}

impl<'a> Walker<'a> {
    pub fn new(case: &'a Case) -> Self {
        let mut walker = Self { case, lost: BTreeMap::new() };
        let mut front = walker.find("*");
        for turn in 0..case.cells.len() {
            front.retain(|&it| case.cells[it] != '#' && Some(it) != case.goal);
            front.retain(|&it| *walker.lost.entry(it).or_insert(turn) == turn);
            let around = front.iter().flat_map(|&it| STRAIGHT.map(|way| walker.beside(it, way)));
            front = around.flatten().collect();
        }
        walker
    }

    /// The least cost of each cell from `starts`, and of a goal, by relaxing until nothing changes.
    pub fn costs(&self, starts: &[State]) -> (BTreeMap<usize, f64>, Option<f64>) {
        let mut best: BTreeMap<State, f64> = starts.iter().map(|&start| (start, 0.0)).collect();
        let mut changed = starts.to_vec();
        while !changed.is_empty() {
            for state in std::mem::take(&mut changed) {
                let here = best[&state];
                for (next, cost) in self.successors(state, here as usize) {
                    if best.get(&next).is_none_or(|&known| here + cost < known - 1e-9) {
                        best.insert(next, here + cost);
                        changed.push(next);
                    }
                }
            }
        }
        let goals = best.iter().filter(|&(&state, _)| self.is_goal(state));
        let least = goals.map(|(_, &cost)| cost).min_by(f64::total_cmp);
        (best.iter().map(|(&(cell, _), &cost)| (cell, cost)).collect(), least)
    }

    /// The textbook search: how many states it expands, and the path that it finds.
    pub fn bfs(&self) -> (u64, Vec<u32>) {
        let is_dig = self.case.judge.kind == Kind::Dig;
        let starts = self.starts().into_iter();
        let mut queue: VecDeque<_> = starts.map(|it| (it, 0, vec![it.0 as u32])).collect();
        let mut best: BTreeMap<State, usize> = queue.iter().map(|it| (it.0, 0)).collect();
        let mut expanded = 0;
        while let Some((state, distance, path)) = queue.pop_front() {
            expanded += 1;
            if self.is_goal(state) {
                return (expanded, path);
            }
            for (next, cost) in self.successors(state, distance) {
                let cost = if is_dig { cost as usize } else { 1 };
                if best.get(&next).is_none_or(|&known| distance + cost < known) {
                    best.insert(next, distance + cost);
                    let entry = (next, distance + cost, [&path[..], &[next.0 as u32]].concat());
                    if cost == 0 { queue.push_front(entry) } else { queue.push_back(entry) }
                }
            }
        }
        (expanded, Vec::new())
    }

    /// The cost of `path`, if it is a legal way from the start to a goal.
    pub fn replay(&self, path: &[u32]) -> Option<f64> {
        let mut state = self.starts().pop().filter(|start| start.0 == path[0] as usize)?;
        let mut total = 0.0;
        for (turn, &cell) in path[1..].iter().enumerate() {
            let mut moves = self.successors(state, turn).into_iter();
            let (next, cost) = moves.find(|(next, _)| next.0 == cell as usize)?;
            (state, total) = (next, total + cost);
        }
        self.is_goal(state).then_some(total)
    }

    /// The regions' sizes, rising.
    pub fn regions(&self) -> Vec<usize> {
        let region = |cell| self.costs(&[(cell, 0)]).0.into_keys().collect::<Vec<_>>();
        let regions: BTreeSet<_> = self.find(".").into_iter().map(region).collect();
        let mut sizes: Vec<usize> = regions.iter().map(Vec::len).collect();
        sizes.sort();
        sizes
    }

    pub fn starts(&self) -> Vec<State> {
        let start = self.case.start.filter(|&cell| !"#*".contains(self.case.cells[cell]));
        self.find("o").into_iter().chain(start).map(|cell| (cell, self.key_at(cell))).collect()
    }

    fn is_goal(&self, (cell, held): State) -> bool {
        let case = self.case;
        let (row, col) = case.position(cell);
        let is_border = row == 0 || col == 0 || row == case.rows - 1 || col == case.cols - 1;
        match case.judge.kind {
            Kind::Escape => is_border,
            Kind::Leave => is_border && Some(cell) != case.start,
            Kind::AnyExit if case.goal.is_none() => case.cells[cell] == 'x',
            Kind::AllKeys => self.find("abcdef").iter().all(|&key| held & self.key_at(key) != 0),
            Kind::Lever => Some(cell) == case.goal && held == 1,
            _ => Some(cell) == case.goal,
        }
    }

    fn successors(&self, state: State, turn: usize) -> Vec<(State, f64)> {
        let is_safe = |cell| self.lost.get(&cell).is_none_or(|&lost| turn + 1 < lost);
        let moves = self.ways().into_iter().filter_map(|way| self.step(state, way));
        moves.filter(|&((cell, _), _)| is_safe(cell)).collect()
    }

    fn step(&self, (from, mut held): State, way: Way) -> Option<(State, f64)> {
        let Case { judge, cells, goal, budget, moves, .. } = self.case;
        let open = |cell, way| self.beside(cell, way).filter(|&it| cells[it] != '#');
        let mut to = self.beside(from, way)?;
        let mut cost = if judge.kind == Kind::Dig { 0.0 } else { 1.0 };
        match (cells[to], judge.kind) {
            ('#', _) if Some(to) == *goal => return None,
            ('#', Kind::Break(_)) if held < *budget => held += 1,
            ('#', Kind::Dig) => cost = 1.0,
            ('#', _) => return None,
            (door @ 'A'..='F', _) if held >> (door as u8 - b'A') & 1 == 0 => return None,
            _ => held |= self.key_at(to),
        }
        match (way[1] * way[2]).abs() {
            2 if judge.kind == Kind::Jump => held = Some(held + 1).filter(|it| it <= budget)?,
            1 if *moves == Moves::Octile => {
                open(from, [0, way[1], 0]).and(open(from, [0, 0, way[2]]))?;
                cost = SQRT_2;
            }
            _ => {}
        }
        while let Some(further) = open(to, way).filter(|_| judge.kind == Kind::Slide) {
            to = further;
        }
        Some(((to, held), cost))
    }

    fn ways(&self) -> Vec<Way> {
        let moves = self.case.moves;
        let with_area = |area: isize| {
            let all = (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| [0, rows, cols]));
            all.filter(|way: &Way| (way[1] * way[2]).abs() == area).collect()
        };
        let groups = [
            (moves != Moves::Knight, STRAIGHT.to_vec()),
            (matches!(moves, Moves::King | Moves::Octile), with_area(1)),
            (true, vec![[-1, 0, 0], [1, 0, 0]]),
            (moves == Moves::Knight || self.case.judge.kind == Kind::Jump, with_area(2)),
        ];
        groups.into_iter().filter(|group| group.0).flat_map(|group| group.1).collect()
    }

    fn beside(&self, cell: usize, way: Way) -> Option<usize> {
        let Case { rows, cols, .. } = *self.case;
        let (row, col) = self.case.position(cell);
        let floor = (cell / (rows * cols)).checked_add_signed(way[0])?;
        let (row, col) = (row.checked_add_signed(way[1])?, col.checked_add_signed(way[2])?);
        let next = (floor * rows + row) * cols + col;
        (row < rows && col < cols && next < self.case.cells.len()).then_some(next)
    }

    fn key_at(&self, cell: usize) -> u32 {
        match self.case.cells[cell] {
            '!' => 1,
            key @ 'a'..='f' => 1 << (key as u8 - b'a'),
            _ => 0,
        }
    }

    fn find(&self, letters: &str) -> BTreeSet<usize> {
        (0..self.case.cells.len()).filter(|&it| letters.contains(self.case.cells[it])).collect()
    }
}
