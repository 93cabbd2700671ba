//! What running a solver, and stopping on a signal, need from the operating system.
//!
//! `unix.rs` and `windows.rs` each provide the items below. `unix.rs` asks about other processes
//! through `linux.rs`, or through `other_unix.rs` on macOS and the rest.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use system::{
    ChangeStamp, FileId, IS_SAMPLING_CHEAP, ProcessTracker, allow_stack, catch_interruptions,
    change_stamp, copy_or_link, file_id, find_program, is_stack_overflow, own_peak_memory,
    pass_on_ctrl_c, private_folder, with_stack,
};

/// What a solver and its descendants have used. Each is `None` where the system does not say.
#[derive(Clone, Copy, Default)]
pub struct Resources {
    /// The resident memory of the largest single process.
    pub memory_bytes: Option<u64>,
    pub cpu_time: Option<Duration>,
}
