//! The findings that the app keeps between starts.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Finding;
use crate::Error;
use crate::store::{Store, Stored};

#[derive(Default, Serialize, Deserialize)]
struct Findings(Vec<Finding>);

impl Stored for Findings {
    const NAME: &str = "findings";
    const VERSION: u32 = 1;
}

/// The latest finding on each topic.
pub struct Notebook {
    store: Mutex<Store>,
}

impl Notebook {
    /// The notebook that is kept in a store.
    pub fn new(store: Store) -> Notebook {
        Notebook { store: Mutex::new(store) }
    }

    /// Every finding, and a message for the user if the file had to be set aside.
    pub fn read(&self) -> Result<(Vec<Finding>, Option<String>), Error> {
        let (Findings(all), warning) =
            self.store.lock().unwrap_or_else(PoisonError::into_inner).load()?;
        Ok((all, warning))
    }

    /// Saves a finding in place of any on its topic. The file is read afresh, since another window
    /// may have added to it, and so there may be the same message as from [`Notebook::read`].
    pub fn keep(&self, finding: &Finding) -> Result<Option<String>, Error> {
        let store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let (Findings(mut all), warning) = store.load()?;
        all.retain(|old| old.question.topic() != finding.question.topic());
        all.push(finding.clone());
        store.save(&Findings(all)).map(|()| warning)
    }
}
