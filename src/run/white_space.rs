//! The stray white space that judges' own data has, and whether a solver can read past it.

use std::fmt;

use super::Halt;
use super::fault::Fault;
use super::input::{Input, without_stray_white_space};
use super::trial::Runner;
use crate::basics::words::listed;
use crate::checkers::best::winners;
use crate::game::Board;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WhiteSpace {
    TrailingSpaces,
    Crlf,
    NoFinalNewline,
    BlankLastLine,
}

impl WhiteSpace {
    pub const ALL: [WhiteSpace; 4] = [
        WhiteSpace::TrailingSpaces,
        WhiteSpace::Crlf,
        WhiteSpace::NoFinalNewline,
        WhiteSpace::BlankLastLine,
    ];

    pub fn added_to(self, tidy: &str) -> String {
        match self {
            WhiteSpace::TrailingSpaces => tidy.replace('\n', " \n"),
            WhiteSpace::Crlf => tidy.replace('\n', "\r\n"),
            WhiteSpace::NoFinalNewline => tidy.trim_end().into(),
            WhiteSpace::BlankLastLine => format!("{tidy}\n"),
        }
    }

    /// A POSIX command that does what `added_to` does.
    pub fn filter(self) -> &'static str {
        match self {
            WhiteSpace::TrailingSpaces => "sed 's/$/ /'",
            WhiteSpace::Crlf => r#"awk '{ printf "%s\r\n", $0 }'"#,
            WhiteSpace::NoFinalNewline => r#"awk 'NR > 1 { print "" } { printf "%s", $0 }'"#,
            WhiteSpace::BlankLastLine => r#"awk '{ print } END { print "" }'"#,
        }
    }

    /// The kinds that a file has. There are none if it differs from `input` in some other way.
    pub fn found_in(file: &[u8], input: &Input) -> Vec<WhiteSpace> {
        let text = String::from_utf8_lossy(file);
        let mut kinds = WhiteSpace::ALL.to_vec();
        kinds.retain(|kind| match kind {
            WhiteSpace::TrailingSpaces => text.lines().any(|line| line.ends_with(' ')),
            WhiteSpace::Crlf => text.contains("\r\n"),
            WhiteSpace::NoFinalNewline => !text.ends_with('\n'),
            WhiteSpace::BlankLastLine => text
                .lines()
                .next_back()
                .is_some_and(|line| line.trim().is_empty()),
        });
        if !kinds.is_empty() && without_stray_white_space(file) != input.text {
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
            WhiteSpace::BlankLastLine => "a blank last line",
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
    pub kinds: Vec<WhiteSpace>,
    fault: Fault,
}

impl Misreading {
    /// Gives the solver `text`, which is `input` with these kinds of white space.
    pub(super) fn find(
        runner: &Runner,
        input: &Input,
        text: String,
        kinds: Vec<WhiteSpace>,
    ) -> Result<Option<Misreading>, Halt> {
        let untidy = Input {
            board: input.board.clone(),
            text,
        };
        let fault_on = |input: &Input| Ok(runner.try_input(input, &|| false)?.fault);
        // A solver that fails now and then, whatever its input, must not have that blamed on the
        // white space. So it has to fail twice, and pass the tidy board in between.
        if fault_on(&untidy)?.is_none() || fault_on(input)?.is_some() {
            return Ok(None);
        }
        Ok(fault_on(&untidy)?.map(|fault| Misreading { kinds, fault }))
    }

    pub(super) fn find_kind(
        runner: &Runner,
        input: &Input,
        kind: WhiteSpace,
    ) -> Result<Option<Misreading>, Halt> {
        Misreading::find(runner, input, kind.added_to(&input.text), vec![kind])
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
