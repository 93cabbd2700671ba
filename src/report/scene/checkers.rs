//! The scene of a checkers answer.

use std::collections::HashMap;

use super::{
    Caption, Layer, Mark, MistakeLink, NEXT_MOVE_IS_ILLEGAL, Role, SQUARE, Scene, Spot, font_size,
};
use crate::basics::words::counted;
use crate::checkers::replay::{IllegalMove, replay};
use crate::checkers::review::ChainReview;
use crate::checkers::{Board, Content, DIAGONALS, Square};
use crate::input::Claim;
use crate::report::diagnosis::sentence;

const DISC: &str = "m-.38 0a.38 .38 0 0 0 .76 0a.38 .38 0 0 0 -.76 0";
const RING: &str = "m-.5 0a.5 .5 0 0 0 1 0a.5 .5 0 0 0 -1 0";
const DIAMOND: &str = "m-.7 0l.7 .7l.7 -.7l-.7 -.7z";

fn spot(square: Square) -> Spot {
    [square.row, square.column]
}

pub fn describe(
    board: &Board,
    claim: &Claim,
    played: &[Square],
    review: &ChainReview,
    is_readable: bool,
) -> Scene {
    let missed_win = match (claim, review) {
        (Claim::Impossible, ChainReview::Winnable(win)) => Some(&win[..]),
        _ => None,
    };
    let chain = missed_win.unwrap_or(played);
    let mut scene = Scene {
        size: board.size(),
        first_index: 1,
        cell_name: "({row}, {column})",
        background: chequer(board),
        layers: path_layers(chain, review),
        captions: captions(board, chain),
        summary: missed_win
            .map(|_| "the moves shown are a winning chain that the answer missed".into()),
        ..Scene::default()
    };
    scene.layers.extend(piece_layers(board, chain));
    if !is_readable || missed_win.is_some() {
        return scene;
    }

    let replay = replay(board, Square::pairs(claim.numbers()));
    if *claim != Claim::Impossible && replay.illegal.is_none() && !replay.is_win() {
        scene.mark_unfinished();
    }
    match *review {
        ChainReview::Winnable(_) if chain.is_empty() => mark_winner(&mut scene, chain, review),
        ChainReview::Winnable(ref win) => {
            if let Some(&next) = win.get(chain.len()) {
                scene.opening_move = scene.last_move();
                scene.highlight_at_end("next", "the best next move", RING, spot(next));
                scene.remark_at_end(format!("The best next move is {next}."));
            }
        }
        ChainReview::LostBy { jump, instead, .. } => {
            let better = Layer::new("better", Role::Highlight, Some("the better jump"), RING);
            scene
                .layers
                .push(better.with([Mark::new(spot(instead)).from(jump)]));
            let remark = format!("This jump lost the win; better was {instead}.");
            scene.captions[jump].remarks.push(remark);
            scene.captions[jump].spots.push(spot(instead));
            let label = format!("move {jump} lost the win");
            add_first_mistake(&mut scene, jump, &label, &label);
        }
        ChainReview::WrongKing { king, .. } => {
            scene.captions[0]
                .remarks
                .push(format!("The king at {king} cannot win."));
            mark_winner(&mut scene, chain, &ChainReview::of(board, &[]));
            let reminder = format!("at the start, {}", review.advice(chain.len()));
            add_first_mistake(&mut scene, 0, "the wrong king lost the win", &reminder);
        }
        ChainReview::Impossible(obstacle) => {
            let (cause, mut others) = obstacle.squares();
            mark_cause(&mut scene, chain, cause, "why no king wins");
            others.retain(|&square| square != cause);
            scene.captions[0]
                .spots
                .extend(others.iter().copied().map(spot));
            let meaning = Some("another square that the reason names");
            let marks = others.into_iter().map(|square| Mark::new(spot(square)));
            let layer = Layer::new("cause", Role::Highlight, meaning, RING);
            scene.layers.push(layer.with(marks));
            if *claim != Claim::Impossible {
                let advice: String = review.advice(chain.len()).to_string();
                scene.captions[0].remarks.push(sentence(&advice));
                let reminder = format!("at the start, {advice}");
                add_first_mistake(&mut scene, 0, "no king could win", &reminder);
            }
        }
    }
    match replay.illegal {
        Some(IllegalMove::Jump { to, .. }) => scene.mark_illegal(spot(to), NEXT_MOVE_IS_ILLEGAL),
        Some(bad_start) => {
            scene.mark_illegal(spot(bad_start.square()), &sentence(&bad_start.to_string()));
            scene.focus_on_highlight();
        }
        None => {}
    }
    scene
}

/// Lists the move after which no win is left. If the chain goes on, its last status has `reminder`,
/// so that the reader does not repair a later move in vain.
fn add_first_mistake(scene: &mut Scene, number: usize, label: &str, reminder: &str) {
    let label: String = label.into();
    scene.mistakes.insert(0, MistakeLink { number, label });
    scene.opening_move = number;
    if number < scene.last_move() {
        scene.remark_at_end(sentence(reminder));
    }
}

