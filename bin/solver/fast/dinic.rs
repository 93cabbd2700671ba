//! Moves excess over tight moves by Dinic's blocking flows, in about O(N^2 / 64) a phase.
//!
//! Small values make so many moves tight that one search for each path would be far too slow.

use std::mem;

use super::bitsets::{self, LineSet};
use super::flow::Flow;
use super::moves::MoveSet;
use crate::maxit::graph::Line;

/// Sends as much excess to the deficits as the `tight` moves can carry.
pub fn max_flow(flow: &mut Flow, tight: &MoveSet) {
    while let Some(mut levels) = levels(flow, tight) {
        for source in flow.sources() {
            send_from(flow, tight, &mut levels, source);
        }
    }
}

/// Searches depth first, one level a step, and removes dead ends from their levels.
fn send_from(flow: &mut Flow, tight: &MoveSet, levels: &mut [LineSet], source: Line) {
    let mut path: Vec<Line> = vec![source];
    while flow.excess[source] > 0 && !path.is_empty() {
        let line = path[path.len() - 1];
        if flow.excess[line] < 0 {
            flow.augment(&path);
            path.truncate(1);
            continue;
        }
        let next_level = levels[path.len()].crossing(line);
        let cell = admissible(flow, tight, line)
            .zip(next_level)
            .enumerate()
            .find_map(|(at, (moves, level))| bitsets::ones(at, moves & level).next());
        match cell {
            Some(cell) => path.push(flow.graph.across(line).start + cell),
            None => {
                path.pop();
                levels[path.len()].set(line, false);
            }
        }
    }
}

/// The bitset of a line's moves that are tight and have spare capacity.
fn admissible<'a>(
    flow: &'a Flow,
    tight: &'a MoveSet,
    line: Line,
) -> impl Iterator<Item = u64> + 'a {
    let words = tight.bits(line).iter().zip(flow.saturated.bits(line));
    words.map(|(tight, saturated)| tight & !saturated)
}

/// A breadth-first search from the lines with an excess. `None` if it reaches no deficit.
fn levels<'a>(flow: &Flow<'a>, tight: &MoveSet) -> Option<Vec<LineSet<'a>>> {
    let graph = flow.graph;
    let mut frontier: Vec<Line> = flow.sources();
    let mut seen = LineSet::new(graph);
    frontier.iter().for_each(|&source| seen.set(source, true));
    let mut levels: Vec<LineSet> = vec![seen.clone()];
    let mut reaches_deficit = false;
    while !frontier.is_empty() {
        let mut level = LineSet::new(graph);
        for line in mem::take(&mut frontier) {
            reaches_deficit |= flow.excess[line] < 0;
            for (at, moves) in admissible(flow, tight, line).enumerate() {
                for cell in bitsets::ones(at, moves & !seen.crossing(line)[at]) {
                    let to = graph.across(line).start + cell;
                    frontier.push(to);
                    level.set(to, true);
                    seen.set(to, true);
                }
            }
        }
        levels.push(level);
    }
    reaches_deficit.then_some(levels)
}
