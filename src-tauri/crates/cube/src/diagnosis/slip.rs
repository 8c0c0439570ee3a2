//! The slips that people make, each as the change that undoes it.

use untwist_words::{Argument, Message, message};

use crate::guide::{face_named, name_of, slot_named, sticker_named};
use crate::{Entry, Face, Stickers};

/// The sticker positions of a corner or an edge, clockwise.
pub(super) type Slot = &'static [usize];

#[derive(Clone, Copy, Debug)]
pub(super) enum Slip {
    /// One sticker is given another colour.
    Recolour { at: usize, colour: u8 },
    /// Two stickers exchange colours.
    Exchange(usize, usize),
    /// A face is turned clockwise on the net.
    TurnFace { face: usize, quarters: usize },
    /// A face is mirrored left to right, or top to bottom.
    MirrorFace { face: usize, sideways: bool },
    /// Two faces exchange places on the net.
    ExchangeFaces(usize, usize),
    /// The faces are taken as written in this order.
    FaceOrder(&'static [Face; 6]),
    /// A corner is twisted clockwise, or an edge flipped, by this many sides.
    TurnPiece { slot: Slot, sides: usize },
    /// Two pieces exchange slots, the first turned by some sides and the second turned back.
    ExchangePieces { a: Slot, b: Slot, sides: usize },
}

impl Slip {
    /// How unlikely one particular slip of this kind is. Ten points are a factor of about three,
    /// so the kinds with many members, such as the 1,431 exchanges of a 3x3, cost most.
    pub fn cost(self) -> i32 {
        match self {
            Slip::TurnFace { .. } => 35,
            Slip::TurnPiece { .. } => 45,
            Slip::MirrorFace { .. } | Slip::ExchangeFaces(..) | Slip::FaceOrder(_) => 50,
            Slip::Recolour { .. } => 55,
            Slip::Exchange(..) => 70,
            Slip::ExchangePieces { .. } => 85,
        }
    }

    pub fn apply(self, stickers: &mut Stickers) {
        match self {
            Slip::Recolour { at, colour } => stickers.colours_mut()[at] = colour,
            Slip::Exchange(a, b) => stickers.colours_mut().swap(a, b),
            _ => self.move_stickers(stickers),
        }
    }

    fn move_stickers(self, stickers: &mut Stickers) {
        let (model, old) = (stickers.puzzle().model(), *stickers);
        let mut carry = |from: usize, to: usize| stickers.colours_mut()[to] = old.colours()[from];
        let on = |face: usize| model.faces()[face].stickers.clone();
        let mut within_face = |face: usize, symmetry: usize, times: usize| {
            if let Some(to) = &model.face_symmetries()[symmetry] {
                on(face).for_each(|at| carry(at, (0..times).fold(at, |at, _| to[at])));
            }
        };
        let turned =
            |from: Slot, to: Slot, sides: usize| from.iter().zip(to.iter().cycle().skip(sides));
        match self {
            Slip::Recolour { .. } | Slip::Exchange(..) => {}
            Slip::TurnFace { face, quarters } => within_face(face, 0, quarters),
            Slip::MirrorFace { face, sideways } => {
                within_face(face, if sideways { 1 } else { 2 }, 1)
            }
            Slip::ExchangeFaces(a, b) => {
                on(a).chain(on(b)).zip(on(b).chain(on(a))).for_each(|(from, to)| carry(from, to));
            }
            Slip::FaceOrder(order) => {
                order
                    .iter()
                    .flat_map(|face| on(face.index()))
                    .enumerate()
                    .for_each(|(from, to)| carry(from, to));
            }
            Slip::TurnPiece { slot, sides } => {
                turned(slot, slot, sides).for_each(|(&from, &to)| carry(from, to))
            }
            Slip::ExchangePieces { a, b, sides } => {
                let both = turned(a, b, sides).chain(turned(b, a, a.len() - sides));
                both.for_each(|(&from, &to)| carry(from, to));
            }
        }
    }

    fn described(self, entry: &Entry) -> Message {
        let puzzle = entry.stickers.puzzle();
        let face_named = |face| face_named(puzzle, face);
        let colour_at = |at: usize| entry.palette.mention(entry.stickers.colours()[at]);
        let (sticker, piece) = (|at| sticker_named(puzzle, at), |slot| slot_named(puzzle, slot));
        match self {
            Slip::Recolour { at, colour } => {
                let (from, to) = (colour_at(at), entry.palette.mention(colour));
                message!("repair-recolour", sticker = sticker(at), from, to)
            }
            Slip::Exchange(a, b) => message!(
                "repair-exchange",
                first = sticker(a),
                firstColour = colour_at(a),
                second = sticker(b),
                secondColour = colour_at(b)
            ),
            Slip::TurnFace { face, quarters } if puzzle.face_count() != 6 => {
                let corners = puzzle.model().faces()[face].polygon.len();
                message!("repair-turn-polygon", face = face_named(face), steps = quarters, corners)
            }
            Slip::TurnFace { face, quarters } => {
                message!("repair-turn-face", face = name_of(puzzle, face), quarters)
            }
            Slip::MirrorFace { face, sideways } => {
                let key = if sideways { "repair-mirror-sideways" } else { "repair-mirror-upright" };
                message!(key, face = name_of(puzzle, face))
            }
            Slip::ExchangeFaces(a, b) => {
                message!(
                    "repair-exchange-faces",
                    faces = Argument::from_iter([a, b].map(face_named))
                )
            }
            Slip::FaceOrder([others @ .., last]) => {
                let before = |rest, face: &Face| {
                    message!("list-more", first = face_named(face.index()), rest)
                };
                message!(
                    "repair-face-order",
                    faces = others.iter().rfold(face_named(last.index()), before)
                )
            }
            Slip::TurnPiece { slot, .. } if slot.len() == 2 => {
                message!("repair-flip", piece = piece(slot))
            }
            Slip::TurnPiece { slot, sides } => {
                message!("repair-twist", piece = piece(slot), thirds = sides)
            }
            Slip::ExchangePieces { a, b, sides } => message!(
                "repair-exchange-pieces",
                first = piece(a),
                second = piece(b),
                colour = colour_at(a[0]),
                face = name_of(puzzle, puzzle.model().stickers()[b[sides]].face)
            ),
        }
    }
}

/// One sentence for all the changes of a repair.
pub(super) fn describe(slips: &[Slip], entry: &Entry) -> Message {
    let changes: Argument = slips.iter().map(|slip| slip.described(entry)).collect();
    message!("repair", changes)
}

/// Some stickers once all these changes are made.
pub(super) fn undone(slips: &[Slip], stickers: &Stickers) -> Stickers {
    let mut stickers = *stickers;
    slips.iter().for_each(|slip| slip.apply(&mut stickers));
    stickers
}
