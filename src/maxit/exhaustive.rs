//! Exhaustive play of small positions, for one player or two: the tests' oracle.

use std::collections::HashMap;

use super::{Cell, Direction, Field, Players};

/// What best play adds to the score.
pub fn value(position: &Field, players: Players) -> i64 {
    let cells: Vec<(Cell, i32)> = position.cells().collect();
    let all = (1 << cells.len()) - 1;
    Search {
        players,
        cells,
        known: HashMap::new(),
    }
    .value(all, position.current(), position.direction)
}

struct Search {
    players: Players,
    cells: Vec<(Cell, i32)>,
    known: HashMap<(u32, usize), i64>,
}

impl Search {
    fn value(&mut self, left: u32, from: Cell, direction: Direction) -> i64 {
        let line = direction.line_of(from);
        if let Some(&value) = self.known.get(&(left, line)) {
            return value;
        }
        let wish = if self.players == Players::Two {
            direction.sign()
        } else {
            1
        };
        let mut best: Option<i64> = None;
        for index in (0..self.cells.len()).filter(|index| left >> index & 1 == 1) {
            let (cell, value) = self.cells[index];
            if direction.line_of(cell) == line {
                let value = direction.sign() * i64::from(value)
                    + self.value(left ^ (1 << index), cell, direction.turned());
                best = best.max(Some(wish * value));
            }
        }
        let value = wish * best.unwrap_or(0);
        self.known.insert((left, line), value);
        value
    }
}
