//! `check`.

use std::cell::LazyCell;
use std::io;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::inputs::Sources;
use super::judgement::{Judgement, judge_files};
use super::output::{Report, ReportFormat};
use super::{fail, note, options, play, print, stress, suite, validate, warn};
use crate::game::Board;
use crate::input::{Source, Spelling};
use crate::maxit::Players;
use crate::referee::{self, Rules, Ruling, Verdict};
use crate::report::file::Format;
use crate::report::judge::{Award, Protocol};
use crate::report::scene::Scene;
use crate::report::text::Status;
use crate::report::trace::Trace;
use crate::report::{page, picture, text};

const RULES: &str = "How to judge";
const JUDGES: &str = "As an online judge's checker";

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
    /// Show each move, what it lost, and the better move
    #[arg(long)]
    trace: bool,
    /// Print the given moves and then the best way on, as a whole answer
    #[arg(long, conflicts_with_all = ["json", "trace", "svg", "html", "judge", "require_best", "jury"])]
    complete: bool,
    /// Write a web page that steps through the game, for Maxit up to 100 by 100 and checkers up to
    /// 500 by 500
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(drawing_path))]
    html: Option<PathBuf>,
    /// Draw the answer, on boards up to 500 by 500
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(drawing_path))]
    svg: Option<PathBuf>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// Accept only the spelling that a judge accepts, as `check stress` does
    #[arg(long, help_heading = RULES)]
    strict: bool,
    /// Maxit: reject a score below the best, and exit 3 if the best is unknown
    #[arg(long, help_heading = RULES, conflicts_with = "two_player")]
    require_best: bool,
    /// Accept a legal answer that stops before the game is over
    #[arg(long, help_heading = RULES)]
    allow_unfinished: bool,
    /// Maxit: the first move is vertical
    #[arg(long, help_heading = RULES)]
    vertical_first: bool,
    /// Maxit: read the moves as the two-player game
    #[arg(long, help_heading = RULES)]
    two_player: bool,
    /// Maxit: how long check may search for the best score, and again for a trace
    #[arg(long, help_heading = RULES, value_name = "SECONDS", default_value = "2", value_parser = options::seconds)]
    time_limit: Duration,
    /// Act as a judge's checker, and reject spellings as a judge would
    #[arg(long, help_heading = JUDGES, value_name = "PROTOCOL", conflicts_with_all = ["json", "trace", "two_player"])]
    judge: Option<Protocol>,
    /// With --judge: the marks for the best Maxit score, of which a lower one gets its share
    #[arg(long, help_heading = JUDGES, value_name = "M", requires = "judge")]
    full_marks: Option<NonZeroU32>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run a solver on random boards, and shrink and save one that it fails
    #[command(subcommand, disable_help_subcommand = true)]
    Stress(stress::Arguments),
    /// Run a solver on saved boards, or judge the answers saved beside them
    Suite(suite::Arguments),
    /// Say whether boards are legal tests, in the judge's exact format
    Validate(validate::Arguments),
    /// Play a game by hand, alone or against the engine
    Play(play::Arguments),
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
    let judgement = judge_files(
        &sources,
        arguments.rules(),
        arguments.vertical_first,
        arguments.judge,
    );
    let format = match (arguments.judge, sources.feedback.as_deref()) {
        (Some(Protocol::Kattis), Some(feedback)) => ReportFormat::Kattis { feedback },
        (Some(_), report) => ReportFormat::Testlib {
            report,
            as_xml: wants_xml,
        },
        (None, _) if arguments.json => ReportFormat::Json,
        (None, _) => ReportFormat::Text,
    };
    let mut report = decide(&arguments, &judgement);
    if let Some(board) = &judgement.board {
        save_drawings(&arguments, &sources, board, &mut report);
    }
    let shows_trace = arguments.trace && report.ruling.figures.moves.is_some();
    report.trace = report.trace.filter(|_| shows_trace);
    report.print(format).unwrap_or_else(fail)
}

