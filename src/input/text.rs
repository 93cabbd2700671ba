//! Decoding, and numbered lines with typographic characters made plain.

use std::{fmt, io};

use super::ReadError;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Stands for a byte that fits no encoding. U+FFFD would triple the size of a binary file.
pub const UNDECODABLE: char = '\x7f';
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
    /// The first and last offsets of a replaced character: one for a board, one for its answer.
    typographic: Option<[usize; 2]>,
}

impl Text {
    pub fn decode(mut bytes: Vec<u8>) -> Result<Text, ReadError> {
        let from_pair: Option<fn([u8; 2]) -> u16> = match bytes[..] {
            [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
            _ => None,
        };
        let mut odd_encoding = bytes
            .starts_with("\u{feff}".as_bytes())
            .then_some(OddEncoding::MarkedUtf8);
        if let Some(from_pair) = from_pair {
            bytes = from_utf16(&bytes, from_pair)?.into_bytes();
            odd_encoding = Some(OddEncoding::Utf16);
        }
        let typographic = if bytes.is_ascii() {
            None
        } else {
            make_plain(&mut bytes)
        };
        let content = String::from_utf8(bytes).map_err(io::Error::other)?;
        Ok(Text {
            content,
            odd_encoding,
            typographic,
        })
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    pub fn lines(&self) -> Lines<'_> {
        let sample = self.content.bytes().take(LINE_END_SAMPLE);
        let count = |wanted: u8| sample.clone().filter(|&byte| byte == wanted).count();
        // A lone carriage return ends a line only in a file that uses it throughout.
        let uses_returns = count(b'\r') > 2 * count(b'\n');
        Lines {
            text: self,
            offset: 0,
            line_end: if uses_returns { b'\r' } else { b'\n' },
            number: 0,
            odd_encoding: self.odd_encoding,
        }
    }
}

fn from_utf16(bytes: &[u8], from_pair: fn([u8; 2]) -> u16) -> io::Result<String> {
    let unit = |pair: &[u8]| from_pair([pair[0], pair.get(1).copied().unwrap_or(0)]);
    let characters = || {
        char::decode_utf16(bytes.chunks(2).map(unit))
            .map(|character| character.unwrap_or(UNDECODABLE))
    };
    let mut text = String::new();
    text.try_reserve_exact(characters().map(char::len_utf8).sum())?;
    text.extend(characters());
    Ok(text)
}

/// Leaves valid UTF-8, in place, and returns the first and last typographic offsets.
fn make_plain(bytes: &mut Vec<u8>) -> Option<[usize; 2]> {
    let mut typographic: Option<[usize; 2]> = None;
    let (mut read, mut written) = (0, 0);
    while read < bytes.len() {
        let decoded = match bytes[read] {
            byte if byte.is_ascii() => Some(char::from(byte)),
            _ => bytes[read..bytes.len().min(read + 4)]
                .utf8_chunks()
                .next()?
                .valid()
                .chars()
                .next(),
        };
        read += decoded.map_or(1, char::len_utf8);
        let character = decoded.unwrap_or(UNDECODABLE);
        if character == BYTE_ORDER_MARK && written == 0 {
            continue;
        } else if plain(character) != character {
            typographic.get_or_insert([written; 2])[1] = written;
        }
        written += plain(character).encode_utf8(&mut bytes[written..]).len();
    }
    bytes.truncate(written);
    typographic
}

fn plain(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | BYTE_ORDER_MARK => ' ',
        other => other,
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a Text,
    offset: usize,
    line_end: u8,
    number: usize,
    pub odd_encoding: Option<OddEncoding>,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let rest = self
            .text
            .content
            .get(self.offset..)
            .filter(|rest| !rest.is_empty())?;
        let length = rest
            .bytes()
            .position(|byte| byte == self.line_end)
            .unwrap_or(rest.len());
        let span = self.offset..self.offset + length;
        self.offset = span.end + 1;
        self.number += 1;
        Some(Line {
            number: self.number,
            text: &rest[..length],
            was_typographic: self
                .text
                .typographic
                .iter()
                .flatten()
                .any(|offset| span.contains(offset)),
        })
    }
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    number: usize,
    pub text: &'a str,
    /// Whether the text's first or last typographic dash or space was here.
    pub was_typographic: bool,
}

impl Line<'_> {
    /// The same line with other text, whose columns must be the same.
    pub fn with_text(self, text: &str) -> Line<'_> {
        Line {
            number: self.number,
            text,
            was_typographic: self.was_typographic,
        }
    }

    /// Whether it opens or closes a block of Markdown.
    pub fn is_fence(self) -> bool {
        ["```", "~~~"]
            .iter()
            .any(|fence| self.text.trim_ascii_start().starts_with(fence))
    }

    /// Where a slice of this line starts.
    pub fn offset_of(self, part: &[u8]) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn place(self, offset: usize) -> Place {
        let before = self.text.char_indices().take_while(|&(at, _)| at < offset);
        Place {
            line: self.number,
            column: before.count() + 1,
        }
    }

    pub fn error(self, offset: usize, cause: impl Into<String>) -> ReadError {
        ReadError::At {
            place: self.place(offset),
            cause: cause.into(),
        }
    }

    pub fn cut_short(self, cause: impl Into<String>) -> ReadError {
        ReadError::CutShort {
            place: self.place(self.text.len()),
            cause: cause.into(),
        }
    }

    pub fn stray(self, offset: usize) -> ReadError {
        let character = match self.text[offset..].chars().next() {
            Some(UNDECODABLE) | None => char::REPLACEMENT_CHARACTER,
            Some(character) => character,
        };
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
