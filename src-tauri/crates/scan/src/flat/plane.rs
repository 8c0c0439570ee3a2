//! Where a flat face is in a picture: a homography from its pattern to the pixels.

use glam::{Mat3, Vec2, Vec3};

#[derive(Clone, Copy)]
pub(super) struct Plane(Mat3);

impl Plane {
    /// Flat on, with its middle at a pixel, its corners so many pixels from there, and turned by an angle.
    pub fn upright(centre: Vec2, radius: f32, angle: f32) -> Plane {
        Plane(Mat3::from_scale_angle_translation(Vec2::splat(radius), angle, centre))
    }

    #[inline]
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        let seen = self.0 * point.extend(1.0);
        seen.truncate() / seen.z
    }

    /// How far each of eight small changes moves a point of the pattern in some direction. The
    /// last two are those of perspective.
    pub fn slopes(point: Vec2, direction: Vec2) -> [f32; 8] {
        let [across, down] = [direction.x * point, direction.y * point];
        let leaning = -direction.dot(point) * point;
        [across.x, down.x, across.y, down.y, direction.x, direction.y, leaning.x, leaning.y]
    }

    pub fn changed(&self, by: [f32; 8]) -> Plane {
        let change = Mat3::from_cols(
            Vec3::new(by[0], by[1], by[6]),
            Vec3::new(by[2], by[3], by[7]),
            Vec3::new(by[4], by[5], 0.0),
        );
        Plane(self.0 * (Mat3::IDENTITY + change))
    }

    /// By what share the depth grows from the middle to a corner, to the right and downwards.
    pub fn perspective(&self) -> Vec2 {
        Vec2::new(self.0.x_axis.z, self.0.y_axis.z) / self.0.z_axis.z
    }

    /// The pixels from the middle to a corner, the least and the most of any direction.
    pub fn radii(&self) -> [f32; 2] {
        let step = |along: Vec2| (self.pixel(along) - self.pixel(-along)) / 2.0;
        let [x_axis, y_axis] = Vec2::AXES.map(step);
        let [turning, mirroring] =
            [x_axis - y_axis.perp(), x_axis + y_axis.perp()].map(|part| part.length() / 2.0);
        [turning - mirroring, turning + mirroring]
    }
}
