//! Scrambles by the WCA's regulation 4b3, in the forms that TNoodle gives them.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use untwist_cube::algorithm::{cancelled, inverse};
use untwist_cube::{Ability, Discipline, Event, Move, Puzzle, Reach, Size, Stickers, notation};

use crate::input::unable;
use crate::scramble::stream;
use crate::{Engine, Error, random_moves};

/// A small puzzle's scramble has so many turns beside its tips, so that its length gives nothing away.
const DISGUISED_LENGTH: usize = 11;
/// Before and after a scramble for the fewest moves, so that no part of it is of use undone.
const PADDING: &str = "R' U' F";
const MOVES_IN_A_MEGAMINX_LINE: usize = 11;
/// Far more than any state has needed to get a scramble of the form that is wanted.
const MOST_ATTEMPTS: usize = 20_000;

/// A scramble as it is printed for a competition, where a Megaminx's has seven lines.
pub fn scramble_in_lines(event: Event, moves: &[Move]) -> String {
    let length = if event.id == "minx" { MOVES_IN_A_MEGAMINX_LINE } else { usize::MAX };
    Vec::from_iter(moves.chunks(length).map(notation::write)).join("\n")
}

impl Engine {
    /// The scramble at one place in a seed's list for an event.
    pub fn event_scramble(&self, event: Event, seed: u64, index: u64) -> Result<Vec<Move>, Error> {
        if event.puzzle().cube_side() != Some(4) {
            return self.quick_event_scramble(event, seed, index);
        }
        let mut rng = stream(seed, index);
        let turns = self.large_turns_to(&Stickers::random(event.puzzle(), &mut rng))?;
        Ok([turns, ending(event, &mut rng)?].concat())
    }

    /// The same without the solver of large cubes, so that the 4x4's events are `unsupported`.
    pub fn quick_event_scramble(
        &self,
        event: Event,
        seed: u64,
        index: u64,
    ) -> Result<Vec<Move>, Error> {
        let (puzzle, mut rng) = (event.puzzle(), stream(seed, index));
        if puzzle.cube_side() == Some(4) {
            return Err(unable(puzzle, Ability::Draw));
        }
        if !puzzle.can(Ability::Draw) {
            let ending = ending(event, &mut rng)?;
            loop {
                let turns = random_moves(puzzle, rng.random());
                if are_apart(puzzle, &turns, &ending) {
                    return Ok([turns, ending].concat());
                }
            }
        }
        let turns = match Size::of(puzzle) {
            Some(size) => self.competition_scramble(size, seed, index)?.moves(),
            None => self.far_from_solved(event, &mut rng)?,
        };
        // The state has been drawn from the first stream.
        let mut rng = stream(!seed, index);
        if puzzle != Puzzle::usual() {
            let fits =
                |way: &[Move]| way.iter().filter(|it| !it.is_tip()).count() == DISGUISED_LENGTH;
            return self.rewritten(puzzle, turns, 2, &fits, &mut rng);
        }
        let (start, end) = match event.discipline {
            Discipline::FewestMoves => {
                (notation::parse(PADDING, puzzle)?, notation::parse(PADDING, puzzle)?)
            }
            _ => (Vec::new(), ending(event, &mut rng)?),
        };
        let fits = |way: &[Move]| are_apart(puzzle, &start, way) && are_apart(puzzle, way, &end);
        let turns = self.rewritten(puzzle, turns, 1, &fits, &mut rng)?;
        Ok([start, turns, end].concat())
    }

    /// A shortest way to a Pyraminx that needs at least six moves, or to a Skewb that needs seven.
    fn far_from_solved(&self, event: Event, rng: &mut ChaCha8Rng) -> Result<Vec<Move>, Error> {
        loop {
            let turns = self.turns_to(&self.random_state(event.puzzle(), rng)?)?;
            if turns.len() >= if event.id == "skewb" { 7 } else { 6 } {
                return Ok(turns);
            }
        }
    }

    /// Other turns to the same state, if these do not fit. Drawing another state would favour some.
    /// It tries up to so many random turns at each end, and solves what lies between.
    fn rewritten(
        &self,
        puzzle: Puzzle,
        turns: Vec<Move>,
        most_added: usize,
        fits: &dyn Fn(&[Move]) -> bool,
        rng: &mut ChaCha8Rng,
    ) -> Result<Vec<Move>, Error> {
        let mut choices = match Size::of(puzzle) {
            Some(Size::Two) => notation::parse("R R2 R' U U2 U' F F2 F'", puzzle)?,
            _ => puzzle.definition().lettered_turns(),
        };
        choices.retain(|it| it.reach() == Reach::Outer && !it.is_tip());
        let mut way = turns.clone();
        for attempt in 0..MOST_ATTEMPTS {
            if fits(&way) && cancelled(&way, puzzle).len() == way.len() {
                return Ok(way);
            }
            // A state that is near solved needs a longer way round.
            let most = most_added + usize::from(attempt > MOST_ATTEMPTS / 100);
            let [head, tail] = [(); 2].map(|()| {
                let count = rng.random_range(..=most);
                Vec::from_iter((0..count).map(|_| choices[rng.random_range(..choices.len())]))
            });
            let between = [inverse(&head), turns.clone(), inverse(&tail)].concat();
            let between = self.turns_to(&Stickers::solved(puzzle).after(&between))?;
            let (between, tips) = between.split_at(between.partition_point(|it| !it.is_tip()));
            way = [&head, between, &tail, tips].concat();
        }
        Err(Error::Internal(format!("it cannot rewrite {}", notation::write(&turns))))
    }
}

/// For a blindfold event, the wide turns or rotations to one of the 24 orientations.
fn ending(event: Event, rng: &mut ChaCha8Rng) -> Result<Vec<Move>, Error> {
    let [right, front, top] = match (event.discipline, event.puzzle().cube_side()) {
        (Discipline::Blindfold, Some(3)) => ["Rw", "Fw", "Uw"],
        (Discipline::Blindfold, Some(4)) => ["x", "z", "y"],
        (Discipline::Blindfold, _) => ["3Rw", "3Fw", "3Uw"],
        _ => return Ok(Vec::new()),
    };
    // Four quarters make no move.
    let (tilt, quarters) = [(right, 4), (right, 1), (right, 2), (right, 3), (front, 1), (front, 3)]
        [rng.random_range(..6usize)];
    let text = format!("{tilt}{quarters} {top}{}", rng.random_range(1..=4u8));
    Ok(notation::parse(&text, event.puzzle())?)
}

/// Whether the moves that meet are about different axes, so that nothing cancels there.
fn are_apart(puzzle: Puzzle, before: &[Move], after: &[Move]) -> bool {
    let axis = |step: &Move| puzzle.definition().motion(*step).axis;
    before.last().zip(after.first()).is_none_or(|(one, next)| axis(one) != axis(next))
}
