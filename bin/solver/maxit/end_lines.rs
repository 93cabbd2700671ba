//! Chooses the end line, by branch and bound.
//!
//! A game uses an odd number of cells in its end line, or an even number if it ends in the
//! start row. It must also use them all, and the start row and start column each lack one cell.
//! So:
//!
//! - A field of even size can end only in the start column. `Flow` begins with every cell in
//!   use and every excess even, so each path carries two units and no cell is ever left unused.
//!   That one flow is the answer.
//! - A field of odd size can end in any line but the start column. The best flow to a line
//!   bounds the games that end there, but may leave some of its cells unused. `Blossoms` takes
//!   those at the least cost.

use std::cmp::Reverse;

use super::blossoms::{Blossoms, Pairing};
use super::flow::Flow;
use super::graph::{Graph, Line};
use super::moves::MoveSet;
use super::trail::Game;

/// Always finishes one game, and then improves on it until `is_out_of_time` says to stop.
pub fn best_game<'a>(mut flow: Flow<'a>, is_out_of_time: &dyn Fn() -> bool) -> Game<'a> {
    let graph = flow.graph;
    let bounds = flow.scores_by_end();
    let is_odd = graph.size % 2 == 1;
    let can_end = |&line: &Line| (line != graph.start_column) == is_odd;
    let mut ends: Vec<Line> = graph.lines().filter(can_end).collect();
    ends.sort_by_key(|&line| Reverse(bounds[line]));

    // A line with hardly any unused cells is quick to finish, and gives a score to prune with.
    let easy = ends.iter().position(|&line| flow.count_unused(line) < 2);
    flow.move_end(ends.remove(easy.unwrap_or(0)));
    let edges = all_moves(graph);
    let mut blossoms = Blossoms::new(graph, &edges, flow.end, &flow.potential, flow.moves());
    blossoms.use_every_cell(None, &|| false);
    let mut best_score = flow.score - blossoms.cost();
    let mut best = blossoms.into_game();

    for end in ends {
        // The bounds only fall from here on, so this one covers all the lines that remain.
        let gap = bounds[end] - best_score;
        if gap <= 0 {
            break;
        } else if is_out_of_time() {
            return Game { gap, ..best };
        }
        flow.move_end(end);
        let mut blossoms = Blossoms::new(graph, &edges, end, &flow.potential, flow.moves());
        match blossoms.use_every_cell(Some(gap), is_out_of_time) {
            Pairing::Done => {
                best_score = flow.score - blossoms.cost();
                best = blossoms.into_game();
            }
            Pairing::TooCostly => {}
            Pairing::OutOfTime => return Game { gap, ..best },
        }
    }
    best
}

/// Both moves over every cell but the start.
pub fn all_moves(graph: &Graph) -> MoveSet<'_> {
    let mut moves = MoveSet::new(graph);
    for from in graph.lines() {
        for to in graph.across(from) {
            moves.set(from, to, graph.gain(from, to) != 0);
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_every_time_out_is_honest;
    use super::{Flow, best_game};

    #[test]
    fn the_gap_after_a_time_out_covers_the_best_game() {
        assert_every_time_out_is_honest(|graph, deadline| best_game(Flow::best(graph), deadline));
    }
}
