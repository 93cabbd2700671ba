//! Finds an answer's moves from the layout of its text. docs/input.md states the rule.
//!
//! Nothing here looks at whether a move is legal. A reader that did could turn a wrong answer into
//! a right one, by dropping a move or by borrowing one from a remark.

use std::collections::HashMap;

use super::lines::{AnswerLine, AnswerLines};
use super::{Answer, Claim, Quirk, QuirkKind, Spelling};
use crate::basics::words::listed;
use crate::checkers::Content;
use crate::game::{Board, Game};
use crate::input::{Excerpt, Place, ReadError};

/// A text with this many more numbers than any game is not an answer with some remarks.
const MAX_NUMBERS_IN_REMARKS: usize = 1 << 20;

/// The moves, and the two other readings that the referee tries if those are not right.
#[derive(Default)]
pub struct Readings {
    pub moves: Answer,
    /// With the line above the moves in front of them, as in `Start: 8 3`.
    pub with_line_above: Option<Answer>,
    /// With every skipped number that could be a move, and the error to give if that is right.
    pub with_every_number: Option<(Claim, ReadError)>,
}

pub fn find_moves(text: Excerpt, board: &Board, spelling: Spelling) -> Result<Readings, ReadError> {
    let most_moves = match board {
        Board::Maxit(field) => field.remaining(),
        Board::Checkers(board) => board.count(Content::Opponent),
    };
    // No spelling of a move takes this many numbers, so a list of this length is too long.
    let too_long = 6 * (most_moves + 1);
    let read = AnswerLines::read(text, board.game(), too_long + MAX_NUMBERS_IN_REMARKS)?;
    let layout = Layout::new(&read);
    let reject_spelling = |quirks: &[Quirk]| {
        let rejected = quirks.iter().find(|quirk| spelling.rejects(quirk.kind));
        rejected.map_or(Ok(()), |quirk| Err(quirk.rejection()))
    };
    // A judge would stop at the first odd spelling, so that is named before any other fault.
    let moves = layout.move_lines();
    reject_spelling(&layout.quirks(moves.as_deref().unwrap_or_default()))?;
    let moves = moves?;
    let mut answer = layout.answer(&moves)?;
    reject_spelling(&answer.quirks)?;
    if read.is_cut_short() {
        match &mut answer.claim {
            Claim::Numbers(numbers) if numbers.len() > too_long => numbers.truncate(too_long),
            _ => return Err(ReadError::Whole("too much text that is not moves".into())),
        }
    }

    let could_be_moves = |line: &&AnswerLine| {
        let numbers = layout.numbers(line, line.has_certain_counter());
        let is_on_board = |number: &i32| (0..=board.size() as i32).contains(number);
        !numbers.is_empty()
            && numbers
                .len()
                .is_multiple_of(board.game().numbers_per_move())
            && numbers.iter().all(is_on_board)
            && line.stated_score.is_none()
    };
    let doubtful: Vec<&AnswerLine> = layout
        .skipped_lines(&moves)
        .filter(could_be_moves)
        .collect();
    let read_with = |extra: &[&AnswerLine]| {
        if extra.is_empty() {
            return None;
        }
        let mut lines = [extra, &moves].concat();
        lines.sort_by_key(|line| line.number);
        layout.answer(&lines).ok()
    };
    let first_line = moves.first().map_or(0, |line| line.number);
    let above = doubtful.iter().rfind(|line| line.number < first_line);
    Ok(Readings {
        moves: answer,
        with_line_above: read_with(above.copied().as_slice()),
        with_every_number: read_with(&doubtful).map(|every| {
            let cause = format!(
                "cannot tell whether the numbers on {} are moves; remove the words if they are, or else the numbers",
                name_lines(&doubtful)
            );
            (every.claim, ReadError::Whole(cause))
        }),
    })
}

struct Layout<'a> {
    read: &'a AnswerLines,
    /// How many lines have each label.
    label_counts: HashMap<&'a str, usize>,
}

