//! Searches for the solvable cubes that a few slips would have turned into some stickers.

use std::collections::HashSet;

use super::nearest;
use super::slip::{Slip, Slot, undone};
use crate::inference::completed;
use crate::puzzle::{Law, Orbit};
use crate::scheme::{BLANK, Scheme};
use crate::{Face, Puzzle, Stickers};
use Face::{B, D, F, L, R, U};

/// Orders in which other programs and guides list a cube's faces.
static OTHER_FACE_ORDERS: [[Face; 6]; 5] = [
    [U, L, F, R, B, D],
    [U, F, R, B, L, D],
    [F, R, B, L, U, D],
    [U, D, F, B, L, R],
    [U, D, L, R, F, B],
];

/// A cube has these. A Megaminx has too many to try.
const MOST_WAYS_TO_TURN_FACES: usize = 4096;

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
    let puzzle = stickers.puzzle();
    let entered = Stickers::from_fn(puzzle, |at| {
        if inferred.contains(&at) { BLANK } else { stickers.colours()[at] }
    });
    // Inferred stickers say nothing of the scheme, so the one that the colours are numbered by is likelier.
    let oddness = |repaired: &Stickers| {
        let is_open = !inferred.is_empty() && puzzle.model().centres().is_empty();
        if is_open && !has_usual_scheme(repaired) { OTHER_SCHEME_COST } else { 0 }
    };
    let attempt = |start: &Stickers, slips: &[Slip]| {
        let stickers = completed(&undone(slips, start))?;
        let cost = slips.iter().map(|slip| slip.cost()).sum::<i32>();
        Some(Candidate {
            slips: slips.into(),
            stickers,
            cost: cost + oddness(&stickers) - tidiness(&stickers),
        })
    };
    let of_entry = single_slips(&entered).into_iter().map(|slip| attempt(&entered, &[slip]));
    // A piece that is really out of place takes its inferred sticker along.
    let of_cube = reassemblies(stickers).into_iter().map(|slips| attempt(stickers, &slips));
    let mut candidates: Vec<Candidate> = of_entry.chain(of_cube).flatten().collect();
    if candidates.is_empty() {
        let recolourings =
            Scheme::likeliest(stickers).map(|scheme| nearest::recolourings(&entered, &scheme));
        let several = several_turned_faces(&entered).chain(recolourings.unwrap_or_default());
        candidates.extend(several.filter_map(|slips| attempt(&entered, &slips)));
    }
    candidates.sort_by_cached_key(|candidate| candidate.cost.abs_diff(i32::MIN) as usize);
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(candidate.stickers));
    candidates
}

fn has_usual_scheme(stickers: &Stickers) -> bool {
    let usual = Scheme::usual(stickers.puzzle().model());
    // A quarter turn of a Skewb exchanges its two orbits of corners.
    let ways = if stickers.puzzle().cube_side().is_some() { 1 } else { usize::MAX };
    stickers.in_every_orientation().take(ways).any(|held| usual.tallies(&held).is_some())
}

/// A bonus for a cube that is far more orderly than chance would make it. People often enter a
/// nearly solved cube, and then the repair that fits in with the solved part is the one they meant.
fn tidiness(stickers: &Stickers) -> i32 {
    let colours = stickers.colours();
    let pairs = stickers.puzzle().model().neighbours();
    let equal = pairs.iter().filter(|&&(a, b)| colours[a] == colours[b]).count();
    10 * equal.saturating_sub(pairs.len() * 2 / 5) as i32
}

fn single_slips(stickers: &Stickers) -> Vec<Slip> {
    let (puzzle, count) = (stickers.puzzle(), stickers.colours().len());
    let orders = OTHER_FACE_ORDERS.iter().filter(|_| puzzle.cube_side().is_some());
    let (mut slips, faces) = (Vec::from_iter(orders.map(Slip::FaceOrder)), 0..puzzle.face_count());
    for face in faces.clone() {
        slips
            .extend((1..turns_of_a_face(puzzle)).map(|quarters| Slip::TurnFace { face, quarters }));
        slips.extend([true, false].map(|sideways| Slip::MirrorFace { face, sideways }));
    }
    let model = puzzle.model();
    let cells =
        |face: usize| model.faces()[face].stickers.clone().map(|at| model.stickers()[at].cell);
    let faces = Vec::from_iter(faces);
    let alike = pairs(&faces).filter(|&(a, b)| cells(a).eq(cells(b)));
    slips.extend(alike.map(|(a, b)| Slip::ExchangeFaces(a, b)));
    let wings = puzzle.model().orbits().iter().filter(|it| it.sides() == 2 && !it.is_turnable);
    slips.extend(wings.flat_map(|it| &it.slots).map(|slot| Slip::TurnPiece { slot, sides: 1 }));
    let (colours, census) = (stickers.colours(), stickers.census());
    let is_entered = |at: &usize| colours[*at] != BLANK;
    let is_even =
        census.iter().all(|&(colour, count)| colour != BLANK && count == puzzle.per_face());
    let entered_colours = census.into_iter().filter(|&(colour, _)| colour != BLANK);
    // Where the colours are equally many, a recolouring can only make them unequal.
    for (colour, _) in entered_colours.take(if is_even { 0 } else { puzzle.face_count() }) {
        slips.extend((0..count).filter(is_entered).map(|at| Slip::Recolour { at, colour }));
    }
    let decisive = decisive_stickers(stickers);
    // Among equally likely exchanges, stickers that lie close together come first.
    for gap in 1..count {
        let may_mend = |&(a, b): &(usize, usize)| {
            (decisive[a] || decisive[b]) && is_entered(&a) && is_entered(&b)
        };
        slips
            .extend((0..count).zip(gap..count).filter(may_mend).map(|(a, b)| Slip::Exchange(a, b)));
    }
    slips
}

