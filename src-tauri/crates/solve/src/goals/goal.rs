//! What a search is for.

use std::ops::ControlFlow::{Break, Continue};

use untwist_cube::pieces::corner_stickers;
use untwist_cube::{Cube, Face, Move, Size, Stickers, grid};

use super::group::{Group, base_for};
use super::mask::Mask;
use super::move_set::{MoveMetric, MoveSet};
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
    pub fn held<'a>(&self, orientations: impl IntoIterator<Item = &'a Permutation>) -> Vec<Ending> {
        let mut endings: Vec<Ending> = Vec::new();
        for orientation in orientations {
            let masks = self.masks.iter().map(|mask| mask.then(orientation)).collect();
            let ending = Ending { outline: self.outline.then(orientation), masks };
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

    /// Cubes with these colours, numbered as in [`Cube::stickers`], and with any where none is
    /// given. They may be held in any way that the moves can leave the centres.
    pub fn stickers(size: Size, target: &[Option<u8>], moves: &MoveSet) -> Goal {
        let on_centres = Vec::from_iter(moves.permutations().map(|step| step.restricted(1)));
        let mut endings = Ending::new(painted(size, target)).held(rotations());
        let orientations = closure(&on_centres);
        endings.retain(|ending| {
            orientations.iter().any(|orientation| has_centres(&ending.outline, orientation))
        });
        Goal::of(endings)
    }

    fn of(endings: Vec<Ending>) -> Goal {
        Goal { endings, frames: vec![Permutation::identity()] }
    }

    /// Whether some moves take a cube there.
    pub fn is_reached(&self, cube: &Cube, moves: &[Move]) -> bool {
        self.is_met_by(&after(cube, moves))
    }

    /// The faces of a cube that are the goal's bottom and front, once some moves have taken it
    /// there. There are none if the goal leaves no choice.
    pub fn faces_reached(&self, cube: &Cube, moves: &[Move]) -> Option<[Face; 2]> {
        let frame = self.frame_met_by(&after(cube, moves)).filter(|_| self.frames.len() > 1)?;
        let (back, centres) = (frame.inverse(), grid::centres(Size::Three));
        let face = |to: Face| Face::ALL[back.place(centres[to.index()]) / Size::Three.per_face()];
        Some([Face::D, Face::F].map(face))
    }

    /// The whole 3x3s that meet it, or the first so many of them.
    pub fn cubes(&self, most: usize) -> Vec<Cube> {
        let (faces, solved) =
            (MoveSet::usual(Size::Three, MoveMetric::HalfTurn), Permutation::identity());
        let masks = || self.endings.iter().flat_map(|ending| &ending.masks);
        let masks = self.frames.iter().flat_map(|frame| masks().map(|it| it.seen_through(frame)));
        let mut cubes = Vec::new();
        let mut add = |sources: &Permutation| {
            let colour = |at| (sources.place(at) / Size::Three.per_face()) as u8;
            let cube = Cube::from_stickers(&Stickers::from_fn(Size::Three, colour));
            cubes.extend(cube.filter(|cube| !cubes.contains(cube)));
            if cubes.len() < most { Continue(()) } else { Break(()) }
        };
        let _ = masks.filter(|mask| has_centres(mask, &solved)).try_for_each(|mask| {
            let group = Group::new(faces.permutations(), &base_for(&mask));
            group.for_each_reached(&solved, &mask, &mut add).map_continue(drop)
        });
        cubes
    }

    /// Whether a solution still is one without its end, or without any one move.
    pub fn has_move_to_spare(&self, cube: &Cube, moves: &[Move]) -> bool {
        (0..moves.len()).any(|at| {
            let before = after(cube, &moves[..at]);
            let without = before.then(&Permutation::of_moves(&moves[at + 1..]));
            self.is_met_by(&before) || self.is_met_by(&without)
        })
    }

    fn is_met_by(&self, cube: &Permutation) -> bool {
        self.frame_met_by(cube).is_some()
    }

    fn frame_met_by(&self, cube: &Permutation) -> Option<&Permutation> {
        self.frames.iter().find(|frame| {
            let cube = cube.conjugate(frame);
            let mut outlined = self.endings.iter().filter(|ending| ending.outline.is_met_by(&cube));
            outlined.any(|ending| ending.masks.iter().any(|mask| mask.is_met_by(&cube)))
        })
    }
}

fn after(cube: &Cube, moves: &[Move]) -> Permutation {
    Permutation::of_cubies(cube.cubies()).then(&Permutation::of_moves(moves))
}

fn has_centres(mask: &Mask, orientation: &Permutation) -> bool {
    grid::centres(Size::Three).iter().all(|&centre| mask.allows(centre, orientation.place(centre)))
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
