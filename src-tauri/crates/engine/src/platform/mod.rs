//! All that the engine needs of a machine: threads, a clock, chance, memory and storage.

mod folder;
#[cfg(not(target_family = "wasm"))]
mod limits;
#[cfg(unix)]
mod mapped;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
mod storage;

use std::num::NonZeroUsize;
use std::panic::RefUnwindSafe;
use std::time::Duration;

use zerocopy::{FromZeros, IntoBytes};

pub use folder::Folder;
#[cfg(not(target_family = "wasm"))]
pub use native::Native;
pub use storage::{Durability, FileInfo, Lock, Mapping, Storage};

use crate::Error;

/// A machine. Unless it says otherwise, it has one thread and keeps its tables on the heap.
pub trait Platform: Send + Sync + RefUnwindSafe {
    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// A number that nobody can foresee.
    fn random_seed(&self) -> Result<u64, Error>;

    /// How much memory there is.
    fn memory(&self) -> Memory;

    /// How many threads to use if so many are wanted, or one for each core. With 1, none is started.
    fn threads(&self, _wanted: Option<NonZeroUsize>) -> usize {
        1
    }

    /// Zeroed memory for a table, aligned for `u64`, if that much can be had.
    fn allocate(&self, bytes: usize) -> Option<Box<dyn Allocation>> {
        Some(Box::new(Heap { words: u64::new_vec_zeroed(bytes.div_ceil(8)).ok()?, bytes }))
    }

    /// How many more bytes tables may take now.
    fn room_for_tables(&self) -> u64 {
        u64::MAX
    }

    /// Whether the table for a proof takes so long to build that it is kept unasked.
    fn is_slow_to_build(&self) -> bool {
        false
    }

    /// Where tables are kept between runs, if anywhere.
    fn cache(&self) -> Option<&dyn Storage> {
        None
    }
}

/// The memory of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// All of it, or this process's share.
    pub bytes: u64,
    /// Whether the system ends an app that takes much of it, as a phone's does.
    pub is_scarce: bool,
}

/// The memory of one table.
pub trait Allocation: AsRef<[u8]> + AsMut<[u8]> + Send + Sync {}

impl<T: AsRef<[u8]> + AsMut<[u8]> + Send + Sync> Allocation for T {}

struct Heap {
    words: Vec<u64>,
    bytes: usize,
}

impl AsRef<[u8]> for Heap {
    fn as_ref(&self) -> &[u8] {
        &self.words.as_bytes()[..self.bytes]
    }
}

impl AsMut<[u8]> for Heap {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.words.as_mut_bytes()[..self.bytes]
    }
}

/// Measures the time since it was started.
#[derive(Clone, Copy)]
pub(crate) struct Stopwatch<'a> {
    platform: &'a dyn Platform,
    started: Duration,
}

impl Stopwatch<'_> {
    pub fn start(platform: &dyn Platform) -> Stopwatch<'_> {
        Stopwatch { platform, started: platform.now() }
    }

    pub fn elapsed(&self) -> Duration {
        self.platform.now().saturating_sub(self.started)
    }
}
