//! A checkers board and its geometry.

use std::fmt;
use std::ops::RangeInclusive;

pub const SIZES: RangeInclusive<usize> = 4..=5000;

/// The four diagonal directions, as row and column steps.
pub const DIAGONALS: [[i32; 2]; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Content {
    Light = b'-',
    Dark = b'+',
    King = b'K',
    Opponent = b'o',
}

impl Content {
    pub fn from_symbol(symbol: u8) -> Option<Content> {
        match symbol {
            b'-' => Some(Content::Light),
            b'+' => Some(Content::Dark),
            b'K' | b'k' => Some(Content::King),
            b'o' | b'O' => Some(Content::Opponent),
            _ => None,
        }
    }

    pub fn symbol(self) -> char {
        char::from(self as u8)
    }
}

/// 1-based, as answers count. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: i32,
    pub column: i32,
}

impl Square {
    /// How many values [`Square::lattice`] has.
    pub const LATTICES: usize = 8;

    pub fn new(row: i32, column: i32) -> Square {
        Square { row, column }
    }

    /// The squares of an answer's rows and columns.
    pub fn pairs(numbers: &[i32]) -> impl Iterator<Item = Square> + Clone {
        numbers
            .chunks_exact(2)
            .map(|pair| Square::new(pair[0], pair[1]))
    }

    pub fn step(self, [rows, columns]: [i32; 2], times: i32) -> Square {
        Square::new(self.row + rows * times, self.column + columns * times)
    }

    pub fn midpoint(self, other: Square) -> Square {
        Square::new(
            self.row.midpoint(other.row),
            self.column.midpoint(other.column),
        )
    }

    /// Jumps connect only squares of the same lattice.
    pub fn lattice(self) -> usize {
        (self.row.rem_euclid(2) * 4 + (self.row + self.column).rem_euclid(4)) as usize
    }

    /// The square's colour on a board whose top left is light.
    pub fn usual_colour(self) -> Content {
        match (self.row + self.column) % 2 {
            0 => Content::Light,
            _ => Content::Dark,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    contents: Vec<Content>,
}

impl Board {
    /// `contents` are in reading order.
    pub fn new(size: usize, contents: Vec<Content>) -> Board {
        Board { size, contents }
    }

    /// No pieces, and a light square at the top left.
    pub fn empty(size: usize) -> Board {
        Board::chequered(size, [Content::Light, Content::Dark])
    }

    /// No pieces, and the same colour at the top left as this board has.
    pub fn empty_of_size(&self, size: usize) -> Board {
        match self.colouring()(Square::new(1, 1)) {
            true => Board::empty(size),
            false => Board::chequered(size, [Content::Dark, Content::Light]),
        }
    }

    fn chequered(size: usize, first_two: [Content; 2]) -> Board {
        let stripe = first_two.repeat(size);
        let rows: Vec<&[Content]> = (0..size).map(|row| &stripe[row % 2..][..size]).collect();
        Board::new(size, rows.concat())
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The square's place in reading order, if it is on the board.
    fn index(&self, square: Square) -> Option<usize> {
        let on_board = |at: i32| {
            (1..=self.size as i32)
                .contains(&at)
                .then(|| at as usize - 1)
        };
        Some(on_board(square.row)? * self.size + on_board(square.column)?)
    }

    pub fn get(&self, square: Square) -> Option<Content> {
        self.index(square).map(|index| self.contents[index])
    }

    pub fn holds(&self, square: Square, content: Content) -> bool {
        self.get(square) == Some(content)
    }

    /// Does nothing off the board.
    pub fn set(&mut self, square: Square, content: Content) {
        if let Some(index) = self.index(square) {
            self.contents[index] = content;
        }
    }

    /// Every square and its content, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Content)> {
        let rows = (1..).zip(self.contents.chunks(self.size));
        rows.flat_map(|(row, contents)| {
            (1..)
                .zip(contents)
                .map(move |(column, &content)| (Square::new(row, column), content))
        })
    }

    pub fn find(&self, wanted: Content) -> impl Iterator<Item = Square> {
        self.squares()
            .filter_map(move |(square, content)| (content == wanted).then_some(square))
    }

    pub fn count(&self, wanted: Content) -> usize {
        self.contents
            .iter()
            .filter(|&&content| content == wanted)
            .count()
    }

    /// The landing squares beyond the opponents next to `square`, whatever stands on them.
    pub fn jumps(&self, square: Square) -> impl Iterator<Item = Square> {
        let towards_opponent =
            move |&way: &[i32; 2]| self.holds(square.step(way, 1), Content::Opponent);
        DIAGONALS
            .into_iter()
            .filter(towards_opponent)
            .map(move |way| square.step(way, 2))
    }

    /// Tells the light squares, going by the first empty square.
    pub fn colouring(&self) -> impl Fn(Square) -> bool + use<> {
        let is_empty =
            |&(_, content): &(Square, Content)| matches!(content, Content::Light | Content::Dark);
        let first_empty = self.squares().find(is_empty);
        let is_usual = first_empty.is_none_or(|(square, colour)| square.usual_colour() == colour);
        move |square| (square.usual_colour() == Content::Light) == is_usual
    }

    /// The first piece on a light square, or empty square of the wrong colour.
    pub fn first_off_colour(&self) -> Option<Square> {
        let is_light = self.colouring();
        let is_off = |&(square, content): &(Square, Content)| {
            (content == Content::Light) != is_light(square)
        };
        self.squares().find(is_off).map(|(square, _)| square)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.size)?;
        self.contents.chunks(self.size).try_for_each(|row| {
            let symbols: Vec<u8> = row.iter().map(|&content| content as u8).collect();
            writeln!(out, "{}", String::from_utf8_lossy(&symbols))
        })
    }
}
