//! What to try when a solver cannot start, or fails in a telling way.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::solver::{End, Output, Solver};
use crate::basics::shell::{quoted, quoted_all};
use crate::checkers::best::has_several_wins;
use crate::game::Board;

pub fn cannot_start(command: &[OsString], error: &io::Error) -> String {
    let program = Path::new(&command[0]);
    let name = program.to_string_lossy();
    let is_bare = program.components().count() == 1;
    let retyped = |start: String| {
        format!("-- {start} {}", quoted_all(&command[1..]))
            .trim_end()
            .to_string()
    };
    let advice = if program.is_dir() {
        "that is a folder; name the program in it".into()
    } else if let Some((build, run)) = way_to_run(program).filter(|_| program.is_file()) {
        let build = build
            .map(|build| format!("build it with `{build}`, then "))
            .unwrap_or_default();
        format!("that is a source file; {build}type `{}`", retyped(run))
    } else if program.is_file() && is_bare {
        format!(
            "a program in this folder needs `./`; type `{}`",
            retyped(quoted(Path::new(".").join(program)))
        )
    } else if program.is_file() && error.kind() == io::ErrorKind::PermissionDenied {
        format!("it is not executable; type `chmod +x {}`", quoted(program))
    } else if program.is_file() {
        "if it is a script, its `#!` line must name an installed program and end in LF, not CRLF"
            .into()
    } else if name.contains(['|', '<', '>', ';', '&']) {
        format!(
            "the command runs without a shell; type `-- sh -c {}`",
            quoted(program)
        )
    } else if name.trim().contains(' ') {
        format!(
            "the whole command is in one pair of quotes; type `{}`",
            retyped(name.trim().into())
        )
    } else {
        return format!("cannot start '{name}': {error}");
    };
    format!("cannot start '{name}': {error}; {advice}")
}

/// The command that builds a source file, if it needs one, and the command that runs it.
fn way_to_run(source: &Path) -> Option<(Option<String>, String)> {
    let (file, program) = (
        quoted(source),
        quoted(Path::new(".").join(source.file_stem()?)),
    );
    let compiled = |compiler: &str| {
        (
            Some(format!("{compiler} -o {program} {file}")),
            program.clone(),
        )
    };
    let interpreted = |interpreter: &str| (None, format!("{interpreter} {file}"));
    Some(match source.extension()?.to_str()? {
        "cpp" | "cc" | "cxx" => compiled("g++ -O2"),
        "c" => compiled("gcc -O2"),
        "rs" => compiled("rustc -O"),
        "go" => compiled("go build"),
        "java" => (
            Some(format!("javac -d . {file}")),
            format!("java {}", quoted(source.file_stem()?)),
        ),
        "py" => interpreted("python3"),
        "js" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "sh" => interpreted("sh"),
        _ => return None,
    })
}

pub fn on_failure(solver: &Solver, end: &End, output: &Output, board: &Board) -> Vec<String> {
    let mut hints: Vec<String> = Vec::new();
    if let End::Exited(status) = end {
        let errors = String::from_utf8_lossy(&output.errors);
        let missed_a_file = ["FileNotFound", "No such file"]
            .iter()
            .any(|sign| errors.contains(sign));
        if output.answer.trim_ascii().is_empty() && (status.success() || missed_a_file) {
            hints.push(match solver.files() {
                Some(names) => format!("it wrote nothing to {}; if it prints its answer, leave out --files", names.output),
                None => "it printed nothing; if it uses named files, add --files IN,OUT, such as chkr.in,chkr.out".into(),
            });
        }
        if is_segmentation_fault(*status) && solver.memory_bytes.is_none() {
            hints.push("deep recursion may have overflowed the stack; --memory MB lets it grow as a judge would".into());
        }
    }
    if matches!(board, Board::Checkers(board) if has_several_wins(board)) {
        hints.push("this board has several wins, which the small problem excludes; `check stress checkers --problem small` keeps to that".into());
    }
    hints
}

#[cfg(unix)]
fn is_segmentation_fault(status: std::process::ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    const SIGNAL: i32 = signal_hook::consts::SIGSEGV;
    // A shell reports its child's signal as an exit code.
    status.signal() == Some(SIGNAL) || status.code() == Some(128 + SIGNAL)
}

#[cfg(not(unix))]
fn is_segmentation_fault(_status: std::process::ExitStatus) -> bool {
    false
}
