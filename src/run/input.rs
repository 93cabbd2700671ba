//! A board, and the bytes that the solver gets for it.

use crate::game::Board;
use crate::input::read_strictly;

/// From the statement of CodeAbbey 118. It pads its `0`, which `gen` never does.
pub const MAXIT_SAMPLE: &str = "4\n 0 -3 +4 +3\n-3 +4 -2 -1\n+2 -1 -4 +3\n-3 -1 -1 -2\n";

#[derive(Clone)]
pub struct Input {
    pub board: Board,
    pub text: String,
}

impl Input {
    /// The board as `gen` prints it.
    pub fn tidy(board: Board) -> Input {
        Input {
            text: board.to_string(),
            board,
        }
    }

    pub fn maxit_sample() -> Input {
        Input {
            board: read_strictly(MAXIT_SAMPLE.as_bytes(), None).expect("the sample is valid"),
            text: MAXIT_SAMPLE.into(),
        }
    }

    /// The file without its stray white space, if that is in the judge's exact format, and
    /// otherwise the tidy board.
    pub fn of_file(board: Board, file: &[u8]) -> Input {
        let (tidy, text) = (Input::tidy(board), without_stray_white_space(file));
        match text != tidy.text && read_strictly(text.as_bytes(), None).is_ok() {
            true => Input { text, ..tidy },
            false => tidy,
        }
    }

    /// How it differs from the tidy board. Only a Maxit field can.
    pub fn difference_from_tidy(&self) -> Option<&'static str> {
        if self.text.contains("  0") || self.text.contains("\n 0") {
            Some("without the space that pads the 0; the judge's own sample has that space")
        } else if self.text != self.board.to_string() {
            Some("with a + in front of every positive value")
        } else {
            None
        }
    }
}

/// With LF line ends, and no white space at the end of a line or of the file.
pub fn without_stray_white_space(file: &[u8]) -> String {
    let text = String::from_utf8_lossy(file.trim_ascii_end());
    text.lines()
        .flat_map(|line| [line.trim_end_matches(' '), "\n"])
        .collect()
}
