//! Checkers solvers with one plausible fault each, for measuring the standard test sets.

type Square = (i64, i64);

pub const BACKTRACKING_FAULTS: &[&str] = &[
    "first king only",
    "last king only",
    "first king with a jump only",
    "does not put pieces back",
    "does not put the king back",
    "does not remove pieces",
    "jumps kings",
    "lands on opponents",
    "passes over empty squares",
    "room for 100 jumps",
    "room for 255 kings",
];

pub const EULER_FAULTS: &[&str] = &[
    "no degree test",
    "only checks each step's length",
    "no connectivity test",
    "counts only the pieces in reach",
    "starts at any odd square",
    "allows an even king with two odd squares",
    "prints the trail backwards",
];

/// Either method can have these.
pub const COMMON_FAULTS: &[&str] = &[
    "lands on kings",
    "negative rows wrap",
    "negative columns wrap",
    "rows run into each other",
    "lands off the board",
    "no test for the last row",
    "no test for the last column",
    "avoids the first row",
    "avoids the last row",
    "avoids the first column",
    "avoids the last column",
    "ignores pieces on the edge",
    "counts pieces in a byte",
    "reads one digit of the size",
    "assumes an even size",
    "arrays one too small",
    "swaps rows and columns",
];

/// Only a whole set is sure to catch these, and not the mix.
pub const SET_ONLY_FAULTS: &[&str] = &[
    "stores N/2 squares to a row",
    "stores N/2 squares to a column",
];

pub const SMALL_ONLY_FAULTS: &[&str] = &["assumes a light corner"];

pub const LARGE_ONLY_FAULTS: &[&str] = &[
    "never backtracks",
    "never visits a square twice",
    "never returns to the start",
    "needs an odd king",
    "gives up if two kings can jump",
    "counts pieces in 16 bits",
    "keeps coordinates in a byte",
    "recursion limit of 50000",
];

pub struct Solver<'a> {
    pub fault: &'a str,
    /// The order in which it tries the four jumps.
    pub ways: [Square; 4],
    /// The problem's largest size.
    pub max_size: i64,
}

/// How the real program would end without an answer.
pub enum Stop {
    Crash,
    TimeOut,
}

#[derive(Clone)]
struct Grid {
    size: i64,
    cells: Vec<u8>,
    steps_left: usize,
}

