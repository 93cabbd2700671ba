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
    pub fn new(choice: ShapeChoice<Shape>, problem: Option<Problem>) -> Family {
        let skipped: Vec<Shape> = choice.skipped.into_iter().flat_map(Shape::parts).collect();
        // A shape such as `near-miss` stands for several. Naming those instead changes the boards
        // that a seed gives, so it is done only when one of them is skipped.
        let split = |shape: Shape| match shape.parts() {
            parts if parts.iter().any(|part| skipped.contains(part)) => parts,
            _ => vec![shape],
        };
        let only = choice.only.into_iter().flat_map(split).collect();
        Family {
            shapes: ShapeChoice { only, skipped },
            problem,
        }
    }

    /// Backtracking is a valid way to solve the small problem, so the shapes that defeat it are run
    /// there only if `--shape` names them.
    fn is_too_hard_for_problem(&self, shape: Shape) -> bool {
        self.problem == Some(Problem::Small)
            && self.shapes.only.is_empty()
            && Shape::DEFEAT_BACKTRACKING.contains(&shape)
    }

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
        let mut shapes = self.shapes.possible(&self.mix());
        shapes.retain(|&shape| !self.is_too_hard_for_problem(shape));
        shapes
    }

    /// `None` if no shape fits.
    pub fn shape(&self, size: usize, dice: &mut Dice) -> Option<Shape> {
        let fits = |shape: Shape| shape.smallest_size() <= size;
        match self.shapes.draw(&self.mix(), fits, dice)? {
            // Drawing again lets every other run keep the board that its seed gave it.
            shape if self.is_too_hard_for_problem(shape) => {
                self.shapes.draw(&self.shapes(), fits, dice)
            }
            shape => Some(shape),
        }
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
