//! Opens the input as lines of UTF-8. Streaming it is faster than reading it all into memory.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::reader::Error;
use crate::reader::lines::{self, LineReader, MAX_BYTES, SAMPLE_BYTES, TOO_LONG};

/// With no file, reads standard input.
pub fn open(file: Option<&OsStr>) -> Result<LineReader<'static>, Error> {
    let failed = |error: io::Error| {
        let name = file.map_or("the input".into(), |name| format!("{name:?}"));
        Error::Whole(format!("cannot read {name}: {error}"))
    };
    let mut raw: Box<dyn Read> = Box::new(io::stdin());
    if let Some(name) = file {
        let file = File::open(name).map_err(failed)?;
        if file.metadata().map_or(0, |about| about.len()) > MAX_BYTES {
            return Err(Error::Whole(TOO_LONG.into()));
        }
        raw = Box::new(file);
    }
    let mut head: Vec<u8> = Vec::with_capacity(SAMPLE_BYTES);
    let mut start = raw.by_ref().take(SAMPLE_BYTES as u64);
    if start.read_to_end(&mut head).map_err(failed)? < SAMPLE_BYTES {
        // That met the end of the input, which a terminal would not report twice.
        raw = Box::new(io::empty());
    }
    let line_end = lines::line_end(&head);
    let unit_from_bytes: Option<fn([u8; 2]) -> u16> = match head[..] {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    let bytes = Cursor::new(head).chain(BufReader::with_capacity(SAMPLE_BYTES, raw));
    let text: Box<dyn BufRead> = match unit_from_bytes {
        Some(unit_from_bytes) => Box::new(BufReader::new(Utf16 {
            bytes,
            unit_from_bytes,
        })),
        None => Box::new(bytes),
    };
    LineReader::new(text, line_end)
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