impl<'a> Layout<'a> {
    fn new(read: &'a AnswerLines) -> Layout<'a> {
        let mut label_counts: HashMap<&str, usize> = HashMap::new();
        for line in read.lines.iter().filter(|line| !line.label.is_empty()) {
            *label_counts.entry(&line.label).or_default() += 1;
        }
        Layout { read, label_counts }
    }

    fn repeats_label(&self, line: &AnswerLine) -> bool {
        self.label_counts.get(line.label.as_str()) > Some(&1)
    }

    fn numbers(&self, line: &AnswerLine, drops_counter: bool) -> &'a [i32] {
        &self.read.numbers[line.numbers.clone()][usize::from(drops_counter)..]
    }

    /// The labelled lines that are not among `moves`.
    fn skipped_lines(&self, moves: &[&AnswerLine]) -> impl Iterator<Item = &'a AnswerLine> {
        self.read.lines.iter().filter(|line| {
            let find = || moves.binary_search_by_key(&line.number, |taken| taken.number);
            !line.label.is_empty() && find().is_err()
        })
    }

    /// The lines with no words, or else the one labelled list.
    fn move_lines(&self) -> Result<Vec<&'a AnswerLine>, ReadError> {
        let (mut moves, labelled): (Vec<&AnswerLine>, Vec<&AnswerLine>) =
            (self.read.lines.iter()).partition(|line| line.label.is_empty());
        let mut lists = labelled.clone();
        lists.retain(|line| line.is_list || self.repeats_label(line));
        let rivals = match moves.first() {
            Some(first) => {
                lists.retain(|line| line.number > first.number || line.says_impossible);
                lists
            }
            None => {
                let candidates = if lists.is_empty() { labelled } else { lists };
                let label = candidates.first().map(|line| &line.label);
                let rivals: Vec<&AnswerLine>;
                (moves, rivals) = (candidates.iter()).partition(|line| Some(&line.label) == label);
                rivals
            }
        };
        match (moves.first(), rivals.first(), &self.read.first_word) {
            (Some(first), Some(rival), _) => Err(ReadError::Whole(format!(
                "cannot tell which lines are the moves: one list starts on line {}, and another on line {}",
                first.number.min(rival.number),
                first.number.max(rival.number)
            ))),
            (None, _, Some(word)) => Err(word.error()),
            _ => Ok(moves),
        }
    }

    /// Whether the first numbers that are set off by a mark are a list's counters.
    fn has_counters(&self, lines: &[&AnswerLine]) -> Result<bool, ReadError> {
        let mut marked: Vec<(usize, &AnswerLine)> = Vec::new();
        let mut position = 0;
        for &line in lines {
            marked.extend(line.counter.map(|_| (position, line)));
            position += 1 + line.joined_lines;
        }
        let is_certain = |(_, line): &(usize, &AnswerLine)| line.has_certain_counter();
        let value = |line: &AnswerLine| i64::from(self.numbers(line, false)[0]);
        // The lines between two counters may or may not be items of the list.
        let breaks_count = |pair: &&[(usize, &AnswerLine)]| {
            let lines_apart = (pair[1].0 - pair[0].0) as i64;
            !(1..=lines_apart).contains(&(value(pair[1].1) - value(pair[0].1)))
        };
        match marked.windows(2).find(breaks_count) {
            None => Ok(marked.len() > 1 || marked.iter().any(is_certain)),
            Some(pair) if marked.iter().all(is_certain) => Err(ReadError::at(
                start_of(pair[1].1),
                "the list's numbers do not count up by one",
            )),
            Some(_) => Ok(false),
        }
    }

    /// Reads all the numbers on `lines` as moves.
    fn answer(&self, lines: &[&AnswerLine]) -> Result<Answer, ReadError> {
        let has_counters = self.has_counters(lines)?;
        let moves_on =
            |line: &AnswerLine| self.numbers(line, has_counters && line.counter.is_some());
        let mut numbers: Vec<i32> = Vec::new();
        let mut says_impossible = false;
        for line in lines {
            // A label may have a word for each part of a move, as in `row 8, column 3`.
            let is_one_move = moves_on(line).len() == self.read.game.numbers_per_move();
            let word = line.word_among_numbers.as_ref();
            let word = word.filter(|_| !(is_one_move && self.repeats_label(line)));
            if let Some(token) = line.typo.as_ref().or(word) {
                return Err(token.error());
            }
            numbers.extend(moves_on(line));
            if line.says_impossible && self.read.game == Game::Maxit {
                let cause = "\"impossible\" is not a move";
                return Err(ReadError::at(start_of(line), cause));
            } else if says_impossible || (line.says_impossible && !numbers.is_empty()) {
                let cause = "`impossible` must be the whole answer";
                return Err(ReadError::at(start_of(line), cause));
            }
            says_impossible = line.says_impossible;
        }

        let mut quirks = self.quirks(lines);
        let has_two_squares =
            |line: &&AnswerLine| moves_on(line).len() == 4 && line.joined_lines == 0;
        if self.read.game == Game::Checkers
            && lines.len() > 1
            && lines.iter().all(has_two_squares)
            && let Some(chain) = chain_of_jumps(lines, &numbers)?
        {
            numbers = chain;
            quirks.push(Quirk::new(start_of(lines[1]), QuirkKind::RepeatedSquare));
        }
        let mut remarks = self
            .skipped_lines(lines)
            .filter(|line| !self.repeats_label(line));
        Ok(Answer {
            claim: match says_impossible {
                true => Claim::Impossible,
                false => Claim::Numbers(numbers),
            },
            quirks,
            stated_score: remarks.find_map(|line| Some((start_of(line), line.stated_score?))),
        })
    }

    /// In reading order. They say which labelled numbers were taken as moves, and which skipped.
    fn quirks(&self, moves: &[&'a AnswerLine]) -> Vec<Quirk> {
        let mut quirks = self.read.quirks.clone();
        let is_labelled = |line: &&AnswerLine| !line.label.is_empty() || line.has_certain_counter();
        let taken = moves.iter().copied().filter(is_labelled);
        for (kind, verb, lines) in [
            (
                QuirkKind::Label,
                "read",
                taken.collect::<Vec<&AnswerLine>>(),
            ),
            (
                QuirkKind::StrayLine,
                "skipped",
                self.skipped_lines(moves).collect(),
            ),
        ] {
            let Some(first) = lines.first() else { continue };
            let place = match quirks.iter().position(|quirk| quirk.kind == kind) {
                Some(earlier) => quirks.remove(earlier).place.min(start_of(first)),
                None => start_of(first),
            };
            let numbers = lines
                .iter()
                .flat_map(|line| self.numbers(line, line.has_certain_counter()));
            let numbers = listed(numbers, "and");
            let reading = format!("we {verb} {numbers} on {}", name_lines(&lines));
            quirks.push(Quirk {
                place,
                kind,
                reading: (!numbers.is_empty()).then_some(reading),
            });
        }
        quirks.sort_by_key(|quirk| quirk.place);
        quirks
    }
}

