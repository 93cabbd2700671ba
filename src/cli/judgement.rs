//! Reads a board and its answers, and gets the referee's ruling.

use super::inputs::Sources;
use crate::basics::words::listed;
use crate::game::{Board, Game};
use crate::input::{Claim, Quirk, QuirkKind, Source};
use crate::maxit::Direction;
use crate::maxit::Players;
use crate::referee::{Mistake, Referee, Rules, Ruling, Verdict, read_answer};
use crate::report::judge::Protocol;

/// Everything there is to report.
pub struct Judgement {
    pub game: Option<Game>,
    /// The board and what the answer says, as far as they could be read.
    pub board: Option<Board>,
    pub claim: Claim,
    pub ruling: Ruling,
    pub warnings: Vec<String>,
    pub jury_score: Option<i64>,
}

impl Judgement {
    fn refused(game: Option<Game>, message: String) -> Judgement {
        Judgement {
            game,
            board: None,
            claim: Claim::default(),
            ruling: Ruling::our_failure(message),
            warnings: Vec::new(),
            jury_score: None,
        }
    }
}

/// Gives the first move to the right player, and returns any warning about the board.
pub fn prepare(
    board: &mut Board,
    vertical_first: bool,
    players: Players,
) -> Result<Option<String>, &'static str> {
    match board {
        Board::Maxit(field) if vertical_first => field.direction = Direction::Vertical,
        Board::Maxit(_) => {}
        Board::Checkers(_) if vertical_first || players == Players::Two => {
            return Err("--vertical-first and --two-player are for Maxit fields only");
        }
        Board::Checkers(board) => {
            return Ok(board
                .first_off_colour()
                .map(|square| format!("the square at {square} is off its colour")));
        }
    }
    Ok(None)
}

pub fn judge_files(
    sources: &Sources,
    rules: Rules,
    vertical_first: bool,
    protocol: Option<Protocol>,
) -> Judgement {
    let (mut board, text) = match sources.read_board_and_answer() {
        Ok(read) => read,
        Err(bad) => {
            return Judgement::refused(bad.game, format!("{}: {}", sources.board, bad.error));
        }
    };
    let game = Some(board.game());
    let mut warnings: Vec<String> = match prepare(&mut board, vertical_first, rules.players) {
        Ok(warning) => warning.into_iter().collect(),
        Err(message) => return Judgement::refused(game, message.into()),
    };

    let answer = text.and_then(|text| read_answer(&text, &board, rules));
    let referee = Referee::new(&board, rules);
    let jury_score = match sources
        .jury
        .as_ref()
        .map(|source| jury_score(&referee, source, protocol))
        .transpose()
    {
        Ok(score) => score.flatten(),
        Err(message) => return Judgement::refused(game, message),
    };
    let mut ruling = referee.judge(&answer, jury_score);
    let claim = match answer {
        Ok(answer) => {
            for Quirk { place, kind } in &answer.quirks {
                let mut warning = format!("{}: {place}: {kind}", sources.answer_name());
                if *kind == QuirkKind::Label && !answer.claim.numbers().is_empty() {
                    let numbers = listed(answer.claim.numbers().iter(), "and");
                    warning += &format!("; we read {numbers}");
                }
                warnings.push(warning);
            }
            if let (
                Some((place, stated)),
                Some(score),
                Verdict::Ok | Verdict::Undecided | Verdict::WrongAnswer(Mistake::NotBest),
            ) = (answer.stated_score, ruling.figures.score, ruling.verdict)
                && stated != score
            {
                warnings.push(format!(
                    "{}: line {} gives a score of {stated}, but the moves score {score}",
                    sources.answer_name(),
                    place.line
                ));
            }
            answer.claim
        }
        Err(_) => {
            ruling.message = format!("{}: {}", sources.answer_name(), ruling.message);
            Claim::default()
        }
    };
    Judgement {
        game,
        board: Some(board),
        claim,
        ruling,
        warnings,
        jury_score,
    }
}

/// Returns its score, if it has one.
fn jury_score(
    referee: &Referee,
    source: &Source,
    protocol: Option<Protocol>,
) -> Result<Option<i64>, String> {
    let text = source.read();
    // Kattis needs an answer file for every test, and lets it be empty.
    if protocol == Some(Protocol::Kattis)
        && text
            .as_ref()
            .is_ok_and(|text| text.as_str().trim().is_empty())
    {
        return Ok(None);
    }
    let ruling = referee.judge_jury(text);
    match ruling.verdict {
        Verdict::Ok => Ok(ruling.figures.score),
        _ => Err(format!(
            "the jury's answer ({source}) is wrong: {}",
            ruling.message
        )),
    }
}
