//! The start of a table's file. `docs/methods/solving.md` lists its bytes.

use std::io::Read;

use twox_hash::XxHash3_64;

const MAGIC: [u8; 8] = *b"UNTWIST\0";
const FORMAT_VERSION: u32 = 2;

/// What a file says of the table that follows.
pub(super) struct Header {
    pub table_version: u32,
    pub checksum: u64,
    /// The size that was written.
    pub table_bytes: u64,
}

impl Header {
    pub fn of(table: &[u8], table_version: u32, seed: u64) -> Header {
        let (checksum, table_bytes) =
            (XxHash3_64::oneshot_with_seed(seed, table), table.len() as u64);
        Header { table_version, checksum, table_bytes }
    }

    /// Reads the header of a table of this version, or gives the key of what is wrong with it.
    pub fn read(file: &mut impl Read, table_version: u32) -> Result<Header, &'static str> {
        let (magic, versions) = (take(file)?, [take(file)?, take(file)?].map(u32::from_le_bytes));
        if (magic, versions) != (MAGIC, [FORMAT_VERSION, table_version]) {
            return Err("table-other-version");
        }
        let mut number = || take(file).map(u64::from_le_bytes);
        let (checksum, table_bytes, complement) = (number()?, number()?, number()?);
        let header = Header { table_version, checksum, table_bytes };
        if table_bytes == !complement { Ok(header) } else { Err("table-garbled") }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let size = self.table_bytes;
        let versions = [FORMAT_VERSION, self.table_version].map(u32::to_le_bytes);
        let numbers = [self.checksum, size, !size].map(u64::to_le_bytes);
        [&MAGIC, versions.as_flattened(), numbers.as_flattened()].concat()
    }
}

fn take<const N: usize>(file: &mut impl Read) -> Result<[u8; N], &'static str> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes).map_err(|_| "table-wrong-size")
}
