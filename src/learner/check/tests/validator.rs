//! Whether a text is one that its judge could give. It shares nothing with the generators: the
//! bounds and guarantees are read from tests/cases/judges.json, and the forms are written out here.

use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::str::Lines;

/// The ids, their header (`/` between lines; `T` and `until` for several cases), their body and
/// their symbols.
#[rustfmt::skip]
const FORMS: &[(&str, &str, &str, &str)] = &[
    ("boj-2178 boj-2206", "R C", "joined", "0 1"),
    ("boj-14442", "R C K", "joined", "0 1"),
    ("boj-1261", "C R", "joined", "0 1"),
    ("boj-2667 boj-2665", "N", "joined", "0 1"),
    ("boj-10026", "N", "joined", "R G B"),
    ("cses-1193", "R C", "joined", ". # A B"),
    ("cses-1194", "R C", "joined", ". # A M"),
    ("cses-1192 atcoder-abc088-d", "R C", "joined", ". #"),
    ("atcoder-abc007-c", "R C/sr sc/gr gc", "joined", ". #"),
    ("boj-4179", "R C", "joined", ". # J F"),
    ("boj-3055", "R C", "joined", ". X S D *"),
    ("boj-1194", "R C", "joined", ". # 0 1 a b c d e f A B C D E F"),
    ("boj-5427", "T C R", "joined", ". # @ *"),
    ("boj-6593", "until H R C", "floors", ". # S E"),
    ("boj-7576", "C R", "spaced", "-1 0 1"),
    ("boj-7569", "C R H", "spaced", "-1 0 1"),
    ("boj-14940", "R C", "spaced", "0 1 2"),
    ("boj-1600", "K/C R", "spaced", "0 1"),
    ("boj-1926 boj-17086", "R C", "spaced", "0 1"),
    ("boj-14923", "R C/sr sc/gr gc", "spaced", "0 1"),
    ("boj-2146", "N", "spaced", "0 1"),
    ("boj-2468", "N", "spaced", "height"),
    ("boj-4485", "until N", "spaced", "cost"),
    ("boj-4963", "until C R", "spaced", "0 1"),
    ("boj-1525", "", "spaced", "0 1 2 3 4 5 6 7 8"),
    ("boj-1012", "T C R K", "x y", ""),
    ("boj-1743", "R C K", "row1 column1", ""),
    ("boj-2583", "R C K", "x y x y", ""),
    ("boj-7562", "T N/row column/row column", "", ""),
    ("boj-1697 boj-13549 boj-13913 boj-12851", "N K", "", ""),
    ("boj-5014", "F S G U D", "", ""),
    ("programmers-1844 leetcode-1091 leetcode-542 leetcode-1293 leetcode-695 leetcode-1162 leetcode-934", "", "numbers", "0 1"),
    ("leetcode-994", "", "numbers", "0 1 2"),
    ("leetcode-773", "", "numbers", "0 1 2 3 4 5"),
    ("leetcode-200", "", "characters", "0 1"),
    ("leetcode-1926", "", "characters", ". +"),
    ("programmers-169199", "", "strings", ". D R G"),
    ("programmers-159993", "", "strings", "O X S L E"),
    ("leetcode-864", "", "strings", ". # @ a b c d e f A B C D E F"),
];

#[derive(Default)]
struct Case {
    /// Every value that each letter took.
    numbers: HashMap<&'static str, Vec<i64>>,
    cells: Vec<Vec<String>>,
    listed: Vec<Vec<i64>>,
}

pub fn judges() -> Vec<Value> {
    let file: Value =
        serde_json::from_str(include_str!("../../../../tests/cases/judges.json")).unwrap();
    file["problems"].as_array().unwrap().clone()
}

/// Panics unless the judge could give this.
pub fn validate(judge: &Value, input: &str, arguments: Option<&str>) {
    let id = judge["id"].as_str().unwrap();
    if let Some(cases) = super::graph_validator::numbers(judge, input, arguments) {
        for numbers in cases {
            let mut case = Case::default();
            numbers.into_iter().for_each(|(letter, number)| case.note(letter, number));
            assert!(case.is_within(judge["bounds"].as_str().unwrap()), "{id}: out of bounds");
        }
        return;
    }
    let &(_, header, body, symbols) =
        FORMS.iter().find(|it| it.0.split(' ').any(|it| it == id)).unwrap();
    let shown = &input[..input.len().min(400)];
    assert!(input.ends_with('\n') && arguments.is_some() == judge["function"].is_string(), "{id}");
    let mut cases = match arguments {
        Some(json) => vec![read_arguments(json, body)],
        None => read_cases(input, header, body),
    };
    let count = cases.len() as i64;
    for case in &mut cases {
        case.note("T", count);
        for cell in case.cells.concat() {
            match symbols {
                "height" | "cost" => case.note(symbols, cell.parse().unwrap()),
                _ => assert!(symbols.split(' ').any(|it| it == cell), "{id}: {cell} in\n{shown}"),
            }
        }
        assert!(case.is_within(judge["bounds"].as_str().unwrap()), "{id}: out of bounds\n{shown}");
        assert!(case.has_positions_on_board(), "{id}: off the board\n{shown}");
        for guarantee in judge["guarantees"].as_array().unwrap() {
            assert!(case.keeps(id, guarantee.as_str().unwrap()), "{id}: {guarantee}\n{shown}");
        }
    }
}

