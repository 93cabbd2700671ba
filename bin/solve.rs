//! Solves Maxit Single-Player (CodeAbbey 118) and Checkers (USACO December 2008) exactly.
//!
//! A whole submission: `rustc -O solve.rs`, Rust 1.63 or later, any edition.
//! SPDX-License-Identifier: MIT

use self::{bits::Bits, board::Board, board::Grid, flow::Flow, graph::Graph, graph::Line};
use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};
use std::{array, collections::BinaryHeap, env, ffi::OsString, fs::File, iter, mem, ops::Range};

fn main() {
	if env::args_os().any(|argument| argument == "--help" || argument == "-h") {
		let _ = io::stdout().write_all(cli::HELP.as_bytes());
	} else if let Err(message) = cli::main() {
		cli::note(format!("error: {message}"));
		std::process::exit(1);
	}
}

/// Arguments, messages and the exit code.
mod cli {
	use super::*;

	pub const HELP: &str = "\
Print the best answer to a Maxit field or a checkers board

Usage: solve [FILE] [--echo] [--time-limit SECONDS] [--verbose]

  [FILE]                The board [default: standard input]
  --echo                Print the board before the answer, for `check`
  --time-limit SECONDS  Stop proving a Maxit score after this long [default: 2]
  --verbose             Give the score, bound and proof status on standard error
";

	pub fn main() -> Result<(), String> {
		let (mut file, mut echo, mut verbose, mut limit) = (None, false, false, Duration::from_secs(2));
		let mut arguments = env::args_os().skip(1);
		while let Some(argument) = arguments.next() {
			let word = argument.to_string_lossy();
			match word.split_once('=').unwrap_or((&word, "")) {
				("--echo", "") => echo = true,
				("--verbose", "") => verbose = true,
				("--time-limit", "") => limit = seconds(arguments.next().unwrap_or_default())?,
				("--time-limit", value) => limit = seconds(value.into())?,
				_ if file.is_none() && (word == "-" || !word.starts_with('-')) => file = Some(argument),
				_ => return Err(format!("unexpected argument {word:?}; see --help")),
			}
		}
		let deadline = Instant::now() + limit;
		let mut lines = text::open(file.filter(|name| name != "-"), echo)?;
		let board = board::read(&mut lines)?;
		let echoed = io::stdout().write_all(&lines.echo.take().unwrap_or_default());
		match echoed.and_then(|()| answer(board, verbose, deadline)) {
			Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot write: {error}")),
			_ => Ok(()),
		}
	}

	/// Unlike `eprintln!`, survives a closed pipe.
	pub fn note(message: String) {
		let _ = writeln!(io::stderr(), "solve: {message}");
	}

	fn seconds(word: OsString) -> Result<Duration, String> {
		let seconds = word.to_string_lossy().parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
		seconds.map(Duration::from_secs_f64).ok_or(format!("--time-limit takes seconds, not {word:?}"))
	}

	fn answer(board: Board, verbose: bool, deadline: Instant) -> io::Result<()> {
		match board {
			Board::Maxit(field) => {
				let graph = Graph::new(&field);
				let game = maxit::solve(&graph, deadline);
				if verbose || game.gap > 0 {
					let score = game.score(&graph);
					let status = if game.gap == 0 { "proved optimal" } else { "not proved within --time-limit" };
					note(format!("score {score}, bound {}, {status}", score + game.gap));
				}
				output::moves(trail::lines(&graph, game.moves, game.end), field.size)
			}
			Board::Checkers(grid) => {
				if let Some([row, column]) = checkers::first_off_colour(&grid) {
					note(format!("warning: the square at row {row}, column {column} is off its colour"));
				}
				let win = checkers::smallest_win(&grid);
				if verbose {
					note(win.as_ref().map_or("proved impossible".into(), |win| format!("jumps: {}", win.len() - 1)));
				}
				output::win(win, grid.size)
			}
		}
	}
}

/// Bytes in any encoding to lines of text.
pub mod text {
	use super::*;

	const MAX_BYTES: u64 = 256 << 20;
	const BUFFER: usize = 1 << 15;

	pub struct TextLine {
		pub number: usize,
		pub text: Vec<u8>,
	}

	impl TextLine {
		pub fn error(&self, offset: usize, cause: &str) -> String {
			format!("line {}, column {}: {cause}", self.number, offset + 1)
		}

		pub fn stray(&self, offset: usize) -> String {
			let character = String::from_utf8_lossy(&self.text[offset..]).chars().next().unwrap_or(' ');
			self.error(offset, &format!("stray character {character:?}"))
		}

		/// The first offset from `from` that is not a separator.
		pub fn skip(&self, from: usize) -> usize {
			from + self.text[from..].iter().take_while(|&&byte| is_separator(byte)).count()
		}
	}

	pub fn is_separator(byte: u8) -> bool {
		b" \t\r\n,;|\"\x1a".contains(&byte)
	}

	/// Streams the input, which spares page faults.
	pub struct Lines {
		source: Box<dyn BufRead>,
		bytes: u64,
		line_end: u8,
		number: usize,
		pub echo: Option<Vec<u8>>,
	}

	pub fn open(file: Option<OsString>, echo: bool) -> Result<Lines, String> {
		let mut raw: Box<dyn Read> = Box::new(io::stdin());
		if let Some(name) = file {
			let file = File::open(&name).map_err(|e| format!("cannot read {name:?}: {e}"))?;
			check_length(file.metadata().map_or(0, |about| about.len()))?;
			raw = Box::new(file);
		}
		let mut head: Vec<u8> = Vec::with_capacity(BUFFER);
		let is_whole = (&mut raw).take(BUFFER as u64).read_to_end(&mut head).map_err(failed)? < BUFFER;
		match head[..] {
			[0xff, 0xfe, ..] | [1..=127, 0, ..] => head = utf16(head, &mut raw, [0, 8])?,
			[0xfe, 0xff, ..] | [0, 1..=127, ..] => head = utf16(head, &mut raw, [8, 0])?,
			_ => {}
		}
		// A lone carriage return ends a line only in a file that uses it throughout.
		let line_end = if count(&head, b'\r') > 2 * count(&head, b'\n') { b'\r' } else { b'\n' };
		// A short head met the end of the input, and a terminal would not report that twice.
		let rest = raw.take(if is_whole { 0 } else { MAX_BYTES });
		let source = io::Cursor::new(head).chain(io::BufReader::with_capacity(BUFFER, rest));
		Ok(Lines { source: Box::new(source), line_end, number: 0, bytes: 0, echo: echo.then(Vec::new) })
	}

	pub fn count(bytes: &[u8], wanted: u8) -> usize {
		// Byte-wide sums vectorise best, and 128 of them cannot overflow.
		let in_block = |block: &[u8]| block.iter().map(|&b| u8::from(b == wanted)).sum::<u8>();
		bytes.chunks(128).map(in_block).map(usize::from).sum()
	}

