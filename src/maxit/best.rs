//! The best single-player game from any position.

use std::time::Duration;

use super::branch::Search;
use super::flow::{Fate, Flow};
use super::{Direction, Field};
use crate::basics::deadline::Deadline;
use crate::basics::memory::has_room_for;

/// The flow takes about `size` steps a cell. A position that needs a faster pace is not tried.
const STEPS_PER_SECOND: f64 = 1e9;
/// A position with no more cells than this is solved at once, whatever the time limit.
const TRIVIAL_CELLS: usize = 25;
/// How many times more nodes each round allows an end line than the round before.
const ROUND_GROWTH: usize = 8;

/// A finished game, as the fate of each cell.
pub struct Plan {
    pub score: i64,
    fates: Vec<Fate>,
}

/// Scores count from the position analysed.
pub struct Analysis {
    /// The best game found that beats the score given.
    pub plan: Option<Plan>,
    /// No game scores more.
    pub bound: i64,
}

impl Analysis {
    pub fn proved_best(&self) -> Option<i64> {
        self.plan
            .as_ref()
            .map(|plan| plan.score)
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
    /// `to_beat` is the score of a known game. Each of the `rounds` tries every open end line
    /// harder than the last, so that one hard line does not hide an easy one's better game.
    pub fn analyse(
        &mut self,
        position: &Field,
        to_beat: Option<i64>,
        rounds: Option<usize>,
        deadline: Deadline,
    ) -> Analysis {
        let (size, cells) = (position.size(), position.remaining());
        let unknown = || Analysis {
            plan: None,
            bound: position.total_magnitude(),
        };
        let deadline = (cells > TRIVIAL_CELLS).then_some(deadline);
        let is_hopeless = |deadline: Deadline| {
            (size * cells) as f64 > STEPS_PER_SECOND * deadline.time_left().as_secs_f64()
        };
        if deadline.is_some_and(is_hopeless) || !has_room_for(Flow::BYTES_PER_CELL * size * size) {
            return unknown();
        }
        let start = match position.direction {
            Direction::Horizontal => position.current().row,
            Direction::Vertical => size + position.current().column,
        };
        let mut search = Search::new(
            Flow::new(position, self.potential.take()),
            start,
            to_beat,
            deadline,
        );
        let Ok(mut ends) = search.ends() else {
            return unknown();
        };
        self.potential = Some(search.flow.potential.clone());

        // The first round has room to dive straight down to a game.
        let mut nodes = 4 * size;
        ends.reverse();
        for _ in 0..rounds.unwrap_or(usize::MAX) {
            ends.retain(|&(bound, end)| {
                let is_late = deadline.is_some_and(Deadline::has_passed);
                Some(bound) > search.best && (is_late || search.finish_in(end, nodes).is_err())
            });
            if ends.is_empty() || deadline.is_some_and(Deadline::has_passed) {
                break;
            }
            nodes = nodes.saturating_mul(ROUND_GROWTH);
        }
        let bound = ends
            .iter()
            .map(|&(bound, _)| bound)
            .chain(search.best)
            .max();
        let plan = search
            .best
            .zip(search.best_fates)
            .map(|(score, fates)| Plan { score, fates });
        Analysis {
            plan,
            bound: bound.expect("every position has a game"),
        }
    }
}
