//! Runs other people's solvers and judges what they print.

mod orphans;
pub mod solver;
pub mod stress;
mod trial;
