//! The cross and the pairs, each from a search with its own mask and moves.

use std::sync::LazyLock;

use untwist_cube::Face::D;
use untwist_cube::{Colour, Move, Size, Stickers, Turn};

use crate::Repertoire;
use crate::algorithms::{Algorithm, moves};
use crate::held::{Held, SIDES, sides_of, spins, sticker, top_turns};
use crate::lesson::turns;
use crate::search::Search;

const CROSSES_TRIED: usize = 6;
const WAYS_TRIED: usize = 2;

/// What a hand does to a slot: it opens it, turns the top, and closes it. The last four are sledgehammers.
#[rustfmt::skip]
const TRIGGERS: [&str; 25] = [
    "U", "U'", "U2",
    "R U R'", "R U' R'", "R U2 R'", "L' U L", "L' U' L", "L' U2 L",
    "R' U R", "R' U' R", "R' U2 R", "L U L'", "L U' L'", "L U2 L'",
    "F' U F", "F' U' F", "F' U2 F", "F U F'", "F U' F'", "F U2 F'",
    "R' F R F'", "F R' F' R", "L F' L' F", "F' L F L'",
];

/// The slots in front: on the right, and on the left.
const FRONT_SLOTS: [usize; 2] = [0, 3];

static CROSS: LazyLock<Search> = LazyLock::new(|| {
    Search::new(
        SIDES.map(|side| sticker(Size::Three, &[D, side])).into(),
        Turn::ALL.map(|turn| vec![turn]),
    )
});

/// For each slot in front, and each set of slots that have to stay solved.
static PAIRS: LazyLock<[[Search; 16]; 2]> = LazyLock::new(|| {
    let turn_of = |step: Move| Turn::ALL.into_iter().find(|&turn| Move::from(turn) == step);
    let triggers = TRIGGERS.map(|text| Vec::from_iter(moves(text).into_iter().filter_map(turn_of)));
    FRONT_SLOTS.map(|slot| {
        std::array::from_fn(|solved| {
            let keeps = |turns: &Vec<Turn>| {
                let sources = Stickers::from_fn(Size::Three, |at| at as u8).after(turns);
                let mut kept = (0..4).filter(|slot| solved >> slot & 1 == 1).flat_map(mask_of);
                kept.all(|at| usize::from(sources.colours()[at]) == at)
            };
            Search::new(mask_of(slot).into(), triggers.clone().into_iter().filter(keeps))
        })
    })
});

/// A way through the first two layers, as far as it has got.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    pub rotation: Vec<Move>,
    pub cross: Vec<Move>,
    /// None for a pair that needed no moves.
    pub pairs: Vec<Option<Pair<'a>>>,
    pub held: Held,
    pub turns: usize,
}

#[derive(Clone)]
pub(super) struct Pair<'a> {
    pub colours: [u8; 2],
    /// What brings its slot to the front.
    pub spin: Vec<Move>,
    pub moves: Vec<Move>,
    /// The learner's algorithm for its case. The moves then only set that up.
    pub own: Option<&'a Algorithm>,
}

fn mask_of(slot: usize) -> [usize; 2] {
    let [left, right] = sides_of(slot);
    [sticker(Size::Three, &[D, left, right]), sticker(Size::Three, &[left, right])]
}

/// A bit for each slot that has its pair.
fn solved_slots(held: &Held) -> usize {
    (0..4).filter(|&slot| held.has_pair(sides_of(slot))).map(|slot| 1 << slot).sum()
}

pub(crate) fn open_slots(held: &Held) -> usize {
    4 - solved_slots(held).count_ones() as usize
}

fn as_moves(turns: Vec<Turn>) -> Vec<Move> {
    turns.into_iter().map(Move::from).collect()
}

impl<'a> Plan<'a> {
    /// Some shortest crosses of one colour.
    pub fn crosses(held: &Held, colour: Colour) -> impl Iterator<Item = Plan<'a>> + use<'a> {
        let rotation = held.rotation_to_bottom(colour);
        let held = held.after(&rotation);
        let positions = SIDES.map(|side| held.find(held.piece_for([D, side]))[0]);
        CROSS.solutions(&positions, CROSSES_TRIED).into_iter().map(as_moves).map(move |cross| {
            Plan {
                rotation: rotation.clone(),
                pairs: Vec::new(),
                held: held.after(&cross),
                turns: cross.len(),
                cross,
            }
        })
    }

    /// The ways to have more pairs solved than so many.
    pub fn with_pair(mut self, done: usize, repertoire: &'a Repertoire) -> Vec<Plan<'a>> {
        if 4 - open_slots(&self.held) > done {
            self.pairs.push(None);
            return vec![self];
        }
        let mut plans = Vec::new();
        // A slot at the back is spun to the front on its own side.
        let [stay, leftwards, rightwards, round] = spins();
        for (spin, front, to_right) in [
            (&stay, 0, &stay),
            (&stay, 1, &rightwards),
            (&leftwards, 0, &leftwards),
            (&rightwards, 1, &round),
        ] {
            let (held, slot) = (self.held.after(spin), FRONT_SLOTS[front]);
            let (solved, [left, right]) = (solved_slots(&held), sides_of(slot));
            if solved >> slot & 1 == 1 {
                continue;
            }
            let colours = held.piece_for([left, right]);
            if let Some(plan) = self.with_own(colours, to_right, repertoire) {
                plans.push(plan);
                continue;
            }
            let positions = [held.find(held.piece_for([D, left, right]))[0], held.find(colours)[0]];
            for moves in
                PAIRS[front][solved].solutions(&positions, WAYS_TRIED).into_iter().map(as_moves)
            {
                let mut plan = Plan {
                    held: held.after(&moves),
                    turns: self.turns + moves.len(),
                    ..self.clone()
                };
                plan.pairs.push(Some(Pair { colours, spin: spin.clone(), moves, own: None }));
                plans.push(plan);
            }
        }
        plans
    }

    /// With a pair solved by the learner's algorithm, if they have one for its case. The spin brings
    /// its slot to the front on the right.
    fn with_own(
        &self,
        colours: [u8; 2],
        spin: &[Move],
        repertoire: &'a Repertoire,
    ) -> Option<Plan<'a>> {
        repertoire.pairs().find_map(|own| {
            top_turns().into_iter().find_map(|moves| {
                let held = self.held.after(spin).after(&moves).rearranged(&own.sources);
                (open_slots(&held) < open_slots(&self.held)).then(|| {
                    let turns = self.turns + moves.len() + turns(&own.moves);
                    let mut plan = Plan { held, turns, ..self.clone() };
                    plan.pairs.push(Some(Pair {
                        colours,
                        spin: spin.into(),
                        moves,
                        own: Some(own),
                    }));
                    plan
                })
            })
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_lengths_of_all_crosses_are_the_published_ones() {
        assert_eq!(super::CROSS.census(), [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]);
    }
}
