//! Splits a text into lines, without its blank lines, comments and typographic characters.

use std::collections::VecDeque;
use std::io::{BufRead, Read};

use super::{Error, Place};

pub const MAX_BYTES: u64 = 256 << 20;
pub const TOO_LONG: &str = "the input is past the limit of 256 MiB";
/// This leaves room for the largest board on one line.
const MAX_LINE_BYTES: u64 = 64 << 20;
/// How much of a text decides which character ends its lines.
pub const SAMPLE_BYTES: usize = 1 << 15;
/// Three lines are enough to tell a board's layout, or that it is an answer.
const LOOKAHEAD: usize = 3;

pub fn is_separator(byte: u8) -> bool {
    b" \t\r\n,;|\"\x1a".contains(&byte)
}

/// A lone carriage return ends a line only in a text that uses it throughout.
pub fn line_end(text: &[u8]) -> u8 {
    let sample = &text[..text.len().min(SAMPLE_BYTES)];
    let count = |wanted: u8| sample.iter().filter(|&&byte| byte == wanted).count();
    if sample.contains(&b'\r') && count(b'\r') > 2 * count(b'\n') {
        b'\r'
    } else {
        b'\n'
    }
}

/// A line that is not blank, without its comment or the separators at its end.
pub struct TextLine {
    pub number: usize,
    pub text: Vec<u8>,
    /// Whether it has no separator but ordinary spaces.
    pub is_plain: bool,
    /// The offsets of the spaces that were typographic ones.
    pub odd_spaces: Vec<usize>,
}

impl TextLine {
    pub fn place(&self, offset: usize) -> Place {
        let before = String::from_utf8_lossy(&self.text[..offset]);
        Place {
            line: self.number,
            column: before.chars().count() + 1,
        }
    }

    pub fn error(&self, offset: usize, cause: &str) -> Error {
        Error::At(self.place(offset), cause.into())
    }

    pub fn cut_short(&self, cause: String) -> Error {
        Error::CutShort(self.place(self.text.len()), cause)
    }

    pub fn stray(&self, offset: usize) -> Error {
        let head: Vec<u8> = self.text[offset..].iter().take(4).copied().collect();
        let character = String::from_utf8_lossy(&head).chars().next().unwrap_or(' ');
        self.error(offset, &format!("stray character {character:?}"))
    }

    pub fn trim_end(&mut self) {
        let last = self.text.iter().rposition(|&byte| !is_separator(byte));
        self.text.truncate(last.map_or(0, |last| last + 1));
    }

    /// The first offset from `from` that is not a separator.
    pub fn skip(&self, from: usize) -> usize {
        let rest = self.text[from..].iter();
        from + rest.take_while(|&&byte| is_separator(byte)).count()
    }
}

pub struct LineReader<'a> {
    source: Box<dyn BufRead + 'a>,
    line_end: u8,
    bytes_read: u64,
    lines_read: usize,
    /// The next few lines.
    pub ahead: VecDeque<TextLine>,
    /// The number of the line last taken.
    pub last_number: usize,
    /// If this is set, each line taken is added to it.
    pub echo: Option<Vec<u8>>,
}

