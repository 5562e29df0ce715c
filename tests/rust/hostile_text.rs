//! Mutated and oversized input: no panic, no hang and no runaway allocation.

use crate::recorded::{cases, input, solve_under};
use crate::sampling::check;
use bfs_playground::{BoardKind, Error, InputError, MAX_TEXT_BYTES, Target};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (now, most) = HELD.get();
        HELD.set((now + layout.size(), most.max(now + layout.size())));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        let (now, most) = HELD.get();
        HELD.set((now.saturating_sub(layout.size()), most));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// What `work` gives, and the most that it held, in MiB.
fn with_peak<T>(work: impl FnOnce() -> T) -> (T, usize) {
    HELD.set((0, 0));
    (work(), HELD.get().1 >> 20)
}

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "9",
    "-1",
    "10",
    "4096",
    "4294967296",
    " ",
    "\n",
    "\n\n",
    "\r",
    ",",
    ";",
    "/",
    "\\",
    "[",
    "]",
    "[]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "#",
    "# ",
    "//",
    ".",
    "A",
    "S",
    "_",
    "k = ",
    ":",
    "entrance = [",
    "Input:",
    "Output",
    "출력",
    "type",
    "height ",
    "width ",
    "１",
    "\u{200b}",
    "\0",
    "😀",
    "+--+",
    "|",
    "┼─",
    "\t",
    "⬛",
    "\u{fe0f}",
    "E",
    "0 0",
    "start: ",
    "K = ",
    "%",
    "█",
    "+--",
    "start = (",
    "goal:",
    "0 0\n",
    "\u{200d}",
];

/// Replaces a stretch of a text with a piece, or where there is none, with two of that stretch.
#[derive(Clone, Debug)]
struct Mutation {
    start: Index,
    length: usize,
    piece: Option<&'static str>,
}

fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    let length = prop_oneof![7 => 0..3_usize, 1 => 0..100_usize];
    let piece =
        prop_oneof![1 => Just(Some("")), 1 => Just(None), 2 => select(PIECES).prop_map(Some)];
    let mutation = (any::<Index>(), length, piece).prop_map(|(start, length, piece)| Mutation {
        start,
        length,
        piece,
    });
    vec(mutation, 1..5)
}

fn mutate(text: &str, mutations: &[Mutation]) -> String {
    let mut text = text.to_owned();
    for mutation in mutations {
        let start = text.floor_char_boundary(mutation.start.index(text.len() + 1));
        let end = text.floor_char_boundary(start + mutation.length);
        let piece = mutation.piece.map_or_else(|| text[start..end].repeat(2), String::from);
        text.replace_range(start..end, &piece);
    }
    text
}

/// Faults of the whole text or of an option, which have no line to point at.
const PLACELESS: [&str; 3] = ["empty", "missing-marker", "bad-option"];

fn assert_is_at_a_real_place(error: &InputError, text: &str) {
    let Some(line) = error.line() else {
        assert!(PLACELESS.contains(&error.code()), "no line: {error}");
        return;
    };
    let text = text.replace("\r\n", "\n");
    let named = line.checked_sub(1).and_then(|index| text.split(['\n', '\r']).nth(index));
    let width = named.unwrap_or_else(|| panic!("no such line: {error}")).chars().count();
    assert!(error.column().is_none_or(|column| (1..=width + 1).contains(&column)), "{error}");
}

#[test]
fn mutated_input_is_solved_or_refused_at_a_real_place() {
    let [solved, refused] = [0; 2].map(Cell::new);
    let originals =
        ["rules", "paste", "forms", "mazes", "brought", "detection"].map(cases).concat();
    let inputs =
        (any::<[Index; 2]>(), 0..3_usize, mutations()).prop_map(|(picks, choice, mutations)| {
            let [case, other] = picks.map(|pick| pick.get(&originals));
            let rules = [None, case["rules"].as_str(), other["rules"].as_str()][choice];
            (rules, mutate(input(case), &mutations))
        });
    check(1, 30_000, inputs, |(rules, text)| match with_peak(|| solve_under(rules, &text)) {
        (Err(Error::Input(error)), peak) => {
            refused.update(|count| count + 1);
            assert_is_at_a_real_place(&error, &text);
            assert_eq!(peak, 0);
        }
        (Ok(solution), _) => {
            solved.update(|count| count + 1);
            assert!(rules.is_none_or(|rules| rules == solution.rules));
            // A size that is only stated, or rows that are filled up with blanks, may be larger.
            let cells = solution.rows * solution.cols * solution.floors;
            let stated = ["maze", "boj-1012", "boj-1743", "boj-2583", "boj-7562"];
            assert!(
                cells <= text.len()
                    || matches!(solution.kind, BoardKind::Line | BoardKind::Graph)
                    || stated.contains(&solution.rules)
            );
        }
        (Err(_), _) => {}
    });
    let (solved, refused) = (solved.get(), refused.get());
    assert!(solved > 2000 && refused > 2000, "{solved} solved, {refused} refused");
}

#[test]
fn a_mutated_target_is_read_or_is_a_bad_option() {
    let originals = select(vec!["1,2", "[[1,2],[3,0]]", "1 2 3/4 5 6/7 8 0", "123456780"]);
    let texts = (originals, mutations()).prop_map(|(text, mutations)| mutate(text, &mutations));
    check(2, 8000, texts, |text| {
        if let Err(error) = text.parse::<Target>() {
            assert_eq!(error.code(), "bad-option");
        }
    });
}

#[test]
fn reading_takes_a_few_times_the_texts_size_at_most() {
    let row = |cell: &str, end: &str| cell.repeat(4096) + end;
    for (text, code) in [
        (row("1", "\n").repeat(4095) + "1", "ragged-row"),
        (row("1 ", "\n").repeat(4097), "too-large"),
        (format!("5000 5000\n{}", row("1", "\n").repeat(5000)), "too-large"),
        ("1".repeat(20 << 20), "too-large"),
        ("1\n".repeat(32 << 20), "too-large"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "too-large"),
        ("[".repeat(MAX_TEXT_BYTES), "empty"),
        ("(?)".repeat(1 << 20), "bad-symbol"),
    ] {
        let (result, peak) = with_peak(|| solve_under(None, &text));
        let Err(Error::Input(error)) = result else { panic!("{} was read", &text[..20]) };
        assert_eq!(error.code(), code, "{}", &text[..20]);
        assert!(peak <= 6 * (text.len() >> 20), "{}: {peak} MiB", &text[..20]);
    }
}

#[test]
fn a_text_that_would_unfold_into_too_much_is_refused() {
    for (text, code) in [
        ("start = (".repeat(1 << 14), "empty"),
        (format!("█S{}E█\n{}", " ".repeat(5000), "██\n".repeat(5000)), "too-large"),
        (format!("1000000\n{}", "8\n0 0\n1 1\n".repeat(100_001)), "too-large"),
    ] {
        let Err(Error::Input(error)) = solve_under(None, &text) else {
            panic!("{text:.20} was read")
        };
        assert_eq!(error.code(), code, "{text:.20}");
    }
}
