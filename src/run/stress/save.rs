//! Keeps a failure on disk, with the commands that reproduce it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::{Failure, Plan, Stress, Witness};
use crate::basics::files;
use crate::basics::shell::{quoted, quoted_all, quoted_program};
use crate::basics::units::MIB;
use crate::input::Claim;
use crate::referee::{self, Mistake};
use crate::run::Runner;
use crate::run::fault::Kind;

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
        format!(
            "{} {}",
            quoted_program(&self.generator),
            recipe.arguments(seed)
        )
    }

    /// A plain pipe if that shows the failure, and otherwise a suite of one board.
    fn rerun(&self, runner: &Runner, witness: &Witness, board: &Path) -> String {
        let (solver, kind) = (&runner.solver, witness.fault.kind);
        let (check, board, command) = (
            quoted_program(&self.check),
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
        // PowerShell has no `<`, and `cmd` resolves a pipe's commands in its own way.
        let needs_runner =
            cfg!(windows) || solver.files().is_some() || solver.memory_bytes.is_some();
        match kind {
            Kind::WrongAnswer(_) | Kind::Unreadable if !needs_runner => {
                return format!("{command} < {board} | {check} --strict{flags} {board}");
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
                .map(|names| format!(" {}", quoted(format!("--files={names}")))),
        );
        format!("{check} suite {board}{flags} -- {command}")
    }

    /// Traces the solver's own answer if it gave one, and otherwise the right one.
    fn trace(&self, witness: &Witness, board: &Path) -> String {
        let is_wrong_answer = matches!(witness.fault.kind, Kind::WrongAnswer(_));
        let answer = board.with_extension(if is_wrong_answer { "out" } else { "ans" });
        format!(
            "{} --trace {} {}",
            quoted_program(&self.check),
            quoted(board),
            quoted(answer)
        )
    }
}

/// What was saved of a failure.
pub struct Saved {
    pub folder: io::Result<PathBuf>,
    /// They make the original board, rerun the solver on it and on the shrunk one, and trace that.
    /// Only the first is there if nothing could be saved.
    pub commands: Vec<String>,
    /// For the shrunk board.
    pub right_answer: RightAnswer,
}

pub struct RightAnswer {
    pub text: String,
    /// A Maxit answer is always legal, but may not be proved the best.
    pub is_proved: bool,
}

fn right_answer(stress: &Stress, witness: &Witness) -> RightAnswer {
    let completion = referee::complete(&witness.board, &Claim::default(), stress.runner.rules)
        .expect("an answer with no moves can always be completed");
    RightAnswer {
        text: completion.answer.spelt(witness.board.game()),
        is_proved: completion.caveat.is_none(),
    }
}

pub fn save(stress: &Stress, failure: &Failure, out: &Path, tools: &Tools) -> Saved {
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
    let [original_answer, shrunk_answer] =
        [&failure.original, &failure.shrunk].map(|witness| right_answer(stress, witness));
    let mut fill = |folder: &Path| -> io::Result<()> {
        for (stem, witness, answer) in [
            ("original", &failure.original, &original_answer),
            ("shrunk", &failure.shrunk, &shrunk_answer),
        ] {
            let path = |extension: &str| folder.join(stem).with_extension(extension);
            files::create(&path("in"), witness.board.to_string())?;
            files::create(&path("out"), &witness.output.answer)?;
            files::create(&path("err"), &witness.output.errors)?;
            files::create(&path("ans"), &answer.text)?;
            commands.push(tools.rerun(&stress.runner, witness, &path("in")));
        }
        commands.push(tools.trace(&failure.shrunk, &folder.join("shrunk.in")));
        let fault = &failure.shrunk.fault;
        let notes = format!(
            "{}: {}\n\n{}\n",
            fault.kind,
            fault.reason,
            commands.join("\n")
        );
        files::create(&folder.join("reproduce.txt"), notes)
    };
    let folder = new_folder(out, &name).and_then(|folder| {
        // The folder is new, so it holds nothing but what was just written.
        fill(&folder).inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;
        Ok(folder)
    });
    if folder.is_err() {
        commands.truncate(1);
    }
    let folder = folder
        .map_err(|error| io::Error::other(format!("cannot write in {}: {error}", out.display())));
    Saved {
        folder,
        commands,
        right_answer: shrunk_answer,
    }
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
