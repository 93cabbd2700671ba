//! What an answer says, with a note of each spelling that a judge would reject.

mod doubts;
mod line;
mod patterns;
mod plain;
mod tokens;
mod words;
mod written;

use std::cell::OnceCell;
use std::fmt;

use plain::Reading;
use words::IMPOSSIBLE;

use super::text::TextLine;
use super::{Place, ReadError, Text};
use crate::checkers::Content;
use crate::game::{Board, Game};

/// A text with this many more numbers than any game is not an answer with some remarks.
const MAX_NUMBERS_IN_REMARKS: usize = 1 << 20;
pub const IF_NO_KING_WINS: &str = "if no king wins, the judge's word is `impossible`";

/// Makes one reading of the text. It uses the size of the board and the shape of a jump, but never
/// asks whether a move is legal.
pub fn find_moves(text: &Text, board: &Board, spelling: Spelling) -> Result<Answer, ReadError> {
    let mut answer = match (spelling, text.odd_encoding()) {
        (Spelling::Any, _) => read_any_spelling(text.lines(), board)?,
        (_, Some(quirk))
            if spelling == Spelling::Judge || quirk.kind != QuirkKind::ByteOrderMark =>
        {
            return Err(quirk.kind.error(quirk.place));
        }
        _ => match plain::read(text.lines(), board)? {
            Reading::Accepted(answer) => answer,
            Reading::Rejected(error) => return Err(error),
        },
    };
    answer.quirks.splice(..0, text.odd_encoding());
    Ok(answer)
}

/// What the text would say with `#` in front of that line.
pub fn find_moves_without(text: &Text, line: usize, board: &Board) -> Result<Answer, ReadError> {
    read_any_spelling(text.lines().filter(|other| other.number != line), board)
}

/// Neither reader sees a line that is all comment, so such a line cannot change the verdict.
fn read_any_spelling<'a>(
    lines: impl Iterator<Item = TextLine<'a>> + Clone,
    board: &Board,
) -> Result<Answer, ReadError> {
    let first_comment: OnceCell<Place> = OnceCell::new();
    let lines = lines.filter(|line| {
        let rest = line.text.trim_start_matches(tokens::is_space);
        let is_comment = rest.starts_with('#') || rest.starts_with("//");
        if is_comment {
            first_comment.get_or_init(|| line.place(line.text.len() - rest.len()));
        }
        !is_comment
    });
    let mut answer = match plain::read(lines.clone(), board)? {
        Reading::Accepted(answer) => answer,
        Reading::Rejected(_) => written::read(lines, board)?,
    };
    if let Some(&place) = first_comment.get() {
        answer.note(QuirkKind::Comment, place);
    }
    answer.quirks.sort_by_key(|quirk| quirk.place);
    Ok(answer)
}

fn max_numbers(board: &Board) -> usize {
    let most_moves = match board {
        Board::Maxit(field) => field.remaining(),
        Board::Checkers(board) => board.count(Content::Opponent),
    };
    // No spelling of a move takes as many as six numbers.
    6 * (most_moves + 1) + MAX_NUMBERS_IN_REMARKS
}

/// `count` numbers of a checkers answer stand together from `first` on, and `count` is odd.
fn half_a_square(first: impl fmt::Display, count: usize) -> String {
    let fault = match count {
        1 => format!("\"{first}\" is half a square"),
        _ => format!("the {count} numbers that start here include half a square"),
    };
    format!("{fault}; give each square a row and a column, and remove any other number")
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
    /// Where a checkers answer in the judge's spelling has a number too many or too few, and what
    /// to say of it.
    pub half_square: Option<(Place, String)>,
}

impl Answer {
    /// Keeps the first quirk of each kind.
    fn note(&mut self, kind: QuirkKind, place: Place) {
        match self.quirks.iter_mut().find(|quirk| quirk.kind == kind) {
            Some(known) => known.place = known.place.min(place),
            None => self.quirks.push(Quirk { place, kind }),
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

impl QuirkKind {
    fn error(self, place: Place) -> ReadError {
        ReadError::at(place, self.to_string())
    }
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
