//! Commands as a user can paste them: into a POSIX shell, or on Windows into `cmd` or PowerShell.

use std::ffi::{OsStr, OsString};

use super::words::printable;

pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    match word.to_str() {
        _ if cfg!(windows) => quoted_for_windows(&word.to_string_lossy()),
        Some(text) if printable(text) == text => shell_words::quote(text).into_owned(),
        _ => spelt_by_printf(word.as_encoded_bytes()),
    }
}

/// For a word that a terminal cannot show as it is, such as a script of two lines. The shell drops
/// any newlines at its end.
fn spelt_by_printf(word: &[u8]) -> String {
    let spelt = |(index, &byte): (usize, &u8)| match byte {
        b'\n' => r"\n".into(),
        b'\\' => r"\\".into(),
        b'%' => "%%".into(),
        // A first dash would start an option, and an interactive shell may expand `!`.
        b' '..=b'~' if !b"'!".contains(&byte) && (index, byte) != (0, b'-') => {
            char::from(byte).into()
        }
        _ => format!(r"\{byte:03o}"),
    };
    let format: String = word.iter().enumerate().map(spelt).collect();
    format!(r#""$(printf '{format}')""#)
}

pub fn quoted_all(words: &[OsString]) -> String {
    words.iter().map(quoted).collect::<Vec<String>>().join(" ")
}

/// For the first word of a command.
pub fn quoted_program(program: impl AsRef<OsStr>) -> String {
    let word = quoted(program);
    if cfg!(windows) {
        with_late_quote(&word)
    } else {
        word
    }
}

/// PowerShell takes a word that starts with `"` for a string, and one that starts with `."` for
/// its dot operator. Both shells accept a quote that opens later, as in `C:"\my kit\check"`.
fn with_late_quote(word: &str) -> String {
    let Some(path) = word.strip_prefix('"') else {
        return word.into();
    };
    let after_dots = path.trim_start_matches('.');
    let rest = path.split_once(':').map_or(
        &after_dots[after_dots.chars().next().map_or(0, char::len_utf8)..],
        |(_, rest)| rest,
    );
    format!("{}\"{rest}", &path[..path.len() - rest.len()])
}

/// Double quotes are the only kind that both shells know.
fn quoted_for_windows(word: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || r"\/:._-=+~".contains(character);
    // PowerShell splits an option such as `-Dfile.encoding=UTF-8` at a dot or a colon.
    let would_split = word.starts_with('-') && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_safe) && !would_split {
        return word.into();
    }
    // Backslashes just before the closing quote would escape it, unless they are doubled.
    let backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{backslashes}\"", word.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::{quoted_for_windows, with_late_quote};

    #[test]
    fn a_windows_program_never_starts_with_a_quote() {
        assert_eq!(
            [r#""C:\a b""#, r#"".\a b""#, r#""é b""#, "check"].map(with_late_quote),
            [r#"C:"\a b""#, r#".\"a b""#, r#"é" b""#, "check"]
        );
    }

    #[test]
    fn windows_words_get_double_quotes_only_where_they_need_them() {
        assert_eq!(
            [r"a\b.in", "0,0", r"my dir\", "", "a&b"].map(quoted_for_windows),
            [r"a\b.in", r#""0,0""#, r#""my dir\\""#, r#""""#, r#""a&b""#]
        );
        assert_eq!(
            ["-Da.b=c", "-XX:+Use", "-O2"].map(quoted_for_windows),
            [r#""-Da.b=c""#, r#""-XX:+Use""#, "-O2"]
        );
    }
}
