//! Keeps a failure on disk, with the commands that reproduce it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::{Failure, Stress};
use crate::referee::Mistake;
use crate::run::trial::Kind;

/// How the user's shell finds `check` and `gen`.
pub struct Tools {
    check: PathBuf,
    generator: PathBuf,
}

impl Tools {
    /// `check` is the name by which it was called.
    pub fn named_after(check: PathBuf) -> Tools {
        let generator = check.with_file_name(format!("gen{}", env::consts::EXE_SUFFIX));
        Tools { check, generator }
    }
}

pub struct Evidence {
    pub folder: io::Result<PathBuf>,
    /// For a POSIX shell: make the original board, then rerun on each board that was saved.
    pub commands: Vec<String>,
}

pub fn save(stress: &Stress, failure: &Failure, out: &Path, tools: &Tools) -> Evidence {
    let solver: Vec<String> = stress.solver.command.iter().map(quoted).collect();
    let solver = solver.join(" ");
    let flag = match failure.original.kind {
        // Plain `check` only warns of a spelling that a judge would reject.
        Kind::Unreadable => " --judge testlib",
        Kind::WrongAnswer(Mistake::NotBest) => " --require-best",
        _ => "",
    };
    let check = quoted(&tools.check) + flag;
    let (recipe, seed) = stress.plan.board(failure.run);
    let mut commands: Vec<String> = vec![format!(
        "{} {}",
        quoted(&tools.generator),
        recipe.arguments(seed)
    )];

    let name = format!(
        "{}-seed-{}-run-{}",
        recipe.game(),
        stress.plan.seed,
        failure.run + 1
    );
    let folder = new_folder(out, &name).and_then(|folder| {
        for (stem, fault) in [("original", &failure.original), ("shrunk", &failure.shrunk)] {
            let path = folder.join(stem);
            fs::write(path.with_extension("in"), fault.board.to_string())?;
            fs::write(path.with_extension("out"), &fault.output.answer)?;
            fs::write(path.with_extension("err"), &fault.output.errors)?;
            let board = quoted(path.with_extension("in"));
            commands.push(format!("{solver} < {board} | {check} {board}"));
        }
        let kind = failure.shrunk.kind;
        let notes = format!(
            "{kind}: {}\n\n{}\n",
            failure.shrunk.reason,
            commands.join("\n")
        );
        fs::write(folder.join("reproduce.txt"), notes)?;
        Ok(folder)
    });
    let folder = folder
        .map_err(|error| io::Error::other(format!("cannot write in {}: {error}", out.display())));
    Evidence { folder, commands }
}

fn quoted(word: impl AsRef<OsStr>) -> String {
    shell_words::quote(&word.as_ref().to_string_lossy()).into_owned()
}

/// `name`, or else the first of `name-2`, `name-3` and so on that is free.
fn new_folder(parent: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let (mut folder, mut copy) = (parent.join(name), 1_u64);
    loop {
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            created => return created.map(|()| folder),
        }
        folder = parent.join(format!("{name}-{copy}"));
    }
}
