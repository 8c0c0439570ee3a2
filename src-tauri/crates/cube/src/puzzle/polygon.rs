//! Convex polygons in space, and the planes that cut them.

use glam::Vec3;

/// Points that are closer than this are one. Any sticker is far wider.
pub(super) const TOLERANCE: f32 = 1e-3;

/// Its corners, anticlockwise as seen from outside.
pub(super) type Polygon = Vec<Vec3>;

/// All that is behind a plane: no further than `distance` along `normal`.
#[derive(Clone, Copy)]
pub(super) struct HalfSpace {
    pub normal: Vec3,
    pub distance: f32,
}

impl HalfSpace {
    /// The part of a polygon that is inside. It is empty unless it has an area.
    pub fn clip(self, polygon: &[Vec3]) -> Polygon {
        let height = |point: Vec3| point.dot(self.normal) - self.distance;
        let mut clipped = Vec::new();
        for (from, to) in edges(polygon) {
            let (start, end) = (height(from), height(to));
            if start < TOLERANCE {
                clipped.push(from);
            }
            if start.min(end) < -TOLERANCE && start.max(end) > TOLERANCE {
                clipped.push(from.lerp(to, start / (start - end)));
            }
        }
        if clipped.len() < 3 { Vec::new() } else { clipped }
    }

    /// The face that its plane makes on the solid that some half-spaces have in common.
    pub fn face_among(self, all: &[HalfSpace]) -> Polygon {
        const BEYOND_ANY_SOLID: f32 = 8.0;
        let across = self.normal.any_orthonormal_vector() * BEYOND_ANY_SOLID;
        let along = self.normal.cross(across);
        let plane = [across, along, -across, -along].map(|it| it + self.normal * self.distance);
        all.iter().fold(plane.into(), |face, other| other.clip(&face))
    }
}

pub(super) fn edges(polygon: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The mean of some points.
pub(super) fn middle(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

pub(super) fn is_near(one: Vec3, other: Vec3) -> bool {
    one.abs_diff_eq(other, TOLERANCE)
}

/// The corners that two polygons have in common.
pub(super) fn shared_corners(one: &[Vec3], other: &[Vec3]) -> Vec<Vec3> {
    one.iter().copied().filter(|&own| other.iter().any(|&it| is_near(own, it))).collect()
}
