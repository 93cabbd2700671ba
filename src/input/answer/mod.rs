//! What an answer says, with a note of each spelling that a judge would reject.

mod layout;
mod line;
mod lines;
mod notation;
mod readings;
mod tokens;

use std::fmt;

use line::StatedScore;
pub use readings::{Readings, find_moves};
use tokens::IMPOSSIBLE;

use super::{Place, ReadError};
use crate::game::Game;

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
    pub stated_score: Option<(Place, StatedScore)>,
    /// Where the claim's numbers stand. A huge answer has only the first ones.
    pub places: Vec<Place>,
    /// Such as "lines 2 to 5", if numbers on other lines were skipped.
    pub judged_lines: Option<String>,
}

impl Answer {
    /// Where the claim's number with this index stands. It is `None` for an answer in the judge's
    /// spelling, where the move's number is enough to find it.
    pub fn place_unless_plain(&self, index: usize) -> Option<Place> {
        let place = self.places.get(index).copied();
        place.filter(|_| !self.quirks.is_empty())
    }
}

/// A spelling that people use and judges reject.
#[derive(Clone, Debug)]
pub struct Quirk {
    pub place: Place,
    pub kind: QuirkKind,
    /// For lines that mix words and numbers: which numbers were taken, or which skipped.
    pub reading: Option<String>,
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

impl Quirk {
    pub fn new(place: Place, kind: QuirkKind) -> Quirk {
        Quirk {
            place,
            kind,
            reading: None,
        }
    }

    /// What a judge would say, without our reading of the line.
    fn rejection(&self) -> ReadError {
        let what = match self.kind {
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
        ReadError::at(self.place, format!("a judge would reject {what}"))
    }
}

impl fmt::Display for Quirk {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rejection().fmt(out)?;
        self.reading
            .iter()
            .try_for_each(|reading| write!(out, "; {reading}"))
    }
}
