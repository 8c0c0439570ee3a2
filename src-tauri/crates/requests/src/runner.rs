//! Runs requests on one engine.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};

use serde_json::Value;
use untwist_engine::goals::Way;
use untwist_engine::{Cancel, Engine};

use crate::{Answer, Failure, Request, Solve, Solved, Solving};

/// After so many 3x3s, enough more are likely to follow to repay building the default tables.
/// WebAssembly has to stop for that, and can keep them only in memory.
const CUBES_FOR_TABLES: usize = if cfg!(target_family = "wasm") { 5000 } else { 500 };

/// An engine, and what it has been asked so far.
pub struct Runner {
    /// The engine.
    pub engine: Engine,
    quick_solves: AtomicUsize,
    builder: Mutex<Option<JoinHandle<()>>>,
}

impl Runner {
    /// One that has been asked nothing.
    pub fn new(engine: Engine) -> Runner {
        Runner { engine, quick_solves: AtomicUsize::new(0), builder: Mutex::default() }
    }

    /// Gives each result of a request as soon as it is there.
    pub fn answer(
        &'static self,
        request: &Request,
        cancel: &Cancel,
        give: &mut dyn FnMut(Value),
    ) -> Result<(), Failure> {
        cancel.check()?;
        match request {
            Request::Solve(solve) => {
                let found = &mut |solved: &Solved, way: &Way| {
                    if !way.is_provisional {
                        give(solved.way_json(way));
                    }
                };
                let (text, threads) = (solve.cube.as_deref().unwrap_or_default(), solve.threads);
                let solving =
                    Solving { text, listed: None, threads, cancel, progress: &mut |_| (), found };
                if let (solved, Answer::Lesson(lesson)) = self.solve(solve, solving)? {
                    give(solved.lesson_json(&lesson));
                }
            }
            Request::Apply(apply) => give(apply.run()?.json()),
            Request::Check(check) => give(check.run()?.json()),
            Request::Scramble(scramble) => {
                let draw = scramble.drawing(&self.engine)?;
                for index in 0..scramble.count {
                    cancel.check()?;
                    give(draw(index)?.json());
                }
            }
            Request::Scan(scan) if scan.faces => {
                for faces in scan.each_photo() {
                    cancel.check()?;
                    give(faces?.json());
                }
            }
            Request::Scan(scan) => give(scan.run()?.json()),
        }
        Ok(())
    }

    /// All results of a request as one JSON array, or else the object of its error.
    pub fn answer_whole(&'static self, request: &Request, cancel: &Cancel) -> Value {
        let mut results = Vec::new();
        let outcome = self.answer(request, cancel, &mut |result| results.push(result));
        outcome.map_or_else(|failure| failure.json(), |()| results.into())
    }

    /// Solves one cube.
    pub fn solve(
        &'static self,
        solve: &Solve,
        solving: Solving,
    ) -> Result<(Solved, Answer), Failure> {
        let (solved, answer) = solve.run(&self.engine, solving)?;
        if solve.gains_by_tables(&solved)
            && self.quick_solves.fetch_add(1, Relaxed) + 1 == CUBES_FOR_TABLES
        {
            // Without them, or unsaved, the rest is solved all the same.
            let build = || drop(self.engine.tables().warm_up());
            match cfg!(target_family = "wasm") {
                true => build(),
                false => {
                    *self.builder.lock().unwrap_or_else(PoisonError::into_inner) =
                        Builder::new().spawn(build).ok()
                }
            }
        }
        Ok((solved, answer))
    }

    /// Waits until any table that is being built in the background is in the cache.
    pub fn finish(&self) {
        let builder = self.builder.lock().unwrap_or_else(PoisonError::into_inner).take();
        builder.map(JoinHandle::join);
    }
}

impl Request {
    /// Whether it ends within about a second, whatever its cube is. A host need not be able to stop it.
    pub fn is_brief(&self) -> bool {
        match self {
            Request::Solve(solve) => solve.is_brief(),
            Request::Scramble(scramble) => scramble.is_brief(),
            Request::Apply(_) | Request::Check(_) => true,
            Request::Scan(_) => false,
        }
    }
}
