//! Each stage on its own.

use super::cut::Cut;
use super::leftovers::{self, Weight};
use super::{Header, Sheet, Source, Value, boards};

#[test]
fn a_source_gives_up_its_named_values_and_keeps_its_lines() {
    let source = Source::new(
        Source::clean("시작: (1, 2) ab\nend = {col: 0, row: 3}\n１０\nOutput: 4").unwrap(),
    )
    .unwrap();
    let named: Vec<_> = source.named.iter().map(|it| (it.line, &it.value)).collect();
    assert_eq!(named, [(0, &Value::Start(1, 2)), (1, &Value::Goal(3, 0))]);
    assert_eq!(
        source.text.lines().map(str::trim_end).collect::<Vec<_>>(),
        ["           ab", "", "10"]
    );
}

#[test]
fn a_sheet_has_the_lines_of_data_alone() {
    for (text, expected) in [
        ("My maze\n```\n# 2 2\n# 10\n# 11\n```\nThanks", "2 2/10/11"),
        ("10 // top\n11 # and bottom", "10/11"),
        ("oxxe\noooo\nosox", "oxxe/oooo/osox"),
        ("   0  1  2\n0  S  .  #\n1  #  .  E", "S  .  #/#  .  E"),
        ("dirs = [(0, 1), (1, 0), (0, -1)]\nmaze = [[1, 0], [1, 1]]", "1, 0/1, 1"),
        ("dx = [0, 1, 0, -1]\nint m[2][2] = {{1, 0}, {1, 1}};", "1, 0/1, 1"),
    ] {
        let lines: Vec<&str> =
            Sheet::new(text).unwrap().lines.iter().map(|it| it.text.trim()).collect();
        assert_eq!(lines.join("/"), expected, "{text}");
    }
}

#[test]
fn rows_are_cut_where_their_cells_part() {
    for (rows, expected) in [
        (["101", "111"], Cut::Joined),
        (["1 0 -1", "0 0 0"], Cut::Tokens),
        (["S,,#", ",#,E"], Cut::At(',')),
        (["#S #", "# E#"], Cut::Characters),
        (["# S   #", "#   E #"], Cut::Spaced),
        (["██  ██████", "██      ██"], Cut::Doubled),
        (["■  ■■■", "■      ■"], Cut::Wide),
    ] {
        assert_eq!(Cut::of(&rows, false), expected, "{rows:?}");
    }
}

#[test]
fn a_first_line_that_looks_like_a_row_is_tried_both_ways() {
    let sizes = |text| {
        let tables = boards::tables(&Sheet::new(text).unwrap(), false);
        tables.iter().map(|it| (it.header.len(), it.rows.len(), it.cols)).collect::<Vec<_>>()
    };
    assert_eq!(sizes("2 3\nA.#\n..B\n4"), [(2, 2, 3)]);
    assert_eq!(sizes("2 2\n1 0\n1 1")[..2], [(0, 3, 2), (2, 2, 2)]);
}

#[test]
fn a_header_states_a_size_in_any_order() {
    let states = |line, rows, cols| Header::default().with(line).unwrap().states(rows, cols);
    assert!(
        states("4 6", 4, 6) && states("6 4", 4, 6) && states("5", 5, 5) && states("3 2 4", 8, 3)
    );
    assert!(!states("4 6", 4, 4) && !states("5", 4, 5));
}

#[test]
fn what_stands_beside_a_board_is_weighed() {
    for (line, expected) in [
        ("From (0, 0) to (2, 2)", None),
        ("n = 3", None),
        ("# Exported: 2024-12-05", None),
        ("[1, 2, 3]", Some(Weight::Numbers)),
        ("lives = 5", Some(Weight::Value)),
        ("portal = (0, 1)", Some(Weight::Condition)),
        ("start = {x: 0, y: 2}", Some(Weight::End)),
    ] {
        let text = format!("[[1,1,1],[1,1,1],[1,1,1]]\n{line}");
        let found = leftovers::find(&Sheet::new(&text).unwrap(), (3, 3));
        assert_eq!(found.first().map(|it| it.weight), expected, "{line}");
    }
}
