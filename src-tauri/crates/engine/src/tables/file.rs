//! One table in the cache: a header that vouches for it, and then its bytes.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use untwist_cube::words::message;

use super::header::Header;
use crate::Error;
use crate::platform::{Allocation, Durability, Mapping, Storage};

pub(super) type Bytes = Box<dyn Allocation>;

/// A table in the cache.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CachedTable {
    /// Its name.
    pub name: &'static str,
    /// The size of its file.
    pub bytes: u64,
    /// Where its file is.
    pub path: PathBuf,
}

/// The table inside a mapped file.
#[derive(Clone)]
pub(super) struct MappedTable {
    pub file: Arc<dyn Mapping>,
    start: usize,
}

impl AsRef<[u8]> for MappedTable {
    fn as_ref(&self) -> &[u8] {
        &(*self.file).as_ref()[self.start..]
    }
}

pub(super) struct TableFile<'a> {
    cache: &'a dyn Storage,
    name: &'static str,
    file: PathBuf,
    table_version: u32,
    /// That of its checksum. It tells apart two kinds of table that can have the same size.
    seed: u64,
}

impl<'a> TableFile<'a> {
    pub fn new(
        cache: &'a dyn Storage,
        name: &'static str,
        table_version: u32,
        seed: u64,
    ) -> TableFile<'a> {
        TableFile { cache, name, file: format!("{name}.table").into(), table_version, seed }
    }

    pub fn describe(&self) -> Option<CachedTable> {
        let bytes = self.cache.info(&self.file)?.bytes;
        Some(CachedTable { name: self.name, bytes, path: self.cache.path_of(&self.file) })
    }

    /// The size of the table inside, unless its header or its length shows it to be damaged.
    pub fn table_bytes(&self) -> Option<u64> {
        let (_, header, size) = self.open().ok()?;
        (header.table_bytes == size).then_some(size)
    }

    /// The size that the table had when it was written, whatever has become of it since.
    pub fn written_bytes(&self) -> Option<u64> {
        Some(self.open().ok()?.1.table_bytes)
    }

    /// The table, or `None` where there is no file.
    pub fn read(
        &self,
        is_right_size: impl Fn(u64) -> bool,
        allocate: impl FnOnce(u64) -> Result<Bytes, Error>,
    ) -> Result<Option<Bytes>, Error> {
        if self.describe().is_none() {
            return Ok(None);
        }
        let (mut file, header, size) = self.open()?;
        self.check_size(&header, size, is_right_size)?;
        let mut table = allocate(size)?;
        file.read_exact((*table).as_mut()).map_err(self.cache.failed("io-read", &self.file))?;
        self.check_sum(&header, (*table).as_ref()).map(|()| Some(table))
    }

    /// The table without a copy of it, or `None` where that cannot be had.
    pub fn map(&self, is_right_size: impl Fn(u64) -> bool) -> Result<Option<MappedTable>, Error> {
        let Some(file) = self.cache.map(&self.file) else { return Ok(None) };
        let mut table = (*file).as_ref();
        let header =
            Header::read(&mut table, self.table_version).map_err(|why| self.damaged(why))?;
        self.check_size(&header, table.len() as u64, is_right_size)?;
        self.check_sum(&header, table)?;
        Ok(Some(MappedTable { start: (*file).as_ref().len() - table.len(), file: file.into() }))
    }

    fn check_size(
        &self,
        header: &Header,
        size: u64,
        is_right: impl Fn(u64) -> bool,
    ) -> Result<(), Error> {
        let is_right = is_right(size) && header.table_bytes == size;
        if is_right { Ok(()) } else { Err(self.damaged("table-wrong-size")) }
    }

    fn check_sum(&self, header: &Header, table: &[u8]) -> Result<(), Error> {
        let is_right = Header::of(table, self.table_version, self.seed).checksum == header.checksum;
        if is_right { Ok(()) } else { Err(self.damaged("table-checksum")) }
    }

    /// What a power cut spoils, the checksum finds.
    pub fn write(&self, table: &Bytes) -> Result<(), Error> {
        let table = (**table).as_ref();
        let header = Header::of(table, self.table_version, self.seed).to_bytes();
        let written = self.cache.replace(&self.file, &[&header, table], Durability::Cached);
        written.map_err(self.cache.failed("io-save", &self.file))
    }

    pub fn remove_abandoned(&self) {
        self.cache.tidy(&self.file);
    }

    pub fn remove(&self) -> Result<(), Error> {
        self.cache.remove(&self.file).map_err(self.cache.failed("io-delete", &self.file))
    }

    /// The error for the reason that has this key.
    pub fn damaged(&self, reason: &'static str) -> Error {
        Error::DamagedTable { path: self.cache.path_of(&self.file), reason: message!(reason) }
    }

    /// The file at the start of its table, its header, and how many bytes follow.
    fn open(&self) -> Result<(impl Read, Header, u64), Error> {
        let (file, bytes) =
            self.cache.open(&self.file).map_err(self.cache.failed("io-read", &self.file))?;
        let mut file = file.take(bytes);
        let header =
            Header::read(&mut file, self.table_version).map_err(|why| self.damaged(why))?;
        let size = file.limit();
        Ok((file, header, size))
    }
}
