//! Everything that exists only for speed. A first reading can skip this folder.
//!
//! It solves Maxit by the method of `maxit/flow.rs` and `maxit/end_lines.rs`, and `tests.rs` checks
//! that the scores agree. The main difference is that it seldom looks at a whole line, because
//! shortest paths almost always use the few moves whose reduced cost is near zero.

mod balance;
mod bitsets;
mod dijkstra;
mod dinic;
mod end_lines;
mod flow;
pub mod moves;
mod near_moves;
pub mod numbers;
pub mod output;
mod potentials;
mod scan;
#[cfg(test)]
mod tests;
mod transpose;

pub use self::end_lines::best_game;
pub use self::transpose::graph_of;
