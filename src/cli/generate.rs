//! `gen`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io, iter};

use super::{note, options, print};
use crate::basics::deadline::{interruption_flag, is_interrupted};
use crate::basics::dice::Dice;
use crate::basics::files;
use crate::checkers::{Problem, test_set};
use crate::game::{Board, Game, Recipe};
use crate::maxit::generate::Start;
use crate::run::{INTERRUPTED_EXIT, catch_interruptions};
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
        /// Which values to draw; seeds take several shapes in turn
        #[arg(
            long,
            value_name = "A,B,...",
            value_delimiter = ',',
            default_value = "random"
        )]
        shape: Vec<maxit::generate::Shape>,
        /// The largest magnitude [default: 2N]
        #[arg(long, value_name = "V", value_parser = options::max_value())]
        max: Option<u32>,
        /// The start cell, counting from 0
        #[arg(long, value_name = "ROW,COL|random", default_value = "0,0", value_parser = options::start)]
        start: Start,
        #[command(flatten)]
        batch: Batch,
    },
    /// A board for USACO's Checkers
    #[command(
        after_help = "Up to size 500, every shape is valid for the large problem. Up to size 30, \
                        all but loops, dense, random and tangle are valid for the small one."
    )]
    Checkers {
        /// Rows and columns, 4 to 5000; a range is spread over --count boards
        #[arg(long, value_name = "N|A..B", default_value = "30", value_parser = |word: &str| options::sizes(Game::Checkers, word))]
        size: RangeInclusive<usize>,
        /// Which outcome to plant; seeds take several shapes in turn
        #[arg(
            long,
            value_name = "A,B,...",
            value_delimiter = ',',
            default_value = "judge"
        )]
        shape: Vec<checkers::generate::Shape>,
        /// Draw from a mix of traps and ordinary boards that is built to find bugs
        #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "shape", "set"])]
        problem: Option<Problem>,
        /// Write a problem's standard test set to --out, or with --seed a variation of it
        #[arg(long, value_name = "PROBLEM", conflicts_with_all = ["size", "shape", "count", "name"])]
        set: Option<Problem>,
        /// Print just this board of the set, counting from 1
        #[arg(long, value_name = "K", requires = "set", conflicts_with = "out")]
        board: Option<usize>,
        #[command(flatten)]
        batch: Batch,
    },
}

#[derive(clap::Args)]
pub struct Batch {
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

enum GenError {
    Usage(String),
    Io(io::Error),
}

pub fn run(arguments: Arguments) -> ExitCode {
    let (message, code) = match generate(arguments) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(GenError::Usage(message)) => (message, ExitCode::from(BAD_USAGE)),
        Err(GenError::Io(error)) if is_interrupted() => {
            (error.to_string(), INTERRUPTED_EXIT.into())
        }
        Err(GenError::Io(error)) => (error.to_string(), ExitCode::FAILURE),
    };
    note(&format!("error: {message}"));
    code
}

fn generate(arguments: Arguments) -> Result<(), GenError> {
    let (Arguments::Maxit { batch, .. } | Arguments::Checkers { batch, .. }) = &arguments;
    if batch.out.is_some() {
        let runs_solvers = false;
        catch_interruptions(interruption_flag(), runs_solvers).map_err(GenError::Io)?;
    }
    match arguments {
        Arguments::Maxit {
            size,
            shape,
            max,
            start,
            batch,
        } => batch.write_shapes(shape.into_iter().map(|shape| {
            let recipe = maxit::generate::Recipe {
                size: *size.end(),
                shape,
                max_value: max,
                start,
            };
            Ok((
                Recipe::Maxit(recipe),
                options::sizes_for_start(size.clone(), start)?,
            ))
        })),
        Arguments::Checkers {
            set: Some(problem),
            board,
            batch,
            ..
        } => batch.write_set(problem, board),
        Arguments::Checkers {
            problem: Some(problem),
            batch,
            ..
        } => batch.write(Game::Checkers, |_, seed| {
            Board::Checkers(test_set::from_mix(problem, seed))
        }),
        Arguments::Checkers {
            size, shape, batch, ..
        } => batch.write_shapes(shape.into_iter().map(|shape| {
            let sizes = options::sizes_for_shape(size.clone(), shape)?;
            let size = *sizes.end();
            Ok((Recipe::Checkers { size, shape }, sizes))
        })),
    }
}

/// A recipe, and the sizes that it may be given.
type SizedRecipe = (Recipe, RangeInclusive<usize>);