/// Names and marks a king that wins, and its first jump. `opening` is the review of an empty chain.
fn mark_winner(scene: &mut Scene, chain: &[Square], opening: &ChainReview) {
    let ChainReview::Winnable(win) = opening else {
        return;
    };
    let jump = Mark::new(spot(win[1])).only_at(0, scene.last_move());
    let meaning = "the winning king's first jump";
    let layer = Layer::new("next", Role::Highlight, Some(meaning), RING);
    scene.layers.push(layer.with([jump]));
    // From afar the two marks overlap, so the king's goes on top.
    mark_cause(scene, chain, win[0], "a king that wins from the start");
    let start = &mut scene.captions[0];
    start.spots.push(spot(win[1]));
    start.remarks.push(sentence(&opening.advice(0).to_string()));
}

fn mark_cause(scene: &mut Scene, chain: &[Square], square: Square, meaning: &'static str) {
    let layer = Layer::new("cause", Role::Highlight, Some(meaning), DIAMOND);
    scene.layers.push(layer.with([Mark::new(spot(square))]));
    // The king that the answer starts with, if there is one, stays the first to be shown.
    scene.captions[0].spots.truncate(chain.len().min(1));
    scene.captions[0].spots.push(spot(square));
}

fn chequer(board: &Board) -> String {
    let [corner, other] = match board.colouring()(Square::new(1, 1)) {
        true => ["light", "dark"],
        false => ["dark", "light"],
    };
    format!(
        r#"<pattern id="tile" x=".5" y=".5" width="2" height="2" patternUnits="userSpaceOnUse">
<rect class="{corner}" width="2" height="2"/><path class="{other}" d="M1 0h1v1h-2v1h1z"/>
</pattern>
<rect x=".5" y=".5" width="{size}" height="{size}" fill="url(#tile)"/>"#,
        size = board.size()
    )
}

/// Each jump is a stroke through the piece that it captures, so each direction has a layer.
fn path_layers(chain: &[Square], review: &ChainReview) -> Vec<Layer> {
    let stroke = |class: &'static str, meaning: Option<&'static str>, [down, right]: [i32; 2]| {
        let shape = format!("m{} {}l{} {}", -right, -down, 2 * right, 2 * down);
        Layer::new(class, Role::Detail, meaning, &shape)
    };
    let way_of = |jump: &[Square]| {
        [jump[1].row - jump[0].row, jump[1].column - jump[0].column].map(i32::signum)
    };
    let mark =
        |number: usize| Mark::new(spot(chain[number - 1].midpoint(chain[number]))).from(number);
    let mut meaning = Some("the king's path");
    let mut layers: Vec<Layer> = Vec::new();
    for way in DIAGONALS {
        let numbers = (1..chain.len()).filter(|&number| way_of(&chain[number - 1..]) == way);
        let marks: Vec<Mark> = numbers.map(mark).collect();
        layers.push(stroke("path", meaning.take_if(|_| !marks.is_empty()), way).with(marks));
    }
    if let ChainReview::LostBy { jump, .. } = *review {
        let meaning = Some("the jump that lost the win");
        layers.push(stroke("losing", meaning, way_of(&chain[jump - 1..])).with([mark(jump)]));
    }
    layers
}

fn piece_layers(board: &Board, chain: &[Square]) -> [Layer; 4] {
    let last = chain.len().saturating_sub(1);
    let pieces = |class: &'static str, meaning: &'static str| {
        Layer::new(class, Role::Content, Some(meaning), DISC)
    };
    let captures = chain
        .windows(2)
        .map(|jump| jump[0].midpoint(jump[1]))
        .zip(1..);
    let captured_by: HashMap<Square, usize> = captures.clone().collect();
    let opponents = (board.find(Content::Opponent))
        .map(|square| Mark::new(spot(square)).until(captured_by.get(&square).copied()));
    let captured =
        captures.map(|(square, number)| Mark::new(spot(square)).from(number).labelled(number));
    let number_size = font_size(last.to_string().len(), 0.8, 0.42);

    let idle_kings = board
        .find(Content::King)
        .filter(|king| chain.first() != Some(king));
    let stops = (0..)
        .zip(chain)
        .map(|(number, &square)| Mark::new(spot(square)).only_at(number, last));
    let kings = idle_kings
        .map(|king| Mark::new(spot(king)))
        .chain(stops.clone());
    [
        pieces("opponent", "an opponent").with(opponents),
        (pieces("captured", "a captured piece").labelled(number_size, 0.0)).with(captured),
        (pieces("king", "a king").labelled(0.5, 0.0)).with(kings.map(|king| king.labelled('K'))),
        Layer::new(
            "current moving",
            Role::Highlight,
            Some("the king that moves"),
            SQUARE,
        )
        .with(stops),
    ]
}

fn captions(board: &Board, chain: &[Square]) -> Vec<Caption> {
    let opponents = board.count(Content::Opponent);
    let caption = |number: usize, focus: Square, event: String| Caption {
        spots: vec![spot(focus)],
        standing: format!("{} left", counted(opponents - number, "piece")),
        event,
        remarks: Vec::new(),
    };
    let mut captions = vec![match chain.first() {
        Some(&king) => caption(0, king, format!("The king starts at {king}.")),
        None => {
            let first_piece = board.find(Content::Opponent).next();
            caption(0, first_piece.unwrap_or(Square::new(1, 1)), String::new())
        }
    }];
    for (number, jump) in (1..).zip(chain.windows(2)) {
        let (to, over) = (jump[1], jump[0].midpoint(jump[1]));
        captions.push(caption(
            number,
            to,
            format!("A jump to {to} captures {over}."),
        ));
    }
    captions
}
