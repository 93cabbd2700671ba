//! The words and marks which show that a number may not be the next move. Each is a format error.

use super::half_a_square;
use super::line::Line;
use super::tokens::{Kind, Token};
use super::words::{AXES, MOVE_WORDS, Role, says_first_or_last};
use crate::game::{Board, Game};
use crate::input::ReadError;
use crate::maxit::Direction;

// Each of these follows the word or the number at fault.
const OTHER_WORD: &str = "leaves it unclear which numbers are moves; remove the words if the numbers beside them are moves, or else the whole remark";
const NOT_FIRST: &str = "belongs to the first move, but stands beside a later one; remove the word, or else the whole remark";
const NOT_LAST: &str =
    "belongs to the last move, but more follow; remove the word, or else the whole remark";
const ROW_FIRST: &str = "is out of turn; write each square as its row and then its column";
const COLUMN_FIRST: &str = "is out of turn; write a column (H) and a row (V) in turn, starting with a column unless you add --vertical-first";
const PAIR: &str = "and the next number may be a cell, or a move and a figure; write only the moves, one index each, with spaces between them";
const OTHER_MARKS: &str = "has other marks in front of it than the numbers before it, so they may not all be moves; remove the marks, and any number that is not part of a move";
const APART: &str =
    "stands apart from the list of moves; join it to the list if it is a move, or else remove it";
const LONG_ITEM: &str =
    "starts an item that may be another answer; keep one answer, without list numbers";
const LONE_ITEM: &str = "may be a move after a list number, or the value of the move in front of it; write only the move on this line";

/// Some words, and the numbers that follow them on their line. Either may be empty.
struct Phrase<'a> {
    words: &'a [Token<'a>],
    numbers: &'a [Token<'a>],
    /// How many numbers of moves stand in front of it and behind it, in the whole text.
    before: usize,
    after: usize,
}

pub fn reject(token: Option<&Token>, cause: &str) -> Result<(), ReadError> {
    token.map_or(Ok(()), |token| Err(token.error(cause)))
}

