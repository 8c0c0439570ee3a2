//! A timed solve, looked at afterwards.

use crate::draft::Draft;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube::algorithm::inverse;
use untwist_engine::cube::{self, Ability, Face, Orientation, Stickers, notation};
use untwist_engine::goals::{Aim, NamedGoal, Side, Target};
use untwist_engine::{Cancel, Error, SolveOptions};

use super::algorithm::MOST_MOVES;
use crate::{Api, Colours, Course, Directions, Message, Problem, Puzzle, Step};

/// What could have been done with a scramble. Its shortest solution is a job.
#[derive(Serialize, Type)]
pub struct SolveReview {
    colours: Colours,
    /// A shortest cross on each colour, shortest first. Only a 3x3 has them.
    crosses: Vec<Cross>,
    /// Missing for a puzzle that has no lessons.
    method: Option<Directions>,
    /// The solve's own moves, where they are known.
    replay: Vec<Step>,
}

/// A cross, made on the bottom after any rotation that puts it there.
#[derive(Serialize, Type)]
struct Cross {
    title: Message,
    /// Where the scrambled cube has its centre.
    centre: u32,
    length: u32,
    steps: Vec<Step>,
}

impl Api {
    /// The crosses of a scramble, a solution by a method, and the user's own.
    pub fn review_solve(
        &self,
        Puzzle(puzzle): Puzzle,
        scramble: String,
        moves: String,
        course: Course,
    ) -> Result<SolveReview, Problem> {
        let start = Stickers::solved(puzzle)
            .after(&notation::parse(&scramble, puzzle).map_err(Error::from)?);
        let centres = puzzle.model().centres().iter().filter(|_| puzzle.can(Ability::NamedGoals));
        let crosses = centres.map(|&centre| self.cross(&start, centre));
        let mut crosses = crosses.collect::<Result<Vec<_>, _>>()?;
        crosses.sort_by_cached_key(|cross| cross.length as usize);
        let own = notation::parse(&moves, puzzle).ok().filter(|moves| moves.len() <= MOST_MOVES);
        Ok(SolveReview {
            colours: (&start).into(),
            crosses,
            method: puzzle
                .can(Ability::Teach)
                .then(|| self.teach((&start).into(), course))
                .transpose()?,
            replay: Step::along(&start, &own.unwrap_or_default()),
        })
    }

    fn cross(&self, start: &Stickers, centre: usize) -> Result<Cross, Error> {
        let (colour, bottom) =
            (start.colours()[centre], start.puzzle().model().centres()[Face::D.index()]);
        let found = Orientation::all(start.puzzle()).find(|it| it.sticker(bottom) == centre);
        let mut moves = found.map_or(&[][..], Orientation::rotations).to_vec();
        let (cube, mut aim) = (Draft::of(&start.after(&moves)).cube()?, Aim::default());
        aim.target = Target::Named(NamedGoal::Cross, Side::Bottom(Face::D));
        let (options, cancel) = (SolveOptions::default(), Cancel::default());
        let ways = self.engine.reach(&cube, &aim, &options, &cancel, &mut |_| (), &mut |_| ())?;
        let turns = ways.first().map_or(&[][..], |way| &way.moves);
        moves.extend(turns);
        let colour =
            untwist_engine::words::Argument::Colour(cube::Colour::ALL[usize::from(colour)].name());
        Ok(Cross {
            title: untwist_engine::words::message!("timer-cross", colour).into(),
            centre: centre as u32,
            length: turns.len() as u32,
            steps: Step::along(start, &moves),
        })
    }

    /// The scramble and the solution of a solve on Play. Typed moves before its turns were part of its set-up.
    pub(super) fn parted(
        &self,
        puzzle: cube::Puzzle,
        set_up: &str,
        moves: &str,
        turns: usize,
    ) -> Result<(String, String), Error> {
        let (mut scramble, moves) =
            (notation::parse(set_up, puzzle)?, notation::parse(moves, puzzle)?);
        let turn_ends = (1..=moves.len()).rev().filter(|&end| !moves[end - 1].is_rotation());
        let (before, solution) = moves.split_at({ turn_ends }.nth(turns).unwrap_or(0));
        scramble.extend(before);
        let solved = Stickers::solved(puzzle);
        if !solved.after(&scramble).after(solution).is_solved() {
            scramble = self.engine.set_up_of(&solved.after(&inverse(solution)))?;
        }
        Ok((notation::write(&scramble), notation::write(solution)))
    }
}
