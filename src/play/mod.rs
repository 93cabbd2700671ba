//! A game by hand, a line at a time.

mod checkers;
mod maxit;

use std::io::{self, BufRead, Read, Write};

use crate::basics::words::printable;
use crate::game::Board;
use crate::input::{Answer, Claim, Text};
use crate::maxit::Direction;
use crate::referee::{Referee, Rules, Ruling, read_answer};

pub const BOARD_IS_A_FILE: &str = "standard input is for the moves, so the board must be a file; \
     save it, as `gen maxit --size 8 > board.txt` does, and type `check play board.txt`";
const MAX_LINE_BYTES: u64 = 1 << 20;

/// Someone at a terminal, or a script.
pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub out: &'a mut dyn Write,
    /// A terminal shows what is typed. Otherwise we do.
    pub is_terminal: bool,
}

impl Console<'_> {
    /// `None` when the input ends.
    fn ask(&mut self) -> io::Result<Option<String>> {
        write!(self.out, "> ")?;
        self.out.flush()?;
        let mut bytes: Vec<u8> = Vec::new();
        let length = Read::take(&mut *self.input, MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if length as u64 == MAX_LINE_BYTES {
            return Err(io::Error::other(
                "a line of input is past the limit of 1 MiB",
            ));
        }
        let line = String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_string();
        if !self.is_terminal || length == 0 {
            writeln!(self.out, "{}", printable(&line))?;
        }
        Ok((length > 0).then_some(line))
    }
}

pub struct Session<'a> {
    pub board: &'a Board,
    pub rules: Rules,
    /// The moves that the engine makes, in the two-player game.
    pub engine_side: Option<Direction>,
}

impl Session<'_> {
    /// Plays until the game or the input ends, prints the answer, and returns the ruling on it.
    pub fn play(&self, console: &mut Console) -> io::Result<Ruling> {
        writeln!(console.out, "{}", self.instructions())?;
        let claim = self.converse(console)?;
        if let (Board::Maxit(field), true) = (self.board, !claim.numbers().is_empty()) {
            maxit::show_end(console.out, field, claim.numbers())?;
        }
        write!(console.out, "{}", claim.spelt(self.board.game()))?;
        let answer = Answer {
            claim,
            ..Answer::default()
        };
        Ok(Referee::new(self.board, self.rules).judge(&Ok(answer), None))
    }

    fn instructions(&self) -> String {
        let moves = match self.board {
            Board::Maxit(_) => "an index",
            Board::Checkers(_) => "a square as `row column`, or `impossible`",
        };
        format!("type {moves}; or `hint`, `undo` or `quit`")
    }

    fn converse(&self, console: &mut Console) -> io::Result<Claim> {
        let mut played: Vec<i32> = Vec::new();
        // The length of `played` before each of the person's moves.
        let mut turns: Vec<usize> = Vec::new();
        let mut has_changed = true;
        loop {
            if std::mem::take(&mut has_changed) && !self.begin_turn(console.out, &mut played)? {
                break;
            }
            let Some(line) = console.ask()? else {
                break;
            };
            let out = &mut *console.out;
            match line.to_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => break,
                "help" | "?" => writeln!(out, "{}", self.instructions())?,
                "hint" | "h" => writeln!(out, "{}", self.hint(&played))?,
                "undo" | "u" => match turns.pop() {
                    Some(length) => {
                        played.truncate(length);
                        has_changed = true;
                    }
                    None => writeln!(out, "there is nothing to undo")?,
                },
                row if is_row_of_a_board(row) && !console.is_terminal => {
                    return Err(io::Error::other(BOARD_IS_A_FILE));
                }
                _ => match self.read_moves(&line, &played) {
                    Ok(Claim::Impossible) => return Ok(Claim::Impossible),
                    Ok(Claim::Numbers(numbers)) => {
                        let step = self.board.game().numbers_per_move();
                        turns.extend((played.len()..played.len() + numbers.len()).step_by(step));
                        played.extend(numbers);
                        has_changed = true;
                    }
                    Err(reason) => writeln!(out, "{}", printable(&reason))?,
                },
            }
        }
        Ok(Claim::Numbers(played))
    }

    /// Lets the engine move, and shows the position. `false` if the game is over.
    fn begin_turn(&self, out: &mut dyn Write, played: &mut Vec<i32>) -> io::Result<bool> {
        match self.board {
            Board::Maxit(field) => {
                maxit::begin_turn(out, field, played, self.engine_side, self.rules)
            }
            Board::Checkers(board) => checkers::begin_turn(out, board, played),
        }
    }

    fn hint(&self, played: &[i32]) -> String {
        match self.board {
            Board::Maxit(field) => maxit::hint(field, played, self.rules),
            Board::Checkers(board) => checkers::hint(board, played),
        }
    }

    /// The moves on a line, if they are all legal after `played`.
    fn read_moves(&self, line: &str, played: &[i32]) -> Result<Claim, String> {
        // Whether `H2` is in turn depends on the moves so far.
        let position = match self.board {
            Board::Maxit(field) => {
                &Board::Maxit(crate::maxit::replay::replay(field, played).position)
            }
            Board::Checkers(_) => self.board,
        };
        let answer =
            Text::decode(line.into()).and_then(|text| read_answer(&text, position, self.rules));
        let claim = answer
            .map_err(|_| format!("that is not a move; {}", self.instructions()))?
            .claim;
        if self.engine_side.is_some() && claim.numbers().len() > 1 {
            return Err("one move at a time: the engine has the next".into());
        }
        let whole = [played, claim.numbers()].concat();
        let broken_rule = match self.board {
            Board::Maxit(field) => crate::maxit::replay::replay(field, &whole)
                .illegal
                .map(|illegal| illegal.to_string()),
            Board::Checkers(board) => checkers::replayed(board, &whole)
                .illegal
                .map(|illegal| illegal.to_string()),
        };
        broken_rule.map_or(Ok(claim), |rule| Err(format!("illegal: {rule}; try again")))
    }
}

/// No move is spelt as checkers squares are, and none is negative.
fn is_row_of_a_board(line: &str) -> bool {
    let is_checkers = line.len() >= 4 && line.chars().all(|square| "-+ko".contains(square));
    let values: Option<Vec<i32>> = line
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect();
    let is_maxit = |values: Vec<i32>| {
        values.len() > 1 && line.contains(['+', '-']) && values.iter().any(|&value| value <= 0)
    };
    is_checkers || values.is_some_and(is_maxit)
}
