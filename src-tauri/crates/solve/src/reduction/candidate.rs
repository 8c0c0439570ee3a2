//! A cube part of the way through its reduction.

use super::layout::Symmetry;
use super::pieces::{Pieces, inverse};
use super::step::{Step, append};

#[derive(Clone)]
pub(super) struct Candidate {
    /// The cube as the search holds it.
    pub cube: Pieces,
    /// For each face of that, which it is as the user holds the cube.
    faces: [u8; 6],
    /// What has been done so far, as the user holds the cube.
    pub steps: Vec<Step>,
}

impl Candidate {
    pub fn new(cube: Pieces) -> Candidate {
        Candidate { cube, faces: [0, 1, 2, 3, 4, 5], steps: Vec::new() }
    }

    /// The same cube held another way, and its colours named after the faces that they are on then.
    pub fn rotated(&self, rotation: &Symmetry) -> Candidate {
        let faces = inverse(&rotation.faces).map(|before| self.faces[usize::from(before)]);
        Candidate { cube: self.cube.conjugated(rotation), faces, steps: self.steps.clone() }
    }

    /// Only a cube with no fixed centres is still solved by the same steps.
    pub fn recoloured(self, rotation: &Symmetry) -> Candidate {
        Candidate { cube: self.cube.recoloured(rotation), ..self }
    }

    pub fn after(&self, steps: impl ExactSizeIterator<Item = Step>) -> Candidate {
        let mut after =
            Candidate { steps: Vec::with_capacity(self.steps.len() + steps.len()), ..*self };
        after.steps.extend(&self.steps);
        for step in steps {
            after.cube.turn(step);
            append(&mut after.steps, step.on(self.faces[step.face()].into()));
        }
        after
    }
}
