//! From a few choices to a maze under any rules.

use super::terrain::Terrain;
use crate::boards::maze::{
    Cell, ExtraState, Goal, Grid, Maze, MazeRules, Origin, Passes, Promise, Shape, Walk, passes,
};
use crate::boards::random::{chance, one_of, pick, shuffle};
use fastrand::Rng;

/// How many there are of what the rules add to walls: sources, hazards, keys or levels.
#[derive(Clone, Copy, PartialEq)]
pub enum Amount {
    None,
    One,
    Few,
    Many,
}

/// Sizes and the budget are brought within the judge's bounds.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub rows: usize,
    pub cols: usize,
    pub floors: usize,
    pub terrain: Terrain,
    pub amount: Amount,
    pub budget: u32,
    /// The search begins in the first open cells and ends in the last. Otherwise, anywhere.
    pub spans_board: bool,
}

impl MazeRules {
    /// A maze of up to about `side` across; `None` where this draw broke a promise of the judge's.
    pub fn random(&'static self, side: usize, random: &mut Rng) -> Option<Maze> {
        let mut near_side = || side - pick(random, side.div_ceil(2));
        let (rows, cols) = (near_side(), near_side());
        let thin = 1 + pick(random, 3);
        let (rows, cols) = match pick(random, 8) {
            _ if self.is_square() => (rows, rows),
            0 => (thin, cols + pick(random, side)),
            1 => (rows + pick(random, side), thin),
            _ => (rows, cols),
        };
        let terrain = match pick(random, 12) {
            0 => Terrain::Corridors(0),
            1 => Terrain::Corridors(25),
            2 => Terrain::Blocks,
            3 => one_of(random, &[Terrain::Winding, Terrain::OPEN, Terrain::Scattered(90)]),
            _ => Terrain::Scattered(one_of(random, &[5, 15, 25, 30, 35, 45, 55, 70])),
        };
        let amounts =
            [Amount::None, Amount::One, Amount::One, Amount::Few, Amount::Few, Amount::Many];
        Recipe {
            rows,
            cols,
            floors: 1 + pick(random, side.min(5)),
            terrain,
            amount: one_of(random, &amounts),
            budget: one_of(random, &[0, 1, 1, 1, 2, 2, 2, 3, 3, 5, u32::MAX]),
            spans_board: chance(random, 10),
        }
        .make(self, random)
    }
}

impl Recipe {
    pub fn make(&self, rules: &'static MazeRules, random: &mut Rng) -> Option<Maze> {
        let (bounds, shape) = (&rules.bounds, self.shape(rules)?);
        let mut walk = Maze::draft(rules, self.walls(rules, shape, random)?);
        if rules.form.has_budget() {
            walk.budget = self.budget.clamp(bounds.budget.0, bounds.budget.1);
        }
        if bounds.has(Promise::BudgetWithinCells) {
            walk.budget = walk.budget.min(shape.len() as u32);
        }
        if rules.cells().contains(&Cell::OPEN) {
            self.furnish(rules, &mut walk, random)?;
        } else {
            self.set_levels(rules, &mut walk.grid, random);
        }
        Maze::judged(rules, walk)
    }

    fn shape(&self, rules: &MazeRules) -> Option<Shape> {
        let bounds = &rules.bounds;
        let [rows, cols] =
            [self.rows, self.cols].map(|it| it.clamp(bounds.sides.0, bounds.sides.1));
        let (rows, cols) =
            if rules.is_square() { (rows.max(cols), rows.max(cols)) } else { (rows, cols) };
        Shape::new(rows, cols, self.floors.clamp(1, bounds.max_floors)).ok()
    }

    fn walls(&self, rules: &MazeRules, shape: Shape, random: &mut Rng) -> Option<Grid> {
        if rules.bounds.has(Promise::WalledBorder) {
            return self.terrain.draw_framed(shape, random);
        }
        // With an open border, the way out would seldom be more than a few moves.
        let is_escape = matches!(rules.mechanics.goal, Goal::Border | Goal::OtherBorder);
        let wants_frame = is_escape && (self.spans_board || chance(random, 50));
        let Some(mut grid) = wants_frame.then(|| self.terrain.draw_framed(shape, random)).flatten()
        else {
            return Some(self.terrain.draw(shape, random));
        };
        if self.spans_board {
            grid.cells_mut()[shape.len() - 2] = Cell::OPEN;
        } else {
            let border: Vec<u32> =
                grid.find(Cell::WALL).filter(|&it| shape.is_on_border(it)).collect();
            for _ in 0..=pick(random, 3) {
                grid.cells_mut()[one_of(random, &border) as usize] = Cell::OPEN;
            }
        }
        Some(grid)
    }

