//! A trace as data: an object a legal move.

use serde::{Serialize, Serializer};

use super::Trace;
use crate::checkers::review::ChainReview;
use crate::checkers::{Content, Square};
use crate::maxit::review::Review;

#[derive(Serialize)]
struct MoveObject {
    #[serde(rename = "move")]
    number: usize,
    direction: String,
    row: usize,
    column: usize,
    value: i32,
    score: i64,
    loss: Option<i64>,
    better: Option<u16>,
    ends_early: bool,
    best_from_here: Option<i64>,
}

#[derive(Serialize)]
struct JumpObject {
    #[serde(rename = "move")]
    number: usize,
    from: [i32; 2],
    to: [i32; 2],
    left: usize,
    can_win: bool,
    better: Option<[i32; 2]>,
}

/// Streams, since a game can have millions of moves.
impl Serialize for Trace<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Trace::Maxit { review, .. } => serializer.collect_seq(moves(review)),
            Trace::Checkers {
                board,
                played,
                review,
                ..
            } => serializer.collect_seq(jumps(board.count(Content::Opponent), played, review)),
        }
    }
}

fn moves(review: &Review) -> impl Iterator<Item = MoveObject> {
    let mut score = 0;
    review.moves.iter().enumerate().map(move |(index, played)| {
        score += played.gain();
        MoveObject {
            number: index + 1,
            direction: played.direction.to_string(),
            row: played.cell.row,
            column: played.cell.column,
            value: played.value,
            score,
            loss: review.loss(index),
            better: review.better(index).map(|advice| advice.index),
            ends_early: review.ends_early(index),
            best_from_here: review.outlooks[index + 1].proved(),
        }
    })
}

fn jumps(
    opponents: usize,
    played: &[Square],
    review: &ChainReview,
) -> impl Iterator<Item = JumpObject> {
    let pair = |square: Square| [square.row, square.column];
    (1..)
        .zip(played.windows(2))
        .map(move |(number, squares)| JumpObject {
            number,
            from: pair(squares[0]),
            to: pair(squares[1]),
            left: opponents - number,
            can_win: review.can_win_after(number),
            better: match *review {
                ChainReview::LostBy { jump, instead, .. } if jump == number => Some(pair(instead)),
                _ => None,
            },
        })
}
