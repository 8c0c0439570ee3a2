//! A cube in a mirror between left and right.

use untwist_cube::Face;

/// The face that a mirror between left and right puts in the place of another.
pub(crate) fn mirrored_face(face: Face) -> Face {
    match face {
        Face::R => Face::L,
        Face::L => Face::R,
        other => other,
    }
}
