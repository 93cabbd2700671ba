//! Generates the single-file submissions from `bin/solver/`: `cargo run --example bundle`.
//!
//! It works line by line, which is sound because the source is formatted by rustfmt.

mod pack;
mod tighten;

use std::error::Error;
use std::fs;
use std::path::Path;

type Outcome<T> = Result<T, Box<dyn Error>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const INDENT: &str = "    ";
/// What follows one of these is for development only.
const DROPPED: [&str; 2] = ["#[cfg(test)]", "#[cfg(debug_assertions)]"];
const LINE_WIDTH: usize = 140;

#[derive(Clone, Copy)]
enum Layout {
    /// As the source is, with each module indented.
    Roomy,
    /// With its names and comments, but with tabs, long lines and few spaces.
    Tight,
    /// The same, without the comments inside functions.
    Tighter,
    /// Tokens only, with short names.
    Packed,
}

struct Submission {
    path: &'static str,
    /// The crate root, in `bin/solver/`.
    root: &'static str,
    /// The first that fits is used.
    layouts: &'static [Layout],
    /// With CRLF line ends, as a browser sends them.
    max_bytes: usize,
}

const SUBMISSIONS: [Submission; 3] = [
    Submission {
        path: "bin/solve.rs",
        root: "main.rs",
        layouts: &[Layout::Packed],
        max_bytes: 48_000,
    },
    Submission {
        path: "bin/submissions/maxit.rs",
        root: "maxit_only.rs",
        layouts: &[Layout::Tight, Layout::Tighter],
        max_bytes: 48_000,
    },
    Submission {
        path: "bin/submissions/checkers.rs",
        root: "checkers_only.rs",
        layouts: &[Layout::Roomy],
        max_bytes: 12_000,
    },
];

fn main() -> Outcome<()> {
    for submission in &SUBMISSIONS {
        let text = submission.generate()?;
        fs::write(Path::new(ROOT).join(submission.path), &text)?;
        let (path, limit) = (submission.path, submission.max_bytes);
        println!("{path}: {} of {limit} bytes", crlf_length(&text));
    }
    Ok(())
}

fn crlf_length(text: &str) -> usize {
    text.len() + text.lines().count()
}

impl Submission {
    fn generate(&self) -> Outcome<String> {
        let mut bytes = 0;
        for &layout in self.layouts {
            let text = self.render(layout)?;
            bytes = crlf_length(&text);
            if bytes <= self.max_bytes {
                return Ok(text);
            }
        }
        Err(format!("{} is {bytes} bytes, over {}", self.path, self.max_bytes).into())
    }

    fn render(&self, layout: Layout) -> Outcome<String> {
        let source = Path::new(ROOT).join("bin/solver").join(self.root);
        let mut lines = expand(&source, layout)?;
        let summary_length = lines
            .iter()
            .take_while(|line| line.starts_with("//!"))
            .count();
        let summary: Vec<String> = lines.drain(..summary_length).collect();
        let body = match layout {
            Layout::Roomy => lines.join("\n"),
            Layout::Tight => tighten::tighten(&lines),
            Layout::Tighter => {
                lines.retain(|line| !line.trim_start().starts_with("// "));
                tighten::tighten(&lines)
            }
            Layout::Packed => pack::pack(&lines)?,
        };
        Ok(format!(
            "{}\n//!\n\
             //! Generated from bin/solver/ of maxit-checkers by `cargo run --example bundle`: do not edit.\n\
             //! Builds with `rustc -O`, Rust 1.63 or later, any edition.\n\
             //! SPDX-License-Identifier: MIT\n\n{}\n",
            summary.join("\n"),
            body.trim(),
        ))
    }
}

/// A file's lines, followed by those of the modules that it declares.
fn expand(file: &Path, layout: Layout) -> Outcome<Vec<String>> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let (mut own, mut modules): (Vec<String>, Vec<String>) = (Vec::new(), Vec::new());
    for line in without_dropped_items(&text) {
        let Some(name) = line
            .strip_prefix("mod ")
            .and_then(|rest| rest.strip_suffix(';'))
        else {
            own.push(line.into());
            continue;
        };
        let folder = file.with_file_name(name);
        let child = if folder.is_dir() {
            folder.join("mod.rs")
        } else {
            folder.with_extension("rs")
        };
        let indent = |line: String| match layout {
            Layout::Roomy if !line.is_empty() => format!("{INDENT}{line}"),
            _ => line,
        };
        modules.extend([String::new(), format!("mod {name} {{")]);
        modules.extend(expand(&child, layout)?.into_iter().map(indent));
        modules.push("}".into());
    }
    own.append(&mut modules);
    own.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
    own.pop_if(|line| line.is_empty());
    Ok(own)
}

fn depth(line: &str) -> usize {
    (line.len() - line.trim_start().len()) / INDENT.len()
}

fn without_dropped_items(text: &str) -> Vec<&str> {
    let (mut lines, mut kept) = (text.lines(), Vec::new());
    while let Some(line) = lines.next() {
        if DROPPED.contains(&line.trim()) {
            kept.pop_if(|previous: &mut &str| previous.is_empty());
            lines.find(|last| depth(last) == depth(line) && last.ends_with([';', '}']));
        } else if line.trim_start().starts_with("debug_assert") {
            if !line.ends_with(';') {
                lines.find(|last| last.ends_with(';'));
            }
        } else {
            kept.push(line);
        }
    }
    kept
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