/// Turns lines that each give a jump's start and landing into one chain of squares. If some line has
/// no arrow and no line starts where the last one ended, they are a chain already, written two
/// squares to a line, and the result is `None`.
fn chain_of_jumps(lines: &[&AnswerLine], numbers: &[i32]) -> Result<Option<Vec<i32>>, ReadError> {
    let continues = |at: usize| numbers[4 * at - 2..4 * at] == numbers[4 * at..][..2];
    if !lines.iter().all(|line| line.has_arrow) && !(1..lines.len()).any(continues) {
        return Ok(None);
    }
    if let Some(at) = (1..lines.len()).find(|&at| !continues(at)) {
        let cause = "this jump does not start where the last one ended";
        return Err(ReadError::at(start_of(lines[at]), cause));
    }
    let landings = numbers.chunks(4).flat_map(|jump| &jump[2..]);
    Ok(Some(numbers[..2].iter().chain(landings).copied().collect()))
}

fn start_of(line: &AnswerLine) -> Place {
    Place {
        line: line.number,
        column: 1,
    }
}

/// "line 2", or "lines 2 and 5".
fn name_lines(lines: &[&AnswerLine]) -> String {
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!(
        "{noun} {}",
        listed(lines.iter().map(|line| line.number), "and")
    )
}
