//! Simple players: the peers for score, and the authors of games to analyse.

use crate::measure::Fallible;

/// Rates a move by what it gains and by its cell's number.
pub type Pick = fn(i64, usize) -> i64;

pub fn richest(gain: i64, _cell: usize) -> i64 {
    gain
}

pub fn poorest(gain: i64, _cell: usize) -> i64 {
    -gain
}

pub fn arbitrary(gain: i64, cell: usize) -> i64 {
    (gain + cell as i64).pow(2) * 7919 % 1009
}

pub struct Game {
    size: usize,
    cells: Vec<i64>,
    here: usize,
    /// +1 before a horizontal move, and -1 before a vertical one.
    pub sign: i64,
    pub score: i64,
    pub answer: String,
}

impl Game {
    /// `board` is a field in the judge's format that starts at the top left.
    pub fn new(board: &str) -> Fallible<Game> {
        let numbers: Vec<i64> = board
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        Ok(Game {
            size: numbers[0] as usize,
            cells: numbers[1..].to_vec(),
            here: 0,
            sign: 1,
            score: 0,
            answer: String::new(),
        })
    }

    fn cell(&self, index: usize) -> usize {
        match self.sign {
            1 => self.here / self.size * self.size + index,
            _ => index * self.size + self.here % self.size,
        }
    }

    /// `None` once the game is over.
    pub fn choose(&self, pick: Pick, sign: i64) -> Option<usize> {
        let choices = (0..self.size).filter(|&index| self.cells[self.cell(index)] != 0);
        choices.max_by_key(|&index| pick(sign * self.cells[self.cell(index)], self.cell(index)))
    }

    pub fn play(&mut self, index: usize) {
        self.here = self.cell(index);
        self.score += self.sign * std::mem::take(&mut self.cells[self.here]);
        self.sign = -self.sign;
        self.answer += &format!("{index} ");
    }

    /// Plays both directions for the single-player score, and returns the answer.
    pub fn finish(mut self, pick: Pick) -> String {
        while let Some(index) = self.choose(pick, self.sign) {
            self.play(index);
        }
        self.answer
    }
}
