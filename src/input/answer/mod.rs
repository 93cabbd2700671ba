//! What an answer says, with a note of each spelling that a judge would reject.

mod doubts;
mod line;
mod patterns;
mod plain;
mod tokens;
mod words;
mod written;

use std::fmt;

use words::IMPOSSIBLE;

use super::{Place, ReadError, Text};
use crate::checkers::Content;
use crate::game::{Board, Game};

/// A text with this many more numbers than any game is not an answer with some remarks.
const MAX_NUMBERS_IN_REMARKS: usize = 1 << 20;
pub const IF_NO_KING_WINS: &str = "if no king wins, the judge's word is `impossible`";

/// Makes one reading of the text, without the rules of the game.
pub fn find_moves(text: &Text, board: &Board, spelling: Spelling) -> Result<Answer, ReadError> {
    let most_moves = match board {
        Board::Maxit(field) => field.remaining(),
        Board::Checkers(board) => board.count(Content::Opponent),
    };
    // No spelling of a move takes as many as six numbers.
    let max_numbers = 6 * (most_moves + 1) + MAX_NUMBERS_IN_REMARKS;
    let mut answer = Answer {
        quirks: text.odd_encoding().into_iter().collect(),
        ..Answer::default()
    };
    let mut read = Ok(());
    match plain::read(text, board.game(), max_numbers)? {
        Some(numbers) => answer.claim = Claim::Numbers(numbers),
        None => read = written::read(text, board, max_numbers, &mut answer),
    }
    // A judge would stop at the first odd spelling, so that is named before any other fault.
    answer.quirks.sort_by_key(|quirk| quirk.place);
    match answer
        .quirks
        .iter()
        .find(|quirk| spelling.rejects(quirk.kind))
    {
        Some(quirk) => Err(ReadError::at(quirk.place, quirk.kind.to_string())),
        None => read.map(|()| answer),
    }
}

fn too_long(place: Place) -> ReadError {
    ReadError::at(
        place,
        "the text is far longer than any answer, so reading stopped here",
    )
}

/// Which spellings of an answer are accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Any,
    Judge,
    /// As `Judge`, but a byte order mark is skipped.
    Testlib,
}

impl Spelling {
    fn rejects(self, kind: QuirkKind) -> bool {
        match self {
            Spelling::Any => false,
            Spelling::Judge => true,
            Spelling::Testlib => kind != QuirkKind::ByteOrderMark,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Maxit's indices, or checkers' rows and columns in turn.
    Numbers(Vec<i32>),
    Impossible,
}

impl Default for Claim {
    fn default() -> Claim {
        Claim::Numbers(Vec::new())
    }
}

impl Claim {
    /// In the judge's format.
    pub fn spelt(&self, game: Game) -> String {
        let words = |numbers: &[i32]| {
            numbers
                .iter()
                .map(i32::to_string)
                .collect::<Vec<String>>()
                .join(" ")
                + "\n"
        };
        match (self, game) {
            (Claim::Impossible, _) => format!("{IMPOSSIBLE}\n"),
            (Claim::Numbers(indices), Game::Maxit) => words(indices),
            (Claim::Numbers(numbers), Game::Checkers) => numbers.chunks(2).map(words).collect(),
        }
    }

    /// `impossible` has none.
    pub fn numbers(&self) -> &[i32] {
        match self {
            Claim::Numbers(numbers) => numbers,
            Claim::Impossible => &[],
        }
    }
}

#[derive(Debug, Default)]
pub struct Answer {
    pub claim: Claim,
    pub quirks: Vec<Quirk>,
    /// A score that the text gives for itself.
    pub stated_score: Option<(Place, i64)>,
    /// Where the claim's numbers stand. It is empty for an answer in the judge's spelling, where a
    /// move's number is enough to find it.
    pub places: Vec<Place>,
}

impl Answer {
    /// Keeps the first quirk of each kind.
    fn note(&mut self, kind: QuirkKind, place: Place) {
        if self.quirks.iter().all(|quirk| quirk.kind != kind) {
            self.quirks.push(Quirk { place, kind });
        }
    }
}

/// A spelling that people use and judges reject.
#[derive(Clone, Copy, Debug)]
pub struct Quirk {
    pub place: Place,
    pub kind: QuirkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuirkKind {
    ByteOrderMark,
    Utf16,
    UnmarkedUtf16,
    Typographic,
    Fence,
    Comment,
    Punctuation,
    NeedlessSign,
    Capitals,
    Label,
    StrayLine,
    RepeatedSquare,
}

impl fmt::Display for QuirkKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let what = match self {
            QuirkKind::ByteOrderMark => "a byte order mark",
            QuirkKind::Utf16 => "UTF-16",
            QuirkKind::UnmarkedUtf16 => "a NUL byte, such as UTF-16 has",
            QuirkKind::Typographic => "a typographic space or dash",
            QuirkKind::Fence => "a Markdown fence",
            QuirkKind::Comment => "a comment",
            QuirkKind::Punctuation => "punctuation",
            QuirkKind::NeedlessSign => "a needless sign or zero",
            QuirkKind::Capitals => "capitals in `impossible`",
            QuirkKind::Label => "words or list numbers beside the moves",
            QuirkKind::StrayLine => "a stray line, such as a remark or debug output",
            QuirkKind::RepeatedSquare => "jumps that repeat the square they start from",
        };
        write!(out, "a judge would reject {what}")
    }
}
