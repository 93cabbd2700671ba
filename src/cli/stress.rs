//! `check stress`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use super::runner::{self, EXIT_CODES};
use super::{options, print};
use crate::basics::dice::Dice;
use crate::basics::words::value_name;
use crate::checkers::Problem;
use crate::game::{Family, Game};
use crate::maxit::generate::Start;
use crate::report::json;
use crate::run::stress::{self, Plan, Stress};
use crate::{checkers, maxit};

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
    #[command(mut_arg("require_best", |option| option.hide(true)))]
    #[command(mut_arg("time_limit", |option| option.hide(true)))]
    Checkers {
        /// Keep to one problem's sizes and promises
        #[arg(long, value_name = "NAME")]
        problem: Option<Problem>,
        /// A size, or a range with both ends included [default: 4..30, or the problem's]
        #[arg(long, value_name = "N|A..B", value_parser = |word: &str| options::sizes(Game::Checkers, word))]
        size: Option<RangeInclusive<usize>>,
        /// One of gen's shapes [default: a mix]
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
    /// How long to spend shrinking a failing board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = options::seconds)]
    shrink_time: Duration,
    /// Where to save a failure; nothing there is overwritten
    #[arg(long, value_name = "DIR", default_value = "stress-failures")]
    out: PathBuf,
    #[command(flatten)]
    options: runner::Options,
    /// The solver and its arguments, run without a shell [default: the `solve` beside `check`]
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> io::Result<u8> {
    let (family, sizes, common) = match arguments {
        Arguments::Maxit {
            size,
            shape,
            max,
            start,
            common,
        } => {
            let family = maxit::family::Family {
                shape,
                max_value: max,
                start,
            };
            (
                Family::Maxit(family),
                options::sizes_for_start(size, start),
                common,
            )
        }
        Arguments::Checkers {
            problem,
            size,
            shape,
            common,
        } => {
            let family = checkers::family::Family { shape, problem };
            (
                Family::Checkers(family),
                checkers_sizes(family, size),
                common,
            )
        }
    };
    let plan = Plan {
        family,
        sizes: sizes.map_err(io::Error::other)?,
        seed: common.seed.unwrap_or_else(Dice::fresh_seed),
        runs: common.runs.get(),
    };
    stress_and_report(plan, common)
}

fn checkers_sizes(
    family: checkers::family::Family,
    asked: Option<RangeInclusive<usize>>,
) -> Result<RangeInclusive<usize>, String> {
    let allowed = family.problem.unwrap_or(Problem::Small).sizes();
    let sizes = asked.unwrap_or(allowed.clone());
    if let Some(problem) = family.problem.filter(|_| sizes.end() > allowed.end()) {
        return Err(format!(
            "--problem {} goes up to size {}",
            value_name(problem),
            allowed.end()
        ));
    }
    match family.shape {
        Some(shape) if !family.allows(shape) => Err(format!(
            "--shape {} can have several wins, which --problem small excludes",
            value_name(shape)
        )),
        Some(shape) => options::sizes_for_shape(sizes, shape),
        None => Ok(sizes),
    }
}

fn stress_and_report(plan: Plan, common: Common) -> io::Result<u8> {
    let command = if common.command.is_empty() {
        let solve = format!("solve{}", env::consts::EXE_SUFFIX);
        vec![env::current_exe()?.with_file_name(solve).into()]
    } else {
        common.command
    };
    let stress = Stress {
        plan,
        runner: common.options.runner(command),
        shrink_time: common.shrink_time,
    };
    let outcome = runner::supervise(stress.plan.runs, |progress| stress.run(progress))?;

    // A failure is worth showing even if it cannot be saved.
    let tools = stress::Tools::named_after(env::args_os().next().unwrap_or_default().into());
    let evidence = outcome
        .failure()
        .map(|failure| stress::save(&stress, failure, &common.out, &tools));
    let report = stress::Report {
        stress: &stress,
        outcome: &outcome,
        tools: &tools,
        evidence,
    };
    print(|out| match common.options.json {
        true => json::write(out, &stress::Summary::of(&report)),
        false => report.write(out),
    })?;
    let (conclusion, _) = report.conclusion();
    Ok(conclusion.exit_code())
}
