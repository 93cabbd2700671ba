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

use super::input::Input;
use super::report::command_notes;
use super::trial::Trial;
use super::{EarlyEnd, Halt, Runner, advice, in_parallel};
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
        let firsts = in_parallel(self.jobs, 0, |index| {
            let path = paths
                .get(index)
                .filter(|_| !is_halted.load(Ordering::Relaxed))?;
            let case = self.try_path(path);
            is_halted.fetch_or(case.is_err(), Ordering::Relaxed);
            progress.inc(1);
            Some(case)
        });

        progress.set_message("(rerunning failures)");
        let (mut done, mut early_end): (Vec<(&Path, Case)>, Option<EarlyEnd>) = (Vec::new(), None);
        for (index, first) in firsts {
            // A failure is reported even if its rerun is cut short.
            let confirmed = first.and_then(|mut case| {
                let confirmed = self.confirm(&paths[index], &mut case);
                done.push((&paths[index], case));
                confirmed
            });
            if let Err(halt) = confirmed {
                early_end = Some(halt.into_early_end()?);
            }
        }
        let mut notes = self.found.notes.clone();
        // Only the first failure is shown with its hints.
        if early_end.is_none()
            && let Some((path, case)) = done.iter_mut().find(|(_, case)| case.fault().is_some())
            && let Err(halt) = self.add_hints(path, case)
        {
            early_end = Some(halt.into_early_end()?);
        }
        let cases: Vec<Case> = done.into_iter().map(|(_, case)| case).collect();
        let is_checkers = |case: &Case| {
            case.judged()
                .is_some_and(|judged| judged.game == Game::Checkers)
        };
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

    fn try_path(&self, path: &Path) -> Result<Case, Halt> {
        let result = match read(path, None)? {
            Ok((input, bytes)) => {
                let mut notes: Vec<String> = Vec::new();
                let trial = match &self.runner {
                    Some(runner) => runner.try_input(&input, &|| false),
                    None => answers::judge_saved(
                        path,
                        &Referee::new(&input.board, self.rules),
                        &mut notes,
                    ),
                };
                CaseResult::Judged(self.judged(path, &input, bytes, trial?, notes)?.into())
            }
            Err(bad) => CaseResult::BadBoard(bad.error.to_string()),
        };
        Ok(Case {
            name: path.to_string_lossy().into(),
            result,
        })
    }

    fn confirm(&self, path: &Path, case: &mut Case) -> Result<(), Halt> {
        if let (Some(runner), CaseResult::Judged(judged)) = (&self.runner, &mut case.result)
            && let Some(fault) = &mut judged.fault
            && let Ok((input, bytes)) = read(path, judged.piped.clone())?
            && let Some(trial) = runner.confirm(&input, fault)?
        {
            **judged = self.judged(path, &input, bytes, trial, Vec::new())?;
        }
        Ok(())
    }

    fn add_hints(&self, path: &Path, case: &mut Case) -> Result<(), Halt> {
        if let (Some(runner), CaseResult::Judged(judged)) = (&self.runner, &mut case.result)
            && let Some(fault) = &mut judged.fault
            && let Ok((input, _)) = read(path, judged.piped.clone())?
        {
            runner.try_other_spellings(&input, fault);
            let several_wins = advice::on_several_wins(&input.board, fault);
            fault.hints.extend(several_wins);
            runner.try_large_stack(&input, fault);
        }
        Ok(())
    }

    /// Also saves the answer, if that was asked for.
    fn judged(
        &self,
        path: &Path,
        input: &Input,
        bytes: Vec<u8>,
        trial: Trial,
        mut notes: Vec<String>,
    ) -> Result<Judged, Halt> {
        let board = &input.board;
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
            was_reformatted: self.runner.is_some() && input.text.as_bytes() != bytes,
            fault: trial.fault,
            sample: trial.sample,
            saving: saving.transpose()?,
            notes,
            piped: Source::File(path.into()).is_stream().then_some(bytes),
        })
    }
}

/// A board and its file. `piped` holds the file, if it is a pipe that has been read before.
fn read(path: &Path, piped: Option<Vec<u8>>) -> Result<Result<(Input, Vec<u8>), BadBoard>, Halt> {
    if is_interrupted() {
        return Err(Halt::CANCELLED);
    }
    let bytes = piped.map(Ok).or_else(|| files::read_interruptibly(path));
    Ok(
        (bytes.ok_or(Halt::CANCELLED)?.map_err(BadBoard::from)).and_then(|bytes| {
            let board = input::read_board(&Text::decode(bytes.clone())?)?;
            Ok((Input::of_file(board, &bytes), bytes))
        }),
    )
}
