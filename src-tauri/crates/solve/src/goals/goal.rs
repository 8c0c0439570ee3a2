//! What a search is for.

use untwist_cube::pieces::corner_stickers;
use untwist_cube::{Cube, Move, Size, geometry};

use super::mask::Mask;
use super::move_set::MoveSet;
use super::permutation::{Permutation, STICKERS, closure, rotations};

/// A set of cubes to reach.
#[derive(Clone, Debug)]
pub struct Goal {
    /// Any one of them will do.
    pub(super) endings: Vec<Ending>,
    /// The cube may be rotated in any of these ways before its stickers are named, so that one
    /// table serves a cross of every colour.
    pub(super) frames: Vec<Permutation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    /// What tables are made for.
    pub outline: Mask,
    /// The masks within the outline that make up the goal. Mostly that is the outline itself.
    pub masks: Vec<Mask>,
}

impl Ending {
    pub fn new(outline: Mask) -> Ending {
        Ending { masks: vec![outline.clone()], outline }
    }

    /// The same, after each of some rotations of the whole cube.
    pub fn held<'a>(&self, holds: impl IntoIterator<Item = &'a Permutation>) -> Vec<Ending> {
        let mut endings: Vec<Ending> = Vec::new();
        for hold in holds {
            let masks = self.masks.iter().map(|mask| mask.then(hold)).collect();
            let ending = Ending { outline: self.outline.then(hold), masks };
            if !endings.contains(&ending) {
                endings.push(ending);
            }
        }
        endings
    }
}

impl Goal {
    /// A solved cube, however it is held.
    pub fn solved(size: Size) -> Goal {
        let colours = Vec::from_iter((0..size.sticker_count()).map(|at| at / size.per_face()));
        let target = Vec::from_iter(colours.into_iter().map(|colour| Some(colour as u8)));
        Goal::of(Ending::new(painted(size, &target)).held(rotations()))
    }

    /// Cubes with these colours, numbered as in [`Cube::stickers`], and with any where none is given.
    ///
    /// They are held as given if the moves can bring the centres there. A whole 2x2 has no hold.
    pub fn stickers(size: Size, target: &[Option<u8>], moves: &MoveSet) -> Goal {
        let (ending, centres) = (Ending::new(painted(size, target)), geometry::centres(size));
        let has_centres = |hold: &Permutation| {
            centres.iter().all(|&centre| ending.outline.allows(centre, hold.place(centre)))
        };
        let on_centres = Vec::from_iter(moves.permutations().map(|step| step.restricted(1)));
        let is_as_given = match centres {
            [] => target.contains(&None),
            _ => closure(&on_centres).iter().any(has_centres),
        };
        Goal::of(if is_as_given { vec![ending] } else { ending.held(rotations()) })
    }

    fn of(endings: Vec<Ending>) -> Goal {
        Goal { endings, frames: vec![Permutation::identity()] }
    }

    /// Whether some moves take a cube there.
    pub fn is_reached(&self, cube: &Cube, moves: &[Move]) -> bool {
        self.is_met_by(&Permutation::of_cubies(cube.cubies()).then(&Permutation::of_moves(moves)))
    }

    pub(super) fn is_met_by(&self, cube: &Permutation) -> bool {
        self.frames.iter().map(|frame| cube.conjugate(frame)).any(|cube| {
            let mut outlined = self.endings.iter().filter(|ending| ending.outline.is_met_by(&cube));
            outlined.any(|ending| ending.masks.iter().any(|mask| mask.is_met_by(&cube)))
        })
    }
}

fn painted(size: Size, target: &[Option<u8>]) -> Mask {
    let mut colours = [None; STICKERS];
    if size == Size::Three {
        colours.iter_mut().zip(target).for_each(|(own, given)| *own = *given);
    }
    let [from, to] = [size, Size::Three].map(|size| corner_stickers(size).as_flattened());
    from.iter().zip(to).for_each(|(&from, &to)| colours[to] = target.get(from).copied().flatten());
    Mask::new(|sticker, place| {
        colours[place].is_none_or(|colour| usize::from(colour) == sticker / Size::Three.per_face())
    })
}
