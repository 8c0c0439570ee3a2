//! A pose on trial: drawn towards the blobs and borders that it comes near, and scored on every face.

use glam::{Vec2, Vec3A};
use untwist_cube::Face;

use super::blobs::Blob;
use super::cell::{Cell, DIRECTIONS, Measure, ramp, vividness};
use super::lattice::blob_in;
use super::pose::{Pose, Sighting, beyond};
use crate::picture::Picture;
use crate::ranking::rising;

/// A face at a smaller cosine than this is too narrow to tell anything of a pose.
const LEAST_FACING: f32 = 0.17;
/// One whose stickers are fewer pixels wide than this is not even reported.
const NARROWEST_STICKER: f32 = 2.5;
/// The mean score of a cell on a face that is really there.
const LEAST_SCORE: f32 = 0.5;

/// Clutter scores about this, so only better cells make a larger cube likelier than a smaller one.
const PAR: f32 = 0.8;

/// A white face is at least this bright, where 1 is the picture's white.
const WHITE_FACE: f32 = 0.65;

pub(super) struct Candidate {
    pub pose: Pose,
    pub faces: Vec<MeasuredFace>,
    pub score: f32,
    /// That of the middle of its brightest face, where 1 is the picture's white.
    brightness: f32,
}

pub(super) struct MeasuredFace {
    pub face: Face,
    pub cells: Vec<(Cell, Measure)>,
    /// How far the stickers reach from their centres, in cells.
    pub reach: f32,
    /// The mean score of its cells.
    pub score: f32,
    /// Whether it is not a 2x2's, and unlike what is around it.
    stands_out: bool,
    /// Whether it is a 3x3's, with a dark hole at each corner of its centre.
    has_holes: bool,
}

fn visible(pose: &Pose) -> impl Iterator<Item = Face> {
    Face::ALL.into_iter().filter(|&face| pose.facing(face) > LEAST_FACING)
}

/// The sightings of the blobs that lie in a pose's cells, and which blobs those are.
fn blob_sightings(pose: &Pose, blobs: &[Blob]) -> (Vec<Sighting>, Vec<usize>) {
    let (mut sightings, mut found) = (Vec::new(), Vec::new());
    for (face, place) in
        visible(pose).flat_map(|face| pose.places().map(move |place| (face, place)))
    {
        if let Some(at) = blob_in(&pose.cell(face, place), blobs) {
            sightings.extend(Sighting::of_point(
                pose.point(face, place),
                blobs[at].centre,
                0.035 * pose.scale(),
            ));
            found.push(at);
        }
    }
    (sightings, found)
}

/// Fits a pose to the blobs in its cells for as long as that brings in more.
pub(super) fn snap(pose: &mut Pose, blobs: &[Blob]) {
    let mut most = pose.side + 1;
    while let (sightings, found) = blob_sightings(pose, blobs)
        && found.len() > most
    {
        most = found.len();
        pose.fit(&sightings, 3);
    }
}

/// How much a face's outer cells seem to be part of what lies beyond them, as tiles on a wall are.
fn blending(picture: &Picture, pose: &Pose, face: Face, cells: &[(Cell, Measure)]) -> f32 {
    let mut blending = 0.0;
    for (way, direction) in DIRECTIONS
        .into_iter()
        .enumerate()
        .filter(|&(_, direction)| pose.facing(beyond(face, direction)) < LEAST_FACING)
    {
        let is_outer = |place: Vec2| {
            (place + direction).min_element() < 0.0
                || (place + direction).max_element() >= pose.side as f32
        };
        for (_, (cell, measure)) in pose.places().zip(cells).filter(|&(place, _)| is_outer(place)) {
            let outside = Cell { centre: cell.at(direction), ..*cell };
            let colour = cell.level(picture).colour_at(outside.centre);
            if colour.distance(measure.colour) < 0.16 * measure.colour.length() {
                let has_border = measure.borders[way].clarity > 0.0;
                blending += match outside.measure(picture).score > -0.5 {
                    true => 4.0,
                    false if has_border => 0.0,
                    false => 0.6 + 1.4 * vividness(measure.colour),
                };
            }
        }
    }
    blending
}

