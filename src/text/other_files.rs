//! Files that people take for a maze, and that are something else.

use super::Sheet;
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

/// Lines of two nodes and perhaps a weight: as many as a header says, or pairs without a header.
pub fn is_edge_list(sheet: &Sheet) -> bool {
    let line = |index: usize| numbers(sheet.lines.get(index).filter(|it| it.text.len() < 40)?.text);
    let count = sheet.lines.len();
    let are_edges = |first: usize, nodes: usize| {
        let width = line(first).map(|it| it.len()).filter(|&it| it == 2 || it == 3 && first > 0);
        let is_edge = |edge: Vec<usize>| {
            Some(edge.len()) == width && edge[0] != edge[1] && edge[0].max(edge[1]) <= nodes
        };
        count > first + 1
            && (first..count).all(|index| line(index).is_some_and(is_edge))
            && (first..count).filter_map(line).flatten().any(|it| it > 1)
    };
    match (line(0).as_deref(), line(1).as_deref()) {
        (Some(&[nodes]), Some(&[edges])) => edges + 2 == count && are_edges(2, nodes),
        // A tree.
        (Some(&[nodes]), _) => nodes == count && are_edges(1, nodes),
        (Some(&[nodes, edges, ..]), _) if edges + 1 == count && are_edges(1, nodes) => true,
        _ => count > 2 && are_edges(0, usize::MAX),
    }
}
