//! Draws a cube's net in the terminal.

use anstyle::{Ansi256Color, Style};
use untwist_engine::cube::{Colour, Entry, Face, geometry};

const BANDS: [[Option<Face>; 4]; 3] = [
    [None, Some(Face::U), None, None],
    [Some(Face::L), Some(Face::F), Some(Face::R), Some(Face::B)],
    [None, Some(Face::D), None, None],
];

/// The net in the entry's own symbols, with brackets around the marked stickers.
pub fn draw(entry: &Entry, marked: &[usize], coloured: bool) -> String {
    let size = entry.stickers.size();
    let real_colours = entry.palette.real_colours(&entry.stickers);
    let sticker = |at: usize| {
        let colour = entry.stickers.colours()[at];
        let symbol =
            Some(entry.palette.symbol(colour)).filter(|symbol| !symbol.is_control()).unwrap_or('?');
        let [open, close] = if marked.contains(&at) { ['[', ']'] } else { [' ', ' '] };
        let style = real_colours[at].filter(|_| coloured).map(style).unwrap_or_default();
        format!("{style}{open}{symbol}{close}{style:#}")
    };
    let row_of_face = |face: Option<Face>, row: usize| match face {
        Some(face) => (0..size.side())
            .map(|column| sticker(geometry::sticker_in(size, face, row, column)))
            .collect(),
        None => "   ".repeat(size.side()),
    };
    let rows = BANDS.iter().flat_map(|band| (0..size.side()).map(move |row| (band, row)));
    let lines = rows
        .map(|(band, row)| band.map(|face| row_of_face(face, row)).join(" ").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

fn style(colour: Colour) -> Style {
    let (background, text) = match colour {
        Colour::White => (231, 16),
        Colour::Red => (160, 231),
        Colour::Green => (35, 16),
        Colour::Yellow => (226, 16),
        Colour::Orange => (208, 16),
        Colour::Blue => (26, 231),
    };
    Ansi256Color(text).on(Ansi256Color(background))
}