/// Whether a face has another colour than what lies beyond each of its four sides.
fn stands_out(picture: &Picture, cells: &[(Cell, Measure)]) -> bool {
    let side = cells.len().isqrt();
    let (across, down) = (side / 2, side / 2 * side);
    [down + side - 1, cells.len() - side + across, down, across].into_iter().zip(DIRECTIONS).all(
        |(edge, direction)| {
            let (cell, Measure { colour, .. }) = cells[edge];
            cell.level(picture).colour_at(cell.at(direction)).distance(colour)
                > 0.16 * colour.length()
        },
    )
}

impl MeasuredFace {
    fn new(picture: &Picture, pose: &Pose, face: Face) -> MeasuredFace {
        let mut cells: Vec<_> = pose
            .places()
            .map(|place| pose.cell(face, place))
            .map(|cell| (cell, cell.measure(picture)))
            .collect();
        if pose.side % 2 == 1 {
            let (cell, measure) = &mut cells[pose.side * pose.side / 2];
            *measure = cell
                .measure_rim(picture)
                .filter(|rim| rim.score > measure.score + 1.0)
                .unwrap_or(*measure);
        }
        let borders = || {
            cells
                .iter()
                .flat_map(|(_, measure)| measure.borders)
                .filter(|border| border.clarity > 0.0)
        };
        let mut reaches: Vec<f32> = borders().map(|border| border.reach).collect();
        reaches.sort_by_cached_key(|&it| rising(it));
        let reach = reaches.get(reaches.len() / 2).map_or(0.45, |&reach| reach.min(0.5));
        let scatter: f32 = borders()
            .map(|border| border.clarity * ramp((border.reach - reach).abs(), 0.04, 0.2))
            .sum();
        // White gives back as much light as any other sticker beside it.
        let brightest =
            cells.iter().map(|(_, measure)| measure.colour.max_element()).fold(1.0, f32::max);
        let greyness = |colour: Vec3A| {
            (1.0 - vividness(colour)) * ramp(colour.max_element() / brightest, 0.85, 0.55)
        };
        let total: f32 = cells
            .iter()
            .map(|(_, measure)| {
                measure.score - 1.3 * (greyness(measure.colour) - measure.darkness).max(0.0)
            })
            .sum();
        MeasuredFace {
            face,
            reach,
            stands_out: pose.side > 2 && stands_out(picture, &cells),
            has_holes: pose.side == 3 && cells[4].0.has_holes(picture),
            score: (total - scatter - blending(picture, pose, face, &cells)) / cells.len() as f32,
            cells,
        }
    }

    pub fn is_there(&self) -> bool {
        self.score > LEAST_SCORE
    }

    fn border_sightings(&self, pose: &Pose) -> Vec<Sighting> {
        let mut sightings = Vec::new();
        for (place, (cell, measure)) in pose.places().zip(&self.cells) {
            for (direction, border) in DIRECTIONS
                .into_iter()
                .zip(measure.borders)
                .filter(|(_, border)| border.clarity > -0.3)
            {
                let error = 0.05 * pose.scale() / ramp(measure.score, -2.0, 2.0).max(0.1);
                sightings.push(Sighting {
                    point: pose.point(self.face, place + direction * self.reach),
                    pixel: cell.at(direction * border.reach),
                    normal: (cell.axes * direction.perp()).perp().normalize() / error,
                });
            }
        }
        sightings
    }
}

impl Candidate {
    pub fn new(picture: &Picture, pose: Pose) -> Candidate {
        let faces: Vec<_> =
            visible(&pose).map(|face| MeasuredFace::new(picture, &pose, face)).collect();
        // A face that should be in plain view and is not counts against the pose, but a hand may hide it.
        let share = |face: &MeasuredFace| {
            (face.score - PAR).max(-0.6 * ramp(pose.facing(face.face), 0.25, 0.5))
        };
        let score = faces.iter().map(share).sum::<f32>() * (pose.side * pose.side) as f32;
        let middles =
            faces.iter().map(|face| face.cells[face.cells.len() / 2].1.colour.max_element());
        let brightness = middles.fold(0.0, f32::max) / picture.white;
        Candidate { pose, faces, score, brightness }
    }

    /// About the most that a cube of this size scores, with three faces in view.
    pub fn highest_score(side: usize) -> f32 {
        (3 * side * side) as f32 * (2.8 - PAR)
    }

