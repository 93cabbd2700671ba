//! A solver's peak resident memory.
//!
//! The kernel reports it when the solver is reaped, but on Linux never as less than ours was when
//! we started it. A figure that low is replaced by the highest one seen while the solver ran.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// Looks come ever more seldom, down to this pace.
const SLOWEST_PACE: Duration = Duration::from_millis(10);
const FASTEST_PACE: Duration = Duration::from_micros(600);

pub struct Gauge {
    process: u32,
    seen: Option<u64>,
    next_look: Duration,
}

impl Gauge {
    pub fn new(process: u32) -> Gauge {
        Gauge {
            process,
            seen: None,
            next_look: FASTEST_PACE,
        }
    }

    /// The most seen so far.
    pub fn look(&mut self, elapsed: Duration) -> Option<u64> {
        if elapsed >= self.next_look {
            self.next_look = elapsed + (elapsed / 2).clamp(FASTEST_PACE, SLOWEST_PACE);
            self.seen = self.seen.max(peak_of_family(self.process));
        }
        self.seen
    }

    /// Never more than the solver used. `None` if it was smaller than us, and too quick to be seen.
    pub fn finish(self, reported: Option<u64>) -> Option<u64> {
        // The kernel's counters lag a little behind.
        const SLACK: u64 = 1 << 20;
        // Our peak only grows, so it is read again only when a figure seems to pass it.
        static FLOOR: AtomicU64 = AtomicU64::new(0);
        let is_above_floor = |&bytes: &u64| bytes > FLOOR.load(Ordering::Relaxed);
        if reported.as_ref().is_some_and(is_above_floor) {
            FLOOR.fetch_max(
                peak_of(std::process::id()).map_or(0, |ours| ours + SLACK),
                Ordering::Relaxed,
            );
        }
        self.seen.max(reported.filter(is_above_floor))
    }
}

/// The largest single process, as the kernel counts it.
fn peak_of_family(process: u32) -> Option<u64> {
    let (mut pending, mut peak) = (vec![process], None);
    while let Some(process) = pending.pop() {
        peak = peak.max(peak_of(process));
        pending.extend(children_of(process));
    }
    peak
}

/// Those of its main thread.
pub fn children_of(process: u32) -> Vec<u32> {
    let list =
        fs::read_to_string(format!("/proc/{process}/task/{process}/children")).unwrap_or_default();
    list.split_whitespace()
        .filter_map(|id| id.parse().ok())
        .collect()
}

fn peak_of(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}

/// Lets the stacks of the programs that we start grow to `bytes`, if the hard limit allows.
#[cfg(unix)]
pub fn allow_stack(bytes: u64) {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Stack);
    limit.current = limit
        .current
        .map(|current| current.max(bytes).min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = setrlimit(Resource::Stack, limit);
}

#[cfg(not(unix))]
pub fn allow_stack(_bytes: u64) {}
