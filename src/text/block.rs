//! Which lines of a text are data, among titles, remarks, fences and comment marks.

use super::chars::{
    BAR, BLANK, BREAK, CLOSING, Class, DIGIT, HASH, LETTER, OPENING, QUOTE, SEPARATOR, SLASH,
    after, before, has, is_numbers, lines_ending_at, number, skip, tokens, until, words,
};
use super::source::after_input_label;
use super::{Fallible, MAX_LINES};
use crate::error::ErrorDetail;

/// Comment marks that could be cells as well.
const MARKS: [&str; 4] = ["#", "*", "%", "--"];
/// How many lines on each side show what a board is made of.
const REACH: usize = 4;
/// What stands around a row, or on a line that has none.
const PUNCTUATION: [char; 6] = [' ', '\t', ',', ';', '"', '\''];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Nothing but blanks, commas, quotes or brackets.
    Gap,
    Ruler,
    Words,
    Numbers,
    Symbols,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// A gap or a ruler lies above it.
    pub is_apart: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, kind: kind_of(text), is_apart: false }
    }

    /// How many cells it would have as a row: its tokens, or the characters of its only token.
    pub fn width(&self) -> usize {
        match tokens(self.text).count() {
            1 if self.text.trim() != "-1" => tokens(self.text).flat_map(str::chars).count(),
            count => count,
        }
    }

    pub fn is_joined(&self) -> bool {
        tokens(self.text).nth(1).is_none()
    }

    fn length(&self) -> usize {
        self.text.trim_matches(PUNCTUATION).chars().count()
    }

    /// Whether it is a line of numbers, of which one is `size`.
    fn has_number(&self, size: usize) -> bool {
        self.kind == Kind::Numbers && tokens(self.text).take(4).any(|it| number(it) == Some(size))
    }
}

/// The lines from the first that holds data to the last, and apart from them all the gaps. Words
/// between two rows stay, so that a damaged row is reported and never dropped.
pub fn find(text: &str) -> Fallible<'_, (Vec<Line<'_>>, Vec<&str>)> {
    let all = lines_ending_at(text, row_breaks(text)).take(MAX_LINES + 1);
    let mut all: Vec<&str> = all.map(unlabelled).collect();
    if all.len() > MAX_LINES {
        return Err(ErrorDetail::TextTooLarge.into());
    }
    uncomment(&mut all);
    let (mut lines, mut gaps, mut is_apart) = (Vec::new(), Vec::new(), false);
    for text in all {
        let line = Line { is_apart, ..Line::new(without_remark(text)) };
        is_apart = line.kind == Kind::Gap;
        if is_apart { gaps.push(text) } else { lines.push(line) }
    }
    for index in 0..lines.len() {
        if matches!(lines[index].kind, Kind::Words | Kind::Ruler) && is_row(&lines, index) {
            lines[index].kind = Kind::Symbols;
        } else if lines[index].kind == Kind::Ruler && index + 1 < lines.len() {
            lines[index + 1].is_apart = true;
        }
    }
    lines.retain(|line| line.kind != Kind::Ruler);
    while lines.pop_if(|line| line.kind == Kind::Words).is_some() {}
    let titles = (0..lines.len()).take_while(|&index| is_title(&lines[index..])).count();
    lines.drain(..titles);
    Ok((lines, gaps))
}

/// Whether a board or its header could begin on this line.
pub fn holds_data(line: &str) -> bool {
    let line = unlabelled(line);
    ["[[", "{{", "[\"", "['"].iter().any(|it| line.contains(it))
        || matches!(kind_of(line), Kind::Numbers | Kind::Symbols)
            && !skip(line, SEPARATOR | OPENING | CLOSING).is_empty()
}

/// A lone line is cut at `/` or `\n`, and at `;` or `|` unless those stand between its cells.
fn row_breaks(text: &str) -> Class {
    let (line, rest) = until(skip(text, SEPARATOR), BREAK);
    if !rest.trim().is_empty() || line.starts_with("//") {
        BREAK
    } else if until(line, BAR).0.trim().chars().nth(2).is_some() {
        BREAK | SLASH | BAR
    } else {
        BREAK | SLASH
    }
}

