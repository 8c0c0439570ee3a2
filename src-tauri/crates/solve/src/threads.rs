//! Work on several threads, or on as many as the system will start.

use std::thread::{Builder, ScopedJoinHandle};

/// Runs some work on this thread and on further ones, and gives each one's result.
pub(crate) fn on_threads<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).map_while(|_| Builder::new().spawn_scoped(scope, &work).ok()).collect();
        let mut results = vec![work()];
        results.extend(others.into_iter().map(join));
        results
    })
}

/// Runs two pieces of work at once, or in turn where there is only one thread.
pub(crate) fn side_by_side<A: Send, B>(
    threads: usize,
    mut first: impl FnMut() -> A + Send,
    second: impl FnOnce() -> B,
) -> (A, B) {
    let (from_other, second) = std::thread::scope(|scope| {
        let other =
            if threads > 1 { Builder::new().spawn_scoped(scope, &mut first).ok() } else { None };
        let second = second();
        (other.map(join), second)
    });
    (from_other.unwrap_or_else(first), second)
}

fn join<R>(thread: ScopedJoinHandle<R>) -> R {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
