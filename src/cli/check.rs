//! `check`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::inputs::Sources;
use super::{fail, note, options, print, stress, suite};
use crate::game::{Board, Game};
use crate::input::{Claim, ReadError, Spelling, Text, read_answer};
use crate::maxit::Direction;
use crate::maxit::endgame::Players;
use crate::referee::{Referee, Rules, Ruling, Verdict};
use crate::report::judge::{self, Award, Protocol, TestlibVerdict};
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
    /// testlib's report file
    #[arg(hide = true)]
    report: Option<PathBuf>,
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
    /// With --judge: the marks for the best Maxit score, of which a lower one gets its share
    #[arg(long, value_name = "M", requires = "judge")]
    full_marks: Option<NonZeroU32>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run a solver on random boards, and shrink and save the first that it fails
    #[command(subcommand, disable_help_subcommand = true)]
    Stress(stress::Arguments),
    /// Run a solver on saved boards, or judge the answers saved beside them
    Suite(suite::Arguments),
}

enum Output<'a> {
    Text,
    Json,
    Testlib {
        report: Option<&'a Path>,
        as_xml: bool,
    },
    Kattis {
        feedback: &'a Path,
    },
}

/// Everything there is to report.
struct Hearing {
    game: Option<Game>,
    /// The board and what the answer says, as far as they could be read.
    board: Option<Board>,
    claim: Claim,
    ruling: Ruling,
    warnings: Vec<String>,
    jury_score: Option<i64>,
}

impl Hearing {
    fn refused(game: Option<Game>, message: String) -> Hearing {
        Hearing {
            game,
            board: None,
            claim: Claim::Numbers(Vec::new()),
            ruling: Ruling::bad_board(message),
            warnings: Vec::new(),
            jury_score: None,
        }
    }
}

/// Returns the exit code.
pub fn run(arguments: Arguments, wants_xml: bool) -> u8 {
    if let Some(command) = arguments.command {
        let ran = match command {
            Command::Stress(arguments) => stress::run(arguments),
            Command::Suite(arguments) => suite::run(arguments),
        };
        return ran.unwrap_or_else(fail);
    }
    let paths = [
        &arguments.board,
        &arguments.answer,
        &arguments.jury,
        &arguments.report,
    ]
    .map(Option::as_ref);
    let sources = match Sources::assign(paths, arguments.judge) {
        Ok(sources) => sources,
        Err(message) => return fail(message),
    };
    let mut hearing = hear(&arguments, &sources);
    if let (Some(path), Some(board)) = (&arguments.svg, &hearing.board)
        && let Err(error) = picture::save(path, board, &hearing.claim, &hearing.ruling)
    {
        let verdict = text::plain_line(&hearing.ruling);
        hearing.ruling.message = format!("{}: {error}; the verdict was {verdict}", path.display());
        hearing.ruling.verdict = Verdict::BadBoard;
    }
    let output = match (arguments.judge, sources.feedback.as_deref()) {
        (Some(Protocol::Kattis), Some(feedback)) => Output::Kattis { feedback },
        (Some(_), report) => Output::Testlib {
            report,
            as_xml: wants_xml,
        },
        (None, _) if arguments.json => Output::Json,
        (None, _) => Output::Text,
    };
    report(&arguments, output, hearing).unwrap_or_else(fail)
}

impl Arguments {
    fn rules(&self) -> Rules {
        Rules {
            require_best: self.require_best,
            allow_unfinished: self.allow_unfinished,
            spelling: match self.judge {
                None => Spelling::Any,
                Some(Protocol::Kattis) => Spelling::Judge,
                Some(Protocol::Testlib) => Spelling::Testlib,
            },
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
    let jury_text = sources.jury.as_ref().map(|source| (source, source.read()));
    // Kattis needs an answer file for every test, and lets it be empty.
    let is_placeholder = |text: &Result<Text, ReadError>| {
        arguments.judge == Some(Protocol::Kattis)
            && text
                .as_ref()
                .is_ok_and(|text| text.as_str().trim().is_empty())
    };
    if let Some((source, text)) = jury_text.filter(|(_, text)| !is_placeholder(text)) {
        let jury = referee.judge_jury(&text.and_then(|text| read_answer(text.lines(), &board)));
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
        jury_score,
    }
}

/// Returns the exit code.
fn report(arguments: &Arguments, output: Output, mut hearing: Hearing) -> io::Result<u8> {
    let scored = match &hearing.board {
        Some(Board::Maxit(field)) if !arguments.require_best => Some(field),
        _ => None,
    };
    let award = Award::of(
        &hearing.ruling,
        scored,
        arguments.full_marks,
        hearing.jury_score,
    )
    .unwrap_or_else(|| {
        let message = "--full-marks needs the best score or a jury's answer; raise --time-limit";
        hearing.ruling = Ruling::bad_board(message.into());
        Award::Pass
    });
    let (ruling, players) = (&hearing.ruling, arguments.rules().players);
    let status = Status::of(ruling.verdict);
    let warn = || {
        hearing
            .warnings
            .iter()
            .for_each(|warning| note(&format!("warning: {warning}")))
    };
    match output {
        Output::Kattis { feedback } => {
            if status == Status::Failure {
                fail(&ruling.message);
            }
            let naming = |error: io::Error| {
                io::Error::other(format!("cannot write in {}: {error}", feedback.display()))
            };
            return judge::kattis(ruling, award, feedback).map_err(naming);
        }
        Output::Testlib { report, as_xml } => {
            let verdict = TestlibVerdict::new(ruling, award);
            if let Some(path) = report
                && let Err(error) = fs::write(path, verdict.report(as_xml))
            {
                note(&format!("FAIL cannot write {}: {error}", path.display()));
                return Ok(Status::Failure as u8);
            }
            note(&verdict.line());
            return Ok(verdict.exit_code);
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
