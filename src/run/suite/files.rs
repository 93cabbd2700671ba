//! A suite's boards, and the answers beside them.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use walkdir::WalkDir;

use crate::basics::deadline::is_interrupted;
use crate::basics::words::{counted, listed};
use crate::input::{self, ReadError, Source, Text};

pub struct Found {
    /// In natural order.
    pub boards: Vec<PathBuf>,
    /// What was passed over, if the user may have meant it.
    pub notes: Vec<String>,
}

/// Each file given, and every `.in` under each folder given.
pub fn find_boards(paths: &[PathBuf]) -> io::Result<Found> {
    let mut found = Found {
        boards: Vec::new(),
        notes: Vec::new(),
    };
    let mut others: Vec<PathBuf> = Vec::new();
    let mut empty_folder: Option<&Path> = None;
    for path in paths {
        let about = path
            .metadata()
            .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        let before = found.boards.len();
        if about.is_dir() {
            search_folder(path, &mut found, &mut others);
        } else {
            found.boards.push(path.clone());
        }
        empty_folder = empty_folder.or((found.boards.len() == before).then_some(path));
    }
    for paths in [&mut found.boards, &mut others] {
        alphanumeric_sort::sort_path_slice(paths);
        paths.dedup();
    }
    others.retain(|path| !paths.contains(path) && looks_like_a_board(path));
    let passed_over = (!others.is_empty()).then(|| {
        format!(
            "passed over {}: {}; a folder is searched only for .in files, so name other boards on the command line",
            counted(others.len(), "board"),
            listed(others.iter().map(|path| path.display()), "and")
        )
    });
    if let Some(folder) = empty_folder {
        let hint = passed_over
            .map(|note| format!("; {note}"))
            .unwrap_or_default();
        return Err(io::Error::other(format!(
            "{}: there is no .in file under it{hint}",
            folder.display()
        )));
    }
    found.notes.extend(passed_over);
    Ok(found)
}

fn search_folder(folder: &Path, found: &mut Found, others: &mut Vec<PathBuf>) {
    // Editors keep hidden lock files, archives made on a Mac hold a `._name` for each file, and a
    // folder such as `.git` holds no tests.
    let is_hidden = |path: &Path| {
        let name = path.file_name().filter(|_| path != folder);
        name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let entries = WalkDir::new(folder).follow_links(true).into_iter();
    for entry in entries.filter_entry(|entry| !is_hidden(entry.path())) {
        // A dangling link is a file like any other, and fails only if it has to be read.
        let path = match &entry {
            Ok(entry) => entry.path(),
            Err(error) => error.path().unwrap_or(folder),
        };
        match &entry {
            Err(_) if is_hidden(path) => {}
            Ok(entry) if entry.file_type().is_dir() => {}
            Err(error) if path.is_dir() => {
                let cause = error.io_error().map_or(
                    "it links back to its own parent".into(),
                    ToString::to_string,
                );
                found
                    .notes
                    .push(format!("did not search {}: {cause}", path.display()));
            }
            _ if has_extension(path, &["in"]) => found.boards.push(path.into()),
            Ok(entry)
                if entry.file_type().is_file() && !has_extension(path, &["out", "ans", "a"]) =>
            {
                others.push(path.into())
            }
            _ => {}
        }
    }
}

fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension().is_some_and(|extension| {
        wanted
            .iter()
            .any(|wanted| extension.eq_ignore_ascii_case(wanted))
    })
}

/// Only the start of the file is read, so a large board shows as one that is cut short.
fn looks_like_a_board(path: &Path) -> bool {
    const HEAD_BYTES: usize = 1 << 16;
    let mut head: Vec<u8> = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head));
    let is_cut = head.len() == HEAD_BYTES;
    if is_cut {
        head.truncate(head.iter().rposition(|&byte| byte == b'\n').unwrap_or(0));
    }
    Text::decode(head).is_ok_and(|text| match input::read_board(&text) {
        Ok(board) => board.size() > 1,
        Err(bad) => is_cut && bad.game.is_some() && matches!(bad.error, ReadError::CutShort { .. }),
    })
}

/// A note for each set of files that hold the same board, given their names and digests.
pub fn duplicate_notes<'a>(boards: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<String> {
    let mut sets: Vec<Vec<&str>> = Vec::new();
    let mut set_of_digest: HashMap<&str, usize> = HashMap::new();
    for (name, digest) in boards {
        let index = *set_of_digest.entry(digest).or_insert(sets.len());
        sets.resize(set_of_digest.len(), Vec::new());
        sets[index].push(name);
    }
    let duplicated = sets.into_iter().filter(|names| names.len() > 1);
    duplicated
        .map(|names| format!("{} are the same board", listed(names.iter(), "and")))
        .collect()
}

/// Where `--save-answers` puts a board's answer. Boards such as `CHKR.1` and `CHKR.2` keep their
/// whole names, since they differ only in their extensions.
pub fn new_answer_path(board: &Path, all_boards: &[PathBuf]) -> PathBuf {
    let path = board.with_extension("ans");
    let extension = board.extension().and_then(|extension| extension.to_str());
    let is_numbered = extension.is_some_and(|extension| extension.parse::<u64>().is_ok());
    let would_share = |other: &PathBuf| {
        other.file_stem() == board.file_stem()
            && other != board
            && other.with_extension("ans") == path
    };
    match is_numbered || all_boards.iter().any(would_share) {
        true => with_suffix(board, ".ans"),
        false => path,
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The answer files that belong to a board, by the usual pairings. The first is the one that
/// counts.
pub fn answers_beside(board: &Path) -> Vec<PathBuf> {
    // `input/input0.txt` pairs with `output/output0.txt`, or with `output0.txt` beside it.
    let renamed = |path: &Path| {
        Some(
            path.with_file_name(
                path.file_name()?
                    .to_str()?
                    .replace("input", "output")
                    .replace("INPUT", "OUTPUT"),
            ),
        )
    };
    let in_twin_folder = || Some(renamed(board.parent()?)?.join(renamed(board)?.file_name()?));
    let candidates = ["out", "ans", "OUT", "ANS"].map(|extension| board.with_extension(extension));
    let own_answer = board.extension().map(|_| with_suffix(board, ".ans"));
    let mut answers: Vec<PathBuf> = Vec::new();
    for path in own_answer
        .into_iter()
        .chain(candidates)
        .chain([with_suffix(board, ".a")])
        .chain(renamed(board))
        .chain(in_twin_folder())
    {
        // Where a file system ignores case, one file goes by several of these names.
        let is_same = |other: &Path| other.as_os_str().eq_ignore_ascii_case(&path);
        if path.exists() && !is_same(board) && !answers.iter().any(|known| is_same(known)) {
            answers.push(path);
        }
    }
    answers
}

/// `None` if the user interrupts, which can be the only way out of waiting for a pipe.
pub fn read_interruptibly(path: &Path) -> Option<Result<Vec<u8>, ReadError>> {
    let source = Source::File(path.into());
    if !source.is_stream() {
        return Some(source.read_bytes());
    }
    let (sender, receiver) = mpsc::channel();
    if let Err(error) = thread::Builder::new().spawn(move || sender.send(source.read_bytes())) {
        return Some(Err(error.into()));
    }
    loop {
        match receiver.recv_timeout(Duration::from_millis(20)) {
            Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
            received => return received.ok(),
        }
    }
}