	fn failed(error: io::Error) -> String {
		format!("cannot read the input: {error}")
	}

	fn check_length(bytes: u64) -> Result<(), String> {
		if bytes > MAX_BYTES { Err("the input is past the limit of 256 MiB".into()) } else { Ok(()) }
	}

	fn utf16(mut bytes: Vec<u8>, rest: impl Read, shifts: [u8; 2]) -> Result<Vec<u8>, String> {
		rest.take(MAX_BYTES).read_to_end(&mut bytes).map_err(failed)?;
		check_length(bytes.len() as u64)?;
		let unit = |pair: &[u8]| pair.iter().zip(shifts).map(|(&b, by)| u16::from(b) << by).sum();
		Ok(String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<u16>>()).into())
	}

	fn plain(character: char) -> char {
		match character {
			'\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
			'\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
			other => other,
		}
	}

	impl Lines {
		/// The next line that is not blank.
		pub fn read(&mut self) -> Result<Option<TextLine>, String> {
			let mut text: Vec<u8> = Vec::new();
			while self.source.read_until(self.line_end, &mut text).map_err(failed)? > 0 {
				self.number += 1;
				self.bytes += text.len() as u64;
				check_length(self.bytes)?;
				if !text.is_ascii() {
					let decoded = String::from_utf8_lossy(&text);
					text = decoded.trim_start_matches('\u{feff}').chars().map(plain).collect::<String>().into();
				}
				text.truncate(text.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1));
				if !text.is_empty() {
					self.echo.iter_mut().for_each(|echo| echo.extend(text.iter().chain(b"\n")));
					return Ok(Some(TextLine { number: self.number, text }));
				}
			}
			Ok(None)
		}
	}
}

/// Lines of text to a validated board.
pub mod board {
	use super::text::{Lines, TextLine, is_separator};
	use std::iter;

	const MAXIT_SIZES: [usize; 2] = [1, 2000];
	const CHECKERS_SIZES: [usize; 2] = [4, 5000];
	const MAX_VALUE: u64 = 1_000_000_000;

	/// Row by row.
	pub struct Grid<Cell> {
		pub size: usize,
		pub cells: Vec<Cell>,
	}

	pub enum Board {
		/// Exactly one cell, the start, is 0.
		Maxit(Grid<i32>),
		/// Every cell is one of `-+Ko`.
		Checkers(Grid<u8>),
	}

	/// The size, if given, and the first two lines of cells.
	struct Rows {
		size: Option<usize>,
		size_place: String,
		line: TextLine,
		next: Option<TextLine>,
	}

	pub fn read(lines: &mut Lines) -> Result<Board, String> {
		let rows = skip_to_rows(lines)?;
		let missing = |what: &str| Err(format!("the board has no {what}"));
		if is_maxit(&rows.line.text) {
			let mut has_start = false;
			let field = read_grid(rows, lines, MAXIT_SIZES, |line, cells| read_numbers(line, cells, &mut has_start))?;
			return if has_start { Ok(Board::Maxit(field)) } else { missing("start cell (0)") };
		}
		match read_grid(rows, lines, CHECKERS_SIZES, read_squares)? {
			grid if !grid.cells.contains(&b'K') => missing("king (K)"),
			grid if !grid.cells.contains(&b'o') => missing("opponent (o)"),
			grid => Ok(Board::Checkers(grid)),
		}
	}

	fn is_title(line: &TextLine) -> bool {
		let first = line.text[line.skip(0)];
		let is_prose = |byte: &u8| byte.is_ascii_alphabetic() && !b"KkOo".contains(byte);
		first == b'#' || !b"+-:@0123456789".contains(&first) && line.text.iter().any(is_prose)
	}

	/// Counts, so that a stray character does not change the game.
	fn is_maxit(row: &[u8]) -> bool {
		let sample = || row.iter().filter(|&&byte| !is_separator(byte)).take(64);
		let count = |among: &[u8]| sample().filter(|byte| among.contains(byte)).count();
		2 * count(b"0123456789:@") >= count(b"+-KkOo")
	}

	/// The value of the digits at `from`, capped past every limit, and their end.
	fn digits(text: &[u8], from: usize) -> (u64, usize) {
		let run = text[from..].iter().take_while(|byte| byte.is_ascii_digit());
		run.fold((0, from), |(n, end), byte| (n.min(MAX_VALUE) * 10 + u64::from(byte - b'0'), end + 1))
	}

	fn skip_to_rows(rest: &mut Lines) -> Result<Rows, String> {
		let mut line = rest.read()?.ok_or("the input is empty")?;
		while is_title(&line) {
			line = rest.read()?.ok_or("the input holds no board")?;
		}
		let (first, mut next, mut size) = (line.skip(0), rest.read()?, None);
		let (number, end) = digits(&line.text, first);
		let size_place = line.error(first, "");
		if end == line.text.len() {
			line = next.ok_or(line.error(end, "the input ends after the size"))?;
			(size, next) = (Some(number.min(MAX_VALUE) as usize), rest.read()?);
		} else if next.is_none() && end > first && is_separator(line.text[end]) {
			line.text[..end].fill(b' ');
			size = Some(number.min(MAX_VALUE) as usize);
		}
		Ok(Rows { size, size_place, line, next })
	}

	fn read_grid<Cell>(
		Rows { size, size_place, mut line, mut next }: Rows,
		rest: &mut Lines,
		[least, most]: [usize; 2],
		mut read_row: impl FnMut(&TextLine, &mut Vec<Cell>) -> Result<(), String>,
	) -> Result<Grid<Cell>, String> {
		let allowed = |size: usize| match (least..=most).contains(&size) {
			true => Ok(size),
			false => Err(format!("{size_place}the size of this board must be from {least} to {most}")),
		};
		let mut cells: Vec<Cell> = Vec::with_capacity(allowed(size.unwrap_or(least))?.pow(2));
		read_row(&line, &mut cells)?;
		let size = allowed(size.unwrap_or(cells.len()))?;
		let on_one_line = cells.len() == size * size || cells.len() > size && next.is_none();
		let (rows, width) = if on_one_line { (1, size * size) } else { (size, size) };
		for row in 1..=rows {
			let (found, end) = (cells.len() - (row - 1) * width, line.text.len());
			if found != width {
				return Err(line.error(end, &format!("expected {width} cells on this line, found {found}")));
			} else if row < rows {
				line = next.ok_or_else(|| line.error(end, &format!("the board ends after row {row} of {rows}")))?;
				read_row(&line, &mut cells)?;
				next = rest.read()?;
			}
		}
		next.map_or(Ok(Grid { size, cells }), |extra| Err(extra.error(extra.skip(0), "data after the board")))
	}

