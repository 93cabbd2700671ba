//! Draws a trap on a board.

use crate::basics::dice::Dice;
use crate::checkers::generate::{Shape, generate};
use crate::checkers::{Board, Content, Square};

/// What a trap leaves to the seed.
pub struct Choices<'a> {
    /// The problem's largest size, which is even.
    pub largest: usize,
    /// `None` for the first traps of the standard sets.
    pub dice: Option<&'a mut Dice>,
}

impl Choices<'_> {
    pub fn seed_or(&mut self, standard_seed: u64) -> u64 {
        self.dice.as_mut().map_or(standard_seed, |dice| dice.word())
    }

    /// An empty board of even size.
    pub fn any_size(&mut self) -> Sketch {
        self.even_size_from(8)
    }

    /// The same, but with nearly as many squares as the problem allows.
    pub fn nearly_largest(&mut self) -> Sketch {
        self.even_size_from(self.largest * 5 / 6)
    }

    fn even_size_from(&mut self, least: usize) -> Sketch {
        let steps = (self.largest - least) / 2;
        let fewer = self.dice.as_mut().map_or(0, |dice| dice.below(steps + 1));
        empty(self.largest - 2 * fewer)
    }

    /// A win at an odd size, from the last column to the first and back. A king that lands on those
    /// columns keeps to the even rows, so two other kings stand on the first and last rows.
    pub fn there_and_back(&mut self) -> Sketch {
        let most_turns = (self.largest - 1) / 4;
        let turns = most_turns
            - self
                .dice
                .as_mut()
                .map_or(0, |dice| dice.below(most_turns - 1));
        let arrows = format!("{}↙↙{}", "↙↖".repeat(turns - 1), "↘↗".repeat(turns));
        empty(4 * turns + 1)
            .chain((2, -1), &arrows)
            .king((1, 2))
            .king((-1, 2))
    }

    pub fn generated(&mut self, size: usize, shape: Shape, standard_seed: u64) -> Sketch {
        Sketch {
            board: generate(size, shape, self.seed_or(standard_seed)),
            shape: Some(shape),
        }
    }
}

/// A board being drawn. A route is a string of arrows, with one for each jump.
pub struct Sketch {
    pub board: Board,
    /// The shape that it started from, if it was generated.
    pub shape: Option<Shape>,
}

/// A row and a column. A negative one counts from the end.
type At = (i32, i32);

pub fn empty(size: usize) -> Sketch {
    Sketch {
        board: Board::empty(size),
        shape: None,
    }
}

impl Sketch {
    fn square(&self, (row, column): At) -> Square {
        let past_the_end = self.board.size() as i32 + 1;
        Square::new(
            row.rem_euclid(past_the_end),
            column.rem_euclid(past_the_end),
        )
    }

    pub fn put(mut self, content: Content, at: At) -> Sketch {
        self.board.set(self.square(at), content);
        self
    }

    pub fn king(self, at: At) -> Sketch {
        self.put(Content::King, at)
    }

    pub fn opponent(self, at: At) -> Sketch {
        self.put(Content::Opponent, at)
    }

    /// Lays the opponents of a route, with no king to play it.
    pub fn route(mut self, start: At, arrows: &str) -> Sketch {
        let mut square = self.square(start);
        for arrow in arrows.chars() {
            let down = if "↙↘".contains(arrow) { 1 } else { -1 };
            let right = if "↗↘".contains(arrow) { 1 } else { -1 };
            self.board
                .set(square.step([down, right], 1), Content::Opponent);
            square = square.step([down, right], 2);
        }
        self
    }

    /// A king and its route.
    pub fn chain(self, king: At, arrows: &str) -> Sketch {
        self.route(king, arrows).king(king)
    }

    /// A king that repeats two jumps until it has crossed the board.
    pub fn zigzag(self, king: At, two_arrows: &str) -> Sketch {
        let arrows = two_arrows.repeat((self.board.size() - 2) / 4);
        self.chain(king, &arrows)
    }

    /// Lays one loop that never meets itself, and winds over a board whose size is a multiple of 8.
    /// It turns at (5, 6), (5, 10) and so on along its top, and at (-6, 8), (-6, 12) and so on along
    /// its bottom.
    pub fn long_loop(self) -> Sketch {
        let size = self.board.size();
        let (width, turns) = (size / 4 - 4, size / 8 - 2);
        let (right, left) = ("↘↗".repeat(width), "↙↖".repeat(width));
        let lanes = vec![format!("{right}↘↙{left}"); turns + 1].join("↙↘");
        let up = "↖↗".repeat(2 * turns + 1);
        self.route((5, 6), &format!("↘↗{lanes}↙↖{up}"))
    }

    /// Puts `content` on the first `count` empty dark squares.
    pub fn fill(mut self, content: Content, count: usize) -> Sketch {
        let squares: Vec<Square> = self.board.find(Content::Dark).take(count).collect();
        for square in squares {
            self.board.set(square, content);
        }
        self
    }

    pub fn fill_all(self, content: Content) -> Sketch {
        let count = self.board.count(Content::Dark);
        self.fill(content, count)
    }

    /// Mirrors a board of even size, which makes its top left square dark.
    pub fn mirrored(mut self) -> Sketch {
        for (square, content) in self.board.clone().squares() {
            self = self.put(content, (square.row, -square.column));
        }
        self
    }
}