fn read_arguments(json: &str, body: &str) -> Case {
    let arguments: Vec<Value> = serde_json::from_str(json).unwrap();
    let row = |row: &Value| -> Vec<String> {
        match (body, row) {
            ("strings", Value::String(row)) => row.chars().map(String::from).collect(),
            ("numbers", Value::Array(row)) => {
                row.iter().map(|it| it.as_u64().unwrap().to_string()).collect()
            }
            ("characters", Value::Array(row)) => {
                row.iter().map(|it| it.as_str().unwrap().into()).collect()
            }
            _ => panic!("{json}"),
        }
    };
    let mut case = Case {
        cells: arguments[0].as_array().unwrap().iter().map(row).collect(),
        ..Case::default()
    };
    assert!(case.cells.iter().all(|row| row.len() == case.cells[0].len()));
    let (rows, cols) = (case.cells.len() as i64, case.cells[0].len() as i64);
    [("R", rows), ("C", cols), ("N", rows), ("N", cols)]
        .into_iter()
        .for_each(|(name, it)| case.note(name, it));
    match arguments.get(1) {
        Some(Value::Array(at)) => {
            ["sr", "sc"]
                .into_iter()
                .zip(at)
                .for_each(|(name, it)| case.note(name, it.as_i64().unwrap() + 1));
        }
        Some(budget) => case.note("K", budget.as_i64().unwrap()),
        None => {}
    }
    case
}

fn read_cases(input: &str, header: &'static str, body: &'static str) -> Vec<Case> {
    let lines = &mut input.lines();
    let mut cases = Vec::new();
    if let Some(header) = header.strip_prefix("T ") {
        let count: usize = lines.next().unwrap().parse().unwrap();
        cases.extend((0..count).map(|_| read_case(lines, header, body)));
    } else if let Some(header) = header.strip_prefix("until ") {
        let zeros = vec!["0"; header.split(' ').count()].join(" ");
        while lines.clone().next().unwrap() != zeros {
            cases.push(read_case(lines, header, body));
        }
        lines.next();
    } else {
        cases.push(read_case(lines, header, body));
    }
    assert!(lines.next().is_none() && !cases.is_empty(), "{input}");
    cases
}

fn read_case(lines: &mut Lines, header: &'static str, body: &'static str) -> Case {
    let mut case = Case::default();
    for names in header.split_terminator('/') {
        case.read_line(lines, names);
    }
    let side = case.numbers.get("N").map_or(3, |it| it[0]);
    for (name, usual) in [("R", side), ("C", side), ("H", 1)] {
        case.numbers.entry(name).or_insert(vec![usual]);
    }
    match body {
        "" => {}
        "joined" | "spaced" | "floors" => {
            for row in 1..=case.get("R") * case.get("H") {
                let line = lines.next().unwrap();
                let cells: Vec<String> = match body {
                    "spaced" => line.split(' ').map(String::from).collect(),
                    _ => line.chars().map(String::from).collect(),
                };
                assert_eq!(cells.len() as i64, case.get("C"));
                case.cells.push(cells);
                if body == "floors" && row % case.get("R") == 0 {
                    assert_eq!(lines.next(), Some(""));
                }
            }
        }
        names => case.listed = (0..case.get("K")).map(|_| case.read_line(lines, names)).collect(),
    }
    case
}

impl Case {
    fn read_line(&mut self, lines: &mut Lines, names: &'static str) -> Vec<i64> {
        let values: Vec<i64> =
            lines.next().unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
        assert_eq!(values.len(), names.split(' ').count());
        names.split(' ').zip(&values).for_each(|(name, &value)| self.note(name, value));
        values
    }

    fn note(&mut self, name: &'static str, value: i64) {
        self.numbers.entry(name).or_default().push(value);
    }

    fn get(&self, name: &str) -> i64 {
        self.numbers[name][0]
    }

    fn values(&self, term: &str) -> Vec<i64> {
        match term {
            "R * C" => vec![self.get("R") * self.get("C")],
            _ => term.parse().map_or_else(|_| self.numbers[term].clone(), |it| vec![it]),
        }
    }

    /// Clauses are parted by `;`, or by a comma before a number: `1 <= R, C <= 50, 0 <= x < C`.
    fn is_within(&self, bounds: &str) -> bool {
        bounds.replace(", 0 ", "; 0 ").replace(", 1 ", "; 1 ").split("; ").all(|clause| {
            let marked = clause.replace(" <= ", "|≤|").replace(" < ", "|<|").replace(" = ", "|=|");
            let parts: Vec<&str> = marked.split('|').collect();
            parts.windows(3).step_by(2).all(|parts| {
                let [left, right] = [parts[0], parts[2]].map(|terms| {
                    terms.split(", ").flat_map(|it| self.values(it)).collect::<Vec<_>>()
                });
                let (most, least) = (left.iter().max(), right.iter().min());
                match parts[1] {
                    "≤" => most <= least,
                    "<" => most < least,
                    _ => left == right,
                }
            })
        })
    }

