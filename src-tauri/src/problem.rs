//! The engine's errors, as the interface gets them.

use serde::Serialize;
use specta::Type;
use untwist_engine::Error;
use untwist_engine::editor::Draft;

use crate::wire::{Colours, positions};

/// Why a request has no result.
#[derive(Clone, Serialize, Type)]
pub struct Problem {
    /// The same code that the command line gives.
    code: String,
    message: String,
    /// The stickers to look at again.
    stickers: Vec<u32>,
    /// Solvable cubes that may have been meant, likeliest first.
    repairs: Vec<Repair>,
}

/// A solvable cube that may have been meant.
#[derive(Clone, Serialize, Type)]
pub struct Repair {
    description: String,
    colours: Colours,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let (stickers, repairs) = match &error {
            Error::Unsolvable { fault, .. } => (&fault.suspects[..], &fault.repairs[..]),
            _ => (&[][..], &[][..]),
        };
        Problem {
            code: error.code().to_owned(),
            message: error.to_string(),
            stickers: positions(stickers.iter().copied()),
            repairs: (repairs.iter())
                .map(|repair| Repair {
                    description: repair.description.clone(),
                    colours: (&Draft::of(&repair.stickers)).into(),
                })
                .collect(),
        }
    }
}
