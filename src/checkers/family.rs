//! The boards that a stress run draws from.

use super::best::has_several_wins;
use super::generate::Shape;
use super::{Board, Problem};
use crate::basics::dice::Dice;
use crate::basics::shapes::ShapeChoice;

/// Any change here changes the boards that a stress seed gives. Loops come thrice, since most
/// wrong solvers go wrong there.
const MIX: [Shape; 12] = [
    Shape::Unique,
    Shape::Loops,
    Shape::Loops,
    Shape::Loops,
    Shape::Blocked,
    Shape::Stray,
    Shape::Fork,
    Shape::SeparateLoop,
    Shape::Dense,
    Shape::DenseSplit,
    Shape::Kings,
    Shape::Random,
];

pub struct Family {
    pub shapes: ShapeChoice<Shape>,
    pub problem: Option<Problem>,
}

impl Family {
    fn mix(&self) -> Vec<Shape> {
        let extra = [Shape::Longest, Shape::Maze]
            .into_iter()
            .filter(|_| self.problem.is_some());
        MIX.into_iter()
            .chain(extra)
            .filter(|&shape| self.allows(shape))
            .collect()
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.shapes.possible(&self.mix())
    }

    /// `None` if no shape fits.
    pub fn shape(&self, size: usize, dice: &mut Dice) -> Option<Shape> {
        self.shapes
            .draw(&self.mix(), |shape| shape.smallest_size() <= size, dice)
    }

    /// Whether the shape keeps the problem's promises.
    pub fn allows(&self, shape: Shape) -> bool {
        self.problem.is_none_or(Problem::allows_several_wins) || !shape.allows_several_wins()
    }

    /// A solver may rely on there being one win at most, if all its boards promised that.
    pub fn admits(&self, board: &Board) -> bool {
        self.shapes().into_iter().any(Shape::allows_several_wins) || !has_several_wins(board)
    }
}
