//! Rulings as text, JSON, traces, pictures, replay pages and judges' protocols.

pub mod diagnosis;
pub mod file;
pub mod json;
pub mod judge;
pub mod page;
pub mod picture;
pub mod scene;
pub mod text;
pub mod trace;
