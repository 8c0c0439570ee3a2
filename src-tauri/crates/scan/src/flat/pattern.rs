//! The stickers of a puzzle's front face, upright, with the face's corners 1 from its middle.

use std::sync::OnceLock;

use glam::{Vec2, Vec3};
use untwist_cube::{Face, Puzzle};

use crate::size::{PUZZLES, place_of, stickers_of};

pub(super) struct Pattern {
    pub puzzle: Puzzle,
    pub outline: Vec<Vec2>,
    pub tiles: Vec<Tile>,
    /// The normals of its lines, each with its angle doubled, so that opposite ones are equal.
    pub directions: Vec<Vec2>,
    /// The radius of the smallest tile, which is the measure of gaps and errors.
    pub unit: f32,
}

/// The place of one sticker with its share of the gaps.
pub(super) struct Tile {
    /// The centre and the radius of the circle that touches all its sides.
    pub centre: Vec2,
    pub radius: f32,
    pub sides: Vec<Side>,
}

pub(super) struct Side {
    pub middle: Vec2,
    /// From there to one end.
    pub half: Vec2,
    pub outwards: Vec2,
    /// Its place among the pattern's directions.
    pub direction: usize,
}

impl Pattern {
    pub fn of(puzzle: Puzzle) -> &'static Pattern {
        static ALL: [OnceLock<Pattern>; PUZZLES] = [const { OnceLock::new() }; _];
        ALL[place_of(puzzle)].get_or_init(|| {
            let stickers = &puzzle.model().stickers()[stickers_of(puzzle, Face::F)];
            let facet = &puzzle.model().faces()[stickers[0].face];
            let radius = facet.flattened(facet.polygon[0]).length();
            let flat = |polygon: &[Vec3]| {
                Vec::from_iter(polygon.iter().map(|&corner| facet.flattened(corner) / radius))
            };
            let (outline, mut directions) = (flat(&facet.polygon), Vec::new());
            let tiles = Vec::from_iter(
                stickers.iter().map(|it| Tile::new(&flat(&it.polygon), &mut directions)),
            );
            let unit = tiles.iter().map(|tile| tile.radius).fold(1.0, f32::min);
            Pattern { puzzle, outline, tiles, directions, unit }
        })
    }
}

impl Tile {
    fn new(corners: &[Vec2], directions: &mut Vec<Vec2>) -> Tile {
        let mean = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let side = |(from, to): (Vec2, Vec2)| {
            let (middle, half) = ((from + to) / 2.0, (to - from) / 2.0);
            let across = half.perp().normalize();
            let outwards = across * across.dot(middle - mean).signum();
            let doubled = outwards.rotate(outwards);
            let known = directions.iter().position(|it| it.distance(doubled) < 1e-2);
            directions.extend(known.is_none().then_some(doubled));
            Side { middle, half, outwards, direction: known.unwrap_or(directions.len() - 1) }
        };
        let ends = (0..corners.len()).map(|at| (corners[at], corners[(at + 1) % corners.len()]));
        let sides = Vec::from_iter(ends.map(side));
        // A triangle's is the mean of its corners, each weighed by the side opposite.
        let weight = |at: usize| sides[(at + 1) % sides.len()].half.length();
        let weighted = corners.iter().enumerate().map(|(at, &corner)| corner * weight(at));
        let centre = weighted.sum::<Vec2>() / (0..corners.len()).map(weight).sum::<f32>();
        Tile { centre, radius: sides[0].outwards.dot(sides[0].middle - centre), sides }
    }

    /// Whether it is in the middle of its face, where a logo may be.
    pub fn is_centre(&self) -> bool {
        self.centre.length() < 1e-3
    }
}
