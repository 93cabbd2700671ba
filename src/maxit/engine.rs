//! The two-player game, by iteratively deepened alpha-beta with null windows and a table.
//!
//! Both players add up what they take, so a position is worth the best cell's value less the
//! worth of the position after it.

use std::cmp::Reverse;

use super::flow::Stopped;
use super::{Cell, Field, Players, greedy};
use crate::basics::deadline::Deadline;
use crate::basics::dice::Dice;

/// Up to here each cell has its own bit of the key. Beyond, keys can collide, and prove nothing.
pub const MAX_PROVED_CELLS: usize = u64::BITS as usize;
/// A position with no more cells than this is solved, whatever the time limit.
const TRIVIAL_CELLS: usize = 25;
/// About the most that can be solved in seconds.
const CELLS_WORTH_A_PROOF: usize = 40;
const DEPTH_BEFORE_A_PROOF: u16 = 10;
const REPLIES_COUNTED: usize = 5;
/// 32 MB of table.
const MAX_TABLE_BITS: usize = 20;
const NODES_PER_CLOCK_LOOK: usize = 256;
const BEYOND_ANY_VALUE: i64 = i64::MAX / 4;
/// Stands in the table for a search that met no horizon.
const TO_THE_END: u16 = u16::MAX;
/// Keeps the recursion within any stack.
const MAX_DEPTH: u16 = 200;

#[derive(Clone, Copy)]
pub struct Choice {
    /// As an answer would give it.
    pub index: usize,
    /// The row player's total minus the column player's, from here on.
    pub value: i64,
    /// How many moves ahead the search looked. `None` if it is a proof.
    pub depth: Option<u16>,
}

/// A cell, as one of its lines sees it.
#[derive(Clone, Copy)]
struct Exit {
    value: i32,
    cell: u32,
    /// The line across: rows are `0..size`, and columns `size..2 * size`.
    to: u16,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    lower: i64,
    upper: i64,
    /// 0 in an empty entry.
    depth: u16,
}

pub struct Engine {
    size: usize,
    /// For each line, the richest first.
    exits: Vec<Vec<Exit>>,
    /// For each line, how many of its first exits are known to be taken.
    spent: Vec<usize>,
    is_taken: Vec<bool>,
    keys: Vec<u64>,
    /// Of the cells taken, which also fix the line to move in.
    key: u64,
    /// For ordering moves: the mean magnitude, which searched the fewest nodes.
    cost_of_a_reply: i64,
    table: Vec<Entry>,
    /// The moves of each search in progress, each after its promise.
    pending: Vec<(Reverse<i64>, Exit)>,
    /// Counts the values that rest on a cut-off search.
    horizons: usize,
    nodes: usize,
    deadline: Option<Deadline>,
}

impl Engine {
    /// For `base` and the positions that play from it reaches. The table suits the `deadline`.
    pub fn new(base: &Field, deadline: Deadline) -> Engine {
        let (size, cells) = (base.size(), base.remaining());
        let mut exits: Vec<Vec<Exit>> = vec![Vec::new(); 2 * size];
        for (cell, (Cell { row, column }, value)) in (0..).zip(base.cells()) {
            exits[row].push(Exit {
                value,
                cell,
                to: (size + column) as u16,
            });
            exits[size + column].push(Exit {
                value,
                cell,
                to: row as u16,
            });
        }
        exits
            .iter_mut()
            .for_each(|exits| exits.sort_by_key(|exit| Reverse(exit.value)));
        let mut dice = Dice::new(0);
        let key_of = |cell: usize| {
            if cells <= MAX_PROVED_CELLS {
                1 << cell
            } else {
                dice.word()
            }
        };
        // A search fills about an entry a microsecond.
        let bits_for_time = deadline.time_left().as_micros().max(1 << 14).ilog2() as usize;
        Engine {
            size,
            exits,
            spent: vec![0; 2 * size],
            is_taken: vec![false; cells],
            keys: (0..cells).map(key_of).collect(),
            key: 0,
            cost_of_a_reply: base.total_magnitude() / cells.max(1) as i64,
            table: vec![
                Entry::default();
                1 << MAX_TABLE_BITS.min(cells / 2 + 4).min(bits_for_time)
            ],
            pending: Vec::new(),
            horizons: 0,
            nodes: 0,
            deadline: None,
        }
    }