	fn read_numbers(line: &TextLine, cells: &mut Vec<i32>, has_start: &mut bool) -> Result<(), String> {
		let (text, mut offset) = (&line.text[..], 0);
		while offset < text.len() {
			// Two fast paths for the judge's spelling, then one number in any spelling.
			while let Some(run) = text.get(offset..offset + 48).filter(|run| is_one_digit_run(run)) {
				cells.extend(run.chunks_exact(3).map(|n| sign(n[0]) * i32::from(n[1] - b'0')));
				offset += run.len();
			}
			cells.extend(iter::from_fn(|| short_number(text, &mut offset)));
			let first = line.skip(offset);
			let after_sign = first + usize::from(b"+-".contains(&text[first]));
			let (magnitude, end) = digits(text, after_sign);
			if text[first..].starts_with(b"::") || text[first..].starts_with(b"@@") {
				return Err(line.error(first, "solve takes full fields only; `check --trace` analyses positions"));
			} else if end < text.len() && !is_separator(text[end]) {
				return Err(line.stray(end));
			} else if end == after_sign {
				return Err(line.stray(first));
			} else if magnitude > MAX_VALUE {
				return Err(line.error(first, "the value is past the limit of 1000000000"));
			} else if magnitude == 0 && *has_start {
				return Err(line.error(first, "a second start cell: only one cell may be 0"));
			}
			*has_start |= magnitude == 0;
			cells.push(magnitude as i32 * if text[first] == b'-' { -1 } else { 1 });
			offset = end + 1;
		}
		Ok(())
	}

	fn is_one_digit_run(run: &[u8]) -> bool {
		let least = b"+1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 +1 ";
		let most = b"-9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 -9 ";
		(0..48).fold(0, |bad, at| bad | u8::from((run[at] < least[at]) | (run[at] > most[at]) | (run[at] == b','))) == 0
	}

	/// 1 for `+` and -1 for `-`, which lie either side of the comma.
	fn sign(byte: u8) -> i32 {
		i32::from(b',') - i32::from(byte)
	}

	/// Reads a sign, up to seven digits and a space, with no branch on the digits. Never zero.
	fn short_number(text: &[u8], offset: &mut usize) -> Option<i32> {
		const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
		let mut bytes = [0; 8];
		bytes.copy_from_slice(text.get(*offset + 1..*offset + 9)?);
		let (sign, word) = (sign(text[*offset]), u64::from_le_bytes(bytes));
		// Digits have bit 4 set, and a space does not.
		let digit_bits = (!word & (EACH_BYTE << 4)).trailing_zeros() & !7;
		let numerals = (word ^ (EACH_BYTE * 0x30)).checked_shl(64 - digit_bits)?;
		let misspelt = (numerals.wrapping_add(EACH_BYTE * 6) | numerals) & (EACH_BYTE * 0xf0);
		if misspelt != 0 || word.wrapping_shr(digit_bits) as u8 != b' ' || sign * sign != 1 || numerals == 0 {
			return None;
		}
		let pairs = numerals.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
		let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0xffff_0000_ffff;
		*offset += digit_bits as usize / 8 + 2;
		Some(sign * (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32)
	}

	fn read_squares(line: &TextLine, cells: &mut Vec<u8>) -> Result<(), String> {
		let is_square = |b: u8| (b == b'-') | (b == b'+') | (b == b'K') | (b == b'o');
		// A fold vectorises, where `all` would branch on every byte.
		if line.text.iter().fold(1, |all, &byte| all & u8::from(is_square(byte))) == 1 {
			cells.extend_from_slice(&line.text);
			return Ok(());
		}
		for (offset, &byte) in line.text.iter().enumerate().filter(|(_, byte)| !is_separator(**byte)) {
			let square = b"-+Ko".iter().find(|square| square.eq_ignore_ascii_case(&byte));
			cells.push(*square.ok_or_else(|| line.stray(offset))?);
		}
		Ok(())
	}
}

/// Answers in the judges' formats.
pub mod output {
	use super::*;

	/// Takes the lines entered: rows from 0, columns from `size`.
	pub fn moves(lines: impl Iterator<Item = usize>, size: usize) -> io::Result<()> {
		write_labels(lines.map(|line| [line]), (0..2 * size).map(|line| (line % size, b' ')))
	}

	pub fn win(squares: Option<Vec<[u16; 2]>>, size: usize) -> io::Result<()> {
		let labels = b" \n".iter().flat_map(|&after| (1..=size).map(move |number| (number, after)));
		let pick = |[row, column]: [u16; 2]| [usize::from(row) - 1, usize::from(column) - 1 + size];
		match squares {
			None => io::stdout().write_all(b"impossible\n"),
			Some(squares) => write_labels(squares.into_iter().map(pick), labels),
		}
	}

	/// Spells each label, a number and a separator, once.
	fn write_labels<const GROUP: usize>(
		picks: impl Iterator<Item = [usize; GROUP]>,
		labels: impl Iterator<Item = (usize, u8)>,
	) -> io::Result<()> {
		let spell = |(number, after): (usize, u8)| {
			let mut label = [after; 8];
			let _ = write!(&mut label[..], "{number}");
			// The last byte holds the length.
			label[7] = label.iter().filter(|&&byte| byte != after).count() as u8 + 1;
			label
		};
		let labels: Vec<[u8; 8]> = labels.map(spell).collect();
		let (mut buffer, mut used) = ([0; 1 << 16], 0);
		for group in picks {
			if used > buffer.len() - 8 * GROUP {
				io::stdout().write_all(&buffer[..used])?;
				used = 0;
			}
			for label in group.map(|pick| labels[pick]) {
				buffer[used..][..8].copy_from_slice(&label);
				used += usize::from(label[7]);
			}
		}
		io::stdout().write_all(&buffer[..used.saturating_sub(1)])?;
		writeln!(io::stdout())
	}
}

/// Checkers in O(N^2): landing squares are vertices, opponents are edges, a win is an Euler trail.
mod checkers {
	use super::*;

	/// A 1-based row and column.
	type Square = [u16; 2];

	/// The squares that jumps connect: one row parity and one `(row + column) % 4`.
	#[derive(PartialEq, Eq, PartialOrd, Ord)]
	struct Lattice {
		king: Square,
		/// A bit per adjacent opponent, smallest landing first.
		exits: Vec<u8>,
	}

	/// No two squares of a lattice share a slot.
	fn slot([row, column]: Square, size: usize) -> usize {
		usize::from(row / 2) * (size / 4 + 1) + usize::from(column / 4)
	}

