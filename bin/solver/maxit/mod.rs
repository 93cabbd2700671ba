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
use self::paths::Search;

pub const MAX_SIZE: usize = 2000;
pub const MAX_VALUE: u32 = 1_000_000_000;
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Solution {
    /// For each line, the cells taken along it.
    moves: Bits,
    end: Line,
    /// How much more the best game might score; 0 is a proof.
    pub gap: i64,
}

impl Solution {
    fn score(&self, graph: &Graph) -> i64 {
        let along = |from: Line| -> i64 {
            let taken = graph
                .across(from)
                .filter(|&to| self.moves.get(from, graph.index(to)));
            taken.map(|to| graph.gain(from, to)).sum()
        };
        graph.lines().map(along).sum()
    }

    pub fn status(&self, graph: &Graph) -> String {
        let score = self.score(graph);
        let proof = match self.gap {
            0 => "proved optimal",
            _ => "not proved within --time-limit",
        };
        format!("score {score}, bound {}, {proof}", score + self.gap)
    }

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
        if let (Err(OutOfTime), Some(score)) = (solver.branch(&mut flow), solver.best_score) {
            let bounds = endings.iter().map(|other| other.bound);
            solver.best.gap = bounds.fold(ending.bound.max(score), i64::max) - score;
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

struct OutOfTime;

struct Solver {
    search: Search,
    deadline: Instant,
    best: Solution,
    /// Counted as the flow's bound is.
    best_score: Option<i64>,
}

impl Solver {
    /// Branch and bound on the cells that the end line leaves unused.
    fn branch(&mut self, flow: &mut Flow) -> Result<(), OutOfTime> {
        if self.best_score.is_some() && Instant::now() >= self.deadline {
            return Err(OutOfTime);
        } else if !balance::repair(flow, &mut self.search, self.best_score) {
            return Ok(());
        }
        let end = flow.end;
        if let Some(other) = flow.unused(end).next() {
            for (from, to) in [(end, other), (other, end)] {
                if Some(flow.bound) > self.best_score {
                    let mut pinned = flow.clone();
                    pinned.pin(from, to);
                    self.branch(&mut pinned)?;
                }
            }
        } else {
            self.best_score = Some(flow.bound);
            self.best = Solution {
                moves: flow.moves(),
                end,
                gap: 0,
            };
        }
        Ok(())
    }
}
