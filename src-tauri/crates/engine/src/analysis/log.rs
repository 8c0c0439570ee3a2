//! A study's file while it is being added to.

use std::fs::{self, File, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::trials::Cubes;
use super::{Trial, Trials};
use crate::Error;

/// A file that takes each trial as it comes.
pub(super) struct Log {
    file: File,
    name: String,
    written: Trials,
}

impl Log {
    /// Opens a file to go on with, unless it holds anything other than trials.
    pub fn open(path: &Path) -> Result<Log, Error> {
        let (name, mut written) = (path.display().to_string(), Trials::default());
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.map_err(Error::io(format!("read {name}")))?,
        };
        let kept = written.take_lines(&bytes, &name, Cubes::Checked)?;
        let open = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            if kept < bytes.len() {
                OpenOptions::new().write(true).open(path)?.set_len(kept as u64)?;
            }
            let mut file = OpenOptions::new().append(true).create(true).open(path)?;
            if kept > 0 && bytes[kept - 1] != b'\n' {
                file.write_all(b"\n")?;
            }
            Ok(file)
        };
        Ok(Log { file: open().map_err(Error::io(format!("write {name}")))?, name, written })
    }

    pub fn written(&self) -> &Trials {
        &self.written
    }

    /// Writes a trial, unless the file has it.
    pub fn add(&mut self, trial: &Trial) -> Result<(), Error> {
        if !self.written.contains(&trial.key()) {
            let line = format!("{}\n", serde_json::json!(trial));
            self.file
                .write_all(line.as_bytes())
                .map_err(Error::io(format!("write {}", self.name)))?;
            self.written.insert(trial.clone());
        }
        Ok(())
    }
}
