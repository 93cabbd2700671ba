//! `check stress`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use clap::error::{ContextKind, ErrorKind};

use super::runner::{self, EXIT_CODES};
use super::{options, print};
use crate::basics::dice::Dice;
use crate::basics::shapes::ShapeChoice;
use crate::basics::words::value_name;
use crate::checkers::Problem;
use crate::checkers::test_set;
use crate::game::{Family, Game};
use crate::maxit::generate::Start;
use crate::report::json;
use crate::run::own_solver;
use crate::run::stress::{self, Opening, Schedule, Stress};
use crate::{checkers, maxit};

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// Stress a Maxit solver, on the statement's sample and then on seeded fields
    #[command(after_help = EXIT_CODES)]
    Maxit {
        /// A size, or a range with both ends included [default: 2..37]
        #[arg(long, value_name = "N|A..B", value_parser = |word: &str| options::sizes(Game::Maxit, word))]
        size: Option<RangeInclusive<usize>>,
        #[command(flatten)]
        shapes: Shapes<maxit::generate::Shape>,
        /// The largest magnitude [default: twice the size]
        #[arg(long, value_name = "V", value_parser = options::max_value())]
        max: Option<u32>,
        /// The start cell, counting from 0
        #[arg(long, value_name = "ROW,COL|random", default_value = "random", value_parser = options::start)]
        start: Start,
        /// Leave out the statement's sample, as --shape and --size do too
        #[arg(long)]
        no_set: bool,
        #[command(flatten)]
        common: Common,
    },
    /// Stress a checkers solver, on the standard set of traps and then on seeded boards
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
        #[command(flatten)]
        shapes: Shapes<checkers::generate::Shape>,
        /// Leave out the standard set, as --shape and --size do too
        #[arg(long)]
        no_set: bool,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(clap::Args)]
pub struct Shapes<Shape: clap::ValueEnum + Send + Sync + 'static> {
    /// Use only these of gen's shapes [default: a mix]
    #[arg(
        long,
        value_name = "A,B,...",
        value_enum,
        value_delimiter = ',',
        hide_possible_values = true
    )]
    shape: Vec<Shape>,
    /// Leave these shapes out
    #[arg(
        long,
        value_name = "A,B,...",
        value_enum,
        value_delimiter = ',',
        hide_possible_values = true
    )]
    skip_shape: Vec<Shape>,
}

impl<Shape: clap::ValueEnum + Send + Sync> From<Shapes<Shape>> for ShapeChoice<Shape> {
    fn from(shapes: Shapes<Shape>) -> ShapeChoice<Shape> {
        ShapeChoice {
            only: shapes.shape,
            skipped: shapes.skip_shape,
        }
    }
}

#[derive(clap::Args)]
pub struct Common {
    /// Fixes every board [default: a fresh one, given in the summary]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many seeded boards to try
    #[arg(long, value_name = "K", default_value = "1000")]
    runs: NonZeroUsize,
    /// Finish all the runs, and group the failures by cause
    #[arg(long)]
    keep_going: bool,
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

const MAXIT_SIZES: RangeInclusive<usize> = 2..=37;
const NO_SHAPE: &str = "--skip-shape leaves no shape to run";

/// For `check stress maxit ./mine`, which clap reports only as an unexpected argument.
pub fn hint_for_command_without_dashes(words: &[OsString], error: &clap::Error) -> Option<String> {
    let word = error.get(ContextKind::InvalidArg)?.to_string();
    let is_slip = words.get(1)? == "stress"
        && error.kind() == ErrorKind::UnknownArgument
        && !word.starts_with('-');
    is_slip.then(|| format!("unexpected argument '{word}'; {}", runner::AFTER_DASHES))
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> io::Result<u8> {
    let mut opening = Opening::NONE;
    let (family, sizes, common) = match arguments {
        Arguments::Maxit {
            size,
            shapes,
            max,
            start,
            no_set,
            common,
        } => {
            let family = maxit::family::Family {
                shapes: shapes.into(),
                max_value: max,
                start,
            };
            if family.shapes().is_empty() {
                return Err(io::Error::other(NO_SHAPE));
            }
            if !no_set && size.is_none() && family.shapes.only.is_empty() {
                opening = Opening::maxit_sample_if_in(&family);
            }
            (
                Family::Maxit(family),
                options::sizes_for_start(size.unwrap_or(MAXIT_SIZES), start),
                common,
            )
        }
        Arguments::Checkers {
            problem,
            size,
            shapes,
            no_set,
            common,
        } => {
            let family = checkers::family::Family::new(shapes.into(), problem);
            if !no_set && size.is_none() && family.shapes.only.is_empty() {
                let mut set = test_set::boards(problem.unwrap_or(Problem::Small), None);
                set.retain(|board| !family.shapes.skipped.contains(&board.shape));
                opening = Opening::Set(set);
            }
            let sizes = checkers_sizes(&family, size);
            (Family::Checkers(family), sizes, common)
        }
    };
    let schedule = Schedule {
        opening,
        family,
        sizes: sizes.map_err(io::Error::other)?,
        seed: common.seed.unwrap_or_else(Dice::fresh_seed),
        seeded_runs: common.runs.get(),
    };
    stress_and_report(schedule, common)
}

fn checkers_sizes(
    family: &checkers::family::Family,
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
    let shapes = family.shapes();
    if let Some(&shape) = shapes.iter().find(|&&shape| !family.allows(shape)) {
        let name = value_name(shape);
        return Err(format!(
            "--shape {name} can have several wins, which --problem small excludes"
        ));
    }
    // A shape that was asked for by name must fit some size, and every size must fit some shape.
    if !family.shapes.only.is_empty() {
        for &shape in &shapes {
            options::sizes_for_shape(sizes.clone(), shape)?;
        }
    }
    let smallest = shapes.into_iter().min_by_key(|shape| shape.smallest_size());
    options::sizes_for_shape(sizes, smallest.ok_or(NO_SHAPE)?)
}

fn stress_and_report(schedule: Schedule, common: Common) -> io::Result<u8> {
    let command = if common.command.is_empty() {
        vec![own_solver()?.into()]
    } else {
        common.command
    };
    let stress = Stress {
        runner: common.options.runner(command, schedule.test_count()),
        schedule,
        shrink_time: common.shrink_time,
        keeps_going: common.keep_going,
        time_limit_given: common.options.time_limit,
    };
    let results = runner::supervise(stress.schedule.test_count(), |progress| {
        stress.run(progress)
    })?;

    // A failure is worth showing even if it cannot be saved.
    let tools = stress::Tools::named_after(env::args_os().next().unwrap_or_default().into());
    let save = |failure| stress::save(&stress, failure, &common.out, &tools);
    let report = stress::Report {
        stress: &stress,
        results: &results,
        tools: &tools,
        saved: results.failures.iter().map(save).collect(),
    };
    print(|out| match common.options.json {
        true => json::write(out, &stress::Summary::of(&report)),
        false => report.write(out),
    })?;
    let (conclusion, _) = report.conclusion();
    Ok(conclusion.exit_code())
}
