//! Answers as people type them, with a note of each spelling that a judge would reject.

use std::fmt;

use super::ReadError;
use super::cells::natural;
use super::labels::{Doubt, IMPOSSIBLE, Role, role, step_label_length};
use super::text::{Line, Lines, OddEncoding, Place};
use crate::checkers::Content;
use crate::game::{Board, Game};

const BYTE_ORDER_MARK: &str = "a byte order mark";
/// More doubtful numbers than this are a way of writing moves.
const MAX_DOUBTS: usize = 4;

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
    /// Maxit's indices, or checkers' rows and columns in turn. It stops a little past the longest
    /// legal game.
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
    /// The first of each kind.
    pub quirks: Vec<Quirk>,
}

impl Answer {
    pub fn first_rejected(&self, spelling: Spelling) -> Option<&Quirk> {
        self.quirks.iter().find(|quirk| match spelling {
            Spelling::Any => false,
            Spelling::Judge => true,
            Spelling::Testlib => quirk.what != BYTE_ORDER_MARK,
        })
    }
}

/// A spelling that people use and judges reject.
#[derive(Debug)]
pub struct Quirk {
    place: Place,
    what: &'static str,
}

impl fmt::Display for Quirk {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: a judge would reject {}", self.place, self.what)
    }
}

pub fn read_answer(lines: Lines, board: &Board) -> Result<Answer, ReadError> {
    let longest_game = match board {
        Board::Maxit(field) => field.remaining(),
        Board::Checkers(board) => 2 * (board.count(Content::Opponent) + 1),
    };
    let mut reader = Reader {
        game: board.game(),
        size: board.size(),
        numbers: Vec::new(),
        room: longest_game + 2 * MAX_DOUBTS,
        count: 0,
        has_long_line: false,
        doubts: Vec::new(),
        is_impossible: false,
        quirks: Vec::new(),
    };
    if let Some(encoding) = lines.odd_encoding {
        reader.quirks.push(Quirk {
            place: Place { line: 1, column: 1 },
            what: match encoding {
                OddEncoding::MarkedUtf8 => BYTE_ORDER_MARK,
                OddEncoding::Utf16 => "UTF-16",
            },
        });
    }
    reader.read_lines(lines)?;
    reader.finish()
}

struct Reader {
    game: Game,
    size: usize,
    numbers: Vec<i32>,
    /// How many numbers are worth keeping.
    room: usize,
    /// How many there were.
    count: usize,
    /// Some line held several numbers.
    has_long_line: bool,
    /// Each after the index of its number.
    doubts: Vec<(usize, Doubt)>,
    is_impossible: bool,
    quirks: Vec<Quirk>,
}

impl Reader {
    fn read_lines(&mut self, lines: Lines) -> Result<(), ReadError> {
        // Prose that is in order only if moves follow, and a figure that is only if none do.
        let (mut header, mut footer): (Option<Line>, Option<Line>) = (None, None);
        for line in lines {
            if line.was_typographic {
                self.note(line, 0, "a typographic space or dash");
            }
            let (before, has_begun) = (
                self.count,
                self.is_impossible || self.count > self.doubts.len(),
            );
            match role(line) {
                Role::Fence => self.note(line, 0, "a Markdown fence"),
                Role::Comment => self.note(line, 0, "a comment"),
                Role::Title | Role::Figure if !has_begun => {
                    self.note(line, 0, "a title");
                    header = Some(line);
                }
                Role::Title => self.read_line(line, 0)?,
                Role::Figure => {
                    self.note(line, 0, "a label");
                    footer = Some(line);
                }
                Role::Moves(offset) => {
                    self.read_line(line, offset)?;
                    if let Some(footer) = footer.filter(|_| self.count > before) {
                        return Err(footer.error(0, "a line among the moves that is not one"));
                    }
                }
                Role::Doubtful(offset, doubt) => {
                    self.read_line(line, offset)?;
                    if self.doubts.len() <= MAX_DOUBTS {
                        self.doubts.push((before, doubt));
                    }
                }
            }
            self.has_long_line |= self.count > before + 1;
        }
        match header {
            Some(line) if self.count == 0 && !self.is_impossible && self.size > 1 => {
                self.read_line(line, 0)
            }
            _ => Ok(()),
        }
    }

