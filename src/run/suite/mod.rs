//! Runs a solver on saved boards, or judges the answers saved beside them.

mod answers;
mod baseline;
mod files;
mod json;
mod report;

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

pub use baseline::{Baseline, digest};
pub use files::{Found, duplicate_notes, find_boards};
pub use json::Summary;
pub use report::Report;

use super::excerpt::Excerpts;
use super::fault::{Fault, Kind, Sample};
use super::report::time_limit_note;
use super::solver::Output;
use super::trial::{Halt, Trial};
use super::{Runner, advice, in_parallel};
use crate::basics::deadline::is_interrupted;
use crate::game::{Board, Game};
use crate::input::{self, BadBoard, Source, Text};
use crate::referee::{self, Referee, Rules};
use answers::Saving;

pub struct Suite {
    pub found: Found,
    /// With no solver, the answers beside the boards are judged.
    pub runner: Option<Runner>,
    pub rules: Rules,
    pub jobs: usize,
    pub save_answers: bool,
    /// The value of `--time-limit`, if it was typed.
    pub time_limit_given: Option<Duration>,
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
    game: Option<Game>,
    saving: Option<Saving>,
    notes: Vec<String>,
    /// The board's file, if it was a pipe, which cannot be read again for a rerun.
    piped: Option<Vec<u8>>,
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
    /// Remarks on the folders and the command line.
    notes: Vec<String>,
}

impl Suite {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<Outcome> {
        let is_halted = AtomicBool::new(false);
        let firsts = in_parallel(self.jobs.min(self.found.boards.len()), 0, |index| {
            let path = self
                .found
                .boards
                .get(index)
                .filter(|_| !is_halted.load(Ordering::Relaxed))?;
            let case = self.try_path(path, None, |board, notes| match &self.runner {
                Some(runner) => runner.try_board(board, &|| false),
                None => answers::judge_saved(path, &Referee::new(board, self.rules), notes),
            });
            is_halted.fetch_or(case.is_err(), Ordering::Relaxed);
            progress.inc(1);
            Some(case)
        });

        progress.set_message("(rerunning failures)");
        let mut outcome = Outcome {
            cases: Vec::new(),
            ending: Ending::Completed,
            notes: self.found.notes.clone(),
        };
        for (index, first) in firsts {
            match first.and_then(|case| self.confirm(&self.found.boards[index], case)) {
                Ok(case) => outcome.cases.push(case),
                Err(Halt::Cancelled) => outcome.ending = Ending::Interrupted,
                Err(Halt::CannotStart(message)) => outcome.ending = Ending::CannotStart(message),
                Err(Halt::Ours(error)) => return Err(error),
            }
        }
        let has_maxit = outcome
            .cases
            .iter()
            .any(|case| case.game != Some(Game::Checkers));
        let samples = outcome.cases.iter().map(|case| &case.sample);
        outcome
            .notes
            .extend(time_limit_note(self.time_limit_given, has_maxit, samples));
        outcome.notes.extend(
            self.runner
                .as_ref()
                .and_then(|runner| advice::on_shadowed_program(&runner.solver.command)),
        );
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
        let mut confirmed =
            self.try_path(path, case.piped, |board, _| runner.confirm(board, first))?;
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
        piped: Option<Vec<u8>>,
        try_board: impl FnOnce(&Board, &mut Vec<String>) -> Result<Trial, Halt>,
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
            game: None,
            saving: None,
            notes: Vec::new(),
            piped: None,
        };
        let bytes = piped
            .map(Ok)
            .or_else(|| files::read_interruptibly(path))
            .ok_or(Halt::Cancelled)?;
        let read = bytes
            .map_err(BadBoard::from)
            .and_then(|bytes| Ok((input::read_board(&Text::decode(bytes.clone())?)?, bytes)));
        let (board, bytes) = match read {
            Ok(read) => read,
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
        } = try_board(&board, &mut case.notes)?;
        case.verdict = match &fault {
            Some(fault) => Verdict::Failed(fault.kind),
            None if self.rules.require_best && sample.is_unproved() => Verdict::Unproved,
            None => Verdict::Ok,
        };
        if self.save_answers && case.verdict == Verdict::Ok {
            let referee = || Referee::new(&board, self.rules);
            case.saving = Some(answers::save(
                path,
                &bytes,
                &output.answer,
                referee,
                &mut case.notes,
            )?);
        }
        Ok(Case {
            digest: Some(baseline::digest(&board)),
            game: Some(board.game()),
            piped: Source::File(path.into()).is_stream().then_some(bytes),
            sample,
            is_like_the_judges: matches!(&board, Board::Maxit(field) if referee::is_like_the_judges(field)),
            failure: fault.map(|fault| (fault, Excerpts::of(&output))),
            ..case
        })
    }
}
