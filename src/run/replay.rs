//! A trace in terms of its board: what to draw and say at any tick.

use super::arena::Arena;
use crate::problem::{Count, Problem};
use crate::search::{NodeId, Side, State, UNIT, Verdict};
use crate::trace::{Phase, Tick, Trace};
use serde::Serialize;

/// How many entries are listed from the frontier's head, and from its tail.
const HEAD: usize = 24;
const TAIL: usize = 4;

/// A state as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Entry {
    pub cell: u32,
    pub plane: u32,
    /// The distance, in the answer's unit.
    pub label: f32,
    pub estimate: f32,
    pub backward: bool,
    /// A puzzle's board; empty in a maze.
    pub tiles: Vec<u8>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub phase: Phase,
    /// Dequeues so far.
    pub step: u32,
    pub current: Option<Entry>,
    /// Whether `current` is a start.
    pub is_root: bool,
    /// Where the way that is being tried leads, unless it is blocked.
    pub neighbour: Option<Entry>,
    /// How many entries `current` has queued so far.
    pub added: u32,
    /// The ends of the frontier, next first, and its whole length.
    pub head: Vec<Entry>,
    pub tail: Vec<Entry>,
    pub waiting: usize,
}

/// A legal move out of a dequeued state.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Branch {
    pub from: NodeId,
    /// The node that it made; none for a repeat, which is pruned.
    pub node: Option<NodeId>,
    pub tick: Tick,
    pub entry: Entry,
}

pub struct Replay {
    pub trace: Trace,
    arena: Box<dyn Arena>,
    first: u32,
    cells: usize,
    planes: usize,
    counts_regions: bool,
}

impl Replay {
    /// The bits of a cell's status.
    const WAITING: u8 = 1;
    const DONE: u8 = 2;
    const BACKWARD: u8 = 4;

    pub(super) fn new(problem: &Problem, trace: Trace, arena: Box<dyn Arena>, first: u32) -> Self {
        let (rows, cols, floors) = problem.size();
        let planes = if let Problem::Maze(maze) = problem { maze.walk().planes() } else { 1 };
        let counts_regions = problem.count() == Count::Regions;
        Self { trace, arena, first, cells: rows * cols * floors, planes, counts_regions }
    }

    pub fn moment(&mut self, tick: Tick) -> Moment {
        let tick = tick.min(self.trace.last_tick());
        let step = self.trace.steps_by(tick);
        let current = step.checked_sub(1).map(|step| self.trace.dequeued(step));
        let phase = self.trace.phase(tick).unwrap_or(Phase::Dequeued);
        let neighbour = match (phase, current) {
            (Phase::Checked { way, .. }, Some(node)) => self.beyond(node, way),
            _ => None,
        };
        let frontier = self.trace.frontier(tick);
        let (head, rest) = frontier.split_at(frontier.len().min(HEAD));
        let recent = (0..self.trace.queued_by(tick)).rev().take(self.arena.ways() + 1);
        let is_child =
            |&node: &NodeId| current.is_some() && self.trace.tree.parent(node) == current;
        Moment {
            phase,
            step,
            current: current.map(|node| self.entry(node)),
            is_root: current.is_some_and(|node| self.trace.tree.parent(node).is_none()),
            neighbour,
            added: recent.filter(is_child).count() as u32,
            head: self.entries(head),
            tail: self.entries(&rest[rest.len().saturating_sub(TAIL)..]),
            waiting: frontier.len(),
        }
    }

    /// Each cell's status bits and label. With several planes, the first layer merges them and
    /// layer `n + 1` is plane `n`. A region's cells are labelled with its number.
    pub fn marks(&mut self, tick: Tick) -> (Vec<u8>, Vec<f32>) {
        let layers = if self.planes > 1 { self.planes + 1 } else { 1 };
        let mut status = vec![0; layers * self.cells];
        let mut labels = vec![0.0_f32; layers * self.cells];
        let steps = self.trace.steps_by(tick);
        let mut regions = 0.0;
        for node in 0..self.trace.queued_by(tick) {
            let state = self.trace.tree.state(node);
            let mut bits =
                if self.trace.has_left(node, steps) { Self::DONE } else { Self::WAITING };
            if self.trace.side(node) == Side::Backward {
                bits |= Self::BACKWARD;
            }
            if self.trace.tree.parent(node).is_none() {
                regions += 1.0;
            }
            let label = if self.counts_regions { regions } else { self.label(node) };
            let mut mark = |index: usize| {
                labels[index] = if status[index] == 0 { label } else { labels[index].min(label) };
                status[index] |= bits;
            };
            let cell = self.arena.cell(state) as usize;
            mark(cell);
            if layers > 1 {
                mark((self.arena.plane(state) as usize + 1) * self.cells + cell);
            }
        }
        if tick >= self.trace.last_tick() {
            self.label_route(&mut labels);
        }
        (status, labels)
    }

    /// The finished path counts up from the start, so that the goal shows the answer even where it
    /// was crossed earlier or was reached from the other end.
    fn label_route(&mut self, labels: &mut [f32]) {
        let mut passes: Vec<(State, f32)> = Vec::new();
        for node in self.route() {
            let state = self.trace.tree.state(node);
            let label = match (self.trace.side(node), passes.last()) {
                (Side::Backward, Some(&(from, label))) => label + self.move_cost(from, state),
                _ => self.label(node),
            };
            passes.push((state, label));
        }
        // A cell that the path passes twice shows the first pass, unless it is the goal.
        for &(state, label) in passes.iter().rev().chain(passes.last()) {
            labels[self.arena.cell(state) as usize] = label;
        }
    }

