//! All that follows from a definition. What few runs need is worked out when it is first asked for.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::{Quat, Vec3};

use super::definition::Definition;
use super::laws::{Law, Tally};
use super::orbits::Orbit;
use super::polygon;
use super::surface::{Facet, Piece, Sticker, Surface};
use super::turning::{Motion, Turning};
use crate::moves::Move;
use crate::scheme::Scheme;

/// A puzzle's stickers, pieces, moves, net and meshes.
pub struct Model {
    definition: Definition,
    surface: Surface,
    turning: Turning,
    orbits: Vec<Orbit>,
    centres: Vec<usize>,
    laws: OnceLock<Vec<Law>>,
    schemes: OnceLock<Vec<Scheme>>,
    neighbours: OnceLock<Vec<(usize, usize)>>,
    orientations: OnceLock<Vec<Rotated>>,
    face_symmetries: OnceLock<[Option<Vec<usize>>; 3]>,
}

/// The whole puzzle after some rotations.
#[derive(Debug)]
pub(crate) struct Rotated {
    pub rotations: Vec<Move>,
    pub sources: Vec<usize>,
}

impl Model {
    pub(super) fn of(definition: Definition) -> Model {
        let surface = Surface::of(&definition);
        let turning = Turning::of(&definition, &surface);
        let is_on_an_axis = |&at: &usize| {
            let Sticker { middle, .. } = surface.stickers[at];
            let mut axes = definition.axes.iter().filter(|axis| !axis.cuts.is_empty());
            axes.any(|axis| polygon::is_near(axis.direction.cross(middle), Vec3::ZERO))
        };
        let centres = (0..surface.stickers.len()).filter(is_on_an_axis).collect();
        let (orbits, laws, schemes, neighbours, orientations, face_symmetries) = Default::default();
        let mut model = Model {
            definition,
            surface,
            turning,
            orbits,
            centres,
            laws,
            schemes,
            neighbours,
            orientations,
            face_symmetries,
        };
        model.orbits = Orbit::all(&model.definition, &model.surface, &model.generators());
        model
    }

    /// What it was derived from.
    #[inline]
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// The faces, in the order in which stickers are written.
    #[inline]
    pub fn faces(&self) -> &[Facet] {
        &self.surface.faces
    }

    /// The stickers, face by face and row by row as they lie on the net.
    #[inline]
    pub fn stickers(&self) -> &[Sticker] {
        &self.surface.stickers
    }

    /// The pieces that have stickers.
    pub fn pieces(&self) -> &[Piece] {
        &self.surface.pieces
    }

    /// The polygons around a piece, each anticlockwise.
    pub fn body(&self, piece: &Piece) -> Vec<Vec<Vec3>> {
        piece.body(&self.definition)
    }

    /// The orbits, from that whose pieces have most stickers.
    #[inline]
    pub fn orbits(&self) -> &[Orbit] {
        &self.orbits
    }

    /// The usual colours that each piece of an orbit shows on the sides of a slot: piece by piece,
    /// and for each in every way that it can be turned.
    pub fn placements(&self, orbit: &Orbit) -> Vec<Vec<u8>> {
        let ways = orbit.ways();
        let colours = |number: usize| {
            let placed = ((number / ways) as u8, (number % ways) as u8);
            let colour = |side| self.faces()[orbit.shown(placed, side)].side.colour as u8;
            (0..orbit.sides()).map(colour).collect()
        };
        (0..orbit.slots.len() * ways).map(colours).collect()
    }

    /// The stickers that turns of the faces leave in place, in face order. An even cube has none.
    #[inline]
    pub fn centres(&self) -> &[usize] {
        &self.centres
    }

    /// Every pair of stickers that share a side on one face.
    pub fn neighbours(&self) -> &[(usize, usize)] {
        self.neighbours.get_or_init(|| self.surface.neighbours())
    }

    /// Moves whatever is listed for each sticker.
    #[inline]
    pub fn apply<T>(&self, step: Move, items: &mut [T]) {
        for &[one, other] in self.turning.exchanges(&self.definition, &self.surface, step) {
            items.swap(one.into(), other.into());
        }
    }

    /// For each position, the one whose sticker some moves bring there.
    pub fn sources(&self, moves: &[Move]) -> Vec<usize> {
        let mut sources = Vec::from_iter(0..self.stickers().len());
        moves.iter().for_each(|&step| self.apply(step, &mut sources));
        sources
    }

    /// Whether a sticker is in the layers that turn.
    pub fn carries(&self, motion: Motion, sticker: usize) -> bool {
        motion.has_layer(self.pieces()[self.stickers()[sticker].piece].layers[motion.axis])
    }

    /// The sticker whose middle is at a point.
    pub fn sticker_at(&self, point: Vec3) -> Option<usize> {
        self.surface.sticker_at(point)
    }

    /// Where each sticker goes when its own face is turned clockwise on the net, mirrored left to
    /// right, or mirrored top to bottom. A triangle lacks one of the mirrors.
    pub(crate) fn face_symmetries(&self) -> &[Option<Vec<usize>>; 3] {
        let motions: [fn(&Facet, Vec3) -> Vec3; 3] = [
            |face, at| {
                Quat::from_axis_angle(face.side.normal, -TAU / face.polygon.len() as f32) * at
            },
            |face, at| at.reflect(face.right),
            |face, at| at.reflect(face.down),
        ];
        self.face_symmetries.get_or_init(|| {
            motions
                .map(|motion| self.surface.carried(&|it| motion(&self.faces()[it.face], it.middle)))
        })
    }

    pub(crate) fn schemes(&self) -> &[Scheme] {
        self.schemes.get_or_init(|| Scheme::all(self))
    }

    pub(crate) fn laws(&self) -> &[Law] {
        self.laws.get_or_init(|| {
            let tallies = |to: &Vec<usize>| {
                let tally = |orbit: &Orbit| {
                    let face = |at: usize| Some(self.stickers()[to[at]].face);
                    Tally::of(
                        orbit,
                        orbit.slots.iter().map(|it| orbit.identify(|side| face(it[side]))),
                    )
                };
                Vec::from_iter(self.orbits.iter().map(|orbit| tally(orbit).unwrap_or_default()))
            };
            Law::kept_by(&Vec::from_iter(self.generators().iter().map(tallies)), &self.orbits)
        })
    }

    /// The fewest rotations to each orientation, starting with none.
    pub(crate) fn orientations(&self) -> &[Rotated] {
        self.orientations.get_or_init(|| {
            let steps =
                Vec::from_iter(self.definition.moves().into_iter().filter(|it| it.is_rotation()));
            let (mut all, mut done) =
                (vec![Rotated { rotations: Vec::new(), sources: self.sources(&[]) }], 0);
            while done < all.len() {
                for &step in &steps {
                    let mut sources = all[done].sources.clone();
                    self.apply(step, &mut sources);
                    if all.iter().all(|known| known.sources != sources) {
                        all.push(Rotated {
                            rotations: [&all[done].rotations[..], &[step]].concat(),
                            sources,
                        });
                    }
                }
                done += 1;
            }
            all
        })
    }

    /// Where one turn of each single layer takes each sticker.
    fn generators(&self) -> Vec<Vec<usize>> {
        let cut = self.definition.axes.iter().enumerate().filter(|(_, axis)| !axis.cuts.is_empty());
        let layers = cut.flat_map(|(axis, own)| (0..own.layers()).map(move |layer| (axis, layer)));
        let back = |(axis, layer)| {
            self.definition.move_of(Motion { axis, layers: (layer, layer), turns: -1 })
        };
        layers.filter_map(back).map(|step| self.sources(&[step])).collect()
    }
}
