//! `check`.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::inputs::{Sources, read_answer};
use super::{fail, note, options, print, stress};
use crate::game::{Board, Game};
use crate::input::Claim;
use crate::maxit::Direction;
use crate::maxit::endgame::Players;
use crate::referee::{Referee, Rules, Ruling, Verdict};
use crate::report::judge::{self, Protocol};
use crate::report::text::Status;
use crate::report::{json, picture, text, trace};

/// Replay an answer to a Maxit field or a checkers board, then verify, score and explain it
#[derive(clap::Parser)]
#[command(name = "check", bin_name = "check", version)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(
    after_help = "Exit codes: 0 accepted, 1 wrong answer, 2 unreadable answer, \
                        3 bad board, bad usage or our own failure"
)]
pub struct Arguments {
    /// The board; with no file, standard input holds the board and then the answer
    board: Option<PathBuf>,
    /// The answer; `-` or nothing reads standard input
    answer: Option<PathBuf>,
    /// A reference answer, which must be legal too
    jury: Option<PathBuf>,
    /// Kattis's arguments for its default validator, which mean nothing here
    #[arg(hide = true)]
    validator_arguments: Vec<String>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Maxit: reject a score below the best, and exit 3 if the best is unknown
    #[arg(long, conflicts_with = "two_player")]
    require_best: bool,
    /// Accept a legal answer that stops before the game is over
    #[arg(long)]
    allow_unfinished: bool,
    /// Maxit: how long to spend proving the best score
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time_limit: Duration,
    /// Show each move, and in Maxit's last 25 cells what it lost
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Draw the answer, on boards up to 500 by 500
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Maxit: the first move is vertical
    #[arg(long)]
    vertical_first: bool,
    /// Maxit: read the moves as the two-player game
    #[arg(long)]
    two_player: bool,
    /// Act as a judge's checker, and reject spellings as a judge would
    #[arg(long, value_name = "PROTOCOL", conflicts_with_all = ["json", "trace", "two_player"])]
    judge: Option<Protocol>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run a solver on random boards, and shrink and save the first that it fails
    #[command(subcommand, disable_help_subcommand = true)]
    Stress(stress::Arguments),
}

enum Output<'a> {
    Text,
    Json,
    Testlib,
    Kattis { feedback: &'a Path },
}

/// Everything there is to report.
struct Hearing {
    game: Option<Game>,
    /// The board and what the answer says, as far as they could be read.
    board: Option<Board>,
    claim: Claim,
    ruling: Ruling,
    warnings: Vec<String>,
}

impl Hearing {
    fn refused(game: Option<Game>, message: String) -> Hearing {
        Hearing {
            game,
            board: None,
            claim: Claim::Numbers(Vec::new()),
            ruling: Ruling::bad_board(message),
            warnings: Vec::new(),
        }
    }
}

/// Returns the exit code.
pub fn run(arguments: Arguments) -> u8 {
    if let Some(Command::Stress(arguments)) = arguments.command {
        return stress::run(arguments);
    }
    let paths = [&arguments.board, &arguments.answer, &arguments.jury].map(Option::as_ref);
    let sources = match Sources::assign(paths, arguments.judge) {
        Ok(sources) => sources,
        Err(message) => return fail(message),
    };
    if let Some(extra) = arguments.validator_arguments.first() {
        if sources.feedback.is_none() {
            return fail(format!(
                "unexpected argument '{extra}': check takes at most three files"
            ));
        }
        note(&format!(
            "warning: ignoring '{}'",
            arguments.validator_arguments.join(" ")
        ));
    }
    let mut hearing = hear(&arguments, &sources);
    if let (Some(path), Some(board)) = (&arguments.svg, &hearing.board)
        && let Err(error) = picture::save(path, board, &hearing.claim, &hearing.ruling)
    {
        hearing = Hearing::refused(hearing.game, format!("{}: {error}", path.display()));
    }
    report(&arguments, &sources, &hearing).unwrap_or_else(fail)
}

