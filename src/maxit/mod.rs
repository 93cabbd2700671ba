//! Maxit Single-Player (CodeAbbey 118).

pub mod best;
mod board;
mod branch;
pub mod engine;
#[cfg(test)]
mod exhaustive;
pub mod family;
mod flow;
pub mod generate;
mod greedy;
pub mod replay;
pub mod review;
pub mod shrink;

pub use board::{Cell, Direction, Field, MAX_VALUE, Players, SIZES};

#[cfg(test)]
mod tests;
