//! What to try when a solver cannot start, or fails in a telling way.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::{env, fs, io};

use super::fault::Fault;
use super::platform;
use super::sandbox::name_in_current_folder;
use super::solver::{Execution, Solver, Termination};
use super::source_files::{is_source_file, way_to_run};
use crate::basics::shell::{quoted, quoted_all};
use crate::checkers::Problem;
use crate::checkers::best::has_several_wins;
use crate::game::Board;

pub fn cannot_start(solver: &Solver, error: &io::Error) -> String {
    let command = &solver.command;
    let program = Path::new(&command[0]);
    let name = program.to_string_lossy();
    let is_bare = program.components().count() == 1;
    let retyped = |start: String| {
        format!("-- {start} {}", quoted_all(&command[1..]))
            .trim_end()
            .to_string()
    };
    let is_assignment = name.split_once('=').is_some_and(|(variable, _)| {
        !variable.is_empty()
            && variable
                .chars()
                .all(|part| part.is_ascii_alphanumeric() || part == '_')
    });
    let is_busy = error.kind() == io::ErrorKind::ExecutableFileBusy;
    let advice = if is_busy || solver.changed_file() == Some(program) {
        "it was rebuilt or removed during the run; let the build finish, and run this again".into()
    } else if program.is_dir() {
        "that is a folder; name the program in it".into()
    } else if let Some((build, run)) = way_to_run(program).filter(|_| program.is_file()) {
        let build = build
            .map(|build| format!("build it with `{build}`, then "))
            .unwrap_or_default();
        format!("that is a source file; {build}type `{}`", retyped(run))
    } else if program.is_file() && cfg!(windows) {
        "it is not a program; name the program that runs it first".into()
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
    } else if is_assignment && cfg!(windows) {
        "the command runs without a shell; set the variable before you run check".into()
    } else if is_assignment && !name.contains(' ') {
        format!(
            "the command runs without a shell; type `-- env {}`",
            quoted_all(command)
        )
    } else if is_assignment || name.contains(['|', '<', '>', ';', '&']) {
        let shell = if cfg!(windows) { "cmd /c" } else { "sh -c" };
        format!(
            "the command runs without a shell; type `-- {shell} {}`",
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

pub fn on_failure(solver: &Solver, execution: &Execution) -> Vec<String> {
    let Execution {
        end,
        printed,
        usage,
        ..
    } = execution;
    let mut hints: Vec<String> = Vec::new();
    if let Termination::Exited(status) = end {
        if printed.answer.trim_ascii().is_empty() {
            if let Some(names) = solver.files() {
                hints.push(format!(
                    "it wrote nothing to {} in its working folder; the board is in {} there, and standard input is empty",
                    names.output, names.input
                ));
            } else if !execution.has_read_stdin
                && may_have_missed_a_file(*status, &printed.errors)
                && !solver.command.iter().any(is_missing_source_file)
            {
                hints.push("if it uses named files, add --files IN,OUT".into());
            }
        }
        // An interpreter comes before its script, so the solver is the last file in the command.
        let is_file = |word: &&OsString| Path::new(word).is_file();
        if solver.files().is_some()
            && printed.answer.is_empty()
            && let Some(word) = solver.command.iter().rfind(is_file)
            && name_in_current_folder(word).is_none()
        {
            hints.push(format!(
                "if {} looks for those files beside itself, run check in that folder",
                word.display()
            ));
        }
        if platform::is_stack_overflow(*status) {
            hints.push("it overflowed its stack; on Windows only the linker can enlarge that, as with g++'s \"-Wl,--stack,268435456\"".into());
        }
    }
    if let Some(cpu_time) = usage.cpu_time
        && usage.time >= solver.timeout
        && cpu_time < usage.time / 2
    {
        hints.push(format!(
            "it used only {:.2} s of CPU time, so it was waiting for something, or the machine was busy",
            cpu_time.as_secs_f64()
        ));
    }
    hints
}

/// Whether a solver ended as programs do when their input file is missing.
fn may_have_missed_a_file(status: ExitStatus, errors: &[u8]) -> bool {
    // `env` and the shells exit with this if the program that they were to run is missing.
    const COMMAND_NOT_FOUND: i32 = 127;
    if status.code() == Some(COMMAND_NOT_FOUND) {
        return false;
    }
    let errors = String::from_utf8_lossy(errors).to_lowercase();
    let signs = ["no such file", "nosuchfile", "filenotfound"];
    // A C solver whose `fopen` has failed dies of a signal, and so has no exit code.
    let was_silent = matches!(status.code(), Some(0) | None) && errors.trim().is_empty();
    was_silent || signs.iter().any(|sign| errors.contains(sign))
}

/// A mistyped script's name also causes "No such file". A word with a space is not taken for a
/// name, since it may be a shell's whole command, as in `sh -c 'python3 mine.py'`.
fn is_missing_source_file(word: &OsString) -> bool {
    let path = Path::new(word);
    is_source_file(path) && !path.exists() && !word.to_string_lossy().contains(' ')
}

/// A solver of the small problem may rightly fail in any way on such a board.
pub fn on_several_wins(board: &Board, fault: &Fault) -> Option<String> {
    if fault.is_due_to_spelling {
        return None;
    }
    let may_be_small = Problem::Small.sizes().contains(&board.size());
    let hint = "this board has several wins, which the small problem excludes; `check stress checkers --problem small` keeps to that";
    matches!(board, Board::Checkers(board) if may_be_small && has_several_wins(board))
        .then(|| hint.into())
}

/// Says so if a bare name runs our own `solve`, while the user has another program of that name.
pub fn on_shadowed_program(command: &[OsString]) -> Option<String> {
    let name = Path::new(&command[0]);
    let file = if name.extension().is_some() {
        name.into()
    } else {
        name.with_extension(env::consts::EXE_EXTENSION)
    };
    let local = Path::new(".").join(file);
    if name.components().count() > 1 || !local.is_file() {
        return None;
    }
    let resolved = which::which(platform::find_program(name.as_os_str()).ok()?).ok()?;
    let contents = |path: &Path| fs::read(path).ok();
    let ours = contents(&own_solver().ok()?)?;
    (contents(&resolved)? == ours && contents(&local)? != ours).then(|| {
        format!(
            "'{}' is the kit's own solver, from the PATH; to test the one in this folder, type `-- {}`",
            name.display(),
            quoted(&local)
        )
    })
}

/// The `solve` beside `check`.
pub fn own_solver() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(format!("solve{}", env::consts::EXE_SUFFIX)))
}
