//! A scene as a web page that steps through the game.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use super::file::Format;
use super::scene::{self, Chart, Scene};
use crate::basics::words::printable;

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("board.js"),
    include_str!("view.js"),
    include_str!("player.js")
);

pub const FORMAT: Format = Format {
    option: "--html",
    noun: "replay page",
    has_signature: |head| {
        head.contains(r#"<meta name="generator" content="maxit-checkers replay">"#)
    },
    max_field_size: 100,
    max_checkers_size: 500,
};

#[derive(Serialize)]
struct Page<'a> {
    title: String,
    #[serde(flatten)]
    scene: &'a Scene,
    /// Where the chart has the start and the last move.
    chart_span: Option<[f64; 2]>,
}

/// `title` names the files that were judged.
pub fn render(title: &str, scene: &Scene) -> String {
    let chart = scene.chart.as_ref();
    let page = Page {
        title: printable(title),
        scene,
        chart_span: chart.map(|chart| chart.span().into_inner().into()),
    };
    let chart = chart.map_or(String::new(), |chart| {
        let (width, height, drawing) = (Chart::WIDTH, Chart::HEIGHT, chart.draw());
        format!(r#"<svg id="chart" viewBox="0 0 {width} {height}">{drawing}</svg>"#)
    });
    let legend = scene.layers.iter().filter_map(|layer| {
        let (sample, meaning) = (layer.sample(), layer.meaning?);
        Some(format!(
            r#"<li><svg viewBox="-.7 -.7 1.4 1.4">{sample}</svg>{meaning}</li>"#
        ))
    });
    let json = serde_json::to_string(&page).expect("the data has only plain keys");
    // The page uses this to notice, on a reload, that its file has been written again.
    let mut hasher = DefaultHasher::new();
    json.hash(&mut hasher);
    // Only the data holds the user's text. It goes in last and has no `<`, so that text can neither
    // end the script nor be taken for a placeholder.
    TEMPLATE
        .replace("/* STYLE */", &[scene::STYLE, STYLE].concat())
        .replace("/* SCRIPT */", SCRIPT)
        .replace("/* HASH */", &hasher.finish().to_string())
        .replace("<!-- BACKGROUND -->", &scene.background)
        .replace("<!-- CHART -->", &chart)
        .replace("<!-- LEGEND -->", &legend.collect::<String>())
        .replace("/* DATA */", &json.replace('<', "\\u003c"))
}