    /// Takes a cell of the base position, or puts it back.
    pub fn toggle(&mut self, cell: Cell) {
        let lines = [cell.row, self.size + cell.column];
        if let Some(&exit) = self.exits[lines[0]]
            .iter()
            .find(|exit| usize::from(exit.to) == lines[1])
        {
            self.flip(exit);
        }
        for line in lines {
            self.spent[line] = self.exits[line]
                .iter()
                .take_while(|exit| self.is_taken[exit.cell as usize])
                .count();
        }
    }

    fn flip(&mut self, exit: Exit) {
        self.is_taken[exit.cell as usize] ^= true;
        self.key ^= self.keys[exit.cell as usize];
    }

    /// The best move in `position`, whose cells must be those left. `None` once the game is over.
    pub fn choose(&mut self, position: &Field, deadline: Deadline) -> Option<Choice> {
        let line = position.line();
        self.open(line).next()?;
        let mut choice: Option<Choice> = None;
        // Even depths give both players as many moves. A proof is cheaper without the deeper ones.
        let is_provable = position.remaining() <= CELLS_WORTH_A_PROOF;
        let last_step = if is_provable {
            DEPTH_BEFORE_A_PROOF
        } else {
            MAX_DEPTH
        };
        for depth in (2..=last_step).step_by(2).chain([MAX_DEPTH]) {
            self.deadline =
                (choice.is_some() && position.remaining() > TRIVIAL_CELLS).then_some(deadline);
            self.horizons = 0;
            let Ok((value, to)) = self.home_in(
                line,
                depth,
                choice.map_or(0, |choice| position.direction.sign() * choice.value),
            ) else {
                break;
            };
            let is_proof = self.horizons == 0 && self.keys.len() <= MAX_PROVED_CELLS;
            choice = Some(Choice {
                index: usize::from(to) % self.size,
                value: position.direction.sign() * value,
                depth: (!is_proof).then_some(depth),
            });
            if self.horizons == 0 || (position.remaining() > TRIVIAL_CELLS && deadline.has_passed())
            {
                break;
            }
        }
        choice
    }

    /// Narrows in on the worth from a guess, by null-window searches in ever longer strides.
    fn home_in(&mut self, line: usize, depth: u16, guess: i64) -> Result<(i64, u16), Stopped> {
        let (mut lower, mut upper, mut best_to) = (-BEYOND_ANY_VALUE, BEYOND_ANY_VALUE, 0);
        let (mut target, mut stride) = (guess, 1);
        while lower < upper {
            let (value, to) = self.search_moves(line, depth, target)?;
            if value >= target {
                (lower, best_to, target) = (value, to, value + stride);
            } else {
                (upper, target) = (value, value + 1 - stride);
            }
            if target <= lower || target > upper {
                target = lower.midpoint(upper).max(lower + 1);
            }
            stride = stride.saturating_mul(2).min(BEYOND_ANY_VALUE / 4);
        }
        Ok((lower, best_to))
    }

    fn open(&self, line: usize) -> impl Iterator<Item = Exit> {
        self.exits[line][self.spent[line]..]
            .iter()
            .copied()
            .filter(|exit| !self.is_taken[exit.cell as usize])
    }