	pub fn smallest_win(grid: &Grid<u8>) -> Option<Vec<Square>> {
		let opponents = text::count(&grid.cells, b'o');
		let (row, cells) = grid.cells.chunks(grid.size).enumerate().find(|(_, cells)| cells.contains(&b'o'))?;
		let sum = row + cells.iter().position(|&cell| cell == b'o')?;
		// Any one opponent can be jumped along its two diagonals only: two lattices.
		let mut lattices = [sum, sum + 2].map(|sum| lattice(grid, (row + 1) % 2, sum % 4, opponents));
		lattices.sort();
		lattices.iter_mut().flatten().find_map(|lattice| walk(lattice, grid.size, opponents))
	}

	/// The lattice, if it has every opponent, one king, and the degrees of a trail.
	fn lattice(grid: &Grid<u8>, first_row: usize, sum: usize, edges: usize) -> Option<Lattice> {
		let (size, off_board) = (grid.size, vec![b'-'; grid.size]);
		let cells_of = |row: usize| grid.cells.chunks(size).nth(row).unwrap_or(&off_board);
		let mut exits: Vec<u8> = vec![0; slot([size as u16; 2], size) + size];
		let (mut king, mut edge_ends, mut odd_squares) = (None, 0, 0);
		for row in (first_row..size).step_by(2) {
			let [above, cells, below] = [row.wrapping_sub(1), row, row + 1].map(cells_of);
			for column in ((sum + 4 - row % 4) % 4..size).step_by(4) {
				let opponent = |cells: &[u8], at: usize| u8::from(cells.get(at) == Some(&b'o'));
				let (left, right, square) = (column.wrapping_sub(1), column + 1, [row as u16 + 1, column as u16 + 1]);
				let [a, b, c, d] =
					[opponent(above, left), opponent(above, right), opponent(below, left), opponent(below, right)];
				exits[slot(square, size)] = a + 2 * b + 4 * c + 8 * d;
				let degree = usize::from(a + b + c + d);
				edge_ends += degree;
				if (degree == 0) | (cells[column] == b'+') {
					odd_squares += degree % 2;
				} else if cells[column] != b'K' || king.replace(square).is_some() {
					return None;
				}
			}
			// Beside the king's own square, only the chain's last square may be odd.
			if odd_squares > 1 {
				return None;
			}
		}
		(edge_ends == 2 * edges).then_some(Lattice { king: king?, exits })
	}

	/// Hierholzer's algorithm. `None` if some opponent is out of reach.
	fn walk(Lattice { king, exits }: &mut Lattice, size: usize, jumps: usize) -> Option<Vec<Square>> {
		// The stack grows from the front, and the finished chain from the back.
		let mut chain: Vec<Square> = vec![*king; jumps + 1];
		let (mut top, mut last_free, mut here) = (0, jumps, *king);
		while top < last_free {
			let open = &mut exits[slot(here, size)];
			if *open == 0 {
				chain[last_free] = here;
				last_free -= 1;
				top = top.checked_sub(1)?;
				here = chain[top];
			} else {
				let exit = open.trailing_zeros() as u16;
				*open &= *open - 1;
				here = [here[0] + exit / 2 * 4 - 2, here[1] + exit % 2 * 4 - 2];
				exits[slot(here, size)] &= !(8 >> exit);
				top += 1;
				chain[top] = here;
			}
		}
		Some(chain)
	}

	/// The first square that breaks the colours set by the first empty square.
	pub fn first_off_colour(grid: &Grid<u8>) -> Option<Square> {
		let (size, cells) = (grid.size, &grid.cells);
		let empty = cells.iter().position(|&c| c == b'-' || c == b'+')?;
		let light_parity = empty / size + empty % size + usize::from(cells[empty] == b'+');
		let light: Vec<bool> = (0..=size).map(|at| at % 2 == light_parity % 2).collect();
		cells.chunks(size).enumerate().find_map(|(row, cells)| {
			let mut faults = cells.iter().zip(&light[row % 2..]).map(|(&cell, &light)| (cell == b'-') != light);
			let has_fault = faults.clone().fold(0, |any, fault| any | u8::from(fault)) == 1;
			Some([row as u16 + 1, has_fault.then(|| faults.position(|fault| fault))?? as u16 + 1])
		})
	}
}

/// Sets, as rows of bits.
mod bits {
	use super::*;

	#[derive(Clone, Default)]
	pub struct Bits {
		stride: usize,
		words: Vec<u64>,
	}

	impl Bits {
		pub fn new(rows: usize, columns: usize) -> Bits {
			let stride = (columns - 1) / 64 + 1;
			Bits { stride, words: vec![0; rows * stride] }
		}

		pub fn row(&self, row: usize) -> &[u64] {
			&self.words[row * self.stride..][..self.stride]
		}

		pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
			&mut self.words[row * self.stride..][..self.stride]
		}

		pub fn get(&self, row: usize, column: usize) -> bool {
			self.words[row * self.stride + column / 64] >> (column % 64) & 1 == 1
		}

		pub fn set(&mut self, row: usize, column: usize, value: bool) {
			let word = &mut self.words[row * self.stride + column / 64];
			*word = *word & !(1 << (column % 64)) | u64::from(value) << (column % 64);
		}

		/// Fills `row` with the results of `test`.
		pub fn mark(&mut self, row: usize, values: &[i32], test: impl Fn(i32) -> bool) {
			// A table of bits vectorises on plain SSE2, where a shift by the index does not.
			let bits: [u32; 32] = array::from_fn(|index| 1 << index);
			let half = |values: &[i32]| {
				u64::from(values.iter().zip(&bits).fold(0, |all, (&v, &bit)| all | if test(v) { bit } else { 0 }))
			};
			for (word, values) in self.row_mut(row).iter_mut().zip(values.chunks(64)) {
				*word = match values.len() {
					64 => half(&values[..32]) | half(&values[32..]) << 32,
					_ => half(values) | half(values.get(32..).unwrap_or(&[])) << 32,
				};
			}
		}
	}

	/// The columns of the set bits of a row's `index`th word.
	pub fn ones(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
		iter::from_fn(move || {
			let column = index * 64 + word.trailing_zeros() as usize;
			word &= word.checked_sub(1)?;
			Some(column)
		})
	}
}

/// A Maxit field as a graph: each row and column is a vertex, and each cell an edge.
mod graph {
	use super::*;

	/// Rows are `0..size` and columns `size..2 * size`.
	pub type Line = usize;

