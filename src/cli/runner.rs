//! What `check stress` and `check suite` share: options, signals and the progress bar.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;
use std::{io, thread};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts;

use super::options;
use crate::basics::deadline;
use crate::input::Spelling;
use crate::maxit::Players;
use crate::referee::Rules;
use crate::run::Runner;
use crate::run::solver::{FileNames, MIB, Solver};

pub const EXIT_CODES: &str = "Exit codes: 0 all passed, 1 a failure, 3 bad usage, a command that cannot start \
                              or a required best left unproved, 130 interrupted";

#[derive(clap::Args)]
pub struct Options {
    /// How many to run at once [default: one for each processor]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// How long the solver may take on one board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = options::seconds)]
    timeout: Duration,
    /// How much memory it may use; its stack may grow that far too
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// The files that it reads and writes, such as chkr.in,chkr.out
    #[arg(long, value_name = "IN,OUT")]
    files: Option<FileNames>,
    /// Maxit: a score below the best is a failure
    #[arg(long)]
    require_best: bool,
    /// Maxit: how long to spend proving each best score
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time_limit: Duration,
    /// Print the results as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Options {
    pub fn rules(&self) -> Rules {
        Rules {
            require_best: self.require_best,
            allow_unfinished: false,
            spelling: Spelling::Judge,
            players: Players::One,
            time_limit: self.time_limit,
        }
    }

    pub fn jobs(&self) -> usize {
        let processors = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(processors, usize::from)
    }

    /// `command` starts with the program.
    pub fn runner(&self, command: Vec<OsString>) -> Runner {
        let memory_bytes = self.memory.map(|megabytes| u64::from(megabytes) * MIB);
        Runner {
            solver: Solver::new(command, self.timeout, memory_bytes, self.files.clone()),
            rules: self.rules(),
            jobs: self.jobs(),
        }
    }
}

/// Shows progress through `boards`, and turns signals into an orderly stop.
pub fn supervise<T>(
    boards: usize,
    work: impl FnOnce(&ProgressBar) -> io::Result<T>,
) -> io::Result<T> {
    for signal in stop_signals() {
        signal_hook::flag::register(signal, deadline::interruption_flag())?;
    }
    // indicatif draws only when standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} boards, {eta} left {msg}");
    let progress = ProgressBar::new(boards as u64).with_style(style.map_err(io::Error::other)?);
    let outcome = work(&progress);
    progress.finish_and_clear();
    outcome
}

#[cfg(unix)]
fn stop_signals() -> Vec<i32> {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    // `nohup` ignores hang-ups. Where that cannot be read, it shows in the redirected output.
    let is_nohup = ignored.map_or(!io::stdout().is_terminal(), |mask| {
        mask & (1 << (consts::SIGHUP - 1)) != 0
    });
    consts::TERM_SIGNALS
        .iter()
        .copied()
        .chain((!is_nohup).then_some(consts::SIGHUP))
        .collect()
}

#[cfg(not(unix))]
fn stop_signals() -> Vec<i32> {
    consts::TERM_SIGNALS.to_vec()
}
