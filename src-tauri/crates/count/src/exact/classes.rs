//! The permutations of the corners, up to rotation and reflection.

use std::collections::HashSet;

use untwist_cube::pieces::all_permutations;
use untwist_cube::{CubieCube, Symmetry};

/// Permutations of the eight corners that the cube's 48 symmetries carry into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CornerClass {
    /// The corner in each slot, for the member that sorts first.
    pub corners: [u8; 8],
    /// How many permutations there are in the class.
    pub members: u8,
}

/// Every class, sorted.
pub fn corner_classes() -> Vec<CornerClass> {
    let mut seen = HashSet::new();
    let class_of = |corners: [u8; 8]| {
        if seen.contains(&corners) {
            return None;
        }
        let pieces = CubieCube { corners, ..CubieCube::SOLVED };
        let images = Symmetry::all().iter().map(|symmetry| symmetry.conjugate(&pieces).corners);
        Some(CornerClass {
            corners,
            members: images.filter(|&image| seen.insert(image)).count() as u8,
        })
    };
    all_permutations().into_iter().filter_map(class_of).collect()
}
