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

    /// The file's own bytes, if a judge could have that file: it has the lines of the exact format,
    /// and each has the same words. Any other file becomes the tidy board.
    pub fn of_file(board: Board, file: &[u8]) -> Input {
        let tidy = Input::tidy(board);
        let Ok(text) = str::from_utf8(file) else {
            return tidy;
        };
        let mut lines = text.lines();
        let matches_next_line =
            |exact: &str| lines.next().is_some_and(|own| words(own).eq(words(exact)));
        match tidy.text.lines().all(matches_next_line)
            && lines.all(|own| own.trim_ascii().is_empty())
        {
            true => Input {
                text: text.into(),
                ..tidy
            },
            false => tidy,
        }
    }
}

/// The words of a line without their plus signs, which the exact format lets a file leave out.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split_ascii_whitespace();
    words.map(|word| word.strip_prefix('+').unwrap_or(word))
}
