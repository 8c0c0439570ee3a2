//! Everything that can go wrong, each with a code for programs and a message for people.

use std::io;
use std::ops::Range;
use std::path::PathBuf;

use untwist_cube::notation::NotationError;
use untwist_cube::words::{Message, message};
use untwist_cube::{Fault, FaultKind, InputError, Palette};
use untwist_scan::ScanError;

/// Why the engine gives no result.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    /// The text is neither stickers nor moves.
    Input(#[from] InputError),
    /// No solvable cube has these stickers.
    Unsolvable {
        /// The diagnosis.
        fault: Box<Fault>,
        /// The caller's symbols, to write the repairs in.
        palette: Palette,
    },
    /// Some stickers in the editor have no colour yet.
    Incomplete(usize),
    /// The search proved that every solution is longer than this.
    NoSolution(usize),
    /// The time ran out before a solution of at most this length was found.
    OutOfTime(usize),
    /// Untwist cannot do this.
    Unsupported(Message),
    /// A number is outside its stated limits.
    OutOfRange(Message),
    /// A file of results cannot be trusted.
    BadResults(Message),
    /// The caller cancelled.
    Cancelled,
    /// A cached table cannot be trusted.
    DamagedTable {
        /// The table's file.
        path: PathBuf,
        /// What is wrong with it.
        reason: Message,
    },
    /// The system refused to read, write or allocate something.
    Io {
        /// What was being done, such as "read cubes.txt".
        action: Message,
        /// The system's answer.
        source: io::Error,
    },
    /// A check of Untwist's own work failed.
    Internal(String),
    /// A file is no picture that can be read.
    BadImage(Message),
    /// Some photos show no whole cube.
    Scan {
        /// Why not.
        cause: ScanError,
        /// The names of all the photos.
        photos: Vec<String>,
    },
    /// No sequence of the moves takes the cube to its target.
    Unreachable {
        /// Whether no other moves would either.
        with_any_moves: bool,
    },
    /// The time ran out, when it was known that a way to the target has at least this length.
    TooSlow(usize),
    /// A time, or a timer's file, cannot be read.
    BadTimes(Message),
    /// The flags or the fields of a request are wrong.
    Usage(Message),
}

impl Error {
    /// Wraps a system error with what was being done, for use in `map_err`.
    pub fn io(action: Message) -> impl FnOnce(io::Error) -> Error {
        |source| Error::Io { action, source }
    }

    /// What went wrong, in any language.
    pub fn message(&self) -> Message {
        match self {
            Error::Input(error) => error.message(),
            Error::Unsolvable { fault, .. } => fault.cause.clone(),
            &Error::Incomplete(count) => message!("error-incomplete", count),
            &Error::NoSolution(length) => message!("error-no-solution", length),
            &Error::OutOfTime(length) => message!("error-out-of-time", length),
            Error::Cancelled => message!("error-cancelled"),
            Error::DamagedTable { path, reason } => {
                message!("error-damaged-table", path = &**path, cause = reason.clone())
            }
            Error::Io { action, source } => {
                message!("error-io", cause = action.clone(), reason = source.to_string())
            }
            Error::Internal(fault) => message!("error-internal", fault = fault.as_str()),
            Error::Unsupported(message)
            | Error::OutOfRange(message)
            | Error::BadResults(message)
            | Error::BadImage(message)
            | Error::Usage(message)
            | Error::BadTimes(message) => message.clone(),
            Error::Scan { cause, photos } => cause.message(photos),
            Error::Unreachable { with_any_moves: true } => message!("goal-impossible"),
            Error::Unreachable { .. } => message!("goal-unreachable"),
            &Error::TooSlow(length) => message!("goal-out-of-time", length),
        }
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
            Error::NoSolution(_) | Error::OutOfTime(_) | Error::TooSlow(_) => "no_solution",
            Error::Unreachable { .. } => "unreachable",
            Error::Unsupported(_) => "unsupported",
            Error::BadResults(_) => "bad_results",
            Error::Cancelled => "cancelled",
            Error::DamagedTable { .. } => "damaged_table",
            Error::Io { .. } => "io",
            Error::Internal(_) => "internal",
            Error::BadImage(_) => "bad_image",
            Error::BadTimes(_) => "bad_times",
            Error::Usage(_) => "usage",
            Error::Scan { cause, .. } => match cause {
                ScanError::NoCube(_) | ScanError::OtherSize(..) => "no_cube",
                ScanError::MissingFaces { .. } => "missing_faces",
                ScanError::MixedCubes(_) => "mixed_cubes",
                ScanError::Mirrored(_) => "mirrored",
                ScanError::TooManyPhotos => "too_large",
                ScanError::TooLarge(_) => "unsupported",
            },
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
