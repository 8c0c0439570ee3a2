//! Fills in the stickers that the rest of their own piece determines.
//!
//! Twist, flip and parity are never used: with them, a slip elsewhere would be completed into a
//! different cube that is solvable, and nobody would notice.

use crate::puzzle::{Orbit, Placed};
use crate::scheme::{BLANK, Scheme};
use crate::{Puzzle, Stickers};

/// The position and colour of each blank sticker that its corner's other two stickers determine.
///
/// Colours are numbered from 0. No colour scheme is assumed: a sticker is filled in only where every
/// scheme that fits the entered centres, or else the entered corners, agrees about it.
pub fn infer_stickers(puzzle: impl Into<Puzzle>, entered: &[Option<u8>]) -> Vec<(usize, u8)> {
    let puzzle = puzzle.into();
    if entered.len() != puzzle.sticker_count() {
        return Vec::new();
    }
    let entered = &Stickers::from_fn(puzzle, |at| entered[at].unwrap_or(BLANK));
    let schemes = match Scheme::of(entered).filter(|_| !puzzle.model().centres().is_empty()) {
        Some(scheme) => vec![scheme],
        None => puzzle.model().schemes().iter().copied().filter(|it| fits(it, entered)).collect(),
    };
    let infer = |(orbit, slot): (&Orbit, &[usize])| {
        let blank = slot.iter().position(|&at| entered.colours()[at] == BLANK)?;
        let mut colours = schemes.iter().map(|scheme| {
            determined(scheme, orbit, slot, entered).map(|it| scheme.colour(orbit.shown(it, blank)))
        });
        let colour = colours.next()??;
        colours.all(|other| other == Some(colour)).then_some((slot[blank], colour))
    };
    corners(puzzle).filter_map(infer).collect()
}

/// The solvable puzzle that stickers with or without blanks come to, where inference can tell.
pub(crate) fn completed(stickers: &Stickers) -> Option<Stickers> {
    if !stickers.colours().contains(&BLANK) {
        return stickers.is_solvable().then_some(*stickers);
    }
    let under = |scheme: &Scheme| {
        let mut filled = *stickers;
        for (orbit, slot) in corners(stickers.puzzle()) {
            let placed = determined(scheme, orbit, slot, stickers)?;
            for (side, &at) in slot.iter().enumerate() {
                filled.colours_mut()[at] = scheme.colour(orbit.shown(placed, side));
            }
        }
        filled.is_solvable().then_some(filled)
    };
    let model = stickers.puzzle().model();
    match model.centres() {
        [] => model.schemes().iter().find_map(under),
        _ => under(&Scheme::of(stickers)?),
    }
}

/// Every slot with three stickers, and its orbit.
fn corners(puzzle: Puzzle) -> impl Iterator<Item = (&'static Orbit, &'static [usize])> {
    let orbits = puzzle.model().orbits().iter().take_while(|orbit| orbit.sides() == 3);
    orbits.flat_map(|orbit| orbit.slots.iter().map(move |slot| (orbit, &slot[..])))
}

fn fits(scheme: &Scheme, entered: &Stickers) -> bool {
    let (model, colours) = (entered.puzzle().model(), entered.colours());
    if !model.centres().is_empty() {
        let mut centres = model.centres().iter().enumerate();
        return centres.all(|(face, &at)| [BLANK, scheme.colour(face)].contains(&colours[at]));
    }
    let (orbit, mut seen) = (&model.orbits()[0], [false; 64]);
    let is_told = |slot: &&Vec<usize>| slot.iter().filter(|&&at| colours[at] == BLANK).count() < 2;
    orbit.slots.iter().filter(is_told).all(|slot| {
        determined(scheme, orbit, slot, entered)
            .is_some_and(|(piece, _)| !std::mem::replace(&mut seen[usize::from(piece)], true))
    })
}

/// The corner that two or three stickers of a slot show, if they show one.
fn determined(
    scheme: &Scheme,
    orbit: &Orbit,
    slot: &[usize],
    entered: &Stickers,
) -> Option<Placed> {
    let colours = [0, 1, 2].map(|side| entered.colours()[slot[side]]);
    let Some(blank) = colours.iter().position(|&colour| colour == BLANK) else {
        return orbit.identify(|side| scheme.face(colours[side]));
    };
    let [first, second] = [1, 2].map(|after| (blank + after) % 3);
    orbit.showing_from(first, [scheme.face(colours[first])?, scheme.face(colours[second])?])
}
