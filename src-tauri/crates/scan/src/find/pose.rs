//! A cube's pose before a pinhole camera, and fitting that to what is seen.
//!
//! Space is measured in cells from the cube's centre, with the axes of `untwist_cube::geometry`.

use glam::{Mat2, Mat3, Vec2, Vec3};
use untwist_cube::{Face, grid};

use super::cell::Cell;
use super::lattice::Window;
use crate::equations::eliminate;

/// The rotation, the centre, the logarithms of the scale and the focal length, and the rim.
const UNKNOWNS: usize = 8;
/// The usual focal length, as a multiple of the picture's longer side.
const USUAL_FOCUS: f32 = 0.9;
/// Pictures count their rows downwards.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// How many stickers are along an edge.
    pub side: usize,
    rotation: Mat3,
    /// Where the cube's centre is seen, from the middle of the picture and with y upwards.
    centre: Vec2,
    /// The pixels along a cell at the depth of that centre.
    scale: f32,
    focus: f32,
    /// How much wider than a cell the outer layers are. On a large cube that may be a half.
    rim: f32,
    extent: Vec2,
}

/// That a point of the cube is seen on a line through a pixel.
pub(super) struct Sighting {
    pub point: Vec3,
    pub pixel: Vec2,
    /// The line's normal, with a length of one over the expected error.
    pub normal: Vec2,
}

impl Sighting {
    /// That a point is seen at a pixel, give or take some pixels.
    pub fn of_point(point: Vec3, pixel: Vec2, error: f32) -> [Sighting; 2] {
        [Vec2::X, Vec2::Y].map(|normal| Sighting { point, pixel, normal: normal / error })
    }
}

/// A face's normal, and its directions to the right and down.
fn frame(face: Face) -> [Vec3; 3] {
    grid::frame(face).map(|vector| Vec3::from_array(vector.map(f32::from)))
}

/// The face past a face's edge in some direction.
pub(super) fn beyond(face: Face, direction: Vec2) -> Face {
    let [_, right, down] = frame(face);
    grid::face_towards((right * direction.x + down * direction.y).to_array().map(|part| part as i8))
}

impl Pose {
    /// The poses that have a window as their front. One face alone may lean either way.
    pub fn showing(window: &Window, extent: Vec2) -> [Pose; 2] {
        let count = window.cells.len() as f32;
        let axes = window.cells.iter().map(|(_, cell)| cell.axes).sum::<Mat2>() / count;
        let middle = Vec2::splat((window.side - 1) as f32 / 2.0);
        let seen = window
            .cells
            .iter()
            .map(|(place, cell)| cell.centre + axes * (middle - *place))
            .sum::<Vec2>()
            / count;
        let (right, up) = (axes.x_axis * FLIP, -axes.y_axis * FLIP);
        // As a complex number, the square of the depths that make the two equally long and perpendicular.
        let square = Vec2::new(up.length_squared() - right.length_squared(), -2.0 * right.dot(up));
        let depths = Vec2::from_angle(square.to_angle() / 2.0)
            * (square.length().sqrt() + 0.1 * right.length());
        [depths, -depths].map(|depths| {
            let (right, up) = (right.extend(depths.x), up.extend(depths.y));
            let (scale, front) = (right.length(), right.cross(up).normalize());
            let rotation = Mat3::from_cols(right / scale, front.cross(right / scale), front);
            let focus = USUAL_FOCUS * extent.max_element();
            let half = window.side as f32 / 2.0;
            let nearer = 1.0 + scale / focus * half * front.z;
            let centre = ((seen - extent / 2.0) * FLIP - front.truncate() * half * scale) / nearer;
            let mut pose = Pose {
                side: window.side,
                rotation,
                centre,
                scale: scale / nearer,
                focus,
                rim: 0.0,
                extent,
            };
            let sighted = |(place, cell): &(Vec2, Cell)| {
                Sighting::of_point(pose.point(Face::F, *place), cell.centre, 0.05 * scale)
            };
            let sightings: Vec<_> = window.cells.iter().flat_map(sighted).collect();
            pose.fit(&sightings, 5);
            pose
        })
    }

    /// The point of a face in a column and row.
    pub fn point(&self, face: Face, place: Vec2) -> Vec3 {
        let [normal, right, down] = frame(face);
        let place = place - (self.side - 1) as f32 / 2.0;
        normal * self.side as f32 / 2.0 + right * place.x + down * place.y
    }

    /// The column and row of each sticker of a face.
    pub fn places(&self) -> impl Iterator<Item = Vec2> + use<> {
        let side = self.side;
        (0..side * side).map(move |at| Vec2::new((at % side) as f32, (at / side) as f32))
    }

    pub fn pixel(&self, point: Vec3) -> Vec2 {
        self.project(self.rotation * (point + self.rim * self.in_rim(point))).0 * FLIP
            + self.extent / 2.0
    }

