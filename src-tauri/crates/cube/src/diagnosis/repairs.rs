//! Searches for the solvable cubes that a few slips would have turned into some stickers.

use std::collections::HashSet;

use super::nearest;
use super::slip::{Slip, Slot};
use crate::inference::{BLANK, completion};
use crate::pieces::{corner_stickers, edge_stickers};
use crate::scheme::Scheme;
use crate::{Face, Size, Stickers, geometry};
use Face::{B, D, F, L, R, U};

/// Orders in which other programs and guides list the faces.
const OTHER_FACE_ORDERS: [[Face; 6]; 5] = [
    [U, L, F, R, B, D],
    [U, F, R, B, L, D],
    [F, R, B, L, U, D],
    [U, D, F, B, L, R],
    [U, D, L, R, F, B],
];

/// In the points of [`Slip::cost`].
const OTHER_SCHEME_COST: i32 = 25;

pub(super) struct Candidate {
    pub slips: Vec<Slip>,
    pub stickers: Stickers,
    /// Lower is likelier.
    pub cost: i32,
}

/// Every distinct repair of the simplest sort that has any.
pub(super) fn likeliest_first(stickers: &Stickers, inferred: &[usize]) -> Vec<Candidate> {
    let entered = Stickers::from_fn(stickers.size(), |at| {
        if inferred.contains(&at) { BLANK } else { stickers.colours()[at] }
    });
    // Inferred stickers say nothing of the scheme, so the one that the colours are numbered by is likelier.
    let oddness = |repaired: &Stickers| {
        let is_open = !inferred.is_empty() && geometry::centres(repaired.size()).is_empty();
        if is_open && Scheme::USUAL.cubies(repaired).is_none() { OTHER_SCHEME_COST } else { 0 }
    };
    let attempt = |start: &Stickers, slips: Vec<Slip>| {
        let stickers = completion(&slips.iter().fold(*start, |so_far, slip| slip.apply(&so_far)))?;
        let cost = slips.iter().map(|slip| slip.cost()).sum::<i32>();
        Some(Candidate { slips, stickers, cost: cost + oddness(&stickers) - tidiness(&stickers) })
    };
    let of_entry = single_slips(&entered).into_iter().map(|slip| attempt(&entered, vec![slip]));
    // A piece that is really out of place takes its inferred sticker along.
    let of_cube = reassemblies(stickers).into_iter().map(|slips| attempt(stickers, slips));
    let mut candidates: Vec<Candidate> = of_entry.chain(of_cube).flatten().collect();
    if candidates.is_empty() {
        let recolourings =
            Scheme::likeliest(stickers).map(|scheme| nearest::recolourings(&entered, &scheme));
        let several = several_turned_faces().chain(recolourings.unwrap_or_default());
        candidates.extend(several.filter_map(|slips| attempt(&entered, slips)));
    }
    candidates.sort_by_key(|candidate| candidate.cost);
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(candidate.stickers));
    candidates
}

/// A bonus for a cube that is far more orderly than chance would make it. People often enter a
/// nearly solved cube, and then the repair that fits in with the solved part is the one they meant.
fn tidiness(stickers: &Stickers) -> i32 {
    let colours = stickers.colours();
    let (pairs, equal) = geometry::neighbour_pairs(stickers.size())
        .fold((0, 0), |(pairs, equal), (a, b)| {
            (pairs + 1, equal + i32::from(colours[a] == colours[b]))
        });
    10 * (equal - pairs * 2 / 5).max(0)
}

fn single_slips(stickers: &Stickers) -> Vec<Slip> {
    let count = stickers.size().sticker_count();
    let mut slips = OTHER_FACE_ORDERS.map(Slip::FaceOrder).to_vec();
    for face in Face::ALL {
        slips.extend((1..4).map(|quarters| Slip::TurnFace { face, quarters }));
        slips.extend([true, false].map(|sideways| Slip::MirrorFace { face, sideways }));
    }
    slips.extend(pairs(&Face::ALL).map(|(a, b)| Slip::ExchangeFaces(a, b)));
    let is_entered = |at: &usize| stickers.colours()[*at] != BLANK;
    let colours = stickers.census().into_iter().filter(|&(colour, _)| colour != BLANK);
    for (colour, _) in colours.take(6) {
        slips.extend((0..count).filter(is_entered).map(|at| Slip::Recolour { at, colour }));
    }
    // Among equally likely exchanges, stickers that lie close together come first.
    for gap in 1..count {
        let firsts = (0..count - gap).filter(|at| is_entered(at) && is_entered(&(at + gap)));
        slips.extend(firsts.map(|at| Slip::Exchange(at, at + gap)));
    }
    slips
}

/// Where every piece is there once: each way to mend all the broken laws, one change to a law.
fn reassemblies(stickers: &Stickers) -> Vec<Vec<Slip>> {
    let Some(pieces) = Scheme::fitting(stickers) else { return Vec::new() };
    let size = stickers.size();
    let corners: Vec<Slot> = corner_stickers(size).iter().map(|slot| &slot[..]).collect();
    let edges: Vec<Slot> = edge_stickers(size).iter().map(|slot| &slot[..]).collect();
    let turn_each = |slots: &[Slot], sides: usize| -> Vec<Slip> {
        slots.iter().map(|&slot| Slip::TurnPiece { slot, sides }).collect()
    };

    let mut choices = Vec::new();
    if size == Size::Three && pieces.has_odd_swap() {
        let exchanges = (pairs(&edges).chain(pairs(&corners)))
            .flat_map(|(a, b)| (0..a.len()).map(move |sides| Slip::ExchangePieces { a, b, sides }));
        choices.push(exchanges.collect());
    }
    if pieces.total_twist() != 0 {
        choices.push(turn_each(&corners, 3 - usize::from(pieces.total_twist())));
    }
    if pieces.has_odd_flip() {
        choices.push(turn_each(&edges, 1));
    }
    choices.iter().fold(vec![Vec::new()], |so_far, choice: &Vec<Slip>| {
        let extended = so_far
            .iter()
            .flat_map(|slips| choice.iter().map(|&slip| [slips, &[slip][..]].concat()));
        extended.collect()
    })
}

/// Every way to turn any number of faces on the net.
fn several_turned_faces() -> impl Iterator<Item = Vec<Slip>> {
    (1..1 << 12).map(|turns: usize| {
        let turned = Face::ALL.into_iter().map(|face| (face, turns >> (2 * face.index()) & 3));
        let turned = turned.filter(|&(_, quarters)| quarters > 0);
        turned.map(|(face, quarters)| Slip::TurnFace { face, quarters }).collect()
    })
}

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..items.len()).flat_map(move |a| items[a + 1..].iter().map(move |&b| (items[a], b)))
}
