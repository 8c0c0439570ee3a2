//! Draws a cube's net in the terminal.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use untwist_engine::cube::puzzle::Vec2;
use untwist_engine::cube::{Colour, Entry};

/// A sticker is a symbol between two marks.
const CELL: usize = 3;

/// The net in the entry's own symbols, with brackets around the marked stickers.
pub fn draw(entry: &Entry, marked: &[usize], coloured: bool) -> String {
    let real_colours = entry.palette.real_colours(&entry.stickers);
    let sticker = |at: usize| {
        let colour = entry.stickers.colours()[at];
        let symbol =
            Some(entry.palette.symbol(colour)).filter(|symbol| !symbol.is_control()).unwrap_or('?');
        let [open, close] = if marked.contains(&at) { ['[', ']'] } else { [' ', ' '] };
        let style = real_colours[at].filter(|_| coloured).map(style).unwrap_or_default();
        format!("{style}{open}{symbol}{close}{style:#}")
    };
    let (model, side) =
        (entry.stickers.puzzle().model(), entry.stickers.puzzle().per_face().isqrt());
    // A face is two units wide on the net.
    let origin = model.faces().iter().map(|face| face.on_net).fold(Vec2::MAX, Vec2::min);
    let mut lines = BTreeMap::<usize, BTreeMap<usize, usize>>::new();
    for (at, own) in model.stickers().iter().enumerate() {
        let [across, down] = ((model.faces()[own.face].on_net - origin) / 2.0).round().to_array();
        let indent = across as usize * (CELL * side + 1) + CELL * own.cell.1;
        lines.entry(down as usize * side + own.cell.0).or_default().insert(indent, at);
    }
    let line = |cells: BTreeMap<usize, usize>| {
        let (mut text, mut end) = (String::new(), 0);
        for (indent, at) in cells {
            text += &(" ".repeat(indent - end) + &sticker(at));
            end = indent + CELL;
        }
        text.trim_end().to_owned()
    };
    Vec::from_iter(lines.into_values().map(line)).join("\n")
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
