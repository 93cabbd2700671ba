//! Traps that are found among random boards, rather than drawn.

use super::facts::{Ends, Fact, Outcome, facts, outcome};
use super::sketch::{Choices, Sketch};
use crate::basics::dice::Dice;
use crate::checkers::generate::{Shape, generate};
use crate::checkers::plant::Planter;
use crate::checkers::{Board, Content, Square, tangle};

impl Choices<'_> {
    /// A small tangle that shows `fact`, and that a backtracker solves at once.
    pub fn showing(&mut self, fact: Fact) -> Sketch {
        // The rarest fact takes about 11,000 draws on average.
        const MOST_DRAWS: usize = 500_000;
        const MOST_OPPONENTS: usize = 20;
        // More opponents make a better test, but some facts are rare unless there are few.
        let mut least_opponents: usize = 8;
        let mut dice = Dice::new(self.seed_or(1));
        for draws in 1..=MOST_DRAWS {
            let board = generate(5 + dice.below(12), Shape::Tangle, dice.word());
            if (least_opponents..=MOST_OPPONENTS).contains(&board.count(Content::Opponent))
                && facts(&board).contains(&fact)
            {
                return Sketch { board, shape: None };
            }
            if draws % 200 == 0 {
                least_opponents = (least_opponents - 1).max(2);
            }
        }
        panic!("no board in {MOST_DRAWS} shows {fact:?}")
    }

    /// A win that spreads over much of the board.
    pub fn tangle(&mut self, size: usize, ends: Ends) -> Sketch {
        let mut planter = Planter {
            board: Board::empty(size),
            dice: Dice::new(self.seed_or(1)),
        };
        loop {
            // With fewer diamonds or more, the loops fall apart into small groups.
            let percent = 35 + planter.dice.below(30);
            let is_open = matches!(ends, Ends::OpenTrail(..));
            if let Some(landings) = tangle::plant_win(&mut planter, percent, is_open)
                && planter.board.count(Content::Opponent) >= size * size / 16
                && outcome(&planter.board, landings[0]) == Outcome::Wins(ends)
            {
                tangle::add_decoys(&mut planter, &landings);
                return Sketch {
                    board: planter.board,
                    shape: Some(Shape::Tangle),
                };
            }
            planter.board = Board::empty(size);
        }
    }

    /// The largest dense board, with a king on about a fifth of its empty landing squares.
    pub fn crowded(&mut self) -> Sketch {
        let mut dice = Dice::new(self.seed_or(1));
        let mut sketch = self.generated(self.largest, Shape::Dense, 1);
        let board = &mut sketch.board;
        let can_jump = |&square: &Square| board.jumps(square).next().is_some();
        let landings: Vec<Square> = board.find(Content::Dark).filter(can_jump).collect();
        for square in landings {
            if dice.below(5) == 0 {
                board.set(square, Content::King);
            }
        }
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "shows Win(OpenTrail(2, 2))")]
    fn a_fact_that_no_board_has_is_named() {
        let mut choices = Choices {
            largest: 30,
            dice: None,
        };
        choices.showing(Fact::Win(Ends::OpenTrail(2, 2)));
    }
}