	pub struct Graph<'a> {
		pub size: usize,
		pub start_row: Line,
		pub start_column: Line,
		row_gains: &'a [i32],
		/// Negated and transposed, so that a column reads just as a row does.
		column_gains: Vec<i32>,
	}

	impl Graph<'_> {
		pub fn new(&Grid { size, ref cells }: &Grid<i32>) -> Graph<'_> {
			const BAND: usize = 8;
			let mut column_gains: Vec<i32> = vec![0; size * size + BAND];
			// A constant height unrolls. The last band spills over, so it goes first.
			for top in (0..size).step_by(BAND).rev() {
				let rows: [&[i32]; BAND] = array::from_fn(|row| &cells[(top + row) % size * size..][..size]);
				for column in 0..size {
					let gains: [i32; BAND] = array::from_fn(|row| -rows[row][column]);
					column_gains[column * size + top..][..BAND].copy_from_slice(&gains);
				}
			}
			let start = cells.iter().position(|&value| value == 0).unwrap_or(0);
			Graph { size, start_row: start / size, start_column: size + start % size, row_gains: cells, column_gains }
		}

		pub fn lines(&self) -> Range<Line> {
			0..2 * self.size
		}

		/// What a move along `line` adds to the score, for each of its cells.
		pub fn gains(&self, line: Line) -> &[i32] {
			&[self.row_gains, &self.column_gains][self.side(line)][self.index(line) * self.size..][..self.size]
		}

		/// 0 for a row, 1 for a column.
		pub fn side(&self, line: Line) -> usize {
			usize::from(line >= self.size)
		}

		pub fn index(&self, line: Line) -> usize {
			line - self.side(line) * self.size
		}

		/// The first of the lines that cross `line`.
		pub fn across(&self, line: Line) -> Line {
			(1 - self.side(line)) * self.size
		}

		/// A set of lines, as a row of bits for each side.
		pub fn set_of(&self, test: impl Fn(Line) -> bool) -> Bits {
			let mut set = Bits::new(2, self.size);
			self.lines().for_each(|line| self.put(&mut set, line, test(line)));
			set
		}

		pub fn put(&self, set: &mut Bits, line: Line, member: bool) {
			set.set(self.side(line), self.index(line), member);
		}

		/// The first line of `set` that crosses `line` at one of `cells`.
		pub fn first_of(&self, set: &Bits, line: Line, cells: impl Iterator<Item = u64>) -> Option<Line> {
			let mut words = cells.zip(set.row(1 - self.side(line))).enumerate();
			Some(self.across(line) + words.find_map(|(at, (cells, set))| bits::ones(at, cells & set).next())?)
		}
	}
}

/// The flow's dual: a price for each line.
///
/// A move's offer is its gain plus the price of the line entered. Its profit is that minus the
/// price of the line left. Prices are right when half of each line's moves profit.
mod prices {
	use super::*;

	/// Keeps an offer within `i32`, and a profit short of 2^32.
	pub const SAFE_PRICE: i64 = 1_100_000_000;

	/// Wraps on overflow.
	pub fn offers(graph: &Graph, prices: &[i32], line: Line, offers: &mut Vec<i32>) {
		offers.clear();
		offers.extend(graph.gains(line).iter().zip(&prices[graph.across(line)..]).map(|(g, &p)| g.wrapping_add(p)));
	}

	/// About the `rank`th smallest magnitude among a line's profits, from a sample.
	pub fn typical_profit(graph: &Graph, prices: &[i32], rank: usize) -> i32 {
		const PER_ROW: usize = 4;
		let draw = |draw: usize| {
			let (row, column) = (draw / PER_ROW, (draw.wrapping_mul(0x9e37_79b9) >> 12) % graph.size);
			let offer = graph.gains(row)[column].wrapping_add(prices[graph.size + column]);
			offer.abs_diff(prices[row]).min(1 << 29) as i32
		};
		let mut sample: Vec<i32> = (0..PER_ROW * graph.size).map(draw).collect();
		*sample.select_nth_unstable(PER_ROW * rank.min(graph.size - 1)).1
	}

	/// Moves rows and columns in turn to their median offers, while that pays.
	pub fn guess(graph: &Graph, from: &[i64]) -> Vec<i32> {
		const MAX_SWEEPS: usize = 40;
		let (size, rank) = (graph.size, graph.size.min(16));
		let mut prices: Vec<i32> = from.iter().map(|&price| price.clamp(-SAFE_PRICE, SAFE_PRICE) as i32).collect();
		let (mut values, mut last_imbalance) = (Vec::new(), 0);
		for sweep in 0..MAX_SWEEPS {
			let spacing = 2.0 * f64::from(typical_profit(graph, &prices, rank)) / rank as f64;
			let mut imbalance = 0;
			for line in graph.lines().skip(sweep % 2 * size).take(size) {
				offers(graph, &prices, line, &mut values);
				let excess = excess(&values, prices[line]);
				imbalance += excess.unsigned_abs() as usize;
				prices[line] = median(&values, prices[line].into(), excess, spacing);
			}
			if sweep > 0 && imbalance <= size || sweep > 2 && imbalance > last_imbalance / 10 * 9 {
				break;
			}
			last_imbalance = imbalance;
		}
		prices
	}

	/// How many values too many lie above `pivot` (positive) or below it (negative).
	fn excess(values: &[i32], pivot: i32) -> i64 {
		let tally = |(above, below): (i32, i32), &v: &i32| (above + i32::from(v > pivot), below + i32::from(v < pivot));
		let ((above, below), half) = (values.iter().fold((0, 0), tally), (values.len() as i32 + 1) / 2);
		i64::from((above - half).max(0) - (below - half).max(0))
	}

	/// Homes in on a median by counting, which vectorises.
	fn median(values: &[i32], mut pivot: i64, mut miss: i64, mut spacing: f64) -> i32 {
		let (mut low, mut high) = (-SAFE_PRICE, SAFE_PRICE);
		while miss != 0 && low < high {
			(low, high) = if miss > 0 { (high.min(pivot + 1), high) } else { (low, low.max(pivot - 1)) };
			pivot += (miss as f64 * spacing) as i64 + miss.signum();
			if pivot < low || pivot > high {
				pivot = (low + high) / 2;
			}
			let last_miss = mem::replace(&mut miss, excess(values, pivot as i32));
			if 2 * miss / last_miss > 0 {
				spacing = (2.0 * spacing + 0.01).min(1e9);
			}
		}
		pivot as i32
	}
}

/// A flow over the cells: each is crossed one way, the other way, or left unused.
///
/// Every move that profits is always made, so no game can beat `bound`. Once no line has a
/// surplus, the flow attains it.
mod flow {
	use super::*;

	/// About how many cells of each line count as near. Paths seldom need the others.
	const NEAR_CELLS: usize = 16;

