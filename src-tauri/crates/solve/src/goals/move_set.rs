//! The moves that a search may use, and what each costs.

use std::sync::LazyLock;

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

/// The 3x3's moves but for rotations, in the order of a [`MoveSet`], each with its axis and its
/// [`layer_quarters`]. A set is made for every cube that is solved, so these are listed once.
static ALL: LazyLock<Vec<(Move, usize, [u8; 3])>> = LazyLock::new(|| {
    let mut moves = Size::Three.puzzle().definition().moves();
    moves.retain(|step| !step.is_rotation());
    moves.sort_by_key(|&step| axis(step));
    moves.into_iter().map(|step| (step, axis(step), layer_quarters(step))).collect()
});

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
        // A bit for each way to turn the three layers, on each axis.
        let bit = |[low, middle, high]: [u8; 3]| 1u64 << (16 * low + 4 * middle + high);
        let mut powers = [0; 3];
        for &step in generators {
            let (axis, quarters) = (axis(step), layer_quarters(step));
            (1..4).for_each(|times| powers[axis] |= bit(quarters.map(|own| own * times % 4)));
        }
        let made = ALL.iter().filter(|&&(_, axis, quarters)| powers[axis] & bit(quarters) != 0);
        MoveSet { moves: made.map(|&(step, ..)| step).collect(), metric }
    }

    /// The six faces, and where slices count as one and the cube has them, those too.
    pub fn usual(size: Size, metric: MoveMetric) -> MoveSet {
        let has_slices = size == Size::Three && metric == MoveMetric::SliceTurn;
        let usual = ALL.iter().filter(|(.., quarters)| match quarters {
            [0, 1..=3, 0] => has_slices,
            [_, middle, _] => *middle == 0,
        });
        MoveSet { moves: usual.map(|&(step, ..)| step).collect(), metric }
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
