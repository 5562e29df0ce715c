//! The lines of a text that hold its data, found once for every rule set.

use super::array::{self, Array};
use super::block::{self, Kind, Line};
use super::chars::{BREAK, after, before, lines, number, offset, tokens, until, words};
use super::{Fallible, Fault, Header, Layout};
use crate::error::ErrorDetail;

#[derive(Default)]
pub struct Sheet<'a> {
    pub lines: Vec<Line<'a>>,
    /// The lines that look empty. Where blanks are the floor, some of them are rows.
    pub gaps: Vec<&'a str>,
    /// The text above and below the lines.
    pub margins: [&'a str; 2],
    /// Set for arrays and map files, whose header is known and is not among the lines.
    pub layout: Option<Layout>,
    pub header: Header<'a>,
    /// How many lists of rows an array has.
    pub floors: usize,
    /// Whether it is an array as the judges of arrays write it, in square brackets with commas.
    pub is_json: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str) -> Fallible<'a, Self> {
        let sheet = match array::find(text)? {
            Some(array) if outweighs_margins(text, &array)? => Self::of_array(text, array)?,
            _ => Self::of_lines(text)?,
        };
        let is_lost = |line: &&str| line.contains('\u{fffd}');
        let lost_line = match sheet.lines.is_empty() {
            true => lines(text).find(is_lost),
            false => sheet.lines.iter().map(|line| line.text).find(is_lost),
        };
        match lost_line {
            Some(line) => Err(Fault::on_line(ErrorDetail::Encoding, line)),
            None if sheet.lines.is_empty() => Err(ErrorDetail::NoBoard.into()),
            None => Ok(sheet),
        }
    }

    fn of_array(text: &'a str, array: Array<'a>) -> Fallible<'a, Self> {
        if let Some(fault) = array.fault {
            return Err(fault);
        }
        let (above, written) = (before(text, array.start), before(array.start, array.rest));
        let numbers = block::find(above)?
            .0
            .into_iter()
            .filter(|it| it.kind == Kind::Numbers && tokens(it.text).count() <= 3);
        let header = numbers
            .fold(Header::default(), |header, line| header.with(line.text).unwrap_or(header));
        let inside = written.strip_prefix('[').map(str::trim_start);
        let row = |text| Line { text, kind: Kind::Symbols, is_apart: false };
        Ok(Self {
            is_json: inside.is_some_and(|it| it.starts_with(['[', '"', '\'']))
                && (written.contains(',') || array.rows.len() == 1),
            lines: array.rows.into_iter().map(row).collect(),
            gaps: Vec::new(),
            margins: [above, array.rest],
            layout: Some(array.layout),
            header,
            floors: array.floors,
        })
    }

    fn of_lines(text: &'a str) -> Fallible<'a, Self> {
        let (mut lines, gaps) = block::find(text)?;
        drop_indexes(&mut lines);
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
            return Ok(Self::default());
        };
        let margins = [before(text, first.text), after(text, last.text)];
        let header = map_header(margins[0]);
        let (layout, header) = (header.map(|_| Layout::MapFile), header.unwrap_or_default());
        Ok(Self { lines, gaps, margins, layout, header, ..Self::default() })
    }

    pub fn is_array(&self) -> bool {
        self.layout.is_some_and(Layout::is_array)
    }

    /// The lines of data below `last`, which is a slice of one of them.
    pub fn lines_below(&self, last: &str) -> impl Iterator<Item = &'a str> {
        let count = self.lines.partition_point(|line| line.text.as_ptr() <= last.as_ptr());
        self.lines[count..].iter().filter(|line| line.kind != Kind::Words).map(|line| line.text)
    }

    /// The name before an array, as in `mat = [[`.
    pub fn name(&self) -> Option<&'a str> {
        let before_sign = self.margins[0].trim_end().strip_suffix('=')?.trim_end();
        before_sign.rsplit([' ', '\t', '\n', '\r', ':']).next().filter(|_| self.is_array())
    }
}

/// Brackets in a title, or a program's list of moves, do not make an array of the lines beside them.
fn outweighs_margins<'a>(text: &'a str, array: &Array<'a>) -> Fallible<'a, bool> {
    let mut outside = block::find(before(text, array.start))?.0;
    outside.extend(block::find(array.rest)?.0);
    let longest_run =
        outside.chunk_by(|a, b| a.text.len() == b.text.len() && b.kind != Kind::Words);
    let size = |lines: &[Line]| lines.iter().map(|line| line.text.len()).sum::<usize>();
    let rival = match array.is_board() {
        true => longest_run
            .filter(|run| run.len() > 2 && run[0].width() > 2)
            .map(size)
            .max()
            .unwrap_or(0),
        false if array.is_table && outside.len() < 3 => 0,
        false => size(&outside),
    };
    Ok(array.size >= rival)
}

/// Takes off the numbers of the columns, and of the rows, that a data frame prints around its cells.
fn drop_indexes(lines: &mut Vec<Line>) {
    let [top, rows @ ..] = &lines[..] else { return };
    let counts_up = |numbers: &mut dyn Iterator<Item = &str>| {
        let mut numbers = numbers.map(number).peekable();
        let first = numbers.peek().copied().flatten().filter(|&it| it <= 1);
        first.is_some_and(|first| {
            numbers.zip(first..).all(|(found, expected)| found == Some(expected))
        })
    };
    if top.is_joined() || top.width() < 3 || rows.len() < 2 || !counts_up(&mut tokens(top.text)) {
        return;
    }
    let is_indexed = rows.iter().all(|row| row.width() == top.width() + 1)
        && counts_up(&mut rows.iter().filter_map(|row| tokens(row.text).next()));
    // A puzzle's first row may count up too, and then the others have higher numbers.
    let is_low = |token: &str| number(token).is_none_or(|it| it <= 1);
    let is_cells =
        |row: &Line| !row.is_joined() && row.width() == top.width() && tokens(row.text).all(is_low);
    if is_indexed || rows.iter().all(is_cells) {
        lines.remove(0);
        for row in lines.iter_mut().filter(|_| is_indexed) {
            let index = tokens(row.text).next().unwrap_or(row.text);
            *row = Line::new(&row.text[offset(row.text, index) + index.len() + 1..]);
        }
    }
}

/// `type octile`, `height R`, `width C`.
fn map_header(above: &str) -> Option<Header<'_>> {
    let mut words = words(above).skip_while(|word| !word.eq_ignore_ascii_case("type"));
    let mut header = Header::default();
    for name in ["height", "width"] {
        let word = words.find(|word| word.eq_ignore_ascii_case(name))?;
        header = header.with(until(after(above, word), BREAK).0)?;
    }
    Some(header.without_lines())
}
