//! One table's file in the cache: versioned, checksummed and written atomically.
//!
//! The file is read into memory rather than mapped, so nothing can change it after its check.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, Write};
use std::path::PathBuf;

use memmap2::MmapMut;

use super::header::Header;
use super::{CachedTable, allocate};
use crate::{Error, files};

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

    /// The size of the table inside, unless its header or its length shows it to be damaged.
    pub fn table_bytes(&self) -> Option<u64> {
        let (_, header, size) = self.open().ok()?;
        header.table_bytes.is_none_or(|written| written == size).then_some(size)
    }

    /// The size that the table had when it was written, whatever has become of it since.
    pub fn written_bytes(&self) -> Option<u64> {
        self.open().ok()?.1.table_bytes
    }

    /// The table, or `None` where there is no file.
    pub fn read(&self, is_right_size: impl Fn(u64) -> bool) -> Result<Option<MmapMut>, Error> {
        if self.describe().is_none() {
            return Ok(None);
        }
        let (mut file, header, size) = self.open()?;
        if !is_right_size(size) || header.table_bytes.is_some_and(|written| written != size) {
            return Err(self.damaged("it has the wrong size"));
        }
        let mut table = allocate(size, 0)?;
        file.read_exact(&mut table).map_err(self.unreadable())?;
        if Header::of(&table, self.layout_version).checksum != header.checksum {
            return Err(self.damaged("its checksum is wrong"));
        }
        Ok(Some(table))
    }

    /// The file is not synced: what a power cut spoils, the checksum finds.
    pub fn write(&self, table: &[u8]) -> Result<(), Error> {
        let header = Header::of(table, self.layout_version).to_bytes();
        files::replace(&self.path(), |file| {
            file.write_all(&header).and_then(|()| file.write_all(table))
        })
        .map_err(Error::io(format!("save the tables in {}", self.folder.display())))
    }

    pub fn remove_abandoned(&self) {
        files::remove_abandoned(&self.path());
    }

    pub fn remove(&self) -> Result<(), Error> {
        self.remove_abandoned();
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

    /// The file at the start of its table, its header, and how many bytes follow.
    fn open(&self) -> Result<(File, Header, u64), Error> {
        let mut file = File::open(self.path()).map_err(self.unreadable())?;
        let header =
            Header::read(&mut file, self.layout_version).map_err(|why| self.damaged(why))?;
        let start = file.stream_position().map_err(self.unreadable())?;
        let end = file.metadata().map_err(self.unreadable())?.len();
        Ok((file, header, end.saturating_sub(start)))
    }

    fn unreadable(&self) -> impl FnOnce(std::io::Error) -> Error {
        Error::io(format!("read {}", self.path().display()))
    }
}
