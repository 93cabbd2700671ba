//! The stray white space that judges' own data has, and whether a solver can read past it.

use std::fmt;

use crate::run::fault::Fault;
use crate::run::input::Input;
use crate::run::{Halt, Runner};

#[derive(Clone, Copy)]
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

    fn added_to(self, tidy: &str) -> String {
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

/// A board that the solver passes when it is tidy, and fails with this white space.
pub struct Misreading {
    pub kind: WhiteSpace,
    fault: Fault,
}

impl Misreading {
    pub(super) fn find(
        runner: &Runner,
        input: &Input,
        kind: WhiteSpace,
    ) -> Result<Option<Misreading>, Halt> {
        let untidy = Input {
            board: input.board.clone(),
            text: kind.added_to(&input.text),
        };
        let fault_on = |input: &Input| Ok(runner.try_input(input, &|| false)?.fault);
        // A solver that fails now and then, whatever its input, must not have that blamed on the
        // white space. So it has to fail twice, and pass the tidy board in between.
        if fault_on(&untidy)?.is_none() || fault_on(input)?.is_some() {
            return Ok(None);
        }
        Ok(fault_on(&untidy)?.map(|fault| Misreading { kind, fault }))
    }

    pub fn note(&self, board_name: &str, how_to_see_it: &str) -> String {
        format!(
            "a judge's data may have {}, and with that the solver fails on {board_name} ({}: {}); to see it, {how_to_see_it}",
            self.kind, self.fault.kind, self.fault.reason
        )
    }
}
