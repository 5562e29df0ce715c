//! A small BFS of its own is recorded in many styles, right and wrong.

use super::wrong_step::Reason;
use super::{Following, QueueEvent, RunEnd, follow};
use crate::boards::maze::{Cell, Maze};
use crate::boards::{Problem, Rules};
use crate::tests::problem_of;
use fastrand::Rng;
use std::collections::{HashSet, VecDeque};

type Spot = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Textbook,
    MarksOnPopWithCheck,
    ChecksAllOnPop,
    GoalOnPush,
    TwoLevels,
    FromGoal,
    Stack,
    MarksLate,
    IgnoresWalls,
    NeverGoesLeft,
    FirstSourceOnly,
    GivesUp,
}

const RIGHT_STYLES: [Style; 6] = [
    Style::Textbook,
    Style::MarksOnPopWithCheck,
    Style::ChecksAllOnPop,
    Style::GoalOnPush,
    Style::TwoLevels,
    Style::FromGoal,
];

const ENTRIES: [fn(Spot, i32) -> Vec<i32>; 5] = [
    |(row, col), _| vec![row, col],
    |(row, col), _| vec![col, row],
    |(row, col), _| vec![row + 1, col + 1],
    |(row, col), depth| vec![row, col, depth],
    |(row, col), depth| vec![depth, col, row],
];

fn event(queue: u32, is_push: bool, entry: &[i32]) -> QueueEvent {
    QueueEvent { queue, is_push, entry: entry.iter().map(|&it| it.into()).collect(), line: 1 }
}

fn record(
    maze: &Maze,
    style: Style,
    entry: fn(Spot, i32) -> Vec<i32>,
    random: &mut Rng,
) -> Vec<QueueEvent> {
    let (walk, shape) = (maze.walk(), maze.walk().grid.shape());
    let spot = |cell: u32| (shape.position(cell).0 as i32, shape.position(cell).1 as i32);
    let is_open = |(row, col): Spot| {
        shape.index(row as usize, col as usize).is_some_and(|it| walk.grid.at(it) != Cell::WALL)
    };
    let mut moves: Vec<Spot> =
        walk.move_list().iter().map(|it| (it.rows.into(), it.cols.into())).collect();
    random.shuffle(&mut moves);
    moves.retain(|it| style != Style::NeverGoesLeft || it.1 >= 0);
    let (start, goal) = match (style, walk.goal) {
        (Style::FromGoal, Some(_)) => (walk.goal, walk.start),
        _ => (walk.start, walk.goal),
    };
    let mut starts: Vec<Spot> =
        start.into_iter().chain(walk.grid.find(Cell::SOURCE)).map(spot).collect();
    let left_out = starts.split_off(if style == Style::FirstSourceOnly { 1 } else { starts.len() });
    let is_regions = starts.is_empty() && !maze.cell_kinds().contains(&Cell::SOURCE);
    let searches = if is_regions {
        walk.grid.find(Cell::OPEN).map(|it| vec![spot(it)]).collect()
    } else {
        vec![starts]
    };

    let marks_on_pop =
        matches!(style, Style::MarksOnPopWithCheck | Style::ChecksAllOnPop | Style::MarksLate);
    let queue_of = |depth: i32| if style == Style::TwoLevels { depth as u32 } else { 0 };
    let (mut events, mut marked) = (Vec::new(), HashSet::<Spot>::from_iter(left_out));
    for starts in searches {
        let mut queue: VecDeque<_> = starts
            .into_iter()
            .filter(|&it| is_open(it) && !marked.contains(&it))
            .map(|it| (it, 0))
            .collect();
        events.extend(queue.iter().map(|&(it, _)| event(0, true, &entry(it, 0))));
        marked.extend(queue.iter().map(|it| it.0).filter(|_| !marks_on_pop));
        while let Some((here, depth)) =
            if style == Style::Stack { queue.pop_back() } else { queue.pop_front() }
        {
            events.push(event(queue_of(depth), false, &entry(here, depth)));
            if Some(here) == goal.map(spot) && is_open(here) {
                return events;
            }
            let is_dropped = marks_on_pop && (!is_open(here) || !marked.insert(here));
            if is_dropped && style != Style::MarksLate {
                continue;
            }
            for next in moves.iter().map(|it| (here.0 + it.0, here.1 + it.1)) {
                let is_allowed = match style {
                    Style::ChecksAllOnPop => true,
                    Style::IgnoresWalls => shape.index(next.0 as usize, next.1 as usize).is_some(),
                    _ => is_open(next),
                };
                if style == Style::GoalOnPush && is_allowed && Some(next) == goal.map(spot) {
                    return events;
                }
                if is_allowed && !marked.contains(&next) {
                    marked.extend((!marks_on_pop).then_some(next));
                    queue.push_back((next, depth + 1));
                    events.push(event(queue_of(depth + 1), true, &entry(next, depth + 1)));
                }
            }
            if style == Style::GivesUp {
                return events;
            }
        }
    }
    events
}

