//! What `check stress` and `check suite` share: options, signals and the progress bar.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;
use std::{io, thread};

use indicatif::{ProgressBar, ProgressStyle};

use super::options;
use crate::basics::deadline;
use crate::basics::units::MIB;
use crate::input::Spelling;
use crate::referee::Rules;
use crate::run::solver::{FileNames, Solver};
use crate::run::{Runner, catch_interruptions};

pub const EXIT_CODES: &str = "Exit codes: 0 all passed, 1 a failure, 3 bad usage, a command that cannot start \
                              or a required best left unproved, 130 interrupted";

pub const AFTER_DASHES: &str = "a solver's command goes after `--`";

#[derive(clap::Args)]
pub struct Options {
    /// How many to run at once [default: one for each processor]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// How long the solver may take on one board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = options::positive_seconds)]
    timeout: Duration,
    /// How much memory it may use. On Linux its stack may grow that far too, on macOS to about 64
    /// MB, and on Windows not at all
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// The files that it reads and writes, such as chkr.in,chkr.out
    #[arg(long, value_name = "IN,OUT")]
    files: Option<FileNames>,
    /// Maxit: a score below the best is a failure
    #[arg(long)]
    require_best: bool,
    /// Maxit: how long check may search for each best score; the solver's limit is --timeout
    /// [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    pub time_limit: Option<Duration>,
    /// Print the results as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Options {
    pub fn rules(&self) -> Rules {
        Rules {
            require_best: self.require_best,
            spelling: Spelling::Judge,
            time_limit: self.time_limit.unwrap_or(Rules::default().time_limit),
            takes_vertical_first: false,
            ..Rules::default()
        }
    }

    pub fn jobs(&self, boards: usize) -> usize {
        let processors = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(processors, usize::from).min(boards)
    }

    /// `command` starts with the program.
    pub fn runner(&self, command: Vec<OsString>, boards: usize) -> Runner {
        let memory_bytes = self.memory.map(|megabytes| u64::from(megabytes) * MIB);
        Runner {
            solver: Solver::new(command, self.timeout, memory_bytes, self.files.clone()),
            rules: self.rules(),
            jobs: self.jobs(boards),
        }
    }
}

/// Shows progress through `boards`, and turns signals into an orderly stop.
pub fn supervise<T>(
    boards: usize,
    work: impl FnOnce(&ProgressBar) -> io::Result<T>,
) -> io::Result<T> {
    let runs_solvers = true;
    catch_interruptions(deadline::interruption_flag(), runs_solvers)?;
    // indicatif draws only when standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} boards, {eta} left {msg}");
    let progress = ProgressBar::new(boards as u64).with_style(style.map_err(io::Error::other)?);
    let outcome = work(&progress);
    progress.finish_and_clear();
    outcome
}
