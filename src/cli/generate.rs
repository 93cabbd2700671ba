//! `gen`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use super::{note, options, print};
use crate::basics::dice::Dice;
use crate::basics::files;
use crate::checkers::{Problem, test_set};
use crate::game::{Game, Recipe};
use crate::maxit::generate::Start;
use crate::{checkers, maxit};

/// As clap's own.
pub const BAD_USAGE: u8 = 2;

/// Print a random valid board in the judge's format
#[derive(clap::Parser)]
#[command(
    name = "gen",
    bin_name = "gen",
    version,
    flatten_help = true,
    disable_help_subcommand = true
)]
#[command(after_help = "`gen maxit --help` and `gen checkers --help` describe the shapes.")]
pub enum Arguments {
    /// A field for CodeAbbey's Maxit Single-Player
    Maxit {
        /// Rows and columns, 1 to 2000; a range is spread over --count boards
        #[arg(long, value_name = "N|A..B", default_value = "37", value_parser = |word: &str| options::sizes(Game::Maxit, word))]
        size: RangeInclusive<usize>,
        /// Which values to draw
        #[arg(long, value_name = "NAME", default_value = "random")]
        shape: maxit::generate::Shape,
        /// The largest magnitude [default: 2N]
        #[arg(long, value_name = "V", value_parser = options::max_value())]
        max: Option<u32>,
        /// The start cell, counting from 0
        #[arg(long, value_name = "ROW,COL|random", default_value = "0,0", value_parser = options::start)]
        start: Start,
        #[command(flatten)]
        output: Output,
    },
    /// A board for USACO's Checkers
    #[command(
        after_help = "Up to size 500, every shape is valid for the large problem. Up to size 30, \
                        all but loops, dense and random are valid for the small one."
    )]
    Checkers {
        /// Rows and columns, 4 to 5000; a range is spread over --count boards
        #[arg(long, value_name = "N|A..B", default_value = "30", value_parser = |word: &str| options::sizes(Game::Checkers, word))]
        size: RangeInclusive<usize>,
        /// Which outcome to plant
        #[arg(long, value_name = "NAME", default_value = "judge")]
        shape: checkers::generate::Shape,
        /// Write the standard test set of one problem to --out
        #[arg(long, value_name = "PROBLEM", requires = "out", conflicts_with_all = ["size", "shape", "seed", "count", "name"])]
        set: Option<Problem>,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(clap::Args)]
pub struct Output {
    /// Fixes the board [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write K numbered boards, from seeds S, S+1 and so on
    #[arg(long, value_name = "K", requires = "out", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// The folder for the boards; nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Their names start with this [default: the game's name]
    #[arg(long, value_name = "PREFIX", requires = "out", value_parser = prefix)]
    name: Option<String>,
}

fn prefix(word: &str) -> Result<String, &'static str> {
    match word.is_empty() || word.contains(std::path::is_separator) {
        true => Err("expected the start of a file name; the folder goes in --out"),
        false => Ok(word.into()),
    }
}

pub fn run(arguments: Arguments) -> ExitCode {
    let (recipe, sizes, output) = match arguments {
        Arguments::Maxit {
            size,
            shape,
            max,
            start,
            output,
        } => {
            let recipe = maxit::generate::Recipe {
                size: *size.end(),
                shape,
                max_value: max,
                start,
            };
            (
                Recipe::Maxit(recipe),
                options::sizes_for_start(size, start),
                output,
            )
        }
        Arguments::Checkers {
            set: Some(problem),
            output: Output {
                out: Some(folder), ..
            },
            ..
        } => {
            return finish(write_test_set(problem, &folder));
        }
        Arguments::Checkers {
            size,
            shape,
            output,
            ..
        } => (
            Recipe::Checkers {
                size: *size.end(),
                shape,
            },
            options::sizes_for_shape(size, shape),
            output,
        ),
    };
    match sizes {
        Ok(sizes) => finish(write(recipe, sizes, &output)),
        Err(message) => {
            note(&format!("error: {message}"));
            ExitCode::from(BAD_USAGE)
        }
    }
}

fn finish(written: io::Result<()>) -> ExitCode {
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            note(&format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn write(recipe: Recipe, sizes: RangeInclusive<usize>, output: &Output) -> io::Result<()> {
    let seed = output.seed.unwrap_or_else(|| {
        let seed = Dice::fresh_seed();
        note(&format!("gen: seed {seed}"));
        seed
    });
    let count = output.count.unwrap_or(1);
    let board = |index: u32| {
        let spread = sizes.end() - sizes.start();
        let extra = match count as usize - 1 {
            // Other dice than the board's, so that the two are unrelated.
            0 => Dice::new(!seed).below(spread + 1),
            last => (spread * index as usize + last / 2) / last,
        };
        recipe
            .with_size(sizes.start() + extra)
            .generate(seed.wrapping_add(index.into()))
    };
    let prefix = output.name.clone().unwrap_or(recipe.game().to_string());
    match &output.out {
        Some(folder) => {
            let digits = count.to_string().len().max(3);
            let names = (1..=count).map(|number| format!("{prefix}-{number:0digits$}.in"));
            write_folder(folder, names, |index| board(index as u32).to_string())
        }
        None => print(|out| write!(out, "{}", board(0))),
    }
}

fn write_test_set(problem: Problem, folder: &Path) -> io::Result<()> {
    let cases = test_set::cases(problem);
    let names = cases
        .iter()
        .zip(1..)
        .map(|(case, number)| format!("{number:02}-{}.in", case.name));
    write_folder(folder, names, |index| cases[index].board.to_string())
}

/// Writes all the files or none, so that a failure never blocks the retry.
fn write_folder(
    folder: &Path,
    names: impl Iterator<Item = String> + Clone,
    contents: impl Fn(usize) -> String,
) -> io::Result<()> {
    let paths = names.map(|name| folder.join(name));
    if let Some(taken) = paths.clone().find(|path| path.symlink_metadata().is_ok()) {
        return Err(io::Error::other(format!(
            "{} already exists; nothing was written",
            taken.display()
        )));
    }
    fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, error))?;
    for (index, path) in paths.clone().enumerate() {
        if let Err(error) = files::create(&path, contents(index)) {
            paths
                .take(index)
                .for_each(|written| drop(fs::remove_file(written)));
            return Err(files::cannot_write(&path, error));
        }
    }
    Ok(())
}
