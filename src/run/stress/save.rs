//! Keeps a failure on disk, with the commands that reproduce it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::schedule::Test;
use super::{Counterexample, Failure, Stress};
use crate::basics::files;
use crate::basics::shell::{quoted, quoted_all, quoted_program};
use crate::basics::units::MIB;
use crate::input::Claim;
use crate::referee::{self, Mistake};
use crate::report::page;
use crate::run::Runner;
use crate::run::fault::Kind;
use crate::run::input::MAXIT_SAMPLE;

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

    /// The command that makes a test's board.
    pub fn generate(&self, test: Test) -> String {
        match test.gen_arguments() {
            Some(arguments) => format!("{} {arguments}", quoted_program(&self.generator)),
            None if cfg!(windows) => {
                let echoes: Vec<String> = MAXIT_SAMPLE
                    .lines()
                    .map(|line| format!("echo {line}"))
                    .collect();
                format!("cmd /c \"{}\"", echoes.join("&"))
            }
            None => format!("printf '{}'", MAXIT_SAMPLE.escape_debug()),
        }
    }

    /// A plain pipe if that shows the failure, and otherwise a suite of one board.
    fn rerun(&self, runner: &Runner, example: &Counterexample, board: &Path) -> String {
        let (solver, kind) = (&runner.solver, example.fault.kind);
        let (check, board, command) = (
            quoted_program(&self.check),
            quoted(board),
            quoted_all(&solver.command),
        );
        let mut flags = best_score_flags(runner, kind);
        // PowerShell has no `<`, and `cmd` resolves a pipe's commands in its own way.
        let needs_runner =
            cfg!(windows) || solver.files().is_some() || solver.memory_bytes.is_some();
        if Output::after(kind) != Output::NotJudged && !needs_runner {
            return format!("{command} < {board} | {check} --strict{flags} {board}");
        }
        flags += &format!(" --timeout {}", solver.timeout.as_secs_f64());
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
    fn trace(&self, example: &Counterexample, board: &Path) -> String {
        let is_wrong_answer = Output::after(example.fault.kind) == Output::WrongAnswer;
        let answer = board.with_extension(if is_wrong_answer { "out" } else { "ans" });
        let check = quoted_program(&self.check);
        format!("{check} --trace {} {}", quoted(board), quoted(answer))
    }

    /// The page gives the same verdict as the run did, if the solver's answer was at fault.
    /// Otherwise it shows the right answer. `None` if the board is too large for a page.
    fn page(&self, runner: &Runner, example: &Counterexample, board: &Path) -> Option<String> {
        let kind = example.fault.kind;
        let has_answer = Output::after(kind) != Output::NotJudged;
        let answer = board.with_extension(if has_answer { "out" } else { "ans" });
        page::FORMAT.can_draw(&example.input.board).then(|| {
            format!(
                "{} --html {} --strict{} {} {}",
                quoted_program(&self.check),
                quoted(board.with_extension("html")),
                best_score_flags(runner, kind),
                quoted(board),
                quoted(answer)
            )
        })
    }
}

/// What a solver's output is good for, after a failure.
#[derive(PartialEq, Eq)]
enum Output {
    WrongAnswer,
    Unreadable,
    /// The fault was in the run, so judging the output would not show it.
    NotJudged,
}

impl Output {
    fn after(kind: Kind) -> Output {
        match kind {
            Kind::WrongAnswer(_) => Output::WrongAnswer,
            Kind::Unreadable => Output::Unreadable,
            Kind::Crash | Kind::TimeOut | Kind::Memory | Kind::EndlessOutput => Output::NotJudged,
        }
    }
}

fn best_score_flags(runner: &Runner, kind: Kind) -> String {
    let seconds = runner.rules.time_limit.as_secs_f64();
    match kind {
        Kind::WrongAnswer(Mistake::NotBest) => format!(" --require-best --time-limit {seconds}"),
        _ => String::new(),
    }
}

