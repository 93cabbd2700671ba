//! Balances a flow by successive shortest paths: O(N^2) of them at worst, and about N after a
//! good guess at the prices.
//!
//! It sends one path at a time while that is cheap. When searches have scanned too many far
//! moves, it sends all the paths that one search can find. If prices still creep, it leaps.

use super::flow::Flow;
use super::graph::{Graph, Line};
use super::paths::Search;
use super::{prices, ties};

/// Leaps need not help, so they must come to an end.
const MAX_LEAPS: usize = 99;

/// The best flow from the start row to `end`.
pub fn best_flow<'a>(graph: &'a Graph, search: &mut Search, end: Line) -> Flow<'a> {
    let mut flow = Flow::new(graph, end, prices::guess(graph));
    ties::drain(&mut flow);
    let mut earlier_prices = flow.price.clone();
    let mut last_imbalance = i32::MAX;
    let mut leaps = 0;
    let mut setbacks = 0;

    while send_single_paths(&mut flow, search, None) == Progress::Dear {
        tie_all_paths(&mut flow, search);
        let imbalance: i32 = flow.surplus.iter().map(|surplus| surplus.abs()).sum();
        // A leap starts afresh, so near balance it pays only where earlier ones have.
        let worth_a_leap = graph.lines().len() / if leaps > 0 && setbacks < 3 { 8 } else { 2 };
        if leaps < MAX_LEAPS && imbalance as usize > worth_a_leap {
            if imbalance > last_imbalance {
                // The last leap went too far, so start again from rest.
                earlier_prices.clone_from(&flow.price);
                setbacks += 1;
            }
            let leapt = leap(&flow, &earlier_prices);
            earlier_prices = flow.price;
            flow = leapt;
            leaps += 1;
        } else {
            flow.survey(|_, _, _, _| ());
        }
        last_imbalance = imbalance;
        ties::drain(&mut flow);
    }
    #[cfg(debug_assertions)]
    flow.assert_invariants();
    flow
}

/// Balances a flow after a small change. `false` if its bound cannot stay above `to_beat`.
pub fn repair(flow: &mut Flow, search: &mut Search, to_beat: Option<i64>) -> bool {
    loop {
        match send_single_paths(flow, search, to_beat) {
            Progress::Balanced => return Some(flow.bound) > to_beat,
            Progress::Stuck => return false,
            Progress::Dear => {
                tie_all_paths(flow, search);
                flow.survey(|_, _, _, _| ());
                ties::drain(flow);
            }
        }
    }
}

#[derive(PartialEq)]
enum Progress {
    Balanced,
    /// The searches have cost about as much as a new survey would.
    Dear,
    Stuck,
}

/// Serves the lines with a surplus in turn.
fn send_single_paths(flow: &mut Flow, search: &mut Search, to_beat: Option<i64>) -> Progress {
    let lines = flow.graph.lines().len();
    let allowance = flow.graph.size.pow(2) / 4 + 10_000;
    let mut turn = 0;
    while let Some(source) = (turn..lines)
        .chain(0..turn)
        .find(|&line| flow.surplus[line] > 0)
    {
        if search.far_work > allowance {
            search.far_work = 0;
            return Progress::Dear;
        }
        let margin = to_beat.map(|score| flow.bound - score);
        match search.path(flow, source, margin) {
            Some(path) => flow.push_path(&path),
            None => return Progress::Stuck,
        }
        turn = source + 1;
    }
    Progress::Balanced
}

fn tie_all_paths(flow: &mut Flow, search: &mut Search) {
    let sources: Vec<Line> = flow
        .graph
        .lines()
        .filter(|&line| flow.surplus[line] > 0)
        .collect();
    search.tie_all(flow, &sources);
    search.far_work = 0;
}

/// Prices can creep one way for hundreds of rounds, so start afresh one step further on.
fn leap<'a>(flow: &Flow<'a>, earlier_prices: &[i64]) -> Flow<'a> {
    let steps = flow.price.iter().zip(earlier_prices);
    let steps: Vec<i64> = steps.map(|(now, earlier)| now - earlier).collect();
    let (low, high) = prices::trimmed_range(&steps, prices::OUTLIERS);
    let ahead = flow
        .price
        .iter()
        .zip(steps)
        .map(|(now, step)| now + step.clamp(low, high) - low)
        .collect();
    Flow::new(flow.graph, flow.end, prices::refine(flow.graph, ahead, 0))
}

#[cfg(test)]
mod tests {
    use super::{Graph, Search, best_flow};
    use crate::maxit::testing::field_of;

    #[test]
    fn a_field_whose_prices_creep_is_balanced() {
        let field = field_of(200, 1, |row, column, _| {
            row.abs_diff(column).pow(2) as i32 + 1
        });
        let graph = Graph::new(&field);
        let flow = best_flow(&graph, &mut Search::new(&graph), graph.start_column);
        assert_eq!(flow.surplus, [0; 400]);
    }
}