impl Batch {
    fn count(&self) -> usize {
        self.count.map_or(1, |count| count as usize)
    }

    fn write_shapes(
        &self,
        recipes: impl Iterator<Item = Result<SizedRecipe, String>>,
    ) -> Result<(), GenError> {
        let recipes: Vec<SizedRecipe> =
            recipes.collect::<Result<_, _>>().map_err(GenError::Usage)?;
        self.write(recipes[0].0.game(), |index, seed| {
            let (recipe, sizes) = &recipes[(seed % recipes.len() as u64) as usize];
            let spread = sizes.end() - sizes.start();
            let extra = match self.count() - 1 {
                // Other dice than the board's, so that the two are unrelated.
                0 => Dice::new(!seed).below(spread + 1),
                last => (spread * index + last / 2) / last,
            };
            recipe.with_size(sizes.start() + extra).generate(seed)
        })
    }

    /// `board` gets the index of a board in the batch, and its seed.
    fn write(&self, game: Game, board: impl Fn(usize, u64) -> Board) -> Result<(), GenError> {
        let first_seed = self.seed.unwrap_or_else(|| {
            let seed = Dice::fresh_seed();
            note(&format!("gen: seed {seed}"));
            seed
        });
        let board = |index: usize| board(index, first_seed.wrapping_add(index as u64));
        let written = match &self.out {
            Some(folder) => {
                let prefix = self.name.clone().unwrap_or(game.to_string());
                let digits = self.count().to_string().len().max(3);
                let names =
                    (1..=self.count()).map(|number| format!("{prefix}-{number:0digits$}.in"));
                write_folder(folder, names, |index| board(index).to_string())
            }
            None => print(|out| write!(out, "{}", board(0))),
        };
        written.map_err(GenError::Io)
    }

    fn write_set(&self, problem: Problem, wanted: Option<usize>) -> Result<(), GenError> {
        let set = test_set::boards(problem, self.seed);
        let written = match (
            &self.out,
            set.iter().find(|board| Some(board.number) == wanted),
        ) {
            (Some(folder), _) => {
                let names = set.iter().map(|board| format!("{}.in", board.name));
                write_folder(folder, names, |index| set[index].board.to_string())
            }
            (None, Some(one)) => print(|out| write!(out, "{}", one.board)),
            (None, None) => {
                let count = set.len();
                let message =
                    format!("--set needs --out DIR, or --board with a number from 1 to {count}");
                return Err(GenError::Usage(message));
            }
        };
        written.map_err(GenError::Io)
    }
}

/// Writes all the files or none, so that a failure or an interruption never blocks the retry.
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
    // Another run that shares the folder may remove it while it is empty, so the first board is
    // built before the folder is made.
    let texts = iter::once(contents(0)).chain((1..).map(contents));
    // Making the folders one at a time shows which of them are ours. `create_dir_all` then has
    // nothing left to make, but gives the error if the folder is still missing.
    let mut new_folders: Vec<&Path> = folder.ancestors().collect();
    new_folders.reverse();
    new_folders.retain(|path| fs::create_dir(path).is_ok());
    let written = fs::create_dir_all(folder)
        .map_err(|error| files::cannot_write(folder, error))
        .and_then(|()| write_files(paths, texts));
    if written.is_err() {
        // `make` would take an empty folder as built. One that holds someone else's file stays.
        for path in new_folders.into_iter().rev() {
            let _ = fs::remove_dir(path);
        }
    }
    written
}

/// After a failure or an interruption, this removes the files that it has written.
fn write_files(
    paths: impl Iterator<Item = PathBuf> + Clone,
    texts: impl Iterator<Item = String>,
) -> io::Result<()> {
    for (index, (path, text)) in paths.clone().zip(texts).enumerate() {
        let created = files::create(&path, text);
        if created.is_err() || is_interrupted() {
            paths
                .take(index + usize::from(created.is_ok()))
                .for_each(|written| drop(fs::remove_file(written)));
            created.map_err(|error| files::cannot_write(&path, error))?;
            return Err(io::Error::other("interrupted; nothing was written"));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_survives_another_run_that_removes_their_empty_folder() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("shared");
        fs::create_dir(&folder).unwrap();
        let contents = |index: usize| {
            let _ = fs::remove_dir(&folder);
            index.to_string()
        };
        write_folder(&folder, ["a", "b"].map(String::from).into_iter(), contents).unwrap();
        let texts = ["a", "b"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
        assert_eq!(texts, ["0", "1"]);
    }
}
