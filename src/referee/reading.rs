//! Decides which numbers of an answer are its moves, when its lines mix them with words.
//!
//! There is no list of labels. Each way of reading those lines is replayed, and the rules decide:
//!
//! 1. A reading that is a legal, finished game is taken.
//! 2. If there is none, the answer is wrong in every reading, and the one that gets furthest is
//!    judged. Where a mistyped move could be the cause, it is a format error instead.
//! 3. An unfinished game is weak evidence, so it never justifies skipping what looks like moves.

use std::iter;
use std::ops::Range;

use super::{Rules, slips};
use crate::basics::words::listed;
use crate::checkers::{self, Square};
use crate::game::{Board, Game};
use crate::input::transcript::{MixedLine, Run, Word};
use crate::input::{Answer, Claim, Place, Quirk, QuirkKind, ReadError, Transcript};
use crate::maxit;

/// The search stops after this many readings, or fewer on a board where each replay is slow.
const MAX_READINGS: usize = 4096;
const MAX_CELLS_REPLAYED: usize = 200_000_000;

/// What is taken from the lines of one pattern.
#[derive(Clone, PartialEq)]
enum Take {
    Nothing,
    Runs(Range<usize>),
    Impossible,
}

impl Take {
    fn runs<'a>(&self, line: &'a MixedLine) -> &'a [Run] {
        match self {
            Take::Runs(range) => &line.runs[range.clone()],
            Take::Nothing | Take::Impossible => &[],
        }
    }

    fn includes(&self, other: &Take) -> bool {
        match (self, other) {
            (Take::Runs(own), Take::Runs(other)) => {
                own.start <= other.start && other.end <= own.end
            }
            _ => self == other || *other == Take::Nothing,
        }
    }
}

/// A `Take` for each pattern.
type Reading = Vec<Take>;

/// How a reading fares under the rules.
#[derive(Clone)]
struct Attempt {
    reading: Reading,
    /// `false` if it has no moves, both `impossible` and moves, or a row with no column.
    is_readable: bool,
    is_legal: bool,
    /// The score of a legal, finished game. In checkers a win counts 1, and `impossible` 0.
    final_score: Option<i64>,
    /// How many of the certain numbers were played legally.
    progress: usize,
}

pub fn read(transcript: Transcript, board: &Board, rules: Rules) -> Result<Answer, ReadError> {
    if transcript.mixed.is_empty() {
        let claim = match transcript.says_impossible {
            true => Claim::Impossible,
            false => whole_squares(transcript.certain, board, rules)?,
        };
        return Ok(Answer {
            claim,
            quirks: transcript.quirks,
            ..Answer::default()
        });
    }
    let mut patterns: Vec<Vec<&MixedLine>> = Vec::new();
    for line in &transcript.mixed {
        patterns.resize(patterns.len().max(line.pattern + 1), Vec::new());
        patterns[line.pattern].push(line);
    }
    let search = Search {
        transcript: &transcript,
        patterns,
        board,
        rules,
    };
    let mut answer = search.decide()?;
    answer.quirks.extend(transcript.quirks.iter().cloned());
    answer.quirks.sort_by_key(|quirk| quirk.place.line);
    Ok(answer)
}

/// Refuses a checkers answer that is empty, or that ends in half a square.
fn whole_squares(numbers: Vec<i32>, board: &Board, rules: Rules) -> Result<Claim, ReadError> {
    if board.game() == Game::Checkers && numbers.is_empty() && !rules.allow_unfinished {
        return Err(ReadError::NoSquares);
    } else if board.game() == Game::Checkers && numbers.len() % 2 == 1 {
        let slip =
            slips::find(board, &numbers, rules).map(|slip| format!("; it would be legal {slip}"));
        let square = numbers.len() / 2 + 1;
        let cause = format!(
            "square {square} has a row but no column{}",
            slip.unwrap_or_default()
        );
        return Err(ReadError::Whole(cause));
    }
    Ok(Claim::Numbers(numbers))
}

struct Search<'a> {
    transcript: &'a Transcript,
    /// The lines of each pattern. They are all read in the same way.
    patterns: Vec<Vec<&'a MixedLine>>,
    board: &'a Board,
    rules: Rules,
}

