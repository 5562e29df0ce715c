//! The official tests of CSES's Labyrinth and Monsters.

use crate::recorded::data;
use bfs_playground::{Options, solve};
use std::fs;

/// Walks `path` from `A`, and checks that it ends on `B`, or on the border ahead of every `M`.
fn replay(input: &str, path: &str) {
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let cells = || (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
    let symbol = |(row, col): (usize, usize)| {
        rows.get(row).and_then(|it| it.get(col)).map_or(b'#', |it| *it)
    };
    let step = |(row, col): (usize, usize), way| match way {
        'U' => (row.wrapping_sub(1), col),
        'D' => (row + 1, col),
        'L' => (row, col.wrapping_sub(1)),
        _ => (row, col + 1),
    };
    let mut is_unsafe = vec![vec![false; rows[0].len()]; rows.len()];
    let mut monsters: Vec<_> = cells().filter(|&cell| symbol(cell) == b'M').collect();
    monsters.iter().for_each(|&(row, col)| is_unsafe[row][col] = true);
    let mut walker = cells().find(|&cell| symbol(cell) == b'A').unwrap();
    for way in path.chars() {
        let around =
            monsters.iter().flat_map(|&cell| "UDLR".chars().map(move |way| step(cell, way)));
        monsters = around
            .filter(|&cell| {
                symbol(cell) != b'#' && !std::mem::replace(&mut is_unsafe[cell.0][cell.1], true)
            })
            .collect();
        walker = step(walker, way);
        assert!(symbol(walker) != b'#' && !is_unsafe[walker.0][walker.1]);
    }
    let is_on_border =
        [0, rows.len() - 1].contains(&walker.0) || [0, rows[0].len() - 1].contains(&walker.1);
    assert!(if input.contains('B') { symbol(walker) == b'B' } else { is_on_border });
}

fn check_all(problem: &str, is_length_fixed: bool) {
    let files = fs::read_dir(data("cses").join(problem)).unwrap();
    let mut inputs: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    inputs.retain(|file| file.extension().is_some_and(|it| it == "in"));
    assert!(!inputs.is_empty());
    for file in inputs {
        let [input, expected] =
            [&file, &file.with_extension("out")].map(|it| fs::read_to_string(it).unwrap());
        let solution = solve(&input, &Options::default()).unwrap();
        assert_eq!(solution.rules, format!("cses-{problem}"), "{file:?}");
        let [ours, theirs] =
            [&solution.output, &expected].map(|it| it.split('\n').collect::<Vec<_>>());
        assert_eq!(ours[0], theirs[0], "{file:?}");
        if let ["YES", length, path] = ours[..] {
            let known = theirs[1].parse().unwrap();
            assert_eq!(length, path.len().to_string(), "{file:?}");
            assert!(path.len() == known || path.len() < known && !is_length_fixed, "{file:?}");
            replay(input.trim_end(), path);
        } else {
            assert_eq!(ours, ["NO"], "{file:?}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn labyrinth() {
    check_all("1193", true);
}

#[test]
#[ignore = "needs ../shared/data"]
fn monsters() {
    check_all("1194", false);
}
