//! Answers as people type them, with a note of each spelling that a judge would reject.

use std::fmt;

use super::ReadError;
use super::cells::natural;
use super::text::{Line, Lines, OddEncoding, Place};
use crate::game::Game;

const IMPOSSIBLE: &str = "impossible";
/// Titles that may share a line with the moves. Any other might itself hold a number.
const LABELS: [&str; 6] = ["answer", "output", "moves", "solution", "result", "case"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Maxit's indices, or checkers' rows and columns in turn.
    Numbers(Vec<i32>),
    Impossible,
}

impl Claim {
    /// `impossible` has none.
    pub fn numbers(&self) -> &[i32] {
        match self {
            Claim::Numbers(numbers) => numbers,
            Claim::Impossible => &[],
        }
    }
}

#[derive(Debug)]
pub struct Answer {
    pub claim: Claim,
    /// The first of each kind.
    pub quirks: Vec<Quirk>,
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

pub fn read_answer(mut lines: Lines, game: Game) -> Result<Answer, ReadError> {
    let mut reader = Reader {
        game,
        numbers: Vec::new(),
        is_impossible: false,
        quirks: Vec::new(),
    };
    if let Some(encoding) = lines.odd_encoding {
        reader.quirks.push(Quirk {
            place: Place { line: 1, column: 1 },
            what: match encoding {
                OddEncoding::MarkedUtf8 => "a byte order mark",
                OddEncoding::Utf16 => "UTF-16",
            },
        });
    }
    while let Some(line) = lines.next() {
        if line.was_typographic() {
            reader.note(&line, 0, "a typographic space or dash");
        }
        let has_begun = reader.is_impossible || !reader.numbers.is_empty();
        let title_end = (!has_begun).then(|| title_end(&line, &lines)).flatten();
        if title_end.is_some() {
            reader.note(&line, 0, "a title");
        }
        reader.read_line(&line, title_end.unwrap_or(0))?;
    }
    reader.finish()
}

/// Where a title at the start of `line` ends.
fn title_end(line: &Line, rest: &Lines) -> Option<usize> {
    let text = line.text().trim_start().trim_start_matches('"');
    if !text.starts_with(|first: char| first.is_alphabetic() || first == '#') {
        return None;
    }
    let text = text.to_lowercase();
    if let Some(colon) = line.text().find([':', '='])
        && LABELS.iter().any(|label| text.starts_with(label))
    {
        return Some(colon + 1);
    }
    let is_followed = rest.clone().any(|next| !next.text().trim().is_empty());
    (is_followed && !text.contains(IMPOSSIBLE)).then_some(line.text().len())
}

struct Reader {
    game: Game,
    numbers: Vec<i32>,
    is_impossible: bool,
    quirks: Vec<Quirk>,
}

impl Reader {
    fn note(&mut self, line: &Line, offset: usize, what: &'static str) {
        if self.quirks.iter().all(|quirk| quirk.what != what) {
            let place = line.place(offset);
            self.quirks.push(Quirk { place, what });
        }
    }

    fn read_line(&mut self, line: &Line, mut offset: usize) -> Result<(), ReadError> {
        let text = line.text().as_bytes();
        while offset < text.len() {
            offset += match text[offset..] {
                [b' ' | b'\t'..=b'\r', ..] => 1,
                [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] => self.number(line, offset)?,
                [b'i' | b'I', ..] if self.game == Game::Checkers => self.word(line, offset)?,
                _ => {
                    let length = punctuation_length(&line.text()[offset..]);
                    self.note(line, offset, "punctuation");
                    length.ok_or_else(|| line.stray(offset))?
                }
            };
        }
        Ok(())
    }

    /// Reads the number at `offset`, and returns its length.
    fn number(&mut self, line: &Line, offset: usize) -> Result<usize, ReadError> {
        let text = &line.text().as_bytes()[offset..];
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
        self.numbers.push(if text[0] == b'-' {
            -magnitude
        } else {
            magnitude
        });
        Ok(length)
    }

    /// Reads `impossible` at `offset`, and returns its length.
    fn word(&mut self, line: &Line, offset: usize) -> Result<usize, ReadError> {
        let rest = line.text().as_bytes()[offset..].iter();
        let length = rest.take_while(|byte| byte.is_ascii_alphabetic()).count();
        let word = &line.text()[offset..offset + length];
        if !word.eq_ignore_ascii_case(IMPOSSIBLE) {
            return Err(line.error(offset, "expected a number or `impossible`"));
        } else if self.is_impossible || !self.numbers.is_empty() {
            return Err(line.error(offset, "`impossible` must be the whole answer"));
        } else if word != IMPOSSIBLE {
            self.note(line, offset, "capitals in `impossible`");
        }
        self.is_impossible = true;
        Ok(length)
    }

    fn finish(self) -> Result<Answer, ReadError> {
        let count = self.numbers.len();
        let claim = match self.game {
            _ if self.is_impossible => Claim::Impossible,
            Game::Checkers if count == 0 => {
                let cause = "the answer is empty: expected squares or `impossible`";
                return Err(ReadError::Whole(cause.into()));
            }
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
