//! The best way on from a legal answer.

use super::Rules;
use super::maxit::vertical_first_hint;
use crate::basics::deadline::Deadline;
use crate::checkers::review::ChainReview;
use crate::checkers::{self, Square};
use crate::game::Board;
use crate::input::Claim;
use crate::maxit::replay::replay;
use crate::maxit::{Field, Players, best, engine};

pub struct Completion {
    pub answer: Claim,
    /// Why it might not be the answer wanted.
    pub caveat: Option<String>,
}

/// An error says why the answer can no longer win.
pub fn complete(board: &Board, claim: &Claim, rules: Rules) -> Result<Completion, String> {
    match board {
        Board::Maxit(field) => Ok(complete_game(field, claim.numbers(), rules)),
        Board::Checkers(board) => Ok(Completion {
            answer: complete_chain(board, claim.numbers())?,
            caveat: None,
        }),
    }
}

fn complete_game(field: &Field, given: &[i32], rules: Rules) -> Completion {
    let played = replay(field, given);
    let joined = |rest: Vec<usize>| -> Vec<i32> {
        given
            .iter()
            .copied()
            .chain(rest.into_iter().map(|index| index as i32))
            .collect()
    };
    let (numbers, caveat) = match rules.players {
        Players::One => {
            let analysis = best::analyse(&played.position, rules.time_limit);
            let numbers = joined(analysis.best_indices(&played.position));
            let (score, bound) = (
                replay(field, &numbers).score(),
                played.score() + analysis.bound,
            );
            let caveat = format!(
                "not proved within --time-limit: this scores {score}, and the best is from {score} to {bound}"
            );
            (numbers, (score < bound).then_some(caveat))
        }
        Players::Two => {
            let (rest, is_proved) =
                engine::play_out(&played.position, Deadline::after(rules.time_limit));
            (
                joined(rest),
                (!is_proved).then(|| {
                    "not proved within --time-limit: these are the engine's best moves".into()
                }),
            )
        }
    };
    Completion {
        answer: Claim::Numbers(numbers),
        caveat: caveat.or(vertical_first_hint(field).map(String::from)),
    }
}

fn complete_chain(board: &checkers::Board, given: &[i32]) -> Result<Claim, String> {
    let chain: Vec<Square> = Square::pairs(given).collect();
    match ChainReview::of(board, &chain) {
        ChainReview::Winnable(chain) => Ok(Claim::Numbers(
            chain
                .iter()
                .flat_map(|square| [square.row, square.column])
                .collect(),
        )),
        ChainReview::Impossible(_) if chain.is_empty() => Ok(Claim::Impossible),
        lost => Err(lost.advice(chain.len()).to_string()),
    }
}
