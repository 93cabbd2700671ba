//! Reads an answer for the referee, and points back into its text.

use super::{Rules, slips};
use crate::checkers::best::winners;
use crate::checkers::{self, Content, Square};
use crate::game::Board;
use crate::input::{
    Answer, Claim, IF_NO_KING_WINS, ReadError, Spelling, Text, find_moves, find_moves_without,
};
use crate::maxit;

pub fn read_answer(text: &Text, board: &Board, rules: Rules) -> Result<Answer, ReadError> {
    let mut read = find_moves(text, board, rules.spelling).and_then(|answer| {
        require_squares(&answer, board, rules)?;
        require_nothing_after_the_end(&answer, board)?;
        Ok(answer)
    });
    // A `#` hides no move if the other lines are a legal, complete answer by themselves.
    if let Err(ReadError::At { place, cause }) = &mut read
        && rules.spelling == Spelling::Any
        && find_moves_without(text, place.line, board)
            .is_ok_and(|rest| is_legal_and_complete(&rest, board))
    {
        *cause += "; if the whole line is a remark, put # in front of it";
    }
    read
}

fn require_squares(answer: &Answer, board: &Board, rules: Rules) -> Result<(), ReadError> {
    let (Board::Checkers(_), Claim::Numbers(numbers)) = (board, &answer.claim) else {
        return Ok(());
    };
    Err(match (&numbers[..], &answer.half_square) {
        ([], _) if !rules.allow_unfinished => {
            ReadError::Whole("the answer is empty: expected squares or `impossible`".into())
        }
        ([number], _) => ReadError::Whole(format!("{number} is not a square; {IF_NO_KING_WINS}")),
        (_, Some((place, cause))) => match slips::find(board, numbers, rules) {
            Some(slip) => ReadError::at(*place, format!("{cause}; it would be legal {slip}")),
            None => ReadError::at(*place, cause),
        },
        (_, None) => return Ok(()),
    })
}

/// Outside the judge's spelling, such a number is as likely to be a remark as a surplus move.
fn require_nothing_after_the_end(answer: &Answer, board: &Board) -> Result<(), ReadError> {
    if answer.places.is_empty() {
        return Ok(());
    }
    let (legal, is_over) = legal_part(answer.claim.numbers(), board);
    match answer.places.get(legal) {
        Some(&place) if is_over && legal > 0 => {
            let (per_move, numbers) = (board.game().numbers_per_move(), answer.claim.numbers());
            let cause = format!(
                "{} comes after the end of the game, whose last move is {} at {}; remove it, unless an earlier move is wrong",
                move_name(&numbers[legal..], board),
                move_name(&numbers[legal - per_move..], board),
                answer.places[legal - per_move]
            );
            Err(ReadError::at(place, cause))
        }
        _ => Ok(()),
    }
}

/// Says where the first illegal move is written, if the spelling may hide which number that is.
pub fn point_at_illegal_move(answer: &Answer, board: &Board) -> Option<String> {
    if answer.places.is_empty() {
        return None;
    }
    let numbers = answer.claim.numbers();
    let (legal, _) = legal_part(numbers, board);
    let place = answer.places.get(legal)?;
    Some(format!(
        "that is {} at {place}",
        move_name(&numbers[legal..], board)
    ))
}

fn is_legal_and_complete(answer: &Answer, board: &Board) -> bool {
    match &answer.claim {
        Claim::Numbers(numbers) => {
            !numbers.is_empty() && legal_part(numbers, board) == (numbers.len(), true)
        }
        Claim::Impossible => matches!(board, Board::Checkers(board) if winners(board).is_err()),
    }
}

/// How many of the numbers are legal moves, and whether those moves end the game.
fn legal_part(numbers: &[i32], board: &Board) -> (usize, bool) {
    match board {
        Board::Maxit(field) => {
            let replay = maxit::replay::replay(field, numbers);
            (replay.moves, replay.is_finished())
        }
        Board::Checkers(board) => {
            let replay = checkers::replay::replay(board, Square::pairs(numbers));
            let has_won = replay.position.count(Content::Opponent) == 0;
            (2 * replay.legal_squares(), has_won)
        }
    }
}

/// The first move of `numbers`, which hold a whole one.
fn move_name(numbers: &[i32], board: &Board) -> String {
    match board {
        Board::Maxit(_) => format!("the {}", numbers[0]),
        Board::Checkers(_) => format!("the square {}", Square::new(numbers[0], numbers[1])),
    }
}
