//! Hints that come from running a board again with other white space or a larger stack. A rerun
//! changes nothing else, since a solver in another folder or with other streams could hang, or harm
//! the user's files. A cause that a rerun has shown replaces every guess.

use super::fault::{Fault, Kind};
use super::input::Input;
use super::trial::Runner;
use super::{platform, spelling};
use crate::basics::deadline::is_interrupted;
use crate::basics::units::MIB;

const LARGE_STACK_BYTES: u64 = 256 * MIB;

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
            fault.hints = vec![hint];
            fault.is_due_to_spelling = true;
        }
    }

    /// Notes in `fault` if a larger stack stops a crash. No other run may be under way.
    pub(super) fn try_large_stack(&self, input: &Input, fault: &mut Fault) {
        // One pass could be luck, for a solver that crashes at random.
        let passes_twice = || self.passes(input) && self.passes(input);
        if fault.kind == Kind::Crash
            && fault.flaky.is_none()
            && !fault.is_due_to_spelling
            && self.solver.memory_bytes.is_none()
            && let Some((bytes, true)) = platform::with_stack(LARGE_STACK_BYTES, passes_twice)
        {
            fault.hints = vec![format!(
                "it passes this board with a stack of {} MB; --memory MB lets the stack grow as a judge would",
                bytes.div_ceil(MIB)
            )];
        }
    }
}