/// `line` without `Input:`, a docstring's quotes, or a comment mark that is never a cell.
fn unlabelled(line: &str) -> &str {
    let unmarked = ["///", "//", "> "].iter().find_map(|it| line.trim_start().strip_prefix(it));
    let line = unmarked.map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest));
    if !has(line, LETTER | QUOTE) {
        return line;
    }
    match line.split_once("\"\"\"").or_else(|| line.split_once("'''")) {
        Some((row, "" | ";")) if !row.contains('=') => row,
        Some((_, row)) => row.trim_end_matches('\\'),
        // Any further blanks are cells.
        None => after_input_label(line).map_or(line, |row| row.strip_prefix(' ').unwrap_or(row)),
    }
}

/// Takes off a comment mark that opens every line of data.
fn uncomment(lines: &mut [&str]) {
    let data = || lines.iter().filter(|it| matches!(kind_of(it), Kind::Numbers | Kind::Symbols));
    let is_comment = |&mark: &&str| {
        let rests: Option<Vec<&str>> =
            data().map(|line| line.trim_start().strip_prefix(mark)).collect();
        rests.is_some_and(|rests| is_comment_mark(mark, &rests))
    };
    let Some(mark) = MARKS.into_iter().find(is_comment) else { return };
    for line in lines.iter_mut().filter(|line| !is_markup(line.trim())) {
        *line = line
            .trim_start()
            .strip_prefix(mark)
            .map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest));
    }
}

/// `# ` may also be a wall with floor beside it, or the first of some spaced cells.
fn is_comment_mark(mark: &str, rests: &[&str]) -> bool {
    let rows: Vec<&str> = rests.iter().copied().filter(|rest| !rest.trim().is_empty()).collect();
    let all = |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(row));
    match rows.first() {
        None => false,
        Some(header) if is_numbers(header) && !header.starts_with(" 0 ") => {
            all(&|row| is_numbers(row) || row.starts_with(' '))
        }
        _ if !all(&|row| row.starts_with(' ')) => false,
        _ if all(&|row| !row.contains(mark)) => true,
        _ if all(&|row| tokens(row).all(|it| it.chars().count() == 1)) => false,
        // What is left has no blanks, or has a wall of its own down its side.
        _ => {
            let unwalled = rows.iter().filter(|row| !row[1..].starts_with(mark)).count();
            all(&|row| !row[1..].trim_end().contains(' ')) || 5 * unwalled <= rows.len()
        }
    }
}

fn without_remark(line: &str) -> &str {
    if !has(line, LETTER | SLASH) {
        return line;
    }
    let is_remark = |&(at, _): &(usize, &str)| {
        let (data, remark) = (&line[..at], &line[at + 1..]);
        let is_apart = data.ends_with([' ', '\t']) || remark.starts_with([' ', '/']);
        let names_numbers = is_numbers(data) && skip(remark, LETTER | BLANK).is_empty();
        !skip(data, BLANK | HASH).is_empty()
            && is_apart
            && (remark.starts_with('/')
                || names_numbers && remark.trim().len() > 1
                || has_word(remark))
    };
    // The last few, since a long row may have thousands.
    let marks: Vec<_> =
        line.rmatch_indices('#').take(2).chain(line.match_indices("//").take(1)).collect();
    marks.into_iter().filter(is_remark).min().map_or(line, |(at, _)| &line[..at])
}

fn kind_of(line: &str) -> Kind {
    let line = line.trim();
    let is_ruler = line.len() > 2 && line.chars().all(|it| "-=~ㅡ|: ".contains(it));
    let is_mostly_cells = || {
        let cells = tokens(line).filter(|it| it.chars().count() == 1 && *it != "=").count();
        cells >= 2 && 2 * cells > tokens(line).count() && !line.contains(['=', ':'])
    };
    match line {
        _ if line.chars().all(|it| PUNCTUATION.contains(&it) || "[]".contains(it)) => Kind::Gap,
        _ if is_numbers(line) => Kind::Numbers,
        _ if is_ruler
            && ["--", "==", "~~", "ㅡㅡ", "-:", ":-"].iter().any(|it| line.contains(it))
            && (!line.contains(' ') || line.contains('|')) =>
        {
            Kind::Ruler
        }
        _ if line == "NO"
            || is_markup(line)
            || has_word(line) && !is_mostly_cells() && !is_unfolded(line) =>
        {
            Kind::Words
        }
        _ => Kind::Symbols,
    }
}

/// `2 3 A.b .#B`: a header and its rows, which have lost their line breaks.
fn is_unfolded(line: &str) -> bool {
    let header: Vec<usize> = tokens(line).map_while(number).take(3).collect();
    let mut rows = tokens(line).skip(header.len());
    !header.is_empty() && rows.all(|row| header.contains(&row.chars().count()))
}

