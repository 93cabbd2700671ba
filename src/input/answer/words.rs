//! What the words beside an answer's numbers mean. The lists need not be complete, because a word
//! that is missing from them never causes a number to be dropped. It is a format error among the
//! moves, unless it is part of a label that opens every line of them.

use crate::game::Game;

pub const IMPOSSIBLE: &str = "impossible";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It names a figure, as in `Score: 19`.
    Name,
    /// It names a number that follows with no colon, as in `Attempt 2`.
    Heading,
    /// A heading or a list's name whose number has been taken out.
    Title,
    /// It leads to the moves, as in `Answer: 2 2 0`.
    List,
    /// It leads to the first move.
    Opening,
    /// It leads to the last move.
    Closing,
    /// It leads to any move.
    Step,
    Row,
    Column,
    /// It says nothing of the number beside it.
    Filler,
    Negation,
    Impossible,
    Unknown,
}

pub const AXES: &[Role] = &[Role::Row, Role::Column];
/// These say that a number beside them is a move.
pub const MOVE_WORDS: &[Role] = &[
    Role::Opening,
    Role::Closing,
    Role::Step,
    Role::Row,
    Role::Column,
];

/// Each word may also end in `s`. A word with a game is unknown in the other game: a checkers
/// player who writes `takes (7, 2)` means the opponent, and not the king's square.
#[rustfmt::skip]
const ROLES: &[(Role, Option<Game>, &str)] = &[
    (Role::Name, None, "score total sum rating count length time size n case board code seed point"),
    (Role::Heading, None, "attempt game test example sample input"),
    (Role::List, None, "moves jumps steps answer solution result output best path route chain sequence of"),
    (Role::Opening, None, "start starting begin first from"),
    (Role::Opening, Some(Game::Checkers), "king k winner"),
    (Role::Closing, None, "end ending finish finishes finishing final finally last lastly"),
    (Role::Step, None, "move moving jump jumping step hop leap goes land landing play continue"),
    (Role::Step, None, "then next and to onto after followed second third fourth fifth"),
    (Role::Step, Some(Game::Maxit), "take pick choose"),
    (Role::Step, Some(Game::Checkers), "x square go"),
    (Role::Row, None, "row r"),
    (Role::Column, None, "column col c"),
    (Role::Row, Some(Game::Maxit), "vertical vertically v"),
    (Role::Column, Some(Game::Maxit), "horizontal horizontally h"),
    (Role::Filler, None, "a the it it's i we my is at on in by for with that here there again back"),
    (Role::Filler, None, "winning done"),
    (Role::Negation, None, "no not never cannot can't doesn't isn't"),
    (Role::Impossible, None, IMPOSSIBLE),
];
const UNITS: &str = "moves jumps steps captures pieces points pts ms s sec seconds min minutes";

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|one| one.eq_ignore_ascii_case(word))
}

impl Role {
    pub fn of(word: &str, game: Game) -> Role {
        let rows = || ROLES.iter().filter(|row| row.1.unwrap_or(game) == game);
        let find = |word: &str| rows().find(|row| is_in(row.2, word));
        let row = find(word).or_else(|| find(word.strip_suffix(['s', 'S'])?));
        row.map_or(Role::Unknown, |row| row.0)
    }
}

/// As in `15 moves` and `6 ms`.
pub fn is_unit(word: &str) -> bool {
    is_in(UNITS, word)
}

/// These lead to a figure as often as to the moves, as in `Moves: 15` and `Result: 19`.
pub fn may_name_a_figure(word: &str) -> bool {
    is_in("moves jumps steps result", word)
}

/// These show that a lone number beside a list of moves belongs to the list.
pub fn says_first_or_last(word: &str) -> bool {
    is_in("first last finally", word)
}