    pub fn cell(&self, face: Face, place: Vec2) -> Cell {
        let at = |offset: Vec2| self.pixel(self.point(face, place + offset));
        let step = |direction: Vec2| at(direction / 2.0) - at(-direction / 2.0);
        Cell { centre: at(Vec2::ZERO), axes: Mat2::from_cols(step(Vec2::X), step(Vec2::Y)) }
    }

    /// The cosine of the angle at which a face is seen. It is negative from behind.
    pub fn facing(&self, face: Face) -> f32 {
        let normal = self.rotation * frame(face)[0];
        let camera = (-self.centre).extend(self.focus) / self.scale;
        (camera - normal * (self.side as f32 / 2.0 + self.rim)).normalize().dot(normal)
    }

    /// The same pose, with the face that is seen best as the front, and that upright.
    pub fn upright(&self) -> Pose {
        let best = |merit: &dyn Fn(Face) -> f32| {
            let face =
                Face::ALL.into_iter().max_by(|&one, &other| merit(one).total_cmp(&merit(other)));
            frame(face.unwrap_or(Face::F))[0]
        };
        let front = best(&|face| self.facing(face));
        let up = best(&|face| {
            (self.rotation * frame(face)[0]).y - 2.0 * frame(face)[0].dot(front).abs()
        });
        Pose { rotation: self.rotation * Mat3::from_cols(up.cross(front), up, front), ..*self }
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether any camera could see a cube so.
    pub fn is_possible(&self) -> bool {
        self.rotation.is_finite()
            && self.centre.is_finite()
            && self.scale > 2.0
            && (-0.15..0.9).contains(&self.rim)
            && self.focus > 1.3 * self.side as f32 * self.scale
    }

    /// How far a point is into the outer layers, on each axis.
    fn in_rim(&self, point: Vec3) -> Vec3 {
        if self.side <= 3 {
            return Vec3::ZERO;
        }
        (point.abs() - (self.side as f32 / 2.0 - 1.0)).max(Vec3::ZERO) * point.signum()
    }

    /// A point before the camera as it is seen, and how much its nearness enlarges it.
    fn project(&self, point: Vec3) -> (Vec2, f32) {
        let enlargement = 1.0 / (1.0 - self.scale / self.focus * point.z);
        ((self.centre + self.scale * point.truncate()) * enlargement, enlargement)
    }

    /// Gauss-Newton steps, in which a sighting counts for less the further off it is.
    pub fn fit(&mut self, sightings: &[Sighting], steps: usize) {
        for _ in 0..steps {
            let mut equations = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
            for sighting in sightings {
                let row = self.linearised(sighting);
                let weight = 1.0 / (1.0 + row[UNKNOWNS] * row[UNKNOWNS] / 6.0);
                for (equation, factor) in equations.iter_mut().zip(row) {
                    equation
                        .iter_mut()
                        .zip(row)
                        .for_each(|(sum, term)| *sum += weight * factor * term);
                }
            }
            // Damping, and on the focal length and the rim the belief that they are usual ones.
            let stiffness = [8.0, 8.0, 8.0, 1e-4, 1e-4, 8.0, 5.0, 20.0];
            (0..UNKNOWNS).for_each(|at| equations[at][at] += stiffness[at]);
            equations[6][UNKNOWNS] +=
                4.0 * (USUAL_FOCUS * self.extent.max_element() / self.focus).ln();
            equations[7][UNKNOWNS] -= 15.0 * self.rim;
            eliminate(equations.as_flattened_mut(), UNKNOWNS);
            let [x, y, z, right, up, scale, focus, rim] =
                equations.map(|equation| equation[UNKNOWNS]);
            self.rotation =
                Mat3::from_quat(glam::Quat::from_scaled_axis(Vec3::new(x, y, z))) * self.rotation;
            self.centre += Vec2::new(right, up);
            self.scale *= scale.exp();
            self.focus *= focus.exp();
            self.rim += rim;
        }
    }

    /// How each unknown moves a point across a sighting's line, and then how far it has to go.
    fn linearised(&self, sighting: &Sighting) -> [f32; UNKNOWNS + 1] {
        let in_rim = self.rotation * self.in_rim(sighting.point);
        let (point, normal) =
            (self.rotation * sighting.point + self.rim * in_rim, sighting.normal * FLIP);
        let (seen, enlargement) = self.project(point);
        let by_centre = normal * enlargement;
        let by_point =
            (by_centre * self.scale).extend(by_centre.dot(seen) * self.scale / self.focus);
        let turn = point.cross(by_point);
        let error = normal.dot((sighting.pixel - self.extent / 2.0) * FLIP - seen);
        [
            turn.x,
            turn.y,
            turn.z,
            by_centre.x,
            by_centre.y,
            by_point.dot(point),
            -by_point.z * point.z,
            by_point.dot(in_rim),
            error,
        ]
    }
}
