//! Decoding, and numbered lines with typographic characters made plain.

use std::borrow::Cow;
use std::fmt;

use super::ReadError;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// How much of a text decides which character ends its lines.
const LINE_END_SAMPLE: usize = 1 << 15;

/// An encoding that people's editors write and judges do not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OddEncoding {
    MarkedUtf8,
    Utf16,
}

pub struct Text {
    content: String,
    odd_encoding: Option<OddEncoding>,
}

impl Text {
    /// Bytes that fit no encoding become U+FFFD, which the readers report as a stray character.
    pub fn decode(bytes: Vec<u8>) -> Text {
        let from_pair: Option<fn([u8; 2]) -> u16> = match bytes[..] {
            [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
            _ => None,
        };
        if let Some(from_pair) = from_pair {
            let unit = |pair: &[u8]| from_pair([pair[0], pair.get(1).copied().unwrap_or(0)]);
            let units: Vec<u16> = bytes.chunks(2).map(unit).collect();
            return Text {
                content: String::from_utf16_lossy(&units),
                odd_encoding: Some(OddEncoding::Utf16),
            };
        }
        let content = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        let is_marked = content.starts_with(BYTE_ORDER_MARK);
        Text {
            content,
            odd_encoding: is_marked.then_some(OddEncoding::MarkedUtf8),
        }
    }

    pub fn lines(&self) -> Lines<'_> {
        let sample = self.content.bytes().take(LINE_END_SAMPLE);
        let count = |wanted: u8| sample.clone().filter(|&byte| byte == wanted).count();
        // A lone carriage return ends a line only in a file that uses it throughout.
        let uses_returns = count(b'\r') > 2 * count(b'\n');
        Lines {
            rest: self.content.trim_start_matches(BYTE_ORDER_MARK),
            line_end: if uses_returns { b'\r' } else { b'\n' },
            number: 0,
            odd_encoding: self.odd_encoding,
        }
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    line_end: u8,
    number: usize,
    pub odd_encoding: Option<OddEncoding>,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| byte == self.line_end);
        let raw = &self.rest[..end.unwrap_or(self.rest.len())];
        self.rest = self.rest.get(raw.len() + 1..).unwrap_or("");
        self.number += 1;
        let is_plain = raw.is_ascii() || raw.chars().all(|character| plain(character) == character);
        Some(Line {
            number: self.number,
            text: match is_plain {
                true => Cow::Borrowed(raw),
                false => Cow::Owned(raw.chars().map(plain).collect()),
            },
        })
    }
}

fn plain(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | BYTE_ORDER_MARK => ' ',
        other => other,
    }
}

#[derive(Clone)]
pub struct Line<'a> {
    number: usize,
    text: Cow<'a, str>,
}

impl Line<'_> {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether a typographic dash or space was replaced.
    pub fn was_typographic(&self) -> bool {
        matches!(self.text, Cow::Owned(_))
    }

    pub fn place(&self, offset: usize) -> Place {
        let before = self.text.char_indices().take_while(|&(at, _)| at < offset);
        Place {
            line: self.number,
            column: before.count() + 1,
        }
    }

    pub fn error(&self, offset: usize, cause: impl Into<String>) -> ReadError {
        ReadError::At {
            place: self.place(offset),
            cause: cause.into(),
        }
    }

    pub fn stray(&self, offset: usize) -> ReadError {
        let character = self.text[offset..].chars().next().unwrap_or(' ');
        self.error(offset, format!("stray character {character:?}"))
    }
}

/// A 1-based position in a text.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}
