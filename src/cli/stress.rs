//! `check stress`.

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use std::time::Duration;
use std::{env, thread};

use indicatif::{ProgressBar, ProgressStyle};

use super::{fail, options, print};
use crate::basics::deadline;
use crate::basics::dice::Dice;
use crate::game::{Family, Game};
use crate::input::Spelling;
use crate::maxit::endgame::Players;
use crate::maxit::generate::Start;
use crate::referee::Rules;
use crate::report::json;
use crate::run::solver::Solver;
use crate::run::stress::{self, Plan, Stress};
use crate::{checkers, maxit};

const EXIT_CODES: &str = "Exit codes: 0 all passed, 1 a failure, 3 bad usage, a command that cannot start \
                          or a required best left unproved, 130 interrupted";

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// Stress a Maxit solver
    #[command(after_help = EXIT_CODES)]
    Maxit {
        /// A size, or a range with both ends included
        #[arg(long, value_name = "N|A..B", default_value = "2..37", value_parser = |word: &str| options::sizes(Game::Maxit, word))]
        size: RangeInclusive<usize>,
        /// One of gen's shapes [default: all of them]
        #[arg(long, value_name = "NAME", hide_possible_values = true)]
        shape: Option<maxit::generate::Shape>,
        /// The largest magnitude [default: twice the size]
        #[arg(long, value_name = "V", value_parser = options::max_value())]
        max: Option<u32>,
        /// The start cell, counting from 0
        #[arg(long, value_name = "ROW,COL|random", default_value = "random", value_parser = options::start)]
        start: Start,
        #[command(flatten)]
        common: Common,
    },
    /// Stress a checkers solver
    #[command(after_help = EXIT_CODES)]
    Checkers {
        /// A size, or a range with both ends included
        #[arg(long, value_name = "N|A..B", default_value = "4..30", value_parser = |word: &str| options::sizes(Game::Checkers, word))]
        size: RangeInclusive<usize>,
        /// One of gen's shapes; `judge` keeps to the small problem [default: all of them]
        #[arg(long, value_name = "NAME", hide_possible_values = true)]
        shape: Option<checkers::generate::Shape>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(clap::Args)]
pub struct Common {
    /// Fixes every board [default: a fresh one, given in the summary]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many boards to try
    #[arg(long, value_name = "K", default_value = "1000")]
    runs: NonZeroUsize,
    /// How many to run at once [default: one for each processor]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// How long the solver may take on one board
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = options::seconds)]
    timeout: Duration,
    /// Maxit: a score below the best is a failure
    #[arg(long)]
    require_best: bool,
    /// Maxit: how long to spend proving each best score
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time_limit: Duration,
    /// How long to spend shrinking a failing board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
    shrink_time: Duration,
    /// Where to save a failure; nothing there is overwritten
    #[arg(long, value_name = "DIR", default_value = "stress-failures")]
    out: PathBuf,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
    /// The solver and its arguments, run without a shell [default: the `solve` beside `check`]
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> u8 {
    let (family, sizes, common) = match arguments {
        Arguments::Maxit {
            size,
            shape,
            max,
            start,
            common,
        } => (
            Family::Maxit(maxit::family::Family {
                shape,
                max_value: max,
                start,
            }),
            options::sizes_for_start(size, start),
            common,
        ),
        Arguments::Checkers {
            size,
            shape,
            common,
        } => {
            let sizes = shape.map_or(Ok(size.clone()), |shape| {
                options::sizes_for_shape(size, shape)
            });
            (
                Family::Checkers(checkers::family::Family { shape }),
                sizes,
                common,
            )
        }
    };
    let seed = common.seed.unwrap_or_else(Dice::fresh_seed);
    match sizes {
        Ok(sizes) => stress_and_report(
            Plan {
                family,
                sizes,
                seed,
                runs: common.runs.get(),
            },
            common,
        )
        .unwrap_or_else(fail),
        Err(message) => fail(message),
    }
}

fn stress_and_report(plan: Plan, common: Common) -> io::Result<u8> {
    let command = if common.command.is_empty() {
        let solve = format!("solve{}", env::consts::EXE_SUFFIX);
        vec![env::current_exe()?.with_file_name(solve).into()]
    } else {
        common.command
    };
    ctrlc::set_handler(deadline::interrupt).map_err(io::Error::other)?;
    let stress = Stress {
        plan,
        solver: Solver::new(command, common.timeout),
        rules: Rules {
            require_best: common.require_best,
            allow_unfinished: false,
            spelling: Spelling::Judge,
            players: Players::One,
            time_limit: common.time_limit,
        },
        jobs: common.jobs.map_or_else(
            || thread::available_parallelism().map_or(1, NonZeroUsize::get),
            usize::from,
        ),
        shrink_time: common.shrink_time,
    };

    // indicatif draws only when standard error is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} boards, {eta} left {msg}");
    let progress =
        ProgressBar::new(stress.plan.runs as u64).with_style(style.map_err(io::Error::other)?);
    let outcome = stress.run(&progress);
    progress.finish_and_clear();
    let outcome = outcome?;

    // A failure is worth showing even if it cannot be saved.
    let tools = stress::Tools::named_after(env::args_os().next().unwrap_or_default().into());
    let evidence = outcome
        .failure()
        .map(|failure| stress::save(&stress, failure, &common.out, &tools));
    let report = stress::Report {
        stress: &stress,
        outcome: &outcome,
        evidence,
    };
    print(|out| match common.json {
        true => json::write(out, &stress::Summary::of(&report)),
        false => report.write(out),
    })?;
    Ok(report.exit_code())
}
