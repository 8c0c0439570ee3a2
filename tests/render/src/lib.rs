//! Renders pictures of puzzles by casting rays. It shares no geometry with the scanner but the net's.

mod backdrop;
mod build;
mod camera;
mod cut;
mod film;

use glam::{Mat3, Vec2, Vec3};
use rand::{Rng, RngExt};
use untwist_cube::{Face, Orientation, Puzzle, Stickers, grid};

use backdrop::Backdrop;
pub use build::{Build, Plastic};
use camera::Camera;
pub use camera::{Conditions, Photo};

/// All that stays the same between the pictures of one cube.
#[derive(Clone)]
pub struct Scene {
    /// How many stickers are along an edge, or 0 for no cube.
    pub side: usize,
    /// The colour of each sticker, in the order of the net.
    pub colours: Vec<u8>,
    /// How the cube is made.
    pub build: Build,
    /// What makes the pictures hard.
    pub conditions: Conditions,
    puzzle: Option<Puzzle>,
    /// How much wider than the others the outer layers are.
    rim: f32,
    camera: Camera,
    backdrop: Backdrop,
    lamp: Vec3,
}

/// How the cube is held for one picture.
#[derive(Clone, Copy)]
pub struct Placement {
    /// From the cube's axes to the camera's, which looks along -z.
    pub rotation: Mat3,
    /// Where the cube's centre is, in edges of the cube.
    pub position: Vec3,
    /// Where the tips of a thumb and a finger are, from there.
    pub fingers: [Vec3; 2],
}

/// The focal length, in heights of the picture.
const FOCUS: f32 = 1.15;

fn frame(face: Face) -> [Vec3; 3] {
    grid::frame(face).map(|vector| Vec3::from_array(vector.map(f32::from)))
}

fn around(rng: &mut dyn Rng, spread: f32) -> f32 {
    rng.random_range(-spread..spread)
}

/// Where some stickers differ from a cube, when that is held so that they differ least.
pub fn differences(read: &Stickers, cube: &Stickers) -> Vec<usize> {
    cube.in_every_orientation()
        .map(|held| held.differences(read))
        .min_by_key(Vec::len)
        .unwrap_or_default()
}

impl Placement {
    /// A face turned to the camera as it lies on the net, as nearly as a hand does that.
    pub fn facing(face: Face, rng: &mut dyn Rng) -> Placement {
        let [normal, right, down] = frame(face);
        Placement::roughly(Mat3::from_cols(right, -down, normal).transpose(), 0.22, rng)
    }

    /// The same for what is in front in an orientation of a Pyraminx or a Skewb. Those are held
    /// less straight, and by the outline of that face.
    pub fn holding(puzzle: Puzzle, orientation: Orientation, rng: &mut dyn Rng) -> Placement {
        let (upright, front) = (cut::rotation(puzzle, orientation), cut::front(puzzle));
        let placement = Placement::roughly(upright, 0.3, rng);
        let first = rng.random_range(0..front.polygon.len());
        let fingers = [first, first + 2].map(|side| {
            let corner = |at: usize| front.flattened(front.polygon[at % front.polygon.len()]);
            let grip = corner(side).lerp(corner(side + 1), rng.random_range(0.2..0.8));
            let tip = Vec3::new(grip.x, -grip.y, 1.0) * cut::inradius(puzzle);
            let beside = tip.with_z(0.0).normalize() * 0.07;
            placement.rotation * upright.transpose() * (tip + beside)
        });
        Placement { fingers, ..placement }
    }

    /// The up-right-front corner turned to the camera, or the opposite one, and any way up.
    pub fn corner(is_opposite: bool, rng: &mut dyn Rng) -> Placement {
        let towards = Vec3::ONE.normalize() * if is_opposite { -1.0 } else { 1.0 };
        let (right, up) = towards.any_orthonormal_pair();
        let rotation = Mat3::from_cols(right, up, towards).transpose();
        Placement::roughly(Mat3::from_rotation_z(around(rng, 3.2)) * rotation, 0.17, rng)
    }

    /// The same, turned about the line of sight.
    pub fn turned(self, quarters: u8) -> Placement {
        let turn = Mat3::from_rotation_z(f32::from(quarters) * std::f32::consts::FRAC_PI_2);
        Placement { rotation: turn * self.rotation, ..self }
    }

    /// A share of the way from this pose to another.
    pub fn towards(&self, other: &Placement, share: f32) -> Placement {
        let [from, to] = [self, other].map(|placement| glam::Quat::from_mat3(&placement.rotation));
        Placement {
            rotation: Mat3::from_quat(from.slerp(to, share)),
            position: self.position.lerp(other.position, share),
            ..*self
        }
    }