    /// Drops the labelled numbers above and below the moves that cannot be moves themselves.
    fn settle_doubts(&mut self) {
        let sure = self.count - self.doubts.len();
        if self.doubts.len() > MAX_DOUBTS || (sure == 0 && !self.is_impossible) {
            return;
        }
        for (rank, &(index, doubt)) in self.doubts.iter().enumerate().rev() {
            let value = self
                .numbers
                .get(index)
                .and_then(|&value| usize::try_from(value).ok());
            let is_figure = match (self.game, doubt) {
                (Game::Checkers, _) => sure.is_multiple_of(2),
                (Game::Maxit, _) if value.is_none_or(|value| value >= self.size) => true,
                (Game::Maxit, Doubt::Count) => value == Some(sure),
                (Game::Maxit, Doubt::Score) => self.has_long_line,
                (Game::Maxit, Doubt::Other) => false,
            };
            let is_above_or_below = index == rank || index == sure + rank;
            if is_figure && is_above_or_below {
                self.count -= 1;
                if index < self.numbers.len() {
                    self.numbers.remove(index);
                }
            }
        }
    }

    fn note(&mut self, line: Line, offset: usize, what: &'static str) {
        if self.quirks.iter().all(|quirk| quirk.what != what) {
            let place = line.place(offset);
            self.quirks.push(Quirk { place, what });
        }
    }

    fn read_line(&mut self, line: Line, mut offset: usize) -> Result<(), ReadError> {
        if offset > 0 {
            self.note(line, 0, "a title");
        }
        let text = line.text.as_bytes();
        while offset < text.len() {
            offset += match text[offset..] {
                [b' ' | b'\t'..=b'\r', ..] => 1,
                [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] => self.number(line, offset)?,
                [b'i' | b'I', ..] if self.game == Game::Checkers => self.word(line, offset)?,
                _ => {
                    let rest = &line.text[offset..];
                    let length = punctuation_length(rest).or_else(|| step_label_length(rest));
                    self.note(line, offset, "punctuation");
                    length.ok_or_else(|| line.stray(offset))?
                }
            };
        }
        Ok(())
    }

    /// Reads the number at `offset`, and returns its length.
    fn number(&mut self, line: Line, offset: usize) -> Result<usize, ReadError> {
        let text = &line.text.as_bytes()[offset..];
        let signs = usize::from(!text[0].is_ascii_digit());
        let length = signs
            + text[signs..]
                .iter()
                .take_while(|b| b.is_ascii_digit())
                .count();
        if self.is_impossible {
            return Err(line.error(offset, "a number after `impossible`"));
        } else if matches!(text[length..], [b'+' | b'-' | b'.', b'0'..=b'9', ..]) {
            return Err(line.stray(offset + length));
        }
        let magnitude = natural(&text[signs..length]).and_then(|value| i32::try_from(value).ok());
        let magnitude = magnitude.ok_or_else(|| line.error(offset, "the number is too large"))?;
        if text[0] == b'+' || (text[signs] == b'0' && length > 1) {
            self.note(line, offset, "a needless sign or zero");
        }
        self.count += 1;
        if self.count <= self.room {
            self.numbers.push(if text[0] == b'-' {
                -magnitude
            } else {
                magnitude
            });
        }
        Ok(length)
    }

    /// Reads `impossible` at `offset`, and returns its length.
    fn word(&mut self, line: Line, offset: usize) -> Result<usize, ReadError> {
        let rest = line.text.as_bytes()[offset..].iter();
        let length = rest.take_while(|byte| byte.is_ascii_alphabetic()).count();
        let word = &line.text[offset..offset + length];
        if !word.eq_ignore_ascii_case(IMPOSSIBLE) {
            return Err(line.error(offset, "expected a number or `impossible`"));
        } else if self.is_impossible || self.count > self.doubts.len() {
            return Err(line.error(offset, "`impossible` must be the whole answer"));
        } else if word != IMPOSSIBLE {
            self.note(line, offset, "capitals in `impossible`");
        }
        self.is_impossible = true;
        Ok(length)
    }

    fn finish(mut self) -> Result<Answer, ReadError> {
        self.settle_doubts();
        let count = self.count;
        let claim = match self.game {
            _ if self.is_impossible => Claim::Impossible,
            Game::Checkers if count == 0 => return Err(ReadError::NoSquares),
            Game::Checkers if count % 2 == 1 => {
                let cause = format!("square {} has a row but no column", count / 2 + 1);
                return Err(ReadError::Whole(cause));
            }
            _ => Claim::Numbers(self.numbers),
        };
        Ok(Answer {
            claim,
            quirks: self.quirks,
        })
    }
}

/// The length of the mark at the start of `text`, if people put it around moves.
fn punctuation_length(text: &str) -> Option<usize> {
    let mut characters = text.chars();
    match (characters.next()?, characters.next()) {
        ('-', Some('>')) => Some(2),
        // Not a decimal point.
        ('.', next) if !next.is_some_and(|next| next.is_ascii_digit()) => Some(1),
        (mark, _) => ",;|()[]{}\"'→\x1a".contains(mark).then(|| mark.len_utf8()),
    }
}