/// Either end of a block of code or of a comment, or a bullet such as `ex)`.
pub(super) fn is_markup(line: &str) -> bool {
    let is_bullet =
        |label: &str| (1..4).contains(&label.len()) && label.chars().all(char::is_alphanumeric);
    line.starts_with("```")
        || matches!(line, "/*" | "/**" | "*/")
        || line.strip_suffix(')').is_some_and(is_bullet)
}

/// A word has three different letters in a row, or two of a script that writes syllables. A name
/// has a sign after it, and what was lost in decoding was probably a word.
pub(super) fn has_word(line: &str) -> bool {
    let is_word = |letters: &str| {
        let Some(first) = letters.chars().next() else { return false };
        let mut others = letters.chars().filter(|&it| it != first);
        let is_short = letters.chars().nth(3).is_none();
        others
            .next()
            .is_some_and(|second| !second.is_ascii() && is_short || others.any(|it| it != second))
    };
    let Some(first) = words(line).next() else { return false };
    let sign = after(line, first).trim_start();
    let is_name = before(line, first).trim().is_empty()
        && (sign.starts_with(':') || sign.starts_with('=') && has(sign, DIGIT));
    is_name || line.contains('\u{fffd}') || line.split(|it: char| !it.is_alphabetic()).any(is_word)
}

/// Whether a line that spells a word, or is all dashes, is a row like those around it.
fn is_row(lines: &[Line], index: usize) -> bool {
    let line = &lines[index];
    let (text, length) = (line.text.trim(), line.length());
    let near = |reach: usize| {
        let range = index.saturating_sub(reach)..lines.len().min(index + reach + 1);
        range.filter(move |&it| it != index).map(|it| &lines[it])
    };
    let is_drawn = |it: &Line| it.kind == Kind::Symbols && !is_mostly_digits(it.text);
    let has_twin = near(1).any(|it| it.length() == length && is_drawn(it));
    if line.kind == Kind::Ruler {
        let is_markdown = text.contains('|') && near(REACH).all(|it| it.kind != Kind::Ruler);
        return has_twin && !is_markdown;
    } else if is_markup(text) || text.contains([':', '\u{fffd}']) {
        return false;
    }
    let is_as_long = |it: &&Line| it.length().abs_diff(length) <= 1;
    let symbols = || text.chars().filter(|&it| it != ' ');
    let peers: Vec<&Line> = near(REACH).filter(is_as_long).collect();
    let shared = symbols().filter(|&it| peers.iter().any(|peer| peer.text.contains(it))).count();

    let is_made_of_cells = 2 * shared >= symbols().count()
        && near(1).any(|it| is_as_long(&it))
        && (line.is_joined() || near(1).any(is_drawn));
    let is_prose = text.contains(|it: char| it.is_alphabetic() && !it.is_ascii_uppercase());
    let is_twin = line.is_joined() && has_twin && (shared > 0 || !is_prose);
    let is_under_header = line.is_joined()
        && lines[..index].iter().take(REACH).any(|it| it.has_number(length))
        && (!line.is_apart || lines[index - 1].is_apart);
    // `101111 <- start`
    let first = tokens(text).next().unwrap_or_default();
    let opens_with_row = first.len() > 2
        && is_numbers(first)
        && near(1).any(|it| it.kind == Kind::Numbers && it.length() == first.len());
    is_made_of_cells || is_twin || is_under_header || opens_with_row
}

fn is_mostly_digits(text: &str) -> bool {
    2 * text.bytes().filter(u8::is_ascii_digit).count() > tokens(text).map(str::len).sum()
}

/// Whether the first of `lines` is words, a label above a header, or an ornament above numbers.
fn is_title(lines: &[Line]) -> bool {
    match lines {
        [line, ..] if line.kind == Kind::Words => true,
        [line, next, rest @ ..] if line.kind == Kind::Symbols => {
            let is_header = |row: &Line| {
                next.has_number(row.width())
                    && (next.length(), next.is_joined()) != (row.length(), row.is_joined())
            };
            let is_label =
                line.is_joined() && line.length() > 1 && rest.first().is_some_and(is_header);
            let is_ornament = line.length() > 2
                && is_mostly_digits(next.text)
                && !line.text.contains(|it: char| it.is_alphanumeric() || next.text.contains(it));
            is_label || is_ornament
        }
        _ => false,
    }
}
