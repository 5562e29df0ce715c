//! Where the rows of a board are cut into cells.

use super::Layout;
use super::chars::{SEPARATOR, characters, is, is_numbers, plain_number, tokens};

/// The symbol of a cell that is a blank, or is left empty.
pub const BLANK_CELL: &str = " ";
const QUOTES: [char; 2] = ['"', '\''];
/// How many rows are enough to show how a board is written.
const SAMPLE_ROWS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cut {
    /// `1 0 -1` or `1,0,-1`
    #[default]
    Tokens,
    /// `S,,#`, where a cell may be left empty.
    At(char),
    /// `'S' ' ' '#'`
    Quoted,
    /// `S.#`
    Joined,
    /// `S #`, where a blank is a cell.
    Characters,
    /// `S   #`: every other character.
    Spaced,
    /// `S   ██`: two characters a cell, so that it looks square.
    Doubled,
    /// `■  ■`: a wide character, or two blanks.
    Wide,
}

impl Cut {
    /// `blank_is_symbol` where the caller has said so.
    pub fn of(rows: &[&str], blank_is_symbol: bool) -> Self {
        let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
        let has_floor = !blank_is_symbol && has_floor(rows);
        let has_bar_cells = has_bar_cells(rows);
        let cut = Self::by_punctuation(rows, has_floor && !has_bar_cells);
        cut.unwrap_or_else(|| match has_bar_cells {
            true if rows.iter().all(|row| has_gaps(row)) => Self::Spaced,
            true if rows.iter().any(|row| row.contains(' ')) => Self::Characters,
            true => Self::Joined,
            false => Self::by_blanks(rows, has_floor, blank_is_symbol),
        })
    }

    /// Where the floor is written, a cell is never empty, and any punctuation will do.
    fn by_punctuation(rows: &[&str], has_floor: bool) -> Option<Self> {
        let has_quoted_blank = rows.iter().any(|row| row.contains("' '") || row.contains("\" \""));
        let parts_cells = |&mark: &char| {
            let is_indent = rows.iter().all(|row| !row.trim().contains(mark) && length(row) > 1);
            is_most(rows, |row| row.contains(mark)) && !is_indent
        };
        // A spreadsheet may add empty columns on the right, which are no floor.
        let is_full = |mark: char| {
            let count = |row: &str| row.trim_end_matches([mark, ' ']).split(mark).count();
            rows.iter().all(|row| {
                count(row) == tokens(row).count()
                    && count(row) == count(rows[0])
                    && count(row) > 1
                    && row.ends_with(mark)
            })
        };
        match [',', ';', '\t'].into_iter().find(parts_cells) {
            Some(mark) if has_quoted_blank || !has_floor && !is_full(mark) => Some(Self::At(mark)),
            Some(_) if rows.iter().any(|row| tokens(row).nth(1).is_some()) => Some(Self::Tokens),
            _ if has_quoted_blank && rows.iter().any(|row| row.contains("' '")) => {
                Some(Self::Quoted)
            }
            _ => (!has_floor && is_markdown(rows)).then_some(Self::At('|')),
        }
    }

    /// Blanks stand between the cells, or are the floor.
    fn by_blanks(rows: &[&str], has_floor: bool, blank_is_symbol: bool) -> Self {
        let is_atom = |token: &str| token.chars().count() == 1 || is_numbers(token);
        let is_spaced = |row: &str| tokens(row).nth(1).is_some() && tokens(row).all(is_atom);
        let all = |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(row));
        let has_same_length = all(&|row| length(row) == length(rows[0]));
        let has_inner_blanks = !all(&|row| !row.trim().contains(' '));
        let is_numeric = is_most(rows, is_numbers);

        let is_tokens = rows.iter().any(|row| row.trim() == "-1")
            || is_numeric && is_most(rows, is_spaced)
            || has_floor && 2 * rows.iter().filter(|row| is_spaced(row)).count() >= rows.len()
            || has_floor && !has_same_length && all(&|row| tokens(row).nth(1).is_some());
        if is_tokens {
            Self::Tokens
        } else if !has_floor && (has_inner_blanks || !has_same_length) && all(&has_gaps) {
            Self::Spaced
        } else if is_doubled(rows) {
            Self::Doubled
        } else if has_floor && !(has_inner_blanks && has_same_length) {
            Self::Joined
        } else if is_wide(rows) {
            Self::Wide
        } else if blank_is_symbol || rows.iter().any(|row| row.contains(' ')) {
            Self::Characters
        } else {
            Self::Joined
        }
    }

    pub fn layout(self) -> Layout {
        match self {
            Self::Tokens | Self::At(_) | Self::Quoted | Self::Spaced => Layout::Spaced,
            Self::Joined | Self::Characters | Self::Doubled | Self::Wide => Layout::Joined,
        }
    }

    /// Whether blanks are cells, which an editor may have trimmed from the ends of the rows.
    pub fn is_by_position(self) -> bool {
        matches!(self, Self::Characters | Self::Spaced | Self::Doubled | Self::Wide)
    }

    pub fn for_each_cell<'a>(self, row: &'a str, mut visit: impl FnMut(&'a str)) {
        let or_blank = |cell: &'a str| if cell.is_empty() { BLANK_CELL } else { cell };
        match self {
            Self::Tokens => {
                let mut at = 0;
                for token in row.as_bytes().split(|&byte| is(byte, SEPARATOR)) {
                    match token.len() {
                        0 => {}
                        1 => visit(&row[at..=at]),
                        len => visit(plain_number(&row[at..at + len])),
                    }
                    at += token.len() + 1;
                }
            }
            Self::At(mark) => {
                let row = if mark == '|' { row.trim().trim_matches('|') } else { row };
                let cells = row.split(mark).map(|cell| cell.trim().trim_matches(QUOTES).trim());
                cells.for_each(|cell| visit(or_blank(plain_number(cell))));
            }
            Self::Quoted => row.split(QUOTES).skip(1).step_by(2).for_each(visit),
            Self::Joined | Self::Characters => characters(row).for_each(visit),
            Self::Spaced => characters(row).step_by(2).for_each(visit),
            Self::Doubled => {
                pairs(row).for_each(|(left, right)| visit(if left == " " { right } else { left }))
            }
            Self::Wide => {
                let mut blanks = 0;
                for character in characters(row) {
                    blanks = if character == " " { blanks + 1 } else { 0 };
                    if blanks % 2 == 0 {
                        visit(character);
                    }
                }
            }
        }
    }

    pub fn width(self, row: &str) -> usize {
        let mut width = 0;
        self.for_each_cell(row, |_| width += 1);
        width
    }
}

