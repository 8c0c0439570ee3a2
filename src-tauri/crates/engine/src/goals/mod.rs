//! Solving towards any goal, with any moves: which search, for how long, and the check of every answer.

mod exact;
mod partial;
mod quick;
mod several;
mod target;

use std::time::Duration;

use untwist_cube::words::message;
use untwist_cube::{Cube, Face, Move, Size, Turn};
use untwist_solve::goals::MoveSet;
pub use untwist_solve::goals::{MoveMetric, NamedGoal, Side};

use crate::platform::Stopwatch;
use crate::solving::Listener;
use crate::{Cancel, Engine, Error, FixedCorner, SolveOptions, SolveProgress};
pub(crate) use exact::Goals;
pub use target::{Target, read_moves};

/// The most solutions that can be asked for at once.
pub const MOST_SOLUTIONS: usize = 10_000;

/// Where to, by which moves, and in how many ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Where the cube is to end.
    pub target: Target,
    /// The moves to use, with their doubles and inverses. Without any, the faces, and the slices
    /// where those count as one.
    pub moves: Option<Vec<Move>>,
    /// How they are counted. It stands for the metric in [`SolveOptions`].
    pub metric: MoveMetric,
    /// How many solutions.
    pub count: Count,
    /// Whether the search for a shortest way goes on however far off that is, for a caller who
    /// shows a [provisional](Way::is_provisional) way meanwhile and can cancel.
    pub keeps_looking: bool,
}

/// How many solutions are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// So many, if there are as many.
    AtMost(usize),
    /// Every shortest one.
    AllShortest,
}

impl Default for Count {
    fn default() -> Count {
        Count::AtMost(1)
    }
}

/// Moves that have been applied to their cube and seen to reach their target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// The moves, for the cube as it is held.
    pub moves: Vec<Move>,
    /// Their length in the metric that was asked for.
    pub length: usize,
    /// Whether it is proved that no way is shorter.
    pub optimal: bool,
    /// Whether it only stands in while a shortest way is looked for. Any later way replaces it.
    pub is_provisional: bool,
    /// Where it makes a named goal, if that was left to the search.
    pub side: Option<Side>,
    /// How long it took to find, tables included.
    pub elapsed: Duration,
}

impl Aim {
    /// Whether it is for one domino reduction by the usual moves, which two-phase's tables serve.
    fn is_plain_reduction(&self) -> bool {
        matches!(
            self.target,
            Target::Named(NamedGoal::DominoReduction, Side::Any | Side::Bottom(_))
        ) && (&self.moves, self.metric, self.count)
            == (&None, MoveMetric::HalfTurn, Count::AtMost(1))
    }
}

/// One request, and the ways that it has been given.
struct Search<'a> {
    engine: &'a Engine,
    cube: &'a Cube,
    aim: &'a Aim,
    moves: MoveSet,
    options: SolveOptions,
    cancel: &'a Cancel,
    progress: Listener<'a>,
    found: &'a mut dyn FnMut(&Way),
    started: Stopwatch<'a>,
    ways: Vec<Way>,
}

impl Engine {
    /// The ways to a target, shortest first. Each also goes to `found` as soon as its place is known.
    ///
    /// A whole 3x3 with at least five faces is solved as quickly as by [`Engine::solve`]. Any other
    /// first way is a shortest one, and [`SolveOptions::time`] is a limit on the search for it. Where
    /// that is far off, five faces still give a quick way, which `found` first gets as provisional.
    pub fn reach(
        &self,
        cube: &Cube,
        aim: &Aim,
        options: &SolveOptions,
        cancel: &Cancel,
        progress: &mut (dyn FnMut(SolveProgress) + Send),
        found: &mut dyn FnMut(&Way),
    ) -> Result<Vec<Way>, Error> {
        if matches!(aim.count, Count::AtMost(count) if !(1..=MOST_SOLUTIONS).contains(&count)) {
            return Err(Error::OutOfRange(message!("goal-count", limit = MOST_SOLUTIONS)));
        }
        let mut search = Search {
            engine: self,
            cube,
            aim,
            moves: match &aim.moves {
                Some(moves) => MoveSet::new(moves, aim.metric),
                None if cube.size() == Size::Two => {
                    set_of(faces_of(options.fixed_corner), aim.metric)
                }
                None => MoveSet::usual(cube.size(), aim.metric),
            },
            options: SolveOptions { metric: aim.metric.of_faces(), ..options.clone() },
            cancel,
            progress,
            found,
            started: self.stopwatch(),
            ways: Vec::new(),
        };
        match search.only_cube()? {
            Some(target) => search.whole(&difference(cube, &target)?)?,
            None if aim.is_plain_reduction() && options.memory.is_none() => search.reduction()?,
            None => search.partial()?,
        }
        Ok(search.ways)
    }
}

impl Search<'_> {
    /// Checks a way on the stickers, and hands it over.
    fn give(&mut self, moves: Vec<Move>, optimal: bool) -> Result<(), Error> {
        let way = self.checked(moves, optimal)?;
        (self.found)(&way);
        self.ways.push(way);
        Ok(())
    }

    fn checked(&self, moves: Vec<Move>, optimal: bool) -> Result<Way, Error> {
        let (elapsed, cube, target) = (self.started.elapsed(), self.cube, &self.aim.target);
        let (is_reached, side) = match *target {
            Target::Named(name, side) => {
                let goal = self.goal()?;
                let faces = goal.faces_reached(cube, &moves).filter(|_| side == Side::Any);
                (goal.is_reached(cube, &moves), faces.map(|faces| name.side(faces)))
            }
            _ => (target.is_shown_by(cube.stickers().after(&moves)), None),
        };
        if !is_reached {
            let fault = format!("its answer misses the goal of {}", cube.facelets());
            return Err(Error::Internal(fault));
        }
        let length = self.aim.metric.length(&moves);
        Ok(Way { moves, length, optimal, is_provisional: false, side, elapsed })
    }

    fn time_left(&self) -> Option<Duration> {
        self.options.time.map(|time| time.saturating_sub(self.started.elapsed()))
    }

    fn is_late(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    fn max_length(&self) -> usize {
        self.options.max_length.unwrap_or(usize::MAX)
    }
}

/// The cube whose solutions lead from one cube to another.
fn difference(from: &Cube, to: &Cube) -> Result<Cube, Error> {
    let stickers = to.cubies().inverse().then(from.cubies()).stickers(from.size());
    Cube::from_stickers(&stickers).ok_or(Error::Unreachable { with_any_moves: true })
}

/// The faces that leave a corner of a 2x2 where it is.
fn faces_of(fixed: FixedCorner) -> [Face; 3] {
    match fixed {
        FixedCorner::DownBackLeft => [Face::R, Face::U, Face::F],
        FixedCorner::UpFrontLeft => [Face::R, Face::D, Face::B],
    }
}

fn set_of(faces: impl IntoIterator<Item = Face>, metric: MoveMetric) -> MoveSet {
    let turns = Vec::from_iter(faces.into_iter().filter_map(|face| Turn::new(face, 1)));
    MoveSet::new(&moves_of(&turns), metric)
}

fn moves_of(turns: &[Turn]) -> Vec<Move> {
    turns.iter().map(|&turn| turn.into()).collect()
}