impl Arguments {
    fn output<'a>(&self, sources: &'a Sources) -> Output<'a> {
        match (&sources.feedback, self.judge) {
            (Some(feedback), _) => Output::Kattis { feedback },
            (None, Some(_)) => Output::Testlib,
            (None, None) if self.json => Output::Json,
            (None, None) => Output::Text,
        }
    }

    fn rules(&self) -> Rules {
        Rules {
            require_best: self.require_best,
            allow_unfinished: self.allow_unfinished,
            strict_spelling: self.judge.is_some(),
            players: if self.two_player {
                Players::Two
            } else {
                Players::One
            },
            time_limit: self.time_limit,
        }
    }
}

fn hear(arguments: &Arguments, sources: &Sources) -> Hearing {
    let (mut board, answer) = match sources.read_board_and_answer() {
        Ok(read) => read,
        Err(bad) => return Hearing::refused(bad.game, format!("{}: {}", sources.board, bad.error)),
    };
    let (game, mut warnings) = (Some(board.game()), Vec::new());
    match &mut board {
        Board::Maxit(field) if arguments.vertical_first => field.direction = Direction::Vertical,
        Board::Maxit(_) => {}
        Board::Checkers(_) if arguments.vertical_first || arguments.two_player => {
            return Hearing::refused(
                game,
                "--vertical-first and --two-player are for Maxit fields only".into(),
            );
        }
        Board::Checkers(board) => {
            warnings.extend(
                board
                    .first_off_colour()
                    .map(|square| format!("the square at {square} is off its colour")),
            );
        }
    }

    let referee = Referee::new(&board, arguments.rules());
    let mut jury_score = None;
    if let Some(source) = &sources.jury {
        let jury = referee.judge_jury(&read_answer(source, board.game()));
        if jury.verdict != Verdict::Ok {
            return Hearing::refused(
                game,
                format!("the jury's answer ({source}) is wrong: {}", jury.message),
            );
        }
        jury_score = jury.figures.score;
    }
    let mut ruling = referee.judge(&answer, jury_score);
    let claim = match answer {
        Ok(answer) => {
            warnings.extend(
                answer
                    .quirks
                    .iter()
                    .map(|quirk| format!("{}: {quirk}", sources.answer)),
            );
            answer.claim
        }
        Err(_) => {
            ruling.message = format!("{}: {}", sources.answer, ruling.message);
            Claim::Numbers(Vec::new())
        }
    };
    Hearing {
        game,
        board: Some(board),
        claim,
        ruling,
        warnings,
    }
}

/// Returns the exit code.
fn report(arguments: &Arguments, sources: &Sources, hearing: &Hearing) -> io::Result<u8> {
    let (ruling, players) = (&hearing.ruling, arguments.rules().players);
    let status = Status::of(ruling.verdict);
    let scored = match &hearing.board {
        Some(Board::Maxit(field)) if !arguments.require_best => Some(field),
        _ => None,
    };
    let warn = || {
        hearing
            .warnings
            .iter()
            .for_each(|warning| note(&format!("warning: {warning}")))
    };
    match arguments.output(sources) {
        Output::Kattis { feedback } => {
            if status == Status::Failure {
                fail(&ruling.message);
            }
            let naming = |error: io::Error| {
                io::Error::other(format!("cannot write in {}: {error}", feedback.display()))
            };
            return judge::kattis(ruling, scored.is_some(), feedback).map_err(naming);
        }
        Output::Testlib => {
            let (line, code) = judge::testlib(ruling, scored);
            note(&line);
            return Ok(code);
        }
        Output::Json => {
            warn();
            let object = json::RulingObject::new(hearing.game, ruling, players, &hearing.warnings);
            print(|out| json::write(out, &object))?;
        }
        Output::Text => {
            warn();
            if let Some(board) = &hearing.board
                && arguments.trace
                && status != Status::Unreadable
            {
                print(|out| trace::write(out, board, hearing.claim.numbers(), players))?;
            }
            if status == Status::Failure {
                return Ok(fail(&ruling.message));
            }
            print(|out| writeln!(out, "{}", text::coloured_line(ruling)))?;
        }
    }
    Ok(status as u8)
}