/// What was saved of a failure.
pub struct Saved {
    /// The command that makes the original board.
    pub generate: String,
    pub folder: io::Result<Folder>,
    /// For the shrunk board.
    pub right_answer: RightAnswer,
}

impl Saved {
    pub fn commands(&self) -> Vec<&str> {
        match &self.folder {
            Ok(folder) => folder.commands_after(&self.generate),
            Err(_) => vec![&self.generate],
        }
    }
}

/// A failure's folder, and the commands that use its files.
pub struct Folder {
    pub path: PathBuf,
    rerun_original: String,
    pub rerun_shrunk: String,
    pub trace: String,
    pub page: Option<String>,
}

impl Folder {
    /// In the order of `reproduce.txt` and of the JSON, on which users may rely.
    fn commands_after<'a>(&'a self, generate: &'a str) -> Vec<&'a str> {
        let mut commands = vec![
            generate,
            &self.rerun_original,
            &self.rerun_shrunk,
            &self.trace,
        ];
        commands.extend(self.page.as_deref());
        commands
    }
}

pub struct RightAnswer {
    pub text: String,
    /// A Maxit answer is always legal, but may not be proved the best.
    pub is_proved: bool,
}

fn right_answer(stress: &Stress, example: &Counterexample) -> RightAnswer {
    let completion =
        referee::complete(&example.input.board, &Claim::default(), stress.runner.rules)
            .expect("an answer with no moves can always be completed");
    RightAnswer {
        text: completion.answer.spelt(example.input.board.game()),
        is_proved: completion.caveat.is_none(),
    }
}

pub fn save(stress: &Stress, failure: &Failure, out: &Path, tools: &Tools) -> Saved {
    let Stress {
        schedule, runner, ..
    } = stress;
    let Failure {
        original, shrunk, ..
    } = failure;
    let (game, test) = (schedule.family.game(), schedule.test(failure.index));
    let name = match test.name_in_set() {
        Some(name) => format!("{game}-set-{name}"),
        None => format!("{game}-seed-{}-run-{}", schedule.seed, test.number()),
    };
    // A path that starts with a dash would read as an option.
    let is_dashed = out.as_os_str().as_encoded_bytes().starts_with(b"-");
    let out = &Path::new(if is_dashed { "." } else { "" }).join(out);
    let shrunk_answer = right_answer(stress, shrunk);
    let generate = tools.generate(test);
    let fill = |path: &Path| -> io::Result<Folder> {
        let [original_path, shrunk_path] = ["original.in", "shrunk.in"].map(|name| path.join(name));
        write_example(&original_path, original, &right_answer(stress, original))?;
        write_example(&shrunk_path, shrunk, &shrunk_answer)?;
        let folder = Folder {
            path: path.into(),
            rerun_original: tools.rerun(runner, original, &original_path),
            rerun_shrunk: tools.rerun(runner, shrunk, &shrunk_path),
            trace: tools.trace(shrunk, &shrunk_path),
            page: tools.page(runner, shrunk, &shrunk_path),
        };
        let (fault, lines) = (&shrunk.fault, folder.commands_after(&generate).join("\n"));
        let notes = format!("{}: {}\n\n{lines}\n", fault.kind, fault.reason);
        files::create(&path.join("reproduce.txt"), notes)?;
        Ok(folder)
    };
    let folder = new_folder(out, &name)
        // The folder is new, so removing it loses nothing but what was just written.
        .and_then(|path| fill(&path).inspect_err(|_| drop(fs::remove_dir_all(&path))))
        .map_err(|error| io::Error::other(format!("cannot write in {}: {error}", out.display())));
    Saved {
        generate,
        folder,
        right_answer: shrunk_answer,
    }
}

fn write_example(board: &Path, example: &Counterexample, answer: &RightAnswer) -> io::Result<()> {
    files::create(board, &example.input.text)?;
    files::create(&board.with_extension("out"), &example.printed.answer)?;
    files::create(&board.with_extension("err"), &example.printed.errors)?;
    files::create(&board.with_extension("ans"), &answer.text)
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
