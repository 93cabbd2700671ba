//! Orders a game's moves for playing, as an Euler trail.
//!
//! Choose a tree of moves that leads from every line to the end line, and let each line play
//! its tree move last. A walk can only get stuck in the end line, with all the moves into it
//! played. Any line with a move left would still have its tree move, so the next line along the
//! tree would have a move left too, and so on up to the end line. So the walk plays every move.

use std::iter;

use super::graph::{Graph, Line};
use super::moves::MoveSet;

/// A finished game, whose moves are not yet in order.
pub struct Game<'a> {
    pub moves: MoveSet<'a>,
    pub end: Line,
    /// How much more the best game might score. It is 0 when this game is proved the best.
    pub gap: i64,
}

/// The line that each move enters. This takes the tree's moves out of `game`.
pub fn lines_entered<'a>(graph: &Graph, game: &'a mut Game) -> impl Iterator<Item = Line> + 'a {
    let mut last_exit = remove_tree(graph, game);
    let moves = &game.moves;
    let mut exits: Vec<_> = graph.lines().map(|line| moves.targets(line)).collect();
    let mut line = graph.start_row;
    iter::from_fn(move || {
        line = exits[line].next().or_else(|| last_exit[line].take())?;
        Some(line)
    })
}

/// For each line, the line that its tree move enters.
fn remove_tree(graph: &Graph, game: &mut Game) -> Vec<Option<Line>> {
    let mut last_exit: Vec<Option<Line>> = vec![None; graph.lines().len()];
    let mut is_in_tree: Vec<bool> = graph.lines().map(|line| line == game.end).collect();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for from in graph.lines() {
            if is_in_tree[from] {
                continue;
            }
            last_exit[from] = game.moves.targets(from).find(|&to| is_in_tree[to]);
            if let Some(to) = last_exit[from] {
                game.moves.set(from, to, false);
                is_in_tree[from] = true;
                has_grown = true;
            }
        }
    }
    last_exit
}

#[cfg(test)]
mod tests {
    use super::{Game, Graph, MoveSet, lines_entered};

    #[test]
    fn the_way_to_the_end_waits_for_the_loop() {
        let graph = Graph::new(4, (0..16).collect());
        let mut moves = MoveSet::new(&graph);
        // Row 0 can enter the end, column 1, at once. Its loop is through columns 2 and 3.
        for (from, to) in [(0, 5), (0, 6), (6, 1), (1, 7), (7, 0)] {
            moves.set(from, to, true);
        }
        let mut game = Game {
            moves,
            end: 5,
            gap: 0,
        };
        assert!(lines_entered(&graph, &mut game).eq([6, 1, 7, 0, 5]));
    }
}
