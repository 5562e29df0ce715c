//! The random text of one case, in each judge's own form.

use super::grid::{cells_with, manhattan, positions, regions};
use crate::naive::board::{Board, Shape, boards, rolled, with_markers};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

type Texts = BoxedStrategy<String>;

/// A board's symbols, as the judge writes them.
#[derive(Debug)]
struct Table {
    rows: usize,
    cols: usize,
    cells: Vec<String>,
}

impl Table {
    fn of(Board { rows, cols, cells }: Board) -> Self {
        Self { rows, cols, cells: cells.iter().map(char::to_string).collect() }
    }

    fn lines(&self, gap: &str) -> Vec<String> {
        self.cells.chunks(self.cols).map(|row| row.join(gap)).collect()
    }

    /// `form` with its places filled in.
    fn write(&self, form: &str) -> String {
        let floors: Vec<_> =
            self.lines("").chunks(self.rows).map(|it| it.join("\n") + "\n\n").collect();
        form.replace("{R}", &self.rows.to_string())
            .replace("{C}", &self.cols.to_string())
            .replace("{H}", &floors.len().to_string())
            .replace("{floors}", &floors.concat())
            .replace("{joined}", &self.lines("").join("\n"))
            .replace("{spaced}", &self.lines(" ").join("\n"))
            .replace("{array}", &format!("[[{}]]", self.lines(",").join("],[")))
    }

    /// The row and the column of each 1.
    fn ones(&self) -> Vec<(usize, usize)> {
        let ones = (0..self.cells.len()).filter(|&cell| self.cells[cell] == "1");
        ones.map(|cell| (cell / self.cols, cell % self.cols)).collect()
    }
}

/// Boards of these symbols, each as likely as the others.
fn tables(
    shape: Shape,
    symbols: impl Strategy<Value = Vec<String>>,
) -> impl Strategy<Value = Table> {
    (rolled(shape), symbols).prop_map(|((rows, cols, rolls), symbols)| {
        let cells = rolls.iter().map(|roll| symbols[roll * symbols.len() / 100].clone()).collect();
        Table { rows, cols, cells }
    })
}

/// Boards of two symbols, from nearly all `first` to nearly all `second`.
fn mixed(shape: Shape, [first, second]: [&'static str; 2]) -> impl Strategy<Value = Table> {
    let symbols = select(vec![3, 6, 12, 25, 40, 55, 70, 90]).prop_map(move |percent| {
        [vec![first.into(); 100 - percent], vec![second.into(); percent]].concat()
    });
    tables(shape, symbols)
}

fn bits(shape: Shape) -> impl Strategy<Value = Table> {
    mixed(shape, ["0", "1"])
}

fn written(tables: impl Strategy<Value = Table> + 'static, form: &'static str) -> Texts {
    tables.prop_map(|table| table.write(form)).boxed()
}

pub fn array() -> Texts {
    written(bits(Shape::Rectangle), "{array}")
}

pub fn quoted_array() -> Texts {
    written(mixed(Shape::Rectangle, ["\"0\"", "\"1\""]), "{array}")
}

pub fn square_array() -> Texts {
    written(bits(Shape::Square), "{array}")
}

/// A third island and any after it are sunk, since the judge has none.
pub fn two_islands() -> Texts {
    let sink = |mut table: Table| {
        let side = table.rows as i64;
        let grid = positions(1, side, side).zip(table.cells.clone()).collect();
        let islands = regions(cells_with(&grid, "1".to_owned()), manhattan);
        for [_, row, col] in islands.into_iter().skip(2).flatten() {
            table.cells[(row * side + col) as usize] = "0".into();
        }
        table
    };
    written(bits(Shape::Square).prop_map(sink), "{array}")
}

pub fn spaced_rows_cols() -> Texts {
    written(bits(Shape::Rectangle), "{R} {C}\n{spaced}\n")
}

pub fn spaced_cols_rows() -> Texts {
    written(bits(Shape::Rectangle), "{C} {R}\n{spaced}\n")
}

pub fn spaced_square() -> Texts {
    written(bits(Shape::Square), "{R}\n{spaced}\n")
}

/// The corners are open on nine boards of ten.
pub fn joined_square() -> Texts {
    let open_corners = |(mut table, is_opened): (Table, bool)| {
        if is_opened {
            let last = table.cells.len() - 1;
            (table.cells[0], table.cells[last]) = ("1".into(), "1".into());
        }
        table
    };
    let tables = (mixed(Shape::Square, ["1", "0"]), prop::bool::weighted(0.9));
    written(tables.prop_map(open_corners), "{R}\n{joined}\n")
}

pub fn colours() -> Texts {
    let symbols = vec(select(vec!["R", "G", "B"]).prop_map(String::from), 1..8);
    written(tables(Shape::Square, symbols), "{R}\n{joined}\n")
}

pub fn heights() -> Texts {
    let height = prop_oneof![1..=4_u8, 1..=100_u8, 99..=100_u8].prop_map(|it| it.to_string());
    written(tables(Shape::Square, vec(height, 1..8)), "{R}\n{spaced}\n")
}

pub fn costs() -> Texts {
    let cost = (0..=9_u8).prop_map(|it| it.to_string());
    written(tables(Shape::Square, vec(cost, 1..8)), "{R}\n{spaced}\n")
}

pub fn dots_and_walls() -> Texts {
    written(boards(Shape::Rectangle, true, vec![]).prop_map(Table::of), "{R} {C}\n{joined}\n")
}

pub fn fire() -> Texts {
    let boards = with_markers(boards(Shape::Rectangle, true, vec!['*', '*']), vec!['@']);
    written(boards.prop_map(Table::of), "{C} {R}\n{joined}\n")
}

pub fn walled_maze() -> Texts {
    let boards = with_markers(boards(Shape::Rectangle, true, vec![]), vec!['S', 'E']);
    written(boards.prop_map(Table::of), "{R} {C}\n{joined}\n")
}

pub fn building() -> Texts {
    let boards = with_markers(boards(Shape::Box, true, vec![]), vec!['S', 'E']);
    written(boards.prop_map(Table::of), "{H} {R} {C}\n{floors}")
}

pub fn spaced_with_ends() -> Texts {
    let write = |(table, ends): (Table, [[Index; 2]; 2])| {
        let [start, goal] = ends.map(|[row, col]| {
            format!("{} {}", row.index(table.rows) + 1, col.index(table.cols) + 1)
        });
        table.write(&format!("{{R}} {{C}}\n{start}\n{goal}\n{{spaced}}\n"))
    };
    (bits(Shape::Rectangle), any::<[[Index; 2]; 2]>()).prop_map(write).boxed()
}

pub fn knight_ends() -> Texts {
    let write = |(side, ends): (usize, [Index; 4])| {
        let [start_row, start_col, goal_row, goal_col] = ends.map(|it| it.index(side));
        format!("{side}\n{start_row} {start_col}\n{goal_row} {goal_col}\n")
    };
    (1..=12_usize, any::<[Index; 4]>()).prop_map(write).boxed()
}

/// A header, then a line for each 1 of a board, in any order.
fn listed(header: &'static str, line: fn((usize, usize)) -> String) -> Texts {
    let tables = bits(Shape::Rectangle).prop_filter("a cell to list", |it| !it.ones().is_empty());
    let write = move |(table, seed): (Table, u64)| {
        let mut lines: Vec<_> = table.ones().into_iter().map(line).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut lines);
        format!("{} {}\n{}\n", table.write(header), lines.len(), lines.join("\n"))
    };
    (tables, any::<u64>().no_shrink()).prop_map(write).boxed()
}

