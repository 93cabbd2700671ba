//! Exhaustive play of positions with few cells left, for one player or two.

use std::collections::HashMap;

use super::{Cell, Direction, Field};

pub const MAX_CELLS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    /// Every move raises the score.
    One,
    /// Horizontal moves raise the score and vertical moves lower it.
    Two,
}

/// A best move, and the score that it and best play after it add.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub cell: Cell,
    pub value: i64,
}

/// Analyses one position and those that play from it reaches.
pub struct Endgame {
    players: Players,
    cells: Vec<(Cell, i32)>,
    /// Keyed by the cells that remain, one bit each, which fix the line to move in.
    known: HashMap<u32, Option<Advice>>,
}

impl Endgame {
    /// `None` if more than [`MAX_CELLS`] remain.
    pub fn new(position: &Field, players: Players) -> Option<Endgame> {
        (position.remaining() <= MAX_CELLS).then(|| Endgame {
            players,
            cells: position.cells().collect(),
            known: HashMap::new(),
        })
    }

    /// What best play adds to the score from here.
    pub fn value(&mut self, position: &Field) -> i64 {
        self.advice(position).map_or(0, |advice| advice.value)
    }

    /// `None` once the game is over.
    pub fn advice(&mut self, position: &Field) -> Option<Advice> {
        let remains = |&(cell, _): &(Cell, i32)| u32::from(position.value(cell).is_some());
        let bits = self.cells.iter().map(remains).enumerate();
        let remaining = bits.map(|(index, bit)| bit << index).sum();
        self.search(remaining, position.current(), position.direction)
    }

    fn search(&mut self, remaining: u32, from: Cell, direction: Direction) -> Option<Advice> {
        if let Some(&advice) = self.known.get(&remaining) {
            return advice;
        }
        let wish = match self.players {
            Players::One => 1,
            Players::Two => direction.sign(),
        };
        let mut best: Option<Advice> = None;
        for index in (0..self.cells.len()).filter(|index| remaining >> index & 1 == 1) {
            let (cell, value) = self.cells[index];
            if direction.line_of(cell) == direction.line_of(from) {
                let reply = self.search(remaining ^ (1 << index), cell, direction.turned());
                let value = direction.sign() * i64::from(value) + reply.map_or(0, |r| r.value);
                if best.is_none_or(|best| wish * value > wish * best.value) {
                    best = Some(Advice { cell, value });
                }
            }
        }
        self.known.insert(remaining, best);
        best
    }
}
