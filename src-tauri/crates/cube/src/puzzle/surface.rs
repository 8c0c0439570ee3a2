//! What the cuts make of a solid: its faces on the net, its stickers, and its pieces.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Quat, Vec2, Vec3};

use super::definition::{Axis, Definition, Side};
use super::polygon::{self, HalfSpace, Polygon, TOLERANCE};

/// A face of the solid.
#[derive(Clone, Debug)]
pub struct Facet {
    /// As it was defined.
    pub side: Side,
    /// The direction in space that is to the right on the net.
    pub right: Vec3,
    /// The one that is down there.
    pub down: Vec3,
    /// Where its middle is on the net: to the right, and down.
    pub on_net: Vec2,
    /// Its corners, anticlockwise.
    pub polygon: Vec<Vec3>,
    /// Its stickers, row by row.
    pub stickers: Range<usize>,
}

/// One sticker.
#[derive(Clone, Debug)]
pub struct Sticker {
    /// The face that it is on.
    pub face: usize,
    /// Its row on that face, and its place in the row.
    pub cell: (usize, usize),
    /// The piece that it is on.
    pub piece: usize,
    /// Its corners, anticlockwise.
    pub polygon: Vec<Vec3>,
    /// The mean of those.
    pub middle: Vec3,
}

/// A part that no cut divides.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Its layer on each axis, from 0 at the negative end.
    pub layers: Vec<u8>,
    /// Its stickers, of which it has at most three, clockwise.
    pub stickers: Vec<usize>,
}

pub(super) struct Surface {
    pub faces: Vec<Facet>,
    pub stickers: Vec<Sticker>,
    pub pieces: Vec<Piece>,
}

impl Facet {
    /// A point or a direction as the net has it, from the middle of this face.
    pub fn flattened(&self, point: Vec3) -> Vec2 {
        Vec2::new(point.dot(self.right), point.dot(self.down))
    }

    /// The face, unfolded from the one that it hangs from. It has no stickers yet.
    fn unfolded(sides: &[Side], face: usize) -> Facet {
        let side = sides[face];
        let polygon = behind(&side).face_among(&Vec::from_iter(sides.iter().map(behind)));
        let parent = side.hangs_from.map(|parent| Facet::unfolded(sides, parent));
        let down = match &parent {
            Some(parent) => Quat::from_rotation_arc(parent.side.normal, side.normal) * parent.down,
            None => Vec3::NEG_Y.reject_from(side.normal).normalize(),
        };
        let right = side.normal.cross(down);
        let mut facet = Facet { side, right, down, on_net: Vec2::ZERO, polygon, stickers: 0..0 };
        if let Some(parent) = parent {
            let hinge = polygon::middle(&polygon::shared_corners(&facet.polygon, &parent.polygon));
            facet.on_net = parent.on_net + parent.flattened(hinge) - facet.flattened(hinge);
        }
        facet
    }

    /// The parts that the cuts leave of it, in rows.
    fn cut(&self, axes: &[Axis]) -> Vec<Vec<Polygon>> {
        let mut parts = vec![self.polygon.clone()];
        for axis in axes
            .iter()
            .filter(|axis| !polygon::is_near(axis.direction.cross(self.side.normal), Vec3::ZERO))
        {
            let slices = |part: &Polygon| {
                let slice =
                    |layer| bounds(axis, layer).fold(part.clone(), |rest, it| it.clip(&rest));
                Vec::from_iter((0..axis.layers()).map(slice).filter(|slice| !slice.is_empty()))
            };
            parts = parts.iter().flat_map(slices).collect();
        }
        // By the box around each, so that triangles of one row count as level whichever way they point.
        let place = |part: &Polygon| {
            let corners = part.iter().map(|&corner| self.flattened(corner));
            let (low, high) =
                corners.fold((Vec2::MAX, Vec2::MIN), |(low, high), it| (low.min(it), high.max(it)));
            ((low + high) / (10.0 * TOLERANCE) + 0.25).to_array().map(|it| it.floor() as i32)
        };
        let mut rows = BTreeMap::<i32, BTreeMap<i32, Polygon>>::new();
        for part in parts {
            let [across, down] = place(&part);
            rows.entry(down).or_default().insert(across, part);
        }
        rows.into_values().map(|row| row.into_values().collect()).collect()
    }
}