    fn has_positions_on_board(&self) -> bool {
        let is_on = |names: [&str; 3], side| {
            let mut positions = names.into_iter().filter_map(|it| self.numbers.get(it)).flatten();
            positions.all(|it| (1..=self.get(side)).contains(it))
        };
        let has_area = |line: &Vec<i64>| line.len() < 4 || (line[0] < line[2] && line[1] < line[3]);
        is_on(["sr", "gr", "row1"], "R")
            && is_on(["sc", "gc", "column1"], "C")
            && self.listed.iter().all(has_area)
    }

    fn count(&self, symbol: &str) -> usize {
        self.cells.iter().flatten().filter(|it| *it == symbol).count()
    }

    /// The corners, unless the input names others.
    fn ends(&self) -> [(usize, usize); 2] {
        let at = |name, usual| self.numbers.get(name).map_or(usual, |it| it[0] as usize) - 1;
        [(at("sr", 1), at("sc", 1)), (at("gr", self.cells.len()), at("gc", self.cells[0].len()))]
    }

    fn regions(&self, symbol: &str) -> Vec<Vec<(usize, usize)>> {
        let all = (0..self.cells.len())
            .flat_map(|row| (0..self.cells[0].len()).map(move |col| (row, col)));
        let mut left: HashSet<_> =
            all.clone().filter(|&(row, col)| self.cells[row][col] == symbol).collect();
        let fill = |first| {
            let (mut region, mut waiting) = (Vec::new(), vec![left.take(&first)?]);
            while let Some((row, col)) = waiting.pop() {
                region.push((row, col));
                let around = [
                    (row + 1, col),
                    (row, col + 1),
                    (row.wrapping_sub(1), col),
                    (row, col.wrapping_sub(1)),
                ];
                waiting.extend(around.iter().filter_map(|it| left.take(it)));
            }
            Some(region)
        };
        all.filter_map(fill).collect()
    }

    fn keeps(&self, id: &str, guarantee: &str) -> bool {
        let open = match id {
            "boj-2178" | "programmers-1844" | "boj-2665" => "1",
            _ if self.count(".") + self.count("#") + self.count("+") > 0 => ".",
            _ => "0",
        };
        let is_open = |(row, col): (usize, usize)| self.cells[row][col] == open;
        let counts = |letters: &str| {
            letters.chars().map(|it| self.count(&it.to_string())).collect::<Vec<_>>()
        };
        let last_word = guarantee.trim_end_matches('.').rsplit(' ').next().unwrap();
        match guarantee {
            "A path exists." => {
                self.regions(open).iter().any(|it| self.ends().iter().all(|end| it.contains(end)))
            }
            "The board is never 1 x 1."
            | "The start and goal differ."
            | "The start is not the goal." => self.ends()[0] != self.ends()[1],
            "The board is square." => self.cells.len() == self.cells[0].len(),
            "The border is all walls." => self.regions(open).concat().iter().all(|&(row, col)| {
                (1..self.cells.len() - 1).contains(&row)
                    && (1..self.cells[0].len() - 1).contains(&col)
            }),
            "The entrance is an open cell of the board." => is_open(self.ends()[0]),
            "At least one cell is 0 or 1; it need not be a source." => counts("01") != [0, 0],
            "One to six keys, lettered from a with no gap." => {
                self.count("a") > 0 && counts("fedcba").is_sorted()
            }
            "Each key appears once, and so does its door." => {
                counts("abcdef").iter().all(|&it| it <= 1) && counts("abcdef") == counts("ABCDEF")
            }
            "No door lacks a key." => counts("abcdef") == counts("ABCDEF"),
            "The land forms two regions, no more and no fewer." => self.regions("1").len() == 2,
            "The land forms at least two regions." => self.regions("1").len() >= 2,
            "Both 0 and 1 occur." => !counts("01").contains(&0),
            "Each case has one start." => self.count("@") == 1,
            "Each case has one start and one goal." => counts("SE") == [1, 1],
            "At least one cell is uncovered." => (0..self.get("R") * self.get("C")).any(|cell| {
                let (x, y) = (cell % self.get("C"), cell / self.get("C"));
                !self
                    .listed
                    .iter()
                    .any(|it| (it[0]..it[2]).contains(&x) && (it[1]..it[3]).contains(&y))
            }),
            _ if guarantee.contains("are open") => self.ends().into_iter().all(is_open),
            _ if guarantee.starts_with("Exactly one") => self.count(last_word) == 1,
            _ if guarantee.starts_with("At least one") => self.count(last_word) >= 1,
            _ if guarantee.starts_with("Each of 0") => {
                self.cells.iter().flatten().all(|it| self.count(it) == 1)
            }
            _ if guarantee.starts_with("No cell is listed twice") => {
                self.listed.iter().collect::<HashSet<_>>().len() == self.listed.len()
            }
            _ => panic!("no check for: {guarantee}"),
        }
    }
}