pub fn require_none(lines: &[Line], are_jumps: bool, board: &Board) -> Result<(), ReadError> {
    let (game, per_move) = (board.game(), board.game().numbers_per_move());
    let moves: Vec<&Line> = lines.iter().filter(|line| !line.is_remark).collect();
    // With no second list number, nothing shows that the 1 in `1: +2` is not the move.
    let mut items = lines.iter().filter(|line| line.has_list_number);
    if let (Game::Maxit, Some(item), None) = (game, items.next(), items.next())
        && item.numbers().count() == 1
        && moves.len() > 1
    {
        reject(item.numbers().next(), LONE_ITEM)?;
    }
    let (mut before, mut after) = (0, moves.iter().flat_map(|line| line.numbers()).count());
    let is_long = |line: &Line| line.numbers().count() > 2 * per_move;
    let is_alike =
        |pair: &[&Line]| label(pair[0]) == label(pair[1]) && !is_long(pair[0]) && !is_long(pair[1]);
    let has_label = after > per_move && moves.windows(2).all(is_alike);
    let has_repeated_label = has_label && moves.get(1).is_some_and(|line| !label(line).is_empty());
    let has_long_line = moves.iter().any(|line| is_long(line));
    let has_words = |line: &Line| !line.tokens.iter().all(Token::is_numeric);
    let has_list = has_long_line || !moves.iter().all(|line| has_words(line));
    // A fault on a line of moves is named first, since that line may be the real remark.
    let mut remarks = Ok(());
    let mut heading: Option<Token> = None;
    for line in lines {
        let mut phrase = Phrase {
            words: line.tokens,
            numbers: &[],
            before,
            after,
        };
        if line.is_remark {
            heading = (line.tokens.iter().copied().find(|word| word.is_any(AXES))).or(heading);
            // A remark between two moves may separate two answers.
            if before > 0 && after > 0 {
                remarks = remarks.and(require_move_words(&phrase, false, game));
            }
            continue;
        }
        let is_later_item = before > 0 && line.has_list_number;
        let first_number = line.numbers().next();
        reject(
            first_number.filter(|_| is_later_item && is_long(line)),
            LONG_ITEM,
        )?;
        let is_alone = line.numbers().count() == 1;
        let parts = line
            .tokens
            .chunk_by(|one, next| !one.is_numeric() || next.is_numeric());
        for (at, part) in parts.enumerate() {
            let (words, numbers) = part.split_at(part.partition_point(|word| !word.is_numeric()));
            if numbers.is_empty() {
                // A word at the end of a line speaks of the numbers in front of it.
                require_turn(words, &phrase, board)?;
            }
            after -= numbers.len();
            phrase = Phrase {
                words,
                numbers,
                before,
                after,
            };
            before += numbers.len();
            if at == 0 && has_label {
                let is_unclear = |word: &&Token| {
                    word.is(Role::Negation) || word.is(Role::Title) && phrase.before > 0
                };
                reject(words.iter().find(is_unclear), OTHER_WORD)?;
            } else {
                require_move_words(&phrase, at == 0 && are_jumps, game)?;
            }
            if !numbers.is_empty() {
                require_turn(heading.take().as_slice(), &phrase, board)?;
                require_turn(words, &phrase, board)?;
            }
            if game == Game::Maxit && !(is_alone && has_repeated_label) {
                require_indices(&phrase)?;
            }
        }
        if game == Game::Checkers {
            require_whole_squares(line)?;
        } else if let Some(number) = first_number.filter(|_| is_alone) {
            let mut lead = line.tokens.iter().take_while(|word| !word.is_numeric());
            let is_apart = match has_words(line) {
                true => has_list && !lead.any(|word| says_first_or_last(word.text)),
                // Only the end of a wrapped list is a bare number beside it.
                false => has_long_line && (after > 0 || number.has_marks()),
            };
            reject(is_apart.then_some(number), APART)?;
        }
    }
    remarks
}

/// The words in front of a line's moves, except words for a row or a column, which alternate.
fn label(line: &Line) -> Vec<String> {
    let words = line.tokens.iter().take_while(|word| !word.is_numeric());
    let words = words.filter(|word| !word.is_any(AXES));
    words.map(|word| word.text.to_lowercase()).collect()
}

fn require_move_words(phrase: &Phrase, opens_a_jump: bool, game: Game) -> Result<(), ReadError> {
    let Phrase { before, after, .. } = *phrase;
    let is_near_start = before <= game.numbers_per_move();
    let is_at_start = before == 0 || opens_a_jump || is_near_start && phrase.numbers.is_empty();
    // In `the king jumps to`, the last word says what the number is.
    let goes_to = phrase.words.last().is_some_and(|word| word.text == "to");
    // The square in `6 5 to go` has not been played.
    let to_go = (phrase.words.windows(2)).find(|two| {
        two[0].text.eq_ignore_ascii_case("to") && two[1].text.eq_ignore_ascii_case("go")
    });
    reject(to_go.map(|two| &two[1]), OTHER_WORD)?;
    for word in phrase.words {
        let cause = match word.kind {
            Kind::Word(Role::Opening) if !is_at_start && !goes_to => NOT_FIRST,
            Kind::Word(Role::Closing) if after > 0 => NOT_LAST,
            Kind::Word(Role::List) if is_near_start || goes_to => continue,
            Kind::Word(Role::Title) if before == 0 || after + phrase.numbers.len() == 0 => continue,
            _ if word.is_other_word() => OTHER_WORD,
            _ => continue,
        };
        return Err(word.error(cause));
    }
    Ok(())
}

