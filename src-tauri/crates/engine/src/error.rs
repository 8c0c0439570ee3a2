//! Everything that can go wrong, each with a code for programs and a message for people.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use untwist_cube::notation::NotationError;
use untwist_cube::{Fault, FaultKind, InputError, Palette};

/// Why the engine gives no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is neither stickers nor moves.
    #[error(transparent)]
    Input(#[from] InputError),
    /// No solvable cube has these stickers.
    #[error("{fault}")]
    Unsolvable {
        /// The diagnosis.
        fault: Box<Fault>,
        /// The caller's symbols, to write the repairs in.
        palette: Palette,
    },
    /// Some stickers in the editor have no colour yet.
    #[error("{} still without a colour.", if *.0 == 1 { "One sticker is".into() } else { format!("{} stickers are", .0) })]
    Incomplete(usize),
    /// The search proved that every solution is longer than this.
    #[error("This cube has no solution of length {0} or less.")]
    NoSolution(usize),
    /// The time ran out before a solution of at most this length was found.
    #[error("No solution of length {0} or less was found in the time given.")]
    OutOfTime(usize),
    /// Untwist cannot do this.
    #[error("{0}")]
    Unsupported(&'static str),
    /// A file says that a scramble is for the puzzle with this name.
    #[error("This scramble is for “{0}”, and Untwist knows only the 2x2 and the 3x3.")]
    OtherPuzzle(String),
    /// A number is outside its stated limits.
    #[error("{0}")]
    OutOfRange(String),
    /// A file of results cannot be trusted.
    #[error("{0}")]
    BadResults(String),
    /// The caller cancelled.
    #[error("Cancelled.")]
    Cancelled,
    /// A cached table cannot be trusted.
    #[error("{} is damaged: {reason}. Building the tables again replaces it.", path.display())]
    DamagedTable {
        /// The table's file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The system refused to read, write or allocate something.
    #[error("Could not {action}: {source}.")]
    Io {
        /// What was being done, such as "read cubes.txt".
        action: String,
        /// The system's answer.
        source: io::Error,
    },
    /// A check of Untwist's own work failed.
    #[error("Untwist has a fault: {0}.")]
    Internal(String),
}

impl Error {
    /// Wraps a system error with what was being done, for use in `map_err`.
    pub fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Error {
        |source| Error::Io { action: action.into(), source }
    }

    /// A name for the kind of error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Error::Input(_) if self.span().is_some() => "notation",
            Error::Input(InputError::Notation(_)) | Error::OutOfRange(_) => "too_large",
            Error::Input(_) | Error::Incomplete(_) => "sticker_count",
            Error::Unsolvable { fault, .. } => match fault.kind {
                FaultKind::ColourCount => "colour_count",
                FaultKind::Centres => "centres",
                FaultKind::ImpossiblePiece => "impossible_piece",
                FaultKind::DuplicatePiece => "duplicate_piece",
                FaultKind::TwistedCorner => "twisted_corner",
                FaultKind::FlippedEdge => "flipped_edge",
                FaultKind::SwappedPieces => "swapped_pieces",
            },
            Error::NoSolution(_) | Error::OutOfTime(_) => "no_solution",
            Error::Unsupported(_) | Error::OtherPuzzle(_) => "unsupported",
            Error::BadResults(_) => "bad_results",
            Error::Cancelled => "cancelled",
            Error::DamagedTable { .. } => "damaged_table",
            Error::Io { .. } => "io",
            Error::Internal(_) => "internal",
        }
    }

    /// Where in the text a mistake of notation is, in Unicode characters.
    pub fn span(&self) -> Option<Range<usize>> {
        match self {
            Error::Input(InputError::Notation(NotationError::Invalid { span, .. })) => {
                Some(span.clone())
            }
            _ => None,
        }
    }
}

impl From<NotationError> for Error {
    fn from(error: NotationError) -> Error {
        Error::Input(error.into())
    }
}
