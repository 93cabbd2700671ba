//! The judges' exact format. The first fault in reading order is the one reported.

use std::num::NonZeroI32;

use super::{Place, ReadError};
use crate::basics::words::value_name;
use crate::checkers::{self, Content, Problem};
use crate::game::Board;
use crate::maxit::{self, Cell, Field, MAX_VALUE};

/// With a `problem`, the board must be one of checkers. Without, a checkers board is held to the
/// small problem.
pub fn read_strictly(bytes: &[u8], problem: Option<Problem>) -> Result<Board, ReadError> {
    let mut scanner = Scanner {
        rest: bytes,
        place: Place { line: 1, column: 1 },
    };
    let size_place = scanner.place;
    let size = scanner.natural("the size")?;
    scanner.expect(b'\n', "the end of the size line")?;
    let first_row = scanner
        .rest
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    // A Maxit row has at least one digit in three characters, so one typo cannot change the game.
    let digits = first_row
        .iter()
        .filter(|byte| byte.is_ascii_digit())
        .count();
    let is_maxit =
        problem.is_none() && 3 * digits >= first_row.iter().filter(|&&byte| byte != b' ').count();
    let problem = problem.unwrap_or(Problem::Small);
    let (sizes, limit) = match is_maxit {
        true => (maxit::SIZES, "Maxit".into()),
        false => (
            problem.sizes(),
            format!("the {} problem", value_name(problem)),
        ),
    };
    let Some(size) = sizes.clone().find(|&allowed| allowed as u64 == size) else {
        return Err(ReadError::at(
            size_place,
            format!(
                "the size must be from {} to {} in {limit}",
                sizes.start(),
                sizes.end()
            ),
        ));
    };
    let board = match is_maxit {
        true => Board::Maxit(scanner.field(size)?),
        false => Board::Checkers(scanner.checkers(size, problem)?),
    };
    match scanner.rest {
        [] => Ok(board),
        _ => Err(scanner.unexpected("the end of the file")),
    }
}

const FIRST_CELL: Place = Place { line: 2, column: 1 };

struct Scanner<'a> {
    rest: &'a [u8],
    place: Place,
}

impl Scanner<'_> {
    fn take(&mut self, byte: u8) -> bool {
        let Some(rest) = self.rest.strip_prefix(&[byte]) else {
            return false;
        };
        self.rest = rest;
        self.place.column += 1;
        if byte == b'\n' {
            self.place = Place {
                line: self.place.line + 1,
                column: 1,
            };
        }
        true
    }

    fn expect(&mut self, byte: u8, what: &str) -> Result<(), ReadError> {
        if self.take(byte) {
            Ok(())
        } else {
            Err(self.unexpected(what))
        }
    }

    fn unexpected(&self, wanted: &str) -> ReadError {
        let found = match self.rest {
            [] if wanted.starts_with("the end of") => {
                "the end of the file, with no final newline".into()
            }
            [] => "the end of the file".into(),
            [b'\n', ..] if self.place.column == 1 => "a blank line".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b'\r', ..] => "a carriage return; lines must end in LF alone".into(),
            [b' ', ..] => "a space".into(),
            [b'\t', ..] => "a tab".into(),
            [0xef, 0xbb, 0xbf, ..] => "a byte order mark".into(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "UTF-16".into(),
            [0, ..] => "a NUL byte, as in UTF-16 or binary data".into(),
            rest => format!(
                "{:?}",
                String::from_utf8_lossy(&rest[..rest.len().min(4)])
                    .chars()
                    .next()
                    .unwrap_or(' ')
            ),
        };
        ReadError::at(self.place, format!("expected {wanted}, found {found}"))
    }

    fn natural(&mut self, what: &str) -> Result<u64, ReadError> {
        let (digits, rest) = self.rest.split_at(
            self.rest
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .count(),
        );
        if digits.is_empty() {
            return Err(self.unexpected(what));
        } else if let [b'0', _, ..] = digits {
            return Err(ReadError::at(self.place, "a number must not start with 0"));
        }
        self.rest = rest;
        self.place.column += digits.len();
        // Only a number far past every limit fails to parse.
        Ok(String::from_utf8_lossy(digits).parse().unwrap_or(u64::MAX))
    }

    fn field(&mut self, size: usize) -> Result<Field, ReadError> {
        let (mut values, mut start): (Vec<Option<NonZeroI32>>, Option<usize>) = (Vec::new(), None);
        let (next_cell, row_end) = (
            format!("a space and more of the row's {size} numbers"),
            format!("the end of the row after {size} numbers"),
        );
        for index in 0..size * size {
            // The statement pads its `0` to the width of the other cells.
            if self.rest.starts_with(b" 0") {
                self.take(b' ');
            }
            let (place, is_negative) = (self.place, self.take(b'-'));
            let is_signed = is_negative || self.take(b'+');
            let magnitude = match self.natural("a number")? {
                0 if is_signed => {
                    return Err(ReadError::at(place, "the start cell is a 0 with no sign"));
                }
                0 if start.replace(index).is_some() => {
                    return Err(ReadError::at(
                        place,
                        "a second start cell: only one cell may be 0",
                    ));
                }
                magnitude if magnitude > MAX_VALUE.into() => {
                    return Err(ReadError::at(
                        place,
                        format!("the value is past the limit of {MAX_VALUE}"),
                    ));
                }
                magnitude => magnitude as i32,
            };
            values.push(NonZeroI32::new(if is_negative {
                -magnitude
            } else {
                magnitude
            }));
            match (index + 1) % size {
                0 => self.expect(b'\n', &row_end)?,
                _ => self.expect(b' ', &next_cell)?,
            }
        }
        let start =
            start.ok_or_else(|| ReadError::at(FIRST_CELL, "the field has no start cell (0)"))?;
        Ok(Field::new(size, values, Cell::nth(start, size)))
    }

    fn checkers(&mut self, size: usize, problem: Problem) -> Result<checkers::Board, ReadError> {
        let mut contents: Vec<Content> = Vec::new();
        let is_corner_light = self.rest.starts_with(b"-");
        for index in 0..size * size {
            let exact =
                |&byte: &u8| Content::from_symbol(byte).filter(|&content| content as u8 == byte);
            let content = self.rest.first().and_then(exact);
            let content =
                content.ok_or_else(|| self.unexpected(&format!("one of -+Ko, {size} to a row")))?;
            let is_light = (index / size + index % size).is_multiple_of(2) == is_corner_light;
            match content {
                _ if problem == Problem::Large && !is_corner_light => {
                    return Err(ReadError::at(
                        self.place,
                        "the large problem needs a light top left square (-)",
                    ));
                }
                Content::Light if !is_light => {
                    return Err(ReadError::at(
                        self.place,
                        "this square must be dark, not light",
                    ));
                }
                Content::Dark if is_light => {
                    return Err(ReadError::at(
                        self.place,
                        "this square must be light, not dark",
                    ));
                }
                Content::King | Content::Opponent if is_light => {
                    return Err(ReadError::at(self.place, "a piece on a light square"));
                }
                _ => contents.push(content),
            }
            self.take(content as u8);
            if (index + 1) % size == 0 {
                self.expect(b'\n', &format!("the end of the row after {size} squares"))?;
            }
        }
        for (piece, name) in [
            (Content::King, "king (K)"),
            (Content::Opponent, "opponent (o)"),
        ] {
            if !contents.contains(&piece) {
                return Err(ReadError::at(
                    FIRST_CELL,
                    format!("the board has no {name}"),
                ));
            }
        }
        Ok(checkers::Board::new(size, contents))
    }
}
