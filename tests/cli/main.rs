//! The three binaries, run as a user runs them.

#[cfg(unix)]
mod advice;
mod answers;
mod boards;
mod coach;
#[path = "../fixtures/flawed/mod.rs"]
mod flawed;
#[cfg(unix)]
mod folders;
mod generate;
mod guesses;
mod judges;
mod layouts;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod maxit_sample;
mod notations;
mod oracle;
mod pages;
mod pictures;
mod pipeline;
mod play;
mod referee;
mod review;
#[cfg(unix)]
mod sandbox;
mod solve;
#[cfg(unix)]
mod stress;
mod submission;
#[cfg(unix)]
mod suite;
mod support;
mod test_sets;
mod validate;
#[cfg(unix)]
mod white_space;
mod wrong_solvers;
