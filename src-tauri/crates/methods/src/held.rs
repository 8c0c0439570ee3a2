//! A cube as someone holds it, and where its pieces are.

use std::sync::LazyLock;

use untwist_cube::pieces::{corner_stickers, edge_stickers};
use untwist_cube::words::Argument;
use untwist_cube::{Colour, Cube, Face, Move, Size, Stickers, Turn};

/// The faces around the top and the bottom, each followed by the one on its right.
pub(crate) const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// The sides on the left and the right of a corner, counting round from the front right one.
pub(crate) fn sides_of(corner: usize) -> [Face; 2] {
    [SIDES[corner % 4], SIDES[(corner + 1) % 4]]
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Held {
    pub stickers: Stickers,
    size: Size,
    /// The colour that each face is to have.
    scheme: [u8; 6],
}

/// The stickers of the piece that has this one.
pub(crate) fn slot_of(size: Size, sticker: usize) -> &'static [usize] {
    static SLOTS: LazyLock<[Vec<&'static [usize]>; 2]> = LazyLock::new(|| {
        Size::ALL.map(|size| {
            let corners = corner_stickers(size).iter().map(|slot| &slot[..]);
            let slots = corners.chain(edge_stickers(size).iter().map(|slot| &slot[..]));
            (0..size.sticker_count())
                .map(|at| slots.clone().find(|slot| slot.contains(&at)).unwrap_or(&[]))
                .collect()
        })
    });
    SLOTS[size as usize][sticker]
}

/// The sticker on the first of some faces, of the piece that is between them all.
pub(crate) fn sticker(size: Size, faces: &[Face]) -> usize {
    /// By size, first face, and a bit for each of the faces.
    static STICKERS: LazyLock<[[[usize; 64]; 6]; 2]> = LazyLock::new(|| {
        Size::ALL.map(|size| {
            let (mut stickers, face_of) = ([[0; 64]; 6], |at: usize| at / size.per_face());
            for at in 0..size.sticker_count() {
                let faces = slot_of(size, at).iter().map(|&other| 1 << face_of(other));
                stickers[face_of(at)]
                    [faces.fold(1 << face_of(at), |all: usize, face: usize| all | face)] = at;
            }
            stickers
        })
    });
    STICKERS[size as usize][faces[0].index()]
        [faces.iter().map(|face| 1 << face.index()).sum::<usize>()]
}

/// No turn of the top, and then each of the three.
pub(crate) fn top_turns() -> [Vec<Move>; 4] {
    [0, 1, 3, 2].map(|quarters| Turn::new(Face::U, quarters).map(Move::from).into_iter().collect())
}

/// The same for the whole cube.
pub(crate) fn spins() -> [Vec<Move>; 4] {
    [0, 1, 3, 2]
        .map(|quarters| Turn::new(Face::U, quarters).map(Turn::as_rotation).into_iter().collect())
}