    /// The candidate after some rounds of fitting it to the borders of its stickers.
    pub fn refined(mut self, picture: &Picture, blobs: &[Blob]) -> Candidate {
        for _ in 0..4 {
            let mut pose = self.pose;
            let mut sightings = blob_sightings(&pose, blobs).0;
            sightings.extend(self.faces.iter().flat_map(|face| face.border_sightings(&pose)));
            pose.fit(&sightings, 3);
            let Some(next) = pose.is_possible().then(|| Candidate::new(picture, pose)) else {
                break;
            };
            let gain = next.score - self.score;
            if gain > 0.0 {
                self = next;
            }
            if gain < 0.5 {
                break;
            }
        }
        self
    }

    /// Whether another pose puts the cube in the same place, however it names the faces.
    pub fn is_near(&self, other: &Pose) -> bool {
        let corners = |pose: &Pose| {
            let (pose, ends) = (*pose, [-0.5, pose.side as f32 - 0.5]);
            let corner = move |at: usize| {
                pose.point([Face::F, Face::B][at / 4], Vec2::new(ends[at % 2], ends[at / 2 % 2]))
            };
            (0..8).map(move |at| pose.pixel(corner(at)))
        };
        self.pose.side == other.side
            && corners(other)
                .all(|one| corners(&self.pose).any(|own| own.distance(one) < 0.15 * other.scale()))
    }

    /// Whether it is a cube at all. Tiles, keys and window panes make grids too, but dull ones. A
    /// white face is dull as well, but is among the brightest things in its picture.
    pub fn is_cube(&self) -> bool {
        let best = self.faces.iter().map(|face| face.score).fold(0.0, f32::max);
        let front = self.faces.iter().max_by(|one, other| {
            self.pose.facing(one.face).total_cmp(&self.pose.facing(other.face))
        });
        let is_seen = front.is_some_and(MeasuredFace::is_there)
            || self.faces.iter().filter(|face| face.is_there()).count() > 1;
        // Under a sheen, the holes may be all that is left of the seams on a face of one colour.
        let alone = front.filter(|front| front.is_there() && front.stands_out);
        let is_white = self.brightness > WHITE_FACE && (self.pose.side == 3 || alone.is_some());
        let has_holes = alone.is_some_and(|front| front.has_holes);
        is_seen
            && if self.is_vivid() {
                has_holes || best > 1.0 && self.score > 3.3
            } else if is_white {
                has_holes || best > if alone.is_some() { 1.25 } else { 1.9 }
            } else {
                best > 2.2 && self.pose.side <= 3
            }
    }

    /// Whether it has colour, or else is a white face on its own.
    pub fn may_be_large_cube(&self) -> bool {
        self.is_vivid()
            || self.brightness > WHITE_FACE && self.faces.iter().any(|face| face.stands_out)
    }

    fn is_vivid(&self) -> bool {
        let cells =
            || self.faces.iter().filter(|face| face.is_there()).flat_map(|face| &face.cells);
        4 * cells().filter(|(_, measure)| vividness(measure.colour) > 0.5).count()
            >= cells().count()
    }

    /// Whether a search at another resolution could hardly do better.
    pub fn is_convincing(&self) -> bool {
        let scores = || self.faces.iter().map(|face| face.score);
        let least = if self.pose.side * self.faces.len() > 2 { 1.8 } else { 2.6 };
        let is_whole =
            self.faces.iter().all(|face| face.score > least || self.pose.facing(face.face) < 0.3);
        self.is_cube()
            && (is_whole
                || self.pose.side > 2 && scores().filter(|&score| score > least).count() > 1)
    }

    /// The faces whose colours can be taken. Once two are found, the third is where they say,
    /// however narrow it is and however little its stickers stand out.
    pub fn readable(self, picture: &Picture) -> Vec<MeasuredFace> {
        let Candidate { pose, mut faces, .. } = self;
        let is_placed = faces.iter().filter(|face| face.is_there()).count() > 1;
        faces.retain(|face| face.is_there() || is_placed && face.score > -2.0);
        let narrow = NARROWEST_STICKER / pose.scale()..=LEAST_FACING;
        let narrow = Face::ALL.into_iter().filter(|&face| {
            is_placed && narrow.contains(&pose.facing(face)) && pose.facing(face) > 0.06
        });
        faces.extend(narrow.map(|face| MeasuredFace::new(picture, &pose, face)));
        faces
    }
}
