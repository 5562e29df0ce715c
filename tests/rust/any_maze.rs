//! Random mazes, in the symbols, layouts and dressings that people use, against a naive solver.

use crate::recorded::solve_under;
use bfs_playground::Error;
use fastrand::Rng;

/// A wall and a floor.
#[rustfmt::skip]
const TERRAINS: &[[&str; 2]] = &[
    ["#", "."], ["#", " "], ["#", "-"], ["#", "_"], ["#", "o"], ["#", "0"], ["1", "0"], ["0", "1"], ["X", "."],
    ["X", " "], ["X", "O"], ["x", "o"], ["X", "_"], ["W", " "], ["W", "."], ["w", "c"], ["*", " "], ["*", "."],
    ["%", " "], ["%", "-"], ["@", "."], ["+", " "], ["+", "."], ["|", "."], ["█", " "], ["█", "░"], ["▓", "·"],
    ["■", "□"], ["■", " "], ["●", "○"], ["벽", "길"], ["⬛", "⬜"], ["⬜", "⬛"], ["🟦", "⬛"], ["🧱", "⬜"],
    ["🌲", "🟨"], ["🟫", "🟩"], ["＃", "．"],
];
/// A start and a goal.
#[rustfmt::skip]
const MARKS: &[[&str; 2]] = &[
    ["S", "E"], ["S", "G"], ["s", "e"], ["s", "g"], ["A", "B"], ["S", "T"], ["S", "F"], ["P", "E"], ["P", "G"], ["M", "C"],
];
const PICTURES: &[[&str; 2]] =
    &[["🐭", "🧀"], ["🟢", "🔴"], ["🟡", "🍒"], ["🚶", "🏁"], ["S", "E"]];

struct Maze {
    is_open: Vec<Vec<bool>>,
    ends: [(usize, usize); 2],
}

fn pick<T: Copy>(items: &[T], random: &mut Rng) -> T {
    items[random.usize(..items.len())]
}

