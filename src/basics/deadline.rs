//! When a search must stop: at a given time, or as soon as the user interrupts.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Setting it makes every deadline pass.
pub fn interruption_flag() -> Arc<AtomicBool> {
    Arc::clone(&INTERRUPTED)
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub struct Deadline {
    at: Instant,
    clock: fn() -> Instant,
}

impl Deadline {
    pub fn after(time: Duration) -> Deadline {
        Deadline {
            at: Instant::now() + time,
            clock: Instant::now,
        }
    }

    /// Passes once it has been consulted `steps` times, however fast the machine is.
    #[cfg(test)]
    pub fn after_steps(steps: u32) -> Deadline {
        const STEP: Duration = Duration::from_millis(1);
        thread_local!(static NOW: std::cell::Cell<Instant> = Instant::now().into());
        let clock = || NOW.replace(NOW.get() + STEP);
        Deadline {
            at: clock() + steps * STEP,
            clock,
        }
    }

    pub fn time_left(self) -> Duration {
        if is_interrupted() {
            return Duration::ZERO;
        }
        self.at.saturating_duration_since((self.clock)())
    }

    pub fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }
}
