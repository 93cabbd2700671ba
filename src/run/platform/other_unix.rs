//! macOS and the other systems with no `/proc`. They cannot adopt orphans, so a process that leaves
//! the solver's group escapes.

use std::io::{self, IsTerminal};
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Resources;

/// A sample lists every process on the machine.
pub const IS_SAMPLING_CHEAP: bool = false;

pub fn sample_process_tree(root: u32) -> Resources {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
    let mut resources = Resources::default();
    let mut pending: Vec<Pid> = vec![Pid::from_u32(root)];
    while let Some(id) = pending.pop() {
        if let Some(process) = system.process(id) {
            resources.memory_bytes = resources.memory_bytes.max(Some(process.memory()));
            *resources.cpu_time.get_or_insert_default() +=
                Duration::from_millis(process.accumulated_cpu_time());
        }
        let children = system
            .processes()
            .values()
            .filter(|other| other.parent() == Some(id));
        pending.extend(children.map(|child| child.pid()));
    }
    resources
}

/// Only on Linux does our own size affect what is reported of a child.
pub fn own_peak_memory() -> Option<u64> {
    None
}

pub fn adopt_orphans() -> Vec<u32> {
    Vec::new()
}

pub fn kill_orphans(_known_groups: &[u32]) {}

/// These systems do not show which signals are ignored. `nohup` ignores hang-ups and also redirects
/// the output, so redirected output is taken as the sign of it.
pub fn ignores(signal: i32) -> bool {
    signal == signal_hook::consts::SIGHUP && !io::stdout().is_terminal()
}
