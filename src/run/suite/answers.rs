//! Judges the answers that are saved beside a board, and saves new ones.

use std::io;
use std::path::Path;

use super::files::{answers_beside, read_interruptibly};
use crate::basics::files;
use crate::checkers::Problem;
use crate::input::ReadError;
use crate::referee::{Referee, validate};
use crate::run::Halt;
use crate::run::fault::{Fault, Kind, Sample};
use crate::run::solver::Printed;
use crate::run::trial::{self, Trial};

/// Judges the first answer file. Any other that is wrong gets a note.
pub fn judge_saved(
    board: &Path,
    referee: &Referee,
    notes: &mut Vec<String>,
) -> Result<Trial, Halt> {
    let answers = answers_beside(board);
    let Some((first, others)) = answers.split_first() else {
        return Ok(unreadable(
            "no .out or .ans beside it; to run a solver, add `-- COMMAND`".into(),
        ));
    };
    for other in others {
        let fault = judge_file(other, referee)?.fault;
        notes.extend(fault.map(|fault| format!("{} is wrong: {}", other.display(), fault.reason)));
    }
    judge_file(first, referee)
}

/// What became of an accepted answer under `--save-answers`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Saved,
    /// It was saved, for a board that only the large checkers problem allows.
    SavedForLargeOnly,
    AlreadyThere,
}

/// `board_bytes` is the board's file as it is, which may be less tidy than what the solver got.
pub fn save<'a>(
    board: &Path,
    board_bytes: &[u8],
    path: &Path,
    trial: &Trial,
    referee: impl FnOnce() -> Referee<'a>,
    notes: &mut Vec<String>,
) -> Result<Saving, Halt> {
    if path.symlink_metadata().is_ok() {
        let old = judge_file(path, &referee())?;
        let flaw = match (old.fault, old.sample.score.zip(trial.sample.score)) {
            (Some(fault), _) => Some(format!("is wrong: {}", fault.reason)),
            (None, Some((old, new))) if old < new => {
                Some(format!("scores {old}, and the new answer {new}"))
            }
            (None, _) => None,
        };
        notes.extend(
            flaw.map(|flaw| format!("{} {flaw}; delete it to save a new one", path.display())),
        );
        return Ok(Saving::AlreadyThere);
    }
    match files::create(path, &trial.printed.answer) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            return Ok(Saving::AlreadyThere);
        }
        created => created.map_err(|error| Halt::Ours(files::cannot_write(path, error)))?,
    }
    match validate(board_bytes, None) {
        Ok(_) => {}
        Err(_) if validate(board_bytes, Some(Problem::Large)).is_ok() => {
            return Ok(Saving::SavedForLargeOnly);
        }
        Err(fault) => notes.push(format!(
            "saved an answer for {}, but `check validate` rejects that board: {fault}",
            board.display()
        )),
    }
    Ok(Saving::Saved)
}

fn judge_file(path: &Path, referee: &Referee) -> Result<Trial, Halt> {
    let answer = match read_interruptibly(path).ok_or(Halt::CANCELLED)? {
        Ok(answer) => answer,
        Err(error @ ReadError::Ours(_)) => {
            return Err(Halt::Ours(io::Error::other(format!(
                "{}: {error}",
                path.display()
            ))));
        }
        Err(error) => return Ok(unreadable(error.to_string())),
    };
    let (sample, fault) = trial::judge(referee, &answer)?;
    let printed = Printed {
        answer,
        errors: Vec::new(),
    };
    Ok(Trial::new(sample, printed, fault))
}

fn unreadable(reason: String) -> Trial {
    Trial {
        sample: Sample::default(),
        printed: Printed::default(),
        fault: Some(Fault::new(Kind::Unreadable, reason)),
    }
}