impl Solver<'_> {
    fn has(&self, fault: &str) -> bool {
        self.fault == fault
    }

    fn index(&self, grid: &Grid, (mut row, mut column): Square) -> Result<Option<usize>, Stop> {
        let size = grid.size;
        row += size * i64::from(row < 0 && self.has("negative rows wrap"));
        column += size * i64::from(column < 0 && self.has("negative columns wrap"));
        let index = row * size + column;
        if (row == size && self.has("no test for the last row"))
            || (column == size && self.has("no test for the last column"))
        {
            return Err(Stop::Crash);
        }
        let is_inside = match self.has("rows run into each other") {
            true => (0..size * size).contains(&index),
            false => (0..size).contains(&row) && (0..size).contains(&column),
        };
        Ok(is_inside.then_some(index as usize))
    }

    /// The landing square and the index of the piece, for each jump that the solver sees.
    fn jumps(&self, grid: &Grid, (row, column): Square) -> Result<Vec<(Square, usize)>, Stop> {
        let mut jumps = Vec::new();
        for (down, right) in self.ways {
            let Some(over) = self.index(grid, (row + down, column + right))? else {
                continue;
            };
            let can_pass = match grid.cells[over] {
                b'K' => self.has("jumps kings"),
                b'+' => self.has("passes over empty squares"),
                piece => piece == b'o',
            };
            if !can_pass {
                continue;
            }
            let to = (row + 2 * down, column + 2 * right);
            let can_land = match self.index(grid, to)?.map(|index| grid.cells[index]) {
                None => self.has("lands off the board"),
                Some(b'K') => self.has("lands on kings"),
                Some(b'o') => self.has("lands on opponents"),
                Some(square) => square == b'+',
            };
            let is_avoided = match self.fault {
                "avoids the first row" => to.0 == 0,
                "avoids the last row" => to.0 == grid.size - 1,
                "avoids the first column" => to.1 == 0,
                "avoids the last column" => to.1 == grid.size - 1,
                "assumes an even size" => to.0.max(to.1) >= grid.size / 2 * 2,
                "stores N/2 squares to a row" => to.1.max(column) >= grid.size / 2 * 2,
                "stores N/2 squares to a column" => to.0.max(row) >= grid.size / 2 * 2,
                "assumes a light corner" => (to.0 + to.1) % 2 == 0,
                _ => false,
            };
            if can_land && !is_avoided {
                jumps.push((to, over));
            }
        }
        Ok(jumps)
    }

    /// The answer as the solver would print it.
    pub fn solve(&self, board: &str, backtracks: bool) -> Result<String, Stop> {
        let (size, rows) = board.split_once('\n').unwrap();
        let mut grid = Grid {
            size: size.parse().unwrap(),
            cells: rows.replace('\n', "").into_bytes(),
            steps_left: if backtracks { 100_000 } else { 400_000 },
        };
        let size = grid.size;
        let find = |wanted: u8| -> Vec<Square> {
            let indices = (0..size * size).filter(|&index| grid.cells[index as usize] == wanted);
            indices.map(|index| (index / size, index % size)).collect()
        };
        let (mut kings, mut pieces) = (find(b'K'), find(b'o'));
        if (self.has("reads one digit of the size") && size > 9)
            || (self.has("arrays one too small") && size == self.max_size)
            || (self.has("room for 255 kings") && kings.len() > 255)
        {
            return Err(Stop::Crash);
        }
        if self.has("ignores pieces on the edge") {
            pieces.retain(|&(row, column)| row.min(column) > 0 && row.max(column) < size - 1);
        }
        let count = match self.fault {
            "counts pieces in a byte" => pieces.len() % 256,
            "counts pieces in 16 bits" => pieces.len() % 65_536,
            _ => pieces.len(),
        };
        let can_jump =
            |&king: &Square| self.jumps(&grid, king).is_ok_and(|jumps| !jumps.is_empty());
        match self.fault {
            "first king only" => kings.truncate(1),
            "last king only" => kings = kings.split_off(kings.len() - 1),
            "first king with a jump only" => {
                kings = kings.into_iter().filter(can_jump).take(1).collect()
            }
            "gives up if two kings can jump"
                if kings.iter().copied().filter(can_jump).count() > 1 =>
            {
                kings.clear()
            }
            _ => {}
        }
        for king in kings {
            if self.jumps(&grid, king)?.is_empty() {
                continue;
            }
            let home = (king.0 * size + king.1) as usize;
            grid.cells[home] = if self.has("never returns to the start") {
                b'K'
            } else {
                b'+'
            };
            let mut chain = vec![king];
            let has_won = match backtracks {
                true => self.backtrack(&mut grid, &mut chain, count)?,
                false => self.euler(grid.clone(), &mut chain, count)?,
            };
            if !backtracks && !has_won {
                let steps_left = grid.steps_left.checked_sub(chain.len());
                grid.steps_left = steps_left.ok_or(Stop::TimeOut)?;
            }
            if has_won {
                let line = |&(row, column): &Square| match self.fault {
                    "swaps rows and columns" => format!("{} {}\n", column + 1, row + 1),
                    "keeps coordinates in a byte" => {
                        format!("{} {}\n", row % 256 + 1, column % 256 + 1)
                    }
                    _ => format!("{} {}\n", row + 1, column + 1),
                };
                return Ok(chain.iter().map(line).collect());
            }
            grid.cells[home] = if self.has("does not put the king back") {
                b'+'
            } else {
                b'K'
            };
        }
        Ok("impossible\n".into())
    }

    fn backtrack(
        &self,
        grid: &mut Grid,
        chain: &mut Vec<Square>,
        left: usize,
    ) -> Result<bool, Stop> {
        grid.steps_left = grid.steps_left.checked_sub(1).ok_or(Stop::TimeOut)?;
        if self.has("room for 100 jumps") && chain.len() > 101 {
            return Err(Stop::Crash);
        } else if left == 0 {
            return Ok(true);
        }
        for (to, over) in self.jumps(grid, chain[chain.len() - 1])? {
            let piece = grid.cells[over];
            if !self.has("does not remove pieces") {
                grid.cells[over] = b'-';
            }
            chain.push(to);
            // A king that lands on an opponent overwrites it.
            let landing = self.index(grid, to)?.map(|index| grid.cells[index]);
            let taken = usize::from(piece == b'o') + usize::from(landing == Some(b'o'));
            if self.backtrack(grid, chain, left.saturating_sub(taken))? {
                return Ok(true);
            }
            chain.pop();
            if !self.has("does not put pieces back") {
                grid.cells[over] = piece;
            }
        }
        Ok(false)
    }

    /// Hierholzer's algorithm from the king, which is all that `chain` holds.
    fn euler(&self, whole: Grid, chain: &mut Vec<Square>, count: usize) -> Result<bool, Stop> {
        let king = chain[0];
        let trail_from = |start: Square| -> Result<Vec<Square>, Stop> {
            let (mut grid, mut stack, mut trail) = (whole.clone(), vec![start], Vec::new());
            while let Some(&here) = stack.last() {
                let mut jumps = self.jumps(&grid, here)?.into_iter();
                match jumps.find(|(to, _)| {
                    !(self.has("never visits a square twice")
                        && stack.iter().rev().take(1000).any(|square| square == to))
                }) {
                    Some(_) if self.has("recursion limit of 50000") && stack.len() > 50_000 => {
                        return Err(Stop::Crash);
                    }
                    Some((to, over)) => {
                        grid.cells[over] = b'-';
                        stack.push(to);
                    }
                    None if self.has("never backtracks") => return Ok(stack),
                    None => trail.extend(stack.pop()),
                }
            }
            Ok(trail.into_iter().rev().collect())
        };
        *chain = trail_from(king)?;
        let mut odd = chain.clone();
        odd.sort_unstable();
        odd.dedup();
        odd.retain(|&square| {
            self.jumps(&whole, square)
                .is_ok_and(|jumps| jumps.len() % 2 == 1)
        });
        let has_right_degrees = match self.fault {
            "no degree test" => true,
            "only checks each step's length" => chain.windows(2).all(|step| {
                step[0].0.abs_diff(step[1].0) == 2 && step[0].1.abs_diff(step[1].1) == 2
            }),
            "starts at any odd square" | "allows an even king with two odd squares" => {
                odd.len() <= 2
            }
            "needs an odd king" => odd.len() == 2 && odd.contains(&king),
            _ => odd.iter().filter(|&&square| square != king).count() <= 1,
        };
        let takes_all = match self.fault {
            "counts only the pieces in reach" => true,
            "no connectivity test" => {
                let squares = (0..whole.size)
                    .flat_map(|row| (0..whole.size).map(move |column| (row, column)));
                let in_lattice = |&(row, column): &Square| {
                    (row - king.0) % 2 == 0 && (row + column - king.0 - king.1) % 4 == 0
                };
                let degree = |square| self.jumps(&whole, square).map_or(0, |jumps| jumps.len());
                squares.filter(in_lattice).map(degree).sum::<usize>() == 2 * count
            }
            _ => chain.len() == count + 1,
        };
        match self.fault {
            "starts at any odd square" if odd.len() == 2 && !odd.contains(&king) => {
                *chain = trail_from(odd[0])?
            }
            "prints the trail backwards" => chain.reverse(),
            _ => {}
        }
        Ok(has_right_degrees && takes_all)
    }
}
