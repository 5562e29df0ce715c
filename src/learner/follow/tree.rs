//! The search tree that the events make under one layout: where each entry came from.

use super::QueueEvent;
use super::layout::{EntryLayout, Position, cell_at};
use crate::boards::position_model::{Freedom, PositionModel};
use crate::search::{MoveResult, State};
use std::collections::VecDeque;
use std::mem::replace;

/// Fits that differ by no more than this are as good as each other.
pub const NEGLIGIBLE: f64 = 1e-6;

/// Whose search an entry belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Lineage {
    /// From a start, a source or a region's first cell.
    Walker,
    Hazard,
    /// From the goal, or some other landmark.
    Backward,
    /// From somewhere that we cannot account for.
    Unknown,
}

pub struct Node {
    pub position: Position,
    pub cell: Option<u32>,
    /// Its state, or why the rules forbid it, the hazard aside. `Seen` where that is not known.
    pub state: Result<State, MoveResult>,
    pub parent: Option<usize>,
    pub depth: u32,
    pub lineage: Lineage,
    /// Counts from 1, and goes up when a root is pushed and nothing else is waiting.
    pub search: u32,
    /// The steps that pushed and popped it.
    pub pushed: usize,
    pub popped: Option<usize>,
    pub has_children: bool,
}

pub struct Step {
    pub event: usize,
    pub is_push: bool,
    pub node: usize,
}

pub struct SearchTree<'a> {
    events: &'a [QueueEvent],
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    /// Whether the entries hold more than a position.
    pub carries_more: bool,
    waiting: VecDeque<usize>,
    /// The last entry that was popped.
    current: Option<usize>,
    starts: Vec<u32>,
    has_walker: bool,
    /// By cell: whether the program's own hazard has been there.
    is_lost: Vec<bool>,
}

impl<'a> SearchTree<'a> {
    pub fn grow(model: &mut PositionModel, layout: EntryLayout, events: &'a [QueueEvent]) -> Self {
        let mut tree = Self {
            events,
            nodes: Vec::new(),
            steps: Vec::new(),
            carries_more: layout.before + layout.after > 0,
            waiting: VecDeque::new(),
            current: None,
            starts: model.space.starts().into_iter().map(|it| model.space.cell(it)).collect(),
            has_walker: false,
            is_lost: vec![false; model.size.cells()],
        };
        // A list that is never taken from is no queue.
        let mut queues: Vec<u32> =
            events.iter().filter(|it| !it.is_push).map(|it| it.queue).collect();
        queues.sort_unstable();
        for (index, event) in events.iter().enumerate() {
            match layout.position(model, &event.entry) {
                _ if queues.binary_search(&event.queue).is_err() => {}
                Some(position) if event.is_push => tree.push(model, index, position),
                Some(_) => tree.pop(index),
                None => {}
            }
        }
        tree
    }

    /// From 0 to 1: how much sense the pushes make. A walk off the board or through walls is what a
    /// wrong layout looks like, though a wrong program may take one too.
    pub fn fit(&self) -> f64 {
        let mut was_root = vec![false; self.is_lost.len()];
        let sense = |node: &Node| {
            let root = node.cell.filter(|_| node.parent.is_none());
            let is_repeat = root.is_some_and(|it| replace(&mut was_root[it as usize], true));
            match (node.lineage, node.parent, node.state) {
                (Lineage::Unknown, None, Ok(_)) => 0.2,
                (Lineage::Unknown, None, Err(_)) => 0.0,
                _ if is_repeat => 0.7,
                (_, _, Ok(_) | Err(MoveResult::Seen)) => 1.0,
                _ if node.has_children => 0.6,
                // Some programs queue every neighbour, and look at it only when it comes out.
                (_, _, Err(MoveResult::Wall | MoveResult::Outside)) => 1.0 - NEGLIGIBLE,
                _ => 0.9,
            }
        };
        self.nodes.iter().map(sense).sum::<f64>() / self.nodes.len().max(1) as f64
    }

    pub fn entry(&self, node: &Node) -> &[f64] {
        &self.event_of(node).entry
    }

    fn event_of(&self, node: &Node) -> &QueueEvent {
        &self.events[self.steps[node.pushed].event]
    }

    /// Of equal entries, the oldest is taken, as a right queue would.
    fn pop(&mut self, event: usize) {
        let QueueEvent { queue, entry, .. } = &self.events[event];
        let is_it = |&node: &usize| {
            let pushed = self.event_of(&self.nodes[node]);
            pushed.queue == *queue && pushed.entry == *entry
        };
        let Some(place) = self.waiting.iter().position(is_it) else { return };
        self.current = self.waiting.remove(place);
        if let Some(node) = self.current {
            self.nodes[node].popped = Some(self.steps.len());
            self.steps.push(Step { event, is_push: false, node });
        }
    }

