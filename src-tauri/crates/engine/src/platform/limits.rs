//! What a limit on this process's address space, as from `ulimit -v` or `-d`, leaves room for.
//!
//! A failed allocation aborts the process, so threads and tables have to leave the work its room.

use std::sync::LazyLock;

/// A thread's stack, and the arena that glibc's allocator reserves for it and never gives back.
const THREAD_BYTES: u64 = 66 << 20;
/// Threads may take one part in this many of the limit.
const THREADS_SHARE: u64 = 4;
/// More than any search allocates beside its tables.
const WORK_BYTES: u64 = 16 << 20;

struct Limit {
    bytes: u64,
    /// The line of the process's status that says how much of it is used.
    usage: &'static str,
}

/// The tightest limit. Only Linux tells of any.
static LIMIT: LazyLock<Option<Limit>> = LazyLock::new(|| {
    let text = std::fs::read_to_string("/proc/self/limits").ok()?;
    let limit = |(name, usage)| Some(Limit { bytes: number_after(name, &text)?, usage });
    let limits = [("Max address space", "VmSize:"), ("Max data size", "VmData:")];
    limits.into_iter().filter_map(limit).min_by_key(|limit| limit.bytes)
});

/// How many threads a piece of work may run on, counting the one that starts it.
pub(super) fn most_threads() -> usize {
    LIMIT
        .as_ref()
        .map_or(usize::MAX, |limit| 1 + (limit.bytes / THREADS_SHARE / THREAD_BYTES) as usize)
}

/// The limit in bytes.
pub(super) fn address_space() -> u64 {
    LIMIT.as_ref().map_or(u64::MAX, |limit| limit.bytes)
}

/// How many more bytes tables may take now.
pub(super) fn room_for_tables() -> u64 {
    let Some(limit) = &*LIMIT else { return u64::MAX };
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let used = 1024 * number_after(limit.usage, &status).unwrap_or(0);
    let threads = (most_threads() as u64 - 1) * THREAD_BYTES;
    limit.bytes.saturating_sub(used + threads + WORK_BYTES)
}

fn number_after(label: &str, text: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
