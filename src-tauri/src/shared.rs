//! What the commands share.

use std::path::PathBuf;
use std::sync::Arc;

use untwist_engine::analysis::Notebook;
use untwist_engine::store::Store;
use untwist_engine::{Engine, JobSlots};

use crate::commands::closing::Closing;

/// The engine, its jobs, and the user's files.
pub struct Shared {
    pub(crate) engine: Arc<Engine>,
    pub(crate) named_jobs: JobSlots,
    pub(crate) store: Store,
    pub(crate) notebook: Arc<Notebook>,
    pub(crate) exports: Option<PathBuf>,
    pub(crate) closing: Closing,
}

impl Shared {
    /// Keeps the user's data in one folder and writes exports to another. The engine warms up meanwhile.
    pub fn new(engine: Engine, data: PathBuf, exports: Option<PathBuf>) -> Shared {
        let (engine, store) = (Arc::new(engine), Store::new(data));
        let warming = engine.clone();
        // If the tables cannot be saved they stay in memory, so a failure here costs the user nothing.
        // Without the thread, the first solve makes the solver ready.
        let _ = std::thread::Builder::new().spawn(move || warming.tables().warm_up());
        Shared {
            engine,
            named_jobs: JobSlots::default(),
            notebook: Arc::new(Notebook::new(store.clone())),
            store,
            exports,
            closing: Closing::default(),
        }
    }
}
