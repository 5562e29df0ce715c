//! The docs' tables and samples against the code.

use crate::boards::Rules;
use crate::boards::maze::Symbol;
use crate::boards::puzzle::PuzzleRules;
use crate::text::{Argument, Cases, Field, Layout};
use crate::{Error, Options, solve};

const PAGE: &str = concat!(
    include_str!("../../docs/rule-sets.md"),
    "\n",
    include_str!("../../docs/formats.md"),
    include_str!("../../docs/any-maze.md"),
    include_str!("../../docs/graphs.md")
);

/// The rows of the table with this head.
fn table(head: &'static str) -> Vec<Vec<&'static str>> {
    let cells = |row: &'static str| {
        row.trim_matches(['|', ' ']).split(" | ").map(str::trim).collect::<Vec<_>>()
    };
    let rows = PAGE.lines().skip_while(|row| cells(row) != cells(head)).skip(2);
    let rows: Vec<_> = rows.take_while(|row| !row.is_empty()).map(cells).collect();
    assert!(!rows.is_empty(), "no table is headed {head}");
    rows
}

fn input(rules: Rules) -> String {
    let letter = |field: &Field| match field {
        Field::Rows => "R",
        Field::Cols => "C",
        Field::Floors => "H",
        Field::Side => "N",
        Field::Budget => "K",
        Field::StartRow => "SR",
        Field::StartCol => "SC",
        Field::GoalRow => "GR",
        Field::GoalCol => "GC",
        Field::Listed => "L",
        Field::Start => "S",
        Field::Goal => "G",
        Field::Up => "U",
        Field::Down => "D",
    };
    let line = |line: &&[Field]| line.iter().map(letter).collect::<Vec<_>>().join(" ");
    let header = rules.form().header.iter().map(line).collect::<Vec<_>>().join(" / ");
    let layout = match rules.form().layout {
        Layout::MapFile => "map file".into(),
        Layout::RowColList => "lines `row col`".into(),
        Layout::ColRowList => "lines `col row`".into(),
        Layout::HeaderOnly => "nothing more".into(),
        other => format!("{other:?}").to_lowercase(),
    };
    let cases = match rules.form().cases {
        Cases::One => "",
        Cases::Counted => "`T` cases of ",
        Cases::UntilZeros => "until zeros, ",
    };
    match rules.form().named {
        Some((_, Argument::Budget(name) | Argument::Start(name))) => {
            format!("{layout}, `{name} =`")
        }
        None if header.is_empty() => layout,
        None => format!("{cases}`{header}`, {layout}"),
    }
}

fn symbols(rules: Rules) -> String {
    let meaning = |symbol| match symbol {
        Symbol::Start => "start",
        Symbol::Goal => "goal",
        Symbol::Cell(cell) => {
            let names = ["wall", "open", "exit", "source", "hazard", "lever", "water"];
            names.get(usize::from(cell.code())).copied().unwrap_or("colour")
        }
    };
    match rules {
        Rules::Puzzle(PuzzleRules { size: Some((rows, cols)), .. }) => {
            format!("{rows} × {cols} tiles")
        }
        Rules::Puzzle(_) => "any tiles".into(),
        Rules::Line(_) | Rules::Graph(_) => "none".into(),
        Rules::Maze(how) if how.id == "maze" => "any".into(),
        Rules::Maze(how) if let Some(max) = how.max_level => format!("numbers, 0 to {max}"),
        Rules::Maze(how) if !how.form.layout.is_table() => "none".into(),
        Rules::Maze(how) => {
            let each =
                how.symbols.iter().map(|&(text, symbol)| format!("`{text}` {}", meaning(symbol)));
            each.collect::<Vec<_>>().join(", ")
        }
    }
}

#[test]
fn the_table_of_rule_sets_is_the_catalogue() {
    let rows = table("| Id | Input | Symbols | Answer |");
    let (graphs, boards): (Vec<_>, Vec<_>) =
        Rules::all().partition(|it| matches!(it, Rules::Graph(_)));
    let listed: Vec<_> = table("| Id | Input | Edges | Output |")
        .iter()
        .map(|row| row[0].trim_matches('`'))
        .collect();
    assert_eq!(listed, graphs.into_iter().map(Rules::id).collect::<Vec<_>>());
    assert_eq!(rows.len(), boards.len());
    for rules in boards {
        let row = rows
            .iter()
            .find(|row| row[0] == format!("`{}`", rules.id()))
            .unwrap_or_else(|| panic!("{}", rules.id()));
        assert_eq!(row[1..3], [input(rules), symbols(rules)]);
    }
}

#[test]
fn the_examples_give_what_the_page_says() {
    let run = |cell: &str| solve(&cell.trim_matches('`').replace('⏎', "\n"), &Options::default());
    for row in table("| Form | Input | Read as | Answer |") {
        let solution = run(row[1]).unwrap();
        assert_eq!(
            row[2..],
            [format!("`{}`", solution.rules), solution.answer.to_string()],
            "{row:?}"
        );
    }
    for row in table("| Maze | Input | Answer |") {
        let solution = run(row[1]).unwrap();
        assert_eq!((solution.rules, &*solution.answer.to_string()), ("maze", row[2]), "{row:?}");
    }
    for row in table("| Graph | Input | Answer |") {
        let solution = run(row[1]).unwrap();
        assert_eq!((solution.rules, &*solution.answer.to_string()), ("graph", row[2]), "{row:?}");
    }
    for row in table("| Code | Input | Message |") {
        let Err(Error::Input(error)) = run(row[1]) else { panic!("{row:?}") };
        assert_eq!([row[0], row[2]], [format!("`{}`", error.code()), error.to_string()]);
    }
}

#[test]
fn the_sample_entry_is_in_the_catalogue() {
    let words = |text: &str| text.split_whitespace().collect::<String>();
    let entry = include_str!("../../docs/architecture.md")
        .split_once("```rust")
        .unwrap()
        .1
        .split("```")
        .next()
        .unwrap();
    assert!(words(include_str!("../boards/maze/catalogue/costs.rs")).contains(&words(entry)));
}
