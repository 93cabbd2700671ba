//! Lays chains of opponents on a board. Any change here changes the board that a seed gives.

use super::{Board, Content, DIAGONALS, Square};
use crate::basics::dice::Dice;

pub struct Planter {
    pub board: Board,
    pub dice: Dice,
}

impl Planter {
    pub fn dark_square(&mut self) -> Square {
        let size = self.board.size();
        loop {
            let square = Square::new(
                1 + self.dice.below(size) as i32,
                1 + self.dice.below(size) as i32,
            );
            if square.usual_colour() == Content::Dark {
                return square;
            }
        }
    }

    /// From 1 to about `most`, with short lengths the more common.
    pub fn length(&mut self, most: usize) -> usize {
        let cap = 1 + self.dice.below(most + 1);
        1 + self.dice.below(cap)
    }

    /// A random landing square from `from` that is on the board and passes `is_allowed`.
    pub fn landing(
        &mut self,
        from: Square,
        is_allowed: impl Fn(&Board, Square) -> bool,
    ) -> Option<Square> {
        let (mut landings, mut count) = ([from; DIAGONALS.len()], 0);
        for to in DIAGONALS.map(|way| from.step(way, 2)) {
            if self.board.get(to).is_some() && is_allowed(&self.board, to) {
                landings[count] = to;
                count += 1;
            }
        }
        self.dice.pick(&landings[..count])
    }

    fn lay(&mut self, from: Square, to: Square) {
        self.board.set(from.midpoint(to), Content::Opponent);
    }

    /// Lays a jump from `from` to a square that no chain touches yet.
    pub fn branch(&mut self, from: Square) -> Option<()> {
        let to = self.landing(from, |board, to| board.jumps(to).next().is_none())?;
        self.lay(from, to);
        Some(())
    }

    /// Lays a king's chain that meets no square twice, nor any of `avoided`, and returns its squares.
    pub fn path(&mut self, start: Square, avoided: &[Square]) -> Option<Vec<Square>> {
        let size = self.board.size();
        let jumps = self.length(size * size / 16 + 1);
        // A plain walk soon traps itself, so search depth first and keep the deepest path.
        let mut unvisited = Board::empty(size);
        for &square in avoided.iter().chain([&start]) {
            unvisited.set(square, Content::Light);
        }
        let (mut path, mut deepest, mut shared) = (vec![start], Vec::new(), 0);
        while let Some(&here) = path.last().filter(|_| deepest.len() <= jumps) {
            if let Some(to) = self.landing(here, |_, to| unvisited.holds(to, Content::Dark)) {
                unvisited.set(to, Content::Light);
                path.push(to);
            } else {
                path.pop();
                shared = shared.min(path.len());
            }
            if path.len() > deepest.len() {
                deepest.truncate(shared);
                deepest.extend(&path[shared..]);
                shared = path.len();
            }
        }
        deepest
            .windows(2)
            .for_each(|jump| self.lay(jump[0], jump[1]));
        self.board.set(start, Content::King);
        (deepest.len() > 1 && !avoided.contains(&start)).then_some(deepest)
    }

    /// Lays up to `jumps` jumps from `from`, which may cross the chains there are. Returns the end.
    pub fn trail(&mut self, mut from: Square, jumps: usize) -> Square {
        for _ in 0..jumps {
            let is_unused =
                |board: &Board, to: Square| board.holds(from.midpoint(to), Content::Dark);
            let Some(to) = self.landing(from, is_unused) else {
                break;
            };
            self.lay(from, to);
            from = to;
        }
        from
    }

    /// Lays the smallest loop at a random place, if it fits there, and returns its squares.
    pub fn diamond(&mut self) -> Option<[Square; 4]> {
        let centre = self.dark_square();
        let corners = diamond_corners(centre);
        corners
            .iter()
            .try_for_each(|&corner| self.board.get(corner).map(drop))?;
        for way in DIAGONALS {
            self.board.set(centre.step(way, 1), Content::Opponent);
        }
        Some(corners)
    }

    /// Lays every jump of a random lattice and a king to play them, if one chain can.
    pub fn fill_lattice(&mut self) -> Option<Square> {
        let (seed, size) = (self.dark_square(), self.board.size() as i32);
        // Only a corner of the lattice has a single jump, so a chain must start or end there.
        let near_edge = [1, 2, size - 1, size];
        let squares = near_edge
            .into_iter()
            .flat_map(|row| near_edge.map(|column| Square::new(row, column)));
        let corners: Vec<Square> = squares
            .filter(|square| square.lattice() == seed.lattice())
            .collect();
        if corners.len() > 2 {
            return None;
        }
        let between = |seed: i32| (2..size).filter(move |at| (at + seed) % 2 == 1);
        for row in between(seed.row) {
            for column in between(seed.column) {
                self.board.set(Square::new(row, column), Content::Opponent);
            }
        }
        let king = self.dice.pick(&corners).unwrap_or(seed);
        self.board.set(king, Content::King);
        Some(king)
    }

    /// Puts a king on `square`, unless it is taken or a chain in `lattice` lands there.
    pub fn decoy(&mut self, square: Square, lattice: usize) {
        let is_in_the_way =
            square.lattice() == lattice && self.board.jumps(square).next().is_some();
        if self.board.holds(square, Content::Dark) && !is_in_the_way {
            self.board.set(square, Content::King);
        }
    }
}

/// The four landing squares of the smallest loop round `centre`.
pub fn diamond_corners(centre: Square) -> [Square; 4] {
    [[-1, 0], [0, 1], [1, 0], [0, -1]].map(|way| centre.step(way, 2))
}
