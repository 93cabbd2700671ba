//! The best Maxit game.
//!
//! A horizontal move crosses its cell from the row to the column, and a vertical move crosses
//! back. So a finished game is a flow of one unit from the start row to an end line that has no
//! cell left unused, and any such flow can be played as an Euler trail.
//!
//! By parity an even field ends in the start column, and its best flow uses every cell. An odd
//! field can end in any other line. Those are tried by falling bound, until none can do better.

mod balance;
mod bits;
mod flow;
mod graph;
mod parity;
mod paths;
mod prices;
#[cfg(test)]
mod testing;
mod ties;
mod trail;

use std::time::{Duration, Instant};

use self::bits::Bits;
use self::flow::Flow;
pub use self::graph::Graph;
use self::graph::Line;
use self::parity::{Outcome, Parity};
use self::paths::Search;

pub const MAX_SIZE: usize = 2000;
pub const MAX_VALUE: u32 = 1_000_000_000;
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const TRIAL_DEPTH: usize = 5;
const BEYOND_ANY_SCORE: i64 = 4 * (MAX_SIZE * MAX_SIZE) as i64 * MAX_VALUE as i64;

#[derive(Clone, Default)]
pub struct Solution {
    /// For each line, the cells taken along it.
    moves: Bits,
    end: Line,
    /// How much more the best game might score; 0 is a proof.
    pub gap: i64,
}

impl Solution {
    /// The line that each move enters, in playing order.
    pub fn lines<'a>(self, graph: &'a Graph) -> impl Iterator<Item = Line> + 'a {
        trail::lines(graph, self.moves, self.end)
    }
}

/// A line that a game might end in, and the best flow to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    bound: i64,
    line: Line,
}

/// Always finishes one game, whatever the deadline.
pub fn solve(graph: &Graph, deadline: Instant) -> Solution {
    let mut search = Search::new(graph);
    let first_end = [graph.start_column, graph.start_row][graph.size % 2];
    let mut flow = balance::best_flow(graph, &mut search, first_end);
    let mut endings = endings(&flow, &mut search);
    let mut solver = Solver {
        search,
        deadline,
        best: Solution::default(),
        best_score: None,
    };
    while let Some(ending) = endings.pop() {
        if Some(ending.bound) <= solver.best_score {
            continue;
        }
        flow.move_end(ending.line);
        if let (Err(OutOfTime { bound }), Some(score)) = (
            solver.try_ending(&mut flow, ending.bound),
            solver.best_score,
        ) {
            let bounds = endings.iter().map(|other| other.bound);
            solver.best.gap = bounds.fold(bound.max(score), i64::max) - score;
            break;
        }
    }
    solver.best
}

/// The endings that parity allows, with the first to try last.
fn endings(flow: &Flow, search: &mut Search) -> Vec<Ending> {
    let graph = flow.graph;
    if flow.end == graph.start_column {
        return vec![Ending {
            bound: flow.bound,
            line: flow.end,
        }];
    }
    let base = flow.bound + flow.price[flow.end];
    let mut endings: Vec<Ending> = Vec::new();
    for (line, distance) in search.distances(flow, flow.end) {
        if line != graph.start_column {
            let bound = base - flow.price[line] - distance;
            endings.push(Ending { bound, line });
        }
    }
    endings.sort_unstable();
    // An easy ending goes first, to have a good game if time runs out.
    let is_easy = |ending: &Ending| flow.unused(ending.line).count() < 2;
    if let Some(easy) = endings.iter().rposition(is_easy) {
        endings[easy..].rotate_left(1);
    }
    endings
}

struct OutOfTime {
    /// For the ending that was cut short.
    bound: i64,
}

struct Solver {
    search: Search,
    deadline: Instant,
    best: Solution,
    /// Counted as the flow's bound is.
    best_score: Option<i64>,
}

impl Solver {
    /// Finds the best game that ends where `flow` does, if it beats the best so far.
    fn try_ending(&mut self, flow: &mut Flow, bound: i64) -> Result<(), OutOfTime> {
        if self.is_late() {
            return Err(OutOfTime { bound });
        } else if !balance::repair(flow, &mut self.search, self.best_score)
            || self.settles_by_trial(flow, TRIAL_DEPTH)
        {
            return Ok(());
        }
        self.fill_end(flow)
    }

    /// Tries up to `depth` unused cells both ways, which is all that a random field needs.
    fn settles_by_trial(&mut self, flow: &Flow, depth: usize) -> bool {
        let end = flow.end;
        let unused: Vec<Line> = flow.unused(end).collect();
        if unused.is_empty() {
            self.keep(flow.bound, flow.moves(), end);
            return true;
        } else if unused.len() > 2 * depth {
            return false;
        }
        [(end, unused[0]), (unused[0], end)]
            .iter()
            .all(|&(from, to)| {
                let mut flow = flow.clone();
                flow.pin(from, to);
                !balance::repair(&mut flow, &mut self.search, self.best_score)
                    || self.settles_by_trial(&flow, depth - 1)
            })
    }

    /// Takes the cells that a balanced flow leaves in its end line.
    fn fill_end(&mut self, flow: &Flow) -> Result<(), OutOfTime> {
        let (end, bound) = (flow.end, flow.bound);
        let unused = flow.unused(end).count();
        if unused == 0 {
            self.keep(bound, flow.moves(), end);
        } else if let Some(guess) = self.guess_down_to(flow.clone(), unused / 4) {
            // Guessing most of them first gives a good game early, and with ties often the best.
            self.fill_end(&guess).map_err(|_| OutOfTime { bound })?;
        }
        let margin = self
            .best_score
            .map_or(BEYOND_ANY_SCORE, |score| bound - score);
        if margin > 0 {
            let mut parity = Parity::new(flow);
            let outcome = parity.fill(margin, self.best_score.and(Some(self.deadline)));
            let bound = bound - parity.cost();
            match outcome {
                Outcome::Filled => self.keep(bound, parity.into_moves(), end),
                Outcome::Beaten => {}
                Outcome::OutOfTime => return Err(OutOfTime { bound }),
            }
        }
        Ok(())
    }

    /// Pins unused cells of the end line until only `unused` are left, unless that loses too much.
    fn guess_down_to<'a>(&mut self, mut flow: Flow<'a>, unused: usize) -> Option<Flow<'a>> {
        while flow.unused(flow.end).count() > unused {
            let other = flow.unused(flow.end).next()?;
            flow.pin(flow.end, other);
            if self.is_late() || !balance::repair(&mut flow, &mut self.search, self.best_score) {
                return None;
            }
        }
        Some(flow)
    }

    fn is_late(&self) -> bool {
        self.best_score.is_some() && Instant::now() >= self.deadline
    }

    fn keep(&mut self, score: i64, moves: Bits, end: Line) {
        debug_assert!(Some(score) > self.best_score);
        self.best_score = Some(score);
        self.best = Solution { moves, end, gap: 0 };
    }
}
