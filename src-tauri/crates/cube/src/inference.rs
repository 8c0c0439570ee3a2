//! Fills in the stickers that the rest of their own piece determines.
//!
//! Twist, flip and parity are never used: with them, a slip elsewhere would be completed into a
//! different cube that is solvable, and nobody would notice.

use std::sync::LazyLock;

use crate::pieces::{CORNER_FACES, corner_stickers};
use crate::{Cube, Face, Size, Stickers, geometry, scheme::Scheme};

/// Stands for the colour of a sticker that was not entered.
pub(crate) const BLANK: u8 = u8::MAX;

/// The position and colour of each blank sticker that its corner's other two stickers determine.
///
/// Colours are 0 to 5. No colour scheme is assumed: a sticker is filled in only where every scheme
/// that fits the entered centres, or on a 2x2 the entered corners, agrees about it.
pub fn infer_stickers(size: Size, entered: &[Option<u8>]) -> Vec<(usize, u8)> {
    if entered.len() != size.sticker_count() {
        return Vec::new();
    }
    let schemes: Vec<Scheme> =
        Scheme::all([0, 1, 2, 3, 4, 5]).filter(|scheme| fits(scheme, size, entered)).collect();
    let infer = |slot: &[usize; 3]| {
        let known = slot.map(|at| entered[at]);
        let blank = known.iter().position(Option::is_none)?;
        let mut colours = (schemes.iter())
            .map(|scheme| determined_corner(scheme, known).map(|(_, colours)| colours[blank]));
        let colour = colours.next()??;
        colours.all(|other| other == Some(colour)).then_some((slot[blank], colour))
    };
    corner_stickers(size).iter().filter_map(infer).collect()
}

/// A solvable cube that has these stickers wherever they are not [`BLANK`], if inference can reach
/// one. The usual scheme is tried first.
pub(crate) fn completion(stickers: &Stickers) -> Option<Stickers> {
    // A scheme's corners are the same however it is held, so one hold of each will do.
    static SCHEMES: LazyLock<Vec<Scheme>> = LazyLock::new(|| {
        let is_first_hold = |scheme: &Scheme| {
            let sides = [Face::F, Face::L, Face::B].map(|face| scheme.colour(face));
            scheme.colour(Face::U) == 0 && sides.iter().all(|&side| side > scheme.colour(Face::R))
        };
        Scheme::all([0, 1, 2, 3, 4, 5]).filter(is_first_hold).collect()
    });
    let solvable = |stickers: Stickers| Cube::from_stickers(&stickers).map(|_| stickers);
    if !stickers.colours().contains(&BLANK) {
        return solvable(*stickers);
    }
    let under = |scheme: &Scheme| {
        let mut filled = *stickers;
        for slot in corner_stickers(stickers.size()) {
            let known = slot.map(|at| Some(stickers.colours()[at]).filter(|&it| it != BLANK));
            let (_, colours) = determined_corner(scheme, known)?;
            slot.iter().zip(colours).for_each(|(&at, colour)| filled.colours_mut()[at] = colour);
        }
        solvable(filled)
    };
    if geometry::centres(stickers.size()).is_empty() {
        SCHEMES.iter().find_map(under)
    } else {
        under(&Scheme::likeliest(stickers)?)
    }
}

fn fits(scheme: &Scheme, size: Size, entered: &[Option<u8>]) -> bool {
    if size == Size::Three {
        let mut centres = geometry::centres(size).iter().zip(Face::ALL);
        return centres
            .all(|(&at, face)| entered[at].is_none_or(|colour| colour == scheme.colour(face)));
    }
    let mut seen = [false; 8];
    let corners = corner_stickers(size).iter().map(|slot| slot.map(|at| entered[at]));
    corners.filter(is_determined).all(|known| {
        determined_corner(scheme, known)
            .is_some_and(|(piece, _)| !std::mem::replace(&mut seen[usize::from(piece)], true))
    })
}

/// Two stickers of a corner leave one possibility at most.
fn is_determined(known: &[Option<u8>; 3]) -> bool {
    known.iter().flatten().count() >= 2
}

fn determined_corner(scheme: &Scheme, known: [Option<u8>; 3]) -> Option<(u8, [u8; 3])> {
    if !is_determined(&known) {
        return None;
    }
    scheme.placements(&CORNER_FACES).find_map(|((piece, _), colours)| {
        let agrees = (0..3).all(|side| known[side].is_none_or(|colour| colour == colours[side]));
        agrees.then_some((piece, colours))
    })
}
