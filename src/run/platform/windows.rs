//! Each solver runs in a job object, which holds its descendants and kills them when closed.
//!
//! The solver joins it just after starting, so a child that it starts in that instant escapes.

use std::ffi::OsStr;
use std::os::windows::fs::MetadataExt;
use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, io, iter, thread};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::TempDir;
use walkdir::WalkDir;
use win32job::{ExtendedLimitInfo, Job};

use super::Resources;
use crate::basics::units::MIB;

/// A sample lists every process on the machine.
pub const IS_SAMPLING_CHEAP: bool = false;

pub struct ProcessTracker;

/// Kills the solver and its descendants when dropped.
pub struct ChildGuard {
    child: Child,
    job: Job,
    pub started: Instant,
}

impl ProcessTracker {
    pub fn new() -> ProcessTracker {
        ProcessTracker
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<ChildGuard> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let started = Instant::now();
        let mut child = command.spawn()?;
        // A process that has already ended cannot be added to a job, and does not need one.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok(ChildGuard {
            child,
            job,
            started,
        })
    }
}

impl ChildGuard {
    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn sample(&self) -> Resources {
        let ids = self.job.query_process_id_list().unwrap_or_default();
        let ids: Vec<Pid> = ids.into_iter().map(Pid::from).collect();
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), false, wanted);
        let largest = system
            .processes()
            .values()
            .map(|process| process.memory())
            .max();
        let own = self.resources();
        Resources {
            memory_bytes: own.memory_bytes.max(largest),
            ..own
        }
    }

    /// The peak memory of the solver's first process, and the CPU time of them all.
    fn resources(&self) -> Resources {
        let memory = win32job::utils::get_process_memory_info(self.child.as_raw_handle() as isize);
        let accounts = self.job.query_basic_and_io_accounting_info();
        let cpu_time = accounts.map(|all| all.total_user_time + all.total_kernel_time);
        Resources {
            memory_bytes: memory
                .ok()
                .map(|memory| memory.peak_working_set_size as u64)
                .filter(|&bytes| bytes > 0),
            // Wine keeps no accounts, and reports zero.
            cpu_time: cpu_time.ok().filter(|time| !time.is_zero()),
        }
    }

    /// Kills what is left, and returns how the solver ended and what it used.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Resources)> {
        let resources = self.resources();
        let _ = self.child.kill();
        let status = self.child.wait()?;
        let has_descendants = self
            .job
            .query_process_id_list()
            .is_ok_and(|ids| !ids.is_empty());
        drop(self.job);
        if has_descendants {
            // They die a moment after the job closes, and until then they keep their files locked.
            thread::sleep(Duration::from_millis(20));
        }
        Ok((status, resources))
    }
}

/// A program's stack size is fixed when it is linked, so this can do nothing.
pub fn allow_stack(_bytes: u64) {}

pub fn with_stack<T>(_bytes: u64, _run: impl FnOnce() -> T) -> Option<(u64, T)> {
    None
}

/// Each user has a temporary folder of their own.
pub fn private_folder() -> io::Result<TempDir> {
    TempDir::new()
}

/// When the file was created. The standard library does not give its index on the volume.
pub type FileId = u64;

pub fn file_id(about: &fs::Metadata) -> FileId {
    about.creation_time()
}

pub type ChangeStamp = FileId;

pub fn change_stamp(about: &fs::Metadata) -> ChangeStamp {
    file_id(about)
}

pub fn is_stack_overflow(status: ExitStatus) -> bool {
    const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;
    status.code() == Some(STATUS_STACK_OVERFLOW.cast_signed())
}

/// Sets `flag` on Ctrl-C or Ctrl-Break.
pub fn catch_interruptions(flag: Arc<AtomicBool>, _runs_solvers: bool) -> io::Result<()> {
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// Windows has no death by a signal, so the exit code is all that the caller gets.
pub fn pass_on_ctrl_c() {}

/// Only on Linux does our own size affect what is reported of a child.
pub fn own_peak_memory() -> Option<u64> {
    None
}

/// Searches as `cmd` does: the current folder, and then `PATH`. `Command` would instead look in
/// the folder of `check` first, and so run our own `solve.exe` in place of the user's.
pub fn find_program(name: &OsStr) -> io::Result<PathBuf> {
    let here = env::current_dir()?;
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::join_paths(iter::once(here.clone()).chain(env::split_paths(&path)));
    which::which_in(name, Some(folders.map_err(io::Error::other)?), here).map_err(|_| {
        io::Error::new(
            io::ErrorKind::NotFound,
            "it is not in this folder or on the PATH",
        )
    })
}

/// A symbolic link needs a privilege, so every file is copied and a folder gets a junction.
pub fn copy_or_link(original: &Path, link: &Path, _wants_copy: bool) -> io::Result<()> {
    if original.is_file() {
        fs::copy(original, link)?;
    } else if original.is_dir() && junction::create(original, link).is_err() {
        copy_if_small(original, link)?;
    }
    Ok(())
}

/// A junction cannot lead to a network folder, and Wine has none. A large folder is more likely to
/// be build output than something that the solver reads.
fn copy_if_small(folder: &Path, copy: &Path) -> io::Result<()> {
    const MAX_BYTES: u64 = 64 * MIB;
    let entries = || WalkDir::new(folder).into_iter().flatten();
    let bytes: u64 = entries()
        .filter_map(|entry| Some(entry.metadata().ok()?.len()))
        .sum();
    // The folder may hold the temporary folder itself, which must not be copied into itself.
    if bytes > MAX_BYTES || copy.starts_with(folder) {
        return Ok(());
    }
    for entry in entries() {
        let target = copy.join(
            entry
                .path()
                .strip_prefix(folder)
                .map_err(io::Error::other)?,
        );
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() && fs::File::open(entry.path()).is_ok() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}
