//! A board written line by line, and the titles and notes around it.

use super::sheet::{Frame, Header, Row, Sheet, middle_width};
use super::{Fault, code, labels};
use crate::error::Cause;
use crate::format::tokens::{Tokens, is_separator, numbers, offset, symbols};
use crate::grid::Shape;
use crate::problem::{Layout, RULES};

/// A set of ASCII characters.
#[derive(Clone, Copy, PartialEq)]
struct Characters(u128);

impl Characters {
    fn of(text: &str) -> Self {
        let mut seen = [false; 128];
        symbols(text).for_each(|(_, symbol)| seen[usize::from(symbol & 0x7f)] = true);
        let used = (0..128).filter(|&symbol| seen[usize::from(symbol)] && !is_separator(symbol));
        Self(used.fold(0, |set, symbol| set | 1 << symbol))
    }

    fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

/// What the lines of each rule set, its header included, can be made of.
pub struct Alphabets(Vec<Characters>);

impl Alphabets {
    pub fn new() -> Self {
        let mut alphabets = Vec::new();
        for rules in RULES {
            let mut text = String::from("0123456789");
            match rules.maze() {
                Some(maze) => maze.alphabet().iter().for_each(|(symbol, _)| text += symbol),
                None => code::BLANKS.iter().for_each(|&blank| text.push(blank.into())),
            }
            alphabets.push(Characters::of(&text));
        }
        Self(alphabets)
    }

    pub fn can_spell(&self, line: &str) -> bool {
        let used = Characters::of(line);
        self.0.iter().any(|&alphabet| used.is_within(alphabet))
    }
}

/// With `is_commented`, each row must open with a comment mark, which is left out.
pub fn scan<'a>(
    text: &'a str,
    alphabets: &Alphabets,
    is_commented: bool,
) -> Result<Sheet<'a>, Fault<'a>> {
    let mut sheet = Sheet::default();
    let (mut is_apart, mut has_begun, mut end) = (false, false, text.len());
    for whole in split(text, is_commented) {
        let unmarked = if is_commented { uncomment(whole) } else { Some(whole) };
        let mut line = unmarked.unwrap_or(whole);
        let mut is_clean = alphabets.can_spell(line);
        if !is_clean && has_begun && labels::output(line).is_some() {
            end = offset(text, whole);
            labels::refuse_more_input(&text[end..])?;
            break;
        }
        if !is_clean && let Some(bare) = unlabelled(line).filter(|it| alphabets.can_spell(it)) {
            (line, is_clean) = (bare, true);
        }
        if is_blank(line) {
            is_apart = true;
            continue;
        }
        if is_clean && unmarked.is_none() {
            return Err(Cause::NoBoard.into());
        }
        if is_clean && !std::mem::replace(&mut has_begun, true) {
            refuse_huge_header(line)?;
        }
        sheet.push(line, std::mem::take(&mut is_apart))?;
        sheet.rows.last_mut().expect("pushed above").is_prose = !is_clean;
    }
    claim_damaged_rows(&mut sheet);
    trim(&mut sheet, &text[..end]);
    sheet.frame = map_frame(sheet.margins[0]);
    Ok(sheet)
}

/// The lines of `text`. A lone line is cut at `/` or `\n`, or at `;` or `|` between whole rows.
fn split(text: &str, is_commented: bool) -> impl Iterator<Item = &str> {
    let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let is_lone = !is_commented && !text.as_bytes().trim_ascii().iter().any(is_break);
    let head = text.as_bytes().split(|byte| b";|".contains(byte)).next().unwrap_or_default();
    let marks: &[u8] = match is_lone {
        true if head.trim_ascii().len() > 2 => b"/\\;|",
        true => b"/\\",
        false => b"",
    };
    let mut rest = text;
    std::iter::from_fn(move || {
        let bytes = rest.as_bytes();
        let end = bytes.iter().position(|byte| is_break(byte) || is_lone && marks.contains(byte));
        let (line, next) = rest.split_at(end.unwrap_or(bytes.len()));
        let is_pair = matches!(next.as_bytes(), [b'\r' | b'\\', b'\n', ..] | [b'\\', b'n', ..]);
        rest = next.get(1 + usize::from(is_pair)..).unwrap_or_default();
        (!bytes.is_empty()).then_some(line)
    })
}

