//! What can be wrong with a table.

/// Why some bytes cannot serve as a solver's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    /// They are not as long as was planned, or not aligned.
    #[error("the table has the wrong size")]
    WrongSize,
    /// They would prune a state that is within reach.
    #[error("the table leaves out states that belong in it")]
    MissingState,
    /// The caller stopped their generation.
    #[error("the table's generation was cancelled")]
    Cancelled,
}
