//! Moves surplus along ties by Dinic's blocking flows, in about O(N^2 / 64) a phase.
//!
//! Small values make too many ties to take one search at a time.

use std::mem;

use super::bits::{self, Bits};
use super::flow::Flow;
use super::graph::Line;

/// Needs a survey at the present prices.
pub fn drain(flow: &mut Flow) {
    while let Some(mut layers) = layers(flow) {
        for source in flow.graph.lines() {
            drain_line(flow, &mut layers, source);
        }
    }
}

/// Searches depth first, a layer a step, and strikes dead ends from their layers.
fn drain_line(flow: &mut Flow, layers: &mut [Bits], source: Line) {
    let graph = flow.graph;
    let mut path: Vec<Line> = vec![source];
    while flow.surplus[source] > 0 && !path.is_empty() {
        let line = path[path.len() - 1];
        if flow.surplus[line] < 0 {
            flow.push_path(&path);
            path.truncate(1);
        } else if let Some(next) = graph.first_of(&layers[path.len()], line, open_ties(flow, line))
        {
            path.push(next);
        } else {
            path.pop();
            graph.put(&mut layers[path.len()], line, false);
        }
    }
}

fn open_ties<'a>(flow: &'a Flow, line: Line) -> impl Iterator<Item = u64> + 'a {
    let words = flow.ties.row(line).iter().zip(flow.closed.row(line));
    words.map(|(ties, closed)| ties & !closed)
}

/// The lines at each distance from the surpluses, if a deficit is among them.
fn layers(flow: &Flow) -> Option<Vec<Bits>> {
    let graph = flow.graph;
    let has_surplus = |line: Line| flow.surplus[line] > 0;
    let mut frontier: Vec<Line> = graph.lines().filter(|&line| has_surplus(line)).collect();
    let mut seen = graph.set_of(has_surplus);
    let mut layers: Vec<Bits> = vec![seen.clone()];
    let mut reaches_deficit = false;
    while !frontier.is_empty() {
        let mut layer = Bits::new(2, graph.size);
        for line in mem::take(&mut frontier) {
            reaches_deficit |= flow.surplus[line] < 0;
            let first = graph.across(line).start;
            let side = graph.side(first);
            for (at, (open, seen)) in open_ties(flow, line).zip(seen.row_mut(side)).enumerate() {
                for cell in bits::ones(at, open & !*seen) {
                    frontier.push(first + cell);
                    layer.set(side, cell, true);
                }
                *seen |= open;
            }
        }
        layers.push(layer);
    }
    reaches_deficit.then_some(layers)
}

#[cfg(test)]
mod tests {
    use super::{Flow, drain};
    use crate::maxit::testing::field_of;
    use crate::maxit::{Graph, prices};

    #[test]
    fn ties_alone_balance_a_field_of_equal_values() {
        let field = field_of(70, 1, |_, _, _| 5);
        let graph = Graph::new(&field);
        let mut flow = Flow::new(&graph, graph.start_column, prices::guess(&graph));
        assert_ne!(flow.surplus, [0; 140]);
        drain(&mut flow);
        assert_eq!(flow.surplus, [0; 140]);
    }
}
