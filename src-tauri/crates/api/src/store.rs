//! What a user keeps between starts: JSON files that are versioned, and written all or nothing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use untwist_engine::words::{Message, message};

use untwist_engine::Error;
use untwist_engine::platform::{Durability, Storage};

/// Something with a file of its own.
pub trait Stored: Serialize + DeserializeOwned {
    /// The file's name, without its extension.
    const NAME: &str;
    /// Goes up with any change that an older release could not read, or would lose.
    const VERSION: u32;

    /// Whether it makes sense, beyond having the right shape.
    fn is_sound(&self) -> bool;

    /// Turns the data of one version into that of the next. Gives nothing if it is damaged.
    fn migrate(_version: u32, _data: Value) -> Option<Value> {
        None
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

/// Why a file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// It is not what Untwist wrote.
    Damaged,
    /// Its version is higher than this release knows.
    Newer,
}

/// What the bytes of a file hold.
pub fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Unusable> {
    // An editor may have added a byte-order mark.
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let Versioned { version, data } =
        serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    if version > T::VERSION.into() {
        return Err(Unusable::Newer);
    }
    migrated(version as u32, data).filter(T::is_sound).ok_or(Unusable::Damaged)
}

/// The data of a file, taken through each version since its own.
fn migrated<T: Stored>(version: u32, data: Option<Value>) -> Option<T> {
    let (data, mut versions) = (data.filter(|_| version > 0)?, version..T::VERSION);
    serde_json::from_value(versions.try_fold(data, |data, version| T::migrate(version, data))?).ok()
}

/// Storage for such files.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
}

impl Store {
    /// The store that keeps its files here.
    pub fn on(storage: Arc<dyn Storage>) -> Store {
        Store { storage }
    }

    /// Where its files are.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// What was saved, if anything. A file that is damaged or from a newer release is set aside,
    /// and then there is a message for the user instead.
    pub fn load<T: Stored>(&self) -> Result<(Option<T>, Option<Message>), Error> {
        let name = file_name::<T>("json");
        match self.storage().read(&name)?.map(|bytes| decode(&bytes)).transpose() {
            Ok(data) => Ok((data, None)),
            Err(why) => Ok((None, Some(self.set_aside(&name, why)?))),
        }
    }

    /// What was saved, for a caller that cannot tell the user anything. An unusable file stays for one that can.
    pub fn peek<T: Stored>(&self) -> Result<Option<T>, Error> {
        Ok(self.storage().read(&file_name::<T>("json"))?.and_then(|bytes| decode(&bytes).ok()))
    }

    /// As [`Store::load`], but a file that cannot be read or set aside gives a message too.
    pub fn load_or_warn<T: Stored>(&self) -> (Option<T>, Option<Message>) {
        self.load().unwrap_or_else(|error| (None, Some(error.message())))
    }

    /// Replaces what was saved. A crash leaves either the old file or the new one. The old one is
    /// loaded first, so one that cannot be used is never overwritten, and gives the same message.
    pub fn save<T: Stored>(&self, data: &T) -> Result<Option<Message>, Error> {
        let (_, warning) = self.load::<T>()?;
        self.write(data).map(|()| warning)
    }

    /// Saves a change to what was saved, as [`Store::save`] does. Other processes wait their turn.
    pub fn update<T: Stored + Default>(
        &self,
        change: impl FnOnce(&mut T),
    ) -> Result<Option<Message>, Error> {
        let _turn = self.storage.lock(&file_name::<T>("lock"), true);
        let (saved, warning) = self.load()?;
        let mut data = saved.unwrap_or_default();
        change(&mut data);
        self.write(&data).map(|()| warning)
    }

    /// Moves a file that cannot be used out of the way, and gives what to tell the user.
    pub fn set_aside(&self, file: &Path, why: Unusable) -> Result<Message, Error> {
        let path = &*self.storage().set_aside(file)?;
        let name = Path::new(file.file_stem().unwrap_or_default());
        Ok(message!(
            if why == Unusable::Newer { "saved-newer" } else { "saved-damaged" },
            name,
            path
        ))
    }

    fn write<T: Stored>(&self, data: &T) -> Result<(), Error> {
        if !data.is_sound() {
            return Err(Error::Internal(format!("its {} file would not open again", T::NAME)));
        }
        let (name, file) = (file_name::<T>("json"), Versioned { version: T::VERSION.into(), data });
        let write =
            || self.storage.replace(&name, &[&serde_json::to_vec(&file)?], Durability::Lasting);
        write().map_err(self.storage().failed("io-save", &name))
    }
}

fn file_name<T: Stored>(extension: &str) -> PathBuf {
    Path::new(T::NAME).with_extension(extension)
}
