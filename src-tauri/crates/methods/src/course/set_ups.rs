//! Cubes for a stage that need no camera: an example, and the learner's own after a few turns.
//!
//! On a cube whose stage is done, the pieces of that stage and of the earlier ones are known. So a
//! solved cube can stand in for it, with all other stickers blank.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::words::message;
use untwist_cube::{Colour, Face, Move, Stickers, grid};

use super::{Chapter, Exercise, spelt};
use crate::StageName::{self, *};
use crate::algorithms::undone;
use crate::held::{Held, spins, top_turns};
use crate::{Marks, Method, Step};

/// For each stage: the moves that solve its example, and short ways to undo it and no earlier stage.
fn recipes(stage: StageName) -> (&'static str, &'static [&'static str]) {
    match stage {
        Cross => {
            ("L R' U2 B2 F2", &["F2 R U L' F", "R F' U2 L2 F", "L' F2 R' U F'", "R2 U' F L' U"])
        }
        FirstLayer => (
            "U R U R' y U F' U' F",
            &["R U R' U' L' U' L", "F' U F U2 R' U' R", "R U2 R' U L' U L", "L' U L R U' R'"],
        ),
        SecondLayer => ("U right_insert y' U left_insert", &["right_insert", "left_insert"]),
        TopCross => ("cross_maker U2 cross_maker cross_maker", &["cross_maker", "F U R U' R' F'"]),
        TopFace => (
            "y sune sune",
            &[
                "sune",
                "antisune",
                "R U2 R2 U' R2 U' R2 U2 R",
                "F' L F R' F' L' F R",
                "L F R' F' L' F R F'",
            ],
        ),
        TopCorners => ("y corner_swap U", &["corner_swap"]),
        _ => ("y edges_right", &["edges_right", "edges_left"]),
    }
}

impl Chapter {
    /// The example of its stage, to watch.
    pub(super) fn stage_example(self, first: Colour) -> Option<Exercise> {
        let (solution, _) = recipes(self.stages(first).last()?.name);
        self.after_undoing(first, &undone(&spelt(solution)))
    }

    /// Two exercises for a cube whose stage is done: a few turns that undo it, and then the stage again.
    pub fn undoing(self, first: Colour, seed: u64) -> Option<[Exercise; 2]> {
        let stage = self.stages(first).last()?.name;
        let (mut rng, (_, ways)) = (ChaCha8Rng::seed_from_u64(seed), recipes(stage));
        let [hold, spin, turn] = [(); 3].map(|()| rng.random_range(..4usize));
        // The top corners have to go on matching the sides, and a cross has no need of more turns.
        let turn = if matches!(stage, TopEdges | Cross) { 0 } else { turn };
        let way = spelt(ways[rng.random_range(..ways.len())]);
        let moves = [&way[..], &top_turns()[turn], &spins()[spin]].concat();

        let marks = Marks::new(self.size, [], []);
        let step =
            Step::plain(&moves, message!("lesson-find-top"), marks, message!("course-undoing"));
        let undoing = Exercise::plain(self.known(first)?.after(&spins()[hold]), first, [step]);
        Some([undoing, self.after_undoing(first, &[&spins()[hold][..], &moves].concat())?])
    }

    fn after_undoing(self, first: Colour, moves: &[Move]) -> Option<Exercise> {
        let cube = Held::solved(self.size, first).stickers.after(moves);
        let lesson = Method::Beginner.lesson(&cube, Some(first))?;
        Exercise::of(&cube, self.known(first)?.after(moves), lesson, self.stages(first).len())
    }

    /// The goal of its stage, and the centre on top.
    pub(super) fn known(self, first: Colour) -> Option<Stickers> {
        let stage = self.stages(first).pop()?;
        let mut known = stage.goal().stickers;
        if let Some(&centre) = grid::centres(self.size).get(Face::U.index()) {
            known.colours_mut()[centre] = stage.end.colour_of(Face::U);
        }
        Some(known)
    }
}