	pub struct Flow<'a> {
		pub graph: &'a Graph<'a>,
		pub end: Line,
		/// The moves that cannot be added: those made, and the reverse of those pinned.
		pub closed: Bits,
		/// How many more moves must leave each line.
		pub surplus: Vec<i32>,
		pub price: Vec<i64>,
		/// Up to a constant.
		pub bound: i64,
		/// The cells of no profit at the last survey.
		pub ties: Bits,
		/// Cells of little profit, as the line across and the gain.
		pub near: Vec<Vec<(u32, i32)>>,
		/// An open move that is not near loses at least the line's price minus this.
		pub far_price: Vec<i64>,
	}

	impl<'a> Flow<'a> {
		/// An unbalanced flow from the start row to `end`.
		pub fn new(graph: &'a Graph, end: Line, prices: &[i64]) -> Flow<'a> {
			let (size, guess) = (graph.size, prices::guess(graph, prices));
			let price: Vec<i64> = guess.iter().map(|&price| price.into()).collect();
			let (closed, ties) = (Bits::new(2 * size, size), Bits::new(2 * size, size));
			let (surplus, near, far_price) = (vec![0; 2 * size], vec![Vec::new(); 2 * size], price.clone());
			let mut flow = Flow { graph, end, closed, surplus, price, bound: 0, ties, near, far_price };
			let mut gainful = Bits::new(1, size);
			flow.survey(|flow, line, offers| {
				flow.closed.mark(line, offers, |offer| offer > guess[line]);
				// A tie goes the way that gains, so its row and column agree.
				gainful.mark(0, graph.gains(line), |gain| gain > 0);
				flow.surplus[line] = size as i32;
				for (at, closed) in flow.closed.row_mut(line).iter_mut().enumerate() {
					*closed |= flow.ties.row(line)[at] & gainful.row(0)[at];
					flow.surplus[line] -= 2 * closed.count_ones() as i32;
				}
			});
			for (from, to) in [(graph.start_row, graph.start_column), (graph.start_column, graph.start_row)] {
				// Uncount the start cell, and bar it both ways.
				flow.surplus[from] += if flow.is_closed(from, to) { 1 } else { -1 };
				flow.closed.set(from, graph.index(to), true);
			}
			flow.surplus[graph.start_row] += 1;
			flow.surplus[end] -= 1;
			flow
		}

		/// Finds the ties and near cells, and shows `visit` each line's offers.
		pub fn survey(&mut self, mut visit: impl FnMut(&mut Self, Line, &[i32])) {
			// Wrapping may harmlessly call a far cell near, but must not feign a tie.
			let wrapped: Vec<i32> = self.price.iter().map(|&price| price as i32).collect();
			let is_exact = self.price.iter().all(|price| price.abs() <= prices::SAFE_PRICE);
			let (graph, window) = (self.graph, prices::typical_profit(self.graph, &wrapped, NEAR_CELLS));
			let (mut offers, mut near) = (Vec::new(), Bits::new(1, graph.size));
			for (line, &price) in wrapped.iter().enumerate() {
				prices::offers(graph, &wrapped, line, &mut offers);
				self.ties.mark(line, &offers, |offer| (offer == price) & is_exact);
				self.far_price[line] = self.price[line] - i64::from(window);
				if window > 0 {
					let lowest = price.wrapping_sub(window - 1);
					near.mark(0, &offers, |offer| (offer.wrapping_sub(lowest) as u32) < 2 * window as u32 - 1);
					self.near[line] = Vec::with_capacity(NEAR_CELLS * 3 / 2);
					let (gains, across) = (graph.gains(line), graph.across(line));
					for (at, &word) in near.row(0).iter().enumerate() {
						self.near[line].extend(bits::ones(at, word).map(|cell| ((across + cell) as u32, gains[cell])));
					}
				}
				visit(self, line, &offers);
			}
		}

		pub fn is_closed(&self, from: Line, to: Line) -> bool {
			self.closed.get(from, self.graph.index(to))
		}

		fn profit(&self, from: Line, to: Line) -> i64 {
			i64::from(self.graph.gains(from)[self.graph.index(to)]) + self.price[to] - self.price[from]
		}

		fn reopen(&mut self, from: Line, to: Line) {
			let (cell, near) = (self.graph.index(to), &mut self.near[from]);
			self.closed.set(from, cell, false);
			if self.price[from] > self.far_price[from] && near.iter().all(|near| near.0 != to as u32) {
				near.push((to as u32, self.graph.gains(from)[cell]));
			}
		}

		/// Sends one unit: takes back the opposite move if it was made, else makes this one.
		fn push(&mut self, from: Line, to: Line) {
			match self.is_closed(to, from) {
				true => self.reopen(to, from),
				false => self.closed.set(from, self.graph.index(to), true),
			}
			self.surplus[from] -= 1;
			self.surplus[to] += 1;
		}

		/// Sends two units if they fit, so even fields leave no cell unused.
		pub fn push_path(&mut self, path: &[Line]) {
			let twice = self.surplus[path[0]] > 1
				&& self.surplus[path[path.len() - 1]] < -1
				&& path.windows(2).all(|step| self.is_closed(step[1], step[0]));
			for _ in 0..1 + usize::from(twice) {
				path.windows(2).for_each(|step| self.push(step[0], step[1]));
			}
		}

		/// Makes a move, and forbids taking it back.
		pub fn pin(&mut self, from: Line, to: Line) {
			while !self.is_closed(from, to) {
				self.push(from, to);
				self.bound += self.profit(from, to);
			}
			self.closed.set(to, self.graph.index(from), true);
		}

		pub fn unpin(&mut self, from: Line, to: Line) {
			self.reopen(to, from);
			if self.profit(to, from) > 0 {
				self.pin(to, from);
				self.reopen(from, to);
			}
		}

		pub fn move_end(&mut self, to: Line) {
			let from = mem::replace(&mut self.end, to);
			self.surplus[from] += 1;
			self.surplus[to] -= 1;
			self.bound += self.price[from] - self.price[to];
		}
	}
}

/// Dinic's blocking flows along ties, which can be too many to take one search at a time.
mod ties {
	use super::*;

	pub fn drain(flow: &mut Flow) {
		let graph = flow.graph;
		while let Some(mut layers) = layers(flow) {
			for source in graph.lines() {
				let mut path: Vec<Line> = vec![source];
				while let (Some(&line), true) = (path.last(), flow.surplus[source] > 0) {
					if flow.surplus[line] < 0 {
						flow.push_path(&path);
						path.truncate(1);
					} else if let Some(next) = graph.first_of(&layers[path.len()], line, open(flow, line)) {
						path.push(next);
					} else {
						path.pop();
						graph.put(&mut layers[path.len()], line, false);
					}
				}
			}
		}
	}

