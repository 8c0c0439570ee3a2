//! A solver for proofs, over a table that is in memory or mapped from its file.

use std::sync::Arc;

use untwist_solve::Metric;
use untwist_solve::optimal::OptimalSolver;

use super::file::{Bytes, MappedTable};
use crate::Error;
use crate::platform::Mapping;

/// A solver, and the file of its table if that is mapped.
pub(crate) struct Prover {
    pub solver: OptimalSolver,
    file: Option<Arc<dyn Mapping>>,
}

impl Prover {
    pub(super) fn over(metric: Metric, bytes: Bytes) -> Result<Prover, Error> {
        Ok(Prover { solver: OptimalSolver::new(metric, bytes)?, file: None })
    }

    pub(super) fn mapped(metric: Metric, table: MappedTable) -> Result<Prover, Error> {
        let file = Some(table.file.clone());
        Ok(Prover { solver: OptimalSolver::new(metric, Box::new(table))?, file })
    }

    /// Whether its table is still the one that was checked.
    pub fn is_intact(&self) -> bool {
        self.file.as_ref().is_none_or(|file| file.is_unchanged())
    }
}
