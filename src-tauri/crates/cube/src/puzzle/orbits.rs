//! Orbits: the sets of pieces that can take one another's places.

use super::definition::Definition;
use super::surface::Surface;

/// A piece by its home slot, and by how many sides it is turned in the slot where it is.
pub(crate) type Placed = (u8, u8);

/// The pieces of one kind, such as a cube's corners.
#[derive(Clone, Debug)]
pub struct Orbit {
    /// The stickers of each slot, clockwise.
    pub slots: Vec<Vec<usize>>,
    /// Whether a piece can come back to its slot twisted or flipped. A large cube's wings cannot.
    pub is_turnable: bool,
    /// How many of its pieces look alike.
    pub copies: usize,
    /// The faces of each slot.
    faces: Vec<[u8; 3]>,
    face_count: usize,
    /// By the faces that a piece shows on the first two sides of a slot.
    showing: Vec<Option<Placed>>,
}

impl Orbit {
    /// All orbits, those with most sides first. A generator says where a move takes each sticker.
    pub(super) fn all(
        definition: &Definition,
        surface: &Surface,
        generators: &[Vec<usize>],
    ) -> Vec<Orbit> {
        let mut pieces = Vec::from_iter(surface.pieces.iter().enumerate());
        pieces.sort_by_cached_key(|(_, piece)| usize::MAX - piece.stickers.len());
        let (mut orbits, mut first_sides) = (Vec::new(), vec![None; pieces.len()]);
        for (index, piece) in pieces {
            if first_sides[index].is_some() {
                continue;
            }
            first_sides[index] = Some(piece.stickers[0]);
            let (mut slots, mut done, mut is_turnable) = (vec![piece.stickers.clone()], 0, false);
            while done < slots.len() {
                for to in generators {
                    let first = to[slots[done][0]];
                    match &mut first_sides[surface.stickers[first].piece] {
                        Some(known) => is_turnable |= *known != first,
                        unknown => {
                            *unknown = Some(first);
                            slots.push(slots[done].iter().map(|&at| to[at]).collect());
                        }
                    }
                }
                done += 1;
            }
            orbits.push(Orbit::new(definition, surface, slots, is_turnable));
        }
        orbits
    }

    fn new(
        definition: &Definition,
        surface: &Surface,
        mut slots: Vec<Vec<usize>>,
        is_turnable: bool,
    ) -> Orbit {
        let face = |at: usize| surface.stickers[at].face;
        let listed = |slot: &[usize]| {
            let is_it = |faces: &Vec<usize>| {
                faces.len() == slot.len() && slot.iter().all(|&at| faces.contains(&face(at)))
            };
            definition.piece_order.iter().position(is_it)
        };
        for slot in slots.iter_mut().filter(|_| is_turnable) {
            let first = listed(slot).map(|at| definition.piece_order[at][0]);
            let side = slot.iter().position(|&at| Some(face(at)) == first);
            slot.rotate_left(side.unwrap_or(0));
        }
        slots.sort_by_cached_key(|slot| (listed(slot).unwrap_or(usize::MAX), slot[0]));

        let (sides, face_count) = (slots[0].len(), definition.sides.len());
        let faces = slots.iter().map(|slot| [0, 1, 2].map(|side| face(slot[side % sides]) as u8));
        let faces = Vec::from_iter(faces);
        let copies = faces.iter().filter(|&own| *own == faces[0]).count();
        let mut orbit =
            Orbit { slots, is_turnable, copies, faces, face_count, showing: Vec::new() };
        let mut showing = vec![None; face_count * face_count];
        for piece in 0..orbit.slots.len() as u8 {
            for turned in 0..orbit.ways() as u8 {
                let [first, second] = [0, 1 % sides].map(|side| orbit.shown((piece, turned), side));
                showing[first * face_count + second].get_or_insert((piece, turned));
            }
        }
        orbit.showing = showing;
        orbit
    }

    /// How many stickers each piece has.
    #[inline]
    pub fn sides(&self) -> usize {
        self.slots[0].len()
    }

    /// In how many ways a piece can sit in a slot.
    pub fn ways(&self) -> usize {
        if self.is_turnable { self.sides() } else { 1 }
    }

    /// The face that a piece shows on one side of a slot.
    #[inline]
    pub(crate) fn shown(&self, (piece, turned): Placed, side: usize) -> usize {
        let own = side + if side < turned.into() { self.sides() } else { 0 } - usize::from(turned);
        self.faces[usize::from(piece)][own].into()
    }

    /// Every piece in every way that it can sit. Of those that look alike, the first stands for all.
    pub(crate) fn placements(&self) -> Vec<Placed> {
        let mut all = Vec::from_iter(self.showing.iter().flatten().copied());
        all.sort_unstable();
        all
    }

    /// The piece that shows these faces in a slot, if there is one. `face_on` is asked for each side.
    #[inline]
    pub(crate) fn identify(&self, face_on: impl Fn(usize) -> Option<usize>) -> Option<Placed> {
        let (first, sides) = (face_on(0)?, self.sides());
        let second = if sides > 1 { face_on(1)? } else { first };
        let placed = self.showing[first * self.face_count + second]?;
        (sides < 3 || face_on(2)? == self.shown(placed, 2)).then_some(placed)
    }

    /// The corner that shows two faces on a side and the next.
    pub(crate) fn showing_from(&self, side: usize, faces: [usize; 2]) -> Option<Placed> {
        let (piece, turned) = self.showing[faces[0] * self.face_count + faces[1]]?;
        Some((piece, ((usize::from(turned) + side) % self.sides()) as u8))
    }
}
