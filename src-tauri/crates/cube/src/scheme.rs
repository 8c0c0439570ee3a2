//! Colour schemes: which colour belongs to which face, and so which piece some stickers show.

use std::collections::HashSet;

use crate::pieces::{self, ANCHOR_CORNER, CORNER_FACES, EDGE_FACES};
use crate::{CubieCube, Face, Size, Stickers, geometry};

/// A piece, and how far it is twisted or flipped in its slot.
pub(crate) type Placed = (u8, u8);

/// The colour of each face of the solved cube, all different.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scheme([u8; 6]);

impl Scheme {
    pub const USUAL: Scheme = Scheme([0, 1, 2, 3, 4, 5]);

    fn new(colours: [u8; 6]) -> Option<Scheme> {
        (1..6).all(|at| !colours[..at].contains(&colours[at])).then_some(Scheme(colours))
    }

    /// All 720 ways to give six colours to the faces.
    pub fn all(colours: [u8; 6]) -> impl Iterator<Item = Scheme> {
        (0..720).map(move |mut rank: usize| {
            let mut order = colours;
            for at in 0..5 {
                order.swap(at, at + rank % (6 - at));
                rank /= 6 - at;
            }
            Scheme(order)
        })
    }

    /// The scheme under which the stickers show every piece once, and those pieces.
    ///
    /// A 3x3 has its scheme on its centres. A 2x2 takes three faces from its anchor corner, and
    /// only one order of the other three colours can fit.
    pub fn fitting(stickers: &Stickers) -> Option<CubieCube> {
        if stickers.size() == Size::Three {
            return Scheme::of_centres(stickers)?.cubies(stickers);
        }
        let colours = stickers.colours();
        let [down, back, left] =
            pieces::corner_stickers(Size::Two)[ANCHOR_CORNER].map(|at| colours[at]);
        let other = |taken: &[u8]| colours.iter().copied().find(|colour| !taken.contains(colour));
        let a = other(&[down, back, left])?;
        let b = other(&[down, back, left, a])?;
        let c = other(&[down, back, left, a, b])?;
        [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter().find_map(
            |[up, right, front]| {
                Scheme::new([up, right, front, down, left, back])?.cubies(stickers)
            },
        )
    }

    /// The scheme that faulty stickers most probably have: the one that leaves most pieces real.
    pub fn likeliest(stickers: &Stickers) -> Option<Scheme> {
        if stickers.size() == Size::Three {
            return Scheme::of_centres(stickers);
        }
        let census = stickers.census();
        let commonest = census.first_chunk::<6>()?.map(|(colour, _)| colour);
        Scheme::all(commonest).max_by_key(|scheme| {
            let real: Vec<u8> =
                scheme.corners(stickers).flatten().map(|(piece, _)| piece).collect();
            (real.len(), real.iter().collect::<HashSet<_>>().len())
        })
    }

    fn of_centres(stickers: &Stickers) -> Option<Scheme> {
        let centres = geometry::centres(stickers.size()).first_chunk::<6>()?;
        Scheme::new(centres.map(|at| stickers.colours()[at]))
    }

    pub fn colour(&self, face: Face) -> u8 {
        self.0[face.index()]
    }

    pub fn face(&self, colour: u8) -> Option<Face> {
        Face::ALL.into_iter().find(|&face| self.colour(face) == colour)
    }

    /// Every piece of one kind in every orientation, with the colours that it then shows.
    pub fn placements<const N: usize>(
        &self,
        kind: &'static [[Face; N]],
    ) -> impl Iterator<Item = (Placed, [u8; N])> {
        kind.iter().zip(0..).flat_map(move |(&faces, piece)| {
            (0..N as u8).map(move |turned| {
                let colour_on = |side| self.colour(pieces::shown(faces, turned, side));
                ((piece, turned), std::array::from_fn(colour_on))
            })
        })
    }

    /// The piece of one kind that shows these colours, if there is one.
    pub fn identify<const N: usize>(&self, kind: &[[Face; N]], colours: [u8; N]) -> Option<Placed> {
        kind.iter().zip(0..).find_map(|(faces, piece)| {
            let turned = colours.iter().position(|&colour| colour == self.colour(faces[0]))?;
            let fits = (1..N).all(|side| colours[(turned + side) % N] == self.colour(faces[side]));
            fits.then_some((piece, turned as u8))
        })
    }

    /// What is in each corner slot; `None` where no real corner has those colours.
    pub fn corners(&self, stickers: &Stickers) -> impl Iterator<Item = Option<Placed>> {
        let slots = pieces::corner_stickers(stickers.size()).iter();
        slots.map(|slot| self.identify(&CORNER_FACES, slot.map(|at| stickers.colours()[at])))
    }

    /// What is in each edge slot; `None` where no real edge has those colours.
    pub fn edges(&self, stickers: &Stickers) -> impl Iterator<Item = Option<Placed>> {
        let slots = pieces::edge_stickers(stickers.size()).iter();
        slots.map(|slot| self.identify(&EDGE_FACES, slot.map(|at| stickers.colours()[at])))
    }

    /// The pieces, if the stickers show each exactly once. They may still be unsolvable.
    pub fn cubies(&self, stickers: &Stickers) -> Option<CubieCube> {
        let mut pieces = CubieCube::SOLVED;
        fill(self.corners(stickers), &mut pieces.corners, &mut pieces.twists)?;
        fill(self.edges(stickers), &mut pieces.edges, &mut pieces.flips)?;
        Some(pieces)
    }
}

fn fill(
    slots: impl Iterator<Item = Option<Placed>>,
    pieces: &mut [u8],
    orientations: &mut [u8],
) -> Option<()> {
    let mut seen = 0u16;
    for (slot, placed) in slots.enumerate() {
        (pieces[slot], orientations[slot]) = placed.filter(|(piece, _)| seen >> piece & 1 == 0)?;
        seen |= 1 << pieces[slot];
    }
    Some(())
}
