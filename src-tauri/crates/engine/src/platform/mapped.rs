//! A file that the system maps into memory.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::SystemTime;

use memmap2::Mmap;

use super::Mapping;

pub(super) struct Mapped {
    bytes: Mmap,
    file: File,
    stamp: (u64, SystemTime),
}

impl Mapped {
    #[allow(unsafe_code, reason = "mapping a file has no safe form")]
    pub fn open(path: &Path) -> io::Result<Mapped> {
        let file = File::open(path)?;
        let stamp = stamp_of(&file)?;
        // SAFETY: Untwist replaces its files and never writes into them. Should another program do
        // so, any bytes are valid words of a filter, and what was found with them is thrown away.
        let bytes = unsafe { Mmap::map(&file) }?;
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Mapped { bytes, file, stamp })
    }
}

fn stamp_of(file: &File) -> io::Result<(u64, SystemTime)> {
    let metadata = file.metadata()?;
    Ok((metadata.len(), metadata.modified()?))
}

impl AsRef<[u8]> for Mapped {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Mapping for Mapped {
    fn is_unchanged(&self) -> bool {
        stamp_of(&self.file).is_ok_and(|stamp| stamp == self.stamp)
    }
}
