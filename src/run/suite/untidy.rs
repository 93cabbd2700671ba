//! Tries a suite's untidy files as they are written, since the solver has had only tidy boards.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use super::case::{Case, Judged};
use super::read;
use crate::basics::shell::{quoted, quoted_all};
use crate::run::white_space::{Misreading, WhiteSpace};
use crate::run::{Halt, Runner};

/// For each mix of white space, gives the solver the very bytes of the first file that has it, and
/// of the largest, which may overflow a buffer.
pub(super) fn notes(runner: &Runner, cases: &[(&Path, Case)]) -> Result<Vec<String>, Halt> {
    let mut mixes: BTreeMap<&[WhiteSpace], Vec<(&Path, &Judged)>> = BTreeMap::new();
    for (path, case) in cases {
        if let Some(judged) = case
            .judged()
            .filter(|judged| !judged.white_space.is_empty())
        {
            mixes
                .entry(&judged.white_space)
                .or_default()
                .push((path, judged));
        }
    }
    let mut notes: BTreeMap<Vec<WhiteSpace>, String> = BTreeMap::new();
    for mut files in mixes.into_values() {
        if files.iter().any(|(_, judged)| judged.can_show_misreading) {
            files.retain(|(_, judged)| judged.can_show_misreading);
        }
        let largest = files
            .iter()
            .filter(|(_, judged)| judged.size > files[0].1.size)
            .min_by_key(|(_, judged)| Reverse(judged.size));
        for &(path, judged) in [&files[0]].into_iter().chain(largest) {
            for misreading in misreadings(runner, path, judged)? {
                let note = misreading.note(&path.to_string_lossy(), &how_to_see_it(runner, path));
                notes.entry(misreading.kinds).or_insert(note);
            }
        }
    }
    Ok(notes.into_values().collect())
}

/// A mix is blamed only if none of its kinds is enough alone.
fn misreadings(runner: &Runner, path: &Path, judged: &Judged) -> Result<Vec<Misreading>, Halt> {
    let Ok((input, bytes)) = read(path, judged.piped.clone())? else {
        return Ok(Vec::new());
    };
    let (text, kinds) = (String::from_utf8_lossy(&bytes).into(), &judged.white_space);
    let Some(mix) = Misreading::find(runner, &input, text, kinds.clone())? else {
        return Ok(Vec::new());
    };
    let mut alone: Vec<Misreading> = Vec::new();
    for &kind in kinds.iter().filter(|_| kinds.len() > 1) {
        alone.extend(Misreading::find_kind(runner, &input, kind)?);
    }
    Ok(if alone.is_empty() { vec![mix] } else { alone })
}

fn how_to_see_it(runner: &Runner, path: &Path) -> String {
    let command = quoted_all(&runner.solver.command);
    match runner.solver.files() {
        Some(names) => format!("copy that file to {} and run: {command}", names.input),
        None if cfg!(windows) => format!("run in cmd: {command} < {}", quoted(path)),
        None => format!("run: {command} < {}", quoted(path)),
    }
}
