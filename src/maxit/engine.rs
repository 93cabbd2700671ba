//! The two-player game, by iteratively deepened alpha-beta with null windows and a
//! transposition table.
//!
//! Both players add up what they take, so this is negamax: a move's value is its cell's, minus
//! the value of the position after it.

use std::cmp::Reverse;

use super::flow::Stopped;
use super::{Cell, Field, Players, greedy};
use crate::basics::deadline::Deadline;
use crate::basics::dice::Dice;

/// Up to this many cells, each has its own bit of the table's key. With more, keys are Zobrist
/// hashes, which can collide and so prove nothing.
pub const MAX_PROVED_CELLS: usize = u64::BITS as usize;
/// A position with no more cells than this is solved, whatever the time limit.
const TRIVIAL_CELLS: usize = 25;
/// About the most that can be solved in seconds.
const CELLS_WORTH_A_PROOF: usize = 40;
const DEPTH_BEFORE_A_PROOF: u16 = 10;
const REPLIES_COUNTED: usize = 5;
/// 32 MB of table.
const MAX_TABLE_BITS: usize = 20;
const NODES_PER_CLOCK_CHECK: usize = 256;
const INFINITY: i64 = i64::MAX / 4;
/// The depth recorded for a search that the depth limit never cut off.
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
struct Edge {
    value: i32,
    cell: u32,
    /// The line across: rows are `0..size`, and columns `size..2 * size`.
    to: u16,
}

#[derive(Clone, Copy)]
struct RankedMove {
    estimate: i64,
    edge: Edge,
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
    /// For each line, by falling value.
    edges: Vec<Vec<Edge>>,
    /// For each line, how many of its first edges are known to be taken.
    taken_prefix: Vec<usize>,
    is_taken: Vec<bool>,
    keys: Vec<u64>,
    /// The key of the set of cells taken. That set also determines the line to move in.
    key: u64,
    /// Move ordering charges this for each reply that a move allows. It is the mean magnitude of
    /// the cells, which gave the smallest searches.
    cost_of_a_reply: i64,
    table: Vec<Entry>,
    /// The moves of each search in progress, best first.
    move_stack: Vec<RankedMove>,
    /// Counts the values that rest on a search which the depth limit cut off.
    depth_cutoffs: usize,
    nodes: usize,
    deadline: Option<Deadline>,
}

