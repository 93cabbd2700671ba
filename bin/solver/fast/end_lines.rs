//! Chooses the end line as `maxit/end_lines.rs` does, with two shortcuts.
//!
//! - A few unused cells are tried both ways, which is quicker than the blossom algorithm.
//! - Many unused cells are first guessed, which gives a good score to prune with.

use super::balance::CachedFlow;
use super::dijkstra::Search;
use super::moves::MoveSet;
use crate::maxit::blossoms::{Blossoms, Pairing};
use crate::maxit::graph::{Graph, Line};
use crate::maxit::trail::Game;

/// How many unused cells are tried both ways before the blossom algorithm takes over.
const BRANCHING_DEPTH: usize = 5;

/// A line that a game might end in, and the score of the best flow to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct EndLine {
    bound: i64,
    line: Line,
}

/// Always finishes one game, and then improves on it until `is_out_of_time` says to stop.
pub fn best_game<'a>(graph: &'a Graph, is_out_of_time: &dyn Fn() -> bool) -> Game<'a> {
    let mut search = Search::new(graph);
    let first_end = [graph.start_column, graph.start_row][graph.size % 2];
    let mut cached = CachedFlow::best(graph, first_end, &mut search);
    let mut end_lines = end_lines(&cached, &mut search);
    let mut solver = Solver {
        search,
        is_out_of_time,
        best: Game {
            moves: MoveSet::new(graph),
            end: first_end,
            gap: 0,
        },
        best_score: None,
    };
    while let Some(end_line) = end_lines.pop() {
        if Some(end_line.bound) <= solver.best_score {
            continue;
        }
        cached.flow.move_end(end_line.line);
        let result = solver.try_end_line(&mut cached, end_line.bound);
        if let (Err(OutOfTime { bound }), Some(score)) = (result, solver.best_score) {
            let untried_bounds = end_lines.iter().map(|untried| untried.bound);
            solver.best.gap = untried_bounds.fold(bound.max(score), i64::max) - score;
            break;
        }
    }
    solver.best
}

/// The end lines that parity allows, as a stack with the first to try on top.
fn end_lines(CachedFlow { flow, near }: &CachedFlow, search: &mut Search) -> Vec<EndLine> {
    let graph = flow.graph;
    if flow.end == graph.start_column {
        return vec![EndLine {
            bound: flow.bound,
            line: flow.end,
        }];
    }
    let base = flow.bound + flow.potential[flow.end];
    let mut end_lines: Vec<EndLine> = Vec::new();
    for (line, distance) in search.distances(flow, near, flow.end) {
        if line != graph.start_column {
            let bound = base - flow.potential[line] - distance;
            end_lines.push(EndLine { bound, line });
        }
    }
    end_lines.sort_unstable();
    // A line with hardly any unused cells goes first, to have a good game if time runs out.
    let is_easy = |end_line: &EndLine| flow.unused(end_line.line).count() < 2;
    if let Some(easy) = end_lines.iter().rposition(is_easy) {
        end_lines[easy..].rotate_left(1);
    }
    end_lines
}

struct OutOfTime {
    /// No game scores more in the end line that was being tried.
    bound: i64,
}

struct Solver<'a, 'b> {
    search: Search<'a>,
    is_out_of_time: &'b dyn Fn() -> bool,
    best: Game<'a>,
    /// Counted from the same zero as the flow's bound. `None` until `best` is a real game.
    best_score: Option<i64>,
}

impl<'a> Solver<'a, '_> {
    /// Finds the best game that ends where the flow does, if it beats the best so far.
    fn try_end_line(&mut self, cached: &mut CachedFlow<'a>, bound: i64) -> Result<(), OutOfTime> {
        if self.must_stop() {
            Err(OutOfTime { bound })
        } else if !self.rebalance(cached) || self.solve_by_branching(cached, BRANCHING_DEPTH) {
            Ok(())
        } else {
            self.solve_by_blossoms(cached)
        }
    }

    /// Tries unused cells of the end line both ways. `false` if `depth` of them are not enough.
    fn solve_by_branching(&mut self, cached: &CachedFlow<'a>, depth: usize) -> bool {
        let flow = &cached.flow;
        let end = flow.end;
        let unused: Vec<Line> = flow.unused(end).collect();
        if unused.is_empty() {
            self.keep(
                flow.bound,
                Game {
                    moves: flow.moves(),
                    end,
                    gap: 0,
                },
            );
            return true;
        } else if unused.len() > 2 * depth {
            return false;
        }
        [(end, unused[0]), (unused[0], end)]
            .iter()
            .all(|&(from, to)| {
                let mut branch = cached.clone();
                branch.flow.fix(from, to);
                !self.rebalance(&mut branch) || self.solve_by_branching(&branch, depth - 1)
            })
    }

    fn solve_by_blossoms(&mut self, cached: &CachedFlow<'a>) -> Result<(), OutOfTime> {
        let flow = &cached.flow;
        let unused = flow.unused(flow.end).count();
        if unused > 0 {
            // A guess at three quarters of the cells leaves a much smaller problem.
            if let Some(guess) = self.guess_down_to(cached.clone(), unused / 4) {
                self.solve_by_blossoms(&guess)
                    .map_err(|_| OutOfTime { bound: flow.bound })?;
            }
        }
        if Some(flow.bound) <= self.best_score {
            return Ok(());
        }
        let limit = self.best_score.map(|score| flow.bound - score);
        let edges = flow.flippable_moves(limit);
        let mut blossoms =
            Blossoms::new(flow.graph, &edges, flow.end, &flow.potential, flow.moves());
        let result = blossoms.use_every_cell(limit, &|| self.must_stop());
        let bound = flow.bound - blossoms.cost();
        match result {
            Pairing::Done => self.keep(bound, blossoms.into_game()),
            Pairing::TooCostly => {}
            Pairing::OutOfTime => return Err(OutOfTime { bound }),
        }
        Ok(())
    }

    /// Fixes unused cells of the end line until only `unused` are left, unless that loses too much.
    fn guess_down_to(
        &mut self,
        mut cached: CachedFlow<'a>,
        unused: usize,
    ) -> Option<CachedFlow<'a>> {
        let end = cached.flow.end;
        while cached.flow.unused(end).count() > unused {
            let other = cached.flow.unused(end).next()?;
            cached.flow.fix(end, other);
            if self.must_stop() || !self.rebalance(&mut cached) {
                return None;
            }
        }
        Some(cached)
    }

    /// `false` if the flow can no longer beat the best game.
    fn rebalance(&mut self, cached: &mut CachedFlow) -> bool {
        cached.rebalance(&mut self.search, self.best_score)
    }

    fn must_stop(&self) -> bool {
        self.best_score.is_some() && (self.is_out_of_time)()
    }

    fn keep(&mut self, score: i64, game: Game<'a>) {
        debug_assert!(Some(score) > self.best_score);
        self.best_score = Some(score);
        self.best = game;
    }
}
