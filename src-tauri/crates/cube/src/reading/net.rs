//! Stickers laid out as a net: the top face, a band of four faces, and the bottom face.
//!
//! [`Entry::read`] reads a net. What is public here lets a reader of files see where one ends.

use untwist_words::{Language, message};

use super::symbols;
use super::words::Words;
use crate::text::{self, Glyph, Markup};
use crate::{Entry, Face, InputError, Puzzle, Stickers, notation};

/// Where in the band the top and bottom faces may join it, the usual place first.
const COLUMNS: [usize; 4] = [1, 0, 2, 3];
/// With more rows of a wrong length than this, lines are no attempt at a net.
const MOST_WRONG_ROWS: usize = 2;
/// More moves than this beside a net are not worth comparing with it.
const MOST_CAPTION_MOVES: usize = 200;

/// How much of a net some lines are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// They do not begin one.
    Nothing,
    /// They begin one.
    Part,
    /// They are one, though a row or two may have a sticker too many or too few.
    Whole,
}

/// How much of a net these lines are, counted from the first.
pub fn extent(lines: &str) -> Extent {
    let Ok(visible) = text::visible(lines) else { return Extent::Nothing };
    let glyphs = text::tidy(visible, Markup::Keep);
    let words = Words::read(&glyphs, &[]);
    let rows = rows(words.as_ref().map_or(&glyphs, |words| &words.glyphs));
    let extent = |side: usize| match wrong_rows(&rows, side) {
        Some(_) if rows.len() == height(side) => Some(Extent::Whole),
        Some(_) if rows.len() < height(side) => Some(Extent::Part),
        _ => None,
    };
    cubes().find_map(extent).unwrap_or(Extent::Nothing)
}

/// Whether this is the line under a net after which stickers are suggested repairs, and not cubes
/// of their own. It may have been printed in any language.
pub fn is_repairs_heading(line: &str) -> bool {
    let headings = || Language::all_for_cube_message(&message!("repairs-heading"));
    line.trim_end().ends_with(':') && headings().iter().any(|heading| heading == line.trim())
}

/// A line that is more than a frame.
struct Row<'a> {
    line: &'a [Glyph],
    cells: Vec<char>,
}

/// Whether some text holds a net with equally many stickers of six colours.
pub(super) fn is_in(glyphs: &[Glyph]) -> bool {
    if text::lines(glyphs).count() < cubes().map(height).min().unwrap_or(0) {
        return false;
    }
    let rows = rows(glyphs);
    find(&rows).is_some_and(|(start, side, _)| {
        let mut entries = COLUMNS.iter().filter_map(|&at| folded(&rows[start..], side, at));
        entries.any(|entry| entry.has_equal_colours())
    })
}

/// The stickers of the net in some text, if there is one. Titles and captions may surround it.
pub(super) fn read(glyphs: &[Glyph]) -> Option<Result<Entry, InputError>> {
    let rows = rows(glyphs);
    let (start, side, wrong) = find(&rows)?;
    if let Some(error) = wrong.into_iter().next() {
        return Some(Err(error));
    }
    let (above, (net, below)) = (&rows[..start], rows[start..].split_at(height(side)));
    let entries: Vec<Entry> = COLUMNS.iter().filter_map(|&at| folded(net, side, at)).collect();
    // Pasting often loses the indentation, but only at the right column do the pieces fit.
    let fitting = entries.iter().find(|entry| entry.stickers.is_solvable());
    let entry = fitting.or(entries.first())?.clone();

    let is_caption = |row: &&Row| !is_repairs_heading(&text::spelled(row.line));
    let mut others = above.iter().chain(below.iter().take_while(is_caption));
    let has_more = find(above).is_some()
        || find(below).is_some()
        || others.any(|row| is_another_cube(row.line, &entry));
    Some(if has_more { Err(InputError::SeveralCubes) } else { Ok(entry) })
}