impl<'a> LineReader<'a> {
    pub fn new(source: Box<dyn BufRead + 'a>, line_end: u8) -> Result<LineReader<'a>, Error> {
        let mut lines = LineReader {
            source,
            line_end,
            bytes_read: 0,
            lines_read: 0,
            ahead: VecDeque::new(),
            last_number: 0,
            echo: None,
        };
        lines.look_ahead()?;
        Ok(lines)
    }

    pub fn take_line(&mut self) -> Result<Option<TextLine>, Error> {
        let taken = self.ahead.pop_front();
        if let Some(line) = &taken {
            self.last_number = line.number;
            if let Some(echo) = &mut self.echo {
                echo.try_reserve(line.text.len() + 1)
                    .map_err(|_| Error::Whole("out of memory for --echo".into()))?;
                echo.extend_from_slice(&line.text);
                echo.push(b'\n');
            }
            // After the end of the input a terminal would wait for more, so it is not read again.
            if self.ahead.len() + 1 == LOOKAHEAD {
                self.look_ahead()?;
            }
        }
        Ok(taken)
    }

    fn look_ahead(&mut self) -> Result<(), Error> {
        while self.ahead.len() < LOOKAHEAD {
            let mut text: Vec<u8> = Vec::new();
            let mut source = self.source.by_ref().take(MAX_LINE_BYTES);
            let length = source
                .read_until(self.line_end, &mut text)
                .map_err(|error| Error::Whole(format!("cannot read the input: {error}")))?
                as u64;
            self.lines_read += 1;
            self.bytes_read += length;
            if length == 0 {
                break;
            } else if self.bytes_read > MAX_BYTES {
                return Err(Error::Whole(TOO_LONG.into()));
            } else if length == MAX_LINE_BYTES {
                let number = self.lines_read;
                return Err(Error::Whole(format!(
                    "line {number} is past the limit of 64 MiB"
                )));
            }
            self.ahead.extend(clean(self.lines_read, text));
        }
        Ok(())
    }
}

/// `None` if nothing is left of the line.
fn clean(number: usize, text: Vec<u8>) -> Option<TextLine> {
    let mut line = TextLine {
        number,
        text,
        is_plain: true,
        odd_spaces: Vec::new(),
    };
    line.trim_end();
    // A fold vectorises, where `any` would branch on every byte.
    if line
        .text
        .iter()
        .fold(0, |any, &byte| any | needs_care(byte))
        == 1
    {
        line.is_plain = false;
        line.odd_spaces = make_plain(&mut line.text);
        line.text.truncate(comment_start(&line.text));
        line.trim_end();
    }
    (!line.text.is_empty()).then_some(line)
}

/// 1 for a byte that may be typographic, start a comment, or be a separator other than a space.
fn needs_care(byte: u8) -> u8 {
    let is_outside = u8::from(!(b' '..=b'o').contains(&byte));
    b"\"#,/;`"
        .iter()
        .fold(is_outside, |any, &mark| any | u8::from(byte == mark))
}

/// Turns typographic dashes and spaces into plain ones, and returns the offsets of those spaces.
pub fn make_plain(text: &mut Vec<u8>) -> Vec<usize> {
    let mut spaces: Vec<usize> = Vec::new();
    let mut read = if text.starts_with("\u{feff}".as_bytes()) {
        3
    } else {
        0
    };
    let mut written = 0;
    while read < text.len() {
        let (byte, length) = match text[read..] {
            // U+2010 to U+2015, and the minus sign.
            [0xe2, 0x80, 0x90..=0x95, ..] | [0xe2, 0x88, 0x92, ..] => (b'-', 3),
            // U+2000 to U+200B, U+202F, U+3000, the byte order mark, and the no-break space.
            [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => (b' ', 3),
            [0xef, 0xbb, 0xbf, ..] => (b' ', 3),
            [0xc2, 0xa0, ..] => (b' ', 2),
            _ => (text[read], 1),
        };
        if byte == b' ' && length > 1 {
            spaces.push(written);
        }
        text[written] = byte;
        written += 1;
        read += length;
    }
    text.truncate(written);
    spaces
}

/// Whether a line opens or closes a block of Markdown.
pub fn is_fence(text: &[u8]) -> bool {
    let indent = text
        .iter()
        .take_while(|byte| byte.is_ascii_whitespace())
        .count();
    text[indent..].starts_with(b"```") || text[indent..].starts_with(b"~~~")
}

/// The text's length if it has no comment. A Markdown fence counts as one.
fn comment_start(text: &[u8]) -> usize {
    if is_fence(text) {
        return 0;
    }
    let starts_comment = |&at: &usize| {
        matches!(text[at..], [b'#', ..] | [b'/', b'/', ..])
            && (at == 0 || is_separator(text[at - 1]))
    };
    (0..text.len()).find(starts_comment).unwrap_or(text.len())
}
