//! The best way on from a legal answer.

use std::fmt;

use super::Rules;
use super::maxit::vertical_first_hint;
use crate::checkers::review::Prospect;
use crate::checkers::{self, Square};
use crate::game::Board;
use crate::input::Claim;
use crate::maxit::replay::replay;
use crate::maxit::{Field, best};

/// Displays in the judge's format.
pub enum WholeAnswer {
    Indices(Vec<usize>),
    Chain(Vec<Square>),
    Impossible,
}

pub struct Completion {
    pub answer: WholeAnswer,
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
    let analysis = best::analyse(&played.position, rules.time_limit);
    let rest = analysis.best_indices(&played.position);
    let indices: Vec<usize> = given
        .iter()
        .map(|&index| index as usize)
        .chain(rest)
        .collect();
    let numbers: Vec<i32> = indices.iter().map(|&index| index as i32).collect();
    let (score, bound) = (
        replay(field, &numbers).score(),
        played.score() + analysis.bound,
    );
    let caveat = format!(
        "not proved within --time-limit: this scores {score}, and the best is from {score} to {bound}"
    );
    Completion {
        answer: WholeAnswer::Indices(indices),
        caveat: (score < bound)
            .then_some(caveat)
            .or(vertical_first_hint(field).map(String::from)),
    }
}

fn complete_chain(board: &checkers::Board, given: &[i32]) -> Result<WholeAnswer, String> {
    let chain: Vec<Square> = Square::pairs(given).collect();
    match Prospect::of(board, &chain) {
        Prospect::Winnable(chain) => Ok(WholeAnswer::Chain(chain)),
        Prospect::Impossible(_) if chain.is_empty() => Ok(WholeAnswer::Impossible),
        lost => Err(lost.advice(chain.len()).to_string()),
    }
}

impl fmt::Display for WholeAnswer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            WholeAnswer::Indices(indices) => {
                for (count, index) in indices.iter().enumerate() {
                    write!(out, "{}{index}", if count > 0 { " " } else { "" })?;
                }
                writeln!(out)
            }
            WholeAnswer::Chain(chain) => chain
                .iter()
                .try_for_each(|square| writeln!(out, "{} {}", square.row, square.column)),
            WholeAnswer::Impossible => writeln!(out, "impossible"),
        }
    }
}
