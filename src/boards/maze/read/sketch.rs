//! A drawing as a maze of no judge's.

use super::ends::{complete, doorways};
use super::numbers::Numbers;
use super::roles::{GivenRoles, Roles, solidity};
use super::rooms::Rooms;
use crate::boards::maze::{Cell, Description, Grid, Maze, Meaning, Role, Shape};
use crate::error::ErrorDetail;
use crate::search::engine::Count;
use crate::text::chars::excerpt;
use crate::text::drawing::{BLANK, Drawing, DrawnSymbol};
use crate::text::{Fallible, Fault, Layout, Place, Source, Value, Vocabulary, leftovers};
use serde::Serialize;
use std::cmp::Reverse;

/// A drawing, and what has been made out of it.
pub struct Sketch<'a> {
    drawing: Drawing<'a>,
    rooms: Option<Rooms>,
    roles: Roles,
    shape: Shape,
    /// The start and the goal that the text gives by name.
    named: [Option<usize>; 2],
}

/// How much a drawing looks like a maze.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Likeness {
    Faint,
    /// Its wall or its floor is a symbol that people draw them with.
    Familiar,
    /// It has a start and a goal in a usual pair of symbols.
    Marked,
    /// It has blanks for a floor, or thin walls, which no judge has.
    Unmistakable,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SymbolUse {
    symbol: String,
    count: usize,
    /// A first guess.
    role: Role,
}

