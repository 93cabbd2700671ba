//! Each solver leads a process group, which is killed whole.

use std::ffi::OsStr;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io};

use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use tempfile::TempDir;
use wait4::Wait4;

use super::Resources;
#[cfg(target_os = "linux")]
use super::linux as kernel;
#[cfg(not(target_os = "linux"))]
use super::other_unix as kernel;
use crate::run::INTERRUPTED_EXIT;

pub use kernel::{IS_SAMPLING_CHEAP, own_peak_memory};

/// A new process holds our open files for an instant. If one of those is a program that we are
/// copying, the copy then fails to start with "Text file busy".
static SPAWNING: Mutex<()> = Mutex::new(());

static GOT_SIGINT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Starts solvers, and makes sure that they leave no process behind.
pub struct ProcessTracker {
    /// The process groups that are not orphans: the running solvers, and whatever preceded us.
    known_groups: Mutex<Vec<u32>>,
}

/// Kills the solver and its descendants when dropped.
pub struct ChildGuard<'a> {
    child: Child,
    tracker: &'a ProcessTracker,
    /// After that, its id may belong to another process.
    is_reaped: bool,
    pub started: Instant,
}

impl ProcessTracker {
    pub fn new() -> ProcessTracker {
        ProcessTracker {
            known_groups: Mutex::new(kernel::adopt_orphans()),
        }
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<ChildGuard<'_>> {
        // The lock stops another worker from killing the new process as an orphan.
        let mut known_groups = self.known_groups();
        let _no_copying = SPAWNING.lock();
        let started = Instant::now();
        let child = command.process_group(0).spawn()?;
        known_groups.push(child.id());
        Ok(ChildGuard {
            child,
            tracker: self,
            is_reaped: false,
            started,
        })
    }

    fn known_groups(&self) -> MutexGuard<'_, Vec<u32>> {
        self.known_groups
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl ChildGuard<'_> {
    /// This leaves the process for `finish` to reap.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    pub fn sample(&self) -> Resources {
        kernel::sample_process_tree(self.child.id())
    }

    /// Kills what is left, and returns how the solver ended and what it used.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Resources)> {
        self.kill();
        let wait4::ResUse { status, rusage } = self.child.wait4()?;
        self.is_reaped = true;
        let resources = Resources {
            memory_bytes: Some(rusage.maxrss).filter(|&bytes| bytes > 0),
            cpu_time: Some(rusage.utime + rusage.stime),
        };
        Ok((status, resources))
    }

    /// Each call fails only if there is nothing left to kill.
    fn kill(&mut self) {
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
    }
}

impl Drop for ChildGuard<'_> {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill();
            let _ = self.child.wait();
        }
        let mut known_groups = self.tracker.known_groups();
        known_groups.retain(|&id| id != self.child.id());
        kernel::kill_orphans(&known_groups);
    }
}

/// Lets the stacks of the programs that we start grow to `bytes`, as far as the system allows.
pub fn allow_stack(bytes: u64) {
    // glibc gives each new thread a stack as large as the limit, and Linux refuses one that is
    // larger than the machine's memory.
    #[cfg(target_os = "linux")]
    let bytes = bytes.min(kernel::machine_memory_bytes() / 2);
    let mut limit = process::getrlimit(Resource::Stack);
    limit.current = limit
        .current
        .map(|current| current.max(bytes).min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(Resource::Stack, limit);
}

/// Calls `run` while the programs that we start may have a stack of `bytes`, or as near to that as
/// the system allows. Returns that size too, or `None` if it is no larger than the one they have.
pub fn with_stack<T>(bytes: u64, run: impl FnOnce() -> T) -> Option<(u64, T)> {
    let old = process::getrlimit(Resource::Stack);
    allow_stack(bytes);
    let raised = process::getrlimit(Resource::Stack).current;
    let outcome = (raised.filter(|_| raised != old.current)).map(|bytes| (bytes, run()));
    let _ = process::setrlimit(Resource::Stack, old);
    outcome
}

/// On Unix the exit status cannot tell, since a null pointer gives the same signal.
pub fn is_stack_overflow(_status: ExitStatus) -> bool {
    false
}

/// A temporary folder that other users cannot read.
pub fn private_folder() -> io::Result<TempDir> {
    let owner_only = fs::Permissions::from_mode(0o700);
    tempfile::Builder::new().permissions(owner_only).tempdir()
}

/// The device and the inode.
pub type FileId = (u64, u64);

pub fn file_id(about: &fs::Metadata) -> FileId {
    (about.dev(), about.ino())
}

/// The file, and its `ctime` in seconds and nanoseconds, which no program can set back.
pub type ChangeStamp = (FileId, i64, i64);

pub fn change_stamp(about: &fs::Metadata) -> ChangeStamp {
    (file_id(about), about.ctime(), about.ctime_nsec())
}

/// Sets `flag` on Ctrl-C, SIGTERM or a hang-up. A signal that the process was started to ignore
/// stays ignored, as a hang-up is under `nohup`, and Ctrl-C in a script's background job.
///
/// Solvers do not get the terminal's signals, and would outlive us. So a program that runs them
/// always catches Ctrl-C and SIGTERM, and Ctrl-\ too.
pub fn catch_interruptions(flag: Arc<AtomicBool>, runs_solvers: bool) -> io::Result<()> {
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP] {
        let is_caught = match signal {
            SIGQUIT => runs_solvers,
            SIGINT | SIGTERM if runs_solvers => true,
            _ => !kernel::ignores(signal),
        };
        if is_caught {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
            if signal == SIGINT {
                signal_hook::flag::register(signal, Arc::clone(&GOT_SIGINT))?;
            }
        }
    }
    Ok(())
}

/// Dies of SIGINT if one was caught, since bash goes on with a loop after Ctrl-C unless the running
/// command dies of it. No destructor runs after that, so this must be a program's last step.
pub fn pass_on_ctrl_c() {
    if GOT_SIGINT.load(Ordering::Relaxed) {
        // A container's first process cannot die of its own signal, and would abort instead.
        if !process::getpid().is_init() {
            let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
        }
        std::process::exit(INTERRUPTED_EXIT.into());
    }
}

/// The path to start. The system searches `PATH` as a shell does, so a name can stay as it is.
pub fn find_program(name: &OsStr) -> io::Result<PathBuf> {
    Ok(name.into())
}

/// Links `copy` to the original, unless a copy is wanted and would work as well.
pub fn copy_or_link(original: &Path, copy: &Path, wants_copy: bool) -> io::Result<()> {
    if wants_copy {
        let _no_spawning = SPAWNING.lock();
        fs::copy(original, copy)?;
        // A write must give the copy a new time, even within one tick of a coarse clock.
        let in_the_past = SystemTime::now() - Duration::from_secs(10);
        let modified = original.metadata()?.modified()?.min(in_the_past);
        fs::File::open(copy)?.set_modified(modified)?;
        // Some systems let no program start from the temporary folder.
        let is_program = |path: &Path| which::which(path).is_ok();
        if is_program(copy) == is_program(original) {
            return Ok(());
        }
        fs::remove_file(copy)?;
    }
    symlink(original, copy)
}
