//! Bytes in any encoding to lines of text. The input is streamed, which spares page faults.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};

const MAX_BYTES: u64 = 256 << 20;
/// Room for the largest board on one line.
const MAX_LINE_BYTES: u64 = 64 << 20;
const BUFFER_BYTES: usize = 1 << 15;

pub fn is_separator(byte: u8) -> bool {
    b" \t\r\n,;|\"\x1a".contains(&byte)
}

/// A line that is not blank, without its comment or the separators at its end.
pub struct TextLine {
    pub number: usize,
    pub text: Vec<u8>,
    /// It has no separator but spaces.
    pub is_plain: bool,
}

impl TextLine {
    pub fn error(&self, offset: usize, cause: &str) -> String {
        format!("line {}, column {}: {cause}", self.number, offset + 1)
    }

    pub fn stray(&self, offset: usize) -> String {
        let head: Vec<u8> = self.text[offset..].iter().take(4).copied().collect();
        let character = String::from_utf8_lossy(&head).chars().next().unwrap_or(' ');
        self.error(offset, &format!("stray character {character:?}"))
    }

    /// Where a slice of this line starts.
    pub fn offset_of(&self, part: &[u8]) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// The first offset from `from` that is not a separator.
    pub fn skip(&self, from: usize) -> usize {
        let rest = self.text[from..].iter();
        from + rest.take_while(|&&byte| is_separator(byte)).count()
    }
}

pub struct Lines {
    source: Box<dyn BufRead>,
    line_end: u8,
    bytes_read: u64,
    lines_read: usize,
    /// A copy of the lines read, if one was asked for.
    echo: Option<Vec<u8>>,
}

/// With no file, reads standard input.
pub fn open(file: Option<&OsStr>, echo: bool) -> Result<Lines, String> {
    let mut raw: Box<dyn Read> = Box::new(io::stdin());
    if let Some(name) = file {
        let file = File::open(name).map_err(|error| format!("cannot read {name:?}: {error}"))?;
        check_length(file.metadata().map_or(0, |about| about.len()))?;
        raw = Box::new(file);
    }
    let mut head: Vec<u8> = Vec::with_capacity(BUFFER_BYTES);
    let mut start = raw.by_ref().take(BUFFER_BYTES as u64);
    if start.read_to_end(&mut head).map_err(failed)? < BUFFER_BYTES {
        // That met the end of the input, which a terminal would not report twice.
        raw = Box::new(io::empty());
    }
    // A lone carriage return ends a line only in a file that uses it throughout.
    let count = |wanted: u8| head.iter().filter(|&&byte| byte == wanted).count();
    let uses_returns = head.contains(&b'\r') && count(b'\r') > 2 * count(b'\n');
    let unit_from_bytes: Option<fn([u8; 2]) -> u16> = match head[..] {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    let bytes = Cursor::new(head).chain(BufReader::with_capacity(BUFFER_BYTES, raw));
    Ok(Lines {
        source: match unit_from_bytes {
            Some(unit_from_bytes) => Box::new(BufReader::new(Utf16 {
                bytes,
                unit_from_bytes,
            })),
            None => Box::new(bytes),
        },
        line_end: if uses_returns { b'\r' } else { b'\n' },
        bytes_read: 0,
        lines_read: 0,
        echo: echo.then(Vec::new),
    })
}

fn failed(error: io::Error) -> String {
    format!("cannot read the input: {error}")
}

fn check_length(bytes: u64) -> Result<(), String> {
    if bytes > MAX_BYTES {
        return Err("the input is past the limit of 256 MiB".into());
    }
    Ok(())
}

/// Reads UTF-16 as UTF-8. Only a title can hold surrogates, so they need not be paired.
struct Utf16<Bytes> {
    bytes: Bytes,
    unit_from_bytes: fn([u8; 2]) -> u16,
}

impl<Bytes: Read> Read for Utf16<Bytes> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        // A unit of two bytes grows to three at most.
        let mut pairs: Vec<u8> = Vec::new();
        let room = (out.len() / 3 * 2) as u64;
        self.bytes.by_ref().take(room).read_to_end(&mut pairs)?;
        let mut length = 0;
        for pair in pairs.chunks(2) {
            let unit = (self.unit_from_bytes)([pair[0], pair.get(1).copied().unwrap_or(0)]);
            let character = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
            length += character.encode_utf8(&mut out[length..]).len();
        }
        Ok(length)
    }
}

/// Turns typographic dashes and spaces into plain ones, in place.
fn make_plain(text: &mut Vec<u8>) {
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
        text[written] = byte;
        written += 1;
        read += length;
    }
    text.truncate(written);
}

impl Lines {
    /// The next line that is not blank.
    pub fn read(&mut self) -> Result<Option<TextLine>, String> {
        let mut text: Vec<u8> = Vec::new();
        while self.read_raw(&mut text)? {
            trim_end(&mut text);
            // A fold vectorises, where `all` would branch on every byte.
            let is_plain = text.iter().fold(0, |any, &byte| any | needs_care(byte)) == 0;
            if !is_plain {
                make_plain(&mut text);
                text.truncate(comment_start(&text));
                trim_end(&mut text);
            }
            if text.is_empty() {
                continue;
            }
            if let Some(echo) = &mut self.echo {
                echo.try_reserve(text.len() + 1)
                    .map_err(|_| "out of memory for --echo")?;
                echo.extend_from_slice(&text);
                echo.push(b'\n');
            }
            let number = self.lines_read;
            return Ok(Some(TextLine {
                number,
                text,
                is_plain,
            }));
        }
        Ok(None)
    }

    /// `false` at the end of the input.
    fn read_raw(&mut self, text: &mut Vec<u8>) -> Result<bool, String> {
        let mut source = self.source.by_ref().take(MAX_LINE_BYTES);
        let length = source.read_until(self.line_end, text).map_err(failed)? as u64;
        self.lines_read += 1;
        self.bytes_read += length;
        check_length(self.bytes_read)?;
        if length == MAX_LINE_BYTES {
            return Err(format!(
                "line {} is past the limit of 64 MiB",
                self.lines_read
            ));
        }
        Ok(length > 0)
    }

    pub fn into_echo(self) -> Vec<u8> {
        self.echo.unwrap_or_default()
    }
}

fn trim_end(text: &mut Vec<u8>) {
    let last = text.iter().rposition(|&byte| !is_separator(byte));
    text.truncate(last.map_or(0, |last| last + 1));
}

/// 1 for a byte that may be typographic, start a comment, or be a separator other than a space.
fn needs_care(byte: u8) -> u8 {
    let is_outside = u8::from(!(b' '..=b'o').contains(&byte));
    b"\"#,/;`"
        .iter()
        .fold(is_outside, |any, &mark| any | u8::from(byte == mark))
}

/// The text's length if it has no comment. A Markdown fence counts as one.
fn comment_start(text: &[u8]) -> usize {
    let indent = text
        .iter()
        .take_while(|byte| byte.is_ascii_whitespace())
        .count();
    if text[indent..].starts_with(b"```") || text[indent..].starts_with(b"~~~") {
        return 0;
    }
    let starts_comment = |&at: &usize| {
        matches!(text[at..], [b'#', ..] | [b'/', b'/', ..])
            && (at == 0 || is_separator(text[at - 1]))
    };
    (0..text.len()).find(starts_comment).unwrap_or(text.len())
}
