//! The ways to divide a sheet's rows into a header, a board and an expected output.

use super::chars::{number, tokens};
use super::code::{self, Census};
use super::sheet::{Row, Sheet, usual_width};
use super::{Fallible, Fault, Header, Layout, MAX_CELLS, Place, Vocabulary};
use std::ops::Range;
use std::rc::Rc;

/// One case: a header, and the rows under it.
#[derive(Clone)]
pub struct Table<'a> {
    pub sheet: Rc<Sheet<'a>>,
    pub header: Header<'a>,
    pub census: Census,
    pub width: usize,
    rows: Range<usize>,
    cells: Range<usize>,
}

impl<'a> Table<'a> {
    pub fn new(sheet: &Rc<Sheet<'a>>, header: Header<'a>, rows: Range<usize>) -> Self {
        Self::skipping(sheet, header, rows, 0)
    }

    /// The first `skipped` cells of `rows` are the header's.
    fn skipping(
        sheet: &Rc<Sheet<'a>>,
        header: Header<'a>,
        rows: Range<usize>,
        skipped: usize,
    ) -> Self {
        let body = &sheet.rows[rows.clone()];
        let start = body.first().map_or(0, |row| row.start);
        let cells = start + skipped..start + sheet.cells_of(body).len();
        let (census, width) = (Census::of(&sheet.cells[cells.clone()]), usual_width(body));
        Self {
            sheet: sheet.clone(),
            header,
            census,
            width: width.saturating_sub(skipped),
            rows,
            cells,
        }
    }

    /// The same rows and those of its header, from row `first` on, as a board without a header.
    fn without_header(&self, first: usize) -> Self {
        let above = Self::new(&self.sheet, Header::default(), first..self.rows.start);
        let rows = first..self.rows.end;
        Self {
            census: above.census.followed_by(&self.census),
            width: usual_width(&self.sheet.rows[rows.clone()]),
            cells: above.cells.start..above.cells.end + self.cells.len(),
            rows,
            ..above
        }
    }

    pub fn rows(&self) -> &[Row<'a>] {
        &self.sheet.rows[self.rows.clone()]
    }

    /// Its last row, or the last line of a header that has no rows.
    pub fn last_line(&self) -> Option<&'a str> {
        self.sheet.rows[..self.rows.end].last().map(|row| row.text)
    }

    pub fn cells(&self) -> &[u8] {
        &self.sheet.cells[self.cells.clone()]
    }

    /// Its first line.
    pub fn place(&self) -> Place<'a> {
        self.header
            .place()
            .or(self.rows().first().map_or(Place::Nowhere, |it| Place::Line(it.text)))
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// A board of one column is both joined and spaced.
    pub fn has_layout(&self, layout: Layout) -> bool {
        let is_joined = self.rows().last().is_none_or(|row| row.is_joined);
        match (self.sheet.layout, layout) {
            (None, Layout::Joined) => is_joined,
            (None, Layout::Spaced) => !is_joined || self.width == 1,
            (None, other) => !other.is_table(),
            (own, _) => own == Some(layout),
        }
    }

    pub fn is_array(&self) -> bool {
        self.sheet.layout.is_some_and(Layout::is_array)
    }

    /// The name before an array that is written as a judge of arrays writes it: `mat = [[`.
    pub fn array_name(&self) -> Option<&'a str> {
        let before_sign = self.sheet.margins[0].trim_end().strip_suffix('=')?.trim_end();
        let name = before_sign.rsplit([' ', '\t', '\n', '\r', ':']).next()?;
        self.sheet.is_json.then_some(name)
    }

    /// Where blank lines cut the rows into blocks of one height: the second block's first row.
    pub fn second_block(&self) -> Option<&'a str> {
        let rows = self.rows();
        let height = 1 + rows.get(1..)?.iter().position(|row| row.is_apart)?;
        (height > 1 && rows.len().is_multiple_of(height)).then(|| rows[height].text)
    }

    /// `fault`, with the text of its cell as its place.
    pub fn trace(&self, mut fault: Fault<'a>) -> Fault<'a> {
        let cell = match fault.place {
            Place::Cell(cell) => Some(cell),
            Place::LastWithCode(code) => self.cells().iter().rposition(|&it| it == code),
            Place::Nowhere | Place::Line(_) | Place::At(_) => return fault,
        };
        let written = cell.and_then(|cell| self.sheet.text_of(self.cells.start + cell));
        fault.quote(written.unwrap_or_default());
        Fault::new(fault.detail, written.map_or(Place::Nowhere, Place::At))
    }
}