impl<'a> Sketch<'a> {
    pub fn read(
        source: &'a Source,
        vocabulary: &Vocabulary,
        given: &GivenRoles,
    ) -> Fallible<'a, Self> {
        let known: Vec<&str> = given.0.iter().map(|it| &*it.symbol).collect();
        let drawing = Drawing::read(&source.text, vocabulary, &known)?;
        // A caller who says what a wall is means a cell by it.
        let rooms = Rooms::find(&drawing).filter(|_| !given.has(Role::Wall));
        let (rows, cols) =
            rooms.as_ref().map_or((drawing.rows, drawing.cols), |it| (it.rows, it.cols));
        let shape = Shape::new(rows, cols, 1)?;
        let named = [named_cell(source, false, shape)?, named_cell(source, true, shape)?];
        let roles = match &rooms {
            Some(rooms) => Roles::infer(&drawing, &rooms.with_strokes(given, &drawing), None),
            None => Roles::infer(&drawing, given, named[0].or(named[1])),
        };
        for (role, missing) in
            [(Role::Start, ErrorDetail::NoStart), (Role::Goal, ErrorDetail::NoGoal)]
        {
            if given.has(role)
                && !drawing.symbols.iter().any(|it| given.role_of(it.text) == Some(role))
            {
                return Err(missing.into());
            }
        }
        Ok(Self { drawing, rooms, roles, shape, named })
    }

    pub fn cell_count(&self) -> usize {
        self.shape.len()
    }

    /// The commonest symbol that plays `role`.
    fn symbol(&self, role: Role) -> Option<&DrawnSymbol<'a>> {
        let symbols = self.drawing.symbols.iter().zip(&self.roles.of);
        symbols.filter(|it| *it.1 == Some(role)).map(|it| it.0).max_by_key(|it| it.count)
    }

    /// Whether there is a blank or two among cells of another floor, which is a slip of the hand.
    fn has_stray_blank(&self) -> bool {
        let Drawing { symbols, padding, .. } = &self.drawing;
        let Some(blank) = symbols.iter().find(|it| it.text == BLANK) else { return false };
        let blanks = blank.count - padding;
        let is_commoner_floor = |(it, role): (&DrawnSymbol, &Option<Role>)| {
            *role != Some(Role::Goal)
                && it.text != BLANK
                && solidity(it.text) < 0
                && it.count > blanks
        };
        blanks <= 2 && symbols.iter().zip(&self.roles.of).any(is_commoner_floor)
    }

    /// Whether its walls are a digit.
    pub fn has_digit_walls(&self) -> bool {
        self.symbol(Role::Wall).is_some_and(is_digit)
    }

    /// Whether its wall and its floor look like a wall and a floor.
    pub fn has_known_terrain(&self) -> bool {
        let Some((wall, floor)) = self.symbol(Role::Wall).zip(self.symbol(Role::Open)) else {
            return false;
        };

        solidity(wall.text).signum() > solidity(floor.text).signum()
            && !is_digit(wall)
            && !is_digit(floor)
            && self.drawing.rows > 1
            && !self.has_stray_blank()
    }

    /// How many of its two ends a symbol marks.
    pub fn mark_count(&self) -> usize {
        usize::from(self.roles.has(Role::Start)) + usize::from(self.roles.has(Role::Goal))
    }

    /// Whether an outer wall runs round it.
    pub fn is_walled(&self) -> bool {
        let Drawing { rows, cols, ref cells, .. } = self.drawing;
        doorways(rows, cols, |cell| self.roles.of[usize::from(cells[cell])] != Some(Role::Wall))
            .is_some()
    }

    pub fn likeness(&self) -> Likeness {
        let is_used = |role| self.symbol(role).is_some_and(|it| it.count > 1);
        let floors = self.roles.of.iter().filter(|&&role| role == Some(Role::Open)).count();
        let has_blank_floor = self.symbol(Role::Open).is_some_and(|it| it.text == BLANK);

        let is_familiar = self.has_known_terrain()
            && (self.mark_count() == 2 || is_used(Role::Wall) && is_used(Role::Open));
        if self.rooms.is_some()
            || is_familiar && has_blank_floor && is_used(Role::Open) && floors == 1
        {
            Likeness::Unmistakable
        } else if self.has_stray_blank()
            || self.roles.of.iter().filter(|it| it.is_none()).count() > 2
        {
            Likeness::Faint
        } else if self.roles.has_usual_marks {
            Likeness::Marked
        } else if is_familiar {
            Likeness::Familiar
        } else {
            Likeness::Faint
        }
    }

    /// The commonest first. Thin walls have no symbols to choose from.
    pub fn symbols(&self) -> Vec<SymbolUse> {
        let guess = |(symbol, role): (&DrawnSymbol, &Option<Role>)| {
            let is_solid = solidity(symbol.text) > 0 && symbol.text != "1" || symbol.text == "-1";
            let role = role.unwrap_or(if is_solid { Role::Wall } else { Role::Open });
            SymbolUse { symbol: symbol.text.into(), count: symbol.count, role }
        };
        let symbols =
            self.drawing.symbols.iter().zip(&self.roles.of).filter(|_| self.rooms.is_none());
        let mut symbols: Vec<SymbolUse> = symbols.map(guess).collect();
        symbols.sort_by_key(|symbol| Reverse(symbol.count));
        symbols
    }

    fn numbers(&self) -> Numbers<'a> {
        let drawing = &self.drawing;
        Numbers::around(
            drawing,
            &[(self.shape.rows, self.shape.cols), (drawing.rows, drawing.cols)],
        )
    }

    /// The lines below the board that may be its expected output.
    pub fn answers(&self) -> Vec<&'a str> {
        self.numbers().answers
    }

    /// The maze, counted in moves, unless the text has data that it has no use for.
    pub fn whole_maze(&self) -> Fallible<'a, Maze> {
        let (maze, unused) = self.maze(Count::Moves)?;
        let Some(&first) = unused.first() else { return Ok(maze) };
        let (text, Shape { rows, cols, .. }) = (excerpt(first), self.shape);
        let detail = match first.starts_with(char::is_alphabetic) {
            true => ErrorDetail::NotUnderstood { text },
            false => ErrorDetail::UnusedNumbers { text, rows, cols },
        };
        Err(Fault::new(detail, Place::Line(first)))
    }

    /// The maze, and the data in the text that it has no use for.
    pub fn maze(&self, count: Count) -> Fallible<'a, (Maze, Vec<&'a str>)> {
        let (drawing, Shape { rows, cols, .. }) = (&self.drawing, self.shape);
        let meanings = self.meanings()?;
        let roles: Vec<Role> = match &self.rooms {
            Some(rooms) => rooms.roles(|symbol| meanings[symbol].role),
            None => drawing.cells.iter().map(|&it| meanings[usize::from(it)].role).collect(),
        };
        let mut numbers = self.numbers();
        let ends =
            if count == Count::Regions { [None; 2] } else { self.ends(&roles, &mut numbers) };
        let mut description = Description { symbols: meanings, count, layout: drawing.layout };
        if self.rooms.is_some() {
            description.symbols.retain(|it| matches!(it.role, Role::Start | Role::Goal));
            description.layout = Layout::ThinWalls;
        }
        let mut walk = Maze::draft_described(description, self.shape, &roles, ends)?;
        if let Some(rooms) = &self.rooms {
            let walls = rooms.walls.iter().map(|&(right, lower)| Cell::room(right, lower));
            walk.thin_walls = Some(Grid::new(self.shape, walls.collect())?);
        }
        let mut unused = numbers.unused();
        unused.extend(leftovers::unknown_values(drawing.margins, (rows, cols), &[]));
        unused.extend(leftovers::bare_cell(drawing.margins[1]));
        Ok((Maze::of_described(walk)?, unused))
    }

    fn meanings(&self) -> Fallible<'a, Vec<Meaning>> {
        let meaning = |(symbol, role): (&DrawnSymbol<'a>, &Option<Role>)| {
            let unknown = || {
                Fault::new(ErrorDetail::UnknownRole { symbol: excerpt(symbol.text) }, symbol.place)
            };
            Ok(Meaning { symbol: symbol.text.into(), role: role.ok_or_else(unknown)? })
        };
        self.drawing.symbols.iter().zip(&self.roles.of).map(meaning).collect()
    }

    /// The start and the goal where no symbol marks them: named, in the header, or inferred.
    fn ends(&self, roles: &[Role], numbers: &mut Numbers) -> [Option<u32>; 2] {
        let Shape { rows, cols, .. } = self.shape;
        let is_open = |cell: usize| roles[cell] != Role::Wall;
        let marked = [Role::Start, Role::Goal].map(|role| roles.iter().position(|&it| it == role));
        let mut known = [self.named[0].or(marked[0]), self.named[1].or(marked[1])];
        let agrees = |ends: [usize; 2]| {
            ends.into_iter()
                .zip(known)
                .all(|(end, known)| is_open(end) && known.is_none_or(|it| it == end))
        };
        if let Some(ends) = numbers.take_ends((rows, cols), agrees) {
            known = ends.map(Some);
        }
        let doorways = match &self.rooms {
            Some(rooms) => Some(rooms.doorways.clone()),
            None => doorways(rows, cols, is_open),
        };
        // Inside an outer wall, the corners are the first open cell and the last.
        let cells = || (0..roles.len()).filter(|&cell| doorways.is_none() || is_open(cell));
        let corners = [cells().next(), cells().next_back()].map(Option::unwrap_or_default);
        let ends = complete(known, doorways.as_deref().unwrap_or_default(), corners);
        [0, 1].map(|end| {
            (self.named[end].is_some() || marked[end].is_none()).then_some(ends[end] as u32)
        })
    }
}

fn is_digit(symbol: &DrawnSymbol) -> bool {
    symbol.text.contains(|it: char| it.is_ascii_digit())
}

fn named_cell<'a>(source: &'a Source, is_goal: bool, shape: Shape) -> Fallible<'a, Option<usize>> {
    let Some(named) = (if is_goal { &source.goal } else { &source.start }) else { return Ok(None) };
    let detail = match named.value {
        Value::Cell(row, col) => match shape.index(row, col) {
            Some(cell) => return Ok(Some(cell as usize)),
            None => ErrorDetail::OffBoard { name: if is_goal { "goal" } else { "start" } },
        },
        Value::Board(_) => ErrorDetail::ManyBoards,
    };
    Err(Fault::new(detail, Place::Line(&source.text[named.offset..])))
}
