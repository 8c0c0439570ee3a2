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
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::Builder;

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
/// With no number of threads given, there is one for each core. It makes do with those that the
/// system will start. With none at all, the work is all done before `consume` is called.
pub fn map_in_order<T, R: Send, Out>(
    items: impl Iterator<Item = T> + Send,
    threads: Option<NonZeroUsize>,
    work: impl Fn(T) -> R + Sync,
    consume: impl FnOnce(Results<R>) -> Out,
) -> Out {
    let threads = crate::jobs::thread_count(threads);
    let items = Mutex::new(items.fuse());
    // An item and its place in the queue are taken under one lock, which keeps the order.
    let take = |enqueue: &dyn Fn(Receiver<R>) -> bool| {
        let mut items = items.lock().ok()?;
        let item = items.next()?;
        let (answer, result) = mpsc::sync_channel(1);
        enqueue(result).then_some((item, answer))
    };
    let work_through = |enqueue: &dyn Fn(Receiver<R>) -> bool| {
        while let Some((item, answer)) = take(enqueue) {
            // The consumer may have left early.
            let _ = answer.send(work(item));
        }
    };
    std::thread::scope(|scope| {
        let (queue, mut pending) = mpsc::sync_channel(MAX_IN_FLIGHT);
        let start = |queue: SyncSender<_>| {
            let worker = move || work_through(&|result| queue.send(result).is_ok());
            Builder::new().spawn_scoped(scope, worker).ok()
        };
        if std::iter::repeat_n(queue, threads).map_while(start).count() == 0 {
            let unbounded;
            (unbounded, pending) = mpsc::channel();
            work_through(&|result| unbounded.send(result).is_ok());
        }
        consume(Results { pending })
    })
}
