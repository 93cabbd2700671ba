//! The command lines of `gen` and `check`: the only code that touches the standard streams.

mod check;
mod generate;
mod inputs;
mod judge_arguments;
mod judgement;
mod options;
mod output;
mod play;
mod runner;
mod stress;
mod suite;
mod validate;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::basics::words::printable;
use crate::report::judge::Protocol;
use crate::report::text::Status;
use crate::run::pass_on_ctrl_c;

/// Runs `gen` on a command line whose first item is the program's name. On Unix, Ctrl-C ends the
/// whole process.
pub fn run_gen(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    match generate::Arguments::try_parse_from(arguments) {
        Err(error) => usage(&error, generate::BAD_USAGE),
        Ok(arguments) => {
            let code = generate::run(arguments);
            pass_on_ctrl_c();
            code
        }
    }
}

/// Runs `check` on a command line whose first item is the program's name. On Unix, Ctrl-C ends the
/// whole process.
pub fn run_check(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let command_line = judge_arguments::parse(
        arguments.into_iter().collect(),
        &check::Arguments::command(),
    );
    if !command_line.ignored.is_empty() {
        note(&format!(
            "warning: ignoring '{}'",
            command_line.ignored.join(" ")
        ));
    }
    if let Some(hint) = command_line.hint_for_moves_as_arguments() {
        // A single such word is still an answer file that is missing, which is exit 2.
        if command_line.files.len() > 2 {
            return ExitCode::from(fail(hint));
        }
        note(&format!("hint: {hint}"));
    }
    match check::Arguments::try_parse_from(&command_line.words) {
        Err(error) => {
            if let Some(hint) = stress::hint_for_command_without_dashes(&command_line.words, &error)
            {
                return ExitCode::from(fail(hint));
            }
            if error.use_stderr() && command_line.protocol == Some(Protocol::Testlib) {
                let _ = write!(io::stderr(), "FAIL ");
            }
            usage(&error, Status::Failure as u8)
        }
        Ok(arguments) => {
            let code = check::run(arguments, command_line.wants_xml);
            pass_on_ctrl_c();
            ExitCode::from(code)
        }
    }
}

fn usage(error: &clap::Error, code: u8) -> ExitCode {
    let _ = error.print();
    ExitCode::from(if error.use_stderr() { code } else { 0 })
}

/// Keeps colour for a terminal that wants it. A reader that has gone, as `head` does, is no error.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        // The system never reports `Other`, so this is `write`'s own error, with its own message.
        Err(error) if error.kind() == io::ErrorKind::Other => Err(error),
        written => written
            .map_err(|error| io::Error::other(format!("cannot write to standard output: {error}"))),
    }
}

/// One line on standard error. Unlike `eprintln!`, survives a closed pipe.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// Reports a fault of the command or its surroundings, and returns `check`'s exit code for it.
fn fail(error: impl std::fmt::Display) -> u8 {
    note(&format!("error: {error}"));
    Status::Failure as u8
}

fn warn(warnings: &[String]) {
    warnings
        .iter()
        .for_each(|warning| note(&format!("warning: {warning}")));
}
