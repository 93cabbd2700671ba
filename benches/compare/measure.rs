//! Builds the programs, and times them as whole processes.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// A program with its arguments, and the file on its standard input.
#[derive(Clone)]
pub struct Job {
    words: Vec<String>,
    input: Option<PathBuf>,
}

impl Job {
    pub fn new(program: impl AsRef<Path>, arguments: &str, input: Option<&Path>) -> Job {
        let job = Job {
            words: vec![program.as_ref().display().to_string()],
            input: input.map(Path::to_path_buf),
        };
        arguments.split_whitespace().fold(job, Job::with)
    }

    pub fn with(mut self, argument: impl AsRef<Path>) -> Job {
        self.words.push(argument.as_ref().display().to_string());
        self
    }

    fn command(&self) -> Fallible<Command> {
        let mut command = Command::new(&self.words[0]);
        let input = self.input.as_ref().map(File::open).transpose()?;
        command
            .args(&self.words[1..])
            .stdin(input.map_or(Stdio::null(), Stdio::from));
        Ok(command)
    }

    /// Standard output and standard error.
    pub fn output(&self) -> Fallible<(String, String)> {
        let output = self
            .command()?
            .output()
            .map_err(|error| format!("cannot run {}: {error}", self.words[0]))?;
        let (out, errors) = (
            String::from_utf8(output.stdout)?,
            String::from_utf8(output.stderr)?,
        );
        match output.status.success() {
            true => Ok((out, errors)),
            false => Err(format!("{} failed: {out}{errors}", self.words.join(" ")).into()),
        }
    }

    /// Wall time in milliseconds, with the output discarded.
    pub fn timed(&self) -> Fallible<(f64, ExitStatus)> {
        let mut command = self.command()?;
        let started = Instant::now();
        let status = command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?;
        Ok((started.elapsed().as_secs_f64() * 1e3, status))
    }

    /// The same, for a job that must succeed.
    pub fn milliseconds(&self) -> Fallible<f64> {
        let (elapsed, status) = self.timed()?;
        if status.success() {
            Ok(elapsed)
        } else {
            Err(format!("{}: {status}", self.words.join(" ")).into())
        }
    }

    /// Peak resident memory, from GNU time.
    pub fn megabytes(&self) -> Fallible<f64> {
        let timed = self
            .words
            .iter()
            .fold(Job::new("time", "-f %M", self.input.as_deref()), Job::with);
        let kibibytes: f64 = timed
            .output()?
            .1
            .lines()
            .last()
            .unwrap_or_default()
            .parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }
}

/// The median of each measurement. They take turns, so a slow spell slows them all alike.
pub fn medians<const COUNT: usize>(
    rounds: usize,
    measurements: [&dyn Fn() -> Fallible<f64>; COUNT],
) -> Fallible<[f64; COUNT]> {
    let mut samples: [Vec<f64>; COUNT] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (samples, measure) in samples.iter_mut().zip(measurements) {
            samples.push(measure()?);
        }
    }
    Ok(samples.map(|mut samples| *samples.select_nth_unstable_by(rounds / 2, f64::total_cmp).1))
}

pub fn generate(arguments: &str) -> Job {
    Job::new(env!("CARGO_BIN_EXE_gen"), arguments, None)
}

/// A scratch folder with `solve` built as a judge builds it, and its peers.
pub struct Bench {
    folder: tempfile::TempDir,
}

/// A board, and `solve`'s answer to it.
pub struct Case {
    pub board: PathBuf,
    pub answer: PathBuf,
    /// What `solve --verbose` said.
    pub status: String,
    pub solve: Job,
    pub floor: Job,
}

impl Bench {
    pub fn build() -> Fallible<Bench> {
        let bench = Bench {
            folder: tempfile::tempdir()?,
        };
        let source = |name: &str| Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        for (name, file) in [
            ("solve", "bin/solve.rs"),
            ("maxit", "bin/submissions/maxit.rs"),
            ("floor", "benches/floor.rs"),
        ] {
            Job::new("rustc", "-O --edition 2021 -o", None)
                .with(bench.path(name))
                .with(source(file))
                .output()?;
        }
        let lemon = Job::new("g++", "-O3 -DNDEBUG -o", None).with(bench.path("lemon"));
        lemon
            .with(source("benches/lemon.cpp"))
            .with("-llemon")
            .output()?;
        Ok(bench)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn lemon(&self, case: &Case) -> Job {
        Job::new(self.path("lemon"), "", Some(&case.board))
    }

    pub fn case(&self, gen_arguments: &str) -> Fallible<Case> {
        self.case_of(
            &gen_arguments.replace(' ', "_"),
            &generate(gen_arguments).output()?.0,
        )
    }

    pub fn case_of(&self, name: &str, text: &str) -> Fallible<Case> {
        let board = self.path(name);
        fs::write(&board, text)?;
        let solve = Job::new(self.path("solve"), "", Some(&board));
        let (text, status) = solve.clone().with("--verbose").output()?;
        let answer = board.with_extension("out");
        fs::write(&answer, &text)?;
        let floor = Job::new(self.path("floor"), &text.len().to_string(), Some(&board));
        Ok(Case {
            board,
            answer,
            status,
            solve,
            floor,
        })
    }
}

impl Case {
    /// `check`, with its default options, on `answer`.
    pub fn check(&self, answer: &Path) -> Job {
        Job::new(env!("CARGO_BIN_EXE_check"), "--json", Some(answer)).with(&self.board)
    }

    pub fn proof(&self) -> &'static str {
        if self.status.contains("proved optimal") {
            "yes"
        } else {
            "no"
        }
    }
}

impl Drop for Case {
    /// The large cases together would fill a small disk.
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.board);
        let _ = fs::remove_file(&self.answer);
    }
}