/// Whether the floor is written, and is not left blank: there is a `0` or a `.`, or a second symbol
/// that is repeated.
fn has_floor(rows: &[&str]) -> bool {
    let mut seen: Vec<(char, usize)> = Vec::new();
    for character in rows.iter().flat_map(|row| tokens(row)).flat_map(str::chars).take(4096) {
        match seen.iter_mut().find(|it| it.0 == character) {
            Some(known) => known.1 += 1,
            None => seen.push((character, 1)),
        }
    }
    let is_floor = |it: char| "0.".contains(it);
    let is_twice_as_wide = |it: char| rows.iter().any(|row| row.contains(&format!("{it}{it}")));
    let is_repeated =
        |&&(it, count): &&(char, usize)| count > 2 || count == 2 && !is_twice_as_wide(it);
    seen.iter().any(|it| is_floor(it.0)) || seen.iter().filter(is_repeated).count() > 1
}

fn length(row: &str) -> usize {
    row.trim().chars().count()
}

fn is_most(rows: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

/// Whether every other character is a blank.
fn has_gaps(row: &str) -> bool {
    row.chars().skip(1).step_by(2).all(|it| it == ' ')
}

/// A bar is a wall, unless there is one between any two cells.
fn has_bar_cells(rows: &[&str]) -> bool {
    let parts_cells =
        |row: &str| row.trim().trim_matches('|').split('|').all(|cell| tokens(cell).count() == 1);
    let is_table = is_markdown(rows)
        || rows.iter().all(|row| {
            is_numbers(row) || parts_cells(row) && row.contains('|') && !row.contains("||")
        });
    rows.iter().any(|row| row.contains(['|', '│', '┃', '║'])) && !is_table
}

/// `| S |   | # |`
fn is_markdown(rows: &[&str]) -> bool {
    let bars = |row: &str| row.matches('|').count();
    rows.iter().all(|row| {
        row.trim().starts_with("| ")
            && !row.contains("| |")
            && bars(row) > 2
            && bars(row) == bars(rows[0])
    })
}

fn pairs(row: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = characters(row);
    std::iter::from_fn(move || Some((rest.next()?, rest.next().unwrap_or(" "))))
}

/// A small or an empty board may have its walls in pairs by chance.
fn is_doubled(rows: &[&str]) -> bool {
    let all = || rows.iter().flat_map(|row| pairs(row));
    if !rows.iter().any(|row| row.contains([' ', '░'])) {
        return false;
    }
    let marks: Vec<_> = all().filter(|(left, right)| left != right).take(3).collect();
    let is_on_one_side = marks.iter().all(|it| (it.0 == " ") == (marks[0].0 == " "));
    let is_mark = |(left, right): (&str, &str)| {
        let mark = if left == " " { right } else { left };
        (left == " " || right == " ")
            && rows.iter().map(|row| row.matches(mark).count()).sum::<usize>() == 1
    };
    let walls = all().filter(|&(left, right)| left == right && left != " ").count();
    marks.len() <= 2
        && is_on_one_side
        && marks.into_iter().all(is_mark)
        && walls >= if rows.iter().all(|row| row.is_ascii()) { 8 } else { 4 }
}

/// Whether the rows line up better where two blanks are one cell.
fn is_wide(rows: &[&str]) -> bool {
    let full_rows = |cut: Cut| {
        let widths: Vec<usize> = rows.iter().map(|row| cut.width(row)).collect();
        widths.iter().filter(|&it| Some(it) == widths.iter().max()).count()
    };
    let is_lone_blank = |run: &[u8]| run[0] == b' ' && run.len() % 2 == 1;
    let lone_blanks = rows
        .iter()
        .flat_map(|row| row.as_bytes().chunk_by(|a, b| a == b))
        .filter(|it| is_lone_blank(it));
    // A start and a goal in ASCII are each filled up with one blank.
    rows.iter().any(|row| !row.is_ascii())
        && lone_blanks.count() <= 2
        && full_rows(Cut::Wide) > full_rows(Cut::Characters)
}
