//! The pieces that a goal cares about, and what moves do to them and to their hash.

use super::goal::Ending;
use super::mask::{Mask, places_of};
use super::move_set::MoveSet;
use super::permutation::{PLACES, Permutation, STICKERS, pieces};
use super::runs::Runs;
use crate::turns::bits;

const MOST_PIECES: usize = 26;
/// The hashes after so many moves are summed at once. An axis has six turns of its faces.
const BLOCK: usize = 6;

/// The place of one sticker of each piece that is tracked.
pub(super) type State = [u8; MOST_PIECES];

pub(super) struct Tracking {
    pub runs: Runs,
    pub costs: Vec<usize>,
    /// The moves of each cost from 0, as bits.
    pub of_cost: Vec<u64>,
    /// The states that meet the outlines.
    pub sources: Vec<State>,
    /// The keyed pieces come first: those of which the outlines say exactly where their kind ends.
    pieces: Vec<Piece>,
    keyed: usize,
    destinations: Vec<[u8; PLACES]>,
    /// By block of moves, keyed piece and place: its part of the key after each of the moves.
    keys_after: Vec<[[u64; BLOCK]; PLACES]>,
}

struct Piece {
    sticker: usize,
    /// Pieces of one class are alike to the outlines, and pieces of one kind to the goal itself.
    class: usize,
    kind: usize,
    /// Where each of the goal's masks allows it.
    places: Vec<u64>,
    /// From each place, the moves that bring it to one of those.
    finishers: [u64; PLACES],
}

/// A Zobrist hash. Hashes are summed, so pieces that are alike can change places.
#[inline]
fn hash(class: usize, place: usize) -> u64 {
    let mix = |bits: u64| crate::hash::next(bits ^ bits >> 31);
    mix(mix(mix(crate::hash::next((class * PLACES + place) as u64))))
}

impl Tracking {
    pub fn new(endings: &[Ending], set: &MoveSet) -> Tracking {
        let moves = Vec::from_iter(set.permutations());
        let outlines = Vec::from_iter(endings.iter().map(|ending| &ending.outline));
        let masks = Vec::from_iter(endings.iter().flat_map(|ending| &ending.masks));
        let places_in = |masks: &[&Mask], sticker: usize| -> Vec<u64> {
            masks.iter().map(|mask| mask.places(sticker)).collect()
        };
        // Pieces that are alike have to be tracked by the same one of their sides.
        let side =
            |piece: &&[usize]| piece.iter().copied().min_by_key(|&at| places_in(&outlines, at));
        let stickers = Vec::from_iter(pieces().iter().filter_map(side));
        let alike = |masks: &[&Mask], sticker: usize| -> Vec<usize> {
            let own = places_in(masks, sticker);
            stickers.iter().copied().filter(|&other| places_in(masks, other) == own).collect()
        };

        let (mut keyed, mut loose) = (Vec::new(), Vec::new());
        for &sticker in &stickers {
            let (class, places) = (alike(&outlines, sticker), places_in(&masks, sticker));
            let outline = outlines[0].places(sticker);
            let slots = pieces().iter().filter(|slot| places_of(slot) & outline != 0).count();
            let is_oriented = outline.count_ones() as usize == slots;
            let is_kept = places.iter().all(|&own| own == outline)
                && moves.iter().all(|step| step.carry(outline) == outline);
            let fills_slots = slots == class.len();
            if is_kept
                || fills_slots
                    && !is_oriented
                    && masks.iter().all(|mask| is_left_over(mask, &class))
            {
                continue;
            }
            let anywhere = places.iter().fold(0, |all, own| all | own);
            let finishers = std::array::from_fn(|place| {
                let arrives = |step: &Permutation| anywhere >> step.place(place % STICKERS) & 1;
                moves.iter().zip(0..).map(|(step, index)| arrives(step) << index).sum()
            });
            let (kind, list) = (
                alike(&masks, sticker)[0],
                if fills_slots && is_oriented { &mut keyed } else { &mut loose },
            );
            list.push(Piece { sticker, class: class[0], kind, places, finishers });
        }

        let source = |outline: &&Mask| {
            let (mut state, mut taken) = (State::default(), 0u64);
            for (piece, place) in keyed.iter().zip(&mut state) {
                *place = (outline.places(piece.sticker) & !taken).trailing_zeros() as u8;
                taken |= 1 << *place;
            }
            state
        };
        let keys_after = moves.chunks(BLOCK).flat_map(|block| {
            keyed.iter().map(move |piece| {
                std::array::from_fn(|place| {
                    let after =
                        |step: &Permutation| hash(piece.class, step.place(place % STICKERS));
                    std::array::from_fn(|step| block.get(step).map_or(0, after))
                })
            })
        });
        let destinations =
            |step: &Permutation| std::array::from_fn(|at| step.place(at % STICKERS) as u8);
        let costs = Vec::from_iter(set.moves.iter().map(|&step| set.metric.cost(step)));
        let mut of_cost = vec![0; costs.iter().max().map_or(1, |most| most + 1)];
        costs.iter().zip(0..).for_each(|(&cost, step)| of_cost[cost] |= 1 << step);
        Tracking {
            runs: Runs::new(set),
            costs,
            of_cost,
            sources: outlines.iter().map(source).collect(),
            keys_after: keys_after.collect(),
            destinations: moves.iter().map(destinations).collect(),
            keyed: keyed.len(),
            pieces: keyed.into_iter().chain(loose).collect(),
        }
    }

