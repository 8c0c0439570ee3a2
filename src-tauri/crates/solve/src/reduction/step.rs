//! Outer block turns, as the reduction numbers them.

use std::sync::LazyLock;

use untwist_cube::{Face, Move, Puzzle, Turn, notation};

/// A face's turn, alone or with one or two layers behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Step(u8);

impl Step {
    pub const COUNT: usize = 54;

    pub fn new(face: usize, width: usize, quarters: usize) -> Step {
        Step(((width - 1) * 18 + face * 3 + quarters - 1) as u8)
    }

    pub fn all() -> impl Iterator<Item = Step> + Clone {
        (0..Step::COUNT as u8).map(Step)
    }

    /// The steps that a test allows, in order.
    pub fn those(is_allowed: impl Fn(Step) -> bool) -> Vec<Step> {
        Step::all().filter(|&step| is_allowed(step)).collect()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn face(self) -> usize {
        self.index() % 18 / 3
    }

    pub fn axis(self) -> usize {
        self.face() % 3
    }

    /// How many layers turn.
    pub fn width(self) -> usize {
        self.index() / 18 + 1
    }

    pub fn quarters(self) -> usize {
        self.index() % 3 + 1
    }

    pub fn is_half(self) -> bool {
        self.quarters() == 2
    }

    pub fn with_width(self, width: usize) -> Step {
        Step::new(self.face(), width, self.quarters())
    }

    pub fn on(self, face: usize) -> Step {
        Step::new(face, self.width(), self.quarters())
    }

    pub fn inverse(self) -> Step {
        Step::new(self.face(), self.width(), 4 - self.quarters())
    }

    pub fn turns_same_layers(self, other: Step) -> bool {
        self.0 / 3 == other.0 / 3
    }

    /// Steps on one axis commute, so a search takes them in one order.
    pub fn may_follow(self, before: Step) -> bool {
        self.axis() != before.axis() || self.0 / 3 > before.0 / 3
    }

    /// The move that it is on a cube that is at least twice its width.
    pub fn as_move(self, side: usize) -> Move {
        static MOVES: [LazyLock<Vec<Move>>; 4] = [
            LazyLock::new(|| moves_of(4)),
            LazyLock::new(|| moves_of(5)),
            LazyLock::new(|| moves_of(6)),
            LazyLock::new(|| moves_of(7)),
        ];
        MOVES[side - 4][self.index()]
    }
}

impl From<Turn> for Step {
    fn from(turn: Turn) -> Step {
        Step(turn.index() as u8)
    }
}

fn moves_of(side: usize) -> Vec<Move> {
    let written = Step::all().filter(|step| step.width() <= side / 2).map(|step| {
        let (before, after) = [("", ""), ("", "w"), ("3", "w")][step.width() - 1];
        let amount = ["", "2", "'"][step.quarters() - 1];
        format!("{before}{}{after}{amount} ", Face::ALL[step.face()].letter())
    });
    let moves = Puzzle::cube(side).map(|cube| notation::parse(&String::from_iter(written), cube));
    moves.and_then(Result::ok).expect("every large cube has its outer blocks")
}

/// Adds a step to a sequence. It merges with one of the same layers that it commutes back to.
pub(super) fn append(steps: &mut Vec<Step>, step: Step) {
    let run = steps.iter().rev().take_while(|known| known.axis() == step.axis()).count();
    let same = (steps.len() - run..steps.len()).find(|&at| steps[at].turns_same_layers(step));
    let Some(at) = same else { return steps.push(step) };
    match (steps[at].quarters() + step.quarters()) % 4 {
        0 => drop(steps.remove(at)),
        quarters => steps[at] = Step::new(step.face(), step.width(), quarters),
    }
}
