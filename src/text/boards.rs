//! The tolerant reading of a sheet as one board: a header, rows, and perhaps an output below them.

use super::block::{Kind, Line};
use super::cases::read_numbers;
use super::chars::{after, number, tokens};
use super::cut::Cut;
use super::{Header, Layout, Sheet, Table};

const MAX_OTHER_LINES: usize = 2;

/// A first line of numbers may be a header or a row, so a narrow board has several tables.
pub fn tables<'a>(sheet: &Sheet<'a>, blank_is_symbol: bool) -> Vec<Table<'a>> {
    let lines = &sheet.lines[..];
    if sheet.layout.is_some() {
        return vec![table(sheet, sheet.header, lines, blank_is_symbol)];
    }
    if let Some(table) = under_damaged_header(sheet, lines) {
        return vec![table];
    }
    let (mut tables, mut header) = (Vec::new(), Header::default());
    for (index, line) in lines.iter().enumerate() {
        let rest = &lines[index..];
        // No header has a number of five digits, or two long lines, that look like the rows.
        let longest = if line.is_joined() {
            4
        } else if tables.is_empty() {
            usize::MAX
        } else {
            2
        };
        let is_row = line.width() > longest && may_be_row(rest);
        let longer = header.with(line.text).filter(|_| !is_row);
        if longer.is_none() || may_be_row(rest) || header.states(1, line.width()) {
            let ends = ends_of_board(rest, &header).into_iter().rev();
            tables.extend(ends.map(|end| table(sheet, header, &rest[..end], blank_is_symbol)));
        }
        let Some(longer) = longer else {
            break;
        };
        header = longer;
    }
    let is_output =
        |it: &Line| it.kind == Kind::Words || it.kind == Kind::Numbers && it.is_joined();
    if !lines[0].is_joined()
        && lines.len() <= 1 + MAX_OTHER_LINES
        && lines[1..].iter().all(is_output)
    {
        tables.extend(refolded(lines[0].text));
    }
    tables
}

