//! The solid of a Pyraminx or a Skewb, and where a point lies in its stickers.

use glam::{Mat3, Vec3};
use untwist_cube::puzzle::Facet;
use untwist_cube::{Face, Orientation, Puzzle};

/// How far its faces are from its middle, in edges of a 3x3.
pub(crate) fn inradius(puzzle: Puzzle) -> f32 {
    if puzzle.face_count() == 4 { 0.33 } else { 0.5 }
}

pub(crate) fn front(puzzle: Puzzle) -> &'static Facet {
    &puzzle.model().faces()[Face::F.number_on(puzzle)]
}

/// The rotation that turns to the camera, upright, what is in front in an orientation.
pub(crate) fn rotation(puzzle: Puzzle, orientation: Orientation) -> Mat3 {
    let (front, stickers) = (front(puzzle), puzzle.model().stickers());
    let places = [0, 1, puzzle.per_face() - 1].map(|at| front.stickers.start + at);
    let [from, to] = [places.map(|it| orientation.sticker(it)), places]
        .map(|three| Mat3::from_cols_array_2d(&three.map(|at| stickers[at].middle.into())));
    Mat3::from_cols(front.right, -front.down, front.side.normal).transpose() * to * from.inverse()
}

/// The distance at which a ray enters the solid, and the face there.
pub(crate) fn entry(
    puzzle: Puzzle,
    origin: Vec3,
    direction: Vec3,
) -> Option<(f32, &'static Facet)> {
    let (mut entry, mut exit) = ((f32::MIN, front(puzzle)), f32::MAX);
    for face in puzzle.model().faces() {
        let slope = face.side.normal.dot(direction);
        let distance = (inradius(puzzle) - face.side.normal.dot(origin)) / slope;
        if slope > 0.0 {
            exit = exit.min(distance);
        } else if distance > entry.0 {
            entry = (distance, face);
        }
    }
    (entry.0 < exit).then_some(entry)
}

/// A point of a sticker. Lengths are in cells of a 3x3, whose gaps are as wide.
pub(crate) struct Spot {
    pub sticker: usize,
    /// From the sticker's middle.
    pub offset: Vec3,
    /// Its two nearest sides: how far each is, the direction away from it, and whether it is an
    /// edge of the puzzle.
    sides: [(f32, Vec3, bool); 2],
}

impl Spot {
    pub fn at(puzzle: Puzzle, face: &Facet, point: Vec3) -> Option<Spot> {
        let (point, cells) = (point / inradius(puzzle), 3.0 * inradius(puzzle));
        face.stickers.clone().find_map(|sticker| {
            let own = &puzzle.model().stickers()[sticker];
            let mut sides = [(f32::MAX, Vec3::ZERO, false); 4];
            for (at, &corner) in own.polygon.iter().enumerate() {
                let along = own.polygon[(at + 1) % own.polygon.len()] - corner;
                let inwards = face.side.normal.cross(along).normalize();
                let depth = Some(inwards.dot(point - corner) * cells).filter(|&it| it > -1e-4)?;
                let is_edge = face.polygon.iter().all(|&it| inwards.dot(it - corner) > -1e-3);
                sides[at] = (depth, inwards, is_edge);
            }
            sides.sort_by(|one, other| one.0.total_cmp(&other.0));
            Some(Spot {
                sticker,
                offset: (point - own.middle) * cells,
                sides: [sides[0], sides[1]],
            })
        })
    }

    /// Whether it is within the sticker, if that is smaller by a margin and has corners of some radius.
    pub fn is_inside(&self, margin: f32, radius: f32) -> bool {
        let cosine = self.sides[0].1.dot(self.sides[1].1);
        let [one, other] = self.sides.map(|side| margin + radius - side.0);
        let is_in_corner = one > other * cosine && other > one * cosine;
        let square =
            (one * one + other * other - 2.0 * one * other * cosine) / (1.0 - cosine * cosine);
        if is_in_corner { square < radius * radius } else { one < radius }
    }

    /// How far it is from another piece.
    pub fn beside_seam(&self) -> f32 {
        self.sides.iter().filter(|side| !side.2).map(|side| side.0).fold(f32::MAX, f32::min)
    }

    /// Whether its nearest corner is between two other pieces.
    pub fn is_by_inner_corner(&self) -> bool {
        self.sides.iter().all(|side| !side.2)
    }
}
