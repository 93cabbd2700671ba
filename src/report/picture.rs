//! The end of a scene as an SVG picture: the board, above its chart, verdict and legend.

use svg::Document;
use svg::node::element::{Group, Rectangle, Style, Text};
use svg::node::{Blob, Node};

use super::file::Format;
use super::scene::{Chart, Layer, STYLE, Scene};

pub const FORMAT: Format = Format {
    option: "--svg",
    noun: "picture",
    has_signature: |head| head.starts_with("<svg") && head.contains(PAPER_RULE),
    max_field_size: 500,
    max_checkers_size: 500,
};

/// The first rule of `scene.css`, which tells our pictures from other SVG files.
const PAPER_RULE: &str = ".paper { fill: #ffffff; }";
const MAX_LABELLED_SIZE: usize = 40;
/// Lengths are in the picture's own units, which a large board's picture scales up.
const BOARD_WIDTH: f64 = 560.0;
const MARGIN: f64 = 24.0;
const FONT_SIZE: f64 = 13.0;
const LINE_HEIGHT: f64 = 20.0;
const CHARACTERS_IN_A_LINE: usize = 72;

pub fn render(scene: &Scene) -> String {
    let mut notes = Group::new().set("font-size", FONT_SIZE);
    let mut y = 0.0;
    if let Some(chart) = &scene.chart {
        notes.append(chart.draw());
        y += Chart::HEIGHT;
    }
    let paragraphs = [&scene.verdict]
        .into_iter()
        .chain(&scene.warnings)
        .chain(&scene.summary);
    for line in paragraphs.flat_map(|text| textwrap::wrap(text, CHARACTERS_IN_A_LINE)) {
        y += LINE_HEIGHT;
        notes.append(Text::new(line).set("y", y));
    }
    for layer in scene.layers.iter().filter(|layer| shows_at_end(layer)) {
        if let Some(meaning) = layer.meaning {
            y += LINE_HEIGHT;
            let place = format!("translate(8 {}) scale(9)", y - 4.0);
            notes.append(layer.sample().set("transform", place));
            notes.append(Text::new(meaning).set("x", 24).set("y", y));
        }
    }

    let width = BOARD_WIDTH + 2.0 * MARGIN;
    let notes_top = BOARD_WIDTH + 1.5 * MARGIN;
    let height = notes_top + y + MARGIN;
    // A cell gets about 40 pixels, while the picture stays of a size that viewers open quickly.
    let zoom = (scene.size as f64 * 40.0 / BOARD_WIDTH).clamp(1.0, 3.5);
    let paper = Rectangle::new().set("width", "100%").set("height", "100%");
    let document = Document::new()
        .set("width", (width * zoom).round())
        .set("height", (height * zoom).round())
        .set("viewBox", (0, 0, width, height))
        .add(Style::new(STYLE))
        .add(paper.set("class", "paper"))
        .add(draw_board(scene))
        .add(draw_indices(scene))
        .add(notes.set("transform", format!("translate({MARGIN} {notes_top})")));
    format!("{document}\n")
}

fn shows_at_end(layer: &Layer) -> bool {
    layer.marks.iter().any(|mark| mark.until.is_none())
}

/// The width of a cell, and where the centre of row or column 0 is.
fn cell_and_origin(scene: &Scene) -> (f64, f64) {
    let cell = BOARD_WIDTH / (scene.size as f64 + 2.0 * f64::from(scene.padding));
    (
        cell,
        MARGIN + cell * (f64::from(scene.padding - scene.first_index) + 0.5),
    )
}

fn draw_board(scene: &Scene) -> Group {
    let (cell, origin) = cell_and_origin(scene);
    let highlight_scale = (scene.size as f64 / MAX_LABELLED_SIZE as f64).max(1.0);
    let mut board = Group::new()
        .set("class", "board")
        .set(
            "transform",
            format!("translate({origin:.3} {origin:.3}) scale({cell:.5})"),
        )
        .add(Blob::new(scene.background.as_str()));
    for layer in scene.layers.iter().filter(|layer| shows_at_end(layer)) {
        let mut group = Group::new().set("class", layer.class);
        for mark in layer.marks.iter().filter(|mark| mark.until.is_none()) {
            group.append(layer.draw(mark, highlight_scale, scene.size <= MAX_LABELLED_SIZE));
        }
        board.append(group);
    }
    board
}

fn draw_indices(scene: &Scene) -> Group {
    let (cell, origin) = cell_and_origin(scene);
    let font_size = (0.6 * cell).clamp(8.0, FONT_SIZE).round();
    let mut group = Group::new()
        .set("class", "index")
        .set("font-size", font_size);
    let indices = (scene.first_index..).take(scene.size);
    let step = if scene.size <= MAX_LABELLED_SIZE {
        1
    } else {
        5 * scene.size.div_ceil(100) as i32
    };
    for index in indices.filter(|index| index % step == 0) {
        let along = (origin + cell * f64::from(index)).round();
        for (x, y) in [(along, MARGIN / 2.0), (MARGIN / 2.0, along)] {
            group.append(Text::new(index.to_string()).set("x", x).set("y", y + 3.0));
        }
    }
    group
}
