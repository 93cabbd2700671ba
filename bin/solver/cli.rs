//! Arguments and messages.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::fast::{self, output};
use crate::grid::Grid;
use crate::maxit::graph::Graph;
use crate::maxit::trail;
use crate::reader::Board;
use crate::{checkers, colours, input, source};

const HELP: &str = "\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
  -h, --help            Print help
  -V, --version         Print version
";

/// A single file cannot read Cargo.toml, so a test checks that this version matches it.
const VERSION: &str = "solve 0.1.0\n";

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
/// Keeps a deadline within what a clock can hold.
const MAX_SECONDS: f64 = 1e9;

struct Options {
    file: Option<OsString>,
    echo: bool,
    verbose: bool,
    time_limit: Duration,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Options, String> {
        let mut options = Options {
            file: None,
            echo: false,
            verbose: false,
            time_limit: DEFAULT_TIME_LIMIT,
        };
        while let Some(argument) = arguments.next() {
            let word = argument.to_string_lossy();
            let is_file = word == "-" || !word.starts_with('-');
            match word.split_once('=').unwrap_or((&word, "")) {
                ("--echo", "") => options.echo = true,
                ("--verbose", "") => options.verbose = true,
                ("--time-limit", "") => {
                    options.time_limit = seconds(&arguments.next().unwrap_or_default())?;
                }
                ("--time-limit", value) => options.time_limit = seconds(value.as_ref())?,
                _ if is_file && options.file.is_none() => options.file = Some(argument),
                _ => return Err(format!("unexpected argument {word:?}; see --help")),
            }
        }
        Ok(options)
    }
}

fn seconds(word: &OsStr) -> Result<Duration, String> {
    match word.to_string_lossy().parse::<f64>() {
        Ok(seconds) if (0.0..=MAX_SECONDS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!("--time-limit takes seconds, not {word:?}")),
    }
}

pub fn run() -> Result<(), String> {
    for argument in env::args_os() {
        let reply = match argument.to_str() {
            Some("--help" | "-h") => HELP,
            Some("--version" | "-V") => VERSION,
            _ => continue,
        };
        let _ = io::stdout().write_all(reply.as_bytes());
        return Ok(());
    }
    let options = Options::parse(env::args_os().skip(1))?;
    let deadline = Instant::now() + options.time_limit;
    let file = options.file.as_deref().filter(|&name| name != "-");
    let mut lines = source::open(file).map_err(|error| error.to_string())?;
    lines.echo = options.echo.then(Vec::new);
    let board = input::read_board(&mut lines).map_err(|error| error.to_string())?;
    let echoed = io::stdout().write_all(&lines.echo.unwrap_or_default());
    let answered = echoed.and_then(|()| match board {
        Board::Maxit {
            size,
            values,
            start,
        } => answer_maxit(
            &fast::graph_of(size, values, start),
            options.verbose,
            deadline,
        ),
        Board::Checkers { size, squares } => answer_checkers(
            &Grid {
                size,
                cells: squares,
            },
            options.verbose,
        ),
    });
    match answered {
        // A reader that has gone, as `head` does, is no error.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, survives a closed pipe.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "solve: {message}");
}

fn answer_maxit(graph: &Graph, verbose: bool, deadline: Instant) -> io::Result<()> {
    let mut game = fast::best_game(graph, &|| Instant::now() >= deadline);
    if verbose || game.gap > 0 {
        let mut score = 0;
        for from in graph.lines() {
            score += game
                .moves
                .targets(from)
                .map(|to| graph.gain(from, to))
                .sum::<i64>();
        }
        let proof = if game.gap == 0 {
            "proved optimal"
        } else {
            "not proved within --time-limit"
        };
        note(&format!(
            "score {score}, bound {}, {proof}",
            score + game.gap
        ));
    }
    output::moves(trail::lines_entered(graph, &mut game), graph.size)
}

fn answer_checkers(board: &Grid<u8>, verbose: bool) -> io::Result<()> {
    if let Some(checkers::Square { row, column }) = colours::first_off_colour(board) {
        note(&format!(
            "warning: the square at row {row}, column {column} is off its colour"
        ));
    }
    let win = checkers::smallest_win(board);
    if verbose {
        match &win {
            Some(chain) => note(&format!("jumps: {}", chain.len() - 1)),
            None => note("proved impossible"),
        }
    }
    match win {
        Some(chain) => output::chain(&chain, board.size),
        None => writeln!(io::stdout(), "impossible"),
    }
}