	fn open<'a>(flow: &'a Flow, line: Line) -> impl Iterator<Item = u64> + 'a {
		flow.ties.row(line).iter().zip(flow.closed.row(line)).map(|(ties, closed)| ties & !closed)
	}

	/// The lines at each distance from the surpluses, if a deficit is among them.
	fn layers(flow: &Flow) -> Option<Vec<Bits>> {
		let graph = flow.graph;
		let mut frontier: Vec<Line> = graph.lines().filter(|&line| flow.surplus[line] > 0).collect();
		let mut seen = graph.set_of(|line| flow.surplus[line] > 0);
		let (mut layers, mut reaches_deficit) = (vec![seen.clone()], false);
		while !frontier.is_empty() {
			let mut layer = Bits::new(2, graph.size);
			for line in frontier.split_off(0) {
				reaches_deficit |= flow.surplus[line] < 0;
				let (side, across) = (1 - graph.side(line), graph.across(line));
				for (at, (open, seen)) in open(flow, line).zip(seen.row_mut(side)).enumerate() {
					for cell in bits::ones(at, open & !*seen) {
						frontier.push(across + cell);
						layer.set(side, cell, true);
					}
					*seen |= open;
				}
			}
			layers.push(layer);
		}
		reaches_deficit.then_some(layers)
	}
}

/// Balances a flow by shortest paths, a move's length being the profit it loses.
mod paths {
	use super::*;

	const UNREACHED: i64 = i64::MAX / 4;
	/// An event is one integer, since tuples compare slowly: a distance, this flag, and a line.
	const SCAN_FAR: i64 = 1 << 12;
	const DISTANCE_SHIFT: u32 = 13;

	/// Dijkstra's algorithm.
	#[derive(Default)]
	pub struct Search {
		distance: Vec<i64>,
		parent: Vec<Line>,
		settled: Vec<Line>,
		unsettled: Bits,
		/// Negated, so that the nearest comes first.
		events: BinaryHeap<i64>,
		level: i64,
		/// The distance of `target`, the nearest deficit so far, or else the limit.
		horizon: i64,
		target: Option<Line>,
		stops_at_deficit: bool,
		/// Far cells scanned since the last survey.
		far_work: usize,
	}

	impl Search {
		pub fn new(graph: &Graph) -> Search {
			let (distance, parent) = (vec![0; 2 * graph.size], vec![0; 2 * graph.size]);
			Search { distance, parent, unsettled: graph.set_of(|_| true), ..Search::default() }
		}

		/// Balances every line, unless the bound cannot stay above `to_beat`.
		pub fn balance(&mut self, flow: &mut Flow, to_beat: Option<i64>, mut leaps: u32) -> bool {
			let (graph, mut turn, mut last_price) = (flow.graph, 0, flow.price.clone());
			let margin = |flow: &Flow| to_beat.map_or(UNREACHED, |score| flow.bound - score);
			while let Some(source) = graph.lines().skip(turn).chain(0..turn).find(|&line| flow.surplus[line] > 0) {
				turn = source + 1;
				if self.far_work > graph.size.pow(2) / 4 + 10_000 {
					// Single paths have grown dear, so make ties of all paths at once.
					self.run(flow, graph.lines().filter(|&line| flow.surplus[line] > 0), None);
					self.reprice(flow, self.distance[self.settled[self.settled.len() - 1]]);
					if leaps > 0 && flow.surplus.iter().map(|s| s.abs()).sum::<i32>() > 2 * graph.size as i32 {
						// Prices can creep for hundreds of rounds, so leap a step ahead.
						let ahead: Vec<i64> =
							flow.price.iter().zip(last_price).map(|(now, last)| 2 * now - last).collect();
						last_price = mem::replace(flow, Flow::new(graph, flow.end, &ahead)).price;
						leaps -= 1;
					} else {
						flow.survey(|_, _, _| ());
					}
					ties::drain(flow);
					self.far_work = 0;
					continue;
				}
				self.run(flow, iter::once(source), Some(margin(flow)));
				let back = |&line: &Line| (line != source).then_some(self.parent[line]);
				let mut path: Vec<Line> = iter::successors(self.target, back).collect();
				if path.is_empty() {
					return false;
				}
				path.reverse();
				self.reprice(flow, self.horizon);
				flow.push_path(&path);
			}
			margin(flow) > 0
		}

		/// Each line that a balanced flow could end at, after its bound.
		pub fn ends(&mut self, flow: &Flow) -> Vec<(i64, Line)> {
			self.run(flow, iter::once(flow.end), None);
			let base = flow.bound + flow.price[flow.end];
			self.settled.iter().map(|&line| (base - flow.price[line] - self.distance[line], line)).collect()
		}

		/// Turns the shortest paths up to `length` into ties.
		fn reprice(&self, flow: &mut Flow, length: i64) {
			for &line in &self.settled {
				let fall = length - self.distance[line];
				flow.price[line] -= fall;
				flow.bound -= fall * i64::from(flow.surplus[line]);
			}
		}

		/// Looks for a deficit nearer than `limit`, or with no limit settles every line in reach.
		fn run(&mut self, flow: &Flow, sources: impl Iterator<Item = Line>, limit: Option<i64>) {
			self.distance.fill(UNREACHED);
			for line in self.settled.drain(..) {
				flow.graph.put(&mut self.unsettled, line, true);
			}
			self.events.clear();
			(self.level, self.target) = (0, None);
			(self.horizon, self.stops_at_deficit) = (limit.unwrap_or(UNREACHED), limit.is_some());
			sources.for_each(|source| self.improve(flow, source, source, 0));
			let mut expanded = 0;
			while self.level < self.horizon {
				if let Some(&line) = self.settled.get(expanded) {
					expanded += 1;
					self.scan_near(flow, line);
					continue;
				}
				let event = match self.events.pop() {
					Some(negated) if -negated >> DISTANCE_SHIFT < self.horizon => -negated,
					_ => return,
				};
				let line = (event % SCAN_FAR) as Line;
				self.level = event >> DISTANCE_SHIFT;
				if event & SCAN_FAR != 0 {
					self.scan_far(flow, line);
				} else if self.level == self.distance[line] {
					self.settle(flow.graph, line);
				}
			}
		}

		fn scan_near(&mut self, flow: &Flow, line: Line) {
			let (level, price) = (self.level, flow.price[line]);
			for (to, gain) in flow.near[line].iter().map(|&(to, gain)| (to as Line, i64::from(gain))) {
				let (loss, room) = (price - flow.price[to] - gain, self.distance[to].min(self.horizon) - level);
				// The negative loss of a closed move wraps to a huge one.
				if (loss as u64) < room.max(0) as u64 && !flow.is_closed(line, to) {
					self.improve(flow, line, to, level + loss);
				}
			}
			// Far cells wait until the search has gone far enough.
			match level + price - flow.far_price[line] {
				far if far <= level => self.scan_far(flow, line),
				far => self.events.push(-(far << DISTANCE_SHIFT | SCAN_FAR | line as i64)),
			}
		}

