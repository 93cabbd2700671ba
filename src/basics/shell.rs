//! Commands as a user can paste them: into a POSIX shell, or on Windows into `cmd` or PowerShell.

use std::ffi::{OsStr, OsString};

pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    if cfg!(windows) {
        quoted_for_windows(&word)
    } else {
        shell_words::quote(&word).into_owned()
    }
}

pub fn quoted_all(words: &[OsString]) -> String {
    words.iter().map(quoted).collect::<Vec<String>>().join(" ")
}

/// For the first word of a command. PowerShell would take a word that starts with a quote for a
/// string, so on Windows the quote opens after the drive letter.
pub fn quoted_program(program: impl AsRef<OsStr>) -> String {
    let word = quoted(program);
    match word.strip_prefix('"').filter(|_| cfg!(windows)) {
        Some(rest) => {
            let start = rest
                .find(':')
                .map_or(rest.chars().next().map_or(0, char::len_utf8), |colon| {
                    colon + 1
                });
            format!("{}\"{}", &rest[..start], &rest[start..])
        }
        None => word,
    }
}

/// Double quotes are the only kind that both shells know.
fn quoted_for_windows(word: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || r"\/:._-=+~".contains(character);
    if !word.is_empty() && word.chars().all(is_safe) {
        return word.into();
    }
    // Backslashes just before the closing quote would escape it, unless they are doubled.
    let backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{backslashes}\"", word.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::quoted_for_windows;

    #[test]
    fn windows_words_get_double_quotes_only_where_they_need_them() {
        assert_eq!(
            [r"a\b.in", "0,0", r"my dir\", "", "a&b"].map(quoted_for_windows),
            [r"a\b.in", r#""0,0""#, r#""my dir\\""#, r#""""#, r#""a&b""#]
        );
    }
}