/// For each sticker, whether it is among those of which every repair changes one. A piece that no
/// cube has is mended only by a change to itself or to a centre.
fn decisive_stickers(stickers: &Stickers) -> Vec<bool> {
    let (model, colours) = (stickers.puzzle().model(), stickers.colours());
    let scheme = Scheme::of(stickers).filter(|_| !model.centres().is_empty());
    let impossible = scheme.and_then(|scheme| {
        let mut slots = (model.orbits().iter())
            .flat_map(|orbit| orbit.slots.iter().zip(scheme.pieces(orbit, stickers)));
        slots.find(|(slot, piece)| piece.is_none() && slot.iter().all(|&at| colours[at] != BLANK))
    });
    let Some((slot, _)) = impossible else { return vec![true; colours.len()] };
    (0..colours.len()).map(|at| slot.contains(&at) || model.centres().contains(&at)).collect()
}

/// Where every piece is there once: each way to mend all the broken laws, one change to a law.
fn reassemblies(stickers: &Stickers) -> Vec<Vec<Slip>> {
    let Some(tallies) = Scheme::of(stickers).and_then(|scheme| scheme.tallies(stickers)) else {
        return Vec::new();
    };
    let model = stickers.puzzle().model();
    let slots =
        |orbit: &'static Orbit| Vec::<Slot>::from_iter(orbit.slots.iter().map(|it| &it[..]));
    let exchanges = |orbit: &'static Orbit| {
        let ways = orbit.ways();
        let ways = move |(a, b)| (0..ways).map(move |sides| Slip::ExchangePieces { a, b, sides });
        Vec::from_iter(pairs(&slots(orbit)).flat_map(ways))
    };
    let mends = |law: &Law| -> Vec<Slip> {
        match (law, law.excess_twist(&tallies)) {
            (_, Some((at, twist))) => {
                let orbit = &model.orbits()[at];
                let turn_back = |slot| Slip::TurnPiece { slot, sides: orbit.sides() - twist };
                slots(orbit).into_iter().map(turn_back).collect()
            }
            // Edges come out more easily than corners, and centres not at all.
            (Law::Parity(orbits), _) => (orbits.iter().rev().map(|&at| &model.orbits()[at]))
                .filter(|orbit| orbit.sides() > 1)
                .flat_map(exchanges)
                .collect(),
            _ => Vec::new(),
        }
    };
    let mut broken = Vec::from_iter(model.laws().iter().filter(|law| !law.holds(&tallies)));
    broken.sort_by_cached_key(|law| usize::from(law.excess_twist(&tallies).is_some()));
    let choices = Vec::from_iter(broken.into_iter().map(mends));
    choices.iter().fold(vec![Vec::new()], |so_far, choice: &Vec<Slip>| {
        let extended = so_far
            .iter()
            .flat_map(|slips| choice.iter().map(|&slip| [slips, &[slip][..]].concat()));
        extended.collect()
    })
}

/// Every way to turn any number of faces on the net that gives a solvable cube.
fn several_turned_faces(stickers: &Stickers) -> impl Iterator<Item = Vec<Slip>> {
    let (faces, ways) = (stickers.puzzle().model().faces(), turns_of_a_face(stickers.puzzle()));
    let turn = |(face, quarters)| Slip::TurnFace { face, quarters };
    let all_by = |quarters| Vec::from_iter((0..faces.len()).map(|face| turn((face, quarters))));
    // There are thousands of ways, so each is put together from faces that are turned already.
    let turned = Vec::from_iter((0..ways).map(|quarters| undone(&all_by(quarters), stickers)));
    let mut tried = *stickers;
    let count = ways.pow(faces.len() as u32);
    (1..if count <= MOST_WAYS_TO_TURN_FACES { count } else { 0 }).filter_map(move |way| {
        let digits = std::iter::successors(Some(way), |rest| Some(rest / ways));
        let turns = (0..faces.len()).zip(digits.map(|rest| rest % ways));
        for (face, quarters) in turns.clone() {
            let own = faces[face].stickers.clone();
            tried.colours_mut()[own.clone()].copy_from_slice(&turned[quarters].colours()[own]);
        }
        completed(&tried).map(|_| turns.filter(|&(_, quarters)| quarters > 0).map(turn).collect())
    })
}

/// How many turns bring a face on the net full circle.
fn turns_of_a_face(puzzle: Puzzle) -> usize {
    puzzle.model().faces()[0].polygon.len()
}

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..items.len()).flat_map(move |a| items[a + 1..].iter().map(move |&b| (items[a], b)))
}
