//! From a board and an answer to a ruling.

mod checkers;
mod complete;
mod maxit;
mod reading;
mod ruling;
mod slips;
mod validate;

use std::time::Duration;

pub use complete::complete;
pub use maxit::{best_from_here, is_like_the_judges};
pub use reading::read_answer;
pub use ruling::{Figures, Mistake, Ruling, Verdict};
pub use validate::{describe, validate};

use crate::game::Board;
use crate::input::{Answer, Claim, ReadError, Spelling, Text};
use crate::maxit::Players;

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub require_best: bool,
    pub allow_unfinished: bool,
    pub spelling: Spelling,
    pub players: Players,
    /// For proving the best Maxit score.
    pub time_limit: Duration,
    /// Whether the command has `--vertical-first`, so that a message may advise it.
    pub takes_vertical_first: bool,
}

/// What plain `check` applies.
impl Default for Rules {
    fn default() -> Rules {
        Rules {
            require_best: false,
            allow_unfinished: false,
            spelling: Spelling::Any,
            players: Players::One,
            time_limit: Duration::from_secs(2),
            takes_vertical_first: true,
        }
    }
}

/// Judges any number of answers to one board.
pub struct Referee<'a> {
    pub board: &'a Board,
    pub rules: Rules,
    /// What is known of the board before any move.
    figures: Figures,
}

impl<'a> Referee<'a> {
    pub fn new(board: &'a Board, rules: Rules) -> Referee<'a> {
        let figures = match board {
            Board::Maxit(field) => maxit::analyse(field, rules),
            Board::Checkers(_) => Figures::default(),
        };
        Referee {
            board,
            rules,
            figures,
        }
    }

    /// `score_to_match` is a score that some legal game is known to reach.
    pub fn judge(&self, answer: &Result<Answer, ReadError>, score_to_match: Option<i64>) -> Ruling {
        let answer = match answer {
            Ok(answer) => answer,
            Err(error @ ReadError::Ours(_)) => {
                return Ruling {
                    figures: self.figures,
                    ..Ruling::our_failure(error.to_string())
                };
            }
            Err(error) => {
                return Ruling {
                    verdict: Verdict::FormatError,
                    message: error.to_string(),
                    figures: self.figures,
                };
            }
        };
        let mut ruling = match (self.board, &answer.claim) {
            (Board::Maxit(field), claim) => maxit::judge(
                field,
                claim.numbers(),
                self.rules,
                self.figures,
                score_to_match,
            ),
            (Board::Checkers(board), Claim::Numbers(numbers)) => {
                checkers::judge_chain(board, numbers, self.rules)
            }
            (Board::Checkers(board), Claim::Impossible) => checkers::judge_impossible(board),
        };
        if let Verdict::WrongAnswer(Mistake::IllegalMove(_)) = ruling.verdict
            && let Some(place) = reading::point_at_illegal_move(answer, self.board)
        {
            ruling.message += &format!("; {place}");
        }
        if let Verdict::WrongAnswer(Mistake::IllegalMove(_) | Mistake::Unfinished) = ruling.verdict
            && let Some(slip) = slips::find(self.board, answer.claim.numbers(), self.rules)
        {
            ruling.message += &format!("; it would be legal {slip}");
        }
        ruling
    }

    /// Judges a jury's answer, which must be legal but need not be the best or be spelt exactly.
    pub fn judge_jury(&self, text: Result<Text, ReadError>) -> Ruling {
        let rules = Rules {
            require_best: false,
            spelling: Spelling::Any,
            ..self.rules
        };
        let answer = text.and_then(|text| read_answer(&text, self.board, rules));
        Referee { rules, ..*self }.judge(&answer, None)
    }
}
