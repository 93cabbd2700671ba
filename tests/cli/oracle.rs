//! Naive players and replays, which share nothing with the product. Boards are in the judge's format.

use std::collections::HashMap;

pub struct Maxit {
    pub size: usize,
    pub cells: Vec<i64>,
}

impl Maxit {
    pub fn parse(board: &str) -> Maxit {
        let numbers: Vec<i64> = board
            .split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect();
        Maxit {
            size: numbers[0] as usize,
            cells: numbers[1..].to_vec(),
        }
    }

    pub fn start(&self) -> usize {
        self.cells.iter().position(|&value| value == 0).unwrap()
    }

    /// The cells of the line to move in, by index.
    fn line(&self, here: usize, sign: i64) -> Vec<usize> {
        let cell = |index| {
            if sign > 0 {
                here / self.size * self.size + index
            } else {
                index * self.size + here % self.size
            }
        };
        (0..self.size).map(cell).collect()
    }

    pub fn best(&self) -> i64 {
        self.best_after(&[])
    }

    /// The best final score after some legal moves.
    pub fn best_after(&self, answer: &[i64]) -> i64 {
        let (mut here, mut sign, mut score, mut taken) = (self.start(), 1, 0, 1 << self.start());
        for &index in answer {
            here = self.line(here, sign)[index as usize];
            (score, sign, taken) = (score + sign * self.cells[here], -sign, taken | 1 << here);
        }
        score + self.best_from(here, sign, taken, &mut HashMap::new())
    }

    /// A finished game, each move chosen by the next of `picks`.
    pub fn play(&self, picks: &[usize]) -> Vec<i64> {
        let (mut cells, mut here, mut sign) = (self.cells.clone(), self.start(), 1);
        let step = |pick: &usize| {
            let line = self.line(here, sign);
            let free: Vec<_> = (0..self.size)
                .filter(|&index| cells[line[index]] != 0)
                .collect();
            let index = *free.get(pick % free.len().max(1))?;
            (here, sign, cells[line[index]]) = (line[index], -sign, 0);
            Some(index as i64)
        };
        picks.iter().map_while(step).collect()
    }

    fn best_from(
        &self,
        here: usize,
        sign: i64,
        taken: u32,
        known: &mut HashMap<(u32, usize), i64>,
    ) -> i64 {
        let line = self.line(here, sign);
        if let Some(&best) = known.get(&(taken, line[0])) {
            return best;
        }
        let free = line.iter().filter(|&&cell| taken >> cell & 1 == 0);
        let scores = free.map(|&cell| {
            sign * self.cells[cell] + self.best_from(cell, -sign, taken | 1 << cell, known)
        });
        let best = scores.max().unwrap_or(0);
        known.insert((taken, line[0]), best);
        best
    }

    /// The score of a legal, finished game.
    pub fn score(&self, answer: &[i64]) -> Option<i64> {
        let (mut cells, mut here, mut sign, mut score) = (self.cells.clone(), self.start(), 1, 0);
        for &index in answer {
            here = *self.line(here, sign).get(usize::try_from(index).ok()?)?;
            if cells[here] == 0 {
                return None;
            }
            score += sign * std::mem::take(&mut cells[here]);
            sign = -sign;
        }
        self.line(here, sign)
            .iter()
            .all(|&cell| cells[cell] == 0)
            .then_some(score)
    }
}

pub fn numbers(answer: &str) -> Vec<i64> {
    answer
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

pub type Square = (i64, i64);

#[derive(Clone)]
pub struct Checkers(pub HashMap<Square, char>);

impl Checkers {
    pub fn parse(board: &str) -> Checkers {
        let rows = (1..).zip(board.lines().skip(1));
        Checkers(
            rows.flat_map(|(row, text)| {
                (1..)
                    .zip(text.chars())
                    .map(move |(column, symbol)| ((row, column), symbol))
            })
            .collect(),
        )
    }

    pub fn find(&self, symbol: char) -> Vec<Square> {
        let mut squares: Vec<_> = self
            .0
            .keys()
            .copied()
            .filter(|square| self.0[square] == symbol)
            .collect();
        squares.sort();
        squares
    }

    fn after_jump(&self, from: Square, to: Square) -> Option<Checkers> {
        let over = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        let is_diagonal = (from.0 - to.0).abs() == 2 && (from.1 - to.1).abs() == 2;
        let symbols = [from, over, to].map(|square| self.0.get(&square).copied().unwrap_or(' '));
        (is_diagonal && symbols == ['K', 'o', '+']).then(|| {
            let mut next = self.clone();
            next.0.extend([(from, '+'), (over, '+'), (to, 'K')]);
            next
        })
    }

    /// Where a legal chain can jump next.
    pub fn landings(&self, chain: &[Square]) -> Vec<Square> {
        let board = chain.windows(2).fold(self.clone(), |board, jump| {
            board.after_jump(jump[0], jump[1]).unwrap()
        });
        let here = chain[chain.len() - 1];
        let around = [(-2, -2), (-2, 2), (2, -2), (2, 2)]
            .map(|(rows, columns)| (here.0 + rows, here.1 + columns));
        around
            .into_iter()
            .filter(|&to| board.after_jump(here, to).is_some())
            .collect()
    }

    pub fn is_win(&self, chain: &[Square]) -> bool {
        let end = chain.windows(2).try_fold(self.clone(), |board, jump| {
            board.after_jump(jump[0], jump[1])
        });
        end.is_some_and(|board| board.find('o').is_empty())
    }

    /// Up to `most` wins, the smallest first, by backtracking.
    pub fn wins(&self, most: usize) -> Vec<Vec<Square>> {
        let mut wins = Vec::new();
        self.find('K')
            .into_iter()
            .for_each(|king| self.extend(vec![king], most, &mut wins));
        wins
    }

    fn extend(&self, chain: Vec<Square>, most: usize, wins: &mut Vec<Vec<Square>>) {
        let here = chain[chain.len() - 1];
        if wins.len() == most {
            return;
        } else if self.find('o').is_empty() {
            return wins.push(chain);
        }
        for to in self.landings(&[here]) {
            self.after_jump(here, to)
                .unwrap()
                .extend([&chain[..], &[to]].concat(), most, wins);
        }
    }

    /// What `solve` must print.
    pub fn answer(&self) -> String {
        match self.wins(1).first() {
            Some(win) => win
                .iter()
                .map(|(row, column)| format!("{row} {column}\n"))
                .collect(),
            None => "impossible\n".into(),
        }
    }
}
