//! Runs someone's program once, within limits.
//!
//! Its three streams are unnamed temporary files rather than pipes. So it cannot block us by not
//! reading, by writing a lot, or by leaving a child that holds a stream open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, SystemTime};

use super::meter::Meter;
use super::platform::{self, ProcessTracker};
pub use super::sandbox::FileNames;
use super::sandbox::{self, Sandboxes};
use super::source_files::is_source_file;
use super::temporary::{scratch, temporary_folder_failed};
use crate::basics::units::MIB;

/// Output counts as endless past this much, plus a few times the length of the board.
const OUTPUT_ALLOWANCE: u64 = 32 * MIB;
const KEPT_OF_ENDLESS_OUTPUT: u64 = MIB / 16;
/// From each end of standard error.
const KEPT_OF_ERRORS: u64 = MIB / 16;

pub struct Solver {
    pub command: Vec<OsString>,
    pub timeout: Duration,
    pub memory_bytes: Option<u64>,
    sandboxes: Option<Sandboxes>,
    tracker: ProcessTracker,
    /// The program and any source files that the command names, as they were when the run began.
    modification_times: Vec<(PathBuf, SystemTime)>,
}

/// When to stop a solver that is still running.
#[derive(Clone, Copy)]
pub enum TimeLimit {
    Wall(Duration),
    /// A solver that is computing must also have had this much CPU time.
    CpuIfComputing(Duration),
}

impl TimeLimit {
    pub fn duration(self) -> Duration {
        match self {
            TimeLimit::Wall(limit) | TimeLimit::CpuIfComputing(limit) => limit,
        }
    }

    pub fn is_reached(self, elapsed: Duration, cpu_time: Option<Duration>) -> bool {
        // Even a busy machine gives a solver more than this share, unless the solver is waiting.
        let waiting_share = elapsed / 20;
        let needs_more_cpu = match self {
            TimeLimit::Wall(_) => false,
            TimeLimit::CpuIfComputing(limit) => {
                cpu_time.is_some_and(|used| (waiting_share..limit).contains(&used))
            }
        };
        elapsed >= self.duration() && !needs_more_cpu
    }
}

pub enum Termination {
    Exited(ExitStatus),
    TimedOut,
    OverMemory { limit: u64 },
    Flooded { stream: &'static str, limit: u64 },
    Cancelled,
    CannotStart(io::Error),
}

#[derive(Clone, Default)]
pub struct Printed {
    pub answer: Vec<u8>,
    /// Standard error, without its middle if it is long.
    pub errors: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub cpu_time: Option<Duration>,
    pub memory_bytes: Option<u64>,
}

pub struct Execution {
    pub end: Termination,
    pub printed: Printed,
    pub usage: Usage,
    /// How much of the temporary folder its input and output took.
    pub bytes_on_disk: u64,
    /// On Linux this misses a solver that opens `/dev/stdin`, which gets an offset of its own.
    pub has_read_stdin: bool,
}

impl Execution {
    fn not_started(error: io::Error) -> Execution {
        Execution {
            end: Termination::CannotStart(error),
            printed: Printed::default(),
            usage: Usage::default(),
            bytes_on_disk: 0,
            has_read_stdin: false,
        }
    }
}

impl Solver {
    /// `command` starts with the program.
    pub fn new(
        command: Vec<OsString>,
        timeout: Duration,
        memory_bytes: Option<u64>,
        files: Option<FileNames>,
    ) -> Solver {
        if let Some(bytes) = memory_bytes {
            // A little more, so that endless recursion is over the limit before it overflows.
            platform::allow_stack(bytes + 8 * MIB);
        }
        let words = command.iter().map(PathBuf::from).enumerate();
        let code = words.filter(|(index, word)| *index == 0 || is_source_file(word));
        let with_time = |(_, file): (usize, PathBuf)| Some((file.clone(), modified(&file)?));
        Solver {
            modification_times: code.filter_map(with_time).collect(),
            sandboxes: files.map(|names| Sandboxes::new(names, &command)),
            command,
            timeout,
            memory_bytes,
            tracker: ProcessTracker::new(),
        }
    }

    /// One of its files that has been rebuilt, edited or removed since the run began.
    pub fn changed_file(&self) -> Option<&Path> {
        let mut versions = self.modification_times.iter();
        let (file, _) = versions.find(|(file, time)| modified(file) != Some(*time))?;
        Some(file)
    }

    pub fn files(&self) -> Option<&FileNames> {
        self.sandboxes.as_ref().map(|sandboxes| &sandboxes.names)
    }

