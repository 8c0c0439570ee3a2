//! The engine's errors, as the interface gets them.

use std::any::Any;

use serde::Serialize;
use specta::Type;
use untwist_engine::Error;

use super::{Colours, Message, positions};

/// Why a request has no result.
#[derive(Clone, Debug, Serialize, Type)]
pub struct Problem {
    /// The same code that the command line gives.
    code: String,
    message: Message,
    /// The stickers to look at again.
    stickers: Vec<u32>,
    /// Solvable cubes that may have been meant, likeliest first.
    repairs: Vec<Repair>,
}

/// A solvable cube that may have been meant.
#[derive(Clone, Debug, Serialize, Type)]
pub struct Repair {
    change: Message,
    colours: Colours,
}

impl Problem {
    /// For work that has panicked with this payload.
    pub fn of_panic(payload: &dyn Any) -> Problem {
        let text = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref().copied());
        Error::Internal(text.unwrap_or_default().into()).into()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        let (stickers, repairs) = match &error {
            Error::Unsolvable { fault, .. } => (&fault.suspects[..], &fault.repairs[..]),
            _ => (&[][..], &[][..]),
        };
        Problem {
            code: error.code().to_owned(),
            message: error.message().into(),
            stickers: positions(stickers.iter().copied()),
            repairs: (repairs.iter())
                .map(|repair| Repair {
                    change: repair.change.clone().into(),
                    colours: (&repair.stickers).into(),
                })
                .collect(),
        }
    }
}