/// What follows the comment mark that `line` opens with.
pub fn uncomment(line: &str) -> Option<&str> {
    let rest = &line[offset(line, Tokens(line).next()?)..];
    let length = match rest.as_bytes() {
        [b'/', b'/', b'/' | b'!', ..] => 3,
        [b'/', b'/' | b'*', ..] | [b'-', b'-', ..] => 2,
        [b'#' | b'*' | b'>' | b'%', ..] => 1,
        _ => return None,
    };
    Some(&rest[length..])
}

/// `line` without `Input:` before it, or without a remark after it.
fn unlabelled(line: &str) -> Option<&str> {
    let is_remark = |three: &[u8]| matches!(three, [_, b'/', b'/'] | b" # ");
    let bare = match line.as_bytes().windows(3).position(is_remark) {
        Some(at) => &line[..=at],
        None => labels::after_input(line)?,
    };
    (bare.trim_ascii().len() > 1).then_some(bare)
}

/// Nothing, or a ruler, a bare fence or the end of a block comment.
fn is_blank(line: &str) -> bool {
    let is_filler = |symbol| is_separator(symbol) || b"-=:`~/".contains(&symbol);
    symbols(line).all(|(_, symbol)| is_filler(symbol))
        || matches!(line.trim_ascii(), "/*" | "/**" | "*/")
}

fn refuse_huge_header(line: &str) -> Result<(), Fault<'_>> {
    let could_be_rows = Characters::of(line).is_within(Characters::of("01"));
    match numbers(line, 3).as_deref() {
        Some(&[a, b, ..]) if a.max(b) > Shape::MAX_SIDE && !could_be_rows => {
            Err(Fault::on_line(Cause::MazeTooLarge, line))
        }
        _ => Ok(()),
    }
}

/// A row with a typing error in it must be reported, not dropped as if it were a title.
fn claim_damaged_rows(sheet: &mut Sheet) {
    let mut clean = sheet.rows.clone();
    clean.retain(|row| !row.is_prose);
    let [first, ..] = clean[..] else { return };
    let width = middle_width(&clean);
    let mut is_known = [false; 256];
    for row in clean.iter().filter(|row| row.width == width) {
        sheet.cells_of(&[*row]).iter().for_each(|&code| is_known[usize::from(code)] = true);
    }
    let is_only_header = clean.len() == 1 && !first.is_joined && numbers(first.text, 3).is_some();
    for index in 0..sheet.rows.len() {
        let row = sheet.rows[index];
        let is_below = row.start > first.start;
        if row.is_prose && (is_below || first.width == width) {
            let is_row = resembles_row(&row, sheet.cells_of(&[row]), width, &is_known);
            sheet.rows[index].is_prose = !(is_row || is_below && is_only_header);
        }
    }
}

/// Whether a line is about as wide as the board and mostly made of its symbols, or holds a whole
/// row among other things.
fn resembles_row(row: &Row, cells: &[u8], width: usize, is_known: &[bool; 256]) -> bool {
    let is_cell = |&&code: &&u8| is_known[usize::from(code)] || code::tile(code).is_some();
    let doubled = 2 * cells.iter().filter(is_cell).count();
    if row.width.abs_diff(width) <= 1
        && doubled + usize::from(!cells.contains(&code::WORD)) > row.width
    {
        return true;
    }
    let mut run = 0;
    let end = (0, code::WORD);
    for (_, symbol) in symbols(row.text).filter(|&(_, it)| !is_separator(it)).chain([end]) {
        if !is_known[usize::from(symbol)] && run == width.max(3) {
            return true;
        }
        run = if is_known[usize::from(symbol)] { run + 1 } else { 0 };
    }
    false
}

/// Moves the prose above and below the board to the margins.
fn trim<'a>(sheet: &mut Sheet<'a>, text: &'a str) {
    let is_row = |row: &Row| !row.is_prose;
    sheet.rows.truncate(sheet.rows.iter().rposition(is_row).map_or(0, |last| last + 1));
    sheet.rows.drain(..sheet.rows.iter().position(is_row).unwrap_or(0));
    if let (Some(first), Some(last)) = (sheet.rows.first(), sheet.rows.last()) {
        let end = offset(text, last.text) + last.text.len();
        sheet.margins = [&text[..offset(text, first.text)], &text[end..]];
    }
}

fn map_frame(above: &str) -> Option<Frame<'_>> {
    let text = labels::after(labels::after(above, "type")?, "height")?;
    let mut numbers = labels::value(text);
    numbers.extend(labels::value(labels::after(above, "width")?));
    let header = Header { lines: vec![numbers.len()], numbers, text };
    Some(Frame { layout: Layout::MapFile, header, floors: 1 })
}
