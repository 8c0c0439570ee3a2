//! The two sets of tables that large cubes need.

use std::ops::ControlFlow;

use super::candidate::Candidate;
use super::five::Five;
use super::four::Four;
use super::large::Large;
use super::pace::Pace;
use super::phase::Layers;
use super::tables::Shelf;
use crate::TableError;

/// Tables that are generated and kept together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSet {
    /// For the 4x4, and the inner wings of the 6x6.
    Four,
    /// For the 5x5 and all that are larger.
    Five,
}

impl TableSet {
    /// Changes whenever a set would be generated differently.
    pub const VERSION: u32 = 1;

    /// The sets for the cube with so many stickers along a side.
    pub fn for_side(side: usize) -> &'static [TableSet] {
        match side {
            4 => &[TableSet::Four],
            6 => &[TableSet::Five, TableSet::Four],
            _ => &[TableSet::Five],
        }
    }

    /// Its size.
    pub const fn bytes(self) -> usize {
        match self {
            TableSet::Four => 19_104_080,
            TableSet::Five => 68_210_664,
        }
    }

    /// The most that generating it takes beside its own bytes.
    pub const fn scratch_bytes(self) -> usize {
        match self {
            TableSet::Four => 8_000_000,
            TableSet::Five => 40_000_000,
        }
    }

    /// Writes it into zeroed bytes. `progress` gets the share done, and can cancel.
    pub fn generate(
        self,
        bytes: &mut [u8],
        threads: usize,
        progress: &(dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> Result<(), TableError> {
        let mut shelf = Shelf::empty(bytes, progress);
        Reducer::default().open(self, &mut shelf)?;
        shelf.stock(threads)
    }
}

/// The phases whose tables are there.
#[derive(Default)]
pub(super) struct Reducer<'a> {
    four: Option<Four<'a>>,
    five: Option<(Five<'a>, Large<'a>)>,
}

impl<'a> Reducer<'a> {
    pub fn over(tables: &[(TableSet, &'a [u8])]) -> Result<Reducer<'a>, TableError> {
        let mut reducer = Reducer::default();
        for &(set, bytes) in tables {
            reducer.open(set, &mut Shelf::Stocked(bytes))?;
        }
        Ok(reducer)
    }

    fn open(&mut self, set: TableSet, shelf: &mut Shelf<'a>) -> Result<(), TableError> {
        match set {
            TableSet::Four => self.four = Some(Four::on(shelf)?),
            TableSet::Five => self.five = Some((Five::on(shelf)?, Large::on(shelf)?)),
        }
        Ok(())
    }

    /// Cubes that outer turns can solve, the shortest first.
    pub fn reduce(&self, cube: Candidate, side: usize, pace: Pace) -> Option<Vec<Candidate>> {
        match (side, &self.five) {
            (4, _) => self.four.as_ref()?.reduce(cube, pace),
            (5, Some((five, _))) => five.reduce(cube, Layers::All, pace),
            (_, Some((five, large))) => large.reduce(cube, five, self.four.as_ref(), pace),
            (_, None) => None,
        }
    }
}
