//! Many cubes at once: on all cores, in order, and in constant memory.

mod arrival;
mod json;
mod lines;
mod looks;
mod nets;
mod puzzle;
mod records;
mod table;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

pub use lines::{CubeLine, cube_lines};
pub use records::{Record, Records, piped_records, records};

/// How far the workers may run ahead of a slow item.
const MAX_IN_FLIGHT: usize = 1024;

/// The results of a batch, in the order of its items.
pub struct Results<R> {
    pending: Receiver<Receiver<R>>,
}

impl<R> Results<R> {
    /// The next result. `before_waiting` is called if that is not ready: the time to flush output.
    pub fn next(&mut self, mut before_waiting: impl FnMut()) -> Option<R> {
        fn receive<T>(from: &Receiver<T>, before_waiting: &mut impl FnMut()) -> Option<T> {
            from.try_recv().ok().or_else(|| {
                before_waiting();
                from.recv().ok()
            })
        }
        receive(&receive(&self.pending, &mut before_waiting)?, &mut before_waiting)
    }
}

/// Does some work for each item, while `consume` takes the results on the calling thread.
///
/// With no number of threads given, there is one for each core.
pub fn map_in_order<T, R: Send, Out>(
    items: impl Iterator<Item = T> + Send,
    threads: Option<NonZeroUsize>,
    work: impl Fn(T) -> R + Sync,
    consume: impl FnOnce(Results<R>) -> Out,
) -> Out {
    let threads = crate::jobs::thread_count(threads);
    let (queue, pending) = mpsc::sync_channel(MAX_IN_FLIGHT);
    let items = Mutex::new(items.fuse());
    std::thread::scope(|scope| {
        for queue in std::iter::repeat_n(queue, threads) {
            let (items, work) = (&items, &work);
            // An item and its place in the queue are taken under one lock, which keeps the order.
            let take = move || {
                let mut items = items.lock().ok()?;
                let item = items.next()?;
                let (answer, result) = mpsc::sync_channel(1);
                queue.send(result).ok().map(|()| (item, answer))
            };
            scope.spawn(move || {
                while let Some((item, answer)) = take() {
                    // The consumer may have left early.
                    let _ = answer.send(work(item));
                }
            });
        }
        consume(Results { pending })
    })
}
