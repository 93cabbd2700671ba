//! Commands as a user can paste them.

use std::ffi::{OsStr, OsString};

/// For a POSIX shell.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    shell_words::quote(&word.as_ref().to_string_lossy()).into_owned()
}

pub fn quoted_all(words: &[OsString]) -> String {
    words.iter().map(quoted).collect::<Vec<String>>().join(" ")
}
