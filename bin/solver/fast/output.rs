//! Answers in the judges' formats. They run to millions of numbers, so each is spelt only once.

use std::io::{self, Write};

use crate::checkers::Square;

const BUFFER_BYTES: usize = 1 << 16;
const LABEL_BYTES: usize = 8;

/// A number and the separator after it, padded so that one fixed-size copy writes it.
struct Label {
    bytes: [u8; LABEL_BYTES],
    length: usize,
}

impl Label {
    fn new(number: usize, separator: u8) -> Label {
        let mut bytes = [separator; LABEL_BYTES];
        let _ = write!(&mut bytes[..], "{number}");
        let digits = bytes.iter().filter(|&&byte| byte != separator).count();
        Label {
            bytes,
            length: digits + 1,
        }
    }
}

/// Takes the line that each move enters: rows from 0, and columns from `size`.
#[inline(never)]
pub fn moves(lines: impl Iterator<Item = usize>, size: usize) -> io::Result<()> {
    let spell = |line: usize| Label::new(line % size, b' ');
    let labels: Vec<Label> = (0..2 * size).map(spell).collect();
    write_labels(lines.map(|line| [&labels[line]]))
}

pub fn chain(squares: &[Square], size: usize) -> io::Result<()> {
    let spell_all = |separator: u8| -> Vec<Label> {
        (0..=size)
            .map(|number| Label::new(number, separator))
            .collect()
    };
    let (rows, columns) = (spell_all(b' '), spell_all(b'\n'));
    write_labels(squares.iter().map(|square| {
        [
            &rows[usize::from(square.row)],
            &columns[usize::from(square.column)],
        ]
    }))
}

/// A line end takes the place of the last separator.
fn write_labels<'a, const GROUP: usize>(
    groups: impl Iterator<Item = [&'a Label; GROUP]>,
) -> io::Result<()> {
    let mut buffer = [0; BUFFER_BYTES];
    let mut used = 0;
    for group in groups {
        if used > BUFFER_BYTES - GROUP * LABEL_BYTES {
            io::stdout().write_all(&buffer[..used])?;
            used = 0;
        }
        for label in group {
            buffer[used..][..LABEL_BYTES].copy_from_slice(&label.bytes);
            used += label.length;
        }
    }
    io::stdout().write_all(&buffer[..used.saturating_sub(1)])?;
    writeln!(io::stdout())
}
