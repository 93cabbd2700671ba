//! Simpler boards that still have a win, for a board whose win has loops.
//!
//! Removing a piece or a row nearly always spoils such a win. So a solver that loses its way among
//! the loops passes on those boards, and only these can shrink its failure.

use std::collections::HashMap;
use std::ops::Range;

use super::halvings;
use crate::basics::dice::Dice;
use crate::checkers::best::has_several_wins;
use crate::checkers::generate::{Shape, generate};
use crate::checkers::review::ChainReview;
use crate::checkers::tangle::flip_diamond;
use crate::checkers::{Board, Content, Square};

/// Fresh boards up to `largest`. Each round has one of each size, since some faults show on a few
/// small boards, and others only on larger ones.
pub fn tangles(largest: usize, rounds: Range<u64>) -> impl Iterator<Item = Board> {
    const SIZES: [usize; 9] = [9, 10, 11, 12, 14, 17, 22, 30, 50];
    let tangle = |size: usize, round: u64| {
        let mut dice = Dice::new(round);
        loop {
            let board = generate(size, Shape::Tangle, dice.word());
            if board.count(Content::Opponent) >= size * size / 10 && has_several_wins(&board) {
                return board;
            }
        }
    };
    let sizes = SIZES.into_iter().filter(move |&size| size <= largest);
    rounds.flat_map(move |round| sizes.clone().map(move |size| tangle(size, round)))
}

/// Boards whose win lacks its start, its end, or the loops of one stretch. The boldest come first.
pub fn shorter_wins(board: &Board) -> impl Iterator<Item = Board> {
    let chain = match ChainReview::of(board, &[]) {
        ChainReview::Winnable(chain) => chain,
        _ => Vec::new(),
    };
    let length = chain.len();
    let stretches = halvings(length / 2)
        .flat_map(move |run| (0..length).step_by(run).map(move |start| (start, run)));
    stretches.flat_map(move |(start, run)| {
        let mut chains: Vec<Vec<Square>> = Vec::new();
        // The stretches overlap by half, so that every loop lies within one.
        let end = length.min(start + 2 * run);
        let direct = without_loops(&chain[start..end]);
        if direct.len() < end - start {
            chains.push([&chain[..start], &direct, &chain[end..]].concat());
        }
        if start == 0 {
            chains.extend([chain[run..].to_vec(), chain[..length - run].to_vec()]);
        }
        let with_chain = |shorter: &Vec<Square>| with_only(board, chain[0], shorter);
        Vec::from_iter(chains.iter().map(with_chain))
    })
}

/// Boards that lack a diamond, or on which one jump replaces the other three of a diamond.
pub fn flipped_diamonds(board: &Board) -> impl Iterator<Item = Board> {
    let squares = board.squares().map(|(square, _)| square);
    let centres = squares.filter(|&square| board.jumps(square).count() >= 3);
    centres.map(|centre| {
        let mut board = board.clone();
        flip_diamond(&mut board, centre);
        board
    })
}

fn without_loops(chain: &[Square]) -> Vec<Square> {
    let last_visit: HashMap<Square, usize> = chain.iter().copied().zip(0..).collect();
    let next = |square: &Square| chain.get(last_visit[square] + 1).copied();
    std::iter::successors(chain.first().copied(), next).collect()
}

/// Moves `king` to the start of `chain`, and removes the opponents that the chain does not take.
fn with_only(board: &Board, king: Square, chain: &[Square]) -> Board {
    let mut simpler = board.clone();
    for square in board.find(Content::Opponent).chain([king]) {
        simpler.set(square, Content::Dark);
    }
    for jump in chain.windows(2) {
        simpler.set(jump[0].midpoint(jump[1]), Content::Opponent);
    }
    simpler.set(chain[0], Content::King);
    simpler
}
