//! The fields that a stress run draws from.

use super::Field;
use super::generate::{Recipe, Shape, Start};
use crate::basics::dice::Dice;
use crate::basics::shapes::ShapeChoice;

/// Any change here changes the fields that a stress seed gives.
const MIX: [Shape; 5] = [
    Shape::Random,
    Shape::Signs,
    Shape::Positive,
    Shape::Negative,
    Shape::WeakRim,
];

pub struct Family {
    pub shapes: ShapeChoice<Shape>,
    pub max_value: Option<u32>,
    pub start: Start,
}

impl Family {
    pub fn shapes(&self) -> Vec<Shape> {
        self.shapes.possible(&MIX)
    }

    /// `None` if the start does not fit.
    pub fn recipe(&self, size: usize, dice: &mut Dice) -> Option<Recipe> {
        if size < self.start.smallest_size() {
            return None;
        }
        Some(Recipe {
            size,
            shape: match self.shapes.only[..] {
                // Released seeds make no draw for a single shape.
                [shape] => shape,
                _ => self.shapes.draw(&MIX, |_| true, dice)?,
            },
            max_value: self.max_value,
            start: self.start,
        })
    }

    /// A solver may rely on a fixed start.
    pub fn admits(&self, field: &Field) -> bool {
        match self.start {
            Start::At(cell) => field.current() == cell,
            Start::Random => true,
        }
    }
}
