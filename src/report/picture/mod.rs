//! A ruling as a picture in a file.

mod canvas;
mod chart;
mod checkers;
mod maxit;

use std::path::Path;

use super::file::{Format, SaveError};
use super::text::plain_line;
use super::trace::Trace;
use crate::referee::Ruling;

const INK: &str = "#1f2328";

const FORMAT: Format = Format {
    option: "--svg",
    noun: "picture",
    signature: "<svg",
    max_field_size: 500,
    max_checkers_size: 500,
};

pub fn save(path: &Path, trace: &Trace, ruling: &Ruling) -> Result<(), SaveError> {
    FORMAT.save(path, trace, || render(trace, ruling))
}

fn render(trace: &Trace, ruling: &Ruling) -> String {
    let picture = match trace {
        Trace::Maxit {
            field,
            indices,
            review,
        } => maxit::draw(field, indices, review),
        Trace::Checkers {
            board,
            claim,
            played,
            prospect,
        } => checkers::draw(board, claim, played, prospect),
    };
    picture.finish(&plain_line(ruling))
}
