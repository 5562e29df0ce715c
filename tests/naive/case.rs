//! A random problem under one rule set: the text and options for the crate, and what they mean.

use super::judges::{Judge, Kind};
use bfs_playground::{Moves, Options, Target};
use fastrand::Rng;

pub const MOVE_SETS: [Moves; 4] = [Moves::Orthogonal, Moves::King, Moves::Octile, Moves::Knight];

#[derive(Debug)]
pub struct Case {
    pub judge: &'static Judge,
    pub rows: usize,
    pub cols: usize,
    /// In the letters of [`Judge::symbols`], without the start and the goal.
    pub cells: Vec<char>,
    pub start: Option<usize>,
    pub goal: Option<usize>,
    pub budget: u32,
    pub moves: Moves,
    pub text: String,
    pub options: Options,
}

impl Case {
    pub fn random(judge: &'static Judge, rng: &mut Rng) -> Self {
        let mut markers: Vec<char> =
            "<>x!".chars().filter(|&letter| judge.symbol(letter).is_some()).collect();
        let (rows, cols) = loop {
            let longest = rng.choice([2, 5, 9, 9]).unwrap();
            let rows = rng.usize(1..=longest);
            let cols = if judge.form.contains("{N}") { rows } else { rng.usize(1..=longest) };
            if rows * cols >= markers.len() {
                break (rows, cols);
            }
        };
        let floors = if judge.form.contains("{H}") { rng.usize(1..=3) } else { 1 };
        let mut cells = random_cells(judge, rows * cols * floors, rng);
        let mut places: Vec<usize> = (0..cells.len()).collect();
        rng.shuffle(&mut places);
        markers.drain(..).zip(places).for_each(|(letter, place)| cells[place] = letter);

        let mut options = Options::default();
        options.rules = Some(judge.id.into());
        let budget = match judge.kind {
            Kind::Break(Some(fixed)) => fixed,
            Kind::Break(None) | Kind::Jump => rng.choice([0, 1, 1, 2, 3, 30]).unwrap(),
            _ => 0,
        };
        let (moves, text) = (judge.own_moves(), String::new());
        let mut case = Self {
            judge,
            rows,
            cols,
            cells,
            start: None,
            goal: None,
            budget,
            moves,
            text,
            options,
        };
        case.find_ends(rng);
        case.text = case.write();
        case.cells.iter_mut().filter(|it| "<>".contains(**it)).for_each(|it| *it = '.');
        case.choose_options(rng);
        case
    }

    pub fn position(&self, cell: usize) -> (usize, usize) {
        (cell / self.cols % self.rows, cell % self.cols)
    }

    /// The start and the goal that the text gives or implies.
    fn find_ends(&mut self, rng: &mut Rng) {
        let (judge, count) = (self.judge, self.cells.len());
        let first = |letter| self.cells.iter().position(|&it| it == letter);
        let (start, goal) = match judge.id {
            "atcoder-abc007-c" | "leetcode-1926" => (rng.usize(..count), rng.usize(..count)),
            "movingai" => {
                (first('.').unwrap_or(0), self.cells.iter().rposition(|&it| it == '.').unwrap_or(0))
            }
            _ => (first('<').unwrap_or(0), first('>').unwrap_or(count - 1)),
        };
        self.start = judge.has_start().then_some(start);
        self.goal = judge.has_goal().then_some(goal);
    }

    fn choose_options(&mut self, rng: &mut Rng) {
        let moves = rng.choice(MOVE_SETS).unwrap();
        if rng.bool() && self.judge.allows(moves) {
            (self.moves, self.options.moves) = (moves, Some(moves));
        }
        let [start, goal] = [(); 2].map(|()| rng.usize(..self.cells.len()));
        if self.start.is_some() && rng.u8(..3) == 0 {
            (self.start, self.options.start) = (Some(start), Some(self.position(start)));
        }
        let takes_goal = self.goal.is_some() || self.judge.kind == Kind::AnyExit;
        if takes_goal && ".#x!".contains(self.cells[goal]) && rng.u8(..3) == 0 {
            let (row, col) = self.position(goal);
            (self.goal, self.options.goal) = (Some(goal), Some(Target::Cell(row, col)));
        }
    }

    fn write(&self) -> String {
        let symbol = |&letter: &char| self.judge.symbol(letter).unwrap();
        let table: Vec<Vec<&str>> =
            self.cells.chunks(self.cols).map(|row| row.iter().map(symbol).collect()).collect();
        let lines = |gap| table.iter().map(|row| row.join(gap)).collect::<Vec<_>>();
        let [(start_row, start_col), (goal_row, goal_col)] =
            [self.start, self.goal].map(|cell| self.position(cell.unwrap_or(0)));
        let fields = [
            ("{R}", self.rows.to_string()),
            ("{N}", self.rows.to_string()),
            ("{C}", self.cols.to_string()),
            ("{H}", (table.len() / self.rows).to_string()),
            ("{K}", self.budget.to_string()),
            ("{start}", format!("{} {}", start_row + 1, start_col + 1)),
            ("{goal}", format!("{} {}", goal_row + 1, goal_col + 1)),
            ("{entrance}", format!("[{start_row},{start_col}]")),
            ("{joined}", lines("").join("\n")),
            ("{spaced}", lines(" ").join("\n")),
            ("{numbers}", format!("[[{}]]", lines(",").join("],["))),
            ("{strings}", format!("{:?}", lines(""))),
            ("{characters}", format!("{table:?}")),
        ];
        fields.iter().fold(self.judge.form.into(), |text, (name, value)| text.replace(name, value))
    }
}

fn random_cells(judge: &Judge, count: usize, rng: &mut Rng) -> Vec<char> {
    let letters = judge.symbols.split(' ').flat_map(|pair| pair.chars().next());
    let extras: Vec<char> = letters.filter(|&it| !".#<>!".contains(it)).collect();
    let walls = if judge.symbol('#').is_some() { rng.choice([0, 15, 30, 45]).unwrap() } else { 0 };
    let rare = rng.choice([2, 4]).unwrap() * extras.len() as u32;
    let cell = |_| match rng.u32(..100) {
        roll if roll < walls => '#',
        roll if roll < walls + rare => rng.choice(&extras).copied().unwrap(),
        _ => '.',
    };
    (0..count).map(cell).collect()
}
