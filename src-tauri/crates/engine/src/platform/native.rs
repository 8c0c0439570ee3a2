//! The platform of a desktop or a phone, and what can be had there without an engine.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use untwist_cube::words::message;

use super::{Allocation, Folder, Memory, Platform, Storage, limits};
use crate::parallel::{self, Results};
use crate::{Engine, Error};

/// The operating system.
#[derive(Debug, Default)]
pub struct Native {
    cache: Option<Folder>,
}

impl Platform for Native {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn random_seed(&self) -> Result<u64, Error> {
        random_seed()
    }

    fn memory(&self) -> Memory {
        static TOTAL: LazyLock<u64> = LazyLock::new(memory_bytes);
        let is_phone = cfg!(any(target_os = "android", target_os = "ios"));
        let if_unknown = if is_phone { 2 << 30 } else { u64::MAX };
        let bytes = if *TOTAL == 0 { if_unknown } else { *TOTAL };
        Memory { bytes: bytes.min(limits::address_space()), is_scarce: is_phone }
    }

    fn threads(&self, wanted: Option<NonZeroUsize>) -> usize {
        // Asking the system takes longer than a quick solve.
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        wanted.map_or_else(|| *CORES, usize::from).min(limits::most_threads())
    }

    /// A table is read at random, so huge pages help where there are any.
    fn allocate(&self, bytes: usize) -> Option<Box<dyn Allocation>> {
        let pages = memmap2::MmapMut::map_anon(bytes).ok()?;
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(Box::new(pages))
    }

    fn room_for_tables(&self) -> u64 {
        limits::room_for_tables()
    }

    fn cache(&self) -> Option<&dyn Storage> {
        self.cache.as_ref().map(|folder| folder as _)
    }
}

#[cfg(not(target_os = "ios"))]
fn memory_bytes() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
}

#[cfg(target_os = "ios")]
fn memory_bytes() -> u64 {
    objc2_foundation::NSProcessInfo::processInfo().physicalMemory()
}

impl Engine {
    /// An engine that caches its tables in a folder, or keeps them in memory alone.
    pub fn new(cache_folder: Option<PathBuf>) -> Engine {
        Engine::on(Arc::new(Native { cache: cache_folder.map(Folder::new) }))
    }

    /// An engine that caches in `UNTWIST_CACHE_DIR`, or else in the user's cache folder.
    pub fn with_user_cache() -> Engine {
        let chosen = std::env::var_os("UNTWIST_CACHE_DIR").filter(|folder| !folder.is_empty());
        Engine::new(chosen.map(PathBuf::from).or_else(user_cache))
    }
}

fn user_cache() -> Option<PathBuf> {
    // On Windows, the installer puts the programs in `untwist`.
    Some(dirs::cache_dir()?.join(if cfg!(windows) { "untwist-tables" } else { "untwist" }))
}

/// A seed from the operating system.
pub fn random_seed() -> Result<u64, Error> {
    getrandom::u64()
        .map_err(|error| Error::io(message!("io-seed"))(std::io::Error::other(error.to_string())))
}

/// Does some work for each item, while `consume` takes the results on the calling thread.
///
/// With no number of threads given, there is one for each core. It makes do with those that the
/// system will start. With none at all, the work is all done before `consume` is called.
pub fn map_in_order<T, R: Send, Out>(
    items: impl Iterator<Item = T> + Send,
    threads: Option<NonZeroUsize>,
    work: impl Fn(T) -> R + Sync,
    consume: impl FnOnce(Results<R>) -> Out,
) -> Out {
    parallel::on_workers(items, Native::default().threads(threads), work, consume)
}
