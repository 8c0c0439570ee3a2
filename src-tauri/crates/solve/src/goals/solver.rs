//! A whole search: what can be reached, ever longer solutions, and the tables that are kept for the next.

use std::ops::ControlFlow::{self, Continue};

use untwist_cube::{Cube, Move, Size};

use super::goal::{Ending, Goal};
use super::group::{Group, base_for};
use super::ida_star::IdaStar;
use super::move_set::{MoveSet, axis};
use super::permutation::Permutation;
use super::pruning::PruningTable;
use super::runs::Run;
use super::tracking::{State, Tracking};
use super::variants::Variants;

/// A table that a search has no use for is kept only below this size.
const KEPT_BYTES: usize = 1 << 22;
const MOST_KEPT: usize = 64;

/// What happens during a search. The answer to each says whether to go on.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// Every shorter solution has been found.
    Length(usize),
    /// A solution that is no trivial variant of another.
    Found(&'a [Move]),
    /// A table of so many bytes is being built, and this share is done.
    Building(usize, f64),
    /// A fraction of a millisecond has gone by.
    Working,
}

/// No sequence of the moves takes the cube to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the moves cannot reach the goal")]
pub struct Unreachable;

/// Finds the ways to a goal, shortest first. Later searches for the same goal are quicker.
#[derive(Default)]
pub struct GoalSolver {
    views: Vec<View>,
    groups: Vec<(MoveSet, Vec<usize>, Group)>,
    tables: Vec<(MoveSet, Vec<Ending>, PruningTable)>,
}

/// The user's moves as they look in one of a goal's frames.
struct View {
    own: MoveSet,
    frame: Permutation,
    rotated: MoveSet,
    /// Each of the rotated moves, as the user knows it.
    originals: Vec<Move>,
}

/// The search in one frame.
struct Attempt {
    view: usize,
    table: usize,
    start: State,
    /// What the last length took.
    lookups: f64,
    is_open: bool,
}

