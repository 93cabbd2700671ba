//! Which of `check`'s arguments is which file, and reading them.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::note;
use crate::game::{Board, Game};
use crate::input::{self, Answer, BadBoard, ReadError, Source};
use crate::report::judge::Protocol;

pub struct Sources {
    pub board: Source,
    pub answer: Source,
    pub jury: Option<Source>,
    /// Kattis's feedback folder.
    pub feedback: Option<PathBuf>,
}

impl Sources {
    pub fn assign(
        paths: [Option<&PathBuf>; 3],
        protocol: Option<Protocol>,
    ) -> Result<Sources, &'static str> {
        let [first, second, third] = paths;
        let (answer, jury, feedback) = match protocol {
            Some(Protocol::Kattis) if third.is_none() => {
                return Err("--judge kattis takes INPUT ANSWER FEEDBACK_DIR");
            }
            Some(Protocol::Kattis) => (None, second, third.cloned()),
            _ => (second, third, None),
        };
        let sources = Sources {
            board: Source::from_argument(first),
            answer: Source::from_argument(answer),
            jury: jury.map(|path| Source::from_argument(Some(path))),
            feedback,
        };
        let is_stdin_taken = [&sources.board, &sources.answer].contains(&&Source::Stdin);
        if is_stdin_taken && sources.jury == Some(Source::Stdin) {
            return Err("the jury's answer cannot share standard input");
        }
        Ok(sources)
    }

    pub fn read_board_and_answer(&self) -> Result<(Board, Result<Answer, ReadError>), BadBoard> {
        if self.board == Source::Stdin && self.answer == Source::Stdin {
            prompt("the board and then the answer");
            let text = self.board.read()?;
            let (board, rest) = input::read_board_and_rest(&text)?;
            let answer = input::read_answer(rest, board.game());
            return Ok((board, answer));
        }
        let board = input::read_board(&self.board.read()?)?;
        let answer = read_answer(&self.answer, board.game());
        Ok((board, answer))
    }
}

pub fn read_answer(source: &Source, game: Game) -> Result<Answer, ReadError> {
    if *source == Source::Stdin {
        prompt("the answer");
    }
    input::read_answer(source.read()?.lines(), game)
}

/// Without this, waiting for a person to type looks like a hang.
fn prompt(what: &str) {
    if io::stdin().is_terminal() {
        note(&format!("check: type {what}, and end with Ctrl-D"));
    }
}
