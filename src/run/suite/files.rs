//! A suite's boards, and the answers beside them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::Builder;
use walkdir::WalkDir;

/// Each file given, and every `.in` under each folder given, in natural order.
pub fn find_boards(paths: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let mut boards: Vec<PathBuf> = Vec::new();
    for path in paths {
        let about = path
            .metadata()
            .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        if !about.is_dir() {
            boards.push(path.clone());
            continue;
        }
        let before = boards.len();
        for entry in WalkDir::new(path).follow_links(true) {
            let entry = entry.map_err(io::Error::other)?;
            let is_board = entry
                .path()
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
            // Archives made on a Mac hold a `._name` beside each file.
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            if is_board && !is_hidden && !entry.file_type().is_dir() {
                boards.push(entry.into_path());
            }
        }
        if boards.len() == before {
            return Err(io::Error::other(format!(
                "{}: there is no .in file under it",
                path.display()
            )));
        }
    }
    alphanumeric_sort::sort_path_slice(&mut boards);
    boards.dedup();
    Ok(boards)
}

pub fn answer_beside(board: &Path) -> Option<PathBuf> {
    ["out", "ans"]
        .map(|extension| board.with_extension(extension))
        .into_iter()
        .find(|path| path.exists())
}

/// `false` if there is one already. The file appears whole or not at all.
pub fn save_answer(board: &Path, answer: &[u8]) -> io::Result<bool> {
    let path = board.with_extension("ans");
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let naming =
        |error: io::Error| io::Error::other(format!("cannot write {}: {error}", path.display()));
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let mut draft = Builder::new()
        .make_in(path.parent().unwrap_or(Path::new(".")), create)
        .map_err(naming)?;
    draft.write_all(answer).map_err(naming)?;
    match draft.persist_noclobber(&path) {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(naming(failure.error)),
    }
}