    fn roughly(rotation: Mat3, slack: f32, rng: &mut dyn Rng) -> Placement {
        let distance = rng.random_range(2.8..5.2);
        let aside = Vec2::new(around(rng, 0.16), around(rng, 0.1)) * (distance - 2.0);
        let position = aside.extend(-distance);
        let aim = glam::Quat::from_rotation_arc(Vec3::Z, -position.normalize());
        let wobble = glam::Quat::from_scaled_axis(Vec3::new(
            around(rng, slack),
            around(rng, slack),
            around(rng, slack),
        ));
        let rotation = Mat3::from_quat(aim * wobble) * rotation;
        // The fingers rest on the cube's outline, at two opposite places.
        let grip = Mat3::from_quat(aim) * Vec2::from_angle(around(rng, 3.2)).extend(0.0);
        let fingers = [grip, -grip].map(|direction| {
            let direction = (direction + Vec3::Z * 0.25).normalize();
            direction * (0.06 + 0.5 / (rotation.transpose() * direction).abs().max_element())
        });
        Placement { rotation, position, fingers }
    }
}

impl Scene {
    /// A cube of some random make, in a random room.
    pub fn new(
        colours: &[u8],
        plastic: Plastic,
        conditions: Conditions,
        rng: &mut dyn Rng,
    ) -> Scene {
        let side = (colours.len() / 6).isqrt();
        Scene {
            side,
            colours: colours.to_vec(),
            build: Build::random(plastic, rng),
            conditions,
            puzzle: Puzzle::with_sticker_count(colours.len()),
            camera: Camera::random(conditions, rng),
            backdrop: Backdrop::random(rng),
            lamp: Vec3::new(around(rng, 0.8), rng.random_range(0.2..1.0), 1.0).normalize(),
            // Drawn last, and for large cubes alone, so that seeds keep the rooms of the small ones.
            rim: if side > 3 { rng.random_range(0.0..0.12 * (side - 3) as f32) } else { 0.0 },
        }
    }

    /// A picture of it. The exposure, the white balance and the noise are new in each.
    pub fn photo(
        &self,
        placement: &Placement,
        [width, height]: [usize; 2],
        rng: &mut dyn Rng,
    ) -> Photo {
        let glint = self.glint(placement, rng);
        let radiance = |pixel: Vec2| {
            let spot =
                (pixel - Vec2::new(width as f32, height as f32) / 2.0) / height.min(width) as f32;
            let ray = Vec3::new(spot.x, -spot.y, -FOCUS).normalize();
            let (cube, finger) = (self.cube(placement, ray, glint), self.finger(placement, ray));
            let nearest =
                cube.into_iter().chain(finger).min_by(|one, other| one.0.total_cmp(&other.0));
            nearest.map_or_else(|| self.backdrop.colour(spot), |(_, colour)| colour)
        };
        self.camera.expose(width, height, radiance, rng)
    }

    /// The pixel at the centre of each sticker on the faces that are in plain view, with its colour.
    pub fn stickers_seen(
        &self,
        placement: &Placement,
        [width, height]: [usize; 2],
    ) -> Vec<(u8, [f32; 2])> {
        let seen = |(at, &colour): (usize, &u8)| {
            let [normal, right, down] = frame(Face::ALL[at / (self.side * self.side)]);
            let line = |line: usize| self.middle_of(line % self.side);
            let point = placement.position
                + placement.rotation
                    * (normal / 2.0 + right * line(at) + down * line(at / self.side));
            let middle = placement.position + placement.rotation * normal / 2.0;
            let spot = Vec2::new(point.x, -point.y) / -point.z * FOCUS * height.min(width) as f32;
            let pixel = spot + Vec2::new(width as f32, height as f32) / 2.0;
            ((placement.rotation * normal).dot(-middle.normalize()) > 0.25)
                .then_some((colour, pixel.into()))
        };
        self.colours.iter().enumerate().filter_map(seen).collect()
    }

    /// Where the middle of a row or a column is, from -0.5 to 0.5.
    fn middle_of(&self, line: usize) -> f32 {
        let rims = if line == 0 {
            0.5
        } else if line + 1 == self.side {
            1.5
        } else {
            1.0
        };
        (line as f32 + 0.5 + rims * self.rim) / (self.side as f32 + 2.0 * self.rim) - 0.5
    }

    /// The reverse, in rows or columns from the edge.
    fn in_cells(&self, along: f32) -> f32 {
        let (inner, own) =
            (self.side as f32 / 2.0 - 1.0, along.abs() * (self.side as f32 + 2.0 * self.rim));
        let from_middle = own.min(inner) + (own - inner).max(0.0) / (1.0 + self.rim);
        (self.side as f32 / 2.0 + from_middle * along.signum())
            .clamp(0.0, 0.9999 * self.side as f32)
    }

