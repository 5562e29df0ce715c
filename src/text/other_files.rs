//! Files that people take for a maze, and that are something else.

use super::chars::{lines, number, numbers};
use crate::error::ErrorDetail;

/// How much of a file's start shows what it is.
const HEAD_BYTES: usize = 1024;

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD_BYTES)]
}

/// A picture or a scenario file, which say what they are in their first bytes.
pub fn identify(text: &str) -> Option<ErrorDetail> {
    let head = head(text);
    let opening: String = head.chars().take(16).collect();
    let is_picture = ["PNG", "JFIF", "Exif", "WEBP"].iter().any(|it| opening.contains(it))
        && head.contains(|it: char| it.is_control() && !it.is_whitespace())
        || ["GIF87a", "GIF89a", "data:image/", "<svg"].iter().any(|it| head.starts_with(it));
    if is_picture || is_portable_bitmap(text) {
        return Some(ErrorDetail::Picture);
    }
    if head.chars().filter(|it| it.is_control() && !it.is_whitespace()).count() > 3 {
        return Some(ErrorDetail::NotText);
    }
    let mut lines = lines(head).filter(|line| !line.trim().is_empty());
    let is_scenario = lines.next()?.trim().starts_with("version") && lines.next()?.contains(".map");
    is_scenario.then_some(ErrorDetail::Scenario)
}

/// `P1` to `P6`, a width and a height. `P1` may also be a title above a judge's rows and columns.
fn is_portable_bitmap(text: &str) -> bool {
    let mut lines = lines(text).filter(|line| !line.starts_with('#'));
    let Some(magic @ ("P1" | "P2" | "P3" | "P4" | "P5" | "P6")) = lines.next().map(str::trim)
    else {
        return false;
    };
    let Some(&[width, height]) = lines.next().and_then(numbers).as_deref() else { return false };
    let first = lines.next().unwrap_or_default().trim();
    let digits = first.bytes().filter(u8::is_ascii_digit).count();
    match magic {
        "P1" => {
            first.bytes().all(|it| b"01 \t".contains(&it)) && (digits == width || digits != height)
        }
        "P4" => !first.bytes().all(|it| it == b' ' || it.is_ascii_graphic()),
        _ => matches!(number(first), Some(15 | 255 | 65535)),
    }
}