/// The board under a line such as `4 6a`, which is nearly a header and nothing like a row.
fn under_damaged_header<'a>(sheet: &Sheet<'a>, lines: &[Line<'a>]) -> Option<Table<'a>> {
    let [first, rows @ ..] = lines else { return None };
    let (count, width) = (tokens(first.text).count(), rows.first()?.width());
    let numbers: Vec<usize> = tokens(first.text).take(3).filter_map(number).collect();
    let states_a_side = numbers.iter().any(|&it| it == width || rows.len().is_multiple_of(it));
    let is_like_a_row = first.width() == width && first.is_joined() == rows[0].is_joined()
        || first.text.len() == rows[0].text.len() && numbers.is_empty();
    let is_header = numbers.len() + 1 == count
        && first.width() <= 3
        && (states_a_side || rows.len() == width && rows.iter().all(|row| row.width() == width));
    let fault =
        read_numbers::<4>(first.text, count).err().filter(|_| is_header && !is_like_a_row)?;
    Some(Table { fault: Some(fault), ..table(sheet, Header::default(), rows, false) })
}

/// Whether the first of `lines`, which could be a header, is also like the rows below it.
fn may_be_row(lines: &[Line]) -> bool {
    let (line, mut others) = (lines[0], lines[1..].iter().take(4).peekable());
    let is_alike = |other: &Line| {
        (other.is_joined() || other.text.contains(char::is_numeric))
            && other.is_joined() == line.is_joined()
            && other.width().abs_diff(line.width()) <= 1
    };
    let is_output = |other: &Line| other.kind == Kind::Words || other.is_joined();
    others.clone().any(is_alike)
        || others.peek().is_none()
        || others.all(is_output) && line.width() > 3
}

/// How many of `lines` may be rows. The others are an expected output.
fn ends_of_board(lines: &[Line], header: &Header) -> Vec<usize> {
    // The first row may be the one that lacks a cell.
    let first = match *lines {
        [short, row, next, ..]
            if row.width() == next.width() && row.width() == short.width() + 1 =>
        {
            row
        }
        _ => lines[0],
    };
    let width = first.width();
    let is_like_first = |it: &&Line| it.is_joined() == first.is_joined() && it.width() == width;
    let rows: Vec<&Line> = lines.iter().take(8).filter(is_like_first).collect();
    let is_on_board = |line: &Line, symbol: char| {
        rows.iter().any(|row| row.text.as_ptr() != line.text.as_ptr() && row.text.contains(symbol))
    };
    let is_made_of_cells = |line: &Line| line.text.trim().chars().all(|it| is_on_board(line, it));
    let may_be_output = |line: &&Line| match line.kind {
        Kind::Words => true,
        Kind::Numbers if line.is_joined() => line.width() != width || !is_made_of_cells(line),
        // Two counts below a board of letters.
        Kind::Numbers => {
            line.width() == 2 && first.is_joined() && !first.text.contains(char::is_numeric)
        }
        // A path such as `DRR`, which has no symbol of the board's or is not as wide.
        _ => {
            let is_path =
                line.width() > 1 && line.text.trim().bytes().all(|it| b"UDLR".contains(&it));
            is_path && !is_made_of_cells(line)
        }
    };
    // A row of 0 and 1 that is cut short looks like an answer. One of a puzzle does not.
    let may_be_cut_short = |line: &Line| {
        is_made_of_cells(line)
            && !first.text.contains(['3', '4', '5', '6', '7', '8', '9'])
            && !line.text.contains(['2', '-'])
    };
    let opens_output = |&index: &usize| {
        let line = &lines[index];
        let is_apart = line.is_apart && (index == 1 || !lines[index - 1].is_apart);
        line.kind == Kind::Words
            || is_apart && (index > 1 || line.kind == Kind::Numbers && line.width() != width)
            || line.kind == Kind::Numbers && line.width() != width && !may_be_cut_short(line)
    };
    let least = lines.len() - lines[1..].iter().rev().take_while(may_be_output).count();
    // Below as many rows as the header states, a few lines of other numbers may follow.
    let is_other =
        |line: &&Line| may_be_output(line) || line.kind == Kind::Numbers && line.width() != width;
    let others = lines[1..].iter().rev().take(MAX_OTHER_LINES).take_while(is_other).count();
    // An output is no longer than its board.
    let leaves_output = |&rows: &usize| lines.len() - rows <= rows * width + 1;
    let is_stated = |rows: &usize| header.states(*rows, width) && leaves_output(rows);
    let stated: Vec<usize> =
        (least.min(lines.len() - others)..=lines.len()).filter(is_stated).collect();
    if stated.is_empty() {
        vec![(least..lines.len()).find(opens_output).filter(leaves_output).unwrap_or(lines.len())]
    } else {
        stated
    }
}

fn table<'a>(
    sheet: &Sheet<'a>,
    header: Header<'a>,
    lines: &[Line<'a>],
    blank_is_symbol: bool,
) -> Table<'a> {
    let mut rows: Vec<&str> = lines.iter().map(|line| line.text).collect();
    let is_quoted = unquote(&mut rows) || sheet.layout == Some(Layout::Strings);
    let is_stated = |width: usize| header.numbers().contains(&width);
    let length = rows[0].chars().count();
    let is_as_stated = is_stated(length) && rows.iter().all(|row| row.chars().count() == length);
    let has_margins = !(is_quoted || blank_is_symbol || is_as_stated);
    let trimmed = if has_margins { dedented(&rows, 0) } else { rows.clone() };
    // `[[45], [7]]`, and `45` under a side of 1, have one cell a row.
    let is_number = |row: &&str| number(row.trim()).is_some();
    let is_large_number =
        |row: &&str| is_number(row) && !row.trim().trim_matches(['0', '1']).is_empty();
    let is_column = sheet.layout == Some(Layout::Numbers) && rows.iter().any(is_large_number)
        || header.numbers() == [1] && matches!(&rows[..], [only] if is_number(only));
    let cut = match Cut::of(&trimmed, blank_is_symbol) {
        _ if is_column => Cut::Tokens,
        // By chance, a small board with much floor may look spaced or doubled.
        cut if cut.is_by_position() && is_as_stated && !is_stated(cut.width(rows[0])) => {
            Cut::Characters
        }
        // The only floor may be a row of blanks.
        Cut::Joined
            if let Some(&blanks) =
                sheet.gaps.iter().find(|it| it.len() == length && it.trim().is_empty()) =>
        {
            Cut::of(&[&trimmed[..], &[blanks]].concat(), blank_is_symbol)
        }
        cut => cut,
    };
    let has_blanks = cut.is_by_position() || matches!(cut, Cut::At(_));
    if has_blanks {
        let is_double_spaced = lines.len() > 2 && lines[1..].iter().all(|line| line.is_apart);
        add_empty_rows(&mut rows, &sheet.gaps, cut, is_double_spaced);
    }
    if cut.is_by_position() && has_margins {
        rows = without_margins(&rows, cut);
    }
    Table { second_board: second_board(lines, has_blanks), ..Table::new(header, rows, cut) }
}

/// Takes off the quotes, where every row is a string of a program.
fn unquote(rows: &mut Vec<&str>) -> bool {
    const QUOTES: [char; 2] = ['"', '\''];
    let inside = |row| {
        let quoted = str::trim(row).trim_end_matches([',', ';', '+', ' ']);
        let inner = quoted.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
        (!inner.contains(QUOTES)).then(|| inner.trim_end_matches("\\n"))
    };
    let strings: Option<Vec<&str>> = rows.iter().copied().map(inside).collect();
    strings.map(|strings| *rows = strings).is_some()
}

fn indent(row: &str) -> usize {
    row.len() - row.trim_start_matches(' ').len()
}