    /// An error is our own, such as a full disk. Nothing that the solver started outlives the call.
    pub fn run(
        &self,
        input: &[u8],
        timeout: TimeLimit,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Execution> {
        let mut words = self.command.clone();
        words[0] = match platform::find_program(&words[0]) {
            Ok(program) => program.into(),
            Err(error) => return Ok(Execution::not_started(error)),
        };
        if self.sandboxes.is_some() {
            words = words.iter().map(sandbox::relocated).collect();
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let Some(sandboxes) = &self.sandboxes else {
            return self.supervise(command, input, None, timeout, is_cancelled);
        };
        sandboxes.lend(input, |folder| {
            command.current_dir(folder);
            let answer_file = folder.join(&sandboxes.names.output);
            self.supervise(command, input, Some(&answer_file), timeout, is_cancelled)
        })
    }

    fn supervise(
        &self,
        mut command: Command,
        input: &[u8],
        answer_file: Option<&Path>,
        timeout: TimeLimit,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Execution> {
        let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
        // A judge that uses named files gives nothing on standard input.
        if answer_file.is_none() {
            stdin.write_all(input).map_err(temporary_folder_failed)?;
            stdin.rewind()?;
        }
        command
            .stdin(stdin.try_clone()?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let mut child = match self.tracker.spawn(command) {
            Ok(child) => child,
            Err(error) => return Ok(Execution::not_started(error)),
        };

        let limit = OUTPUT_ALLOWANCE + 8 * input.len() as u64;
        let flooded = |stream: &'static str| Termination::Flooded { stream, limit };
        let over_memory = |used: Option<u64>| {
            self.memory_bytes
                .filter(|&limit| used > Some(limit))
                .map(|limit| Termination::OverMemory { limit })
        };
        let mut meter = Meter::new(self.memory_bytes.is_some());
        let (stop, time) = loop {
            let has_exited = child.has_exited()?;
            let elapsed = child.started.elapsed();
            let stop = if stdout.metadata()?.len() > limit {
                Some(flooded("standard output"))
            } else if stderr.metadata()?.len() > limit {
                Some(flooded("standard error"))
            } else if answer_file
                .and_then(|path| path.metadata().ok())
                .is_some_and(|about| about.len() > limit)
            {
                Some(flooded("its output file"))
            } else if is_cancelled() {
                Some(Termination::Cancelled)
            } else if has_exited {
                None
            } else if elapsed >= timeout.duration() {
                // The final report leaves out the descendants that are about to be killed.
                meter.add(child.sample());
                let is_late = timeout.is_reached(elapsed, meter.seen.cpu_time);
                over_memory(meter.seen.memory_bytes).or(is_late.then_some(Termination::TimedOut))
            } else {
                meter.sample_if_due(elapsed, || child.sample());
                over_memory(meter.seen.memory_bytes)
            };
            if has_exited || stop.is_some() {
                break (stop, elapsed);
            }
            // Sleeps grow with the wait, which keeps the timing within a few percent.
            thread::sleep(
                (elapsed / 32).clamp(Duration::from_micros(20), Duration::from_millis(5)),
            );
        };
        let (status, reported) = child.finish()?;
        let platform::Resources {
            memory_bytes,
            cpu_time,
        } = meter.finish(reported);
        let end = stop
            .or(over_memory(memory_bytes))
            .unwrap_or(Termination::Exited(status));

        let kept = if matches!(end, Termination::Flooded { .. }) {
            KEPT_OF_ENDLESS_OUTPUT
        } else {
            limit
        };
        let answer = match answer_file {
            Some(path) if path.is_file() => read_part(&mut File::open(path)?, 0, kept)?,
            Some(_) => Vec::new(),
            None => read_part(&mut stdout, 0, kept)?,
        };
        Ok(Execution {
            end,
            bytes_on_disk: (input.len() + answer.len()) as u64 + stderr.metadata()?.len(),
            // The solver shares our offset in the file.
            has_read_stdin: stdin.stream_position()? > 0,
            printed: Printed {
                answer,
                errors: read_ends(&mut stderr)?,
            },
            usage: Usage {
                time,
                cpu_time,
                memory_bytes,
            },
        })
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    let about = file.metadata().ok().filter(|about| about.is_file())?;
    about.modified().ok()
}

fn read_ends(file: &mut File) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length <= 2 * KEPT_OF_ERRORS {
        return read_part(file, 0, length);
    }
    let start = read_part(file, 0, KEPT_OF_ERRORS)?;
    let end = read_part(file, length - KEPT_OF_ERRORS, KEPT_OF_ERRORS)?;
    Ok([&start[..], b"\n[...]\n", &end].concat())
}

fn read_part(file: &mut File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_computing_solver_gets_its_cpu_time_and_a_waiting_one_does_not() {
        let time = Duration::from_millis;
        for (elapsed, cpu_time, by_wall, by_cpu) in [
            (900, Some(3000), false, false),
            (1000, Some(1000), true, true),
            (1000, Some(300), true, false),
            (4000, Some(990), true, false),
            (4000, Some(1000), true, true),
            (1000, Some(20), true, true),
            (1000, None, true, true),
        ] {
            let limits =
                [TimeLimit::Wall, TimeLimit::CpuIfComputing].map(|limit| limit(time(1000)));
            let are_reached =
                limits.map(|limit| limit.is_reached(time(elapsed), cpu_time.map(time)));
            assert_eq!(are_reached, [by_wall, by_cpu], "{elapsed} {cpu_time:?}");
        }
    }
}
