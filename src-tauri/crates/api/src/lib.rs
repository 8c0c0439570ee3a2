//! All that the interface can ask and is told, and the documents that it keeps.
//!
//! It knows no transport. A host carries each of the [`requests!`] to the method of that name, runs
//! the work of [`Api::start_job`] wherever it can, and carries the events back.

/// Declares types that are stored, and sent to and from the interface.
macro_rules! stored_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, specta::Type)]
        $item
    )*};
}

mod course;
pub mod documents;
pub mod draft;
mod jobs;
pub mod learners;
pub mod notebook;
pub mod play;
mod requests;
pub mod store;
pub mod times;
mod wire;

use std::sync::{Arc, Mutex};

use crate::notebook::Notebook;
use crate::store::Store;
use crate::times::Log;
use untwist_engine::Engine;
pub use untwist_engine::analysis::{Finding, Format};
use untwist_engine::platform::Storage;
use untwist_engine::scan::LiveScan;

pub use course::{Action, Sitting};
use documents::Documents;
pub use documents::{PageChange, Settings};
pub use jobs::{JobEvent, JobRequest, Report, Solution};
pub use learners::LearnerChange;
pub use requests::*;
pub use wire::*;

/// The state behind one window.
pub struct Api {
    engine: Engine,
    jobs: jobs::Slots,
    documents: Documents,
    notebook: Notebook,
    data: Arc<dyn Storage>,
    times: Mutex<Log>,
    scan: Mutex<Option<LiveScan>>,
}

impl Api {
    /// Keeps the user's documents in a storage.
    pub fn new(engine: Engine, data: Arc<dyn Storage>) -> Api {
        let store = Store::on(data.clone());
        let (documents, notebook) = (Documents::new(store.clone()), Notebook::new(store));
        let (jobs, times, scan) = Default::default();
        Api { engine, jobs, documents, notebook, data, times, scan }
    }

    /// Makes the solver ready, for a host with a thread to spare. Otherwise the first solve does.
    pub fn warm_up(&self) {
        // Tables that cannot be saved stay in memory, so a failure here costs the user nothing.
        let _ = self.engine.tables().warm_up();
    }

    /// The quick first part of that, which builds no table for later starts.
    pub fn make_ready(&self) {
        // The first solve tries again, and reports a failure.
        let _ = self.engine.tables().make_ready();
    }

    fn store(&self) -> Store {
        Store::on(self.data.clone())
    }

    /// Folds each journal into its document and frees it, for a host whose window is closing.
    pub fn close(&self) {
        self.documents.close();
    }
}
