//! Which puzzle a picture shows: a cube, or one whose face is found flat on.

use untwist_cube::Puzzle;

use crate::find::Found;
use crate::size::{is_flat, is_pocket, sizes};
use crate::{Picture, View, flat};

/// The least score of a flat face.
const LEAST_SCORE: f32 = 2.0;
/// Four triangles or corners may pass for a 2x2's face, but not with this score.
const CLEAR_POCKET: f32 = 2.6;
/// What a flat face that is expected gets beside its score.
const BENEFIT_OF_DOUBT: f32 = 1.1;

impl Picture {
    /// The faces of the puzzle that this shows, if it shows one.
    pub fn view(&self) -> Option<View> {
        self.view_of_any(None)
    }

    /// The same, where this puzzle is expected, and is taken if it fits nearly as well.
    pub fn view_expecting(&self, puzzle: Puzzle) -> Option<View> {
        self.view_of_any(Some(puzzle))
    }

    fn view_of_any(&self, expected: Option<Puzzle>) -> Option<View> {
        let face = expected.filter(|&it| is_flat(it)).and_then(|it| flat::best(self, &[it]));
        if let Some(face) = face.as_ref().filter(|face| face.is_convincing()) {
            return Some(face.view(self));
        }
        let cube = self.cube(expected.filter(|&it| !is_flat(it)));
        let is_settled = |cube: &Found| {
            let is_clear = cube.view.faces.iter().any(|face| face.score > CLEAR_POCKET);
            cube.is_convincing && (is_clear || !cube.view.puzzle.is_some_and(is_pocket))
                || expected.is_some() && cube.view.puzzle == expected
        };
        if cube.as_ref().is_some_and(is_settled) {
            return cube.map(|cube| cube.view);
        }
        let others = Vec::from_iter(sizes().filter(|&it| is_flat(it) && Some(it) != expected));
        let faces = [(flat::best(self, &others), 0.0), (face, BENEFIT_OF_DOUBT)];
        let mut view = cube.map(|cube| cube.view);
        let mut best =
            view.iter().flat_map(|it| &it.faces).map(|it| it.score).fold(LEAST_SCORE, f32::max);
        for (face, benefit) in faces {
            if let Some(face) = face.filter(|face| face.score + benefit > best) {
                (view, best) = (Some(face.view(self)), face.score + benefit);
            }
        }
        view
    }
}