/// Requires a word for a row or a column to match the number that is due. If several numbers
/// follow, as they do below the heading `row col`, only the first such word is checked.
fn require_turn(words: &[Token], phrase: &Phrase, board: &Board) -> Result<(), ReadError> {
    let (starts_with_column, cause) = match board {
        Board::Maxit(field) => (field.direction == Direction::Horizontal, COLUMN_FIRST),
        Board::Checkers(_) => (false, ROW_FIRST),
    };
    let due = AXES[(phrase.before + usize::from(starts_with_column)) % 2];
    let is_list = phrase.numbers.len() > 1;
    // `H: 2 0 1` above `V: 2 1 0` gives each direction a list of its own.
    let is_own_list = is_list && phrase.before > 0 && board.game() == Game::Maxit;
    let axes = words.iter().filter(|word| word.is_any(AXES));
    let mut checked = axes.take(if is_list { 1 } else { words.len() });
    reject(checked.find(|word| !word.is(due) || is_own_list), cause)
}

/// Any small number could be a Maxit move. So a lone number is read only if its words or its place
/// show that it is a move, and the numbers of a list only if they have the same punctuation.
fn require_indices(phrase: &Phrase) -> Result<(), ReadError> {
    let lead = phrase.words.iter().rfind(|word| !word.is(Role::Filler));
    let is_no_reason = |word: &&Token| !word.is_any(MOVE_WORDS) && !word.is(Role::Title);
    let is_all = phrase.before + phrase.after == 0;
    match phrase.numbers {
        [_] => reject(
            lead.or(phrase.words.last()).filter(is_no_reason),
            OTHER_WORD,
        ),
        [first, _] if is_all && !first.gap.ends_with('(') => Ok(()),
        [first, second] if second.has_marks() => Err(first.error(PAIR)),
        // A mark that recurs may part groups of moves, as in `2 2, 0 1, 1 0`.
        [_, second, rest @ ..] if !second.has_marks() && marked(rest).count() > 1 => {
            require_same_marks(marked(rest))
        }
        numbers => require_same_marks(numbers.iter().skip(1)),
    }
}

fn marked<'a>(numbers: &'a [Token]) -> impl Iterator<Item = &'a Token<'a>> {
    numbers.iter().filter(|number| number.has_marks())
}

/// Words, closing brackets and arrows separate squares, so the numbers between two separators must
/// pair up. The error names the first group with an odd count, since pairing the whole line from
/// the left would blame a later square.
fn require_whole_squares(line: &Line) -> Result<(), ReadError> {
    let mut columns: Vec<&Token> = Vec::new();
    let mut group: Option<(&Token, usize)> = None;
    for part in line.tokens.split_inclusive(Token::is_numeric) {
        let Some((number, words)) = part.split_last().filter(|(last, _)| last.is_numeric()) else {
            break;
        };
        let is_joined = match words {
            [] => number.gap == "][" || !number.gap.contains([')', ']', '）', '>', '→']),
            _ => words.iter().any(|word| word.is(Role::Column)),
        };
        let is_column = group.is_some_and(|(_, count)| count % 2 == 1);
        match &mut group {
            Some((_, count)) if is_joined => *count += 1,
            _ if is_column => break,
            _ => group = Some((number, 1)),
        }
        // A comma with no space always joins a row to its column.
        if is_column && words.is_empty() && number.gap != "," {
            columns.push(number);
        }
    }
    if let Some((first, count)) = group.filter(|(_, count)| count % 2 == 1) {
        return Err(ReadError::at(first.place, half_a_square(first.text, count)));
    }
    require_same_marks(columns.into_iter())
}

/// Other marks may set off a number that is not a move, as in `1. 8 3 2. 6 1` or `2 2 0 (3)`.
fn require_same_marks<'a>(
    mut numbers: impl Iterator<Item = &'a Token<'a>>,
) -> Result<(), ReadError> {
    let marks: String = numbers.next().into_iter().flat_map(Token::marks).collect();
    reject(
        numbers.find(|number| !number.marks().eq(marks.chars())),
        OTHER_MARKS,
    )
}
