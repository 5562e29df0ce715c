//! One case: a header, and the rows under it as cells. The judges and `maze` read the same table.

use super::chars::{SEPARATOR, is, opens, skip, tokens};
use super::cut::{BLANK_CELL, Cut};
use super::legend::{Legend, MAX_SYMBOLS, Symbol};
use super::{Fallible, Fault, Faults, Header, Layout, MAX_CELLS, Place, Sheet};
use crate::error::ErrorDetail;

#[derive(Default)]
pub struct Table<'a> {
    pub header: Header<'a>,
    pub rows: Vec<&'a str>,
    pub cut: Cut,
    /// In the order in which they first occur.
    pub symbols: Vec<Symbol<'a>>,
    /// An index into `symbols` for each cell, row by row.
    pub cells: Vec<u8>,
    /// The cells in each row, and in most rows.
    pub(super) widths: Vec<usize>,
    pub cols: usize,
    /// What is wrong with it under any rules: a damaged header, or a limit that it passes.
    pub fault: Option<Fault<'a>>,
    /// The row at which the rows look like those of a second board.
    pub second_board: Option<&'a str>,
    /// The text had lost its line breaks.
    pub is_refolded: bool,
}

impl<'a> Table<'a> {
    /// For rows that are a list of numbers, and have no cells.
    pub fn of_list(header: Header<'a>, rows: Vec<&'a str>) -> Self {
        Self { header, rows, ..Self::default() }
    }

    pub fn new(header: Header<'a>, mut rows: Vec<&'a str>, cut: Cut) -> Self {
        if cut == Cut::Joined {
            let is_separator = |it: char| it.is_ascii() && is(it as u8, SEPARATOR) && it != '|';
            rows.iter_mut().for_each(|row| *row = row.trim_matches(is_separator));
        }
        let mut table = Self { cut, ..Self::of_list(header, rows) };
        table.fault = table.fill().err();
        table.count_symbols();
        table.cols = majority_width(&table.widths);
        table
    }

    fn count_symbols(&mut self) {
        // Four tallies in turn, since adding to one place again and again is slow.
        let mut tallies = [[0; 4]; MAX_SYMBOLS];
        let (fours, rest) = self.cells.as_chunks();
        for &[a, b, c, d] in fours {
            tallies[usize::from(a)][0] += 1;
            tallies[usize::from(b)][1] += 1;
            tallies[usize::from(c)][2] += 1;
            tallies[usize::from(d)][3] += 1;
        }
        rest.iter().for_each(|&cell| tallies[usize::from(cell)][0] += 1);
        self.symbols
            .iter_mut()
            .zip(tallies)
            .for_each(|(symbol, tally)| symbol.count = tally.iter().sum());
    }

