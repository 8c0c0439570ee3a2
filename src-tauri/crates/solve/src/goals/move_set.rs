//! The moves that a search may use, and what each costs.

use untwist_cube::{Face, Move, Reach, Size, Turn};

use super::permutation::Permutation;
use crate::Metric;

/// How moves of any layers are counted. A wide turn counts as a face does, and a rotation not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveMetric {
    /// Any turn of a face counts as one, and of a slice as two.
    #[default]
    HalfTurn,
    /// The same, and half turns count double.
    QuarterTurn,
    /// Any turn of a face or a slice counts as one.
    SliceTurn,
}

impl From<Metric> for MoveMetric {
    fn from(metric: Metric) -> MoveMetric {
        match metric {
            Metric::HalfTurn => MoveMetric::HalfTurn,
            Metric::QuarterTurn => MoveMetric::QuarterTurn,
        }
    }
}

impl MoveMetric {
    /// The length of some moves.
    pub fn length(self, moves: &[Move]) -> usize {
        moves.iter().map(|&step| self.cost(step)).sum()
    }

    /// What it comes to where only faces turn.
    pub fn of_faces(self) -> Metric {
        if self == MoveMetric::QuarterTurn { Metric::QuarterTurn } else { Metric::HalfTurn }
    }

    pub(super) fn cost(self, step: Move) -> usize {
        let cuts = match step.reach() {
            Reach::Whole => 0,
            Reach::Outer => 1,
            Reach::Inner => 2,
        };
        match self {
            MoveMetric::QuarterTurn if step.turns() == 2 => 2 * cuts,
            MoveMetric::SliceTurn => cuts.min(1),
            _ => cuts,
        }
    }
}

/// How far a move turns each layer along its axis.
pub(super) fn layer_quarters(step: Move) -> [u8; 3] {
    let motion = Size::Three.puzzle().definition().motion(step);
    [0, 1, 2]
        .map(|layer| if motion.has_layer(layer) { motion.turns.rem_euclid(4) as u8 } else { 0 })
}

/// 0, 1 or 2 for x, y or z.
pub(super) fn axis(step: Move) -> usize {
    Size::Three.puzzle().definition().motion(step).axis
}

/// Some moves with their doubles and inverses, and how they are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSet {
    /// By axis, and with faces first.
    pub(super) moves: Vec<Move>,
    pub(super) metric: MoveMetric,
}

impl MoveSet {
    /// All that these moves make when each is repeated. Rotations are left out.
    pub fn new(generators: &[Move], metric: MoveMetric) -> MoveSet {
        let is_power = |step: Move, of: Move| {
            let power = |times: u8| layer_quarters(of).map(|quarters| quarters * times % 4);
            axis(step) == axis(of) && (1..4).any(|times| power(times) == layer_quarters(step))
        };
        let mut moves =
            Vec::from_iter(Size::Three.puzzle().definition().moves().into_iter().filter(|&step| {
                !step.is_rotation() && generators.iter().any(|&of| is_power(step, of))
            }));
        moves.sort_by_key(|&step| axis(step));
        MoveSet { moves, metric }
    }

    /// The six faces, and where slices count as one and the cube has them, those too.
    pub fn usual(size: Size, metric: MoveMetric) -> MoveSet {
        let is_usual = |&step: &Move| match layer_quarters(step) {
            [0, 1..=3, 0] => metric == MoveMetric::SliceTurn,
            [_, middle, _] => middle == 0,
        };
        MoveSet::new(
            &Vec::from_iter(size.puzzle().definition().moves().into_iter().filter(is_usual)),
            metric,
        )
    }

    /// Its moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How they are counted.
    pub fn metric(&self) -> MoveMetric {
        self.metric
    }

    /// Whether it has every turn of a face.
    pub fn has_face(&self, face: Face) -> bool {
        Turn::new(face, 1).is_some_and(|turn| self.moves.contains(&turn.into()))
    }

    pub(super) fn permutations(&self) -> impl Iterator<Item = Permutation> {
        self.moves.iter().map(|&step| Permutation::of_moves(&[step]))
    }
}
