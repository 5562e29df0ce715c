//! The form in which a judge gives its input.

/// The input as the judge gives it.
#[derive(Debug, PartialEq)]
pub struct Form {
    /// The numbers above the board, line by line.
    pub header: &'static [&'static [Field]],
    pub layout: Layout,
    /// For an array: the name that it is given, and the named value that follows it.
    pub named: Option<(&'static str, Argument)>,
}

/// A number in a header. Rows and columns of the start and the goal count from 1 there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Rows,
    Cols,
    Floors,
    /// Both rows and columns.
    Side,
    Budget,
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// One character a cell.
    Joined,
    /// Blanks between cells.
    Spaced,
    /// `[[1,0],[1,1]]`
    Numbers,
    /// `["S.#","..E"]`
    Strings,
    /// `[[".","+"],[".","."]]`
    Characters,
    /// Joined, under `type octile`, `height R`, `width C` and `map`.
    MapFile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    /// `k = 1`
    Budget(&'static str),
    /// `entrance = [1,2]`, from 0.
    Start(&'static str),
}

impl Layout {
    /// What stands before the first cell, between cells, between rows and after the last cell.
    fn punctuation(self) -> [&'static str; 4] {
        match self {
            Self::Joined | Self::MapFile => ["", "", "\n", ""],
            Self::Spaced => ["", " ", "\n", ""],
            Self::Numbers => ["[[", ",", "],[", "]]"],
            Self::Strings => ["[\"", "", "\",\"", "\"]"],
            Self::Characters => ["[[\"", "\",\"", "\"],[\"", "\"]]"],
        }
    }

    /// Adds `count` cells to `text`, `cols` to a row.
    pub fn write(
        self,
        text: &mut String,
        count: usize,
        cols: usize,
        write_cell: &dyn Fn(&mut String, usize),
    ) {
        let [mut lead, between_cells, between_rows, close] = self.punctuation();
        for cell in 0..count {
            text.push_str(lead);
            write_cell(text, cell);
            lead = if (cell + 1).is_multiple_of(cols) { between_rows } else { between_cells };
        }
        text.push_str(close);
    }

    pub fn is_array(self) -> bool {
        matches!(self, Self::Numbers | Self::Strings | Self::Characters)
    }
}

impl Form {
    pub const fn lines(header: &'static [&'static [Field]], layout: Layout) -> Self {
        Self { header, layout, named: None }
    }

    pub const fn array(layout: Layout) -> Self {
        Self::lines(&[], layout)
    }

    pub fn has(&self, field: Field) -> bool {
        self.header.iter().any(|line| line.contains(&field))
    }

    /// The header's lines, each with its line break.
    pub fn write_header(&self, value_of: &dyn Fn(Field) -> usize) -> String {
        let write_line = |line: &&[Field]| {
            let numbers: Vec<String> =
                line.iter().map(|&field| value_of(field).to_string()).collect();
            numbers.join(" ") + "\n"
        };
        self.header.iter().map(write_line).collect()
    }

    /// Whether the input says what the budget is.
    pub fn has_budget(&self) -> bool {
        self.has(Field::Budget) || matches!(self.named, Some((_, Argument::Budget(_))))
    }
}