    /// Places the ends, and all else that the rules have beside walls.
    fn furnish(&self, rules: &MazeRules, walk: &mut Walk, random: &mut Rng) -> Option<()> {
        let kinds = rules.cells();
        if !kinds.contains(&Cell::WALL) {
            let solid = if kinds.contains(&Cell::SOURCE) { Cell::SOURCE } else { Cell::OPEN };
            walk.grid.replace(Cell::WALL, solid);
        }
        if rules.passes == Some(Passes::Bridge) {
            self.keep_islands(rules, walk, random);
            return Some(());
        }
        // Even where an end may be a wall, that settles the answer at once and tests little.
        for end in [walk.start, walk.goal].into_iter().flatten() {
            if self.spans_board || chance(random, 90) {
                walk.grid.cells_mut()[end as usize] = Cell::OPEN;
            }
        }
        let mut free: Vec<u32> = walk.grid.find(Cell::OPEN).rev().collect();
        let last = free.first().copied();
        if !self.spans_board {
            shuffle(random, &mut free);
        }
        let spreading = [Cell::SOURCE, Cell::HAZARD].into_iter().find(|it| kinds.contains(it));
        if let Some(kind) = spreading {
            for _ in 0..self.count(free.len(), random) {
                walk.grid.cells_mut()[free.pop()? as usize] = kind;
            }
        }
        if walk.start.is_none() && rules.mechanics.origin == Origin::Start {
            walk.start = Some(free.pop()?);
        }
        if walk.goal.is_none() && rules.mechanics.goal == Goal::Cell {
            let anywhere = pick(random, walk.grid.shape().len()) as u32;
            walk.goal = if self.spans_board { last } else { Some(anywhere) };
        }
        free.retain(|&cell| Some(cell) != walk.goal);
        let mut items = self.items(rules, random);
        if self.spans_board && kinds.contains(&Cell::EXIT) {
            walk.grid.cells_mut()[last? as usize] = Cell::EXIT;
            free.retain(|&cell| Some(cell) != last);
            items.retain(|&item| item != Cell::EXIT);
        }
        for item in items {
            let cell = (!free.is_empty()).then(|| free.swap_remove(pick(random, free.len())))?;
            walk.grid.cells_mut()[cell as usize] = item;
        }
        if rules.bounds.has(Promise::AtLeastOne(Cell::WALL)) && self.terrain == Terrain::OPEN {
            walk.grid.cells_mut()[last? as usize] = Cell::WALL;
        }
        Some(())
    }

    /// How many of so many free cells become sources or hazards.
    fn count(&self, free: usize, random: &mut Rng) -> usize {
        match self.amount {
            Amount::None => 0,
            Amount::One => 1,
            Amount::Few => 2 + pick(random, 3),
            Amount::Many => free / 2,
        }
    }

    /// The lever, or the keys, doors and exits.
    fn items(&self, rules: &MazeRules, random: &mut Rng) -> Vec<Cell> {
        match rules.mechanics.extra {
            ExtraState::Lever => return vec![Cell::LEVER],
            ExtraState::Keys => {}
            _ => return Vec::new(),
        }
        let count = self.count(2 * usize::from(Cell::KEY_KINDS), random);
        let mut kinds: Vec<u8> = (0..Cell::KEY_KINDS).collect();
        if rules.bounds.has(Promise::PairedKeys) {
            return kinds[..count].iter().flat_map(|&it| [Cell::key(it), Cell::door(it)]).collect();
        }
        shuffle(random, &mut kinds);
        let mut items = vec![Cell::EXIT; one_of(random, &[1, 1, 1, 2, 3])];
        for &kind in &kinds[..count] {
            let keys =
                if self.amount == Amount::Many { 1 } else { one_of(random, &[0, 1, 1, 1, 2]) };
            items.extend(vec![Cell::key(kind); keys]);
            items.extend(vec![Cell::door(kind); 1 + pick(random, 3)]);
        }
        items
    }

    /// Sinks all but a few islands; a board without any gets one in two corners.
    fn keep_islands(&self, rules: &MazeRules, walk: &mut Walk, random: &mut Rng) {
        let mut islands = passes::islands(walk);
        shuffle(random, &mut islands);
        let kept = match self.amount {
            Amount::Few if !rules.bounds.has(Promise::TwoIslands) => 4,
            Amount::Many if !rules.bounds.has(Promise::TwoIslands) => usize::MAX,
            _ => 2,
        };
        let cells = walk.grid.cells_mut();
        islands.iter().skip(kept).flatten().for_each(|&cell| cells[cell as usize] = Cell::OPEN);
        if islands.is_empty() {
            (cells[0], cells[cells.len() - 1]) = (Cell::SOURCE, Cell::SOURCE);
        }
    }

    /// Walls become high levels, and open cells low ones.
    fn set_levels(&self, rules: &MazeRules, grid: &mut Grid, random: &mut Rng) {
        let levels = &rules.cells()[rules.bounds.min_level.into()..];
        let width = match self.amount {
            Amount::None => 1,
            Amount::One => 2,
            Amount::Few => levels.len().min(4),
            Amount::Many => levels.len(),
        };
        let spare = levels.len() - width;
        let anywhere = pick(random, spare + 1);
        let used = &levels[one_of(random, &[0, spare, anywhere])..][..width];
        let (low, high) = (&used[..width.div_ceil(2)], &used[width / 2..]);
        for cell in grid.cells_mut() {
            *cell = one_of(random, if *cell == Cell::WALL { high } else { low });
        }
    }
}
