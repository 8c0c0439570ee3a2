//! Files on their way to and from the user.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::Error;

/// Something for the user to keep, wherever the host lets them choose.
#[derive(Serialize, Deserialize, Type)]
pub struct TextFile {
    /// The name to suggest.
    pub name: String,
    /// What goes in it.
    pub contents: String,
}

/// A file that the user has chosen, as it is on the disk.
#[derive(Deserialize, Type)]
pub struct ChosenFile {
    pub(crate) name: String,
    base64: String,
}

impl ChosenFile {
    /// The file with this name and these bytes.
    pub fn new(name: &str, bytes: impl AsRef<[u8]>) -> ChosenFile {
        ChosenFile { name: name.into(), base64: BASE64_STANDARD.encode(bytes) }
    }

    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Error> {
        BASE64_STANDARD.decode(&self.base64).map_err(|error| Error::Internal(error.to_string()))
    }
}
