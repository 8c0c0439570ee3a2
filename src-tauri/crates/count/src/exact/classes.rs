//! The orders of the corners, up to rotation and reflection.

use std::collections::HashSet;

use untwist_cube::pieces::all_orders;
use untwist_cube::{Pieces, Symmetry};

/// Orders of the eight corners that the cube's 48 symmetries carry into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CornerClass {
    /// The corner in each slot, for the member that sorts first.
    pub corners: [u8; 8],
    /// How many orders there are in the class.
    pub members: u8,
}

/// Every class, sorted.
pub fn corner_classes() -> Vec<CornerClass> {
    let mut seen = HashSet::new();
    let class_of = |corners: [u8; 8]| {
        if seen.contains(&corners) {
            return None;
        }
        let pieces = Pieces { corners, ..Pieces::SOLVED };
        let images = Symmetry::all().iter().map(|symmetry| symmetry.pieces(&pieces).corners);
        Some(CornerClass {
            corners,
            members: images.filter(|&image| seen.insert(image)).count() as u8,
        })
    };
    all_orders().into_iter().filter_map(class_of).collect()
}
