//! Mutated and oversized input: no panic, no hang and no runaway allocation.

mod recorded;

use bfs_playground::{Error, MAX_TEXT_BYTES, Target};
use fastrand::Rng;
use recorded::{cases, input, solve_under};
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
];

fn mutate(text: &str, random: &mut Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.u32(1..5) {
        let start = text.floor_char_boundary(random.usize(..=text.len()));
        let length =
            if random.u32(..8) == 0 { random.usize(..=text.len()) } else { random.usize(..3) };
        let end = text.floor_char_boundary(start + length);
        let piece = match random.u32(..4) {
            0 => String::new(),
            1 => text[start..end].repeat(2),
            _ => PIECES[random.usize(..PIECES.len())].into(),
        };
        text.replace_range(start..end, &piece);
    }
    text
}

#[test]
fn mutated_input_is_solved_or_refused_at_a_real_place() {
    let random = &mut Rng::with_seed(1);
    let (mut solved, mut refused) = (0, 0);
    let seeds = ["rules", "paste", "forms"].map(cases).concat();
    for case in seeds.iter().cycle().take(30_000) {
        let text = mutate(input(case), random);
        let rules = seeds[random.usize(..seeds.len())]["rules"].as_str();
        let rules = [None, case["rules"].as_str(), rules][random.usize(..3)];
        let (result, peak) = with_peak(|| std::panic::catch_unwind(|| solve_under(rules, &text)));
        match result.unwrap_or_else(|_| panic!("{rules:?}: {text:?}")) {
            Err(Error::Input(error)) => {
                refused += 1;
                assert!(error.line() <= Some(text.split(['\n', '\r']).count()), "{text:?}");
                assert_eq!(peak, 0, "{text:?}");
            }
            Ok(solution) => {
                solved += 1;
                assert!(rules.is_none_or(|rules| rules == solution.rules), "{text:?}");
                assert!(solution.rows * solution.cols * solution.floors <= text.len(), "{text:?}");
            }
            Err(_) => {}
        }
    }
    assert!(solved > 2000 && refused > 2000, "{solved} solved, {refused} refused");
}

#[test]
fn a_mutated_target_is_read_or_is_a_bad_option() {
    let random = &mut Rng::with_seed(2);
    for seed in ["1,2", "[[1,2],[3,0]]", "1 2 3/4 5 6/7 8 0", "123456780"].repeat(2000) {
        if let Err(error) = mutate(seed, random).parse::<Target>() {
            assert_eq!(error.code(), "bad-option");
        }
    }
}

#[test]
fn reading_takes_a_few_times_the_texts_size_at_most() {
    let row = |cell: &str, end: &str| cell.repeat(4096) + end;
    for (text, code) in [
        (row("1", "\n").repeat(4096) + "1", "ragged-row"),
        (row("1 ", "\n").repeat(4097), "too-large"),
        (format!("5000 5000\n{}", row("1", "\n").repeat(5000)), "too-large"),
        ("1".repeat(20 << 20), "too-large"),
        ("1\n".repeat(32 << 20), "too-large"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "too-large"),
        ("[".repeat(8 << 20), "empty"),
        ("(?)".repeat(1 << 20), "empty"),
    ] {
        let (result, peak) = with_peak(|| solve_under(None, &text));
        let Err(Error::Input(error)) = result else { panic!("{} was read", &text[..20]) };
        assert_eq!(error.code(), code, "{}", &text[..20]);
        assert!(peak <= 6 * (text.len() >> 20), "{}: {peak} MiB", &text[..20]);
    }
}
