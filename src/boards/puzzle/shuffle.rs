//! Random boards that can be solved.

use super::Board;
use crate::boards::Order;
use crate::boards::random::pick;
use fastrand::Rng;

/// A board at most `moves` from `goal`, and never the goal itself.
pub fn nearby(goal: &Board, moves: usize, random: &mut Rng) -> Board {
    let mut board = goal.clone();
    let mut previous = None;
    let mut made = 0;
    while made < moves || board == *goal {
        let blank = board.blank();
        let next = board.neighbour(blank, Order::PUZZLE.moves()[pick(random, 4)]);
        if let Some(next) = next.filter(|_| next != previous) {
            board.swap(blank, next);
            (previous, made) = (Some(blank), made + 1);
        }
    }
    board
}

/// Any other board that can reach `goal`, each as likely as the next.
pub fn anywhere(goal: &Board, random: &mut Rng) -> Board {
    let mut board = goal.clone();
    while board == *goal || !board.can_reach(goal) {
        for cell in 1..goal.tiles().len() {
            board.swap(cell, pick(random, cell + 1));
        }
    }
    board
}
