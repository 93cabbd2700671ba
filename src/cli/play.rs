//! `check play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use super::judgement::prepare;
use super::{note, options, print};
use crate::basics::dice::Dice;
use crate::game::{Board, Recipe};
use crate::input::{self, BadBoard, Source};
use crate::maxit::generate::{self, Shape, Start};
use crate::maxit::{Cell, Direction, Players};
use crate::play::{BOARD_IS_A_FILE, Console, Session};
use crate::referee::{Mistake, Rules, Verdict};
use crate::report::text::{self, Status};

const DEALT: Recipe = Recipe::Maxit(generate::Recipe {
    size: 5,
    shape: Shape::Random,
    max_value: None,
    start: Start::At(Cell { row: 0, column: 0 }),
});

#[derive(clap::Args)]
#[command(
    after_help = "The exit code is the one that `check` gives the moves played, so it is 1 after `quit`."
)]
pub struct Arguments {
    /// A board of either game [default: a fresh 5 by 5 Maxit field]
    board: Option<PathBuf>,
    /// Fixes the field that is dealt
    #[arg(long, value_name = "S", conflicts_with = "board")]
    seed: Option<u64>,
    /// Maxit: play against the engine
    #[arg(long)]
    two_player: bool,
    /// Maxit: play against the engine, which moves first
    #[arg(long)]
    engine_first: bool,
    /// Maxit: the first move is vertical
    #[arg(long)]
    vertical_first: bool,
    /// Maxit: how long the engine, a hint and the verdict may each take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time_limit: Duration,
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> io::Result<u8> {
    let players = if arguments.two_player || arguments.engine_first {
        Players::Two
    } else {
        Players::One
    };
    let mut board = read_or_deal(&arguments)?;
    if let Some(warning) =
        prepare(&mut board, arguments.vertical_first, players).map_err(io::Error::other)?
    {
        note(&format!("warning: {warning}"));
    }
    let first = if arguments.vertical_first {
        Direction::Vertical
    } else {
        Direction::Horizontal
    };
    let session = Session {
        board: &board,
        rules: Rules {
            players,
            time_limit: arguments.time_limit,
            ..Rules::default()
        },
        engine_side: (players == Players::Two).then_some(if arguments.engine_first {
            first
        } else {
            first.turned()
        }),
    };
    let mut status = Status::Accepted;
    print(|out| {
        let mut console = Console {
            input: &mut io::stdin().lock(),
            out,
            is_terminal: io::stdin().is_terminal(),
        };
        let ruling = session.play(&mut console)?;
        status = Status::of(ruling.verdict);
        // Someone who stops early has not given a wrong answer, though the exit code is the same.
        match ruling.verdict {
            Verdict::WrongAnswer(Mistake::Unfinished) => {
                writeln!(console.out, "stopped: {}", ruling.message)
            }
            _ => writeln!(console.out, "{}", text::coloured_line(&ruling)),
        }
    })?;
    Ok(status as u8)
}

fn read_or_deal(arguments: &Arguments) -> io::Result<Board> {
    let Some(path) = &arguments.board else {
        let seed = arguments.seed.unwrap_or_else(Dice::fresh_seed);
        print(|out| writeln!(out, "seed {seed}: gen {}", DEALT.arguments(seed)))?;
        return Ok(DEALT.generate(seed));
    };
    let source = Source::from_argument(Some(path));
    if source == Source::Stdin {
        return Err(io::Error::other(BOARD_IS_A_FILE));
    }
    if let Some(game @ ("maxit" | "checkers")) = path.to_str().filter(|_| !path.is_file()) {
        return Err(io::Error::other(format!(
            "BOARD is a file; type `gen {game} --size 8 > board.txt`, and then `check play board.txt`"
        )));
    }
    let board = source
        .read()
        .map_err(BadBoard::from)
        .and_then(|text| input::read_board(&text));
    board.map_err(|bad| io::Error::other(format!("{source}: {}", bad.error)))
}
