//! Generates the single-file submissions from `bin/solver/`: `cargo run --example bundle`.

mod expand;
mod pack;
mod rename;

use std::error::Error;
use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

type Fallible<T> = Result<T, Box<dyn Error>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const NOTICE: &str = "\
//!
//! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.
//! Builds with `rustc -O`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT
";

struct Submission {
    path: &'static str,
    crate_root: &'static str,
    lay_out: fn(&str) -> Fallible<String>,
    /// Counted with CRLF line ends, as a browser sends them.
    max_bytes: usize,
}

const SUBMISSIONS: [Submission; 3] = [
    Submission {
        path: "bin/solve.rs",
        crate_root: "bin/solver/main.rs",
        lay_out: pack::pack,
        max_bytes: 49_000,
    },
    Submission {
        path: "bin/submissions/maxit.rs",
        crate_root: "bin/solver/maxit/main.rs",
        lay_out: rustfmt,
        max_bytes: 49_000,
    },
    Submission {
        path: "bin/submissions/checkers.rs",
        crate_root: "bin/solver/checkers_only.rs",
        lay_out: rustfmt,
        max_bytes: 12_000,
    },
];

fn main() -> Fallible<()> {
    for submission in &SUBMISSIONS {
        let Submission {
            path, max_bytes, ..
        } = *submission;
        let text = submission.generate()?;
        let bytes = text.len() + text.lines().count();
        if bytes > max_bytes {
            return Err(
                format!("{path} would be {bytes} bytes, over its limit of {max_bytes}").into(),
            );
        }
        fs::write(Path::new(ROOT).join(path), &text)?;
        println!("{path}: {bytes} of {max_bytes} bytes");
    }
    Ok(())
}

impl Submission {
    fn generate(&self) -> Fallible<String> {
        let source = expand::expand(&Path::new(ROOT).join(self.crate_root))?;
        let (summary, code) = source
            .split_once("\n\n")
            .ok_or("a crate root must start with its documentation and a blank line")?;
        Ok(format!(
            "{summary}\n{NOTICE}\n{}\n",
            (self.lay_out)(code)?.trim()
        ))
    }
}

fn rustfmt(code: &str) -> Fallible<String> {
    let mut input = tempfile::tempfile()?;
    input.write_all(code.as_bytes())?;
    input.rewind()?;
    let output = Command::new("rustfmt")
        .args(["--edition", "2024", "--config", "newline_style=Unix"])
        .stdin(input)
        .output()
        .map_err(|error| format!("cannot run rustfmt: {error}"))?;
    if !output.status.success() {
        return Err(format!(
            "rustfmt failed: {}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::{Path, ROOT, SUBMISSIONS, fs};

    #[test]
    fn no_submission_is_stale() {
        for submission in &SUBMISSIONS {
            let kept = fs::read_to_string(Path::new(ROOT).join(submission.path)).unwrap();
            let is_fresh = kept == submission.generate().unwrap();
            assert!(
                is_fresh,
                "{} is stale: run `cargo run --example bundle`",
                submission.path
            );
        }
    }
}
