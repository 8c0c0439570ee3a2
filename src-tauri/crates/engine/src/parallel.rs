//! Work on many items at once, with the results in their order.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::Builder;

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

/// Does some work for each item, and hands over the results in order until one is refused. With one
/// thread, none is started.
pub(crate) fn try_for_each<T, R: Send, E>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 {
        return items.map(work).try_for_each(take);
    }
    on_workers(items, threads, work, |mut results| {
        std::iter::from_fn(|| results.next(|| ())).try_for_each(take)
    })
}

/// Does the work on other threads, as many as the system will start.
pub(crate) fn on_workers<T, R: Send, Out>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    consume: impl FnOnce(Results<R>) -> Out,
) -> Out {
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