fn followed(problem: &Problem, events: &[QueueEvent], is_wrong: bool) -> Option<Following> {
    follow(problem, events, RunEnd { is_complete: true, is_wrong })
}

fn fault_of(rules: &str, text: &str, style: Style) -> Option<(Reason, i32)> {
    let problem = problem_of(rules, text);
    let Problem::Maze(maze) = &problem else { panic!("{rules}") };
    let events = record(maze, style, ENTRIES[3], &mut Rng::with_seed(1));
    followed(&problem, &events, true).unwrap().fault.map(|it| (it.reason, it.cell))
}

/// Pushes are `+`, pops `-`, and a letter before one names another queue.
fn script(text: &str) -> Vec<QueueEvent> {
    let read = |word: &str| {
        let (queue, numbers) = word.split_once(['+', '-']).unwrap();
        let entry: Vec<i32> = numbers.split(',').map(|it| it.parse().unwrap()).collect();
        event(queue.len() as u32, word.contains('+'), &entry)
    };
    text.split_whitespace().map(read).collect()
}

fn reason_of(rules: &str, text: &str, events: &str) -> Option<Reason> {
    followed(&problem_of(rules, text), &script(events), true).unwrap().fault.map(|it| it.reason)
}

#[test]
fn a_right_search_is_understood_and_never_marked() {
    let random = &mut Rng::with_seed(1);
    for id in [
        "boj-2178",
        "cses-1193",
        "leetcode-1091",
        "boj-7576",
        "boj-14940",
        "boj-1926",
        "boj-4963",
        "boj-7562",
    ] {
        for round in 0..600 {
            let Some(problem) = Rules::by_id(id).unwrap().random_problem(7, random) else {
                continue;
            };
            let Problem::Maze(maze) = &problem else { panic!("{id}") };
            let (style, entry) = (RIGHT_STYLES[round % 6], ENTRIES[round % 5]);
            let events = record(maze, style, entry, random);
            let context = format!("{id}, {style:?}, entry {}\n{}", round % 5, problem.text());
            // A program may fail for a reason that lies outside its search, such as a miscount.
            match followed(&problem, &events, random.bool()) {
                Some(following) => {
                    assert!(following.fault.is_none(), "{:?} {context}", following.fault)
                }
                None => assert!(events.is_empty(), "{context}"),
            }
        }
    }
}

#[test]
fn the_layout_of_entries_is_worked_out() {
    let problem = problem_of("boj-2178", "4 6\n101111\n101010\n101011\n111011");
    let Problem::Maze(maze) = &problem else { panic!() };
    let expected =
        [(false, 0, 0, 0), (true, 0, 0, 0), (false, 1, 0, 0), (false, 0, 0, 1), (true, 0, 1, 0)];
    for (entry, expected) in ENTRIES.into_iter().zip(expected) {
        let events = record(maze, Style::Textbook, entry, &mut Rng::with_seed(1));
        let Following { layout, steps, .. } = followed(&problem, &events, false).unwrap();
        assert_eq!((layout.is_column_first, layout.origin, layout.before, layout.after), expected);
        assert_eq!(steps.last().map(|it| (it.cell, it.label)), Some((23, 15)));
    }
    assert!(followed(&problem, &script("+0 -0 +6 -6 +12 -12"), false).unwrap().layout.is_flat);
    assert!(followed(&problem, &script("+70,9 -70,9 +3,55 -3,55"), false).is_none());
}

