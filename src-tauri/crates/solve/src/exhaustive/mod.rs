//! Shortest solutions of a puzzle with a few million states, from its definition alone.
//!
//! A state is two coordinates: one for the corners, and one for the other pieces. A table has the
//! distance of every state that is near solved, and a search goes from the scramble until it meets that.

mod coordinate;

use std::ops::ControlFlow;

use untwist_cube::{Move, Puzzle, Stickers};

use coordinate::Coordinate;

/// Four corners, each both ways. The two ways of one corner are side by side.
const TURNS: usize = 8;
/// No state is more than 11 turns from solved, so a search goes at most five deep.
const NEAR: usize = 6;

type State = [u16; 2];

/// Solves a Pyraminx or a Skewb in the WCA's moves.
pub struct ExhaustiveSolver {
    solved: Stickers,
    turns: [Move; TURNS],
    tips: Vec<Vec<Move>>,
    coordinates: [Coordinate; 2],
    /// For each state, its distance plus one, or 0 if it is not near.
    near: Vec<u8>,
}

impl ExhaustiveSolver {
    /// None for a puzzle with other turns. It takes some milliseconds.
    pub fn new(puzzle: Puzzle) -> Option<ExhaustiveSolver> {
        let (tips, turns): (Vec<_>, Vec<_>) =
            puzzle.definition().lettered_turns().into_iter().partition(|it| it.is_tip());
        let (turns, solved) = (turns.try_into().ok()?, Stickers::solved(puzzle));
        let coordinates = [true, false].map(|corners| {
            let orbits = puzzle.model().orbits().iter().filter(|it| (it.sides() == 3) == corners);
            Coordinate::new(&solved, orbits.flat_map(|it| it.slots.concat()).collect(), &turns)
        });
        let tips = tips.chunks(2).fold(vec![Vec::new()], |ways, tip| {
            let turned =
                tip.iter().flat_map(|turn| ways.iter().map(|way| [way, &[*turn][..]].concat()));
            ways.iter().cloned().chain(turned).collect()
        });
        let mut solver = ExhaustiveSolver { solved, turns, tips, coordinates, near: Vec::new() };
        solver.near = solver.spread(NEAR, &mut |_, _| ControlFlow::Continue(()));
        Some(solver)
    }

    /// Every way to turn the tips, starting with none. A Skewb has just that one.
    pub fn tips(&self) -> &[Vec<Move>] {
        &self.tips
    }

    /// How many states there are, leaving the tips aside.
    pub fn states(&self) -> usize {
        self.coordinates.iter().map(|it| it.next.len()).product()
    }

    /// The state with this number below [`ExhaustiveSolver::states`]. Its tips are in line.
    pub fn state(&self, number: usize) -> Stickers {
        let others = self.coordinates[1].next.len();
        self.stickers([(number / others) as u16, (number % others) as u16])
    }

    /// A shortest solution, with the tips last. None if the stickers cannot be solved.
    pub fn solve(&self, stickers: &Stickers) -> Option<Vec<Move>> {
        let (stickers, [corners, others]) = (stickers.named_by_faces()?, &self.coordinates);
        let lined_up = |tips| Some((tips, corners.read(&stickers.after::<Move>(tips))?));
        let (tips, corners) = self.tips.iter().map(Vec::as_slice).find_map(lined_up)?;
        let (start, mut path) = ([corners, others.read(&stickers)?], Vec::new());
        let mut state = (0..=NEAR).find_map(|depth| self.meet(start, depth, &mut path))?;
        while let nearer @ 1.. = self.near[self.number(state)] - 1 {
            let turn =
                (0..TURNS).find(|&it| self.near[self.number(self.after(state, it))] == nearer)?;
            state = self.after(state, turn);
            path.push(turn);
        }
        Some(path.into_iter().map(|turn| self.turns[turn]).chain(tips.iter().copied()).collect())
    }

    /// Turns its way to every state, nearest first, and gives each with its distance.
    pub fn visit_every_state(&self, visit: &mut dyn FnMut(&Stickers, usize) -> ControlFlow<()>) {
        self.spread(usize::MAX, &mut |state, distance| visit(&self.stickers(state), distance));
    }

    /// The first near state that is so many turns away. At the least such depth, any is on a shortest way.
    fn meet(&self, state: State, depth: usize, path: &mut Vec<usize>) -> Option<State> {
        if depth == 0 {
            return (self.near[self.number(state)] > 0).then_some(state);
        }
        let last_corner = path.last().map(|turn| turn / 2);
        for turn in (0..TURNS).filter(|turn| Some(turn / 2) != last_corner) {
            path.push(turn);
            if let Some(met) = self.meet(self.after(state, turn), depth - 1, path) {
                return Some(met);
            }
            path.pop();
        }
        None
    }

    /// A breadth-first search, whose table is like [`ExhaustiveSolver::near`].
    fn spread(
        &self,
        furthest: usize,
        visit: &mut dyn FnMut(State, usize) -> ControlFlow<()>,
    ) -> Vec<u8> {
        let (mut table, mut layer, mut distance) = (vec![0; self.states()], vec![[0, 0]], 0);
        table[0] = 1;
        while !layer.is_empty() && distance < furthest {
            let mut next = Vec::new();
            for state in layer {
                if visit(state, distance).is_break() {
                    return table;
                }
                for turned in (0..TURNS).map(|turn| self.after(state, turn)) {
                    let entry = &mut table[self.number(turned)];
                    if *entry == 0 {
                        *entry = distance as u8 + 2;
                        next.push(turned);
                    }
                }
            }
            (layer, distance) = (next, distance + 1);
        }
        table
    }

    fn after(&self, state: State, turn: usize) -> State {
        [0, 1].map(|part| self.coordinates[part].next[usize::from(state[part])][turn])
    }

    fn number(&self, [corners, others]: State) -> usize {
        usize::from(corners) * self.coordinates[1].next.len() + usize::from(others)
    }

    fn stickers(&self, state: State) -> Stickers {
        let mut stickers = self.solved;
        self.coordinates
            .iter()
            .zip(state)
            .for_each(|(part, number)| part.write(number, &mut stickers));
        stickers
    }
}
