//! `check suite`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use super::{print, runner};
use crate::report::json;
use crate::run::suite::{self, Baseline, Report, Suite, Summary};

#[derive(clap::Args)]
#[command(after_help = runner::EXIT_CODES)]
pub struct Arguments {
    /// Board files, and folders to search for `.in` files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// An earlier `--json` output, to compare with board by board
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write each accepted answer beside its board as `.ans`; nothing is overwritten
    #[arg(long)]
    save_answers: bool,
    #[command(flatten)]
    options: runner::Options,
    /// The solver and its arguments, run without a shell [default: judge each board's `.out` or
    /// `.ans`]
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> io::Result<u8> {
    let Arguments {
        paths,
        baseline,
        save_answers,
        options,
        command,
    } = arguments;
    let baseline = baseline
        .as_deref()
        .map(Baseline::read)
        .transpose()
        .map_err(io::Error::other)?;
    let may_lack_dashes = || command.is_empty() && paths.iter().skip(1).any(|path| !path.exists());
    let found = suite::find_boards(&paths).map_err(|error| match may_lack_dashes() {
        true => io::Error::other(format!("{error}; {}", runner::AFTER_DASHES)),
        false => error,
    })?;
    let boards = found.boards.len();
    let suite = Suite {
        found,
        runner: (!command.is_empty()).then(|| options.runner(command, boards)),
        rules: options.rules(),
        jobs: options.jobs(boards),
        save_answers,
        time_limit_given: options.time_limit,
    };
    let results = runner::supervise(boards, |progress| suite.run(progress))?;
    let report = Report::new(&results, baseline.as_ref());
    print(|out| match options.json {
        true => json::write(out, &Summary::of(&report)),
        false => report.write(out),
    })?;
    let (conclusion, _) = report.conclusion();
    Ok(conclusion.exit_code())
}
