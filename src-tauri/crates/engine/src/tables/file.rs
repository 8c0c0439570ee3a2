//! One table's file in the cache: versioned, checksummed and written atomically.
//!
//! The file is read into memory rather than mapped, so nothing can change it after its check.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use memmap2::MmapMut;
use twox_hash::XxHash3_64;

use super::{CachedTable, allocate};
use crate::{Error, files};

const MAGIC: &[u8; 8] = b"UNTWIST\0";
const FORMAT_VERSION: u32 = 1;
/// The magic, the format and layout versions, and the checksum of what follows.
const HEADER_BYTES: usize = 24;
const VERSIONS_END: usize = 16;

pub(super) struct TableFile {
    folder: PathBuf,
    name: &'static str,
    /// The version of what is inside.
    layout_version: u32,
}

impl TableFile {
    pub fn new(folder: PathBuf, name: &'static str, layout_version: u32) -> TableFile {
        TableFile { folder, name, layout_version }
    }

    pub fn describe(&self) -> Option<CachedTable> {
        let metadata = fs::metadata(self.path()).ok().filter(fs::Metadata::is_file)?;
        Some(CachedTable { name: self.name, bytes: metadata.len(), path: self.path() })
    }

    /// The size of the table inside.
    pub fn table_bytes(&self) -> Option<u64> {
        Some(self.describe()?.bytes.saturating_sub(HEADER_BYTES as u64))
    }

    /// The table, or `None` where there is no file.
    pub fn read(&self, is_right_size: impl Fn(u64) -> bool) -> Result<Option<MmapMut>, Error> {
        let Some(CachedTable { bytes: file_bytes, path, .. }) = self.describe() else {
            return Ok(None);
        };
        let size = file_bytes.checked_sub(HEADER_BYTES as u64).filter(|&size| is_right_size(size));
        let size = size.ok_or_else(|| self.damaged("it has the wrong size"))?;
        let (mut found, mut table) = ([0; HEADER_BYTES], allocate(size)?);
        File::open(&path)
            .and_then(|mut file| {
                file.read_exact(&mut found).and_then(|()| file.read_exact(&mut table))
            })
            .map_err(Error::io(format!("read {}", path.display())))?;
        let expected = self.header(&table);
        if found[..VERSIONS_END] != expected[..VERSIONS_END] {
            Err(self.damaged("it is not from this version of Untwist"))
        } else if found[..] != expected {
            Err(self.damaged("its checksum is wrong"))
        } else {
            Ok(Some(table))
        }
    }

    /// The file is not synced: what a power cut spoils, the checksum finds.
    pub fn write(&self, table: &[u8]) -> Result<(), Error> {
        let header = self.header(table);
        files::replace(&self.path(), |file| {
            file.write_all(&header).and_then(|()| file.write_all(table))
        })
        .map_err(Error::io(format!("save the tables in {}", self.folder.display())))
    }

    pub fn remove(&self) -> Result<(), Error> {
        files::remove_partials(&self.path(), Duration::ZERO);
        match fs::remove_file(self.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result.map_err(Error::io(format!("delete {}", self.path().display()))),
        }
    }

    pub fn damaged(&self, reason: impl ToString) -> Error {
        Error::DamagedTable { path: self.path(), reason: reason.to_string() }
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.table", self.name))
    }

    fn header(&self, table: &[u8]) -> Vec<u8> {
        let (format, layout) = (FORMAT_VERSION.to_le_bytes(), self.layout_version.to_le_bytes());
        [&MAGIC[..], &format, &layout, &XxHash3_64::oneshot(table).to_le_bytes()].concat()
    }
}
