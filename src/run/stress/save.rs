//! Keeps a failure on disk, with the commands that reproduce it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::{Failure, Plan, Stress, Witness};
use crate::basics::shell::{quoted, quoted_all};
use crate::referee::Mistake;
use crate::run::Runner;
use crate::run::solver::MIB;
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

    /// The command that makes a run's board.
    pub fn generate(&self, plan: &Plan, run: usize) -> String {
        let (recipe, seed) = plan.board(run);
        format!("{} {}", quoted(&self.generator), recipe.arguments(seed))
    }

    /// A plain pipe if that shows the failure, and otherwise a suite of one board.
    fn rerun(&self, runner: &Runner, witness: &Witness, board: &Path) -> String {
        let (solver, kind) = (&runner.solver, witness.fault.kind);
        let (check, board, command) = (
            quoted(&self.check),
            quoted(board),
            quoted_all(&solver.command),
        );
        let mut flags = String::new();
        if kind == Kind::WrongAnswer(Mistake::NotBest) {
            flags += &format!(
                " --require-best --time-limit {}",
                runner.rules.time_limit.as_secs_f64()
            );
        }
        let needs_runner = solver.files().is_some() || solver.memory_bytes.is_some();
        match kind {
            Kind::WrongAnswer(_) if !needs_runner => {
                return format!("{command} < {board} | {check}{flags} {board}");
            }
            // Plain `check` only warns of a judge's rejections. Even testlib skips a byte order
            // mark.
            Kind::Unreadable if !needs_runner && witness.output.answer.is_ascii() => {
                return format!("{command} < {board} | {check} --judge testlib {board}");
            }
            _ => flags += &format!(" --timeout {}", solver.timeout.as_secs_f64()),
        }
        flags.extend(
            solver
                .memory_bytes
                .map(|bytes| format!(" --memory {}", bytes / MIB)),
        );
        flags.extend(
            solver
                .files()
                .map(|names| format!(" --files={}", quoted(names.to_string()))),
        );
        format!("{check} suite {board}{flags} -- {command}")
    }
}

pub struct Evidence {
    pub folder: io::Result<PathBuf>,
    /// For a POSIX shell: make the original board, then rerun on each board that was saved.
    pub commands: Vec<String>,
}

pub fn save(stress: &Stress, failure: &Failure, out: &Path, tools: &Tools) -> Evidence {
    let plan = &stress.plan;
    let mut commands: Vec<String> = vec![tools.generate(plan, failure.run)];
    // A path that starts with a dash would read as an option.
    let is_dashed = out.as_os_str().as_encoded_bytes().starts_with(b"-");
    let out = &Path::new(if is_dashed { "." } else { "" }).join(out);
    let name = format!(
        "{}-seed-{}-run-{}",
        plan.family.game(),
        plan.seed,
        failure.run + 1
    );
    let folder = new_folder(out, &name).and_then(|folder| {
        for (stem, witness) in [("original", &failure.original), ("shrunk", &failure.shrunk)] {
            let path = folder.join(stem);
            fs::write(path.with_extension("in"), witness.board.to_string())?;
            fs::write(path.with_extension("out"), &witness.output.answer)?;
            fs::write(path.with_extension("err"), &witness.output.errors)?;
            commands.push(tools.rerun(&stress.runner, witness, &path.with_extension("in")));
        }
        let fault = &failure.shrunk.fault;
        let notes = format!(
            "{}: {}\n\n{}\n",
            fault.kind,
            fault.reason,
            commands.join("\n")
        );
        fs::write(folder.join("reproduce.txt"), notes)?;
        Ok(folder)
    });
    let folder = folder
        .map_err(|error| io::Error::other(format!("cannot write in {}: {error}", out.display())));
    Evidence { folder, commands }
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
