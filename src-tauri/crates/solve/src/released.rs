//! Names from earlier releases. Programs that use them keep working; nothing here does.

use crate::optimal::{OptimalSolver, TableSize};
use crate::two_phase::Tier;

/// The size of a pruning table.
#[deprecated = "renamed to `TableSize`"]
pub type Layout = TableSize;

impl OptimalSolver {
    /// The size of its table.
    #[deprecated = "renamed to `size`"]
    pub fn layout(&self) -> TableSize {
        self.size()
    }
}

impl Tier {
    /// Changes whenever the same tier would be generated differently.
    #[deprecated = "renamed to `VERSION`"]
    pub const LAYOUT_VERSION: u32 = Tier::VERSION;
}
