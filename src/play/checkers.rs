//! A turn of checkers.

use std::io::{self, Write};

use crate::basics::words::{counted, listed};
use crate::checkers::replay::{Replay, replay};
use crate::checkers::review::ChainReview;
use crate::checkers::{Board, Content, Square};
use crate::report::trace::draw_board;

pub fn replayed(board: &Board, played: &[i32]) -> Replay {
    replay(board, Square::pairs(played))
}

/// `false` once the chain has won. A stuck chain can still be undone.
pub fn begin_turn(out: &mut dyn Write, board: &Board, played: &[i32]) -> io::Result<bool> {
    let (game, king) = (replayed(board, played), Square::pairs(played).last());
    let position = &game.position;
    draw_board(out, position, king, None)?;
    if game.is_win() {
        return Ok(false);
    }
    let landings = |from: Square| {
        position
            .jumps(from)
            .filter(|&to| position.holds(to, Content::Dark))
    };
    let (choices, question, dead_end): (Vec<Square>, &str, &str) = match king {
        Some(king) => (
            landings(king).collect(),
            "where do you jump",
            "there is no jump: `undo` or `quit`",
        ),
        None => {
            let kings = position
                .find(Content::King)
                .filter(|&king| landings(king).next().is_some());
            (
                kings.collect(),
                "which king do you play",
                "no king has a jump",
            )
        }
    };
    let left = counted(position.count(Content::Opponent), "opponent");
    match choices.is_empty() {
        true => writeln!(out, "{left} left; {dead_end}")?,
        false => writeln!(
            out,
            "{left} left; {question}: {}?",
            listed(choices.iter(), "or")
        )?,
    }
    Ok(true)
}

pub fn hint(board: &Board, played: &[i32]) -> String {
    let chain: Vec<Square> = Square::pairs(played).collect();
    ChainReview::of(board, &chain)
        .advice(chain.len())
        .to_string()
}
