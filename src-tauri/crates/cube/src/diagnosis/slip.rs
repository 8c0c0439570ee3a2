//! The slips that people make, each as the change that undoes it.

use untwist_words::{Argument, Message, message};

use crate::geometry::{cell, sticker_in, stickers_of};
use crate::guide::{face_named, slot_named, sticker_named};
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
    TurnFace { face: Face, quarters: usize },
    /// A face is mirrored left to right, or top to bottom.
    MirrorFace { face: Face, sideways: bool },
    /// Two faces exchange places on the net.
    ExchangeFaces(Face, Face),
    /// The faces are taken as written in this order.
    FaceOrder([Face; 6]),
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

    pub fn apply(self, stickers: &Stickers) -> Stickers {
        let size = stickers.size();
        let last = size.side() - 1;
        let old = stickers.colours();
        let mut result = *stickers;
        let new = result.colours_mut();
        let mut carry = |from: &[usize], to: &[usize], sides: usize| {
            for (side, &at) in from.iter().enumerate() {
                new[to[(side + sides) % to.len()]] = old[at];
            }
        };
        let mut carry_face =
            |from: Face, to: Face, place: &dyn Fn(usize, usize) -> (usize, usize)| {
                for at in stickers_of(size, from) {
                    let (_, row, column) = cell(size, at);
                    let (row, column) = place(row, column);
                    carry(&[at], &[sticker_in(size, to, row, column)], 0);
                }
            };
        let unchanged = |row, column| (row, column);
        match self {
            Slip::Recolour { at, colour } => new[at] = colour,
            Slip::Exchange(a, b) => new.swap(a, b),
            Slip::TurnFace { face, quarters } => carry_face(face, face, &|row, column| {
                (0..quarters).fold((row, column), |(row, column), _| (column, last - row))
            }),
            Slip::MirrorFace { face, sideways } => carry_face(face, face, &|row, column| {
                if sideways { (row, last - column) } else { (last - row, column) }
            }),
            Slip::ExchangeFaces(a, b) => {
                carry_face(a, b, &unchanged);
                carry_face(b, a, &unchanged);
            }
            Slip::FaceOrder(order) => {
                Face::ALL
                    .into_iter()
                    .zip(order)
                    .for_each(|(from, to)| carry_face(from, to, &unchanged));
            }
            Slip::TurnPiece { slot, sides } => carry(slot, slot, sides),
            Slip::ExchangePieces { a, b, sides } => {
                carry(a, b, sides);
                carry(b, a, a.len() - sides);
            }
        }
        result
    }

    fn described(self, entry: &Entry) -> Message {
        let size = entry.stickers.size();
        let colour_at = |at: usize| entry.palette.mention(entry.stickers.colours()[at]);
        let (sticker, piece) = (|at| sticker_named(size, at), |slot| slot_named(size, slot));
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
            Slip::TurnFace { face, quarters } => {
                message!("repair-turn-face", face = face.name(), quarters)
            }
            Slip::MirrorFace { face, sideways } => {
                let key = if sideways { "repair-mirror-sideways" } else { "repair-mirror-upright" };
                message!(key, face = face.name())
            }
            Slip::ExchangeFaces(a, b) => {
                message!(
                    "repair-exchange-faces",
                    faces = Argument::from_iter([a, b].map(face_named))
                )
            }
            Slip::FaceOrder([others @ .., last]) => {
                let before = |rest, face| message!("list-more", first = face_named(face), rest);
                message!(
                    "repair-face-order",
                    faces = others.into_iter().rfold(face_named(last), before)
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
                face = cell(size, b[sides]).0.name()
            ),
        }
    }
}

/// One sentence for all the changes of a repair.
pub(super) fn describe(slips: &[Slip], entry: &Entry) -> Message {
    let changes: Argument = slips.iter().map(|slip| slip.described(entry)).collect();
    message!("repair", changes)
}
