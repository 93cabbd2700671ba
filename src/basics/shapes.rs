//! Which of the generator's shapes a stress run uses.

use super::dice::Dice;

pub struct ShapeChoice<Shape> {
    /// If this is empty, the game's own mix is used.
    pub only: Vec<Shape>,
    pub skipped: Vec<Shape>,
}

impl<Shape> Default for ShapeChoice<Shape> {
    fn default() -> ShapeChoice<Shape> {
        ShapeChoice {
            only: Vec::new(),
            skipped: Vec::new(),
        }
    }
}

impl<Shape: Copy + PartialEq> ShapeChoice<Shape> {
    fn listed<'a>(&'a self, mix: &'a [Shape]) -> impl Iterator<Item = Shape> {
        let shapes = if self.only.is_empty() {
            mix
        } else {
            &self.only
        };
        shapes.iter().copied()
    }

    pub fn possible(&self, mix: &[Shape]) -> Vec<Shape> {
        self.listed(mix)
            .filter(|shape| !self.skipped.contains(shape))
            .collect()
    }

    /// A skipped shape is drawn again, so every other run keeps the board that its seed gave it.
    pub fn draw(
        &self,
        mix: &[Shape],
        fits: impl Fn(Shape) -> bool,
        dice: &mut Dice,
    ) -> Option<Shape> {
        let mut shapes: Vec<Shape> = self.listed(mix).filter(|&shape| fits(shape)).collect();
        let first = dice.pick(&shapes)?;
        shapes.retain(|shape| !self.skipped.contains(shape));
        if shapes.contains(&first) {
            Some(first)
        } else {
            dice.pick(&shapes)
        }
    }
}
