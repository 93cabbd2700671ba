//! Hints about why a solver failed. Most come from running the board again with one thing changed,
//! and each states its evidence.

use std::time::Duration;

use super::fault::{Fault, Kind};
use super::input::Input;
use super::solver::{Execution, FileNames};
use super::trial::{Runner, judge};
use super::{platform, spelling};
use crate::basics::deadline::is_interrupted;
use crate::basics::shell::quoted;
use crate::basics::units::MIB;
use crate::game::Game;
use crate::referee::{Referee, Rules};

/// The files that USACO's two checkers problems used.
const USACO_FILES: [[&str; 2]; 2] = [["chkr.in", "chkr.out"], ["winchk.in", "winchk.out"]];
const LARGE_STACK_MB: u64 = 256;

impl Runner {
    fn passes(&self, input: &Input) -> bool {
        let trial = self.try_input(input, &|| false);
        trial.is_ok_and(|trial| trial.fault.is_none())
    }

    /// Notes in `fault` if the solver passes the same board as `gen` would print it.
    pub(super) fn try_other_spellings(&self, input: &Input, fault: &mut Fault) {
        let passes = |text: &str| {
            let (board, text) = (input.board.clone(), text.into());
            self.passes(&Input { board, text })
        };
        if fault.flaky.is_none()
            && let Some(hint) = spelling::hint(input, passes)
            && !is_interrupted()
        {
            fault.hints.push(hint);
            fault.is_due_to_spelling = true;
        }
    }

    /// Tries other files and a larger stack. No other run may be under way.
    pub(super) fn try_other_options(&self, input: &Input, fault: &mut Fault) {
        if fault.kind == Kind::TimeOut || fault.is_due_to_spelling {
            return;
        }
        let files_hint = match self.solver.files() {
            Some(_) => self.try_standard_streams(input),
            None => self.try_usaco_files(input, fault),
        };
        let hint = files_hint.or_else(|| self.try_large_stack(input, fault));
        fault.hints.extend(hint);
    }

    fn try_standard_streams(&self, input: &Input) -> Option<String> {
        let execution = self
            .solver
            .run_with_files(input.text.as_bytes(), None)
            .ok()?;
        // Only legality matters here, so no time goes on the best score.
        let rules = Rules {
            require_best: false,
            time_limit: Duration::ZERO,
            ..self.rules
        };
        let answer = execution.printed.answer;
        let (_, fault) = judge(&Referee::new(&input.board, rules), &answer).ok()?;
        let hint = "it passes with standard input and output; if those are what the judge uses, leave out --files";
        (!answer.is_empty() && fault.is_none()).then(|| hint.into())
    }

    fn try_usaco_files(&self, input: &Input, fault: &Fault) -> Option<String> {
        if input.board.game() != Game::Checkers || !fault.excerpts.answer.is_empty() {
            return None;
        }
        USACO_FILES.into_iter().find_map(|[given, written]| {
            let names = FileNames {
                input: given.into(),
                output: written.into(),
            };
            let has_answer = |execution: Execution| !execution.printed.answer.is_empty();
            let evidence = if fault.excerpts.errors.concat().contains(given) {
                format!("its standard error names {given}")
            } else {
                let execution = self
                    .solver
                    .run_with_files(input.text.as_bytes(), Some(&names));
                execution
                    .is_ok_and(has_answer)
                    .then(|| format!("it writes to {written}"))?
            };
            Some(format!(
                "{evidence}; add --files {}",
                quoted(names.to_string())
            ))
        })
    }

    fn try_large_stack(&self, input: &Input, fault: &Fault) -> Option<String> {
        let may_help = fault.kind == Kind::Crash
            && fault.flaky.is_none()
            && self.solver.memory_bytes.is_none();
        let passes = || platform::with_stack(LARGE_STACK_MB * MIB, || self.passes(input));
        (may_help && passes()?).then(|| {
            format!("it passes this board with a stack of {LARGE_STACK_MB} MB; --memory MB lets the stack grow as a judge would")
        })
    }
}