    /// The point of the cube, in its own axes, that mirrors a lamp.
    fn glint(&self, placement: &Placement, rng: &mut dyn Rng) -> Option<Vec3> {
        let aim = Vec3::new(around(rng, 0.6), around(rng, 0.6), 1.0);
        let direction = placement.rotation.transpose() * aim;
        let on_surface = match self.cut() {
            Some(puzzle) => direction * (9.0 - cut::entry(puzzle, direction * 9.0, -direction)?.0),
            None => direction * 0.5 / direction.abs().max_element(),
        };
        self.conditions.glare.then_some(on_surface)
    }

    /// The puzzle, unless it is a cube.
    fn cut(&self) -> Option<Puzzle> {
        self.puzzle.filter(|it| it.cube_side().is_none() && self.side > 0)
    }

    fn shade(&self, normal: Vec3) -> f32 {
        0.3 + 0.7 * normal.dot(self.lamp).max(0.0)
    }

    /// The distance at which a ray meets the cube, and the light from there.
    fn cube(&self, placement: &Placement, ray: Vec3, glint: Option<Vec3>) -> Option<(f32, Vec3)> {
        let (origin, direction) = (
            placement.rotation.transpose() * -placement.position,
            placement.rotation.transpose() * ray,
        );
        let (distance, normal, surface) = match self.cut() {
            Some(puzzle) => self.meet_cut(puzzle, origin, direction)?,
            None => self.meet_cube(origin, direction)?,
        };
        let point = origin + direction * distance;
        let sheen = 0.004 + 0.12 * (1.0 + direction.dot(normal)).powi(4);
        let glare =
            glint.filter(|&glint| (point - glint).dot(normal) < 0.001).map_or(0.0, |glint| {
                let apart = glint.distance_squared(point);
                1.2 * (-apart / 0.005).exp() + 0.12 * (-apart / 0.05).exp()
            });
        let falloff = 1.0 + 0.3 * (placement.rotation * point).dot(self.lamp);
        Some((
            distance,
            surface * self.shade(placement.rotation * normal) * falloff + sheen + glare,
        ))
    }

    /// The distance at which a ray meets the surface, with the normal and the colour there.
    fn meet_cube(&self, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3, Vec3)> {
        let (one, other) = ((0.5 - origin) / direction, (-0.5 - origin) / direction);
        let distance = one.min(other).max_element();
        if self.side == 0 || distance > one.max(other).min_element() {
            return None;
        }
        let point = origin + direction * distance;
        let face = Face::ALL.into_iter().find(|&face| frame(face)[0].dot(point) > 0.4999)?;
        let [normal, right, down] = frame(face);
        let place = Vec2::new(point.dot(right), point.dot(down)).map(|along| self.in_cells(along));
        let sticker = (face.index() * self.side + place.y as usize) * self.side + place.x as usize;
        Some((distance, normal, self.build.surface(self.colours[sticker], place, self.side)))
    }

    fn meet_cut(&self, puzzle: Puzzle, origin: Vec3, direction: Vec3) -> Option<(f32, Vec3, Vec3)> {
        let (distance, face) = cut::entry(puzzle, origin, direction)?;
        let spot = cut::Spot::at(puzzle, face, origin + direction * distance)?;
        let is_centre = puzzle.model().stickers()[spot.sticker].polygon.len() == 4;
        let surface = self.build.surface_at(self.colours[spot.sticker], &spot, is_centre);
        Some((distance, face.side.normal, surface))
    }

    /// The light from the fingers, each a row of balls that leads away from the cube.
    fn finger(&self, placement: &Placement, ray: Vec3) -> Option<(f32, Vec3)> {
        const RADIUS: f32 = 0.15;
        let meet = |centre: Vec3| {
            let along = ray.dot(centre);
            let inside = RADIUS * RADIUS - (centre.length_squared() - along * along);
            let distance = along - (inside > 0.0).then(|| inside.sqrt())?;
            Some((
                distance,
                Vec3::new(0.5, 0.27, 0.19) * self.shade((ray * distance - centre) / RADIUS),
            ))
        };
        let fingers = placement.fingers.iter().filter(|_| self.conditions.fingers);
        let balls = fingers.flat_map(|&tip| {
            (0..8)
                .map(move |at| placement.position + tip + (tip - Vec3::Z * 0.4) * 0.14 * at as f32)
        });
        balls.filter_map(meet).min_by(|one, other| one.0.total_cmp(&other.0))
    }
}