pub fn listed_x_y() -> Texts {
    listed("{C} {R}", |(row, col)| format!("{col} {row}"))
}

pub fn listed_row_col() -> Texts {
    listed("{R} {C}", |(row, col)| format!("{} {}", row + 1, col + 1))
}

/// The judge leaves a cell uncovered, so a rectangle over one chosen cell is left out.
pub fn rectangles() -> Texts {
    let write = |([rows, cols], spared, corners): ([usize; 2], [Index; 2], Vec<[Index; 4]>)| {
        let span = |from: Index, to: Index, side: usize| {
            let first = from.index(side);
            first..first + 1 + to.index(side - first)
        };
        let spans =
            corners.iter().map(|&[x1, y1, x2, y2]| (span(x1, x2, cols), span(y1, y2, rows)));
        let (x, y) = (spared[0].index(cols), spared[1].index(rows));
        let lines: Vec<_> = spans
            .filter(|(across, up)| !(across.contains(&x) && up.contains(&y)))
            .map(|(across, up)| {
                format!("{} {} {} {}\n", across.start, up.start, across.end, up.end)
            })
            .collect();
        (!lines.is_empty()).then(|| format!("{rows} {cols} {}\n{}", lines.len(), lines.concat()))
    };
    ([1..=9_usize, 1..=9], any::<[Index; 2]>(), vec(any::<[Index; 4]>(), 1..10))
        .prop_filter_map("a rectangle to list", write)
        .boxed()
}

pub fn two_positions() -> Texts {
    let position =
        || prop_oneof![40 => 0..=8, 58 => 0..=300, 1 => 0..=100_000, 1 => 99_990..=100_000];
    (position(), position()).prop_map(|(start, goal)| format!("{start} {goal}\n")).boxed()
}

pub fn lift() -> Texts {
    let step = || prop_oneof![3 => 0..=7_usize, 1 => 0..=70_usize];
    let write = |(floors, ends, up, down): (usize, [Index; 2], usize, usize)| {
        let [start, goal] = ends.map(|it| it.index(floors) + 1);
        format!("{floors} {start} {goal} {up} {down}\n")
    };
    (1..=60_usize, any::<[Index; 2]>(), step(), step()).prop_map(write).boxed()
}
