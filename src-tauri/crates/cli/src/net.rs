//! Draws a puzzle's net in the terminal.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use untwist_engine::cube::puzzle::Vec2;
use untwist_engine::cube::{Colour, Entry, Puzzle};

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
    let puzzle = entry.stickers.puzzle();
    let lines =
        puzzle.cube_side().map_or_else(|| side_by_side(puzzle), |side| unfolded(puzzle, side));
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

/// By line and indentation, the sticker that is there.
type Lines = BTreeMap<usize, BTreeMap<usize, usize>>;

fn unfolded(cube: Puzzle, side: usize) -> Lines {
    let (model, mut lines) = (cube.model(), Lines::new());
    // A face is two units wide on the net.
    let origin = model.faces().iter().map(|face| face.on_net).fold(Vec2::MAX, Vec2::min);
    for (at, own) in model.stickers().iter().enumerate() {
        let [across, down] = ((model.faces()[own.face].on_net - origin) / 2.0).round().to_array();
        let indent = across as usize * (CELL * side + 1) + CELL * own.cell.1;
        lines.entry(down as usize * side + own.cell.0).or_default().insert(indent, at);
    }
    lines
}

/// Slanted faces do not fold out in a terminal, so they stand in their order, with their rows centred.
fn side_by_side(puzzle: Puzzle) -> Lines {
    const FACES_IN_A_BAND: usize = 6;
    let (stickers, mut lines) = (puzzle.model().stickers(), Lines::new());
    let (rows, columns) =
        stickers.iter().fold((0, 0), |most, it| (it.cell.0.max(most.0), it.cell.1.max(most.1)));
    let (mut at, width) = (0, (columns + 1).max(3));
    for row in stickers.chunk_by(|one, next| (one.face, one.cell.0) == (next.face, next.cell.0)) {
        let (band, place) = (row[0].face / FACES_IN_A_BAND, row[0].face % FACES_IN_A_BAND);
        let spread = if row.len() == 2 && width == 3 { 2 } else { 1 };
        let start = place * (CELL * width + 2) + CELL * (width - 1 - spread * (row.len() - 1)) / 2;
        let line = lines.entry(band * (rows + 1) + row[0].cell.0).or_default();
        line.extend((0..row.len()).map(|column| (start + CELL * spread * column, at + column)));
        at += row.len();
    }
    lines
}

fn style(colour: Colour) -> Style {
    let (background, text) = match colour {
        Colour::White => (231, 16),
        Colour::Red => (160, 231),
        Colour::Green => (35, 16),
        Colour::Yellow => (226, 16),
        Colour::Orange => (208, 16),
        Colour::Blue => (26, 231),
        Colour::Purple => (93, 231),
        Colour::Grey => (246, 16),
        Colour::Lime => (118, 16),
        Colour::Sky => (117, 16),
        Colour::Cream => (229, 16),
        Colour::Pink => (218, 16),
    };
    Ansi256Color(text).on(Ansi256Color(background))
}
