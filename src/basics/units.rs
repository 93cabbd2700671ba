//! Amounts of time and memory.

use std::time::Duration;

/// What judges call a megabyte.
pub const MIB: u64 = 1 << 20;

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MIB as f64)
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
