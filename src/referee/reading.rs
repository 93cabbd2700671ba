//! Reads an answer for the referee, and points back into its text.

use super::{Rules, slips};
use crate::checkers::{self, Content, Square};
use crate::game::Board;
use crate::input::{Answer, Claim, IF_NO_KING_WINS, ReadError, Text, find_moves};
use crate::maxit;

pub fn read_answer(text: &Text, board: &Board, rules: Rules) -> Result<Answer, ReadError> {
    let answer = find_moves(text, board, rules.spelling)?;
    let (Board::Checkers(_), Claim::Numbers(numbers)) = (board, &answer.claim) else {
        return Ok(answer);
    };
    let cause = match numbers[..] {
        [] if !rules.allow_unfinished => {
            "the answer is empty: expected squares or `impossible`".into()
        }
        [number] => format!("{number} is not a square; {IF_NO_KING_WINS}"),
        _ if numbers.len() % 2 == 1 => {
            let slip = slips::find(board, numbers, rules);
            format!(
                "square {} has a row but no column{}",
                numbers.len() / 2 + 1,
                slip.map_or(String::new(), |slip| format!("; it would be legal {slip}"))
            )
        }
        _ => return Ok(answer),
    };
    Err(ReadError::Whole(cause))
}

/// Says where the first illegal move is written, if the spelling may hide which number that is.
pub fn point_at_illegal_move(answer: &Answer, board: &Board) -> Option<String> {
    if answer.places.is_empty() {
        return None;
    }
    let numbers = answer.claim.numbers();
    let (index, what, was_finished) = match board {
        Board::Maxit(field) => {
            let replay = maxit::replay::replay(field, numbers);
            let number = numbers.get(replay.moves)?;
            (replay.moves, format!("the {number}"), replay.is_finished())
        }
        Board::Checkers(board) => {
            let replay = checkers::replay::replay(board, Square::pairs(numbers));
            let index = 2 * replay.legal_squares();
            let has_won = replay.position.count(Content::Opponent) == 0;
            let square = Square::pairs(&numbers[index..]).next()?;
            (index, format!("the square {square}"), has_won)
        }
    };
    let ending = if was_finished {
        ", and the moves before it finish the game"
    } else {
        ""
    };
    Some(format!(
        "that is {what} at {}{ending}",
        answer.places.get(index)?
    ))
}
