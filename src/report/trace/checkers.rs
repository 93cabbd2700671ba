//! The trace of a checkers answer.

use std::io::{self, Write};

use super::{ALWAYS_DRAWN, DRAWN_TWICE, Mark, write_grid, write_illegal};
use crate::checkers::replay::replay;
use crate::checkers::review::ChainReview;
use crate::checkers::{Board, Content, Square};
use crate::input::Claim;
use crate::report::text::CAUTION;

pub fn write(
    out: &mut dyn Write,
    board: &Board,
    claim: &Claim,
    played: usize,
    review: &ChainReview,
) -> io::Result<()> {
    if let (Claim::Impossible, ChainReview::Winnable(win)) = (claim, review) {
        writeln!(out, "the answer says impossible, but this wins:")?;
        return write_chain(out, board, win.iter().copied(), review);
    }
    write_chain(out, board, Square::pairs(claim.numbers()), review)?;
    match (claim, review) {
        (Claim::Impossible, _) => Ok(()),
        (_, ChainReview::Winnable(win)) if win.len() == played => Ok(()),
        (_, ChainReview::Winnable(win)) if played > 0 => writeln!(
            out,
            "best next move: from {} to {}, which still wins",
            win[played - 1],
            win[played]
        ),
        _ => writeln!(out, "{}", review.advice(played)),
    }
}

fn write_chain(
    out: &mut dyn Write,
    board: &Board,
    chain: impl Iterator<Item = Square> + Clone,
    review: &ChainReview,
) -> io::Result<()> {
    let opponents = board.count(Content::Opponent);
    let whole = replay(board, chain.clone());
    let mut king = chain
        .clone()
        .next()
        .filter(|&start| board.holds(start, Content::King));
    if let Some(start) = king {
        writeln!(out, "start at {start}")?;
    }
    draw(out, board, king, None)?;

    let jumps = chain.clone().zip(chain.clone().skip(1)).take(whole.moves);
    for (number, (from, to)) in (1..).zip(jumps) {
        let (over, left) = (from.midpoint(to), opponents - number);
        write!(
            out,
            "move {number}: {from} to {to} captures {over}, {left} left"
        )?;
        match *review {
            ChainReview::LostBy { jump, instead, .. } if jump == number => writeln!(
                out,
                "; {CAUTION}loses the win{CAUTION:#}, better was {instead}"
            )?,
            _ => writeln!(out)?,
        }
        king = Some(to);
        if board.size() <= ALWAYS_DRAWN {
            draw(
                out,
                &replay(board, chain.clone().take(number + 1)).position,
                king,
                None,
            )?;
        }
    }
    if let Some(illegal) = whole.illegal {
        write_illegal(out, illegal)?;
        draw(out, &whole.position, king, Some(illegal.square()))?;
    } else if board.size() > ALWAYS_DRAWN && whole.moves > 0 {
        draw(out, &whole.position, king, None)?;
    }
    Ok(())
}

pub fn draw(
    out: &mut dyn Write,
    position: &Board,
    king: Option<Square>,
    illegal: Option<Square>,
) -> io::Result<()> {
    if position.size() > DRAWN_TWICE {
        return Ok(());
    }
    write_grid(out, position.size(), 1, |row, column| {
        let square = Square::new(row as i32, column as i32);
        let symbol = position.get(square).map(Content::symbol);
        (
            symbol.into_iter().collect(),
            Mark::of(square, king, illegal),
        )
    })
}
