//! A working folder of its own for each solver that uses named files.
//!
//! It links to everything else in the user's folder, so `./mine`, `python3 mine.py` and
//! `java Main` find what they need.

use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fmt, fs, io};

use tempfile::TempDir;

use super::platform::link;
use crate::basics::files::cannot_write;

#[derive(Clone)]
pub struct FileNames {
    pub input: String,
    pub output: String,
}

impl std::str::FromStr for FileNames {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<FileNames, &'static str> {
        let is_plain = |name: &str| {
            Path::new(name).file_name().is_some_and(|last| last == name) && !name.contains(',')
        };
        match word
            .split_once(',')
            .map(|(input, output)| (input.trim(), output.trim()))
        {
            Some((input, output)) if is_plain(input) && is_plain(output) && input != output => {
                Ok(FileNames {
                    input: input.into(),
                    output: output.into(),
                })
            }
            _ => Err("expected two different file names with no folder, such as chkr.in,chkr.out"),
        }
    }
}

impl fmt::Display for FileNames {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.input, self.output)
    }
}

pub struct Sandboxes {
    pub names: FileNames,
    idle: Mutex<Vec<TempDir>>,
}

impl Sandboxes {
    pub fn new(names: FileNames) -> Sandboxes {
        Sandboxes {
            names,
            idle: Mutex::new(Vec::new()),
        }
    }

    /// Lends `run` a folder that holds the input file and no output file.
    pub fn lend<T>(&self, input: &[u8], run: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let reused = idle().pop();
        let folder = reused.map_or_else(|| self.create(), Ok)?;
        let input_file = folder.path().join(&self.names.input);
        fs::write(&input_file, input).map_err(|error| cannot_write(&input_file, error))?;
        let outcome = run(folder.path());
        let is_removed = |name: &String| match fs::remove_file(folder.path().join(name)) {
            Ok(()) => true,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        if is_removed(&self.names.input) && is_removed(&self.names.output) {
            idle().push(folder);
        }
        outcome
    }

    fn create(&self) -> io::Result<TempDir> {
        let folder = TempDir::new()?;
        for entry in fs::read_dir(".")? {
            let name = entry?.file_name();
            // Some file systems ignore case, and the user's own files must not be written through.
            if !name.eq_ignore_ascii_case(&self.names.input)
                && !name.eq_ignore_ascii_case(&self.names.output)
            {
                link(&path::absolute(&name)?, &folder.path().join(name))?;
            }
        }
        Ok(folder)
    }
}

/// A word of the command, as it must be spelt in a sandbox. A path through another folder becomes
/// absolute, because the sandbox has a different parent and may lack a link to that folder.
pub fn relocated(word: &OsString) -> OsString {
    let path = Path::new(word);
    let steps = path.components().filter(|&part| part != Component::CurDir);
    let is_elsewhere = (steps.count() > 1 || path.ends_with("..")) && path.exists();
    let absolute: Option<PathBuf> = path::absolute(path).ok().filter(|_| is_elsewhere);
    absolute.map_or_else(|| word.clone(), OsString::from)
}
