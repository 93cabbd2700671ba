//! The parts of the Maxit solver that `solve` shares with the Maxit submission.
//!
//! Start at `main.rs` in this folder, which explains the method and is the submission's root.
//! `solve` replaces `moves`, `flow` and `end_lines` with their counterparts in `fast/`, and keeps
//! the last two to test those against.

pub mod blossoms;
#[cfg(test)]
pub mod end_lines;
#[cfg(test)]
pub mod flow;
// `solve` builds its graph by `fast::graph_of`, and so does not call `Graph::new`.
#[allow(dead_code)]
pub mod graph;
#[cfg(test)]
pub mod testing;
pub mod trail;

use crate::fast::moves;