impl Held {
    /// A 2x2 is to match its down-back-left corner.
    pub fn new(stickers: &Stickers) -> Option<Held> {
        let cube = Cube::from_stickers(stickers)?;
        let (homes, size, mut scheme) = (cube.stickers(), cube.size(), [0; 6]);
        homes
            .colours()
            .iter()
            .zip(stickers.colours())
            .for_each(|(&home, &colour)| scheme[usize::from(home)] = colour);
        scheme.iter().all(|&colour| colour < 6).then_some(Held {
            stickers: *stickers,
            size,
            scheme,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A solved cube, with one colour underneath.
    pub fn solved(size: Size, first: Colour) -> Held {
        let usual = Held { stickers: Stickers::solved(size), size, scheme: [0, 1, 2, 3, 4, 5] };
        usual.after(&usual.rotation_to_bottom(first))
    }

    pub fn after(&self, moves: &[Move]) -> Held {
        if self.size == Size::Three {
            return Held::by_centres(self.stickers.after(moves));
        }
        let mut scheme = self.scheme;
        for &rotation in moves.iter().filter(|step| step.is_rotation()) {
            let turned = Stickers::from_fn(Size::Two, |at| scheme[at / 4]).after(&[rotation]);
            scheme = std::array::from_fn(|face| turned.colours()[4 * face]);
        }
        Held { stickers: self.stickers.after(moves), scheme, ..*self }
    }

    /// A 3x3 after moves that bring each sticker from some position.
    pub fn rearranged(&self, sources: &Stickers) -> Held {
        let (colours, sources) = (self.stickers.colours(), sources.colours());
        Held::by_centres(Stickers::from_fn(Size::Three, |at| colours[usize::from(sources[at])]))
    }

    fn by_centres(stickers: Stickers) -> Held {
        let scheme = std::array::from_fn(|face| stickers.colours()[9 * face + 4]);
        Held { stickers, size: Size::Three, scheme }
    }

    /// The colour that a face is to have.
    pub fn colour_of(&self, face: Face) -> u8 {
        self.scheme[face.index()]
    }

    /// The colour on the first of some faces, of the piece that is between them all.
    pub fn shows(&self, faces: &[Face]) -> u8 {
        self.stickers.colours()[sticker(self.size(), faces)]
    }

    /// Whether the piece between some faces is the right one, and the right way round.
    pub fn is_home(&self, faces: &[Face]) -> bool {
        slot_of(self.size(), sticker(self.size(), faces))
            .iter()
            .all(|&at| self.stickers.colours()[at] == self.colour_of(self.face_of(at)))
    }

    /// Whether the corner and the edge below the top are home between two sides.
    pub fn has_pair(&self, [left, right]: [Face; 2]) -> bool {
        self.is_home(&[Face::D, left, right]) && self.is_home(&[left, right])
    }

    /// How many stickers the piece at a position has.
    pub fn sides_at(&self, sticker: usize) -> usize {
        slot_of(self.size(), sticker).len().max(1)
    }

    /// The position where each of a piece's colours belongs.
    pub fn home_of<const N: usize>(&self, piece: [u8; N]) -> [usize; N] {
        let solved = |at: usize| self.colour_of(self.face_of(at));
        Held { stickers: Stickers::from_fn(self.size(), solved), ..*self }.find(piece)
    }

    /// The colours of the piece that belongs between some faces.
    pub fn piece_for<const N: usize>(&self, faces: [Face; N]) -> [u8; N] {
        faces.map(|face| self.colour_of(face))
    }

    /// The position of each of a piece's colours.
    pub fn find<const N: usize>(&self, piece: [u8; N]) -> [usize; N] {
        let (size, colours) = (self.size(), self.stickers.colours());
        let is_piece = |slot: &&[usize]| {
            slot.len() == N && slot.iter().all(|&at| piece.contains(&colours[at]))
        };
        let slot = (0..colours.len()).map(|at| slot_of(size, at)).find(is_piece).unwrap_or(&[]);
        piece.map(|colour| slot.iter().copied().find(|&at| colours[at] == colour).unwrap_or(0))
    }

    /// The face that each of a piece's colours is on.
    pub fn faces_of<const N: usize>(&self, piece: [u8; N]) -> [Face; N] {
        self.find(piece).map(|at| self.face_of(at))
    }

    /// The rotation that puts a colour's face at the bottom. Upside down, the front stays in front.
    pub fn rotation_to_bottom(&self, colour: Colour) -> Vec<Move> {
        let turns =
            [(Face::F, 0), (Face::F, 2), (Face::F, 1), (Face::F, 3), (Face::R, 1), (Face::R, 3)];
        let rotations = turns.map(|(face, quarters)| {
            Vec::from_iter(Turn::new(face, quarters).map(Turn::as_rotation))
        });
        rotations
            .into_iter()
            .find(|rotation| self.after(rotation).colour_of(Face::D) == colour as u8)
            .unwrap_or_default()
    }

    pub fn face_of(&self, sticker: usize) -> Face {
        Face::ALL[sticker / self.size().per_face()]
    }
}

/// A colour, for a sentence.
pub(crate) fn named(colour: u8) -> Argument {
    Argument::Colour(Colour::ALL[usize::from(colour)].name())
}

/// A piece's colours, for a sentence.
pub(crate) fn listed(colours: &[u8]) -> Argument {
    colours.iter().map(|&colour| named(colour)).collect()
}