		fn scan_far(&mut self, flow: &Flow, line: Line) {
			let (gains, across) = (flow.graph.gains(line), flow.graph.across(line));
			let base = self.distance[line] + flow.price[line];
			for (at, closed) in flow.closed.row(line).iter().enumerate() {
				self.far_work += 2;
				for cell in bits::ones(at, self.unsettled.row(flow.graph.side(across))[at] & !closed) {
					self.far_work += 1;
					let distance = base - flow.price[across + cell] - i64::from(gains[cell]);
					if distance < self.distance[across + cell].min(self.horizon) {
						self.improve(flow, line, across + cell, distance);
					}
				}
			}
		}

		fn improve(&mut self, flow: &Flow, from: Line, to: Line, distance: i64) {
			(self.distance[to], self.parent[to]) = (distance, from);
			if self.stops_at_deficit && flow.surplus[to] < 0 {
				(self.target, self.horizon) = (Some(to), distance);
			} else if distance == self.level {
				self.settle(flow.graph, to);
			} else {
				self.events.push(-(distance << DISTANCE_SHIFT | to as i64));
			}
		}

		fn settle(&mut self, graph: &Graph, line: Line) {
			graph.put(&mut self.unsettled, line, false);
			self.settled.push(line);
		}
	}
}

/// The best Maxit game: the best flow whose last line has no cell left.
mod maxit {
	use super::{paths::Search, *};

	#[derive(Default)]
	pub struct Game {
		/// For each line, the cells taken along it.
		pub moves: Bits,
		pub end: Line,
		/// How much more the best game might score; 0 is a proof.
		pub gap: i64,
	}

	impl Game {
		pub fn score(&self, graph: &Graph) -> i64 {
			let taken = |line: Line| (0..graph.size).filter(move |&cell| self.moves.get(line, cell));
			graph.lines().flat_map(|line| taken(line).map(move |cell| i64::from(graph.gains(line)[cell]))).sum()
		}
	}

	/// Branch and bound on the cells that the last line leaves unused.
	struct Branching<'a> {
		flow: Flow<'a>,
		search: Search,
		/// Moves that are closed but not made.
		barred: Vec<(Line, Line)>,
		best_score: Option<i64>,
		best: Game,
		deadline: Instant,
	}

	struct OutOfTime;

	const MAX_LEAPS: u32 = 99;

	pub fn solve(graph: &Graph, deadline: Instant) -> Game {
		let (row, column) = (graph.start_row, graph.start_column);
		// By parity an even game ends in the start column, and an odd one anywhere else.
		let end = [column, row][graph.size % 2];
		let (mut flow, mut search) = (Flow::new(graph, end, &vec![0; 2 * graph.size]), Search::new(graph));
		ties::drain(&mut flow);
		search.balance(&mut flow, None, MAX_LEAPS);
		let mut ends = if end == row { search.ends(&flow) } else { vec![(flow.bound, end)] };
		ends.retain(|&(_, line)| line != column || line == end);
		let barred = vec![(row, column), (column, row)];
		Branching { flow, search, barred, best_score: None, best: Game::default(), deadline }.try_ends(ends)
	}

	impl Branching<'_> {
		fn try_ends(mut self, mut ends: Vec<(i64, Line)>) -> Game {
			ends.sort_unstable();
			// An easy end goes first, to have a good game if time runs out.
			if let Some(easy) = ends.iter().rposition(|end| self.unused(end.1).nth(1).is_none()) {
				ends[easy..].rotate_left(1);
			}
			while let Some((bound, line)) = ends.pop() {
				if Some(bound) > self.best_score {
					self.flow.move_end(line);
					if let (Err(OutOfTime), Some(score)) = (self.branch(), self.best_score) {
						self.best.gap = ends.iter().fold(bound.max(score), |most, end| most.max(end.0)) - score;
						break;
					}
				}
			}
			self.best
		}

		/// The lines that cross `line` at an unused cell.
		fn unused(&self, line: Line) -> impl Iterator<Item = Line> + '_ {
			let (flow, across) = (&self.flow, self.flow.graph.across(line));
			(across..across + flow.graph.size).filter(move |&to| !flow.is_closed(line, to) && !flow.is_closed(to, line))
		}

		fn branch(&mut self) -> Result<(), OutOfTime> {
			if self.best_score.is_some() && Instant::now() >= self.deadline {
				return Err(OutOfTime);
			} else if !self.search.balance(&mut self.flow, self.best_score, 0) {
				return Ok(());
			}
			let (end, bound, unused) = (self.flow.end, self.flow.bound, self.unused(self.flow.end).next());
			if let Some(other) = unused {
				for (from, to) in [(end, other), (other, end)] {
					if Some(bound) > self.best_score {
						self.flow.pin(from, to);
						self.barred.push((to, from));
						self.branch()?;
						self.barred.pop();
						self.flow.unpin(from, to);
					}
				}
			} else {
				(self.best_score, self.best) = (Some(bound), Game { moves: self.flow.closed.clone(), end, gap: 0 });
				for &(from, to) in &self.barred {
					self.best.moves.set(from, self.flow.graph.index(to), false);
				}
			}
			Ok(())
		}
	}
}

/// Puts a balanced set of Maxit moves in playing order.
///
/// Each line saves for last a move that leads towards the end. A walk then cannot get stuck
/// early, so moves are printed as they are found, and never stored.
mod trail {
	use super::*;

	#[derive(Clone, Default)]
	struct Cursor {
		word: u64,
		first_line: u16,
		next_word: u16,
		last_exit: Option<u16>,
	}

	/// The line that each move enters.
	pub fn lines<'a>(graph: &'a Graph, mut moves: Bits, end: Line) -> impl Iterator<Item = Line> + 'a {
		let mut cursors: Vec<Cursor> = vec![Cursor::default(); 2 * graph.size];
		let mut leads_to_end = graph.set_of(|line| line == end);
		let mut grown = true;
		while mem::take(&mut grown) {
			for (line, cursor) in cursors.iter_mut().enumerate().filter(|(_, c)| c.last_exit.is_none()) {
				let exit = graph.first_of(&leads_to_end, line, moves.row(line).iter().copied());
				if let (Some(to), true) = (exit, line != end) {
					moves.set(line, graph.index(to), false);
					graph.put(&mut leads_to_end, line, true);
					(cursor.last_exit, grown) = (Some(to as u16), true);
				}
			}
		}
		let mut line = graph.start_row;
		iter::from_fn(move || {
			let cursor = &mut cursors[line];
			while cursor.word == 0 {
				(cursor.word, cursor.first_line) = match moves.row(line).get(usize::from(cursor.next_word)) {
					Some(&word) => (word, graph.across(line) as u16 + cursor.next_word * 64),
					None => (1, cursor.last_exit.take()?),
				};
				cursor.next_word += 1;
			}
			line = usize::from(cursor.first_line) + cursor.word.trailing_zeros() as usize;
			cursor.word &= cursor.word - 1;
			Some(line)
		})
	}
}
