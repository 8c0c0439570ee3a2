//! A study's file while it is being added to.

use std::path::Path;

use super::{Trial, Trials};
use crate::Error;
use crate::platform::Storage;

/// A file that takes each trial as it comes.
pub(super) struct Log<'a> {
    storage: &'a dyn Storage,
    name: &'a Path,
    written: Trials,
}

impl<'a> Log<'a> {
    /// Opens a file to go on with, unless it holds anything other than trials.
    pub fn open(storage: &'a dyn Storage, name: &'a Path) -> Result<Log<'a>, Error> {
        let (bytes, mut written) = (storage.read(name)?.unwrap_or_default(), Trials::default());
        let path = storage.path_of(name).display().to_string();
        let kept = written.take_lines(&bytes, &path)?;
        let mend = || {
            if kept < bytes.len() {
                storage.truncate(name, kept as u64)?;
            }
            storage.append(name, if kept > 0 && bytes[kept - 1] != b'\n' { b"\n" } else { b"" })
        };
        mend().map_err(storage.failed("io-write", name))?;
        Ok(Log { storage, name, written })
    }

    pub fn written(&self) -> &Trials {
        &self.written
    }

    /// Writes the trials that the file lacks.
    pub fn add<'t>(&mut self, trials: impl IntoIterator<Item = &'t Trial>) -> Result<(), Error> {
        let mut lines = String::new();
        for trial in trials {
            if !self.written.contains(&trial.key()) {
                lines += &format!("{}\n", serde_json::json!(trial));
                self.written.insert(trial.clone());
            }
        }
        let added = self.storage.append(self.name, lines.as_bytes());
        added.map_err(self.storage.failed("io-write", self.name))
    }
}
