//! A working folder of its own for each solver that uses named files.
//!
//! It copies or links to everything else in the user's folder, so `./mine`, `python3 mine.py` and
//! `java Main` find what they need.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{self, Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{fmt, io};

use super::own_folder::OwnFolder;
use super::platform::{ChangeStamp, change_stamp, copy_or_link};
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
    /// The files of the user's folder that the command names.
    solver_files: Vec<OsString>,
    idle: Mutex<Vec<Sandbox>>,
}

impl Sandboxes {
    pub fn new(names: FileNames, command: &[OsString]) -> Sandboxes {
        Sandboxes {
            names,
            solver_files: command.iter().filter_map(name_in_current_folder).collect(),
            idle: Mutex::new(Vec::new()),
        }
    }

    /// Lends `run` a folder that holds the input file, and nothing that an earlier run wrote.
    pub fn lend<T>(&self, input: &[u8], run: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let reused = idle().pop();
        let mut sandbox =
            reused.map_or_else(|| Sandbox::new(&self.names, &self.solver_files), Ok)?;
        let input_file = sandbox.folder.path().join(&self.names.input);
        fs::write(&input_file, input).map_err(|error| cannot_write(&input_file, error))?;
        let result = run(sandbox.folder.path());
        if sandbox.restore(&self.solver_files).is_ok() {
            idle().push(sandbox);
        }
        result
    }
}

/// What shows that a run has changed an entry of its folder. The times alone would miss a change
/// in the same tick of the file system's clock as the one before it.
#[derive(PartialEq)]
struct Version {
    length: u64,
    modified: SystemTime,
    stamp: ChangeStamp,
    permissions: fs::Permissions,
    link_target: Option<PathBuf>,
}

type Listing = HashMap<OsString, Version>;

struct Sandbox {
    folder: OwnFolder,
    clean_listing: Listing,
}

impl Sandbox {
    fn new(names: &FileNames, solver_files: &[OsString]) -> io::Result<Sandbox> {
        let folder = OwnFolder::new()?;
        for entry in fs::read_dir(".")? {
            let name = entry?.file_name();
            // Some file systems ignore case, and the user's own files must not be written through.
            if !name.eq_ignore_ascii_case(&names.input) && !name.eq_ignore_ascii_case(&names.output)
            {
                place(&name, folder.path(), solver_files)?;
            }
        }
        Ok(Sandbox {
            clean_listing: list(folder.path())?,
            folder,
        })
    }

    /// Undoes what a run did, and copies again only what it changed.
    fn restore(&mut self, solver_files: &[OsString]) -> io::Result<()> {
        self.folder.reclaim()?;
        let (folder, listing) = (self.folder.path(), list(self.folder.path())?);
        for (name, about) in &listing {
            if self.clean_listing.get(name) != Some(about) {
                self.folder.remove(&folder.join(name))?;
            }
        }
        for (name, about) in &mut self.clean_listing {
            if listing.get(name) != Some(about) {
                place(name, folder, solver_files)?;
                *about = version(&folder.join(name))?;
            }
        }
        Ok(())
    }
}

/// Puts an entry of the user's folder into a sandbox.
fn place(name: &OsStr, sandbox: &Path, solver_files: &[OsString]) -> io::Result<()> {
    let (original, copy) = (path::absolute(name)?, sandbox.join(name));
    match copy_or_link(&original, &copy, should_be_copied(&original, solver_files)) {
        // A file that is locked or unreadable is of no use to the solver either.
        Err(_) if File::open(&original).is_err() => Ok(()),
        placed => placed.map_err(|error| cannot_write(&copy, error)),
    }
}

/// Through a link, a solver would change its own scratch file in the user's folder. And a program
/// that looks for the named files beside its real path would find the user's.
fn should_be_copied(file: &Path, solver_files: &[OsString]) -> bool {
    const MAX_COPIED_BYTES: u64 = 1 << 18;
    let about = file.metadata();
    let is_small = about.is_ok_and(|about| about.is_file() && about.len() <= MAX_COPIED_BYTES);
    match name_in_current_folder(file) {
        Some(real_name) => is_small || solver_files.contains(&real_name),
        // A link to a program in another folder stays a link, as the program may need that folder.
        None => is_small && which::which(file).is_err(),
    }
}

/// The real name of the file that `word` leads to, if that file is in the current folder.
pub fn name_in_current_folder(word: impl AsRef<Path>) -> Option<OsString> {
    let file = fs::canonicalize(word).ok().filter(|file| file.is_file())?;
    let is_here = file.parent()? == fs::canonicalize(".").ok()?;
    file.file_name()
        .filter(|_| is_here)
        .map(OsStr::to_os_string)
}

fn version(path: &Path) -> io::Result<Version> {
    let about = path.symlink_metadata()?;
    Ok(Version {
        length: about.len(),
        modified: about.modified()?,
        stamp: change_stamp(&about),
        permissions: about.permissions(),
        link_target: about.is_symlink().then(|| path.read_link()).transpose()?,
    })
}

fn list(folder: &Path) -> io::Result<Listing> {
    let describe = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name(), version(&entry.path())?))
    };
    fs::read_dir(folder)?.map(describe).collect()
}

/// A word of the command, as it must be spelt in a sandbox. A path through another folder becomes
/// absolute, because the sandbox has a different parent and may lack a link to that folder. If it
/// leads back to the current folder, it names the sandbox's copy instead.
pub fn relocated(word: &OsString) -> OsString {
    let path = Path::new(word);
    let steps = path.components().filter(|&part| part != Component::CurDir);
    let is_indirect = (steps.count() > 1 || path.ends_with("..")) && path.exists();
    if !is_indirect {
        return word.clone();
    }
    let in_sandbox = name_in_current_folder(word).map(|name| Path::new(".").join(name));
    let moved: Option<PathBuf> = in_sandbox.or_else(|| path::absolute(path).ok());
    moved.map_or_else(|| word.clone(), OsString::from)
}