impl Search<'_> {
    fn decide(&self) -> Result<Answer, ReadError> {
        let likeliest = self.attempt(self.likeliest_reading(), None);
        let work = self.board.size().pow(2) + self.transcript.mixed.len() + self.patterns.len();
        let budget = (MAX_CELLS_REPLAYED / work).clamp(4, MAX_READINGS);
        let mut others = self.other_readings(&likeliest.reading);
        let mut furthest = likeliest.clone();
        let mut legal: Vec<Reading> = Vec::new();
        for reading in others.by_ref().take(budget) {
            let attempt = self.attempt(reading, None);
            if attempt.is_legal
                && attempt.reading != likeliest.reading
                && self.has_moves(&attempt.reading)
            {
                legal.push(attempt.reading.clone());
            }
            if attempt.rank() > furthest.rank() {
                furthest = attempt;
            }
        }
        if furthest.final_score.is_some() {
            return self.answer(&furthest.reading, None);
        }
        if self.rules.allow_unfinished && (likeliest.is_legal || !legal.is_empty()) {
            return self.choose_unfinished(&likeliest, &legal);
        }
        if others.next().is_some() {
            let cause = "too many lines mix words and numbers to tell which are moves";
            return Err(ReadError::at(start_of(&self.transcript.mixed[0]), cause));
        }
        for reading in [&likeliest.reading, &furthest.reading] {
            self.refuse_possible_remark(reading, budget)?;
        }
        self.refuse_possible_typo(&furthest.reading)?;
        refuse_word(self.unexplained_lines().find_map(|line| line.word.as_ref()))?;
        self.answer(&furthest.reading, None)
    }

    /// `legal` holds the legal readings other than the likeliest.
    fn choose_unfinished(
        &self,
        likeliest: &Attempt,
        legal: &[Reading],
    ) -> Result<Answer, ReadError> {
        // A line that starts with a word may be a title or have a bullet, so it passes here.
        refuse_word(
            self.unexplained_lines()
                .find_map(word_after_leading_numbers),
        )?;
        let skips_no_more = |reading: &&Reading| {
            iter::zip(*reading, &likeliest.reading).all(|(take, other)| take.includes(other))
        };
        let first = likeliest.is_legal.then_some(&likeliest.reading);
        let Some(chosen) = first.or(legal.iter().find(skips_no_more)) else {
            let line = self.first_line_where(|pattern| {
                !legal[0][pattern].includes(&likeliest.reading[pattern])
            });
            let cause = "these numbers are illegal as moves; if they are not moves, remove them";
            return Err(ReadError::at(line, cause));
        };
        if !self.has_moves(chosen) {
            self.refuse_possible_typo(chosen)?;
        }
        let is_skipped_move = |other: &Reading, pattern: usize| {
            chosen[pattern] == Take::Nothing && other[pattern] != Take::Nothing
        };
        let rival = legal
            .iter()
            .find(|other| (0..chosen.len()).any(|pattern| is_skipped_move(other, pattern)));
        self.answer(
            chosen,
            rival.map(|other| self.first_line_where(|pattern| is_skipped_move(other, pattern))),
        )
    }

    fn first_line_where(&self, test: impl Fn(usize) -> bool) -> Place {
        let pattern = (0..self.patterns.len()).find(|&pattern| test(pattern));
        start_of(self.patterns[pattern.unwrap_or(0)][0])
    }

    /// Numbers look like moves if they come several together, or on several lines alike.
    fn likeliest_reading(&self) -> Reading {
        let reading = |takes_lone_numbers: bool| -> Reading {
            let take = |lines: &Vec<&MixedLine>| {
                let runs = after_list_number(lines);
                let candidates = &lines[0].runs[runs.clone()];
                let is_several = lines.len() > 1
                    || runs.start > 0
                    || candidates.iter().any(|run| run.numbers.len() > 1);
                let is_on_board =
                    |run: &Run| (0..=self.board.size() as i32).contains(&run.numbers[0]);
                match candidates.first() {
                    Some(first) if (is_several || takes_lone_numbers) && is_on_board(first) => {
                        Take::Runs(runs)
                    }
                    _ => Take::Nothing,
                }
            };
            self.patterns.iter().map(take).collect()
        };
        let with_moves = [false, true]
            .map(reading)
            .into_iter()
            .find(|reading| self.has_moves(reading));
        with_moves.unwrap_or_else(|| self.fullest_reading())
    }

    fn fullest_reading(&self) -> Reading {
        let fullest = |lines: &Vec<&MixedLine>| match after_list_number(lines) {
            _ if lines[0].says_impossible => Take::Impossible,
            runs if runs.is_empty() => Take::Nothing,
            runs => Take::Runs(runs),
        };
        self.patterns.iter().map(fullest).collect()
    }

    /// Every reading. The extremes come first, and then those that change one pattern, so that a
    /// search which is cut short has tried the most plausible.
    fn other_readings(&self, likeliest: &Reading) -> impl Iterator<Item = Reading> {
        let takes_of = |lines: &Vec<&MixedLine>| -> Vec<Take> {
            let count = lines[0].runs.len();
            let ranges = (0..count).flat_map(|start| {
                (start + 1..=count)
                    .rev()
                    .map(move |end| Take::Runs(start..end))
            });
            let impossible = lines[0].says_impossible.then_some(Take::Impossible);
            iter::once(Take::Nothing)
                .chain(impossible)
                .chain(ranges)
                .take(MAX_READINGS)
                .collect()
        };
        let takes: Vec<Vec<Take>> = self.patterns.iter().map(takes_of).collect();
        let extremes = [vec![Take::Nothing; takes.len()], self.fullest_reading()];
        let one_changed =
            takes
                .clone()
                .into_iter()
                .enumerate()
                .flat_map(move |(pattern, takes)| {
                    takes
                        .into_iter()
                        .filter(move |take| *take != likeliest[pattern])
                        .map(move |take| {
                            let mut reading = likeliest.clone();
                            reading[pattern] = take;
                            reading
                        })
                });
        let count = takes
            .iter()
            .fold(1_usize, |count, takes| count.saturating_mul(takes.len()));
        let all = (0..count).map(move |mut index| {
            let digit = |takes: &Vec<Take>| {
                let take = takes[index % takes.len()].clone();
                index /= takes.len();
                take
            };
            takes.iter().map(digit).collect()
        });
        extremes.into_iter().chain(one_changed).chain(all)
    }

    fn has_moves(&self, reading: &Reading) -> bool {
        !self.transcript.certain.is_empty()
            || self.transcript.says_impossible
            || reading.iter().any(|take| *take != Take::Nothing)
    }

    /// The numbers that a reading takes, each with whether it is certain.
    fn numbers(&self, reading: &Reading, omitted_line: Option<usize>) -> Vec<(i32, bool)> {
        let certain = |range: Range<usize>| {
            self.transcript.certain[range]
                .iter()
                .map(|&number| (number, true))
        };
        let mut numbers: Vec<(i32, bool)> = Vec::new();
        let mut copied = 0;
        let lines = self.transcript.mixed.iter();
        for line in lines.filter(|line| Some(line.number) != omitted_line) {
            numbers.extend(certain(copied..line.certain_before));
            copied = line.certain_before;
            let taken = reading[line.pattern]
                .runs(line)
                .iter()
                .flat_map(|run| &run.numbers);
            numbers.extend(taken.map(|&number| (number, false)));
        }
        numbers.extend(certain(copied..self.transcript.certain.len()));
        numbers
    }

    fn says_impossible(&self, reading: &Reading) -> bool {
        self.transcript.says_impossible || reading.contains(&Take::Impossible)
    }

    fn attempt(&self, reading: Reading, omitted_line: Option<usize>) -> Attempt {
        let (numbers, is_certain): (Vec<i32>, Vec<bool>) =
            self.numbers(&reading, omitted_line).into_iter().unzip();
        let says_impossible = self.says_impossible(&reading);
        let (is_readable, legal_count, final_score) = match self.board {
            // Whether it is true is for the referee to say. It is a complete answer either way.
            _ if says_impossible => (numbers.is_empty(), 0, Some(0)),
            Board::Maxit(field) => {
                let replay = maxit::replay::replay(field, &numbers);
                (
                    true,
                    replay.moves,
                    replay.is_finished().then(|| replay.score()),
                )
            }
            Board::Checkers(board) => {
                let replay = checkers::replay::replay(board, Square::pairs(&numbers));
                let legal_count = numbers.len().min(2 * replay.legal_squares());
                (
                    numbers.len() % 2 == 0,
                    legal_count,
                    replay.is_win().then_some(1),
                )
            }
        };
        let is_legal = is_readable && legal_count == numbers.len();
        Attempt {
            is_readable: is_readable && self.has_moves(&reading),
            reading,
            is_legal,
            final_score: final_score.filter(|_| is_legal),
            progress: is_certain[..legal_count]
                .iter()
                .filter(|&&is_certain| is_certain)
                .count(),
        }
    }

    /// A remark can have the same label as the moves. Only a list number shows that it is a move.
    fn refuse_possible_remark(&self, reading: &Reading, budget: usize) -> Result<(), ReadError> {
        let labelled = iter::zip(&self.patterns, reading)
            .filter(|(lines, take)| **take != Take::Nothing && after_list_number(lines).start == 0)
            .flat_map(|(lines, _)| lines);
        let is_all_that_is_wrong = |line: &&&MixedLine| {
            self.attempt(reading.clone(), Some(line.number))
                .final_score
                .is_some()
        };
        match labelled.take(budget).find(is_all_that_is_wrong) {
            Some(line) => Err(ReadError::at(
                start_of(line),
                "the answer is legal only without this line; is it a move?",
            )),
            None => Ok(()),
        }
    }

    /// A word among the moves of an answer that fails may be a mistyped move, such as O for 0.
    fn refuse_possible_typo(&self, reading: &Reading) -> Result<(), ReadError> {
        let Transcript { certain, mixed, .. } = self.transcript;
        let is_taken = |line: &MixedLine| reading[line.pattern] != Take::Nothing;
        let first_taken = mixed.iter().position(is_taken);
        let last_taken = mixed.iter().rposition(is_taken);
        for (index, line) in mixed.iter().enumerate() {
            let has_moves_above =
                line.certain_before > 0 || first_taken.is_some_and(|first| first < index);
            let has_moves_below = line.certain_before < certain.len() || last_taken > Some(index);
            let word = if is_taken(line) {
                reading[line.pattern]
                    .runs(line)
                    .iter()
                    .find_map(|run| run.stray_word.as_ref())
            } else {
                line.word
                    .as_ref()
                    .filter(|_| (has_moves_above && has_moves_below) || !self.has_moves(reading))
            };
            refuse_word(word)?;
        }
        Ok(())
    }

    /// Lines such as `6 S`, which are neither prose nor items of a list, so probably hold a typo.
    fn unexplained_lines(&self) -> impl Iterator<Item = &MixedLine> {
        self.patterns.iter().filter_map(|lines| match lines[..] {
            [line] if !line.has_prose => Some(line),
            _ => None,
        })
    }

    fn answer(&self, reading: &Reading, doubtful_line: Option<Place>) -> Result<Answer, ReadError> {
        let numbers: Vec<i32> = self
            .numbers(reading, None)
            .into_iter()
            .map(|(number, _)| number)
            .collect();
        let claim = match self.says_impossible(reading) {
            true => Claim::Impossible,
            false => whole_squares(numbers, self.board, self.rules)?,
        };
        let quirks = iter::zip(&self.patterns, reading).map(|(lines, take)| describe(lines, take));
        let mut skipped_alone = iter::zip(&self.patterns, reading)
            .filter(|(lines, take)| lines.len() == 1 && **take == Take::Nothing);
        Ok(Answer {
            claim,
            quirks: quirks.collect(),
            stated_score: skipped_alone.find_map(|(lines, _)| {
                lines[0]
                    .stated_score
                    .map(|score| (start_of(lines[0]), score))
            }),
            doubtful_line,
        })
    }
}

