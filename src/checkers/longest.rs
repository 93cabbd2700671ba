//! A long chain that meets no square twice. Any change here changes the board that a seed gives.

use super::plant::Planter;
use super::{Board, Content, DIAGONALS, Square};

/// Walks are tried until about this many squares have been looked at.
const EFFORT: usize = 200_000;
const WALKS: std::ops::RangeInclusive<usize> = 4..=200;

/// Lays the longest of several walks, and returns its king.
pub fn plant(planter: &mut Planter) -> Option<Square> {
    let size = planter.board.size();
    let walks = (EFFORT / size.pow(2)).clamp(*WALKS.start(), *WALKS.end());
    let mut longest: Vec<Square> = Vec::new();
    for turn in 0..walks {
        let path = walk(planter, turn);
        if path.len() > longest.len() {
            longest = path;
        }
    }
    if planter.dice.coin() {
        longest.reverse();
    }
    for jump in longest.windows(2) {
        planter
            .board
            .set(jump[0].midpoint(jump[1]), Content::Opponent);
    }
    let king = *longest.first()?;
    planter.board.set(king, Content::King);
    Some(king)
}

/// Warnsdorff's rule: go where the fewest ways lead on, but into a dead end last. Hugging the rim
/// as well makes a spiral, which leaves next to nothing behind.
fn walk(planter: &mut Planter, turn: usize) -> Vec<Square> {
    let size = planter.board.size() as i32;
    let depth = |square: Square| {
        [square.row, square.column]
            .map(|at| at.min(size + 1 - at))
            .into_iter()
            .min()
    };
    // The lattices differ in length, so they take turns: each dark square of a 4 by 2 tile has its own.
    let lattice = [(1, 2), (1, 4), (2, 1), (2, 3)].map(|(row, column)| Square::new(row, column))
        [turn % 4]
        .lattice();
    let mut starts = std::iter::repeat_with(|| planter.dark_square());
    let mut path: Vec<Square> = starts
        .find(|&square| square.lattice() == lattice && depth(square) <= Some(4))
        .into_iter()
        .collect();
    let mut unvisited = Board::empty(size as usize);
    while let Some(&here) = path.last() {
        unvisited.set(here, Content::Light);
        let onward = |from: Square| {
            DIAGONALS
                .map(|way| from.step(way, 2))
                .into_iter()
                .filter(|&to| unvisited.holds(to, Content::Dark))
        };
        let rank = |to: Square| {
            (
                onward(to).count() == 0,
                depth(to),
                onward(to).count(),
                planter.dice.word(),
                to,
            )
        };
        match onward(here).map(rank).min() {
            Some((.., to)) => path.push(to),
            None => break,
        }
    }
    path
}
