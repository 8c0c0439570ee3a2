//! Where the pieces of a 7x7 are, and where steps and symmetries take them. A smaller cube is a
//! 7x7 that lacks some layers.
//!
//! Every orbit has 24 slots: four on each face, clockwise from the top left.

use std::array::from_fn;
use std::sync::LazyLock;

use untwist_cube::Face;
use untwist_cube::grid::{self, Vector};

use super::step::Step;

/// The axis through the top and the bottom. A face's axis is its index modulo 3.
pub(super) const UD: usize = 0;
pub(super) const RL: usize = 1;
pub(super) const FB: usize = 2;

/// Pieces that moves exchange only with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Orbit {
    /// The centres on a face's diagonals, next to the corners.
    XCentres,
    /// The centres on a face's middle lines, next to the edges.
    TCentres,
    Wings,
    InnerXCentres,
    InnerTCentres,
    InnerWings,
    LeftObliques,
    RightObliques,
    /// The middle edges. Their slots, like the corners', are stickers.
    Midges,
    Corners,
}
use Orbit::*;

impl Orbit {
    pub const ALL: [Orbit; 10] = [
        XCentres,
        TCentres,
        Wings,
        InnerXCentres,
        InnerTCentres,
        InnerWings,
        LeftObliques,
        RightObliques,
        Midges,
        Corners,
    ];

    /// The row and the column of a slot's sticker on its face.
    pub fn cell(self, slot: usize) -> (usize, usize) {
        const FIRST: [(usize, usize); 10] =
            [(1, 1), (1, 3), (0, 1), (2, 2), (2, 3), (0, 2), (1, 2), (1, 4), (0, 3), (0, 0)];
        (0..slot % 4).fold(FIRST[self as usize], |(row, column), _| (column, 6 - row))
    }

    pub fn is_centres(self) -> bool {
        self.cell(0).0 > 0
    }

    /// Where a slot's piece is, from -3 to 3 on each axis.
    pub fn piece(self, slot: usize) -> Vector {
        let ((row, column), [normal, right, down]) = (self.cell(slot), frame(slot / 4));
        from_fn(|at| 3 * normal[at] + (column as i8 - 3) * right[at] + (row as i8 - 3) * down[at])
    }
}

/// A permutation of an orbit's slots.
pub(super) type Slots = [u8; 24];

/// One of the 48 ways to rotate or mirror the whole cube.
pub(super) struct Symmetry {
    /// Where each face goes.
    pub faces: [u8; 6],
    pub is_mirrored: bool,
    /// Where each orbit goes, and each of its slots. A mirror exchanges the obliques.
    pub images: [(Orbit, Slots); 10],
}

impl Symmetry {
    pub fn axis(&self, axis: usize) -> usize {
        usize::from(self.faces[axis] % 3)
    }

    pub fn step(&self, step: Step) -> Step {
        let moved = step.on(self.faces[step.face()].into());
        if self.is_mirrored { moved.inverse() } else { moved }
    }
}

pub(super) struct Layout {
    /// For each step and orbit, the slot from which each slot gets its piece.
    pub sources: Vec<[Slots; 10]>,
    /// The 24 rotations come first, starting with none. Each four put the axes in one order.
    pub symmetries: Vec<Symmetry>,
    /// The slot of wings or midges on the other side of the same edge.
    pub across: Slots,
    /// The edge that such a slot is on. Those of the M slice are first, then S, then E.
    pub edges: Slots,
    /// The slots of each edge, high and low. Only quarter turns of the right and the left, and of
    /// inner layers, take a wing from the one kind to the other.
    pub sides: [[u8; 2]; 12],
}

pub(super) static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

