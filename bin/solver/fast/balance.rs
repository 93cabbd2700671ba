//! Balances a flow by successive shortest paths: O(N^2) of them at worst, and about N after a
//! good guess at the potentials.
//!
//! It sends one path for each search while that is cheap. Once the searches have scanned too many
//! far moves, it does a round of the primal-dual method and rebuilds the cache. If the potentials
//! converge slowly, it restarts from extrapolated ones.

use super::dijkstra::Search;
use super::flow::Flow;
use super::moves::MoveSet;
use super::near_moves::NearMoves;
use super::scan::Scanner;
use super::{dinic, potentials};
use crate::maxit::graph::{Graph, Line};

/// A restart need not help, so their number is limited.
const MAX_RESTARTS: usize = 99;

/// A flow, and the cache of near moves that is valid for it.
#[derive(Clone)]
pub struct CachedFlow<'a> {
    pub flow: Flow<'a>,
    pub near: NearMoves<'a>,
}

#[derive(PartialEq)]
enum Progress {
    Balanced,
    /// The searches have cost about as much as rebuilding the cache would.
    ScanBudgetSpent,
    /// No path is left that keeps the bound above the score to beat.
    NoPath,
}

impl<'a> CachedFlow<'a> {
    /// The best flow from the start row to `end`.
    pub fn best(graph: &'a Graph, end: Line, search: &mut Search) -> CachedFlow<'a> {
        let mut cached = CachedFlow::start(graph, end, potentials::guess(graph));
        let mut earlier_potential = cached.flow.potential.clone();
        let mut last_imbalance = i32::MAX;
        let mut restarts = 0;
        let mut overshoots = 0;

        while cached.send_single_paths(search, None) == Progress::ScanBudgetSpent {
            search.tighten_all_paths(&mut cached.flow, &cached.near);
            let imbalance: i32 = cached.flow.excess.iter().map(|excess| excess.abs()).sum();
            // A restart throws the flow away, so near balance it is tried only if restarts help.
            let restarts_help = restarts > 0 && overshoots < 3;
            let worth_a_restart = graph.lines().len() / if restarts_help { 8 } else { 2 };
            if restarts < MAX_RESTARTS && imbalance as usize > worth_a_restart {
                if imbalance > last_imbalance {
                    // The last extrapolation went too far, so this restart has none.
                    earlier_potential.clone_from(&cached.flow.potential);
                    overshoots += 1;
                }
                let ahead =
                    potentials::extrapolate(graph, &earlier_potential, &cached.flow.potential);
                earlier_potential = cached.flow.potential;
                cached = CachedFlow::start(graph, end, ahead);
                restarts += 1;
            } else {
                cached.rebuild_and_send_max_flow();
            }
            last_imbalance = imbalance;
        }
        #[cfg(debug_assertions)]
        assert!(cached.flow.is_optimal());
        cached
    }

    /// Balances the flow after a small change. `false` if its bound cannot stay above `to_beat`.
    pub fn rebalance(&mut self, search: &mut Search, to_beat: Option<i64>) -> bool {
        loop {
            match self.send_single_paths(search, to_beat) {
                Progress::Balanced => return Some(self.flow.bound) > to_beat,
                Progress::NoPath => return false,
                Progress::ScanBudgetSpent => {
                    search.tighten_all_paths(&mut self.flow, &self.near);
                    self.rebuild_and_send_max_flow();
                }
            }
        }
    }

    /// Takes every cell the way that `potential` says, and sends what the tight moves can carry.
    fn start(graph: &'a Graph, end: Line, potential: Vec<i64>) -> CachedFlow<'a> {
        let mut scanner = Scanner::new(graph, &potential);
        let mut near = NearMoves::empty(graph, &potential);
        let mut flow = Flow::empty(graph, end, potential);
        let mut tight = MoveSet::new(graph);
        for line in graph.lines() {
            let scanned = scanner.scan(line, &flow.potential, tight.bits_mut(line));
            near.rebuild_line(&scanned, &flow.potential);
            flow.start_line(&scanned);
        }
        dinic::max_flow(&mut flow, &tight);
        CachedFlow { flow, near }
    }

    /// One O(N^2) scan finds both the near moves and the tight ones.
    fn rebuild_and_send_max_flow(&mut self) {
        let Flow {
            graph,
            ref potential,
            ..
        } = self.flow;
        let mut scanner = Scanner::new(graph, potential);
        let mut tight = MoveSet::new(graph);
        for line in graph.lines() {
            let scanned = scanner.scan(line, potential, tight.bits_mut(line));
            self.near.rebuild_line(&scanned, potential);
        }
        dinic::max_flow(&mut self.flow, &tight);
    }

    /// Sends one shortest path from each line with an excess in turn.
    fn send_single_paths(&mut self, search: &mut Search, to_beat: Option<i64>) -> Progress {
        let CachedFlow { flow, near } = self;
        let lines = flow.graph.lines().len();
        let scan_budget = flow.graph.size.pow(2) / 4 + 10_000;
        let mut turn = 0;
        while let Some(source) = (turn..lines)
            .chain(0..turn)
            .find(|&line| flow.excess[line] > 0)
        {
            if search.far_moves_scanned > scan_budget {
                return Progress::ScanBudgetSpent;
            }
            let limit = to_beat.map(|score| flow.bound - score);
            match search.tighten_path(flow, near, source, limit) {
                Some(path) => {
                    flow.augment(&path);
                    near.add_opposites(&path, &flow.potential);
                }
                None => return Progress::NoPath,
            }
            turn = source + 1;
        }
        Progress::Balanced
    }
}

#[cfg(test)]
mod tests {
    use super::{CachedFlow, potentials};
    use crate::maxit::testing::{field_of, random_field};

    #[test]
    fn tight_moves_alone_balance_a_field_of_equal_values() {
        let graph = field_of(70, 1, |_, _, _| 5);
        let start = CachedFlow::start(&graph, graph.start_column, potentials::guess(&graph));
        assert_eq!(start.flow.excess, [0; 140]);
    }

    #[test]
    fn the_excess_counts_the_moves() {
        let graph = random_field(9, 400, 2);
        let flow = CachedFlow::start(&graph, graph.start_row, potentials::guess(&graph)).flow;
        let moves = flow.moves();
        assert_ne!(flow.excess, [0; 18]);
        for line in graph.lines() {
            let count = |from, to| i32::from(moves.contains(from, to));
            let net = graph
                .across(line)
                .map(|other| count(other, line) - count(line, other));
            assert_eq!(flow.excess[line], net.sum());
        }
    }
}
