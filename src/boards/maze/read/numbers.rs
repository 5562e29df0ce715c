//! The numbers around a drawing: its size, perhaps its ends, and whatever else a problem has.

use crate::text::chars::{after, before, number, offset, tokens};
use crate::text::drawing::Drawing;

/// Those that are not used up yet, each with the line that it is on.
pub struct Numbers<'a> {
    left: Vec<(&'a str, &'a str)>,
    /// The size was given as columns and rows, so positions are likely to be as well.
    has_columns_first: bool,
    has_size: bool,
    /// The lone numbers below the board, which may be its expected output.
    pub answers: Vec<&'a str>,
}

impl<'a> Numbers<'a> {
    /// Without those that state one of `sizes`, a count of one case, or the answer.
    pub fn around(drawing: &Drawing<'a>, sizes: &[(usize, usize)]) -> Self {
        let [above, below] = &drawing.numbers;
        let each = |&line: &&'a str| tokens(line).map(move |token| (token, line));
        let mut numbers = Self {
            left: above.iter().flat_map(each).collect(),
            has_columns_first: false,
            has_size: false,
            answers: Vec::new(),
        };
        let has_size = sizes.iter().any(|&size| numbers.take_size(size));
        numbers.has_size = has_size;
        if let Some(&(token, line)) = numbers.left.first()
            && token == "1"
            && line.trim() == "1"
        {
            numbers.left.remove(0);
        }
        for line in below {
            let is_short = has_size && line.trim().len() + 1 < drawing.cols;
            if drawing.is_answer(line) || is_short && tokens(line).count() == 1 {
                numbers.answers.push(line.trim());
            } else {
                numbers.left.extend(each(line));
            }
        }
        numbers
    }

    fn values(&self) -> Vec<Option<usize>> {
        self.left.iter().map(|&(token, _)| number(token)).collect()
    }

    fn take_size(&mut self, (rows, cols): (usize, usize)) -> bool {
        let values = self.values();
        let find = |size: &[Option<usize>]| {
            let at = values.windows(size.len()).position(|it| it == size)?;
            Some(at..at + size.len())
        };
        let rows_first = find(&[Some(rows), Some(cols)]);
        let columns_first = find(&[Some(cols), Some(rows)]);
        self.has_columns_first = rows_first.is_none() && columns_first.is_some();
        let side = find(&[Some(rows)]).filter(|it| rows == cols && it.start <= 1);
        rows_first.or(columns_first).or(side).map(|used| self.left.drain(used)).is_some()
    }

    /// Takes four numbers that are a start and a goal for which `fits` holds. They count from 0 if
    /// that fits and else from 1, and give the row first unless the size or the fit says otherwise.
    pub fn take_ends(
        &mut self,
        (rows, cols): (usize, usize),
        fits: impl Fn([usize; 2]) -> bool,
    ) -> Option<[usize; 2]> {
        let [Some(a), Some(b), Some(c), Some(d)] = self.values()[..] else { return None };
        if !self.has_size {
            return None;
        }
        let mut orders = [[(a, b), (c, d)], [(b, a), (d, c)]];
        if self.has_columns_first {
            orders.reverse();
        }
        let ends =
            orders.iter().flat_map(|ends| [(ends, 0), (ends, 1)]).find_map(|(ends, origin)| {
                let [start, goal] = ends.map(|(row, col)| {
                    let (row, col) = (row.checked_sub(origin)?, col.checked_sub(origin)?);
                    (row < rows && col < cols).then(|| row * cols + col)
                });
                Some([start?, goal?]).filter(|&ends| fits(ends))
            })?;
        self.left.clear();
        Some(ends)
    }

    /// What is left of each line.
    pub fn unused(&self) -> Vec<&'a str> {
        let stretch = |on_one_line: &[(&'a str, &'a str)]| {
            let ((first, line), (last, _)) = (on_one_line[0], on_one_line[on_one_line.len() - 1]);
            before(&line[offset(line, first)..], after(line, last))
        };
        self.left.chunk_by(|a, b| a.1.as_ptr() == b.1.as_ptr()).map(stretch).collect()
    }
}
