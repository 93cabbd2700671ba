//! Decoded text, and its numbered lines.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::reader::lines::{line_end, make_plain};
use super::{Place, Quirk, QuirkKind, ReadError};
use crate::basics::memory::has_room_for;

#[derive(Default)]
pub struct Text {
    content: String,
    /// How many lines at the start are left out of `lines`.
    skipped_lines: usize,
    /// An encoding that people's editors write and judges do not read.
    odd_encoding: Option<Quirk>,
}

impl Text {
    pub fn decode(bytes: Vec<u8>) -> Result<Text, ReadError> {
        // In UTF-16, every second byte of ASCII text is 0. Requiring that of a third of the bytes
        // keeps a UTF-8 file with a stray NUL from being taken for UTF-16.
        let is_utf16 = || 3 * bytes.iter().filter(|&&byte| byte == 0).count() > bytes.len();
        // A byte order mark overrides this.
        let unmarked = match bytes[..] {
            [1..=127, 0, ..] if is_utf16() => UTF_16LE,
            [0, 1..=127, ..] if is_utf16() => UTF_16BE,
            _ => UTF_8,
        };
        // Decoding can turn each byte into three, and a failed allocation would abort.
        if (unmarked != UTF_8 || !bytes.is_ascii()) && !has_room_for(4 * bytes.len()) {
            return Err(ReadError::out_of_memory());
        }
        let (content, encoding, _) = unmarked.decode(&bytes);
        let at_column = |column: usize, kind: QuirkKind| Quirk {
            place: Place { line: 1, column },
            kind,
        };
        let odd_encoding = match bytes[..] {
            [0xef, 0xbb, 0xbf, ..] => Some(at_column(1, QuirkKind::ByteOrderMark)),
            _ if encoding == UTF_8 => None,
            [0, ..] => Some(at_column(1, QuirkKind::UnmarkedUtf16)),
            [_, 0, ..] => Some(at_column(2, QuirkKind::UnmarkedUtf16)),
            _ => Some(at_column(1, QuirkKind::Utf16)),
        };
        let content = match content {
            // Plain UTF-8 keeps its buffer, since a copy of a huge answer might not fit.
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).unwrap_or_default()
            }
            decoded => decoded.into_owned(),
        };
        Ok(Text {
            content,
            skipped_lines: 0,
            odd_encoding,
        })
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// The encoding belongs to whatever starts the file, so it is not held against the rest.
    pub fn without_first_lines(self, skipped_lines: usize) -> Text {
        Text {
            skipped_lines,
            odd_encoding: None,
            ..self
        }
    }

    pub fn odd_encoding(&self) -> Option<Quirk> {
        self.odd_encoding
    }

    pub fn lines(&self) -> impl Iterator<Item = TextLine<'_>> + Clone {
        let content = self.as_str();
        let lines = content.split(char::from(line_end(content.as_bytes())));
        (1..)
            .zip(lines)
            .skip(self.skipped_lines)
            .map(|(number, raw)| {
                let text: Cow<str> = if raw.is_ascii() {
                    raw.into()
                } else {
                    let mut bytes: Vec<u8> = raw.into();
                    make_plain(&mut bytes);
                    String::from_utf8_lossy(&bytes).into_owned().into()
                };
                TextLine {
                    number,
                    was_typographic: text.len() != raw.len(),
                    text,
                }
            })
    }
}

pub struct TextLine<'a> {
    pub number: usize,
    /// With typographic spaces and dashes made plain.
    pub text: Cow<'a, str>,
    pub was_typographic: bool,
}

impl TextLine<'_> {
    pub fn place(&self, offset: usize) -> Place {
        Place {
            line: self.number,
            column: self.text[..offset].chars().count() + 1,
        }
    }
}
