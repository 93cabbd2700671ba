//! `check`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::hearing::{Hearing, hear};
use super::inputs::Sources;
use super::{fail, note, options, play, print, stress, suite, validate};
use crate::game::Board;
use crate::input::{Source, Spelling};
use crate::maxit::Players;
use crate::referee::{self, Rules, Ruling, Verdict};
use crate::report::judge::{self, Award, Protocol, TestlibVerdict};
use crate::report::text::Status;
use crate::report::trace::Trace;
use crate::report::{json, picture, text};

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
    /// Maxit: how long to spend on the best score, and again on a trace
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time_limit: Duration,
    /// Show each move, what it lost, and the better move
    #[arg(long)]
    trace: bool,
    /// Print the given moves and then the best way on, as a whole answer
    #[arg(long, conflicts_with_all = ["json", "trace", "svg", "judge", "require_best", "jury"])]
    complete: bool,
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
    /// Say whether boards are legal tests, in the judge's exact format
    Validate(validate::Arguments),
    /// Play a game by hand, alone or against the engine
    Play(play::Arguments),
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

/// Returns the exit code.
pub fn run(arguments: Arguments, wants_xml: bool) -> u8 {
    if let Some(command) = arguments.command {
        let ran = match command {
            Command::Stress(arguments) => stress::run(arguments),
            Command::Suite(arguments) => suite::run(arguments),
            Command::Validate(arguments) => validate::run(arguments),
            Command::Play(arguments) => play::run(arguments),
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
    let mut sources = match Sources::assign(paths, arguments.judge) {
        Ok(sources) => sources,
        Err(message) => return fail(message),
    };
    if arguments.complete {
        // Someone who names only a board is not about to type an answer.
        if arguments.answer.is_none()
            && sources.board != Source::Stdin
            && !Source::Stdin.is_stream()
        {
            sources.answer = None;
        }
        return complete(&arguments, &sources).unwrap_or_else(fail);
    }
    let hearing = hear(
        &sources,
        arguments.rules(),
        arguments.vertical_first,
        arguments.judge,
    );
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

fn warn(warnings: &[String]) {
    warnings
        .iter()
        .for_each(|warning| note(&format!("warning: {warning}")));
}

/// Standard output holds a whole answer or nothing. Returns the exit code.
fn complete(arguments: &Arguments, sources: &Sources) -> io::Result<u8> {
    let rules = Rules {
        allow_unfinished: true,
        ..arguments.rules()
    };
    // The time limit is for the continuation.
    let hearing = hear(
        sources,
        Rules {
            time_limit: Duration::ZERO,
            ..rules
        },
        arguments.vertical_first,
        None,
    );
    warn(&hearing.warnings);
    let (Some(board), Verdict::Ok) = (&hearing.board, hearing.ruling.verdict) else {
        note(&text::plain_line(&hearing.ruling));
        return Ok(Status::of(hearing.ruling.verdict) as u8);
    };
    match referee::complete(board, &hearing.claim, rules) {
        Ok(completion) => {
            warn(completion.caveat.as_slice());
            print(|out| write!(out, "{}", completion.answer.spelt(board.game())))?;
            Ok(Status::Accepted as u8)
        }
        Err(reason) => {
            note(&format!("wrong answer: {reason}"));
            Ok(Status::WrongAnswer as u8)
        }
    }
}

/// Returns the exit code.
fn report(arguments: &Arguments, output: Output, hearing: Hearing) -> io::Result<u8> {
    let Hearing {
        game,
        board,
        claim,
        mut ruling,
        warnings,
        jury_score,
    } = hearing;
    let (rules, is_readable) = (arguments.rules(), ruling.figures.moves.is_some());
    let needs_trace = (arguments.trace && is_readable) || arguments.svg.is_some();
    let trace = board
        .as_ref()
        .filter(|_| needs_trace)
        .map(|board| Trace::new(board, &claim, rules, ruling.figures));
    if let (Some(path), Some(trace)) = (&arguments.svg, &trace)
        && let Err(error) = picture::save(path, trace, &ruling)
    {
        ruling.message = format!(
            "{}: {error}; the verdict was {}",
            path.display(),
            text::plain_line(&ruling)
        );
        ruling.verdict = Verdict::BadBoard;
    }
    let trace = trace.filter(|_| arguments.trace && is_readable);
    let field = match &board {
        Some(Board::Maxit(field)) => Some(field),
        Some(Board::Checkers(_)) | None => None,
    };
    let scored = field.filter(|_| !arguments.require_best);
    let award = Award::of(&ruling, scored, arguments.full_marks, jury_score).unwrap_or_else(|| {
        ruling = Ruling::bad_board(
            "--full-marks needs the best score or a jury's answer; raise --time-limit".into(),
        );
        Award::Pass
    });
    if let (Output::Json, Some(field), true) = (&output, field, is_readable) {
        ruling.figures.best_from_here =
            referee::best_from_here(field, claim.numbers(), rules, ruling.figures);
    }
    let (ruling, status) = (&ruling, Status::of(ruling.verdict));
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
            warn(&warnings);
            let mut object = json::RulingObject::new(game, ruling, rules.players, &warnings);
            object.trace = trace.as_ref();
            print(|out| json::write(out, &object))?;
        }
        Output::Text => {
            warn(&warnings);
            if let Some(trace) = &trace {
                print(|out| trace.write(out))?;
            }
            if status == Status::Failure {
                return Ok(fail(&ruling.message));
            }
            print(|out| writeln!(out, "{}", text::coloured_line(ruling)))?;
        }
    }
    Ok(status as u8)
}
