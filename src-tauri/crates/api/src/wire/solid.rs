//! A puzzle's polygons, from which the interface makes its meshes, its net and its pictures.
//!
//! The axes point right, up and to the front. Every puzzle just fits the sphere around a cube that
//! is three units wide. Stickers and pieces of one shape share it, and so share a draw call.

use serde::Serialize;
use specta::Type;
use untwist_engine::cube::Puzzle;
use untwist_engine::cube::puzzle::{self, Vec2, Vec3};

/// A coordinate, rounded so that equal shapes compare equal. The bindings would let a float be null.
#[derive(Clone, Copy, PartialEq, Serialize, Type)]
pub struct Length(#[specta(type = u32)] f64);

type Point = [Length; 3];
/// To the right and down, as on the net.
type FlatPoint = [Length; 2];

/// All that is drawn of a puzzle.
#[derive(Serialize, Type)]
pub struct Solid {
    /// In the order in which stickers are written.
    facets: Vec<Facet>,
    stickers: Vec<Sticker>,
    pieces: Vec<Piece>,
    axes: Vec<Axis>,
    /// Each shape of sticker: its corners about its middle, anticlockwise.
    outlines: Vec<Vec<FlatPoint>>,
    /// Each shape of piece: its faces about its middle, each anticlockwise.
    bodies: Vec<Vec<Vec<Point>>>,
}

/// A face, in space and on the net.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
struct Facet {
    letter: char,
    middle: Point,
    /// The directions that are to the right and down on the net.
    right: Point,
    down: Point,
    outline: Vec<FlatPoint>,
    /// Where its middle is, from the net's top left.
    on_net: FlatPoint,
}

/// A sticker, with the places of its facet, its piece and its outline in their lists.
#[derive(Serialize, Type)]
struct Sticker {
    facet: u32,
    piece: u32,
    outline: u32,
    middle: Point,
}

/// A piece, with the place of its body in their list.
#[derive(Serialize, Type)]
struct Piece {
    /// Its layer on each axis, from 0 at the negative end.
    layers: Vec<u8>,
    body: u32,
    middle: Point,
}

/// What layers turn about.
#[derive(Serialize, Type)]
struct Axis {
    direction: Point,
    /// How many turns make a full circle.
    order: u8,
    /// Where each layer ends and the next begins.
    cuts: Vec<Length>,
    /// For each layer, those that turn when a finger takes hold of it.
    grips: Vec<Vec<u8>>,
}

impl From<f32> for Length {
    fn from(length: f32) -> Length {
        Length((f64::from(length) * 1e4).round() / 1e4 + 0.0)
    }
}

impl From<Puzzle> for Solid {
    fn from(puzzle: Puzzle) -> Solid {
        let model = puzzle.model();
        let corners =
            || model.faces().iter().flat_map(|face| face.polygon.iter().map(move |&at| (face, at)));
        let scale =
            Vec3::splat(1.5).length() / corners().map(|(_, at)| at.length()).fold(0.0, f32::max);
        let origin =
            corners().map(|(face, at)| face.on_net + face.flattened(at)).fold(Vec2::MAX, Vec2::min);
        let direction = |vector: Vec3| vector.to_array().map(Length::from);
        let point = |at: Vec3| direction(scale * at);
        let flat = |at: Vec2| (scale * at).to_array().map(Length::from);
        let (mut outlines, mut bodies) = (Vec::new(), Vec::new());

        let facet = |face: &puzzle::Facet| Facet {
            letter: face.side.letter,
            middle: point(face.side.normal),
            right: direction(face.right),
            down: direction(face.down),
            outline: face.polygon.iter().map(|&at| flat(face.flattened(at))).collect(),
            on_net: flat(face.on_net - origin),
        };
        let sticker = |own: &puzzle::Sticker| {
            let outline = own
                .polygon
                .iter()
                .map(|&at| flat(model.faces()[own.face].flattened(at - own.middle)));
            let outline =
                place_in(&mut outlines, outline.collect(), |it: &Vec<FlatPoint>| it.clone());
            Sticker {
                facet: own.face as u32,
                piece: own.piece as u32,
                outline,
                middle: point(own.middle),
            }
        };
        let piece = |own: &puzzle::Piece| {
            let faces = model.body(own);
            let middle =
                faces.iter().flatten().sum::<Vec3>() / faces.iter().flatten().count() as f32;
            let body = faces.iter().map(|face| face.iter().map(|&at| point(at - middle)).collect());
            let body = place_in(&mut bodies, body.collect(), |it: &Vec<Vec<Point>>| it.concat());
            Piece { layers: own.layers.clone(), body, middle: point(middle) }
        };
        let axis = |(number, own): (usize, &puzzle::Axis)| Axis {
            direction: direction(own.direction),
            order: own.order,
            cuts: own.cuts.iter().map(|cut| (scale * cut).into()).collect(),
            grips: (0..own.layers())
                .map(|it| puzzle.grip(number, it))
                .map(|(low, high)| (low..=high).collect())
                .collect(),
        };
        Solid {
            facets: model.faces().iter().map(facet).collect(),
            stickers: model.stickers().iter().map(sticker).collect(),
            pieces: model.pieces().iter().map(piece).collect(),
            axes: model.definition().axes.iter().enumerate().map(axis).collect(),
            outlines,
            bodies,
        }
    }
}

/// The place of a shape in a list, to which it is added unless one there has the same corners.
fn place_in<Shape, Corner: PartialEq>(
    shapes: &mut Vec<Shape>,
    shape: Shape,
    corners: fn(&Shape) -> Vec<Corner>,
) -> u32 {
    let own = corners(&shape);
    let is_same =
        |other: Vec<Corner>| other.len() == own.len() && other.iter().all(|it| own.contains(it));
    let found = shapes.iter().map(corners).position(is_same);
    found.unwrap_or_else(|| {
        shapes.push(shape);
        shapes.len() - 1
    }) as u32
}
