//! Named files, wherever a host keeps them.

use std::fmt::Debug;
use std::io::{self, ErrorKind, Read};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::time::Duration;

use untwist_cube::words::message;

use crate::Error;

/// A place for files.
pub trait Storage: Debug + Send + Sync + RefUnwindSafe {
    /// Where a user would look for a file.
    fn path_of(&self, name: &Path) -> PathBuf;

    /// The size and age of a file, if there is one.
    fn info(&self, name: &Path) -> Option<FileInfo>;

    /// A file from its start, and its size.
    fn open(&self, name: &Path) -> io::Result<(Box<dyn Read + '_>, u64)>;

    /// A file as memory, where that can be had without reading it.
    fn map(&self, _name: &Path) -> Option<Box<dyn Mapping>> {
        None
    }

    /// Makes these parts the contents of a file, all or nothing.
    fn replace(&self, name: &Path, parts: &[&[u8]], durability: Durability) -> io::Result<()>;

    /// Writes a file, or fails with [`ErrorKind::AlreadyExists`].
    fn create_new(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file, which is made if need be. A kill may leave only some of the bytes.
    fn append(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Cuts a file down to this size.
    fn truncate(&self, name: &Path, bytes: u64) -> io::Result<()>;

    /// Gives a file another name, in place of any that has it.
    fn rename(&self, name: &Path, new_name: &Path) -> io::Result<()>;

    /// Deletes a file, if there is one.
    fn remove(&self, name: &Path) -> io::Result<()>;

    /// Takes a name that only one holder can have at a time. If it is taken, this waits or gives nothing.
    fn lock(&self, name: &Path, waits: bool) -> Option<Lock>;

    /// Whether this window held a lock before it was reloaded.
    fn was_held(&self, _name: &Path) -> bool {
        false
    }

    /// Deletes what killed calls of [`Storage::replace`] have left of a file.
    fn tidy(&self, _name: &Path) {}
}

/// The bytes of a file, which would change if somebody wrote into it.
pub trait Mapping: AsRef<[u8]> + Send + Sync {
    /// Whether nobody has.
    fn is_unchanged(&self) -> bool;
}

/// What is known of a file without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    /// Its size.
    pub bytes: u64,
    /// When it was last written, from any moment that is the same for all files.
    pub modified: Duration,
}

/// Whether a file has to outlast a power cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// It does.
    Lasting,
    /// It can be made again.
    Cached,
}

/// Holds a name until it is dropped.
pub type Lock = Box<dyn Send + Sync>;

impl dyn Storage + '_ {
    /// All of a file, if there is one.
    pub fn read(&self, name: &Path) -> Result<Option<Vec<u8>>, Error> {
        let mut bytes = Vec::new();
        match self.open(name).and_then(|(mut file, _)| file.read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(|_| Some(bytes)).map_err(self.failed("io-read", name)),
        }
    }

    /// Writes a file that replaces none: a name that is taken gets a number. Gives the name.
    pub fn create_numbered(
        &self,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Error> {
        let mut name = PathBuf::from(format!("{stem}.{extension}"));
        for number in 2.. {
            match self.create_new(&name, bytes) {
                Err(error)
                    if error.kind() == ErrorKind::AlreadyExists && self.info(&name).is_some() =>
                {
                    name = format!("{stem}-{number}.{extension}").into();
                }
                result => return result.map_err(self.failed("io-write", &name)).map(|()| name),
            }
        }
        Ok(name)
    }

    /// Moves a file that cannot be used to a name that is free. Gives its new path.
    pub fn set_aside(&self, name: &Path) -> Result<PathBuf, Error> {
        let [stem, extension] = [name.file_stem(), name.extension()]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        let aside = self.create_numbered(&format!("{stem}-unread"), &extension, b"")?;
        self.rename(name, &aside).map_err(self.failed("io-set-aside", name))?;
        Ok(self.path_of(&aside))
    }

    /// Wraps a system error with the action on a file that has this key, for use in `map_err`.
    pub fn failed(&self, key: &'static str, name: &Path) -> impl FnOnce(io::Error) -> Error {
        move |error| Error::io(message!(key, path = &*self.path_of(name)))(error)
    }
}
