//! How many samples an estimate takes unless it is told.

use untwist_count::Method;

/// Ten days of sampling on one core. Counts up to here are exact in JSON.
pub const MAX_SAMPLES: u64 = 100_000_000_000_000;

/// The numbers of samples that suit a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SampleCounts {
    /// For someone who waits for the answer: about a second's work.
    pub quick: u64,
    /// For someone who watches it come in.
    pub usual: u64,
    /// A choice that includes the usual one, from a glance to many minutes.
    pub choices: [u64; 3],
}

impl SampleCounts {
    /// Those of a method.
    pub fn of(method: Method) -> SampleCounts {
        let (quick, usual) = match method {
            Method::Sample => (200_000_000, 1_000_000_000),
            Method::Tree => (4_000_000, 10_000_000),
        };
        SampleCounts { quick, usual, choices: [usual / 10, usual, usual * 100] }
    }
}
