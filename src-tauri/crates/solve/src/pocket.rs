//! Shortest solutions of the 2x2, by a breadth-first search from both ends.
//!
//! One corner stays fixed, which leaves 7! × 3^6 states and three faces to turn. The side that
//! grows from the solved cube is the same for every scramble, so it is built once and kept.

use std::ops::ControlFlow;

use untwist_cube::pieces::ANCHOR_CORNER;
use untwist_cube::{Cube, CubieCube, Face, Size, Turn};

use crate::Metric;
use crate::coordinates::{
    MoveTable, all_permutations, gather, rank_orientations, rank_permutation, tabulate,
    unrank_orientations,
};

const PERMUTATIONS: usize = 5040;
const TWISTS: usize = 729;
const STATES: usize = PERMUTATIONS * TWISTS;
/// `U`, `R` and `F` lead [`Turn::ALL`], and are the faces that leave the anchor corner alone.
const TURNS: usize = 9;
/// The solved side stops growing here. One more layer would triple the time to the first answer.
const SOLVED_SIDE_STATES: usize = 250_000;

/// The corner that a solution leaves where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FixedCorner {
    /// Solutions turn R, U and F.
    #[default]
    DownBackLeft,
    /// Solutions turn R, D and B.
    UpFrontLeft,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct State {
    permutation: u16,
    twist: u16,
}

impl State {
    fn index(self) -> usize {
        usize::from(self.permutation) * TWISTS + usize::from(self.twist)
    }
}

/// The steps from the scramble to a state, four bits each with the latest lowest; 0 ends the list.
#[derive(Clone, Copy, Default)]
struct Path(u64);

impl Path {
    fn then(self, step: Turn) -> Path {
        Path(self.0 << 4 | (step.index() as u64 + 1))
    }

    fn backwards(self) -> impl Iterator<Item = Turn> {
        (0..16).map_while(move |age| {
            Turn::ALL.get(((self.0 >> (4 * age) & 15) as usize).checked_sub(1)?).copied()
        })
    }

    /// The steps as turns, with each `R R` of the quarter-turn metric joined into `R2`.
    fn turns(self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::with_capacity(14);
        for step in self.backwards() {
            let repeated = turns.pop_if(|last| *last == step).is_some();
            turns.extend(Turn::new(step.face(), if repeated { 2 } else { step.quarters() }));
        }
        turns.reverse();
        turns
    }
}

/// A 2x2 solver for one metric.
pub struct PocketSolver {
    permutation_moves: MoveTable<u16, PERMUTATIONS, TURNS>,
    twist_moves: MoveTable<u16, TWISTS, TURNS>,
    /// The steps that may follow each step, after those that may come first.
    successors: [Vec<Turn>; TURNS + 1],
    /// Four bits a state: one more than its distance from solved, or 0 beyond the solved side.
    solved_side: Vec<u8>,
}

impl PocketSolver {
    /// Builds the move tables and the solved side of the search.
    pub fn new(metric: Metric) -> PocketSolver {
        let effects: [_; TURNS] =
            std::array::from_fn(|turn| movable(CubieCube::of_turn(Turn::ALL[turn])));
        let twists: Vec<[u8; 7]> = (0..TWISTS).map(|rank| unrank_orientations(rank, 3)).collect();
        let mut solver = PocketSolver {
            permutation_moves: tabulate(&all_permutations(), |permutation, turn| {
                rank_permutation(gather(permutation, &effects[turn].0))
            }),
            twist_moves: tabulate(&twists, |twists, turn| {
                let (sources, added) = &effects[turn];
                let moved = gather(twists, sources);
                rank_orientations(
                    &std::array::from_fn::<_, 7, _>(|at| (moved[at] + added[at]) % 3),
                    3,
                )
            }),
            successors: std::array::from_fn(|last| {
                successors(metric, last.checked_sub(1).map(|last| Turn::ALL[last]))
            }),
            solved_side: vec![0; STATES / 2],
        };
        solver.grow_solved_side();
        solver
    }

