//! Which of `check`'s arguments is which file, and reading them.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::note;
use crate::basics::deadline::Deadline;
use crate::game::Board;
use crate::input::{self, BadBoard, ReadError, Source, Text};
use crate::report::judge::Protocol;

/// How long `tee` gets to finish a board after the solver has answered.
const TEE_GRACE: Duration = Duration::from_secs(1);
/// How long it gets to create the file, or to add the last line end. This wait is shorter because
/// a mistyped name, or a file saved without a last line end, always has to sit through it.
const SHORT_TEE_GRACE: Duration = Duration::from_millis(100);
const TEE_POLL: Duration = Duration::from_millis(5);
/// A board older than this is not being written.
const FRESH: Duration = Duration::from_secs(10);

pub struct Sources {
    pub board: Source,
    /// `None` stands for no moves.
    pub answer: Option<Source>,
    pub jury: Option<Source>,
    /// Kattis's feedback folder, or testlib's report file.
    pub feedback: Option<PathBuf>,
}

impl Sources {
    pub fn assign(
        paths: [Option<&PathBuf>; 4],
        protocol: Option<Protocol>,
    ) -> Result<Sources, String> {
        let [first, second, third, fourth] = paths;
        let (answer, jury, feedback) = match (protocol, fourth) {
            (Some(Protocol::Kattis), _) if third.is_none() => {
                return Err("--judge kattis takes INPUT ANSWER FEEDBACK_DIR".into());
            }
            (Some(Protocol::Kattis), _) => (None, second, third),
            (Some(Protocol::Testlib), _) | (None, None) => (second, third, fourth),
            (None, Some(extra)) => {
                return Err(format!(
                    "unexpected argument '{}': check takes at most three files",
                    extra.display()
                ));
            }
        };
        let sources = Sources {
            board: Source::from_argument(first),
            answer: Some(Source::from_argument(answer)),
            jury: jury.map(|path| Source::from_argument(Some(path))),
            feedback: feedback.cloned(),
        };
        let is_stdin_taken =
            sources.board == Source::Stdin || sources.answer == Some(Source::Stdin);
        if is_stdin_taken && sources.jury == Some(Source::Stdin) {
            return Err("the jury's answer cannot share standard input".into());
        }
        Ok(sources)
    }

    pub fn answer_name(&self) -> &Source {
        self.answer.as_ref().unwrap_or(&Source::Stdin)
    }

    pub fn read_board_and_answer(&self) -> Result<(Board, Result<Text, ReadError>), BadBoard> {
        Ok(match (&self.board, &self.answer) {
            (board, None) => (input::read_board(&board.read()?)?, Ok(Text::default())),
            (Source::Stdin, Some(Source::Stdin)) => {
                prompt("the board and then the answer");
                let (board, rest) = input::read_board_and_rest(self.board.read()?)?;
                (board, Ok(rest))
            }
            // In `gen | tee b | solve | check b`, the board is there only once the answer is.
            (Source::File(path), Some(answer)) if answer.is_stream() && !self.board.is_stream() => {
                let answer_text = answer.read();
                let is_empty =
                    (answer_text.as_ref()).is_ok_and(|text| text.as_str().trim().is_empty());
                (read_board_from_tee(path, is_empty)?, answer_text)
            }
            (board, Some(answer)) => {
                let board = input::read_board(&board.read()?)?;
                if *answer == Source::Stdin {
                    prompt("the answer");
                }
                (board, answer.read())
            }
        })
    }
}

/// `tee` feeds the solver first and the file second, so a quick solver can still beat it.
fn read_board_from_tee(path: &Path, is_answer_empty: bool) -> Result<Board, BadBoard> {
    let (long_wait, short_wait) = (Deadline::after(TEE_GRACE), Deadline::after(SHORT_TEE_GRACE));
    let is_fresh = || {
        let modified = path.metadata().and_then(|about| about.modified());
        modified.is_ok_and(|time| time.elapsed().unwrap_or_default() < FRESH)
    };
    loop {
        // A solver that exits at once can finish before `tee` has created the file.
        if !path.exists() && !short_wait.has_passed() {
            thread::sleep(TEE_POLL);
            continue;
        }
        let bytes = Source::File(path.into()).read_bytes()?;
        let has_line_end = bytes.ends_with(b"\n");
        let (is_empty, unfinished_line) = (
            bytes.is_empty(),
            1 + bytes.iter().filter(|&&byte| byte == b'\n').count(),
        );
        let board = input::read_board(&Text::decode(bytes)?);
        let is_final = match board.as_ref().map_err(|bad| &bad.error) {
            Ok(_) => has_line_end || short_wait.has_passed(),
            Err(ReadError::CutShort { .. }) => long_wait.has_passed(),
            Err(ReadError::At { place, .. }) => {
                place.line < unfinished_line || long_wait.has_passed()
            }
            Err(_) => !is_empty || long_wait.has_passed(),
        };
        if !is_fresh() {
            return board;
        } else if is_final && long_wait.has_passed() {
            return board.map_err(|bad| explain_unfinished_board(bad, is_answer_empty));
        } else if is_final {
            return board;
        }
        thread::sleep(TEE_POLL);
    }
}

/// `tee` dies before it has written the file if the solver has already gone.
fn explain_unfinished_board(bad: BadBoard, is_answer_empty: bool) -> BadBoard {
    let answer = if is_answer_empty {
        ", and the answer is empty"
    } else {
        ""
    };
    let cause = format!(
        "{}{answer}; `tee` leaves its file unfinished when a solver exits without reading its input",
        bad.error
    );
    BadBoard {
        error: ReadError::Whole(cause),
        ..bad
    }
}

/// Without this, waiting for a person to type looks like a hang.
pub fn prompt(what: &str) {
    if io::stdin().is_terminal() {
        note(&format!("check: type {what}, and end with Ctrl-D"));
    }
}
