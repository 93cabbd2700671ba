//! Settles an answer whose layout leaves numbers outside its moves, by four replays at most.

use super::{Rules, slips};
use crate::checkers::{self, Square};
use crate::game::{Board, Game};
use crate::input::{Answer, Claim, ReadError, Readings};
use crate::maxit;

/// How a reading fares, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Rejected,
    /// Legal so far, where the rules accept that.
    Unfinished,
    Finished,
}

pub fn choose(mut readings: Readings, board: &Board, rules: Rules) -> Result<Answer, ReadError> {
    let notation = readings.as_notation.take();
    choose_by_layout(readings, board, rules).or_else(|error| match notation {
        Some(answer) if fit(&answer.claim, board, rules) != Fit::Rejected => Ok(answer),
        Some(_) => Err(ReadError::Whole(format!(
            "{error}; all the numbers in order are not a right answer either"
        ))),
        None => Err(error),
    })
}

fn choose_by_layout(readings: Readings, board: &Board, rules: Rules) -> Result<Answer, ReadError> {
    let Readings {
        moves,
        with_line_above,
        with_every_number,
        ..
    } = readings;
    let moves = moves?;
    if with_line_above.is_some() || with_every_number.is_some() {
        let fit = |claim: &Claim| fit(claim, board, rules);
        let first = fit(&moves.claim);
        if first != Fit::Finished {
            if let Some(answer) = with_line_above.filter(|answer| fit(&answer.claim) > first) {
                return Ok(answer);
            } else if let Some((claim, unclear)) = with_every_number
                && fit(&claim) != Fit::Rejected
            {
                return Err(unclear);
            }
        }
    }
    if moves.claim != Claim::Impossible && board.game() == Game::Checkers {
        require_whole_squares(&moves, board, rules)?;
    }
    Ok(moves)
}

/// Says where the first illegal move is written, if the spelling may hide which number that is.
pub fn point_at_illegal_move(answer: &Answer, board: &Board, rules: Rules) -> Option<String> {
    if answer.quirks.is_empty() {
        return None;
    }
    let numbers = answer.claim.numbers();
    let (index, what) = match board {
        Board::Maxit(field) => {
            let index = maxit::replay::replay(field, numbers).moves;
            (index, format!("the {}", numbers.get(index)?))
        }
        Board::Checkers(board) => {
            let index = 2 * checkers::replay::replay(board, Square::pairs(numbers)).legal_squares();
            (
                index,
                format!("the square {}", Square::pairs(&numbers[index..]).next()?),
            )
        }
    };
    let place = answer.places.get(index)?;
    let ending = match fit(&Claim::Numbers(numbers[..index].into()), board, rules) {
        Fit::Finished => ", and the moves before it finish the game",
        Fit::Unfinished | Fit::Rejected => "",
    };
    Some(format!("that is {what} at {place}{ending}"))
}

fn fit(claim: &Claim, board: &Board, rules: Rules) -> Fit {
    let (is_legal, is_finished) = match (board, claim) {
        // It is a whole answer. Whether it is true is for the ruling to say.
        (_, Claim::Impossible) => (true, true),
        (Board::Maxit(field), Claim::Numbers(indices)) => {
            let replay = maxit::replay::replay(field, indices);
            (replay.illegal.is_none(), replay.is_finished())
        }
        (Board::Checkers(board), Claim::Numbers(numbers)) => {
            let replay = checkers::replay::replay(board, Square::pairs(numbers));
            let is_whole = numbers.len().is_multiple_of(2);
            (is_whole && replay.illegal.is_none(), replay.is_win())
        }
    };
    match (is_legal, is_finished) {
        (true, true) => Fit::Finished,
        (true, false) if rules.allow_unfinished => Fit::Unfinished,
        _ => Fit::Rejected,
    }
}

fn require_whole_squares(answer: &Answer, board: &Board, rules: Rules) -> Result<(), ReadError> {
    let numbers = answer.claim.numbers();
    let cause = if numbers.is_empty() && !rules.allow_unfinished {
        "the answer is empty: expected squares or `impossible`".into()
    } else if numbers.len() % 2 == 1 {
        let slip = slips::find(board, numbers, rules);
        format!(
            "square {} has a row but no column{}",
            numbers.len() / 2 + 1,
            slip.map_or(String::new(), |slip| format!("; it would be legal {slip}"))
        )
    } else {
        return Ok(());
    };
    Err(
        match answer.place_unless_plain(numbers.len().saturating_sub(1)) {
            Some(place) => ReadError::at(place, cause),
            None => ReadError::Whole(cause),
        },
    )
}
