//! Tries a suite's untidy files as they are written, since the solver has had only tidy boards.

use std::collections::BTreeMap;
use std::path::Path;

use super::case::{Case, Judged};
use super::read;
use crate::basics::shell::{quoted, quoted_all};
use crate::run::white_space::{Misreading, WhiteSpace};
use crate::run::{Halt, Runner};

/// Gives the solver the very bytes of one file that it passed, for each mix of white space.
pub(super) fn notes(runner: &Runner, cases: &[(&Path, Case)]) -> Result<Vec<String>, Halt> {
    let mut chosen: BTreeMap<&[WhiteSpace], (&Path, &Judged)> = BTreeMap::new();
    for (path, case) in cases {
        if let Some(judged) = case.judged()
            && judged.fault.is_none()
            && !judged.white_space.is_empty()
        {
            let &mut (_, earlier) = chosen.entry(&judged.white_space).or_insert((path, judged));
            if judged.can_show_misreading && !earlier.can_show_misreading {
                chosen.insert(&judged.white_space, (path, judged));
            }
        }
    }
    let mut notes: Vec<String> = Vec::new();
    for (kinds, (path, judged)) in chosen {
        if let Ok((board, bytes)) = read(path, judged.piped.clone())?
            && let Some(misreading) = Misreading::find(runner, &board, &bytes, kinds.into())?
        {
            let command = quoted_all(&runner.solver.command);
            let how = match runner.solver.files() {
                Some(names) => format!("copy that file to {} and run: {command}", names.input),
                None if cfg!(windows) => format!("run in cmd: {command} < {}", quoted(path)),
                None => format!("run: {command} < {}", quoted(path)),
            };
            notes.push(misreading.note(&path.to_string_lossy(), &how));
        }
    }
    Ok(notes)
}