impl Attempt {
    /// Of several finished games the best counts, so that the choice cannot cost a point.
    fn rank(&self) -> (Option<i64>, bool, usize) {
        (self.final_score, self.is_readable, self.progress)
    }
}

fn word_after_leading_numbers(line: &MixedLine) -> Option<&Word> {
    let word = line.runs.first()?.stray_word.as_ref()?;
    (line.word.as_ref()?.place.column == word.place.column).then_some(word)
}

fn refuse_word(word: Option<&Word>) -> Result<(), ReadError> {
    match word {
        Some(word) => Err(ReadError::at(
            word.place,
            format!("{:?} is not a move", word.text),
        )),
        None => Ok(()),
    }
}

fn start_of(line: &MixedLine) -> Place {
    Place {
        line: line.number,
        column: 1,
    }
}

/// The runs of a pattern, without the first if that only numbers the lines.
fn after_list_number(lines: &[&MixedLine]) -> Range<usize> {
    let count = lines[0].runs.len();
    let stands_alone = |line: &&MixedLine| {
        let Run {
            numbers,
            stray_word,
        } = &line.runs[0];
        numbers.len() == 1
            && (lines.len() > 1
                || stray_word
                    .as_ref()
                    .is_none_or(|word| !word.text.starts_with(char::is_alphabetic)))
    };
    let is_numbered = count > 1
        && lines.iter().all(stands_alone)
        && lines.is_sorted_by(|line, next| line.runs[0].numbers < next.runs[0].numbers);
    usize::from(is_numbered)..count
}

