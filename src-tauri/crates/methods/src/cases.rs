//! The cases of F2L, OLL and PLL, one at a time: cubes that have them, and moves that solve them.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::Face::{D, F, R};
use untwist_cube::words::{Message, message};
use untwist_cube::{Colour, Move, Size, Stickers, grid};

use crate::algorithms::{Algorithm, F2LS, OLLS, PLLS, undone};
use crate::cfop::{is_oriented, is_permuted, open_slots};
use crate::held::{Held, SIDES, spins, top_turns};
use crate::pictures::only;
use crate::{Picture, StageName};

/// Twice the longest algorithm in common use.
const MOST_MOVES: usize = 50;

/// The cases of one step of CFOP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The last pair, in the slot at the front on the right.
    F2l,
    /// The last layer is turned to face up.
    Oll,
    /// Its pieces go to their places.
    Pll,
}

/// One case, however the top is turned.
#[derive(Clone, Copy)]
pub struct Case {
    /// The step that it belongs to.
    pub family: Family,
    pub(crate) usual: &'static Algorithm,
}

impl Family {
    /// Its cases, in the order of their numbers or letters.
    pub fn cases(self) -> impl Iterator<Item = Case> {
        self.algorithms().iter().map(move |usual| Case { family: self, usual })
    }

    fn algorithms(self) -> &'static [Algorithm] {
        match self {
            Family::F2l => &F2LS,
            Family::Oll => &OLLS,
            Family::Pll => &*PLLS,
        }
    }

    fn is_done(self, held: &Held) -> bool {
        has_two_layers(held)
            && (self == Family::F2l || is_oriented(held))
            && (self != Family::Pll || is_permuted(held))
    }
}

fn has_two_layers(held: &Held) -> bool {
    open_slots(held) == 0 && SIDES.iter().all(|&side| held.is_home(&[D, side]))
}

impl Case {
    /// All 119.
    pub fn all() -> impl Iterator<Item = Case> {
        [Family::F2l, Family::Oll, Family::Pll].into_iter().flat_map(Family::cases)
    }

    /// The one with this [`Case::code`].
    pub fn named(code: &str) -> Option<Case> {
        let code = code.strip_prefix("3x3/")?;
        Case::all().find(|case| case.usual.code == code)
    }

    /// A name for programs, which never changes. Its drill has the same.
    pub fn code(self) -> String {
        format!("3x3/{}", self.usual.code)
    }

    /// A name for people.
    pub fn title(self) -> Message {
        self.usual.name.clone()
    }

    /// The algorithm that Untwist teaches for it.
    pub fn moves(self) -> &'static [Move] {
        &self.usual.moves
    }

    /// How it looks just before some moves that solve it.
    pub fn picture(self, first: Colour, moves: &[Move]) -> Option<Picture> {
        let solved = Held::solved(Size::Three, first);
        let mut ways = spins().into_iter().map(|spin| solved.after(&spin).after(&undone(moves)));
        let held = ways.find(|held| held.colour_of(F) == solved.colour_of(F))?;
        let stage = match self.family {
            Family::Oll => StageName::Oll,
            Family::Pll => StageName::Pll,
            Family::F2l => {
                let (corner, edge) = (held.piece_for([D, F, R]), held.piece_for([F, R]));
                let pair = [&held.find(corner)[..], &held.find(edge)].concat();
                let is_outside_slot = |[x, y, z]: [i8; 3]| y < 1 && (x < 1 || z < 1);
                let matters =
                    |at| pair.contains(&at) || is_outside_slot(grid::place(Size::Three, at).piece);
                return Some(Picture::from_above(only(&held.stickers, matters)));
            }
        };
        Picture::of_case(stage, &held.stickers, moves)
    }

    /// A cube that has it. All that the later steps solve is at random, and so is the turn of the top.
    pub fn cube(self, first: Colour, seed: u64) -> Stickers {
        let (mut rng, mut cube) =
            (ChaCha8Rng::seed_from_u64(seed), Held::solved(Size::Three, first).stickers);
        for family in [Family::Pll, Family::Oll, Family::F2l] {
            let any = &family.algorithms()[rng.random_range(..family.algorithms().len())];
            let algorithm = if family == self.family { self.usual } else { any };
            cube = cube
                .after(&top_turns()[rng.random_range(..4usize)])
                .after(&undone(&algorithm.moves));
            if family == self.family {
                break;
            }
        }
        cube.after(&top_turns()[rng.random_range(..4usize)])
    }

    /// Moves that solve it, with any rotation that they need before and after. Otherwise, what they do instead.
    pub fn check(self, moves: &[Move]) -> Result<Vec<Move>, Message> {
        if moves.len() > MOST_MOVES {
            return Err(message!("trainer-too-long", most = MOST_MOVES));
        }
        let solved = Held::solved(Size::Three, Colour::White);
        let moves = [moves, &solved.after(moves).rotation_to_bottom(Colour::White)].concat();
        if let Some(spin) = self.spin_for(&moves) {
            return Ok([spin, moves].concat());
        }
        Err(match Case::all().find(|other| other.spin_for(&moves).is_some()) {
            Some(other) => message!("trainer-other-case", case = other.title()),
            None if has_two_layers(&solved.after(&moves)) => message!("trainer-no-case"),
            None => message!("trainer-breaks-layers"),
        })
    }

    /// How to hold it so that some moves solve it. Only a slot can be in the wrong place.
    fn spin_for(self, moves: &[Move]) -> Option<Vec<Move>> {
        let case = Held::solved(Size::Three, Colour::White).after(&undone(self.moves()));
        let solves = |spin: &Vec<Move>| {
            let after = |turn: Vec<Move>| case.after(&turn).after(spin).after(moves);
            top_turns().into_iter().any(|turn| self.family.is_done(&after(turn)))
        };
        spins().into_iter().take(if self.family == Family::F2l { 4 } else { 1 }).find(solves)
    }
}
