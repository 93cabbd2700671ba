//! The best single-player game from any position.

use std::time::Duration;

use super::branch::Search;
use super::flow::{CellUse, EndLine, Flow};
use super::{Field, Players, greedy};
use crate::basics::deadline::Deadline;
use crate::basics::memory::has_room_for;

/// The flow takes about `size` steps a cell. A position is not tried if that would take
/// longer than the time left, at this many steps a second.
const STEPS_PER_SECOND: f64 = 1e9;
/// A position with no more cells than this is solved at once, whatever the time limit.
const TRIVIAL_CELLS: usize = 25;
/// How many times more nodes each round allows an end line than the round before.
const ROUND_GROWTH: usize = 8;

/// A finished game, as the use that it makes of each cell.
pub struct Continuation {
    pub score: i64,
    cell_uses: Vec<CellUse>,
}

impl Continuation {
    /// The answer that plays it, by Hierholzer's algorithm.
    pub fn indices(&self, position: &Field) -> Vec<usize> {
        let size = position.size();
        let mut next_index: Vec<usize> = vec![0; 2 * size];
        let mut stack: Vec<u16> = vec![position.line() as u16];
        let mut backwards: Vec<usize> = Vec::new();
        while let Some(line) = stack.last().copied().map(usize::from) {
            let is_move = |&index: &usize| match line < size {
                true => self.cell_uses[line * size + index] == CellUse::Added,
                false => self.cell_uses[index * size + line - size] == CellUse::Subtracted,
            };
            match (next_index[line]..size).find(is_move) {
                Some(index) => {
                    next_index[line] = index + 1;
                    stack.push((if line < size { size + index } else { index }) as u16);
                }
                None => {
                    next_index[line] = size;
                    backwards.extend(stack.pop().map(|_| line % size));
                }
            }
        }
        // The first line is where play stands, not a move.
        backwards.into_iter().rev().skip(1).collect()
    }
}

/// Scores count from the position analysed.
pub struct Analysis {
    /// The best game found that beats the score given.
    pub continuation: Option<Continuation>,
    /// No game scores more.
    pub bound: i64,
    /// There was time and memory to start.
    pub was_tried: bool,
}

impl Analysis {
    /// The continuation's moves, or for want of one, those of a greedy game.
    pub fn best_indices(&self, position: &Field) -> Vec<usize> {
        self.continuation.as_ref().map_or_else(
            || greedy::finish(position, Players::One),
            |continuation| continuation.indices(position),
        )
    }

    pub fn proved_best(&self) -> Option<i64> {
        self.continuation
            .as_ref()
            .map(|continuation| continuation.score)
            .filter(|&score| score == self.bound)
    }
}

pub fn analyse(position: &Field, time_limit: Duration) -> Analysis {
    Analyst::default().analyse(position, None, None, Deadline::after(time_limit))
}

/// Carries the potentials from one position of a game to the next.
#[derive(Default)]
pub struct Analyst {
    potential: Option<Vec<i64>>,
}

impl Analyst {
    /// Whether a position with this many cells stands a chance before the deadline.
    pub fn can_try(size: usize, cells: usize, deadline: Deadline) -> bool {
        cells <= TRIVIAL_CELLS
            || (size * cells) as f64 <= STEPS_PER_SECOND * deadline.time_left().as_secs_f64()
    }

    /// `to_beat` is the score of a known game. Each of the `rounds` tries every open end line
    /// harder than the last, so that one hard line does not hide an easy one's better game.
    pub fn analyse(
        &mut self,
        position: &Field,
        to_beat: Option<i64>,
        rounds: Option<usize>,
        deadline: Deadline,
    ) -> Analysis {
        let size = position.size();
        let cells = position.remaining();
        let unknown = || Analysis {
            continuation: None,
            bound: position.total_magnitude(),
            was_tried: false,
        };
        if !Analyst::can_try(size, cells, deadline)
            || !has_room_for(Flow::BYTES_PER_CELL * size * size)
        {
            return unknown();
        }
        let is_trivial = cells <= TRIVIAL_CELLS;
        let deadline = (!is_trivial).then_some(deadline);
        let rounds = rounds.filter(|_| !is_trivial);
        let mut search = Search::new(
            Flow::new(position, self.potential.take()),
            position.line(),
            to_beat,
            deadline,
        );
        let Ok(mut ends) = search.ends() else {
            return unknown();
        };
        self.potential = Some(search.flow.potential.clone());

        // The first round has enough nodes to reach a game without backtracking.
        let mut nodes = 4 * size;
        ends.reverse();
        for _ in 0..rounds.unwrap_or(usize::MAX) {
            ends.retain(|&EndLine { bound, line }| {
                let is_late = deadline.is_some_and(Deadline::has_passed);
                Some(bound) > search.best && (is_late || search.finish_in(line, nodes).is_err())
            });
            if ends.is_empty() || deadline.is_some_and(Deadline::has_passed) {
                break;
            }
            nodes = nodes.saturating_mul(ROUND_GROWTH);
        }
        let bound = ends
            .iter()
            .map(|end_line| end_line.bound)
            .chain(search.best)
            .max();
        let continuation = search
            .best
            .zip(search.best_cell_uses)
            .map(|(score, cell_uses)| Continuation { score, cell_uses });
        Analysis {
            continuation,
            bound: bound.expect("every position has a game"),
            was_tried: true,
        }
    }
}