    pub fn state(&self, cube: &Permutation) -> State {
        let place = |piece: &Piece| cube.place(piece.sticker) as u8;
        std::array::from_fn(|at| self.pieces.get(at).map_or(0, place))
    }

    #[inline]
    pub fn step(&self, state: &State, step: usize) -> State {
        let mut next = State::default();
        self.step_into(state, step, &mut next);
        next
    }

    /// A state that was written byte by byte is slow to copy, so the search keeps it where it is.
    #[inline]
    pub fn step_into(&self, state: &State, step: usize, next: &mut State) {
        let destinations = &self.destinations[step];
        for (next, &place) in next.iter_mut().zip(state).take(self.pieces.len()) {
            *next = destinations[usize::from(place) % PLACES];
        }
    }

    /// What a table knows a state by.
    pub fn key(&self, state: &State) -> u64 {
        sum(&self.pieces[..self.keyed], state, |piece| piece.class)
    }

    /// A hash that is the same for states that have the same solutions.
    pub fn signature(&self, state: &State) -> u64 {
        sum(&self.pieces, state, |piece| piece.kind)
    }

    /// Calls back with each of some moves, and the key that it leads to.
    #[inline]
    pub fn for_each_key(&self, state: &State, moves: u64, mut visit: impl FnMut(usize, u64)) {
        for (block, first) in (0..self.costs.len()).step_by(BLOCK).enumerate() {
            let wanted = moves >> first & ((1 << BLOCK) - 1);
            if wanted != 0 {
                let rows = &self.keys_after[block * self.keyed..][..self.keyed];
                let keys = rows.iter().zip(state).fold([0u64; BLOCK], |sums, (row, &place)| {
                    let parts = &row[usize::from(place) % PLACES];
                    std::array::from_fn(|step| sums[step].wrapping_add(parts[step]))
                });
                bits(wanted).for_each(|step| visit(first + step, keys[step]));
            }
        }
    }

    /// Those of some last moves that bring each piece that is not keyed to a place of its own.
    #[inline]
    pub fn finishers(&self, state: &State, moves: u64) -> u64 {
        let loose = self.pieces.iter().zip(state).skip(self.keyed);
        loose.fold(moves, |moves, (piece, &place)| {
            moves & piece.finishers[usize::from(place) % PLACES]
        })
    }

    pub fn is_goal(&self, state: &State) -> bool {
        let masks = self.pieces.first().map_or(1, |piece| piece.places.len());
        (0..masks).any(|mask| {
            self.pieces.iter().zip(state).all(|(piece, place)| piece.places[mask] >> place & 1 == 1)
        })
    }
}

/// Whether some pieces may be any way round, in slots that no other piece may take. They are then
/// in place as soon as all others are.
fn is_left_over(mask: &Mask, class: &[usize]) -> bool {
    let own = mask.places(class[0]);
    pieces().iter().all(|slot| {
        let is_whole = [0, places_of(slot)].contains(&(places_of(slot) & own));
        is_whole && (slot.iter().any(|at| class.contains(at)) || mask.places(slot[0]) & own == 0)
    })
}

fn sum(pieces: &[Piece], state: &State, label: impl Fn(&Piece) -> usize) -> u64 {
    let hashes = pieces.iter().zip(state).map(|(piece, &place)| hash(label(piece), place.into()));
    hashes.fold(0, u64::wrapping_add)
}
