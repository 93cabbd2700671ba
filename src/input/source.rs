//! Files and standard input, within the size limit.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{ReadError, Text};

const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
}

impl Source {
    /// `-`, or no argument, is standard input.
    pub fn from_argument(argument: Option<&PathBuf>) -> Source {
        match argument {
            Some(path) if path != Path::new("-") => Source::File(path.clone()),
            _ => Source::Stdin,
        }
    }

    pub fn read(&self) -> Result<Text, ReadError> {
        match self.read_within_limit() {
            Ok(Some(bytes)) => Ok(Text::decode(bytes)),
            Ok(None) => Err(ReadError::Whole(
                "the input is past the limit of 256 MiB".into(),
            )),
            Err(error) => Err(ReadError::Whole(format!("cannot read it: {error}"))),
        }
    }

    fn read_within_limit(&self) -> io::Result<Option<Vec<u8>>> {
        let (reader, length): (Box<dyn Read>, u64) = match self {
            Source::Stdin => (Box::new(io::stdin()), 0),
            Source::File(path) => {
                let file = File::open(path)?;
                let length = file.metadata()?.len();
                (Box::new(file), length)
            }
        };
        if length > MAX_BYTES {
            return Ok(None);
        }
        let mut bytes: Vec<u8> = Vec::with_capacity(length as usize);
        reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() as u64 <= MAX_BYTES).then_some(bytes))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Source::Stdin => out.write_str("standard input"),
            Source::File(path) => path.display().fmt(out),
        }
    }
}
