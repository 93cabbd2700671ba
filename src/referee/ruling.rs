//! What the referee concludes.

/// How a readable answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// Names the rule that it broke.
    IllegalMove(&'static str),
    Unfinished,
    FalseImpossible,
    NotBest,
}

impl Mistake {
    /// In words that fit every answer with this mistake.
    pub fn rule(self) -> &'static str {
        match self {
            Mistake::IllegalMove(rule) => rule,
            Mistake::Unfinished => "stops before the game is over",
            Mistake::FalseImpossible => "says impossible when a king wins",
            Mistake::NotBest => "scores below the best",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ok,
    WrongAnswer(Mistake),
    FormatError,
    /// The best score is required, but was not proved in time.
    Undecided,
    /// The answer is not to blame: the board, the jury's answer, the command or the machine is.
    OurFailure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub index: usize,
    pub depth: u16,
}

/// Each is `None` where it does not apply or is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    /// The legal moves played.
    pub moves: Option<usize>,
    pub score: Option<i64>,
    pub best: Option<i64>,
    /// The best score that the search found, and the most that any game can score.
    pub best_found: Option<i64>,
    pub bound: Option<i64>,
    pub best_from_here: Option<i64>,
    pub minimax: Option<i64>,
    /// The first move that the engine would make, if `minimax` is not proved.
    pub opening: Option<Opening>,
    pub rating: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    pub message: String,
    pub figures: Figures,
}

impl Ruling {
    pub fn our_failure(message: String) -> Ruling {
        Ruling {
            verdict: Verdict::OurFailure,
            message,
            figures: Figures::default(),
        }
    }
}