/// Scattered walls, with or without an outer wall.
fn field(is_walled: bool, random: &mut Rng) -> Vec<Vec<bool>> {
    let least = if is_walled { 5 } else { 3 };
    let (rows, cols, density) =
        (random.usize(least..13), random.usize(least..16), random.u32(15..40));
    let is_border = |row, col| row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
    let mut cell = |row, col| !(is_walled && is_border(row, col)) && random.u32(..100) >= density;
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

/// A binary-tree maze: each room opens upwards or to the left.
fn corridors(random: &mut Rng) -> Vec<Vec<bool>> {
    let (rows, cols) = (2 * random.usize(2..7) + 1, 2 * random.usize(2..9) + 1);
    let mut is_open = vec![vec![false; cols]; rows];
    for (row, col) in
        (1..rows).step_by(2).flat_map(|row| (1..cols).step_by(2).map(move |col| (row, col)))
    {
        is_open[row][col] = true;
        if row > 1 && (col == 1 || random.bool()) {
            is_open[row - 1][col] = true;
        } else if col > 1 {
            is_open[row][col - 1] = true;
        }
    }
    is_open
}

impl Maze {
    fn random(has_corner_ends: bool, random: &mut Rng) -> Self {
        let kind = random.u32(..4);
        let is_walled = kind < 2;
        let mut is_open = if kind == 0 { corridors(random) } else { field(is_walled, random) };
        let (rows, cols, inset) = (is_open.len(), is_open[0].len(), usize::from(is_walled));
        let mut ends = [(inset, inset), (rows - 1 - inset, cols - 1 - inset)];
        if !has_corner_ends {
            let mut anywhere =
                || (random.usize(inset..rows - inset), random.usize(inset..cols - inset));
            let drawn = [anywhere(), anywhere()];
            ends = if drawn[0] == drawn[1] { ends } else { drawn };
        }
        ends.iter().for_each(|&(row, col)| is_open[row][col] = true);
        Self { is_open, ends }
    }

    /// Grows the set of reached cells, a move at a time.
    fn fewest_moves(&self) -> Option<usize> {
        let (mut reached, mut frontier) = (vec![self.ends[0]], 0);
        for moves in 0.. {
            if reached.contains(&self.ends[1]) {
                return Some(moves);
            }
            let layer = reached[frontier..].to_vec();
            frontier = reached.len();
            for (row, col) in layer {
                for next in [
                    (row + 1, col),
                    (row, col + 1),
                    (row.wrapping_sub(1), col),
                    (row, col.wrapping_sub(1)),
                ] {
                    let is_open =
                        self.is_open.get(next.0).and_then(|it| it.get(next.1)) == Some(&true);
                    if is_open && !reached.contains(&next) {
                        reached.push(next);
                    }
                }
            }
            if frontier == reached.len() {
                break;
            }
        }
        None
    }
}

fn lay_out(cells: &[Vec<&str>], is_numeric: bool, random: &mut Rng) -> String {
    let join = |between_cells: &str, row: &dyn Fn(String) -> String, between_rows: &str| {
        cells.iter().map(|it| row(it.join(between_cells))).collect::<Vec<_>>().join(between_rows)
    };
    let is_wide =
        cells.concat().iter().any(|it| it.starts_with('■')) && cells.concat().contains(&" ");
    match random.u32(..12) {
        0 | 1 => join(" ", &|row| row, "\n"),
        2 => join(",", &|row| row, "\n"),
        3 => join("\t", &|row| row, "\n"),
        4 => format!("maze = [\n{},\n]", join("", &|row| format!("    \"{row}\""), ",\n")),
        5 if is_numeric => {
            format!("maze = [{}]", join(", ", &|row| format!("[{row}]"), ",\n        "))
        }
        5 => format!("[{}]", join("', '", &|row| format!("['{row}']"), ",\n ")),
        6 if is_numeric => {
            format!("int[][] map = {{{}}};", join(",", &|row| format!("{{{row}}}"), ","))
        }
        6 => format!(
            "char[][] map = {{\n{}\n}};",
            join("','", &|row| format!("  {{'{row}'}}"), ",\n")
        ),
        7 if is_wide => join("", &|row| row.replace(' ', "  "), "\n"),
        _ => join("", &|row| row, "\n"),
    }
}

fn dress(text: &str, random: &mut Rng) -> String {
    let each_line =
        |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    match random.u32(..12) {
        0 => format!("```\n{text}\n```"),
        1 => format!("Maze 1:\n{text}"),
        2 => format!("예제 입력\n{text}\n\n예제 출력\n7"),
        3 => text.replace('\n', "\r\n"),
        4 => each_line(&|line| format!("// {line}")),
        5 => each_line(&|line| format!("    {line}")),
        6 => format!("Here is my maze, can you solve it?\n\n{text}\n\nThanks in advance"),
        7 => format!("\u{feff}{text}\n"),
        _ => text.into(),
    }
}

/// A maze as someone might paste it, and the fewest moves through it.
fn random_text(random: &mut Rng) -> (String, Option<usize>) {
    let [wall, floor] = pick(TERRAINS, random);
    let is_emoji = wall.starts_with(|it| matches!(it, '⬛' | '⬜' | '🀀'..));
    let marks = pick(if is_emoji { PICTURES } else { MARKS }, random);
    let (is_marked, is_named) =
        pick(&[(true, false), (true, false), (true, false), (false, true), (false, false)], random);
    let maze = Maze::random(!is_marked && !is_named || random.bool(), random);
    let mut cells: Vec<Vec<&str>> = maze
        .is_open
        .iter()
        .map(|row| row.iter().map(|&it| if it { floor } else { wall }).collect())
        .collect();
    for (mark, (row, col)) in marks.into_iter().zip(maze.ends).filter(|_| is_marked) {
        cells[row][col] = mark;
    }
    let mut text = lay_out(&cells, !is_marked && [wall, floor].contains(&"1"), random);
    // Under a size, a board without marks is a judge's own input.
    if (is_marked || is_named) && !text.contains(['[', '{']) && random.u32(..4) == 0 {
        text = format!("{} {}\n{text}", cells.len(), cells[0].len());
    }
    if is_named {
        let [start, goal] = maze.ends;
        text += &match random.u32(..4) {
            0 => format!("\nstart, end = {start:?}, {goal:?}"),
            1 => format!("\nStart: {start:?}\nGoal: {goal:?}"),
            2 => format!("\n시작: {start:?}\n도착: {goal:?}"),
            _ => format!("\nstart = {start:?}\nend = {goal:?}"),
        };
    }
    (dress(&text, random), maze.fewest_moves())
}

#[test]
fn nearly_every_maze_is_answered_rightly_or_asked_about() {
    const COUNT: usize = 10_000;
    let random = &mut Rng::with_seed(21);
    let (mut right, mut wrong) = (0, Vec::new());
    for _ in 0..COUNT {
        let (text, moves) = random_text(random);
        match solve_under(None, &text) {
            // A table of distances or a count of rooms has no path either, and answers otherwise.
            Ok(it)
                if it.path.len().checked_sub(1) == moves
                    && (moves.is_some() || it.answer == -1.0) =>
            {
                right += 1
            }
            Err(Error::Input(error)) if error.code() == "ambiguous" => {}
            Ok(it) => {
                wrong.push(format!("{} gives {}, not {moves:?}:\n{text}", it.rules, it.answer))
            }
            Err(error) => wrong.push(format!("{error}:\n{text}")),
        }
    }
    println!("of {COUNT}, {right} right and {} wrong or refused for a false cause", wrong.len());
    assert!(200 * wrong.len() <= COUNT, "{}", wrong.join("\n\n"));
    assert!(10 * right >= 9 * COUNT);
}