fn rows(glyphs: &[Glyph]) -> Vec<Row<'_>> {
    let is_frame = |value: char| " ,;|[]\"\u{2800}".contains(value) || ('─'..='╿').contains(&value);
    let row = |line| {
        let cells: Vec<char> = symbols::all(line).filter(|&value| !is_frame(value)).collect();
        let is_rule = cells.len() > 3 && cells.iter().all(|&cell| "+-=:".contains(cell));
        (!cells.is_empty() && !is_rule).then_some(Row { line, cells })
    };
    text::lines(glyphs).filter_map(row).collect()
}

/// The side of each cube, the usual one first.
fn cubes() -> impl Iterator<Item = usize> {
    let others = Puzzle::all().filter(|&puzzle| puzzle != Puzzle::usual());
    [Puzzle::usual()].into_iter().chain(others).filter_map(Puzzle::cube_side)
}

fn height(side: usize) -> usize {
    3 * side
}

/// Where the best net among some rows starts, its side, and what is wrong with its rows.
fn find(rows: &[Row]) -> Option<(usize, usize, Vec<InputError>)> {
    let nets = cubes().flat_map(|side| {
        let windows = rows.windows(height(side)).enumerate();
        windows.filter_map(move |(start, net)| Some((start, side, wrong_rows(net, side)?)))
    });
    nets.min_by_key(|(_, _, wrong)| wrong.len())
}

/// The rows that have a wrong length, if these are the first rows of a net at all.
fn wrong_rows(rows: &[Row], side: usize) -> Option<Vec<InputError>> {
    let mut wrong = Vec::new();
    for (index, Row { cells, .. }) in rows.iter().enumerate() {
        let (found, expected, slack) = if index / side == 1 {
            (cells.len(), 4 * side, 2)
        } else if COLUMNS.iter().any(|&column| unpadded(cells, side, column).is_some()) {
            (side, side, 0)
        } else {
            let is_padded = cells.len() > side + 1 && is_filler(&cells[..side]);
            (cells.len() - if is_padded { side } else { 0 }, side, 1)
        };
        if found.abs_diff(expected) > slack || cells.iter().any(|&cell| "'()".contains(cell)) {
            return None;
        }
        if found != expected {
            wrong.push(InputError::NetRow { row: index + 1, found, expected });
        }
    }
    (wrong.len() <= MOST_WRONG_ROWS).then_some(wrong)
}

/// A row of the top or bottom face, without the filler that holds it at this column.
fn unpadded(cells: &[char], side: usize, column: usize) -> Option<&[char]> {
    if cells.len() == side {
        return Some(cells);
    }
    if cells.len() != (column + 1) * side && cells.len() != 4 * side {
        return None;
    }
    let (before, rest) = cells.split_at(column * side);
    let (row, after) = rest.split_at(side);
    is_filler(&[before, after].concat()).then_some(row)
}

fn is_filler(cells: &[char]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

/// The stickers of a net whose front face is at this column of the band.
fn folded(net: &[Row], side: usize, front: usize) -> Option<Entry> {
    let mut stickers = Vec::new();
    for face in Face::ALL {
        let in_band = [Face::F, Face::R, Face::B, Face::L].iter().position(|&own| own == face);
        for row in 0..side {
            stickers.extend(match in_band {
                Some(steps) => net[side + row].cells.chunks(side).nth((front + steps) % 4)?,
                None if face == Face::U => unpadded(&net[row].cells, side, front)?,
                None => unpadded(&net[2 * side + row].cells, side, front)?,
            });
        }
    }
    symbols::entry(&stickers)
}

fn is_another_cube(line: &[Glyph], net: &Entry) -> bool {
    let puzzle = net.stickers.puzzle();
    let differs = |other: &Stickers| {
        let cube = other.named_by_faces();
        *other != net.stickers && (cube.is_none() || cube != net.stickers.named_by_faces())
    };
    if let Ok(entry) = symbols::read(line)
        && entry.stickers.census().len() <= 7
    {
        return differs(&entry.stickers);
    }
    notation::parse_clean(line, puzzle).is_ok_and(|sequence| match sequence.moves.len() {
        0 => false,
        1..=MOST_CAPTION_MOVES => differs(&Stickers::solved(puzzle).after(&sequence.moves)),
        _ => true,
    })
}
