//! The checkers endgame (USACO December 2008).

pub mod best;
mod board;
pub mod family;
pub mod generate;
mod longest;
mod plant;
mod problem;
pub mod replay;
pub mod review;
pub mod shrink;
mod tangle;
pub mod test_set;

pub use board::{Board, Content, DIAGONALS, SIZES, Square};
pub use problem::Problem;

#[cfg(test)]
mod tests;