impl GoalSolver {
    /// Searches until the listener has had enough, or there are no more ways. Tables take
    /// at most what `memory` grants, which is told how many bytes would do for now.
    pub fn search(
        &mut self,
        cube: &Cube,
        goal: &Goal,
        moves: &MoveSet,
        memory: &dyn Fn(usize) -> usize,
        listener: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Result<(), Unreachable> {
        if self.views.len().max(self.groups.len()).max(self.tables.len()) > MOST_KEPT {
            *self = GoalSolver::default();
        }
        let start = Permutation::of_cubies(cube.cubies());
        let attempts =
            goal.frames.iter().filter_map(|frame| self.attempt(&start, goal, moves, frame));
        let mut attempts = Vec::from_iter(attempts);
        if attempts.is_empty() {
            return Err(Unreachable);
        }
        for (index, (moves, endings, table)) in self.tables.iter_mut().enumerate() {
            let is_used = attempts.iter().any(|attempt| attempt.table == index);
            let memory = memory(table.bytes() * if is_used { 1 } else { MOST_KEPT });
            if table.bytes() > if is_used { memory } else { KEPT_BYTES.min(memory / MOST_KEPT) } {
                *table = PruningTable::new(Tracking::new(endings, moves));
            }
        }
        let _ = self.deepen(&mut attempts, Variants::new(goal, *cube), memory, listener);
        Ok(())
    }

    fn deepen(
        &mut self,
        attempts: &mut [Attempt],
        mut variants: Variants,
        memory: &dyn Fn(usize) -> usize,
        listener: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for length in 0.. {
            if attempts.iter().all(|attempt| !attempt.is_open) {
                break;
            }
            listener(Event::Length(length))?;
            self.grow(attempts, length, memory, listener)?;
            let may_loop = !variants.is_empty();
            for attempt in attempts.iter_mut().filter(|attempt| attempt.is_open) {
                let (table, view) = (&self.tables[attempt.table].2, &self.views[attempt.view]);
                let mut hear = |path: Option<&[usize]>| {
                    let Some(path) = path else { return listener(Event::Working) };
                    let moves = Vec::from_iter(path.iter().map(|&step| view.originals[step]));
                    let trail = trail(table.tracking(), attempt, path, &moves);
                    if variants.admit(&moves, trail, !may_loop) {
                        listener(Event::Found(&moves))?;
                    }
                    Continue(())
                };
                let mut search = IdaStar::new(table, may_loop, &mut hear);
                let flow = search.descend(&attempt.start, Run::NONE, length);
                (attempt.lookups, attempt.is_open) = (search.lookups as f64, search.is_cut_short);
                self.tables[attempt.table].2.lookups += attempt.lookups;
                flow?;
            }
        }
        Continue(())
    }

    /// Grows each table for as long as that costs less than it has been, and will be, searched for.
    fn grow(
        &mut self,
        attempts: &[Attempt],
        length: usize,
        memory: &dyn Fn(usize) -> usize,
        listener: &mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for attempt in attempts {
            let sharing = || attempts.iter().filter(|other| other.table == attempt.table);
            if sharing().next().is_none_or(|first| first.view != attempt.view) {
                continue;
            }
            let share = |table: &PruningTable| {
                memory(table.bytes_wanted().saturating_mul(attempts.len())) / attempts.len()
                    * sharing().count()
            };
            let table = &mut self.tables[attempt.table].2;
            let mut lookups = sharing().map(|own| own.lookups).sum::<f64>() * table.branching();
            while let room = share(table).saturating_sub(table.bytes())
                && table.should_grow(lookups, length, room)
                && table.grow(room, &mut |bytes, done| listener(Event::Building(bytes, done)))?
            {
                lookups /= table.branching().max(1.0);
            }
        }
        Continue(())
    }

    fn attempt(
        &mut self,
        cube: &Permutation,
        goal: &Goal,
        moves: &MoveSet,
        frame: &Permutation,
    ) -> Option<Attempt> {
        let view = find_or_add(
            &mut self.views,
            |view| view.frame == *frame && view.own == *moves,
            || View::new(moves, frame),
        );
        let (cube, moves) = (cube.conjugate(frame), &self.views[view].rotated);
        let endings = Vec::from_iter(goal.endings.iter().filter(|ending| {
            let base = base_for(&ending.masks[0]);
            let group = find_or_add(
                &mut self.groups,
                |known| known.0 == *moves && known.1 == base,
                || (moves.clone(), base.clone(), Group::new(moves.permutations(), &base)),
            );
            let can_reach = |mask| self.groups[group].2.can_reach(&cube, mask);
            can_reach(&ending.outline)
                && (ending.masks.len() == 1 || ending.masks.iter().any(can_reach))
        }));
        endings.first()?;
        let table = find_or_add(
            &mut self.tables,
            |known| known.0 == *moves && known.1.iter().eq(endings.iter().copied()),
            || {
                let endings = Vec::from_iter(endings.iter().copied().cloned());
                let table = PruningTable::new(Tracking::new(&endings, moves));
                (moves.clone(), endings, table)
            },
        );
        let start = self.tables[table].2.tracking().state(&cube);
        Some(Attempt { view, table, start, lookups: 0.0, is_open: true })
    }
}

impl View {
    fn new(own: &MoveSet, frame: &Permutation) -> View {
        let all = Vec::from_iter(
            Size::Three
                .puzzle()
                .definition()
                .moves()
                .into_iter()
                .map(|step| (step, Permutation::of_moves(&[step]))),
        );
        let turned = |set: &MoveSet, frame: &Permutation| -> Vec<Move> {
            let images = set.permutations().map(|step| step.conjugate(frame));
            images.filter_map(|image| Some(all.iter().find(|known| known.1 == image)?.0)).collect()
        };
        let rotated = MoveSet::new(&turned(own, frame), own.metric);
        let originals = turned(&rotated, &frame.inverse());
        View { own: own.clone(), frame: *frame, rotated, originals }
    }
}

fn find_or_add<T>(
    list: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    make: impl FnOnce() -> T,
) -> usize {
    list.iter().position(is_it).unwrap_or_else(|| {
        list.push(make());
        list.len() - 1
    })
}

/// The frame, and the state before each run of moves on one axis.
fn trail(tracking: &Tracking, attempt: &Attempt, path: &[usize], moves: &[Move]) -> Vec<u64> {
    let (mut trail, mut state) = (vec![attempt.view as u64], attempt.start);
    for (at, &step) in path.iter().enumerate() {
        if at == 0 || axis(moves[at - 1]) != axis(moves[at]) {
            trail.push(tracking.signature(&state));
        }
        state = tracking.step(&state, step);
    }
    trail
}
