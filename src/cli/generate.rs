//! `gen`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{note, options, print};
use crate::basics::dice::Dice;
use crate::game::Game;
use crate::game::Recipe;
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
        /// Rows and columns, 1 to 2000
        #[arg(long, value_name = "N", default_value = "37", value_parser = |word: &str| options::size(Game::Maxit, word))]
        size: usize,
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
    Checkers {
        /// Rows and columns, 4 to 5000
        #[arg(long, value_name = "N", default_value = "30", value_parser = |word: &str| options::size(Game::Checkers, word))]
        size: usize,
        /// Which outcome to plant
        #[arg(long, value_name = "NAME", default_value = "judge")]
        shape: checkers::generate::Shape,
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
    /// The folder for them; nothing in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> ExitCode {
    let (recipe, output) = match arguments {
        Arguments::Maxit {
            size,
            shape,
            max,
            start,
            output,
        } => {
            let recipe = Recipe::Maxit(maxit::generate::Recipe {
                size,
                shape,
                max_value: max,
                start,
            });
            (
                options::sizes_for_start(size..=size, start).map(|_| recipe),
                output,
            )
        }
        Arguments::Checkers {
            size,
            shape,
            output,
        } => (
            options::sizes_for_shape(size..=size, shape).map(|_| Recipe::Checkers { size, shape }),
            output,
        ),
    };
    let (message, code) = match recipe.map(|recipe| write(recipe, &output)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.to_string(), ExitCode::FAILURE),
        Err(message) => (message, ExitCode::from(BAD_USAGE)),
    };
    note(&format!("error: {message}"));
    code
}

fn write(recipe: Recipe, output: &Output) -> io::Result<()> {
    let seed = output.seed.unwrap_or_else(|| {
        let seed = Dice::fresh_seed();
        note(&format!("gen: seed {seed}"));
        seed
    });
    match &output.out {
        Some(folder) => write_suite(recipe, seed, output.count.unwrap_or(1), folder),
        None => print(|out| write!(out, "{}", recipe.generate(seed))),
    }
}

fn write_suite(recipe: Recipe, first_seed: u64, count: u32, folder: &Path) -> io::Result<()> {
    let digits = count.to_string().len().max(3);
    let paths =
        (1..=count).map(|number| folder.join(format!("{}-{number:0digits$}.in", recipe.game())));
    // Looking first means that a refusal leaves no part of a suite behind.
    if let Some(taken) = paths.clone().find(|path| path.symlink_metadata().is_ok()) {
        return Err(io::Error::other(format!(
            "{} already exists; nothing was written",
            taken.display()
        )));
    }
    let naming = |path: &Path, error: io::Error| {
        io::Error::other(format!("cannot write {}: {error}", path.display()))
    };
    fs::create_dir_all(folder).map_err(|error| naming(folder, error))?;
    for (offset, path) in (0..).zip(paths) {
        let board = recipe.generate(first_seed.wrapping_add(offset)).to_string();
        let written = File::create_new(&path).and_then(|mut file| file.write_all(board.as_bytes()));
        written.map_err(|error| naming(&path, error))?;
    }
    Ok(())
}
