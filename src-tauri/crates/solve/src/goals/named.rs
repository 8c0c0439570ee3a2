//! The parts of a solve that have names.

use untwist_cube::grid::{self, Place, Vector};
use untwist_cube::{Face, Size, Turn};

use super::goal::{Ending, Goal};
use super::mask::Mask;
use super::permutation::{Permutation, closure, pieces, rotations};

/// A part of a 3x3's solve, as it is made on the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedGoal {
    /// The four bottom edges.
    Cross,
    /// Those, and the corner and edge at the front on the right.
    XCross,
    /// The first two layers.
    FirstTwoLayers,
    /// Every edge can go home with no quarter turn of the front or the back.
    EdgeOrientation,
    /// That, and the bottom edges at the front and the back.
    EoLine,
    /// Roux's block of one by two by three, at the bottom on the left.
    FirstBlock,
    /// Turns of the top and the bottom, and half turns, can finish.
    DominoReduction,
    /// Half turns can finish.
    HalfTurnReduction,
}

/// Where on a cube a named goal is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Wherever that is shortest.
    Any,
    /// With this face as the bottom. An xcross takes its best slot. Otherwise the front stays,
    /// or if it has to move, the top takes its place.
    Bottom(Face),
    /// With these faces as the bottom and the front.
    BottomAndFront(Face, Face),
}

impl NamedGoal {
    /// Every named goal.
    pub const ALL: &[NamedGoal] = &[
        NamedGoal::Cross,
        NamedGoal::XCross,
        NamedGoal::FirstTwoLayers,
        NamedGoal::EdgeOrientation,
        NamedGoal::EoLine,
        NamedGoal::FirstBlock,
        NamedGoal::DominoReduction,
        NamedGoal::HalfTurnReduction,
    ];

    /// Its short name, which never changes.
    pub fn code(self) -> &'static str {
        ["cross", "xcross", "f2l", "eo", "eoline", "fb", "dr", "htr"][self as usize]
    }

    /// The goal on some side. With a bottom and a front that do not touch, no cube meets it.
    pub fn on(self, side: Side) -> Goal {
        let outline = Mask::new(|sticker, place| self.fits(sticker, place));
        let mut ending = Ending::new(outline.clone());
        if self == NamedGoal::HalfTurnReduction {
            ending.masks = half_turn_masks(&outline);
        }
        let brings = |rotation: &Permutation, from: Face, to: Face| {
            let centres = grid::centres(Size::Three);
            rotation.place(centres[from.index()]) == centres[to.index()]
        };
        let (bottom, front) = match side {
            Side::Any => (None, None),
            Side::Bottom(bottom) if self == NamedGoal::XCross => (Some(bottom), None),
            Side::Bottom(bottom @ (Face::F | Face::B)) => (Some(bottom), Some(Face::U)),
            Side::Bottom(bottom) => (Some(bottom), Some(Face::F)),
            Side::BottomAndFront(bottom, front) => (Some(bottom), Some(front)),
        };
        let (mut frames, mut seen) = (Vec::new(), Vec::new());
        for frame in rotations() {
            let wanted = [(bottom, Face::D), (front, Face::F)];
            if wanted.iter().all(|&(from, to)| from.is_none_or(|from| brings(frame, from, to))) {
                let mask = outline.seen_through(frame);
                if !seen.contains(&mask) {
                    seen.push(mask);
                    frames.push(*frame);
                }
            }
        }
        // Slices may leave the cube spun about its upright axis, unless the goal has a front.
        let orientations =
            rotations().iter().filter(|orientation| brings(orientation, Face::D, Face::D));
        Goal {
            endings: ending.held(orientations.take(if self.has_front() { 1 } else { 4 })),
            frames,
        }
    }

    /// The side that a goal with this bottom and front is on. Some look the same from every front.
    pub fn side(self, [bottom, front]: [Face; 2]) -> Side {
        match self.has_front() || self == NamedGoal::XCross {
            true => Side::BottomAndFront(bottom, front),
            false => Side::Bottom(bottom),
        }
    }

    fn has_front(self) -> bool {
        matches!(self, NamedGoal::EdgeOrientation | NamedGoal::EoLine | NamedGoal::FirstBlock)
    }

    fn fits(self, sticker: usize, place: usize) -> bool {
        let [from, to] = [sticker, place].map(|at| grid::place(Size::Three, at));
        let [x, y, z] = to.piece;
        let is_centre = to.piece == to.normal;
        let keeps = |look: fn(Place) -> Vector| look(from) == look(to);
        let is_oriented = || sides(to.piece) != 2 || is_reference(sticker) == is_reference(place);
        let is_cross = y < 0 && sides(to.piece) == 2;
        let home_if = |is_part: bool| !is_part || sticker == place;
        match self {
            NamedGoal::FirstBlock => home_if(x < 0 && y <= 0),
            _ if is_centre => sticker == place,
            NamedGoal::Cross => home_if(is_cross),
            NamedGoal::XCross => home_if(is_cross || x > 0 && y <= 0 && z > 0),
            NamedGoal::FirstTwoLayers => home_if(y <= 0),
            NamedGoal::EdgeOrientation => is_oriented(),
            NamedGoal::EoLine => is_oriented() && home_if(is_cross && x == 0),
            NamedGoal::DominoReduction => is_oriented() && keeps(|at| [0, at.normal[1].abs(), 0]),
            NamedGoal::HalfTurnReduction => {
                keeps(|at| at.normal.map(i8::abs)) && keeps(|at| [at.piece.iter().product(); 3])
            }
        }
    }
}

fn sides(piece: Vector) -> usize {
    piece.iter().filter(|&&along| along != 0).count()
}

/// Whether orientation is told by this sticker: one on the top or bottom, or else the front or back.
fn is_reference(sticker: usize) -> bool {
    pieces().iter().any(|piece| piece[0] == sticker)
}

/// Half turns reach only one in six of the corners' orders within their tetrads.
fn half_turn_masks(outline: &Mask) -> Vec<Mask> {
    let half_turns = Face::ALL.into_iter().filter_map(|face| Turn::new(face, 2));
    let on_corners = half_turns.map(|turn| Permutation::of_moves(&[turn.into()]).restricted(3));
    let is_corner = |sticker| sides(grid::place(Size::Three, sticker).piece) == 3;
    let exactly = |corners: &Permutation| {
        Mask::new(|sticker, place| {
            outline.allows(sticker, place)
                && (!is_corner(sticker) || corners.place(sticker) == place)
        })
    };
    closure(&Vec::from_iter(on_corners)).iter().map(exactly).collect()
}
