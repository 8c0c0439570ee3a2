//! Pieces as Reid's solver takes them: for each slot in a fixed order, the faces that its stickers
//! belong to. A solved cube is the names of the slots themselves.

use super::symbols;
use crate::text::Glyph;
use crate::{Entry, Face, InputError, Palette, Size, Stickers};

const EDGES: [&str; 12] = ["UF", "UR", "UB", "UL", "DF", "DR", "DB", "DL", "FR", "FL", "BR", "BL"];
const CORNERS: [&str; 8] = ["UFR", "URB", "UBL", "ULF", "DRF", "DFL", "DLB", "DBR"];
/// Some programs add these.
const CENTRES: [&str; 6] = ["U", "L", "F", "R", "B", "D"];
/// With more wrong letters, or more pieces too many or too few, text is no list of pieces.
const MOST_SLIPS: usize = 2;

/// The stickers of a list of pieces, if the text is one.
pub(super) fn read(glyphs: &[Glyph]) -> Option<Result<Entry, InputError>> {
    let words = || glyphs.split(|glyph| !glyph.value.is_alphabetic()).filter(|w| !w.is_empty());
    if !matches!(words().next()?.len(), 2 | 3) {
        return None;
    }
    let is_stray = |value: &char| Face::from_letter(value.to_ascii_uppercase()).is_none();
    let is_cube = |entry: &Entry| entry.stickers.is_solvable();
    // Moves and stickers may be grouped in twos and threes too.
    if glyphs.iter().any(|glyph| "'():".contains(glyph.value) || glyph.value.is_ascii_digit())
        || symbols::unseparated(glyphs).filter(is_stray).count() > MOST_SLIPS
        || symbols::read(glyphs).is_ok_and(|entry| is_cube(&entry))
    {
        return None;
    }
    let words: Vec<&[Glyph]> = words().collect();
    let runs = words.chunk_by(|one, next| one.len() == next.len());
    match runs.map(|run| (run[0].len(), run.len())).collect::<Vec<_>>()[..] {
        [(2, 12), (3, 8)] | [(2, 12), (3, 8), (1, 6)] => {
            placed(Size::Three, &[&EDGES[..], &CORNERS, &CENTRES].concat(), &words).map(Ok)
        }
        [(3, 8)] => placed(Size::Two, &CORNERS, &words).filter(is_cube).map(Ok),
        [(2, edges), (3, corners)] if edges.abs_diff(12) + corners.abs_diff(8) <= MOST_SLIPS => {
            Some(Err(InputError::PieceCount { edges, corners }))
        }
        _ => None,
    }
}

/// A solved cube with each word's letters on the stickers of its slot.
fn placed(size: Size, slots: &[&str], words: &[&[Glyph]]) -> Option<Entry> {
    let (model, mut palette) = (size.puzzle().model(), Palette::face_letters(size));
    let letter = |at: usize| model.faces()[model.stickers()[at].face].side.letter;
    let mut stickers = Stickers::solved(size);
    for (slot, word) in slots.iter().zip(words) {
        let is_named = |own: &&[usize]| {
            own.len() == slot.len() && own.iter().all(|&at| slot.contains(letter(at)))
        };
        let piece = model.pieces().iter().map(|piece| &piece.stickers[..]).find(is_named)?;
        for (face, glyph) in slot.chars().zip(*word) {
            let at = *piece.iter().find(|&&at| letter(at) == face)?;
            stickers.colours_mut()[at] = palette.intern(glyph.value);
        }
    }
    Some(Entry { stickers, palette })
}