    /// The memory that the solver keeps, in bytes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.permutation_moves[..])
            + size_of_val(&self.twist_moves[..])
            + self.solved_side.len()
    }

    /// A shortest solution.
    ///
    /// # Panics
    /// If the cube is no 2x2.
    pub fn solve(&self, cube: &Cube, fixed: FixedCorner) -> Vec<Turn> {
        self.search(cube, fixed, &mut ControlFlow::Break).break_value().unwrap_or_default()
    }

    /// Every shortest solution.
    ///
    /// # Panics
    /// If the cube is no 2x2.
    pub fn solve_all(&self, cube: &Cube, fixed: FixedCorner) -> Vec<Vec<Turn>> {
        let mut solutions = Vec::new();
        let _ = self.search(cube, fixed, &mut |turns| {
            solutions.push(turns);
            ControlFlow::Continue(())
        });
        solutions
    }

    /// Turns its way to every state, nearest first, and gives each with its distance from solved.
    pub fn visit_every_state<B>(
        &self,
        mut visit: impl FnMut(&CubieCube, usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let permutations = all_permutations();
        let twists: Vec<[u8; 7]> = (0..TWISTS).map(|rank| unrank_orientations(rank, 3)).collect();
        let mut is_reached = vec![false; STATES];
        is_reached[State::default().index()] = true;
        let (mut layer, mut distance) = (vec![State::default()], 0);
        while !layer.is_empty() {
            for state in std::mem::take(&mut layer) {
                visit(
                    &with_anchor(
                        permutations[usize::from(state.permutation)],
                        twists[usize::from(state.twist)],
                    ),
                    distance,
                )?;
                let next =
                    self.steps_after(Path::default()).iter().map(|&step| self.step(state, step));
                layer.extend(
                    next.filter(|next| !std::mem::replace(&mut is_reached[next.index()], true)),
                );
            }
            distance += 1;
        }
        ControlFlow::Continue(())
    }

    fn search(
        &self,
        cube: &Cube,
        fixed: FixedCorner,
        found: &mut impl FnMut(Vec<Turn>) -> ControlFlow<Vec<Turn>>,
    ) -> ControlFlow<Vec<Turn>> {
        assert_eq!(cube.size(), Size::Two, "the pocket solver takes a 2x2");
        // Held upside down, the up-front-left corner is the anchor.
        let upside_down = fixed == FixedCorner::UpFrontLeft;
        let roll = Turn::new(Face::R, 2).filter(|_| upside_down).map(Turn::as_rotation);
        let (permutation, twists) =
            movable(roll.map_or(*cube, |roll| cube.after(&[roll])).cubies());
        let start = State {
            permutation: rank_permutation(permutation),
            twist: rank_orientations(&twists, 3),
        };
        let mut report = |path: Path| {
            let mut turns = path.turns();
            for turn in turns.iter_mut().filter(|turn| upside_down && turn.face() != Face::R) {
                *turn = turn.on(turn.face().opposite());
            }
            found(turns)
        };

        // The scramble's side holds paths, not states: it stays within five layers, where merging
        // would save little, and every shortest solution has to be listed.
        let mut met = self.distance(start).is_some();
        self.descend(start, Path::default(), &mut report)?;
        let mut layer = vec![(start, Path::default())];
        while !met {
            let mut next = Vec::with_capacity(layer.len() * TURNS);
            for &(state, path) in &layer {
                for &step in self.steps_after(path) {
                    let reached = self.step(state, step);
                    if self.distance(reached).is_some() {
                        met = true;
                        self.descend(reached, path.then(step), &mut report)?;
                    }
                    next.push((reached, path.then(step)));
                }
            }
            layer = next;
        }
        ControlFlow::Continue(())
    }

    /// Reports every shortest way from a state on the solved side down to solved.
    fn descend(
        &self,
        state: State,
        path: Path,
        report: &mut impl FnMut(Path) -> ControlFlow<Vec<Turn>>,
    ) -> ControlFlow<Vec<Turn>> {
        let Some(distance) = self.distance(state) else { return ControlFlow::Continue(()) };
        if distance == 0 {
            return report(path);
        }
        for &step in self.steps_after(path) {
            let next = self.step(state, step);
            if self.distance(next) == Some(distance - 1) {
                self.descend(next, path.then(step), report)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn grow_solved_side(&mut self) {
        let steps = self.steps_after(Path::default()).to_vec();
        let mut layer = vec![State::default()];
        let (mut reached, mut distance) = (1, 0);
        self.set_distance(State::default(), distance);
        while reached < SOLVED_SIDE_STATES {
            distance += 1;
            let mut next_layer = Vec::new();
            for state in layer {
                for &step in &steps {
                    let next = self.step(state, step);
                    if self.distance(next).is_none() {
                        self.set_distance(next, distance);
                        next_layer.push(next);
                    }
                }
            }
            reached += next_layer.len();
            layer = next_layer;
        }
    }

    fn steps_after(&self, path: Path) -> &[Turn] {
        &self.successors[(path.0 & 15) as usize]
    }

    fn step(&self, state: State, step: Turn) -> State {
        State {
            permutation: self.permutation_moves[usize::from(state.permutation)][step.index()],
            twist: self.twist_moves[usize::from(state.twist)][step.index()],
        }
    }

    fn distance(&self, state: State) -> Option<u8> {
        (self.solved_side[state.index() / 2] >> (state.index() % 2 * 4) & 15).checked_sub(1)
    }

    fn set_distance(&mut self, state: State, distance: u8) {
        self.solved_side[state.index() / 2] |= (distance + 1) << (state.index() % 2 * 4);
    }
}

/// No face is turned twice in a row, except that `R R` is how the quarter-turn metric takes `R2`.
fn successors(metric: Metric, last: Option<Turn>) -> Vec<Turn> {
    let by_quarters = metric == Metric::QuarterTurn;
    let is_allowed = |step: &Turn| match last.filter(|last| last.face() == step.face()) {
        Some(last) => by_quarters && last == *step && step.quarters() == 1,
        None => !by_quarters || step.quarters() != 2,
    };
    Turn::ALL.into_iter().take(TURNS).filter(is_allowed).collect()
}

/// The permutation and twists of the seven corners that move, renumbered to close the anchor's gap.
fn movable(cubies: &CubieCube) -> ([u8; 7], [u8; 7]) {
    let slots: [usize; 7] = std::array::from_fn(|at| at + usize::from(at >= ANCHOR_CORNER));
    let renumbered = |corner: u8| corner - u8::from(usize::from(corner) > ANCHOR_CORNER);
    (slots.map(|slot| renumbered(cubies.corners[slot])), slots.map(|slot| cubies.twists[slot]))
}

/// The inverse of [`movable`].
fn with_anchor(permutation: [u8; 7], twists: [u8; 7]) -> CubieCube {
    let mut cubies = CubieCube::SOLVED;
    let past_anchor = |at: usize| at + usize::from(at >= ANCHOR_CORNER);
    for at in 0..7 {
        cubies.corners[past_anchor(at)] = past_anchor(permutation[at].into()) as u8;
        cubies.twists[past_anchor(at)] = twists[at];
    }
    cubies
}
