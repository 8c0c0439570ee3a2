//! Ways to count the length of a solution.

use untwist_cube::Turn;

/// How moves are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Metric {
    /// Any turn of a face counts as one.
    #[default]
    HalfTurn,
    /// A half turn counts as two.
    QuarterTurn,
}

impl Metric {
    /// The length of some turns.
    pub fn length(self, turns: &[Turn]) -> usize {
        match self {
            Metric::HalfTurn => turns.len(),
            Metric::QuarterTurn => {
                turns.len() + turns.iter().filter(|turn| turn.quarters() == 2).count()
            }
        }
    }
}