#[test]
fn each_wrong_search_is_marked_with_its_reason() {
    let reason = |rules, text, style| fault_of(rules, text, style).map(|it| it.0);
    let open = "4 4\n1111\n1111\n1111\n1111";
    assert_eq!(reason("boj-2178", open, Style::Stack), Some(Reason::OutOfOrder));
    assert_eq!(fault_of("boj-2178", open, Style::MarksLate), Some((Reason::QueuedTwice, 5)));
    assert_eq!(reason("boj-2178", open, Style::GivesUp), Some(Reason::StoppedEarly));
    assert_eq!(fault_of("cses-1193", "1 5\nA.#.B", Style::IgnoresWalls), Some((Reason::Wall, 2)));
    assert_eq!(
        fault_of("cses-1193", "1 5\nB..A.", Style::NeverGoesLeft),
        Some((Reason::NeighbourMissed, 2))
    );
    assert_eq!(
        fault_of("boj-7576", "4 1\n1 0 0 1", Style::FirstSourceOnly),
        Some((Reason::MissingStart, 3))
    );
    assert_eq!(
        fault_of("boj-1926", "3 2\n0 1\n1 1\n0 1", Style::NeverGoesLeft),
        Some((Reason::NeighbourMissed, 2))
    );
    assert_eq!(reason("boj-1926", "2 3\n1 1 1\n1 1 1", Style::Stack), None);
    let row = "1 6\n..A..B";
    assert_eq!(
        reason_of("cses-1193", row, "+0,3 -0,3 +0,2 +0,4 -0,2 +0,1 -0,4"),
        Some(Reason::WrongStart)
    );
    assert_eq!(
        reason_of(
            "cses-1193",
            "1 4\nA..B",
            "+0,0 -0,0 +0,-1 +0,1 -0,-1 +0,-2 -0,1 +0,2 -0,-2 -0,2"
        ),
        Some(Reason::Outside)
    );
    assert_eq!(
        reason_of("boj-1697", "3 9", "+3 -3 +2 +4 +6 -6 +5 +7 +12 -12"),
        Some(Reason::OutOfOrder)
    );
}

#[test]
fn one_mark_a_cell_misses_the_visit_that_has_a_break_left() {
    let maze = "3 5\n01010\n00011\n11110";
    let flat = "+0,0,0 -0,0,0 +0,1,1 +1,0,0 -0,1,1 +0,2,1 +1,1,1 -1,0,0 +2,0,1 -0,2,1 +1,2,1 -1,1,1 -2,0,1 -1,2,1";
    let fault =
        followed(&problem_of("boj-2206", maze), &script(flat), true).unwrap().fault.unwrap();
    assert_eq!((fault.reason, fault.cell, fault.step), (Reason::NeighbourMissed, 6, 7));
}

#[test]
fn a_wrong_search_that_fits_two_layouts_is_read_in_the_likelier() {
    let events = script("+0,0,0 -0,0,0 +1,0,1 +0,1,0 -1,0,1 +1,1,1 -0,1,0 -1,1,1");
    let following =
        followed(&problem_of("boj-2206", "4 2\n00\n10\n11\n00"), &events, true).unwrap();
    let fault = following.fault.unwrap();
    assert_eq!(
        (following.layout.before, fault.reason, fault.cell),
        (0, Reason::NeighbourMissed, 3)
    );
}

#[test]
fn the_hazard_is_told_from_the_walker_in_one_queue_or_two() {
    let (safe, tie) = ("3 4\n####\n#FJ.\n####", "3 3\n###\n#J.\n#.F");
    for events in
        ["+1,1 +1,2 -1,1 -1,2 +1,3 -1,3", "f+1,1 f-1,1 f+1,2 f-1,2 f+1,3 f-1,3 +1,2 -1,2 +1,3 -1,3"]
    {
        let following = followed(&problem_of("boj-4179", safe), &script(events), false).unwrap();
        let walked: Vec<_> = following
            .steps
            .iter()
            .filter(|it| !it.is_hazard && it.is_push)
            .map(|it| it.cell)
            .collect();
        assert_eq!((walked, following.fault.is_none()), (vec![6, 7], true));
    }
    assert_eq!(
        reason_of("boj-4179", tie, "+1,1 f+2,2 -1,1 +1,2 +2,1 f-2,2 -1,2"),
        Some(Reason::Unsafe)
    );
}
