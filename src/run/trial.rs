//! One board, given to the solver and judged.

use std::cell::OnceCell;
use std::io;
use std::time::Duration;

use super::excerpt::{Excerpts, clipped, exception, first_line};
use super::fault::{Fault, Flaky, Kind, Sample};
use super::input::Input;
use super::solver::{Execution, Printed, Solver, Termination, TimeLimit};
use super::temporary::require_temporary_room;
use super::{EarlyEnd, Halt, advice};
use crate::basics::deadline::{Deadline, is_interrupted};
use crate::basics::units::MIB;
use crate::game::Game;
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
    /// The fault gets excerpts of the output, since it may be kept longer than the whole output.
    pub fn new(sample: Sample, printed: Printed, mut fault: Option<Fault>) -> Trial {
        if let Some(fault) = &mut fault {
            fault.excerpts = Excerpts::of(&printed);
        }
        Trial {
            sample,
            printed,
            fault,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }
}

pub struct Runner {
    pub solver: Solver,
    pub rules: Rules,
    /// How many boards run at once. It is no more than there are boards.
    pub jobs: usize,
}

impl Runner {
    pub(super) fn try_input(
        &self,
        input: &Input,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Trial, Halt> {
        let limit = TimeLimit::Wall(self.solver.timeout);
        self.attempt(input, &OnceCell::new(), limit, is_unwanted)
    }

    /// A solver that is still running after this long is too slow beyond doubt.
    pub(super) fn extended_timeout(&self) -> Duration {
        2 * self.solver.timeout
    }

    /// `None` unless the solver outlasts the extended limit. A board that it only just fails, or
    /// fails only while the machine is busy, would pass when the user reruns it.
    pub(super) fn try_for_clear_time_out(
        &self,
        input: &Input,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Halt> {
        let limit = TimeLimit::CpuIfComputing(self.extended_timeout());
        let trial = self.attempt(input, &OnceCell::new(), limit, is_unwanted)?;
        let usage = trial.sample.usage;
        let is_clear = usage.is_some_and(|usage| limit.is_reached(usage.time, usage.cpu_time));
        Ok(is_clear.then_some(trial))
    }

    /// Reruns a board that failed, while nothing else runs, and notes in `fault` if it is flaky.
    /// After a time-out, it returns the trial that counts instead.
    pub(super) fn confirm(&self, input: &Input, fault: &mut Fault) -> Result<Option<Trial>, Halt> {
        let referee = OnceCell::new();
        let rerun =
            |limit: Duration| self.attempt(input, &referee, TimeLimit::Wall(limit), &|| false);
        if fault.kind != Kind::TimeOut {
            self.count_failures(fault, rerun)?;
            if self.jobs > 1 && fault.flaky.is_some_and(|flaky| flaky.failures == 1) {
                let hint = "if its runs share a file, such as a scratch file with a fixed name, add --jobs 1";
                fault.hints.push(hint.into());
            }
            return Ok(None);
        }
        // A cold start or a busy machine is not the solver's fault, so only this run counts. It may
        // go on past the limit, so that a near miss can say by how much.
        let mut alone = rerun(self.extended_timeout())?;
        match &mut alone.fault {
            None => alone.sample.was_slow_once = true,
            Some(fault) if fault.kind != Kind::TimeOut => self.count_failures(fault, rerun)?,
            Some(_) => {}
        }
        Ok(Some(alone))
    }

    fn count_failures(
        &self,
        fault: &mut Fault,
        rerun: impl Fn(Duration) -> Result<Trial, Halt>,
    ) -> Result<(), Halt> {
        let deadline = Deadline::after(TIME_FOR_TRIES);
        let mut count = Flaky {
            failures: 1,
            tries: 1,
        };
        while count.tries == 1 || (count.tries < MOST_TRIES && !deadline.has_passed()) {
            count.failures += usize::from(rerun(self.solver.timeout)?.fault.is_some());
            count.tries += 1;
        }
        fault.flaky = (count.failures < count.tries).then_some(count);
        Ok(())
    }

    /// The referee's proof is made only once there is an answer to judge.
    fn attempt<'a>(
        &self,
        Input { board, text }: &'a Input,
        referee: &OnceCell<Referee<'a>>,
        kill_after: TimeLimit,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Trial, Halt> {
        let is_cancelled = || is_unwanted() || is_interrupted();
        let execution = self
            .solver
            .run(text.as_bytes(), kill_after, &is_cancelled)
            .map_err(Halt::Ours)?;
        let Execution {
            end,
            printed,
            usage,
            bytes_on_disk,
            ..
        } = &execution;
        let failed =
            |kind: Kind, reason: String| (Sample::default(), Some(Fault::new(kind, reason)));
        let limit = self.solver.timeout.as_secs_f64();
        let had_extra_time = kill_after.duration() > self.solver.timeout;
        let (mut sample, mut fault) = match end {
            Termination::Cancelled => return Err(Halt::CANCELLED),
            Termination::CannotStart(error) => {
                let message = advice::cannot_start(&self.solver, error);
                return Err(Halt::Early(EarlyEnd::CannotStart(message)));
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
            Termination::Exited(_) if usage.time > self.solver.timeout => failed(
                Kind::TimeOut,
                format!(
                    "it took {:.2} s, and the limit is {limit} s",
                    usage.time.as_secs_f64()
                ),
            ),
            Termination::Exited(status) if !status.success() => {
                let fault = Fault {
                    rule: Some(status.to_string()),
                    exception: exception(&printed.errors),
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
            require_temporary_room(bytes_on_disk * self.jobs as u64).map_err(Halt::Ours)?;
        }
        sample.usage = Some(*usage);
        match &mut fault {
            Some(fault) => {
                fault.hints = advice::on_failure(&self.solver, &execution);
            }
            None => sample.first_error_line = first_line(&printed.errors),
        }
        Ok(Trial::new(sample, execution.printed, fault))
    }
}

pub(super) fn judge(referee: &Referee, output: &[u8]) -> Result<(Sample, Option<Fault>), Halt> {
    if is_interrupted() {
        // The proof was cut short.
        return Err(Halt::CANCELLED);
    }
    let answer = Text::decode(output.to_vec())
        .and_then(|text| read_answer(&text, referee.board, referee.rules));
    let ruling = referee.judge(&answer, None);
    let kind = match ruling.verdict {
        Verdict::Ok | Verdict::Undecided => None,
        Verdict::WrongAnswer(mistake) => Some(Kind::WrongAnswer(mistake)),
        Verdict::FormatError => Some(Kind::Unreadable),
        Verdict::OurFailure => return Err(Halt::Ours(io::Error::other(ruling.message))),
    };
    let is_a_game = matches!(kind, None | Some(Kind::WrongAnswer(Mistake::NotBest)));
    let is_right_checkers = kind.is_none() && referee.board.game() == Game::Checkers;
    let sample = Sample {
        score: ruling.figures.score.filter(|_| is_a_game),
        best: ruling.figures.best,
        rating: ruling.figures.rating,
        first_untidy_line: is_right_checkers
            .then(|| first_untidy_line(output))
            .flatten(),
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

/// The first line of a right checkers answer that is neither `impossible` nor two numbers with one
/// space between them. Judges forgive white space at the end of a line or of the text.
fn first_untidy_line(output: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(output);
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let is_tidy = |line: &str| match line.split_once(' ') {
        Some((row, column)) => is_number(row) && is_number(column),
        None => line == "impossible",
    };
    let mut lines = text.trim_end().lines().map(str::trim_end);
    lines.find(|line| !is_tidy(line)).map(clipped)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_is_ours_if_the_temporary_folder_has_no_room_for_every_job() {
        let try_with = |jobs| {
            let runner = Runner {
                solver: Solver::new(vec!["false".into()], Duration::from_secs(100), None, None),
                rules: Rules::default(),
                jobs,
            };
            runner.try_input(&Input::maxit_sample(), &|| false)
        };
        assert!(matches!(try_with(1), Ok(trial) if trial.kind() == Some(Kind::Crash)));
        assert!(matches!(try_with(1 << 50), Err(Halt::Ours(_))));
    }
}
