//! Looks for a simpler board on which the solver fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;

use super::Stress;
use crate::basics::deadline::Deadline;
use crate::run::trial::{Fault, Trial};

pub fn shrink(stress: &Stress, mut fault: Fault) -> io::Result<Fault> {
    let deadline = Deadline::after(stress.shrink_time);
    let is_over = || deadline.has_passed();
    let (hasher, mut tried) = (RandomState::new(), HashSet::<u64>::new());
    loop {
        let (family, mut simpler) = (stress.plan.family, None);
        let candidates = fault
            .board
            .edits()
            .chain(family.small_boards(stress.plan.seed));
        for board in candidates.take_while(|_| !is_over()) {
            if board.is_simpler_than(&fault.board)
                && family.admits(&board)
                && tried.insert(hasher.hash_one(board.to_string()))
                && let Trial::Judged(_, Some(found)) = stress.try_board(board, &is_over)?
                && found.kind == fault.kind
            {
                simpler = Some(found);
                break;
            }
        }
        match simpler {
            Some(simpler) => fault = simpler,
            None => return Ok(fault),
        }
    }
}
