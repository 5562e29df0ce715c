//! Each grid rule set, written down a second time from the judges' descriptions.

use bfs_playground::Moves;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Walk,
    Slide,
    /// The budget is in the input unless it is given here.
    Break(Option<u32>),
    Jump,
    Dig,
    Lever,
    /// To a border cell other than the start.
    Leave,
    /// To any border cell.
    Escape,
    AnyExit,
    AllKeys,
    /// The turns until every cell is reached.
    Flood,
    Table,
    Regions,
}
use Kind::*;

#[derive(Debug)]
pub struct Judge {
    pub id: &'static str,
    /// The input, with a place for each size and for the board in one of its layouts.
    pub form: &'static str,
    /// Each of our letters, then the judge's symbol for it: `.` open, `#` wall, `<` start,
    /// `>` goal, `o` source, `*` hazard, `x` exit and `!` lever.
    pub symbols: &'static str,
    pub kind: Kind,
    /// What is added to the number of moves.
    pub extra: u32,
}

const fn judge(
    id: &'static str,
    form: &'static str,
    symbols: &'static str,
    kind: Kind,
    extra: u32,
) -> Judge {
    Judge { id, form, symbols, kind, extra }
}

#[rustfmt::skip]
pub const JUDGES: [Judge; 27] = [
    judge("boj-2178", "{R} {C}\n{joined}", ".1 #0", Walk, 1),
    judge("programmers-1844", "{numbers}", ".1 #0", Walk, 1),
    judge("leetcode-1091", "{numbers}", ".0 #1", Walk, 1),
    judge("cses-1193", "{R} {C}\n{joined}", ".. ## <A >B", Walk, 0),
    judge("atcoder-abc007-c", "{R} {C}\n{start}\n{goal}\n{joined}", ".. ##", Walk, 0),
    judge("leetcode-1926", "maze = {characters}, entrance = {entrance}", ".. #+", Leave, 0),
    judge("programmers-169199", "{strings}", ".. #D <R >G", Slide, 0),
    judge("boj-7576", "{C} {R}\n{spaced}", ".0 #-1 o1", Flood, 0),
    judge("boj-7569", "{C} {R} {H}\n{spaced}", ".0 #-1 o1", Flood, 0),
    judge("leetcode-994", "{numbers}", ".1 #0 o2", Flood, 0),
    judge("boj-14940", "{R} {C}\n{spaced}", ".1 #0 <2", Table, 0),
    judge("leetcode-542", "{numbers}", ".1 o0", Table, 0),
    judge("boj-2206", "{R} {C}\n{joined}", ".0 #1", Break(Some(1)), 1),
    judge("boj-14442", "{R} {C} {K}\n{joined}", ".0 #1", Break(None), 1),
    judge("leetcode-1293", "grid = {numbers}, k = {K}", ".0 #1", Break(None), 0),
    judge("boj-1600", "{K}\n{C} {R}\n{spaced}", ".0 #1", Jump, 0),
    judge("boj-1261", "{C} {R}\n{joined}", ".0 #1", Dig, 0),
    judge("boj-4179", "{R} {C}\n{joined}", ".. ## <J *F", Escape, 1),
    judge("boj-3055", "{R} {C}\n{joined}", ".. #X <S >D **", Walk, 0),
    judge("cses-1194", "{R} {C}\n{joined}", ".. ## <A *M", Escape, 0),
    judge("boj-1194", "{R} {C}\n{joined}", ".. ## <0 x1 aa AA cc CC ff FF", AnyExit, 0),
    judge("leetcode-864", "{strings}", ".. ## <@ aa AA bb BB ee EE", AllKeys, 0),
    judge("programmers-159993", "{strings}", ".O #X <S >E !L", Lever, 0),
    judge("boj-2667", "{N}\n{joined}", ".1 #0", Regions, 0),
    judge("boj-1926", "{R} {C}\n{spaced}", ".1 #0", Regions, 0),
    judge("cses-1192", "{R} {C}\n{joined}", ".. ##", Regions, 0),
    judge("movingai", "type octile\nheight {R}\nwidth {C}\nmap\n{joined}", ".. #@", Walk, 0),
];

impl Judge {
    pub fn symbol(&self, letter: char) -> Option<&'static str> {
        self.symbols.split(' ').find_map(|pair| pair.strip_prefix(letter))
    }

    pub fn has_start(&self) -> bool {
        self.kind != Regions && self.symbol('o').is_none()
    }

    pub fn has_goal(&self) -> bool {
        matches!(self.kind, Walk | Slide | Break(_) | Jump | Dig | Lever)
    }

    pub fn has_path(&self) -> bool {
        !matches!(self.kind, Flood | Table | Regions)
    }

    pub fn prints_path(&self) -> bool {
        matches!(self.id, "cses-1193" | "cses-1194")
    }

    pub fn own_moves(&self) -> Moves {
        match self.id {
            "leetcode-1091" => Moves::King,
            "movingai" => Moves::Octile,
            _ => Moves::Orthogonal,
        }
    }

    pub fn allows(&self, moves: Moves) -> bool {
        let counts_turns = !self.has_path()
            || self.symbol('*').is_some()
            || matches!(self.kind, Slide | Jump | Dig);
        match moves {
            Moves::Orthogonal => true,
            _ if self.prints_path() => false,
            Moves::Octile => !counts_turns,
            _ => true,
        }
    }

    pub fn failure(&self) -> &'static str {
        match self.id {
            "boj-4179" => "IMPOSSIBLE",
            "boj-3055" => "KAKTUS",
            _ if self.prints_path() => "NO",
            _ => "-1",
        }
    }
}