    fn push(&mut self, model: &mut PositionModel, event: usize, position: Position) {
        let cell = cell_at(model, position);
        let from = self.current.filter(|&from| !self.begins_walk(model, from, event, cell));
        let arrival =
            from.and_then(|from| Some((from, arrive(model, &self.nodes[from], position)?)));
        let mut node = self.root(model, position);
        if let Some((from, state)) = arrival {
            let parent = &mut self.nodes[from];
            parent.has_children = true;
            let (depth, lineage, search) = (parent.depth + 1, parent.lineage, parent.search);
            node = Node { state, parent: Some(from), depth, lineage, search, ..node };
        }
        self.has_walker |= node.lineage == Lineage::Walker;
        if let Some(cell) = cell.filter(|_| node.lineage == Lineage::Hazard) {
            self.is_lost[cell as usize] = true;
        }
        self.steps.push(Step { event, is_push: true, node: self.nodes.len() });
        self.waiting.push_back(self.nodes.len());
        self.nodes.push(node);
    }

    /// Whether this push begins the walker's search, though the last entry popped may lie beside it.
    fn begins_walk(
        &self,
        model: &PositionModel,
        from: usize,
        event: usize,
        cell: Option<u32>,
    ) -> bool {
        let (from, queue) = (&self.nodes[from], self.events[event].queue);
        let is_new_queue = self.event_of(from).queue != queue;
        match cell {
            Some(cell) if from.lineage == Lineage::Hazard => {
                !self.has_walker
                    && self.starts == [cell]
                    && (is_new_queue || self.is_lost[cell as usize])
            }
            // A wall that came out last was dropped, and the next region begins beside it by chance.
            _ if from.state.is_err() && model.space.has_regions() => self.waiting.is_empty(),
            // One region may end beside the first cell of the next, where they differ in colour.
            _ => model.freedom == Freedom::AnyBoard && is_new_queue && self.waiting.is_empty(),
        }
    }

    fn root(&self, model: &PositionModel, position: Position) -> Node {
        let cell = cell_at(model, position);
        let state = cell
            .ok_or(MoveResult::Outside)
            .and_then(|it| model.states[it as usize].ok_or(MoveResult::Wall));
        let is_first = self.waiting.back().is_none_or(|&it| self.nodes[it].parent.is_none());
        let is_among = |cells: &[u32]| cell.is_some_and(|cell| cells.binary_search(&cell).is_ok());
        let may_begin_anywhere = model.space.has_regions() || model.freedom == Freedom::AnyBoard;
        let lineage = match state {
            _ if is_among(&model.hazards) => Lineage::Hazard,
            _ if is_among(&self.starts) => Lineage::Walker,
            Ok(_) if may_begin_anywhere && is_first => Lineage::Walker,
            _ if is_among(&model.landmarks) && (is_first || model.landmarks.len() <= 2) => {
                Lineage::Backward
            }
            _ => Lineage::Unknown,
        };
        let last_search = self.nodes.last().map_or(0, |it| it.search);
        let is_new_search = self.waiting.is_empty()
            || (self.starts.len() == 1 && self.has_walker && lineage != Lineage::Hazard);
        Node {
            position,
            cell,
            state,
            parent: None,
            depth: 0,
            lineage,
            search: last_search + u32::from(is_new_search),
            pushed: self.steps.len(),
            popped: None,
            has_children: false,
        }
    }
}

/// What comes of moving from an entry to a position; `None` where no move leads there.
fn arrive(
    model: &mut PositionModel,
    from: &Node,
    to: Position,
) -> Option<Result<State, MoveResult>> {
    let cell = cell_at(model, to);
    let change = [0, 1, 2].map(|axis| i64::from(to[axis]) - i64::from(from.position[axis]));
    let index =
        model.moves.iter().position(|it| [it.floors, it.rows, it.cols].map(i64::from) == change);
    let space = &mut model.space;
    if let Ok(state) = from.state {
        for tried in 0..space.move_count(state) {
            match space.try_move(state, tried, 0) {
                Ok(edge) if Some(space.cell(edge.to)) == cell => return Some(Ok(edge.to)),
                Err(result @ (MoveResult::Locked | MoveResult::Spent)) if index == Some(tried) => {
                    return Some(Err(result));
                }
                _ => {}
            }
        }
    }
    if model.freedom == Freedom::AnyStates && (cell.is_none() || from.state.is_err()) {
        return Some(Err(MoveResult::Seen));
    }
    index?;
    Some(match cell.map(|cell| model.states[cell as usize]) {
        None => Err(MoveResult::Outside),
        Some(None) if from.state.is_ok() || model.space.plane_count() == 1 => Err(MoveResult::Wall),
        Some(Some(state)) if model.space.plane_count() == 1 => Ok(state),
        Some(_) => Err(MoveResult::Seen),
    })
}