impl Surface {
    pub fn of(Definition { sides, axes, .. }: &Definition) -> Surface {
        let (mut faces, mut stickers, mut pieces) = (Vec::new(), Vec::new(), Vec::<Piece>::new());
        for face in 0..sides.len() {
            let (facet, first) = (Facet::unfolded(sides, face), stickers.len());
            for (row, polygons) in facet.cut(axes).into_iter().enumerate() {
                for (column, polygon) in polygons.into_iter().enumerate() {
                    let middle = polygon::middle(&polygon);
                    let layers = Vec::from_iter(axes.iter().map(|axis| axis.layer_at(middle)));
                    let piece =
                        pieces.iter().position(|it| it.layers == layers).unwrap_or_else(|| {
                            pieces.push(Piece { layers, stickers: Vec::new() });
                            pieces.len() - 1
                        });
                    pieces[piece].stickers.push(stickers.len());
                    stickers.push(Sticker { face, cell: (row, column), piece, polygon, middle });
                }
            }
            faces.push(Facet { stickers: first..stickers.len(), ..facet });
        }
        for piece in &mut pieces {
            let normal = |side: usize| sides[stickers[piece.stickers[side]].face].normal;
            if piece.stickers.len() == 3 && normal(0).dot(normal(1).cross(normal(2))) > 0.0 {
                piece.stickers.swap(1, 2);
            }
        }
        Surface { faces, stickers, pieces }
    }

    /// The sticker whose middle is at a point.
    pub fn sticker_at(&self, point: Vec3) -> Option<usize> {
        let face =
            self.faces.iter().find(|it| (it.side.normal.dot(point) - 1.0).abs() < TOLERANCE)?;
        face.stickers.clone().find(|&at| polygon::is_near(self.stickers[at].middle, point))
    }

    /// Where a motion of space takes each sticker, if it takes each to one.
    pub fn carried(&self, motion: &dyn Fn(&Sticker) -> Vec3) -> Option<Vec<usize>> {
        self.stickers.iter().map(|sticker| self.sticker_at(motion(sticker))).collect()
    }

    pub fn neighbours(&self) -> Vec<(usize, usize)> {
        let later = |at: usize| {
            (at + 1..self.faces[self.stickers[at].face].stickers.end).map(move |it| (at, it))
        };
        let share_a_side = |&(one, other): &(usize, usize)| {
            polygon::shared_corners(&self.stickers[one].polygon, &self.stickers[other].polygon)
                .len()
                == 2
        };
        (0..self.stickers.len()).flat_map(later).filter(share_a_side).collect()
    }
}

impl Piece {
    /// Its faces as a solid, those inside the puzzle too.
    pub(super) fn body(&self, Definition { sides, axes, .. }: &Definition) -> Vec<Polygon> {
        let cuts = axes.iter().zip(&self.layers).flat_map(|(axis, &layer)| bounds(axis, layer));
        let all = Vec::from_iter(sides.iter().map(behind).chain(cuts));
        all.iter().map(|plane| plane.face_among(&all)).filter(|face| !face.is_empty()).collect()
    }
}

fn behind(side: &Side) -> HalfSpace {
    HalfSpace { normal: side.normal, distance: 1.0 }
}

/// The one or two half-spaces that have a layer in common.
fn bounds(axis: &Axis, layer: u8) -> impl Iterator<Item = HalfSpace> {
    let below = usize::from(layer).checked_sub(1).map(|cut| (-1.0, axis.cuts[cut]));
    let above = axis.cuts.get(usize::from(layer)).map(|&cut| (1.0, cut));
    let half_space =
        |(sign, cut): (f32, f32)| HalfSpace { normal: sign * axis.direction, distance: sign * cut };
    below.into_iter().chain(above).map(half_space)
}
