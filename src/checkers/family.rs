//! The boards that a stress run draws from.

use super::best::has_several_wins;
use super::generate::Shape;
use super::{Board, Problem};
use crate::basics::dice::Dice;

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

#[derive(Clone, Copy)]
pub struct Family {
    /// `None` varies from board to board.
    pub shape: Option<Shape>,
    pub problem: Option<Problem>,
}

impl Family {
    /// `None` if no shape fits.
    pub fn shape(self, size: usize, dice: &mut Dice) -> Option<Shape> {
        let mut shapes = match (self.shape, self.problem) {
            (Some(shape), _) => vec![shape],
            (None, None) => MIX.to_vec(),
            (None, Some(_)) => [&MIX[..], &[Shape::Longest, Shape::Maze]].concat(),
        };
        shapes.retain(|&shape| shape.smallest_size() <= size && self.allows(shape));
        dice.pick(&shapes)
    }

    /// Whether the shape keeps the problem's promises.
    pub fn allows(self, shape: Shape) -> bool {
        self.problem.is_none_or(Problem::allows_several_wins) || !shape.allows_several_wins()
    }

    /// A solver may rely on there being one win at most, if its boards promised that.
    pub fn admits(self, board: &Board) -> bool {
        let allows_several = self.shape.is_none_or(Shape::allows_several_wins)
            && self.problem.is_none_or(Problem::allows_several_wins);
        allows_several || !has_several_wins(board)
    }
}
