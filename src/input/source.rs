//! Files and standard input, within the size limit.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::reader::lines::{MAX_BYTES, TOO_LONG};
use super::{ReadError, Text};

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

    /// Whether another program may be writing it, as with a pipe.
    pub fn is_stream(&self) -> bool {
        match self {
            Source::Stdin => !io::stdin().is_terminal(),
            Source::File(path) => path.exists() && !path.is_file() && !path.is_dir(),
        }
    }

    pub fn read(&self) -> Result<Text, ReadError> {
        Text::decode(self.read_bytes()?)
    }

    pub fn read_bytes(&self) -> Result<Vec<u8>, ReadError> {
        let read = match self {
            Source::Stdin => read_within_limit(io::stdin(), 0),
            Source::File(path) => {
                File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
            }
        };
        match read {
            Ok(Some(bytes)) => Ok(bytes),
            Ok(None) => Err(ReadError::Whole(TOO_LONG.into())),
            // A program that writes no answer file has itself to blame.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(ReadError::Whole(format!("cannot read it: {error}")))
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn read_within_limit(mut reader: impl Read, length: u64) -> io::Result<Option<Vec<u8>>> {
    if length > MAX_BYTES {
        return Ok(None);
    }
    let mut bytes: Vec<u8> = Vec::new();
    bytes.try_reserve_exact(length as usize)?;
    // One byte more would double the buffer, so the excess is looked for apart.
    reader.by_ref().take(MAX_BYTES).read_to_end(&mut bytes)?;
    let is_too_long = bytes.len() as u64 == MAX_BYTES && reader.read(&mut [0])? > 0;
    bytes.shrink_to_fit();
    Ok((!is_too_long).then_some(bytes))
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Source::Stdin => out.write_str("standard input"),
            Source::File(path) => path.display().fmt(out),
        }
    }
}