/// Standard output holds the verdict, so a drawing cannot go there.
fn drawing_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    match path.as_os_str() == "-" {
        true => Err("expected the name of a file; standard output is for the verdict"),
        false => Ok(path),
    }
}

impl Arguments {
    fn rules(&self) -> Rules {
        Rules {
            require_best: self.require_best,
            allow_unfinished: self.allow_unfinished,
            spelling: match self.judge {
                _ if self.strict => Spelling::Judge,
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
            takes_vertical_first: true,
        }
    }
}

/// Standard output holds a whole answer or nothing. Returns the exit code.
fn complete(arguments: &Arguments, sources: &Sources) -> io::Result<u8> {
    let rules = Rules {
        allow_unfinished: true,
        ..arguments.rules()
    };
    // The time limit is for the continuation.
    let judgement = judge_files(
        sources,
        Rules {
            time_limit: Duration::ZERO,
            ..rules
        },
        arguments.vertical_first,
        None,
    );
    warn(&judgement.warnings);
    let (Some(board), Verdict::Ok) = (&judgement.board, judgement.ruling.verdict) else {
        note(&text::plain_line(&judgement.ruling));
        return Ok(Status::of(judgement.ruling.verdict) as u8);
    };
    match referee::complete(board, &judgement.claim, rules) {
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

/// Runs the searches that the options need, and settles the marks. It prints nothing.
fn decide<'a>(arguments: &Arguments, judgement: &'a Judgement) -> Report<'a> {
    let (board, claim) = (judgement.board.as_ref(), &judgement.claim);
    let (rules, mut ruling) = (arguments.rules(), judgement.ruling.clone());
    let is_readable = ruling.figures.moves.is_some();
    let needs_trace =
        (arguments.trace && is_readable) || arguments.svg.is_some() || arguments.html.is_some();
    let trace = board
        .filter(|_| needs_trace)
        .map(|board| Trace::new(board, claim, rules, ruling.figures));
    let field = match board {
        Some(Board::Maxit(field)) => Some(field),
        Some(Board::Checkers(_)) | None => None,
    };
    if let Some(field) = field.filter(|_| arguments.json && is_readable) {
        ruling.figures.best_from_here =
            referee::best_from_here(field, claim.numbers(), rules, ruling.figures);
    }
    let scored = field.filter(|_| !arguments.require_best);
    let award = Award::of(&ruling, scored, arguments.full_marks, judgement.jury_score);
    if award.is_none() {
        let cause = "--full-marks needs the best score or a jury's answer; raise --time-limit";
        ruling = Ruling::our_failure(cause.into());
    }
    Report {
        game: judgement.game,
        players: rules.players,
        ruling,
        award: award.unwrap_or(Award::Pass),
        warnings: judgement.warnings.clone(),
        trace,
    }
}

/// A file that cannot be written becomes our failure. The ruling keeps its figures.
fn save_drawings(arguments: &Arguments, sources: &Sources, board: &Board, report: &mut Report) {
    let Some(trace) = &report.trace else {
        return;
    };
    let title = match sources.answer_name() {
        Source::Stdin if sources.board == Source::Stdin => {
            "A board and an answer from standard input".into()
        }
        Source::Stdin => format!("An answer to {}", sources.board),
        answer => format!("{answer}, an answer to {}", sources.board),
    };
    let scene = LazyCell::new(|| Scene::new(trace, &report.ruling, &report.warnings));
    let save = |path: &Option<PathBuf>, format: Format, render: &dyn Fn() -> String| {
        let path = path.as_ref()?;
        let error = format.save(path, board, render).err()?;
        Some(format!("{}: {error}", path.display()))
    };
    let picture_error = save(&arguments.svg, picture::FORMAT, &|| picture::render(&scene));
    let page_error = save(&arguments.html, page::FORMAT, &|| {
        page::render(&title, &scene)
    });
    if let Some(error) = picture_error.or(page_error) {
        let verdict = text::plain_line(&report.ruling);
        report.ruling.message = format!("{error}; the verdict was {verdict}");
        report.ruling.verdict = Verdict::OurFailure;
        report.award = Award::Pass;
    }
}
