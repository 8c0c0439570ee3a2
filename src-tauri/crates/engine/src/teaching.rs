//! Solving one cube as a person would, and cubes to practise on.

use std::num::NonZeroUsize;
use std::time::Duration;

use rand::seq::IndexedRandom;
use untwist_cube::algorithm::inverse;
use untwist_cube::words::message;
use untwist_cube::{Ability, Colour, Move, Stickers};
use untwist_methods::{Drill, Lesson, Method, Teacher};
use untwist_solve::two_phase::Rules;

use crate::input::{cube_in_colours, size_for};
use crate::scramble::{random_cube, stream};
use crate::{Cancel, Engine, Error, SolveOptions};

/// Most random cubes suit any drill.
const MOST_DRAWS: u64 = 100;
/// A scramble for a case is one of so many short ones, which are looked for this long.
const CASE_SCRAMBLES: usize = 100;
const CASE_SEARCH: Duration = Duration::from_millis(120);
/// A shorter scramble could be followed by eye, or told by its length.
const FEWEST_TURNS: usize = 12;

/// A lesson that has been applied to its cube and seen to solve it. The stickers are numbered as
/// [`Colour::ALL`] is. It starts with one colour, or with the best of all.
pub fn teach(stickers: &Stickers, method: Method, first: Option<Colour>) -> Result<Lesson, Error> {
    teach_by(Teacher::lesson, &Teacher::new(method, first), stickers)
}

/// The same, made by one of a teacher's ways to start, such as [`Teacher::lesson_from_here`].
pub fn teach_by(
    make: impl FnOnce(&Teacher, &Stickers) -> Option<Lesson>,
    teacher: &Teacher,
    stickers: &Stickers,
) -> Result<Lesson, Error> {
    let cube = cube_in_colours(stickers)?;
    if !teacher.method.suits(cube.size()) {
        return Err(Error::Unsupported(message!("lesson-only-3x3")));
    }
    let lesson =
        make(teacher, stickers).filter(|lesson| stickers.after(&lesson.moves()).is_solved());
    lesson.ok_or_else(|| Error::Internal(format!("its lesson does not solve {}", cube.facelets())))
}

impl Engine {
    /// The moves that set a solved cube up for a drill: its orientation, and then a scramble.
    pub fn drill_scramble(
        &self,
        drill: &Drill,
        first: Option<Colour>,
        seed: u64,
    ) -> Result<Vec<Move>, Error> {
        let failure = || Error::Internal(format!("it has no cube for {}", drill.code));
        let size = size_for(drill.picture.stickers.puzzle(), Ability::Teach)?;
        let draw =
            |index| drill.cube(&random_cube(size, seed, index).stickers(), seed as u8, first);
        let stickers = (0..MOST_DRAWS).find_map(draw).ok_or_else(failure)?;
        let moves = self.set_up_of(&stickers)?;
        (Stickers::solved(size).after(&moves) == stickers).then_some(moves).ok_or_else(failure)
    }

    /// Turns that make a case on a cube that is held as these stickers are. They are few, but are
    /// not the case's algorithm backwards, and differ from one time to the next.
    pub fn case_scramble(&self, stickers: &Stickers, seed: u64) -> Result<Vec<Move>, Error> {
        let (cube, rules) =
            (cube_in_colours(stickers)?, Rules { spared: None, count: CASE_SCRAMBLES });
        let options = SolveOptions {
            time: Some(CASE_SEARCH),
            threads: Some(NonZeroUsize::MIN),
            ..SolveOptions::default()
        };
        let found = self.two_phase_by(
            rules,
            CASE_SEARCH,
            &cube,
            &options,
            &Cancel::default(),
            &mut |_| (),
        )?;
        let long_enough =
            &found[found.partition_point(|it| it.length < FEWEST_TURNS).min(found.len() - 1)..];
        let short = &long_enough
            [..long_enough.partition_point(|it| it.length <= long_enough[0].length + 2)];
        let turns = short.choose(&mut stream(seed, 0)).map(|it| &it.turns[..]).unwrap_or_default();
        Ok(inverse(&Vec::from_iter(turns.iter().map(|&turn| Move::from(turn)))))
    }
}
