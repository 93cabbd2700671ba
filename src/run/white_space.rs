//! The stray white space that judges' own data has, and whether a solver can read past it.

use std::fmt;

use super::Halt;
use super::fault::Fault;
use super::trial::Runner;
use crate::basics::words::listed;
use crate::checkers::best::winners;
use crate::game::Board;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WhiteSpace {
    TrailingSpaces,
    Crlf,
    NoFinalNewline,
}

impl WhiteSpace {
    pub const ALL: [WhiteSpace; 3] = [
        WhiteSpace::TrailingSpaces,
        WhiteSpace::Crlf,
        WhiteSpace::NoFinalNewline,
    ];

    pub fn added_to(self, tidy: &str) -> String {
        match self {
            WhiteSpace::TrailingSpaces => tidy.replace('\n', " \n"),
            WhiteSpace::Crlf => tidy.replace('\n', "\r\n"),
            WhiteSpace::NoFinalNewline => tidy.trim_end().into(),
        }
    }

    /// A POSIX command that does what `added_to` does.
    pub fn filter(self) -> &'static str {
        match self {
            WhiteSpace::TrailingSpaces => "sed 's/$/ /'",
            WhiteSpace::Crlf => r#"awk '{ printf "%s\r\n", $0 }'"#,
            WhiteSpace::NoFinalNewline => r#"awk 'NR > 1 { print "" } { printf "%s", $0 }'"#,
        }
    }

    /// The kinds that a board's file has. There are none if it differs from the tidy board in some
    /// other way. The Maxit statement pads its `0`, so a space may start a line.
    pub fn found_in(file: &[u8], board: &Board) -> Vec<WhiteSpace> {
        let text = String::from_utf8_lossy(file);
        let mut kinds = WhiteSpace::ALL.to_vec();
        kinds.retain(|kind| match kind {
            WhiteSpace::TrailingSpaces => text.lines().any(|line| line.ends_with(' ')),
            WhiteSpace::Crlf => text.contains("\r\n"),
            WhiteSpace::NoFinalNewline => !text.ends_with('\n'),
        });
        let lines = text.trim_ascii_end().lines();
        let lines = lines.map(|line| line.trim_matches(' '));
        if !kinds.is_empty() && !lines.eq(board.to_string().lines()) {
            kinds.clear();
        }
        kinds
    }
}

impl fmt::Display for WhiteSpace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            WhiteSpace::TrailingSpaces => "a space at the end of each line",
            WhiteSpace::Crlf => "CRLF line ends",
            WhiteSpace::NoFinalNewline => "no final newline",
        })
    }
}

/// A solver that misreads a checkers board nearly always says `impossible`, which is wrong only if
/// the board has a win.
pub fn can_show_misreading(board: &Board) -> bool {
    match board {
        Board::Maxit(_) => true,
        Board::Checkers(board) => winners(board).is_ok(),
    }
}

/// A board that the solver passes when it is tidy, and fails with this white space.
pub struct Misreading {
    kinds: Vec<WhiteSpace>,
    fault: Fault,
}

impl Misreading {
    /// Gives the solver `input`, which is `board` with these kinds of white space.
    pub(super) fn find(
        runner: &Runner,
        board: &Board,
        input: &[u8],
        kinds: Vec<WhiteSpace>,
    ) -> Result<Option<Misreading>, Halt> {
        // A solver that fails now and then, whatever its input, must not have that blamed on the
        // white space. So it has to fail twice, and pass the tidy board in between.
        if runner.try_input(board, input)?.fault.is_none()
            || runner.try_board(board, &|| false)?.fault.is_some()
        {
            return Ok(None);
        }
        let fault = runner.try_input(board, input)?.fault;
        Ok(fault.map(|fault| Misreading { kinds, fault }))
    }

    pub fn note(&self, board_name: &str, how_to_see_it: &str) -> String {
        format!(
            "a judge's data may have {}, and with that the solver fails on {board_name} ({}: {}); to see it, {how_to_see_it}",
            listed(self.kinds.iter(), "and"),
            self.fault.kind,
            self.fault.reason
        )
    }
}