    fn move_cost(&mut self, from: State, to: State) -> f32 {
        let mut edges = (0..self.arena.ways()).filter_map(|way| self.arena.step(from, way, 0).ok());
        edges.find(|edge| edge.to == to).map_or(0.0, |edge| edge.cost as f32 / UNIT as f32)
    }

    pub fn route(&self) -> Vec<NodeId> {
        self.trace.end.map(|end| self.trace.tree.route(end)).unwrap_or_default()
    }

    /// The best node that has reached `cell` by `tick`, in one plane or in any, then its parents.
    pub fn chain(&self, tick: Tick, cell: u32, plane: Option<u32>) -> Vec<NodeId> {
        let is_here = |&node: &NodeId| {
            let state = self.trace.tree.state(node);
            self.arena.cell(state) == cell && plane.is_none_or(|it| it == self.arena.plane(state))
        };
        let finished = self.route().into_iter().rev().filter(|_| tick >= self.trace.last_tick());
        let best = finished.filter(|_| self.planes > 1).find(is_here).or_else(|| {
            let here = (0..self.trace.queued_by(tick)).filter(is_here);
            here.min_by_key(|&node| self.trace.cost(node).to_bits())
        });
        best.map(|node| self.trace.tree.ancestry(node).collect()).unwrap_or_default()
    }

    /// The legal moves out of the states that are fewer than `layers` moves from the start.
    pub fn branches(&mut self, layers: u32) -> Vec<Branch> {
        let mut branches = Vec::new();
        for step in 0..self.trace.steps() {
            let from = self.trace.dequeued(step);
            if self.trace.cost(from) >= layers as f32 || self.trace.side(from) == Side::Backward {
                continue;
            }
            for way in 0..self.arena.ways() {
                let Some(verdict) = self.trace.verdicts(step)[way] else { continue };
                let Some(entry) = self.beyond(from, way) else { continue };
                let tick = step * self.trace.stride() + 2 + way as Tick;
                let is_new = matches!(verdict, Verdict::Queued | Verdict::Improved);
                let node = is_new.then(|| self.trace.queued_by(tick) - 1);
                branches.push(Branch { from, node, tick, entry });
            }
        }
        branches
    }

    /// The first tick at which two searches stop doing the same; `None` if they never do.
    pub fn parting(&self, other: &Self) -> Option<Tick> {
        let (ours, theirs) = (&self.trace, &other.trace);
        let shown = |replay: &Self, node| {
            let Entry { cell, label, tiles, .. } = replay.entry(node);
            (cell, label, tiles)
        };
        let starts = |replay: &Self| -> Vec<_> {
            (0..replay.trace.queued_by(0)).map(|node| shown(replay, node)).collect()
        };
        if starts(self) != starts(other) {
            return Some(0);
        }
        let shared = ours.steps().min(theirs.steps());
        let differs = (0..shared).find_map(|step| {
            let dequeue = step * ours.stride() + 1;
            if shown(self, ours.dequeued(step)) != shown(other, theirs.dequeued(step)) {
                return Some(dequeue);
            }
            let mut pairs = ours.verdicts(step).iter().zip(theirs.verdicts(step));
            pairs.position(|(a, b)| a != b).map(|way| dequeue + 1 + way as Tick)
        });
        differs.or((ours.steps() != theirs.steps()).then_some(shared * ours.stride()))
    }

    /// The turn on which a hazard takes each cell; empty without one.
    pub fn hazard_arrivals(&self) -> &[u32] {
        self.arena.as_grid().map_or(&[], |grid| grid.hazard_arrivals())
    }

    pub fn entries(&self, nodes: &[NodeId]) -> Vec<Entry> {
        nodes.iter().map(|&node| self.entry(node)).collect()
    }

    /// The cell of each node.
    pub fn cells(&self, nodes: &[NodeId]) -> Vec<u32> {
        nodes.iter().map(|&node| self.arena.cell(self.trace.tree.state(node))).collect()
    }

    /// The plane of each node.
    pub fn planes(&self, nodes: &[NodeId]) -> Vec<u32> {
        nodes.iter().map(|&node| self.arena.plane(self.trace.tree.state(node))).collect()
    }

    #[inline(always)]
    fn label(&self, node: NodeId) -> f32 {
        let first = if self.trace.side(node) == Side::Forward { self.first } else { 0 };
        self.trace.cost(node) + first as f32
    }

    fn entry(&self, node: NodeId) -> Entry {
        self.describe(self.trace.tree.state(node), self.label(node), self.trace.side(node))
    }

    fn beyond(&mut self, node: NodeId, way: usize) -> Option<Entry> {
        let depth = self.trace.cost(node) as u32;
        let edge = self.arena.step(self.trace.tree.state(node), way, depth).ok()?;
        let label = self.label(node) + edge.cost as f32 / UNIT as f32;
        Some(self.describe(edge.to, label, self.trace.side(node)))
    }

    fn describe(&self, state: State, label: f32, side: Side) -> Entry {
        Entry {
            cell: self.arena.cell(state),
            plane: self.arena.plane(state),
            label,
            estimate: self.arena.estimate(state) as f32 / UNIT as f32,
            backward: side == Side::Backward,
            tiles: self.arena.tiles(state),
        }
    }
}