impl Layout {
    fn new() -> Layout {
        let places = Places(Orbit::ALL.map(|orbit| from_fn(|slot| orbit.piece(slot))));
        let sources = Vec::from_iter(Step::all().map(|step| places.sources(step)));
        let midges = &places.0[Midges as usize];
        let across: Slots = from_fn(|slot| {
            (0..24).find(|&it| it != slot && midges[it] == midges[slot]).unwrap_or(slot) as u8
        });
        let mut high = vec![0];
        while high.len() < 12 {
            let keeping = Step::all().filter(|it| it.width() == 1 && it.axis() != RL);
            let reached = keeping.flat_map(|step| {
                let sources = &sources[step.index()][Wings as usize];
                high.iter().map(|&slot: &u8| sources[usize::from(slot)])
            });
            let reached = Vec::from_iter(reached);
            high = (0..24).filter(|slot| reached.contains(slot)).collect();
        }
        high.sort_by_cached_key(|&slot| {
            [0, 2, 1].iter().take_while(|&&along| midges[usize::from(slot)][along] != 0).count()
        });
        let sides: [[u8; 2]; 12] = from_fn(|edge| [high[edge], across[usize::from(high[edge])]]);
        let edges = from_fn(|slot| {
            sides.iter().position(|both| both.contains(&(slot as u8))).unwrap_or(0) as u8
        });
        Layout { sources, symmetries: places.symmetries(), across, edges, sides }
    }

    pub fn rotations(&self) -> &[Symmetry] {
        &self.symmetries[..24]
    }

    /// A rotation that takes the axes `UD`, `RL` and `FB` to these.
    pub fn rotation_to(&self, axes: [usize; 3]) -> &Symmetry {
        let found = self.rotations().iter().find(|it| from_fn(|axis| it.axis(axis)) == axes);
        found.expect("rotations put the axes in every order")
    }

    /// The rotations that give each axis a turn as `RL`, starting with none.
    pub fn each_axis(&self) -> [&Symmetry; 3] {
        [0, 4, 8].map(|at| &self.symmetries[at])
    }

    /// Whether a symmetry takes the high wing of an edge to a high slot.
    pub fn keeps_high(&self, symmetry: &Symmetry, edge: usize) -> bool {
        self.is_high(symmetry.images[Wings as usize].1[usize::from(self.sides[edge][0])])
    }

    pub fn is_high(&self, slot: u8) -> bool {
        self.sides[usize::from(self.edges[usize::from(slot)])][0] == slot
    }
}

fn frame(face: usize) -> [Vector; 3] {
    grid::frame(Face::ALL[face])
}

pub(super) fn dot(a: Vector, b: Vector) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    from_fn(|at| a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3])
}

/// The piece of every slot of every orbit.
struct Places([[Vector; 24]; 10]);

impl Places {
    fn image(&self, orbit: Orbit, slot: usize, map: impl Fn(Vector) -> Vector) -> (Orbit, u8) {
        let piece = map(self.0[orbit as usize][slot]);
        let face = grid::face_towards(map(frame(slot / 4)[0])).index();
        // A mirror takes a wing's first sticker to the place of its second.
        let slots =
            if matches!(orbit, Wings | InnerWings) { 0..24 } else { 4 * face..4 * face + 4 };
        let found = [orbit, LeftObliques, RightObliques].into_iter().find_map(|orbit| {
            let slot = slots.clone().find(|&slot| self.0[orbit as usize][slot] == piece)?;
            Some((orbit, slot as u8))
        });
        found.expect("a piece lands in a slot")
    }

    fn sources(&self, step: Step) -> [Slots; 10] {
        let axis = frame(step.face())[0];
        let anticlockwise = |point: Vector| -> Vector {
            let (along, around) = (dot(axis, point), cross(axis, point));
            from_fn(|at| along * axis[at] + around[at])
        };
        let back = |point| (0..step.quarters()).fold(point, |point, _| anticlockwise(point));
        Orbit::ALL.map(|orbit| {
            from_fn(|slot| {
                let turns = dot(axis, self.0[orbit as usize][slot]) > 3 - step.width() as i8;
                if turns { self.image(orbit, slot, back).1 } else { slot as u8 }
            })
        })
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let orders = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [2, 1, 0], [1, 0, 2]];
        let mut all = Vec::from_iter((0..48usize).map(|index| {
            let map = |point: Vector| -> Vector {
                from_fn(|at| {
                    point[orders[index / 8][at]] * if index >> at & 1 == 1 { -1 } else { 1 }
                })
            };
            Symmetry {
                faces: from_fn(|face| grid::face_towards(map(frame(face)[0])) as u8),
                is_mirrored: ((index % 8).count_ones() % 2 == 1) != (index >= 24),
                images: Orbit::ALL.map(|orbit| {
                    (self.image(orbit, 0, map).0, from_fn(|slot| self.image(orbit, slot, map).1))
                }),
            }
        }));
        all.sort_by_cached_key(|symmetry| usize::from(symmetry.is_mirrored));
        all
    }
}
