//! An answer replayed in the terminal, move by move.

mod checkers;
mod json;
mod maxit;

use std::io::{self, Write};

pub use checkers::draw as draw_board;
pub use maxit::draw as draw_field;

use super::text::{BAD, CAUTION};
use crate::basics::deadline::Deadline;
use crate::checkers::Square;
use crate::checkers::replay::replay;
use crate::checkers::review::ChainReview;
use crate::game::Board;
use crate::input::Claim;
use crate::maxit::Field;
use crate::maxit::Players;
use crate::maxit::review::Review;
use crate::referee::{Figures, Rules};

/// Boards up to this size are drawn after every move.
const ALWAYS_DRAWN: usize = 8;
/// Boards up to this size are drawn before the first move and after the last.
const DRAWN_TWICE: usize = 30;

/// An answer, and what the coach makes of it.
pub enum Trace<'a> {
    Maxit {
        field: &'a Field,
        indices: &'a [i32],
        review: Review,
    },
    Checkers {
        board: &'a crate::checkers::Board,
        claim: &'a Claim,
        /// The squares up to the first illegal one.
        played: Vec<Square>,
        review: ChainReview,
    },
}

impl<'a> Trace<'a> {
    pub fn new(board: &'a Board, claim: &'a Claim, rules: Rules, known: Figures) -> Trace<'a> {
        match board {
            Board::Maxit(field) => {
                let (indices, bound) = (
                    claim.numbers(),
                    known.bound.filter(|_| rules.players == Players::One),
                );
                let review = Review::new(
                    field,
                    indices,
                    rules.players,
                    bound,
                    Deadline::after(rules.time_limit),
                );
                Trace::Maxit {
                    field,
                    indices,
                    review,
                }
            }
            Board::Checkers(board) => {
                let chain = Square::pairs(claim.numbers());
                let played: Vec<Square> = chain
                    .clone()
                    .take(replay(board, chain).legal_squares())
                    .collect();
                Trace::Checkers {
                    board,
                    claim,
                    review: ChainReview::of(board, &played),
                    played,
                }
            }
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Trace::Maxit {
                field,
                indices,
                review,
            } => maxit::write(out, field, indices, review),
            Trace::Checkers {
                board,
                claim,
                played,
                review,
            } => checkers::write(out, board, claim, played.len(), review),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    Current,
    Illegal,
}

/// Draws a grid numbered from `first_index`. Brackets carry the marks where there is no colour.
fn write_grid(
    out: &mut dyn Write,
    size: usize,
    first_index: usize,
    cell: impl Fn(usize, usize) -> (String, Mark),
) -> io::Result<()> {
    let indices = first_index..first_index + size;
    let cells = |row: usize| indices.clone().map(|column| cell(row, column)).collect();
    let rows: Vec<Vec<(String, Mark)>> = indices.clone().map(cells).collect();
    let longest = rows.iter().flatten().map(|(text, _)| text.len()).max();
    let width = longest
        .unwrap_or(0)
        .max((indices.end - 1).to_string().len());

    let header: String = indices
        .clone()
        .map(|column| format!(" {column:>width$} "))
        .collect();
    writeln!(out, "       {}", header.trim_end())?;
    for (row, cells) in indices.zip(rows) {
        let marked = |(text, mark): (String, Mark)| match mark {
            Mark::None => format!(" {text:>width$} "),
            Mark::Current => format!("{CAUTION}[{text:>width$}]{CAUTION:#}"),
            Mark::Illegal => format!("{BAD}!{text:>width$}!{BAD:#}"),
        };
        let line: String = cells.into_iter().map(marked).collect();
        writeln!(out, "{row:>6} {}", line.trim_end())?;
    }
    Ok(())
}

fn write_illegal(out: &mut dyn Write, illegal: impl std::fmt::Display) -> io::Result<()> {
    writeln!(out, "{BAD}ILLEGAL{BAD:#} {illegal}")
}

impl Mark {
    fn of<Place: PartialEq>(place: Place, current: Option<Place>, illegal: Option<Place>) -> Mark {
        match Some(place) {
            place if place == illegal => Mark::Illegal,
            place if place == current => Mark::Current,
            _ => Mark::None,
        }
    }
}
