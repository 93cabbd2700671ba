//! Rulings as text, JSON, traces, pictures and judges' protocols.

pub mod diagnosis;
pub mod json;
pub mod judge;
pub mod picture;
pub mod text;
pub mod trace;