    fn fill(&mut self) -> Fallible<'a, ()> {
        let cut = self.cut;
        let longest =
            self.rows.iter().filter(|_| cut.is_by_position()).map(|row| cut.width(row)).max();
        if longest.unwrap_or(0).saturating_mul(self.rows.len()) > MAX_CELLS {
            return Err(Fault::on_line(ErrorDetail::DrawingTooLarge, self.rows[0]));
        }
        let mut legend = Legend::new(&mut self.symbols);
        for &row in &self.rows {
            let (start, cells) = (self.cells.len(), &mut self.cells);
            if cut == Cut::Joined && start + row.len() / 4 > MAX_CELLS {
                return Err(Fault::on_line(ErrorDetail::MazeTooLarge, row));
            }
            if !legend.add_known(row, cut, cells) {
                let mut push = |text| cells.push(legend.index(text, row, cells.len()));
                cut.for_each_cell(row, &mut push);
                (0..longest.map_or(0, |longest| longest - cut.width(row)))
                    .for_each(|_| push(BLANK_CELL));
            }
            self.widths.push(cells.len() - start);
            if legend.is_full {
                return Err(Fault::on_line(ErrorDetail::ManySymbols, row));
            } else if cells.len() > MAX_CELLS {
                return Err(Fault::on_line(ErrorDetail::MazeTooLarge, row));
            }
        }
        Ok(())
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// Its first line.
    pub fn place(&self) -> Place<'a> {
        self.header
            .tokens()
            .first()
            .or(self.rows.first())
            .map_or(Place::Nowhere, |it| Place::Line(it))
    }

    pub fn symbol(&self, text: &str) -> Option<usize> {
        self.symbols.iter().position(|it| it.text == text)
    }

    pub fn find(&self, text: &str) -> Option<&Symbol<'a>> {
        self.symbols.iter().find(|it| it.text == text)
    }

    pub fn last_line(&self) -> &'a str {
        self.rows.last().or(self.header.tokens().last()).copied().unwrap_or_default()
    }

    /// Whether it is one board, within the limits, with rows of one length.
    pub fn check_whole(&self, sheet: &Sheet) -> Fallible<'a, ()> {
        let second = self.second_board.map(|row| Fault::on_line(ErrorDetail::ManyBoards, row));
        let floors = (sheet.floors > 1).then(|| Fault::new(ErrorDetail::ManyBoards, self.place()));
        let fault = self
            .fault
            .clone()
            .or(second)
            .or(floors)
            .or(self.ragged_rows(self.cols, sheet.is_array()).first);
        fault.map_or(Ok(()), Err)
    }

    pub fn text_at(&self, row: usize, col: usize) -> &'a str {
        self.symbols[usize::from(self.cells[row * self.cols + col])].text
    }

    /// Only 0 and 1: the boards that many rule sets share.
    pub fn is_binary(&self) -> bool {
        self.symbols.iter().all(|it| matches!(it.text, "0" | "1"))
    }

    pub fn is_mostly_numbers(&self) -> bool {
        let numbers =
            self.symbols.iter().filter(|it| it.text.ends_with(|it: char| it.is_ascii_digit()));
        2 * numbers.map(|it| it.count).sum::<usize>() > self.cells.len()
    }

    /// A board of one column is both joined and spaced.
    pub fn has_layout(&self, layout: Layout) -> bool {
        self.cut.layout() == layout
            || self.cols == 1 && matches!(layout, Layout::Joined | Layout::Spaced)
    }

    pub fn has_row_of(&self, cols: usize) -> bool {
        self.widths.contains(&cols)
    }

    /// The last place at which a symbol is written.
    pub fn last_place(&self, symbol: &str) -> Place<'a> {
        let last_in = |row: &&'a str| {
            let mut last = None;
            self.cut
                .for_each_cell(row, |cell| last = Some(cell).filter(|&it| it == symbol).or(last));
            last
        };
        self.rows.iter().rev().find_map(last_in).map_or(self.place(), Place::At)
    }

    /// The rows that do not have `cols` cells. An array's are pointed at by their column too.
    pub fn ragged_rows(&self, cols: usize, is_array: bool) -> Faults<'a> {
        let has_separator =
            self.symbols.iter().any(|it| opens(it.text, SEPARATOR) && it.text != "|");
        let mut faults = Faults::default();
        for (&row, &width) in self.rows.iter().zip(&self.widths) {
            let is_split = self.cut == Cut::Joined && has_separator && tokens(row).nth(1).is_some();
            faults.add_many((width != cols || is_split).into(), || {
                let place =
                    if is_array { Place::At(skip(row, SEPARATOR)) } else { Place::Line(row) };
                Fault::new(
                    ragged_row(row, if is_split { tokens(row).count() } else { width }, cols),
                    place,
                )
            });
        }
        faults
    }
}

pub fn ragged_row(row: &str, found: usize, expected: usize) -> ErrorDetail {
    let is_split = found > 1
        && tokens(row).count() == found
        && tokens(row).flat_map(str::chars).count() == expected;
    let is_among_joined =
        tokens(row).all(|it| it.len() > 1 && !it.starts_with('-')) || row.contains(',');
    if is_split && is_among_joined {
        ErrorDetail::SplitRow
    } else {
        ErrorDetail::RaggedRow { found, expected }
    }
}

/// Boyer and Moore's majority vote. Of two rows, the longer is taken to be whole.
fn majority_width(widths: &[usize]) -> usize {
    let (mut leader, mut lead) = (0, 0);
    for &width in widths {
        let votes = width.min(8);
        if width == leader {
            lead += votes;
        } else if votes > lead {
            (leader, lead) = (width, votes - lead);
        } else {
            lead -= votes;
        }
    }
    leader
}
