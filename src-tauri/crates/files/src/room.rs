//! How much of a file may be held in memory. A failed allocation would abort the program.

use untwist_cube::words::{Message, message};

use crate::Refusal;

/// The largest file of solves, and the largest JSON value: about 600,000 solves.
pub const MOST_BYTES: usize = 64 << 20;
/// What any program can spare.
const LEAST_MEMORY: u64 = 16 << 20;
/// The most memory that is taken for each byte of a file, and for each of its rows.
const MEMORY_PER_BYTE: u64 = 32;
const MEMORY_PER_ROW: u64 = 1024;

/// The bytes and the rows that there is memory for.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The most of a file that may be held at once.
    pub bytes: usize,
    rows: u64,
}

impl Room {
    /// The room in so many bytes of memory.
    pub fn within(memory: u64) -> Room {
        let memory = memory.max(LEAST_MEMORY);
        let bytes = (memory / MEMORY_PER_BYTE).min(MOST_BYTES as u64) as usize;
        Room { bytes, rows: memory / MEMORY_PER_ROW }
    }

    pub(crate) fn take_rows(&mut self, count: usize) -> Result<(), Refusal> {
        let full = || Refusal::TooLarge(message!("file-too-large-for-memory"));
        self.rows.checked_sub(count as u64).map(|rows| self.rows = rows).ok_or_else(full)
    }

    /// Why there are too many bytes: the usual limit, unless memory has lowered it.
    pub(crate) fn refusal(self, usual: Message) -> Refusal {
        Refusal::TooLarge(if self.bytes < MOST_BYTES {
            message!("file-too-large-for-memory")
        } else {
            usual
        })
    }
}
