//! Runs a solver on saved boards, or judges the answers saved beside them.

mod baseline;
mod files;
mod json;
mod report;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::ProgressBar;
use serde::Serialize;

pub use baseline::Baseline;
pub use files::find_boards;
pub use json::Summary;
pub use report::Report;

use super::evidence::Excerpts;
use super::solver::Output;
use super::trial::{self, Fault, Halt, Kind, Sample, Trial};
use super::{Runner, in_parallel};
use crate::basics::deadline::is_interrupted;
use crate::game::Board;
use crate::input::{self, BadBoard, ReadError, Source};
use crate::referee::{self, Referee, Rules};

pub struct Suite {
    pub boards: Vec<PathBuf>,
    /// With no solver, the answers beside the boards are judged.
    pub runner: Option<Runner>,
    pub rules: Rules,
    pub jobs: usize,
    pub save_answers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Verdict {
    Ok,
    /// Legal, but the best is required and unknown.
    Unproved,
    BadBoard,
    #[serde(untagged)]
    Failed(Kind),
}

/// One board's row.
struct Case {
    name: String,
    verdict: Verdict,
    /// Of the board in the judge's format. `None` if it cannot be read.
    digest: Option<String>,
    sample: Sample,
    is_like_the_judges: bool,
    /// Why the board cannot be read.
    error: Option<String>,
    failure: Option<(Fault, Excerpts)>,
    /// Whether `--save-answers` wrote a new file, if it tried.
    is_saved: Option<bool>,
}

impl Case {
    fn message(&self) -> Option<&str> {
        let reason = self
            .failure
            .as_ref()
            .map(|(fault, _)| fault.reason.as_str());
        reason.or(self.error.as_deref())
    }

    fn is_accepted(&self) -> bool {
        matches!(self.verdict, Verdict::Ok | Verdict::Unproved)
    }
}

enum Ending {
    Completed,
    CannotStart(String),
    Interrupted,
}

pub struct Outcome {
    cases: Vec<Case>,
    ending: Ending,
}

impl Suite {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<Outcome> {
        let is_halted = AtomicBool::new(false);
        let firsts = in_parallel(self.jobs.min(self.boards.len()), 0, |index| {
            let path = self
                .boards
                .get(index)
                .filter(|_| !is_halted.load(Ordering::Relaxed))?;
            let case = self.try_path(path, |board| match &self.runner {
                Some(runner) => runner.try_board(board, &|| false),
                None => self.judge_saved_answer(path, board),
            });
            is_halted.fetch_or(case.is_err(), Ordering::Relaxed);
            progress.inc(1);
            Some(case)
        });

        progress.set_message("(rerunning failures)");
        let mut outcome = Outcome {
            cases: Vec::new(),
            ending: Ending::Completed,
        };
        for (index, first) in firsts {
            match first.and_then(|case| self.confirm(&self.boards[index], case)) {
                Ok(case) => outcome.cases.push(case),
                Err(Halt::Cancelled) => outcome.ending = Ending::Interrupted,
                Err(Halt::CannotStart(message)) => outcome.ending = Ending::CannotStart(message),
                Err(Halt::Ours(error)) => return Err(error),
            }
        }
        Ok(outcome)
    }

    fn confirm(&self, path: &Path, case: Case) -> Result<Case, Halt> {
        let (Some(runner), Some((fault, _))) = (&self.runner, &case.failure) else {
            return Ok(case);
        };
        // Only excerpts of the first output were kept, since a suite may hold many large failures.
        let first = Trial {
            sample: case.sample.clone(),
            output: Output::default(),
            fault: Some(fault.clone()),
        };
        let mut confirmed = self.try_path(path, |board| runner.confirm(board, first))?;
        if let (Some((_, excerpts)), Some((fault, first_excerpts))) =
            (&mut confirmed.failure, case.failure)
            && fault.kind != Kind::TimeOut
        {
            *excerpts = first_excerpts;
        }
        Ok(confirmed)
    }

    fn try_path(
        &self,
        path: &Path,
        try_board: impl FnOnce(&Board) -> Result<Trial, Halt>,
    ) -> Result<Case, Halt> {
        if is_interrupted() {
            return Err(Halt::Cancelled);
        }
        let mut case = Case {
            name: path.to_string_lossy().into(),
            verdict: Verdict::BadBoard,
            digest: None,
            sample: Sample::default(),
            is_like_the_judges: false,
            error: None,
            failure: None,
            is_saved: None,
        };
        let text = Source::File(path.into()).read().map_err(BadBoard::from);
        let board = match text.and_then(|text| input::read_board(&text)) {
            Ok(board) => board,
            Err(bad) => {
                return Ok(Case {
                    error: Some(bad.error.to_string()),
                    ..case
                });
            }
        };
        let Trial {
            sample,
            output,
            fault,
        } = try_board(&board)?;
        case.verdict = match &fault {
            Some(fault) => Verdict::Failed(fault.kind),
            None if self.rules.require_best && sample.is_unproved() => Verdict::Unproved,
            None => Verdict::Ok,
        };
        if self.save_answers && case.verdict == Verdict::Ok {
            case.is_saved = Some(files::save_answer(path, &output.answer).map_err(Halt::Ours)?);
        }
        Ok(Case {
            digest: Some(baseline::digest(&board)),
            sample,
            is_like_the_judges: matches!(&board, Board::Maxit(field) if referee::is_like_the_judges(field)),
            failure: fault.map(|fault| (fault, Excerpts::of(&output))),
            ..case
        })
    }

    fn judge_saved_answer(&self, path: &Path, board: &Board) -> Result<Trial, Halt> {
        let unreadable = |reason: String| {
            let fault = Some(Fault::new(Kind::Unreadable, reason));
            Ok(Trial {
                sample: Sample::default(),
                output: Output::default(),
                fault,
            })
        };
        let Some(path) = files::answer_beside(path) else {
            return unreadable(
                "no .out or .ans beside it; to run a solver, add `-- COMMAND`".into(),
            );
        };
        let answer = match Source::File(path.clone()).read_bytes() {
            Ok(answer) => answer,
            Err(error @ ReadError::Ours(_)) => {
                return Err(Halt::Ours(io::Error::other(format!(
                    "{}: {error}",
                    path.display()
                ))));
            }
            Err(error) => return unreadable(error.to_string()),
        };
        let (sample, fault) = trial::judge(&Referee::new(board, self.rules), &answer)?;
        Ok(Trial {
            sample,
            output: Output {
                answer,
                errors: Vec::new(),
            },
            fault,
        })
    }
}
