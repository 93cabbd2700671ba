//! Makes sure that a solver leaves no process behind.
//!
//! On Unix each solver leads a process group, which is killed whole. A descendant can leave the
//! group, as `timeout` and `setsid` do, so on Linux we also adopt orphans and kill those.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use wait4::Wait4;

pub struct Nursery {
    /// The process groups to spare: the solvers at work, and whatever was there before us.
    spared: Mutex<Vec<u32>>,
}

/// Kills the solver and its descendants when dropped.
pub struct Ward<'a> {
    child: Child,
    nursery: &'a Nursery,
    /// Once it is, its id may be another process's.
    is_reaped: bool,
}

impl Nursery {
    pub fn new() -> Nursery {
        Nursery {
            spared: Mutex::new(adoption::begin()),
        }
    }

    /// Also returns when it started, which leaves out any wait for another worker.
    pub fn spawn(&self, mut command: Command) -> io::Result<(Ward<'_>, Instant)> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // Holding the lock stops a sweep from taking the newborn for an orphan.
        let mut spared = self.spared();
        let (started, child) = (Instant::now(), command.spawn()?);
        spared.push(child.id());
        Ok((
            Ward {
                child,
                nursery: self,
                is_reaped: false,
            },
            started,
        ))
    }

    fn spared(&self) -> MutexGuard<'_, Vec<u32>> {
        self.spared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ward<'_> {
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Leaves it to be reaped by `finish`.
    #[cfg(unix)]
    pub fn has_exited(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    #[cfg(not(unix))]
    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Kills what is left, and returns how the solver ended and its peak memory in bytes.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Option<u64>)> {
        self.kill();
        let ended = self.child.wait4()?;
        self.is_reaped = true;
        Ok((
            ended.status,
            Some(ended.rusage.maxrss).filter(|&bytes| bytes > 0),
        ))
    }

    /// Each call fails only if there is nothing left to kill.
    fn kill(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
    }
}

impl Drop for Ward<'_> {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill();
            let _ = self.child.wait();
        }
        let mut spared = self.nursery.spared();
        spared.retain(|&id| id != self.child.id());
        adoption::sweep(&spared);
    }
}

#[cfg(target_os = "linux")]
mod adoption {
    use std::{fs, process};

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// Returns the groups that are the user's: ours, and those of children that a shell left us.
    pub fn begin() -> Vec<u32> {
        // Without adoption, the process groups still work.
        let _ = set_child_subreaper(Some(getpid()));
        children()
            .into_iter()
            .chain([getpid()])
            .filter_map(group)
            .collect()
    }

    /// Kills and reaps every orphan outside the `spared` groups, generation by generation.
    pub fn sweep(spared: &[u32]) {
        loop {
            let mut orphans = children();
            orphans.retain(|&pid| group(pid).is_some_and(|group| !spared.contains(&group)));
            orphans.retain(|&pid| kill_process(pid, Signal::KILL).is_ok());
            if orphans.is_empty() {
                return;
            }
            for pid in orphans {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    /// The main thread's, which is where the kernel puts orphans.
    fn children() -> Vec<Pid> {
        let ids = crate::run::memory::children_of(process::id());
        ids.into_iter()
            .filter_map(|id| Pid::from_raw(id.try_into().ok()?))
            .collect()
    }

    /// Unlike `getpgid`'s wrapper, copes with the 0 of a group outside our namespace.
    fn group(pid: Pid) -> Option<u32> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
        let (_, after_name) = stat.rsplit_once(')')?;
        after_name.split_whitespace().nth(2)?.parse().ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod adoption {
    pub fn begin() -> Vec<u32> {
        Vec::new()
    }

    pub fn sweep(_spared: &[u32]) {}
}
