//! Maxit Single-Player (CodeAbbey 118).

pub mod best;
mod board;
pub mod draw;
pub mod endgame;
mod flow;
pub mod generate;
pub mod replay;
pub mod shrink;

pub use board::{Cell, Direction, Field, MAX_VALUE};

#[cfg(test)]
mod tests;
