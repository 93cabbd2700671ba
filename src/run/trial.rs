//! One board, given to the solver and judged.

use std::cell::OnceCell;
use std::io;
use std::time::Duration;

use super::advice;
use super::excerpt::first_line;
use super::fault::{Fault, Flaky, Kind, Sample};
use super::solver::{self, Execution, Printed, Solver, Termination};
use crate::basics::deadline::{Deadline, is_interrupted};
use crate::basics::units::MIB;
use crate::game::Board;
use crate::input::Text;
use crate::referee::{Mistake, Referee, Rules, Verdict, read_answer};

/// A failure is run alone at least once more, and up to this many times in all if that is quick.
const MOST_TRIES: usize = 5;
const TIME_FOR_TRIES: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Trial {
    pub sample: Sample,
    pub printed: Printed,
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn kind(&self) -> Option<Kind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }
}

/// Why a board got no verdict.
pub enum Halt {
    Cancelled,
    CannotStart(String),
    /// Our own failure, such as a full disk.
    Ours(io::Error),
}

pub struct Runner {
    pub solver: Solver,
    pub rules: Rules,
    pub jobs: usize,
}

impl Runner {
    pub(super) fn try_board(
        &self,
        board: &Board,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Trial, Halt> {
        self.attempt(board, &OnceCell::new(), self.solver.timeout, is_unwanted)
    }

    /// A solver that is still running after this long is too slow beyond doubt.
    pub(super) fn extended_timeout(&self) -> Duration {
        2 * self.solver.timeout
    }

    /// `None` if the solver stops within the extended limit. A board that it only just fails would
    /// pass when the user reruns it.
    pub(super) fn try_for_clear_time_out(
        &self,
        board: &Board,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Halt> {
        let limit = self.extended_timeout();
        let trial = self.attempt(board, &OnceCell::new(), limit, is_unwanted)?;
        let is_clear = trial.sample.usage.is_some_and(|usage| usage.time >= limit);
        Ok(is_clear.then_some(trial))
    }

    /// Blames `--files` only if the solver passes the board on its standard streams.
    pub(super) fn add_files_hint(&self, board: &Board, fault: &mut Fault) {
        if self.solver.files().is_none() || fault.kind == Kind::TimeOut {
            return;
        }
        let input = board.to_string();
        let execution = self.solver.run_on_streams(input.as_bytes());
        // Only legality matters here, so no time goes on the best score.
        let rules = Rules {
            require_best: false,
            time_limit: Duration::ZERO,
            ..self.rules
        };
        let passes = |execution: Execution| {
            let answer = execution.printed.answer;
            !answer.is_empty()
                && matches!(judge(&Referee::new(board, rules), &answer), Ok((_, None)))
        };
        if execution.is_ok_and(passes) {
            let hint = "it passes with standard input and output; if those are what the judge uses, leave out --files";
            fault.hints.push(hint.into());
        }
    }

    /// Reruns a board that failed, while nothing else runs.
    pub(super) fn confirm(&self, board: &Board, mut failed: Trial) -> Result<Trial, Halt> {
        let (referee, deadline) = (OnceCell::new(), Deadline::after(TIME_FOR_TRIES));
        let mut count = Flaky {
            failures: 1,
            tries: 1,
        };
        if failed.kind() == Some(Kind::TimeOut) {
            // A cold start or a busy machine is not the solver's fault, so only this run counts.
            // It may go on past the limit, so that a near miss can say by how much.
            failed = self.attempt(board, &referee, self.extended_timeout(), &|| false)?;
            failed.sample.was_slow_once = failed.fault.is_none();
            if matches!(failed.kind(), None | Some(Kind::TimeOut)) {
                return Ok(failed);
            }
        }
        while count.tries == 1 || (count.tries < MOST_TRIES && !deadline.has_passed()) {
            count.failures += usize::from(
                self.attempt(board, &referee, self.solver.timeout, &|| false)?
                    .fault
                    .is_some(),
            );
            count.tries += 1;
        }
        if let Some(fault) = &mut failed.fault {
            fault.flaky = (count.failures < count.tries).then_some(count);
            if count.failures == 1 && self.jobs > 1 {
                let hint = "it failed only beside other runs; if they share a file, such as a scratch file with a fixed name, add --jobs 1";
                fault.hints.push(hint.into());
            }
        }
        Ok(failed)
    }

    /// The referee's proof is made only once there is an answer to judge.
    fn attempt<'a>(
        &self,
        board: &'a Board,
        referee: &OnceCell<Referee<'a>>,
        kill_after: Duration,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Trial, Halt> {
        let is_cancelled = || is_unwanted() || is_interrupted();
        let Execution {
            end,
            printed,
            usage,
            bytes_on_disk,
        } = self
            .solver
            .run(board.to_string().as_bytes(), kill_after, &is_cancelled)
            .map_err(Halt::Ours)?;
        let failed =
            |kind: Kind, reason: String| (Sample::default(), Some(Fault::new(kind, reason)));
        let limit = self.solver.timeout.as_secs_f64();
        let had_extra_time = kill_after > self.solver.timeout;
        let (mut sample, mut fault) = match &end {
            Termination::Cancelled => return Err(Halt::Cancelled),
            Termination::CannotStart(error) => {
                return Err(Halt::CannotStart(advice::cannot_start(
                    &self.solver.command,
                    error,
                )));
            }
            Termination::TimedOut if had_extra_time => failed(
                Kind::TimeOut,
                format!(
                    "still running after {} s, twice the limit of {limit} s",
                    2.0 * limit
                ),
            ),
            Termination::TimedOut => {
                failed(Kind::TimeOut, format!("still running after {limit} s"))
            }
            Termination::OverMemory { limit } => failed(
                Kind::Memory,
                format!("it used more than {} MB", limit / MIB),
            ),
            Termination::Flooded { stream, limit } => failed(
                Kind::EndlessOutput,
                format!("more than {} MiB on {stream}", limit / MIB),
            ),
            Termination::Exited(_) if had_extra_time && usage.time > self.solver.timeout => failed(
                Kind::TimeOut,
                format!(
                    "it took {:.2} s, and the limit is {limit} s",
                    usage.time.as_secs_f64()
                ),
            ),
            Termination::Exited(status) if !status.success() => {
                let fault = Fault {
                    rule: Some(status.to_string()),
                    ..Fault::new(Kind::Crash, status.to_string())
                };
                (Sample::default(), Some(fault))
            }
            Termination::Exited(_) => judge(
                referee.get_or_init(|| Referee::new(board, self.rules)),
                &printed.answer,
            )?,
        };
        if fault.is_some() && matches!(end, Termination::Exited(_)) {
            // A solver that ran out of disk space is not at fault. The other jobs may have deleted
            // their files since then, so this asks for enough room for every job.
            solver::require_temporary_room(bytes_on_disk * self.jobs as u64).map_err(Halt::Ours)?;
        }
        sample.usage = Some(usage);
        match &mut fault {
            Some(fault) => {
                fault.hints = advice::on_failure(&self.solver, &end, usage, &printed, board)
            }
            None => sample.first_error_line = first_line(&printed.errors),
        }
        Ok(Trial {
            sample,
            printed,
            fault,
        })
    }
}

pub fn judge(referee: &Referee, answer: &[u8]) -> Result<(Sample, Option<Fault>), Halt> {
    if is_interrupted() {
        // The proof was cut short.
        return Err(Halt::Cancelled);
    }
    let answer = Text::decode(answer.to_vec())
        .and_then(|text| read_answer(text.whole(), referee.board, referee.rules));
    let ruling = referee.judge(&answer, None);
    let kind = match ruling.verdict {
        Verdict::Ok | Verdict::Undecided => None,
        Verdict::WrongAnswer(mistake) => Some(Kind::WrongAnswer(mistake)),
        Verdict::FormatError => Some(Kind::Unreadable),
        Verdict::OurFailure => return Err(Halt::Ours(io::Error::other(ruling.message))),
    };
    let is_a_game = matches!(kind, None | Some(Kind::WrongAnswer(Mistake::NotBest)));
    let sample = Sample {
        score: ruling.figures.score.filter(|_| is_a_game),
        best: ruling.figures.best,
        rating: ruling.figures.rating,
        ..Sample::default()
    };
    let rule = match ruling.verdict {
        Verdict::WrongAnswer(mistake) => Some(mistake.rule().into()),
        _ => None,
    };
    Ok((
        sample,
        kind.map(|kind| Fault {
            rule,
            ..Fault::new(kind, ruling.message)
        }),
    ))
}
