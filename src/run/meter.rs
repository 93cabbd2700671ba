//! Measures a solver's memory and CPU time.
//!
//! The system reports both when the solver ends, but that is not enough. A limit must be enforced
//! while the solver runs, and Linux never reports a peak lower than our own.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::platform::{self, Resources};

/// The time between samples starts at the shortest, and grows with the run.
const SHORTEST_INTERVAL: Duration = Duration::from_micros(600);
const LONGEST_INTERVAL: Duration = Duration::from_millis(10);

pub struct Meter {
    /// The most that any sample has shown.
    pub seen: Resources,
    /// `None` if samples are not worth their cost.
    next_sample: Option<Duration>,
}

impl Meter {
    pub fn new(has_memory_limit: bool) -> Meter {
        Meter {
            seen: Resources::default(),
            next_sample: (has_memory_limit || platform::IS_SAMPLING_CHEAP)
                .then_some(SHORTEST_INTERVAL),
        }
    }

    pub fn sample_if_due(&mut self, elapsed: Duration, sample: impl FnOnce() -> Resources) {
        if self.next_sample.is_some_and(|due| elapsed >= due) {
            self.next_sample =
                Some(elapsed + (elapsed / 2).clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL));
            self.add(sample());
        }
    }

    pub fn add(&mut self, sample: Resources) {
        self.seen.memory_bytes = self.seen.memory_bytes.max(sample.memory_bytes);
        self.seen.cpu_time = self.seen.cpu_time.max(sample.cpu_time);
    }

    /// Adds the system's final report, without its memory if that may be ours.
    pub fn finish(mut self, reported: Resources) -> Resources {
        // The kernel's counters lag a little behind.
        const SLACK: u64 = 1 << 20;
        // Our peak only grows, so it is read again only when a figure seems to pass it.
        static OWN_PEAK: AtomicU64 = AtomicU64::new(0);
        let is_above_ours = |&bytes: &u64| bytes > OWN_PEAK.load(Ordering::Relaxed);
        if reported.memory_bytes.as_ref().is_some_and(is_above_ours) {
            let own_peak = platform::own_peak_memory().map_or(0, |bytes| bytes + SLACK);
            OWN_PEAK.fetch_max(own_peak, Ordering::Relaxed);
        }
        self.add(Resources {
            memory_bytes: reported.memory_bytes.filter(is_above_ours),
            ..reported
        });
        self.seen
    }
}