/// Says what was taken from the lines of a pattern, and what was skipped.
fn describe(lines: &[&MixedLine], take: &Take) -> Quirk {
    let mut taken: Vec<i32> = Vec::new();
    let mut skipped: Vec<i32> = Vec::new();
    for line in lines {
        for (index, run) in line.runs.iter().enumerate() {
            let list = if take.includes(&Take::Runs(index..index + 1)) {
                &mut taken
            } else {
                &mut skipped
            };
            list.extend(&run.numbers);
        }
    }
    let mut parts: Vec<String> = Vec::new();
    if !taken.is_empty() {
        let noun = if taken.len() == 1 { "a move" } else { "moves" };
        parts.push(format!("read {} as {noun}", listed(taken.iter(), "and")));
    }
    if !skipped.is_empty() {
        parts.push(format!("skipped {}", listed(skipped.iter(), "and")));
    }
    let scope = match lines {
        [_, .., last] => format!("from here to line {} ", last.number),
        _ => String::new(),
    };
    Quirk {
        place: start_of(lines[0]),
        kind: if *take == Take::Nothing {
            QuirkKind::StrayLine
        } else {
            QuirkKind::Label
        },
        reading: (!parts.is_empty()).then(|| format!("{scope}we {}", parts.join(", and "))),
    }
}
