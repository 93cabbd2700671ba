//! Everything that needs Linux, most of it read from `/proc`.
//!
//! A descendant can leave its process group, as `timeout` and `setsid` do. Linux lets us adopt
//! such orphans, and so find and kill them.

use std::fs;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::Resources;

pub const IS_SAMPLING_CHEAP: bool = true;

pub fn sample_process_tree(root: u32) -> Resources {
    let mut pending: Vec<u32> = vec![root];
    let mut memory_bytes: Option<u64> = None;
    let mut ticks: Option<u64> = None;
    while let Some(id) = pending.pop() {
        // `spawn` can return while the solver's `exec` is under way and its memory is still ours.
        if let Some(stat) = stat(id).filter(|stat| id != root || stat.has_finished_exec) {
            memory_bytes = memory_bytes.max(peak_memory(id));
            *ticks.get_or_insert(0) += stat.cpu_ticks;
        }
        pending.extend(threads(id).flat_map(|thread| children(id, thread)));
    }
    let as_time =
        |ticks: u64| Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32;
    Resources {
        memory_bytes,
        cpu_time: ticks.map(as_time),
    }
}

/// Linux never reports a child's peak as less than ours was when we started it.
pub fn own_peak_memory() -> Option<u64> {
    peak_memory(std::process::id())
}

pub fn machine_memory_bytes() -> u64 {
    let machine = rustix::system::sysinfo();
    machine.totalram as u64 * u64::from(machine.mem_unit)
}

/// Returns the process groups that are the user's: ours, and those of children that a shell left
/// us.
pub fn adopt_orphans() -> Vec<u32> {
    // If this is refused, killing the process groups still works.
    let _ = process::set_child_subreaper(Some(process::getpid()));
    let own_id = std::process::id();
    let ids = own_children().into_iter().chain([own_id]);
    ids.filter_map(|id| Some(stat(id)?.group)).collect()
}

/// Kills and reaps our children outside `known_groups`, and then their children, and so on.
pub fn kill_orphans(known_groups: &[u32]) {
    loop {
        let killed: Vec<Pid> = own_children()
            .into_iter()
            .filter(|&id| stat(id).is_some_and(|stat| !known_groups.contains(&stat.group)))
            .filter_map(|id| Pid::from_raw(id.try_into().ok()?))
            .filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok())
            .collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}

pub fn ignores(signal: i32) -> bool {
    let mask = status_field(std::process::id(), "SigIgn:")
        .and_then(|mask| u128::from_str_radix(&mask, 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// Those of our main thread, which is also where the kernel puts orphans.
fn own_children() -> Vec<u32> {
    children(std::process::id(), std::process::id())
}

/// Linux cuts a process's name at 15 bytes, even inside a character, so the file may not be UTF-8.
fn read(id: u32, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{id}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}

fn threads(id: u32) -> impl Iterator<Item = u32> {
    let entries = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

/// Linux lists a child only under the thread that started it.
fn children(id: u32, thread: u32) -> Vec<u32> {
    let list = read(id, &format!("task/{thread}/children")).unwrap_or_default();
    list.split_whitespace()
        .filter_map(|id| id.parse().ok())
        .collect()
}

fn peak_memory(id: u32) -> Option<u64> {
    Some(status_field(id, "VmHWM:")?.parse::<u64>().ok()? << 10)
}

fn status_field(id: u32, name: &str) -> Option<String> {
    let status = read(id, "status")?;
    Some(status.split_once(name)?.1.split_whitespace().next()?.into())
}

struct Stat {
    /// This is 0 for a group outside our namespace, which the wrapper of `getpgid` cannot hold.
    group: u32,
    /// Whether it has loaded a program of its own since it was forked.
    has_finished_exec: bool,
    /// User and system time, with that of the children that it has reaped.
    cpu_ticks: u64,
}

fn stat(id: u32) -> Option<Stat> {
    // The kernel sets this flag at a fork, and clears it once `exec` has replaced the memory.
    const PF_FORKNOEXEC: u32 = 0x40;
    let stat = read(id, "stat")?;
    let (_, after_name) = stat.rsplit_once(')')?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let times = fields
        .get(11..15)?
        .iter()
        .map(|ticks| ticks.parse::<u64>().ok());
    Some(Stat {
        group: fields[2].parse().ok()?,
        has_finished_exec: fields[6].parse::<u32>().ok()? & PF_FORKNOEXEC == 0,
        cpu_ticks: times.sum::<Option<u64>>()?,
    })
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::symlink;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_process_whose_name_is_cut_inside_a_character_is_measured() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("P2923跳棋获胜");
        symlink("/bin/sh", &program).unwrap();
        // Once it has printed a line, it has its new name.
        let mut command = Command::new(program);
        command.args(["-c", "echo; read line"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        let name = fs::read_to_string(format!("/proc/{}/comm", child.id()));
        let used = sample_process_tree(child.id());
        child.wait().unwrap();
        assert!(name.is_err() && used.memory_bytes.is_some() && used.cpu_time.is_some());
    }

    /// A subshell stands in for a solver whose `exec` is under way, since it never calls `exec`.
    #[test]
    fn a_fork_is_measured_as_a_solvers_child_but_not_as_the_solver() {
        let script = "exec 3<&0; (big=$(printf %20000000s); echo ready; read line <&3) & wait";
        let mut shell = Command::new("sh")
            .args(["-c", script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(shell.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        let subshell = children(shell.id(), shell.id())[0];
        let [as_child, as_solver] =
            [shell.id(), subshell].map(|root| sample_process_tree(root).memory_bytes);
        shell.wait().unwrap();
        assert!(as_child > Some(20_000_000), "{as_child:?}");
        assert_eq!(as_solver, None);
    }
}
