//! Runs someone's program once, within limits.
//!
//! Its three streams are unnamed temporary files rather than pipes. So it cannot block us by not
//! reading, by writing a lot, or by leaving a child that holds a stream open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use super::orphans::Nursery;

const MIB: u64 = 1 << 20;
/// Output is endless past this much, plus a few times the length of the board.
const OUTPUT_ALLOWANCE: u64 = 32 * MIB;
const KEPT_OF_ENDLESS_OUTPUT: u64 = MIB / 16;
const KEPT_OF_ERRORS: u64 = MIB / 16;

pub struct Solver {
    pub command: Vec<OsString>,
    pub timeout: Duration,
    nursery: Nursery,
}

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded { stream: &'static str, limit: u64 },
    Cancelled,
    CannotStart(io::Error),
}

#[derive(Clone, Default)]
pub struct Output {
    pub answer: Vec<u8>,
    /// The end of standard error.
    pub errors: Vec<u8>,
}

impl Solver {
    /// `command` starts with the program.
    pub fn new(command: Vec<OsString>, timeout: Duration) -> Solver {
        Solver {
            command,
            timeout,
            nursery: Nursery::new(),
        }
    }

    /// An error is our own, such as a full disk. Nothing that the solver started outlives the call.
    pub fn run(
        &self,
        input: &[u8],
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<(End, Output, Duration)> {
        let scratch = || {
            tempfile::tempfile()
                .map_err(|error| io::Error::other(format!("cannot make a temporary file: {error}")))
        };
        let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);

        let (mut child, started) = match self.nursery.spawn(command) {
            Ok(spawned) => spawned,
            Err(error) => return Ok((End::CannotStart(error), Output::default(), Duration::ZERO)),
        };
        let limit = OUTPUT_ALLOWANCE + 8 * input.len() as u64;
        let (end, elapsed) = loop {
            let (status, elapsed) = (child.try_wait()?, started.elapsed());
            let end = match status {
                _ if stdout.metadata()?.len() > limit => End::Flooded {
                    stream: "output",
                    limit,
                },
                _ if stderr.metadata()?.len() > limit => End::Flooded {
                    stream: "error",
                    limit,
                },
                _ if is_cancelled() => End::Cancelled,
                Some(status) => End::Exited(status),
                None if elapsed >= self.timeout => End::TimedOut,
                None => {
                    // Naps grow with the wait, which keeps the timing within a few percent.
                    thread::sleep(
                        (elapsed / 32).clamp(Duration::from_micros(20), Duration::from_millis(5)),
                    );
                    continue;
                }
            };
            break (end, elapsed);
        };
        drop(child);

        let kept = if matches!(end, End::Flooded { .. }) {
            KEPT_OF_ENDLESS_OUTPUT
        } else {
            limit
        };
        let errors_start = stderr.metadata()?.len().saturating_sub(KEPT_OF_ERRORS);
        let output = Output {
            answer: read_part(&mut stdout, 0, kept)?,
            errors: read_part(&mut stderr, errors_start, KEPT_OF_ERRORS)?,
        };
        Ok((end, output, elapsed))
    }
}

fn read_part(file: &mut File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
