//! Rulings on checkers answers.

use super::{Figures, Mistake, Rules, Ruling, Verdict};
use crate::basics::words::{counted, listed};
use crate::checkers::best::winners;
use crate::checkers::replay::replay;
use crate::checkers::review::ChainReview;
use crate::checkers::{Board, Content, Square};

pub fn judge_chain(board: &Board, numbers: &[i32], rules: Rules) -> Ruling {
    let replay = replay(board, Square::pairs(numbers));
    let moves = counted(replay.moves, "move");
    let (verdict, message) = if let Some(illegal) = replay.illegal {
        (
            Verdict::WrongAnswer(Mistake::IllegalMove(illegal.rule_name())),
            illegal.to_string(),
        )
    } else if replay.is_win() {
        let king = Square::new(numbers[0], numbers[1]);
        (Verdict::Ok, format!("the king at {king} wins in {moves}"))
    } else {
        let left = counted(replay.position.count(Content::Opponent), "piece");
        let squares = listed(replay.position.find(Content::Opponent), "and");
        let chain: Vec<Square> = Square::pairs(numbers).collect();
        let review = ChainReview::of(board, &chain);
        let advice = review.advice(chain.len());
        let verdict = if rules.allow_unfinished {
            Verdict::Ok
        } else {
            Verdict::WrongAnswer(Mistake::Unfinished)
        };
        (
            verdict,
            format!("the chain stops after {moves} with {left} left, at {squares}; {advice}"),
        )
    };
    ruling(verdict, message, replay.moves)
}

pub fn judge_impossible(board: &Board) -> Ruling {
    let (verdict, message) = match winners(board) {
        Err(obstacle) => (Verdict::Ok, format!("impossible, as {obstacle}")),
        Ok(kings) => (
            Verdict::WrongAnswer(Mistake::FalseImpossible),
            format!(
                "the answer says impossible, but the king at {} wins",
                kings[0]
            ),
        ),
    };
    ruling(verdict, message, 0)
}

fn ruling(verdict: Verdict, message: String, moves: usize) -> Ruling {
    let figures = Figures {
        moves: Some(moves),
        ..Figures::default()
    };
    Ruling {
        verdict,
        message,
        figures,
    }
}