/// Every table that `rows` of `sheet` may be: under each header that some rule set has, and under
/// none.
pub fn tables<'a>(
    sheet: &Rc<Sheet<'a>>,
    rows: Range<usize>,
    vocabulary: &Vocabulary,
) -> Fallible<'a, Vec<Table<'a>>> {
    if sheet.layout.is_some() {
        return Ok(vec![Table::new(sheet, sheet.header, rows)]);
    }
    let mut tables = divide(sheet, rows.clone(), vocabulary, |header| header);
    // Under a side of 1, `45` is one cell.
    if let [side, cell @ Row { is_joined: true, width: 2..=3, .. }] = &sheet.rows[rows.clone()]
        && let Some(header) = Header::of(side.text).filter(|_| side.text.trim() == "1")
    {
        let mut lone = sheet.emptied();
        lone.push_cell(cell);
        tables.insert(0, Table::new(&Rc::new(lone), header, 0..1));
    }
    let [line @ Row { is_joined: false, .. }] = &sheet.rows[rows.clone()] else {
        return Ok(tables);
    };
    // `3 2 1 0 -1 0 0 0`: the header, and then every cell.
    let mut header = Header::default();
    for token in tokens(line.text).take(line.width - 1) {
        let Some(longer) = header.with(token) else { break };
        header = longer.without_lines();
        if vocabulary.has_header(&header) && header.longer_side() > 1 {
            tables.push(Table::skipping(sheet, header, rows.clone(), header.len()));
        }
    }
    // `4 6 101111 101010 …`: a row for each token.
    if matches!(sheet.cells_in(line), [.., code::WORD | code::FIRST_NUMBER..])
        && !are_large_numbers(line)
    {
        let mut unfolded = sheet.emptied();
        for token in tokens(line.text) {
            unfolded.push(token)?;
        }
        let rows = 0..unfolded.rows.len();
        tables.extend(divide(&Rc::new(unfolded), rows, vocabulary, Header::without_lines));
    }
    Ok(tables)
}

/// `20000 10000` is two numbers, and not two rows of 0, 1 and 2.
fn are_large_numbers(line: &Row) -> bool {
    Header::of(line.text).is_some_and(|it| it.len() <= 3 && it.longer_side() > MAX_CELLS.isqrt())
        && !tokens(line.text).all(|token| code::is_binary(token.as_bytes()))
}

/// The tables whose header is some of the first rows, as `adjust` leaves it.
fn divide<'a>(
    sheet: &Rc<Sheet<'a>>,
    rows: Range<usize>,
    vocabulary: &Vocabulary,
    adjust: fn(Header<'a>) -> Header<'a>,
) -> Vec<Table<'a>> {
    let (mut tables, mut header) = (Vec::<Table>::new(), Header::default());
    for index in rows.clone() {
        let Some(longer) = header.with(sheet.rows[index].text) else { break };
        header = adjust(longer);
        let body = index + 1..rows.end;
        if vocabulary.has_header(&header) && (!body.is_empty() || header.len() == 2) {
            tables.push(Table::new(sheet, header, body));
        }
    }
    // A lone line of two digits is a header, and no board.
    let is_bare_header = rows.len() == 1 && header.len() == 2 && header.longer_side() < 10;
    if !is_bare_header && !rows.is_empty() {
        let bare = match tables.last() {
            Some(headed) => headed.without_header(rows.start),
            None => Table::new(sheet, Header::default(), rows),
        };
        tables.push(bare);
    }
    tables
}

/// The same without the last lines, where those hold prose or a number that could be an answer.
pub fn tables_above_output<'a>(
    sheet: &Rc<Sheet<'a>>,
    vocabulary: &Vocabulary,
) -> Fallible<'a, Option<(Vec<Table<'a>>, OutputIs)>> {
    let width = usual_width(&sheet.rows);
    let is_output = |row: &&Row| {
        let is_answer = match sheet.cells_in(row) {
            [code::MINUS_ONE] => true,
            [b'0', _, ..] => false,
            _ => {
                let answer = tokens(row.text).next().and_then(number).filter(|_| row.is_joined);
                answer.is_some_and(|answer| answer <= sheet.cells.len().max(99))
            }
        };
        let is_row = row.width == width && (width == 1 || code::is_binary(sheet.cells_in(row)));
        row.is_prose || is_answer && !is_row
    };
    if let [.., above, last @ Row { is_apart: true, is_joined: false, width: 2, .. }] =
        &sheet.rows[..]
        && Header::of(last.text).is_some()
        && sheet.cells_in(above).iter().all(u8::is_ascii_alphabetic)
    {
        return Ok(Some((
            tables(sheet, 0..sheet.rows.len() - 1, vocabulary)?,
            OutputIs::TwoNumbers,
        )));
    }
    let end = sheet.rows.len() - sheet.rows.iter().rev().take_while(is_output).count();
    let Some(first) = sheet.rows.get(end).filter(|_| sheet.layout.is_none()) else {
        return Ok(None);
    };
    let mut tables = tables(sheet, 0..end, vocabulary)?;
    if first.is_apart || !code::is_binary(sheet.cells_in(first)) {
        return Ok(Some((tables, OutputIs::Plain)));
    }
    drop_bare_binary(&mut tables);
    Ok(Some((tables, OutputIs::LikeARow)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum OutputIs {
    Plain,
    /// It is made of 0 and 1 and stands right below the board, so it may be a row that is cut short.
    LikeARow,
    /// Below a board of letters. No general rule set answers so.
    TwoNumbers,
}

/// Without a header, nothing says where a board of 0 and 1 ends.
pub fn drop_bare_binary(tables: &mut Vec<Table>) {
    tables.pop_if(|table| !table.has_header() && table.census.is_binary());
}