/// The rows without the indentation that they share, but for its last `kept` columns.
fn dedented<'a>(rows: &[&'a str], kept: usize) -> Vec<&'a str> {
    let is_tabbed = rows.iter().all(|row| row.starts_with('\t') && !row.trim().contains('\t'));
    let rows = rows.iter().map(|row| if is_tabbed { row.trim_start_matches('\t') } else { row });
    let common = rows.clone().filter(|row| !row.trim().is_empty()).map(indent).min().unwrap_or(0);
    rows.map(|row| &row[common.saturating_sub(kept).min(indent(row))..]).collect()
}

/// Blanks beside an outer wall are a margin. Beside an open edge, one cell's worth is floor.
fn without_margins<'a>(rows: &[&'a str], cut: Cut) -> Vec<&'a str> {
    let filled = || rows.iter().filter(|row| !row.trim().is_empty());
    let common = filled().map(|row| indent(row)).min().unwrap_or(0);
    let is_open = |blank_rows: usize| 3 * blank_rows > rows.len();
    let is_left_open =
        is_open(rows.iter().filter(|row| indent(row) > common || row.trim().is_empty()).count());
    let step = if cut == Cut::Characters { 1 } else { 2 };
    let mut rows = dedented(rows, if is_left_open { common % (2 * step) } else { 0 });
    let trailing = |row: &str| row.len() - row.trim_end_matches(' ').len();
    let spare = rows.iter().map(|row| trailing(row)).min().unwrap_or(0);
    let is_even = rows.iter().all(|row| cut.width(row) == cut.width(rows[0]));
    if !(is_even && is_open(rows.iter().filter(|row| trailing(row) > spare).count())) {
        rows.iter_mut().for_each(|row| *row = row.trim_end_matches(' '));
    }
    rows
}

/// Where blanks are the floor, an empty line among the rows is a row, and so is a line of blanks
/// beside them that is as long as a row.
fn add_empty_rows<'a>(rows: &mut Vec<&'a str>, gaps: &[&'a str], cut: Cut, is_double_spaced: bool) {
    let inside = rows[0].as_ptr()..rows[rows.len() - 1].as_ptr();
    let width = rows.iter().map(|row| cut.width(row)).max().unwrap_or(0);
    let is_row = |gap: &&str| {
        !gap.is_empty() && cut.width(gap) == width
            || cut.is_by_position() && !is_double_spaced && inside.contains(&gap.as_ptr())
    };
    rows.extend(gaps.iter().copied().filter(is_row));
    rows.sort_by_key(|row| row.as_ptr());
}

/// The line at which a second board begins: below a gap or a title, or at a header of its own.
fn second_board<'a>(lines: &[Line<'a>], has_blanks: bool) -> Option<&'a str> {
    let is_wall = |line: &Line| {
        line.is_joined() && line.width() > 3 && line.text.trim() == lines[0].text.trim()
    };
    let is_seam = |&index: &usize| {
        let [above, line, next] = [index - 1, index, index + 1].map(|it| &lines[it]);
        let is_header = || {
            let rows = lines[index + 1..].iter().take_while(|it| it.text.len() == next.text.len());
            let header = Header::default().with(line.text);
            (line.width(), line.is_joined()) != (above.width(), above.is_joined())
                && header.is_some_and(|it| it.states(rows.count(), next.width()))
        };
        line.kind == Kind::Words
            || line.is_apart
                && !above.is_apart
                && !next.is_apart
                && (!has_blanks || is_wall(above) && is_wall(line))
            || line.kind == Kind::Numbers && line.text.len() < 16 && is_header()
    };
    let seam = (2..lines.len().saturating_sub(1)).take(10_000).find(is_seam)?;
    let mut rest = lines[seam..].iter().skip_while(|line| line.kind == Kind::Words);
    rest.next().filter(|_| rest.next().is_some()).map(|line| line.text)
}

/// The tables of a text that has lost its line breaks: `2 3 101 111`, or `3 2 1 0 -1 0 0 0`.
fn refolded(line: &str) -> Vec<Table<'_>> {
    let (mut tables, mut header, mut rest) = (Vec::new(), Header::default(), line);
    let mut count = tokens(line).count();
    while let Some(first) = tokens(rest).next() {
        let width = first.chars().count();
        let is_rows = width > 1
            && !first.starts_with('-')
            && (header.states(count, width)
                || header.is_empty()
                    && count > 1
                    && tokens(rest).all(|it| it.len() == first.len()));
        let is_cells = header.numbers().iter().any(|&cols| {
            cols > 0 && count.is_multiple_of(cols) && header.states(count / cols, cols)
        });
        if is_rows && count <= super::MAX_LINES {
            tables.push(Table::new(header, tokens(rest).collect(), Cut::Joined));
        } else if is_cells && count > 1 {
            tables.push(Table::new(header, vec![rest], Cut::Tokens));
        }
        let Some(longer) = header.with(first) else { break };
        (header, rest, count) = (longer.without_lines(), after(rest, first), count - 1);
    }
    tables.into_iter().map(|table| Table { is_refolded: true, ..table }).collect()
}