    fn slot(&self) -> usize {
        (self.key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.table.len().ilog2()))
            as usize
    }

    fn entry(&self) -> Option<Entry> {
        Some(self.table[self.slot()]).filter(|entry| entry.key == self.key && entry.depth > 0)
    }

    /// The worth of the position to the player in `line`. It is a lower bound if it reaches
    /// `target`, and otherwise an upper one.
    fn search(&mut self, line: usize, depth: u16, target: i64) -> Result<i64, Stopped> {
        let Some(richest) = self.open(line).next() else {
            return Ok(0);
        };
        if depth == 1 {
            self.horizons += 1;
            return Ok(richest.value.into());
        } else if self.open(line).nth(1).is_none() {
            // A forced move is quicker to make than to look up.
            return self.worth(richest, depth, target);
        }
        if let Some(entry) = self.entry().filter(|entry| entry.depth >= depth)
            && (entry.lower >= target || entry.upper < target)
        {
            self.horizons += usize::from(entry.depth != TO_THE_END);
            return Ok(if entry.upper < target {
                entry.upper
            } else {
                entry.lower
            });
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_LOOK)
            && self.deadline.is_some_and(Deadline::has_passed)
        {
            return Err(Stopped);
        }
        Ok(self.search_moves(line, depth, target)?.0)
    }

    /// Also returns the line that the best move enters.
    fn search_moves(
        &mut self,
        line: usize,
        depth: u16,
        target: i64,
    ) -> Result<(i64, u16), Stopped> {
        let (first, horizons) = (self.pending.len(), self.horizons);
        self.list_moves(line, depth);
        let outcome = self.try_moves(first, depth, target);
        self.pending.truncate(first);
        let (value, best_to) = outcome?;
        let depth = if self.horizons == horizons {
            TO_THE_END
        } else {
            depth
        };
        let fresh = Entry {
            key: self.key,
            lower: -BEYOND_ANY_VALUE,
            upper: BEYOND_ANY_VALUE,
            depth,
        };
        let mut entry = self
            .entry()
            .filter(|entry| entry.depth == depth)
            .unwrap_or(fresh);
        if value >= target {
            entry.lower = value;
        } else {
            entry.upper = value;
        }
        let slot = self.slot();
        self.table[slot] = entry;
        Ok((value, best_to))
    }

    /// Moves go by their value less the richest reply, and in a proof by how few replies they leave.
    fn list_moves(&mut self, line: usize, depth: u16) {
        // Near a horizon, the richest reply alone is the better guide.
        let is_a_proof = usize::from(depth) > CELLS_WORTH_A_PROOF;
        let (cost_of_a_reply, counted) = if is_a_proof {
            (self.cost_of_a_reply, REPLIES_COUNTED)
        } else {
            (0, 0)
        };

        let mut pending = std::mem::take(&mut self.pending);
        let first = pending.len();
        pending.extend(self.open(line).map(|exit| {
            let gain = i64::from(exit.value);
            let mut replies = self
                .open(exit.to.into())
                .filter(|reply| reply.cell != exit.cell);
            let richest = replies
                .next()
                .map_or(0, |reply| i64::from(reply.value) + cost_of_a_reply);
            let others = replies.take(counted).count() as i64;
            (Reverse(gain - richest - others * cost_of_a_reply), exit)
        }));
        pending[first..].sort_unstable_by_key(|&(promise, _)| promise);
        self.pending = pending;
    }

    fn try_moves(&mut self, first: usize, depth: u16, target: i64) -> Result<(i64, u16), Stopped> {
        let mut best = (-BEYOND_ANY_VALUE, 0);
        for place in first..self.pending.len() {
            let (_, exit) = self.pending[place];
            best = best.max((self.worth(exit, depth, target)?, exit.to));
            if best.0 >= target {
                break;
            }
        }
        Ok(best)
    }

    fn worth(&mut self, exit: Exit, depth: u16, target: i64) -> Result<i64, Stopped> {
        let gain = i64::from(exit.value);
        self.flip(exit);
        let reply = self.search(exit.to.into(), depth - 1, gain - target + 1);
        self.flip(exit);
        Ok(gain - reply?)
    }
}

pub fn choose(position: &Field, deadline: Deadline) -> Option<Choice> {
    Engine::new(position, deadline).choose(position, deadline)
}

/// Both sides of the rest of the game, and whether every move is proved. The first gets most of
/// the time.
pub fn play_out(position: &Field, deadline: Deadline) -> (Vec<usize>, bool) {
    let (mut position, mut engine) = (position.clone(), Engine::new(position, deadline));
    let (mut indices, mut is_proved) = (Vec::new(), true);
    loop {
        if !indices.is_empty() && position.remaining() > MAX_PROVED_CELLS && deadline.has_passed() {
            indices.extend(greedy::finish(&position, Players::Two));
            return (indices, false);
        }
        let share = match indices.len() {
            0 => deadline.time_left() * 3 / 4,
            // A proof's later moves are mostly in the table already.
            _ if is_proved => deadline.time_left(),
            _ => deadline.time_left() / (position.remaining() as u32 / 2 + 2),
        };
        let Some(choice) = engine.choose(&position, Deadline::after(share)) else {
            return (indices, is_proved);
        };
        let cell = position.direction.target(position.current(), choice.index);
        position.take(cell);
        engine.toggle(cell);
        indices.push(choice.index);
        is_proved &= choice.depth.is_none();
    }
}
