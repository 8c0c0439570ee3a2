//! Runs requests on one engine.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};

use serde_json::Value;
use untwist_engine::goals::Way;
use untwist_engine::{Cancel, Engine};

use crate::{Answer, Failure, Request, Solve, Solved, Solving};

/// An engine, and what it has been asked so far.
pub struct Runner {
    /// The engine.
    pub engine: Engine,
    cubes_for_tables: usize,
    quick_solves: AtomicUsize,
    builder: Mutex<Option<JoinHandle<()>>>,
}

impl Runner {
    /// So many 3x3s from a program that stays make it likely that enough more will follow to repay
    /// the default tables.
    pub const CUBES_FOR_TABLES: usize = 10;

    /// One that builds those tables in the background once it has solved so many 3x3s.
    pub fn new(engine: Engine, cubes_for_tables: usize) -> Runner {
        Runner {
            engine,
            cubes_for_tables,
            quick_solves: AtomicUsize::new(0),
            builder: Mutex::default(),
        }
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
            && self.quick_solves.fetch_add(1, Relaxed) + 1 == self.cubes_for_tables
        {
            // Without them, or unsaved, the rest is solved all the same.
            let build = || drop(self.engine.tables().warm_up());
            *self.builder.lock().unwrap_or_else(PoisonError::into_inner) =
                Builder::new().spawn(build).ok();
        }
        Ok((solved, answer))
    }

    /// How many cubes it has solved that the default tables would have made quicker.
    pub fn quick_solves(&self) -> usize {
        self.quick_solves.load(Relaxed)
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
