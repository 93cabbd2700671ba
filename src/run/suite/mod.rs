//! Runs a solver on saved boards, or judges the answers saved beside them.

mod answers;
mod baseline;
mod case;
mod files;
mod json;
mod report;

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;

pub use baseline::{Baseline, digest};
pub use files::{Found, duplicate_notes, find_boards};
pub use json::Summary;
pub use report::Report;

use super::excerpt::Excerpts;
use super::fault::Kind;
use super::report::command_notes;
use super::solver::Printed;
use super::trial::{Halt, Trial};
use super::{EarlyEnd, Runner, in_parallel};
use crate::basics::deadline::is_interrupted;
use crate::game::{Board, Game};
use crate::input::{self, BadBoard, Source, Text};
use crate::referee::{self, Referee, Rules};
use case::{Case, CaseResult, Judged, Verdict};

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

pub struct SuiteResults {
    cases: Vec<Case>,
    early_end: Option<EarlyEnd>,
    /// Remarks on the folders and the command line.
    notes: Vec<String>,
}

impl Suite {
    pub fn run(&self, progress: &ProgressBar) -> io::Result<SuiteResults> {
        let (paths, is_halted) = (&self.found.boards, AtomicBool::new(false));
        let firsts = in_parallel(self.jobs.min(paths.len()), 0, |index| {
            let path = paths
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
        let (mut cases, mut early_end): (Vec<Case>, Option<EarlyEnd>) = (Vec::new(), None);
        for (index, first) in firsts {
            match first.and_then(|case| self.confirm(&paths[index], case)) {
                Ok(case) => cases.push(case),
                Err(halt) => early_end = Some(halt.try_into()?),
            }
        }
        let is_checkers = |case: &Case| {
            case.judged()
                .is_some_and(|judged| judged.game == Game::Checkers)
        };
        let mut notes = self.found.notes.clone();
        notes.extend(command_notes(
            self.runner.as_ref(),
            self.time_limit_given,
            !cases.iter().all(is_checkers),
            cases.iter().filter_map(Case::sample),
        ));
        Ok(SuiteResults {
            cases,
            early_end,
            notes,
        })
    }

    fn confirm(&self, path: &Path, case: Case) -> Result<Case, Halt> {
        let (Some(runner), Some(judged), Some((fault, excerpts))) =
            (&self.runner, case.judged(), case.failure())
        else {
            return Ok(case);
        };
        // Only excerpts of the first output were kept, since a suite may hold many large failures.
        let first = Trial {
            sample: judged.sample.clone(),
            printed: Printed::default(),
            fault: Some(fault.clone()),
        };
        let mut confirmed = self.try_path(path, judged.piped.clone(), |board, _| {
            let mut trial = runner.confirm(board, first)?;
            if let Some(fault) = &mut trial.fault {
                runner.add_files_hint(board, fault);
            }
            Ok(trial)
        })?;
        if let CaseResult::Judged(again) = &mut confirmed.result
            && let Some((_, new_excerpts)) = &mut again.failure
            && fault.kind != Kind::TimeOut
        {
            new_excerpts.clone_from(excerpts);
        }
        Ok(confirmed)
    }

    /// `piped` holds the board's file, if it is a pipe that has been read before.
    fn try_path(
        &self,
        path: &Path,
        piped: Option<Vec<u8>>,
        try_board: impl FnOnce(&Board, &mut Vec<String>) -> Result<Trial, Halt>,
    ) -> Result<Case, Halt> {
        if is_interrupted() {
            return Err(Halt::Cancelled);
        }
        let bytes = piped.map(Ok).or_else(|| files::read_interruptibly(path));
        let read = (bytes.ok_or(Halt::Cancelled)?.map_err(BadBoard::from))
            .and_then(|bytes| Ok((input::read_board(&Text::decode(bytes.clone())?)?, bytes)));
        let result = match read {
            Ok((board, bytes)) => {
                CaseResult::Judged(self.judge(path, &board, bytes, try_board)?.into())
            }
            Err(bad) => CaseResult::BadBoard(bad.error.to_string()),
        };
        Ok(Case {
            name: path.to_string_lossy().into(),
            result,
        })
    }

    fn judge(
        &self,
        path: &Path,
        board: &Board,
        bytes: Vec<u8>,
        try_board: impl FnOnce(&Board, &mut Vec<String>) -> Result<Trial, Halt>,
    ) -> Result<Judged, Halt> {
        let mut notes: Vec<String> = Vec::new();
        let trial = try_board(board, &mut notes)?;
        let verdict = match trial.kind() {
            Some(kind) => Verdict::Failed(kind),
            None if self.rules.require_best && trial.sample.is_unproved() => Verdict::Unproved,
            None => Verdict::Ok,
        };
        let saving = (self.save_answers && verdict == Verdict::Ok).then(|| {
            let answer_path = files::new_answer_path(path, &self.found.boards);
            let referee = || Referee::new(board, self.rules);
            answers::save(path, &bytes, &answer_path, &trial, referee, &mut notes)
        });
        Ok(Judged {
            verdict,
            digest: baseline::digest(board),
            game: board.game(),
            is_like_the_judges: matches!(board, Board::Maxit(field) if referee::is_like_the_judges(field)),
            failure: trial
                .fault
                .map(|fault| (fault, Excerpts::of(&trial.printed))),
            sample: trial.sample,
            saving: saving.transpose()?,
            notes,
            piped: Source::File(path.into()).is_stream().then_some(bytes),
        })
    }
}