impl Engine {
    /// For `base` and the positions that play from it reaches. The table suits the `deadline`.
    pub fn new(base: &Field, deadline: Deadline) -> Engine {
        let size = base.size();
        let cells = base.remaining();
        let mut edges: Vec<Vec<Edge>> = vec![Vec::new(); 2 * size];
        for (cell, (Cell { row, column }, value)) in (0..).zip(base.cells()) {
            edges[row].push(Edge {
                value,
                cell,
                to: (size + column) as u16,
            });
            edges[size + column].push(Edge {
                value,
                cell,
                to: row as u16,
            });
        }
        edges
            .iter_mut()
            .for_each(|edges| edges.sort_by_key(|edge| Reverse(edge.value)));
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
            edges,
            taken_prefix: vec![0; 2 * size],
            is_taken: vec![false; cells],
            keys: (0..cells).map(key_of).collect(),
            key: 0,
            cost_of_a_reply: base.total_magnitude() / cells.max(1) as i64,
            table: vec![
                Entry::default();
                1 << MAX_TABLE_BITS.min(cells / 2 + 4).min(bits_for_time)
            ],
            move_stack: Vec::new(),
            depth_cutoffs: 0,
            nodes: 0,
            deadline: None,
        }
    }

    /// Takes a cell of the base position, or puts it back.
    pub fn toggle(&mut self, cell: Cell) {
        let lines = [cell.row, self.size + cell.column];
        if let Some(&edge) = self.edges[lines[0]]
            .iter()
            .find(|edge| usize::from(edge.to) == lines[1])
        {
            self.flip(edge);
        }
        for line in lines {
            self.taken_prefix[line] = self.edges[line]
                .iter()
                .take_while(|edge| self.is_taken[edge.cell as usize])
                .count();
        }
    }

    fn flip(&mut self, edge: Edge) {
        self.is_taken[edge.cell as usize] ^= true;
        self.key ^= self.keys[edge.cell as usize];
    }

    /// The best move in `position`, whose cells must be those left. `None` once the game is over.
    pub fn choose(&mut self, position: &Field, deadline: Deadline) -> Option<Choice> {
        let line = position.line();
        self.available(line).next()?;
        let mut choice: Option<Choice> = None;
        // Even depths give both players as many moves. A proof is cheaper if it skips
        // the depths between the first few and the end of the game.
        let is_provable = position.remaining() <= CELLS_WORTH_A_PROOF;
        let last_step = if is_provable {
            DEPTH_BEFORE_A_PROOF
        } else {
            MAX_DEPTH
        };
        for depth in (2..=last_step).step_by(2).chain([MAX_DEPTH]) {
            self.deadline =
                (choice.is_some() && position.remaining() > TRIVIAL_CELLS).then_some(deadline);
            self.depth_cutoffs = 0;
            let Ok((value, to)) = self.mtd_search(
                line,
                depth,
                choice.map_or(0, |choice| position.direction.sign() * choice.value),
            ) else {
                break;
            };
            let is_proof = self.depth_cutoffs == 0 && self.keys.len() <= MAX_PROVED_CELLS;
            choice = Some(Choice {
                index: usize::from(to) % self.size,
                value: position.direction.sign() * value,
                depth: (!is_proof).then_some(depth),
            });
            if self.depth_cutoffs == 0
                || (position.remaining() > TRIVIAL_CELLS && deadline.has_passed())
            {
                break;
            }
        }
        choice
    }

    /// MTD(f): finds the value from a guess, by null-window searches with a doubling step.
    fn mtd_search(&mut self, line: usize, depth: u16, guess: i64) -> Result<(i64, u16), Stopped> {
        let (mut lower, mut upper) = (-INFINITY, INFINITY);
        let mut best_to = 0;
        let mut target = guess;
        let mut step = 1;
        while lower < upper {
            let (value, to) = self.search_moves(line, depth, target)?;
            if value >= target {
                (lower, best_to, target) = (value, to, value + step);
            } else {
                (upper, target) = (value, value + 1 - step);
            }
            if target <= lower || target > upper {
                target = lower.midpoint(upper).max(lower + 1);
            }
            step = step.saturating_mul(2).min(INFINITY / 4);
        }
        Ok((lower, best_to))
    }

    fn available(&self, line: usize) -> impl Iterator<Item = Edge> {
        self.edges[line][self.taken_prefix[line]..]
            .iter()
            .copied()
            .filter(|edge| !self.is_taken[edge.cell as usize])
    }

    fn slot(&self) -> usize {
        (self.key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.table.len().ilog2()))
            as usize
    }

    fn entry(&self) -> Option<Entry> {
        Some(self.table[self.slot()]).filter(|entry| entry.key == self.key && entry.depth > 0)
    }

    /// The value of the position to the player in `line`. It is a lower bound if it reaches
    /// `target`, and otherwise an upper one.
    fn search(&mut self, line: usize, depth: u16, target: i64) -> Result<i64, Stopped> {
        let Some(best_edge) = self.available(line).next() else {
            return Ok(0);
        };
        if depth == 1 {
            self.depth_cutoffs += 1;
            return Ok(best_edge.value.into());
        } else if self.available(line).nth(1).is_none() {
            // A forced move is quicker to make than to look up.
            return self.move_value(best_edge, depth, target);
        }
        if let Some(entry) = self.entry().filter(|entry| entry.depth >= depth)
            && (entry.lower >= target || entry.upper < target)
        {
            self.depth_cutoffs += usize::from(entry.depth != TO_THE_END);
            return Ok(if entry.upper < target {
                entry.upper
            } else {
                entry.lower
            });
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK)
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
        let first = self.move_stack.len();
        let depth_cutoffs = self.depth_cutoffs;
        self.list_moves(line, depth);
        let outcome = self.try_moves(first, depth, target);
        self.move_stack.truncate(first);
        let (value, best_to) = outcome?;
        let depth = if self.depth_cutoffs == depth_cutoffs {
            TO_THE_END
        } else {
            depth
        };
        let fresh = Entry {
            key: self.key,
            lower: -INFINITY,
            upper: INFINITY,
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

    /// Orders the moves by their value minus the best reply. A proof also prefers moves that
    /// allow few replies.
    fn list_moves(&mut self, line: usize, depth: u16) {
        // Near the depth limit, the best reply alone is the better guide.
        let is_a_proof = usize::from(depth) > CELLS_WORTH_A_PROOF;
        let (cost_of_a_reply, counted) = if is_a_proof {
            (self.cost_of_a_reply, REPLIES_COUNTED)
        } else {
            (0, 0)
        };

        let mut move_stack = std::mem::take(&mut self.move_stack);
        let first = move_stack.len();
        move_stack.extend(self.available(line).map(|edge| {
            let gain = i64::from(edge.value);
            let mut replies = self
                .available(edge.to.into())
                .filter(|reply| reply.cell != edge.cell);
            let best_reply = replies
                .next()
                .map_or(0, |reply| i64::from(reply.value) + cost_of_a_reply);
            let others = replies.take(counted).count() as i64;
            RankedMove {
                estimate: gain - best_reply - others * cost_of_a_reply,
                edge,
            }
        }));
        move_stack[first..].sort_unstable_by_key(|ranked| Reverse(ranked.estimate));
        self.move_stack = move_stack;
    }

    fn try_moves(&mut self, first: usize, depth: u16, target: i64) -> Result<(i64, u16), Stopped> {
        let mut best = (-INFINITY, 0);
        for place in first..self.move_stack.len() {
            let edge = self.move_stack[place].edge;
            best = best.max((self.move_value(edge, depth, target)?, edge.to));
            if best.0 >= target {
                break;
            }
        }
        Ok(best)
    }

    fn move_value(&mut self, edge: Edge, depth: u16, target: i64) -> Result<i64, Stopped> {
        let gain = i64::from(edge.value);
        self.flip(edge);
        let reply = self.search(edge.to.into(), depth - 1, gain - target + 1);
        self.flip(edge);
        Ok(gain - reply?)
    }
}

pub fn choose(position: &Field, deadline: Deadline) -> Option<Choice> {
    Engine::new(position, deadline).choose(position, deadline)
}

/// Both sides of the rest of the game, and whether every move is proved. The first gets most of
/// the time.
pub fn play_out(position: &Field, deadline: Deadline) -> (Vec<usize>, bool) {
    let mut engine = Engine::new(position, deadline);
    let mut position = position.clone();
    let mut indices: Vec<usize> = Vec::new();
    let mut is_proved = true;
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
