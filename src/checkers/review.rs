//! Whether a chain can still win, how, and which jump lost it.

use std::fmt;

use super::best::{Obstacle, winners};
use super::replay::replay;
use super::{Board, Content, Square};

pub enum ChainReview {
    /// A whole winning chain that starts with the squares given.
    Winnable(Vec<Square>),
    /// The jump is 1-based.
    LostBy {
        jump: usize,
        to: Square,
        instead: Square,
    },
    WrongKing {
        king: Square,
        winner: Square,
    },
    Impossible(Obstacle),
}

impl ChainReview {
    /// `chain` is legal, and may be empty.
    pub fn of(board: &Board, chain: &[Square]) -> ChainReview {
        let kings = match winners(board) {
            Ok(kings) => kings,
            Err(obstacle) => return ChainReview::Impossible(obstacle),
        };
        let (king, winner) = (chain.first().copied().unwrap_or(kings[0]), kings[0]);
        if !kings.contains(&king) {
            return ChainReview::WrongKing { king, winner };
        }
        let chain = if chain.is_empty() { &[king] } else { chain };
        let after = |jumps: usize| replay(board, chain[..=jumps].iter().copied()).position;
        let can_win = |jumps: usize| {
            let position = after(jumps);
            position.count(Content::Opponent) == 0
                || winners(&position).is_ok_and(|kings| kings.contains(&chain[jumps]))
        };
        // A lost chain stays lost, so bisection finds the jump.
        let jumps: Vec<usize> = (1..chain.len()).collect();
        let sound = jumps.partition_point(|&jumps| can_win(jumps));
        let rest = winning_chain(after(sound), chain[sound]);
        match chain.get(sound + 1) {
            None => ChainReview::Winnable([&chain[..sound], &rest].concat()),
            Some(&to) => ChainReview::LostBy {
                jump: sound + 1,
                to,
                instead: rest[1],
            },
        }
    }

    pub fn can_win_after(&self, jumps: usize) -> bool {
        match *self {
            ChainReview::Winnable(_) => true,
            ChainReview::LostBy { jump, .. } => jumps < jump,
            ChainReview::WrongKing { .. } | ChainReview::Impossible(_) => false,
        }
    }

    /// As told to someone who has given this many squares.
    pub fn advice(&self, given: usize) -> impl fmt::Display {
        match *self {
            ChainReview::Winnable(ref chain) => match (given, chain.get(given)) {
                (0, _) => format!(
                    "the king at {} wins, starting with a jump to {}",
                    chain[0], chain[1]
                ),
                (_, Some(next)) => format!("it can still win, with a jump to {next}"),
                (_, None) => "it has won".into(),
            },
            ChainReview::LostBy { jump, to, instead } => {
                format!(
                    "it can no longer win: move {jump} lost it by jumping to {to} instead of {instead}"
                )
            }
            ChainReview::WrongKing { king, winner } => {
                format!("the king at {king} cannot win, but the king at {winner} can")
            }
            ChainReview::Impossible(obstacle) => format!("no king can win, as {obstacle}"),
        }
    }
}

/// Hierholzer's algorithm, for a king that can win.
fn winning_chain(mut board: Board, king: Square) -> Vec<Square> {
    let (mut stack, mut chain) = (vec![king], Vec::new());
    while let Some(&here) = stack.last() {
        let landing = board.jumps(here).next();
        match landing {
            Some(landing) => {
                board.set(here.midpoint(landing), Content::Dark);
                stack.push(landing);
            }
            None => chain.extend(stack.pop()),
        }
    }
    chain.reverse();
    chain
}
