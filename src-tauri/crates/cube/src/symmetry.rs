//! The 48 ways to rotate or mirror a cube, and what they do to pieces and turns.

use std::sync::LazyLock;

use glam::Vec3;

use crate::grid;
use crate::pieces::{corner_stickers, edge_stickers};
use crate::{CubieCube, Face, Size, Turn};

/// A rotation or reflection of space that maps the cube onto itself.
#[derive(Clone, Debug)]
pub struct Symmetry {
    faces: [Face; 6],
    mirrors: bool,
    /// For each slot, the slot that it is carried to and the side that its first side lands on.
    corners: [(u8, u8); 8],
    edges: [(u8, u8); 12],
}

impl Symmetry {
    /// Every symmetry. The first is the identity, and the first 16 keep the up-down axis in place.
    pub fn all() -> &'static [Symmetry] {
        static ALL: LazyLock<Vec<Symmetry>> = LazyLock::new(|| {
            let orders = [[0, 1, 2], [2, 1, 0], [1, 2, 0], [1, 0, 2], [2, 0, 1], [0, 2, 1]];
            (0..48).map(|index| Symmetry::new(orders[index / 8], index % 8)).collect()
        });
        &ALL
    }

    /// The symmetry that reorders the axes, and reverses those whose bit is set.
    fn new(order: [usize; 3], reversed: usize) -> Symmetry {
        let sign = |axis: usize| if reversed >> axis & 1 == 1 { -1i8 } else { 1 };
        let motion =
            |point: Vec3| [0, 1, 2].map(|axis| point[order[axis]] * f32::from(sign(axis))).into();
        let carried = |face| [0, 1, 2].map(|axis| grid::normal(face)[order[axis]] * sign(axis));
        let order_is_odd = (order[0] + 1) % 3 != order[1];
        Symmetry {
            faces: Face::ALL.map(|face| grid::face_towards(carried(face))),
            mirrors: order_is_odd != (reversed.count_ones() % 2 == 1),
            corners: std::array::from_fn(|slot| {
                landing(corner_stickers(Size::Three), slot, motion)
            }),
            edges: std::array::from_fn(|slot| landing(edge_stickers(Size::Three), slot, motion)),
        }
    }

    /// The symmetry that undoes this one.
    pub fn inverse(&self) -> &'static Symmetry {
        let undoes = |other: &&Symmetry| Face::ALL.iter().all(|&f| other.face(self.face(f)) == f);
        Symmetry::all().iter().find(undoes).expect("the symmetries are a group")
    }

    /// Where a face is carried.
    pub fn face(&self, face: Face) -> Face {
        self.faces[face.index()]
    }

    /// The slot that an edge slot is carried to, and 1 if its sides change places on the way.
    pub fn edge(&self, slot: usize) -> (usize, u8) {
        (self.edges[slot].0.into(), self.edges[slot].1)
    }

    /// For each corner and edge slot, the slot that it is carried to.
    pub fn slots(&self) -> CubieCube {
        let (corners, edges) = (self.corners.map(|(to, _)| to), self.edges.map(|(to, _)| to));
        CubieCube { corners, edges, ..CubieCube::SOLVED }
    }

    /// The turn that this one looks like afterwards.
    pub fn turn(&self, turn: Turn) -> Turn {
        let carried = turn.on(self.face(turn.face()));
        if self.mirrors { carried.inverse() } else { carried }
    }

    /// The conjugate of a cube: what it looks like afterwards, with colours named by the centres.
    #[inline]
    pub fn conjugate(&self, cubies: &CubieCube) -> CubieCube {
        let mut result = CubieCube::SOLVED;
        for (slot, &(to, slot_side)) in self.corners.iter().enumerate() {
            let (cubie, cubie_side) = self.corners[usize::from(cubies.corners[slot])];
            let twist = if self.mirrors { 3 - cubies.twists[slot] } else { cubies.twists[slot] };
            result.corners[usize::from(to)] = cubie;
            result.twists[usize::from(to)] = (twist + slot_side + 3 - cubie_side) % 3;
        }
        for (slot, &(to, slot_side)) in self.edges.iter().enumerate() {
            let (cubie, cubie_side) = self.edges[usize::from(cubies.edges[slot])];
            result.edges[usize::from(to)] = cubie;
            result.flips[usize::from(to)] = cubies.flips[slot] ^ slot_side ^ cubie_side;
        }
        result
    }
}

fn landing<const N: usize>(
    slots: &[[usize; N]],
    slot: usize,
    motion: impl Fn(Vec3) -> Vec3,
) -> (u8, u8) {
    let model = Size::Three.puzzle().model();
    let sticker = model.sticker_at(motion(model.stickers()[slots[slot][0]].middle));
    let found = slots.as_flattened().iter().position(|&at| Some(at) == sticker);
    let index = found.expect("a symmetry carries a slot to one of its kind");
    ((index / N) as u8, (index % N) as u8)
}
