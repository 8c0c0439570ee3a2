//! Which table for proofs suits a device, and each length of a proof on it.

use untwist_cube::words::message;
use untwist_solve::Metric;
use untwist_solve::optimal::TableSize;

use crate::Error;
use crate::platform::{Memory, Platform};

/// The most that is ever built unasked.
const UNASKED_BYTES: u64 = 200_000_000;
/// A larger table takes minutes to build, so it is only for those who ask.
const SUITED_BYTES: u64 = 2 << 30;
/// The least radius that a proof starts with.
const FIRST_RADIUS: usize = 7;
/// From this length, reading the cached table is quicker than building a smaller one.
pub(super) const LENGTH_FOR_CACHED: usize = 15;
/// Building a table takes at most one part in this many beside it.
pub(super) const SCRATCH_SHARE: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Device {
    /// Its memory, or this process's share of it.
    bytes: u64,
    /// The largest table that fits beside what the process holds already.
    room: u64,
    is_phone: bool,
    /// How the table counts moves.
    metric: Metric,
    /// The size of a table for proofs that its user has asked for before, and so allows again.
    pub granted: u64,
}

/// The table for one length of a proof.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub wanted: TableSize,
    /// Whether that is the cached one.
    pub is_cached: bool,
    /// The largest that may be used instead, if it is in memory already.
    pub largest: TableSize,
}

impl Device {
    /// This device as it is now, for a table that would replace one of this size.
    pub fn now(platform: &dyn Platform, metric: Metric, replaced: u64) -> Device {
        let Memory { bytes, is_scarce: is_phone } = platform.memory();
        let free = platform.room_for_tables().saturating_add(replaced);
        let room = (free / (SCRATCH_SHARE + 1) * SCRATCH_SHARE).max(replaced);
        Device { bytes, room, is_phone, metric, granted: 0 }
    }

    /// The table to offer.
    pub fn suited(&self) -> TableSize {
        self.fitting(SUITED_BYTES.min(self.share()))
    }

    pub fn unasked(&self) -> TableSize {
        self.fitting(UNASKED_BYTES.min(self.share() / 2))
    }

    /// The table for a user who names its size.
    pub fn within(&self, bytes: u64) -> Result<TableSize, Error> {
        let size = TableSize::within(self.metric, bytes);
        let (needed, room) = (size.bytes().div_ceil(1_000_000), self.largest_table() / 1_000_000);
        let refusal = if size.bytes() > bytes {
            message!("table-too-small", megabytes = needed)
        } else if size.bytes() > self.largest_table() {
            message!("table-too-large", megabytes = needed, room)
        } else {
            return Ok(size);
        };
        Err(Error::OutOfRange(refusal))
    }

    /// The table grows with the proof, so that a short one never waits for a large table.
    pub fn choose(
        &self,
        length: usize,
        memory: Option<u64>,
        cached: Option<TableSize>,
    ) -> Result<Choice, Error> {
        let cached = cached.filter(|size| size.bytes() <= memory.unwrap_or(self.largest_table()));
        let largest = match memory {
            Some(bytes) => self.within(bytes)?,
            None => {
                cached.into_iter().fold(self.unasked().max(self.fitting(self.granted)), Ord::max)
            }
        };
        let cached = cached
            .filter(|cached| cached.radius() >= largest.radius() && length >= LENGTH_FOR_CACHED);
        let radius = length.saturating_sub(self.listed_moves()).max(FIRST_RADIUS);
        let enough = TableSize::with_radius(self.metric, radius);
        let wanted = cached.unwrap_or(enough.min(largest));
        Ok(Choice { wanted, is_cached: cached.is_some(), largest: largest.max(wanted) })
    }

    pub fn largest_table(&self) -> u64 {
        self.bytes.min(self.room)
    }

    fn fitting(&self, bytes: u64) -> TableSize {
        TableSize::within(self.metric, bytes.min(self.largest_table()))
    }

    /// A search that has to list this many moves takes about as long as building the next table.
    fn listed_moves(&self) -> usize {
        match self.metric {
            Metric::HalfTurn => 7,
            Metric::QuarterTurn => 8,
        }
    }

    /// A phone ends an app that takes much of its memory.
    fn share(&self) -> u64 {
        self.bytes / if self.is_phone { 8 } else { 4 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GIGABYTE: u64 = 1 << 30;

    fn computer(bytes: u64) -> Device {
        Device { bytes, room: u64::MAX, is_phone: false, metric: Metric::HalfTurn, granted: 0 }
    }

    #[test]
    fn a_phone_gives_its_tables_half_of_what_a_computer_does() {
        for gigabytes in [1, 2, 3, 4, 6, 8, 12, 64] {
            for (is_phone, parts) in [(false, 4), (true, 8)] {
                let device = Device { is_phone, ..computer(gigabytes * GIGABYTE) };
                assert!(device.suited().bytes() <= device.bytes / parts);
                assert!(device.unasked().bytes() <= UNASKED_BYTES.min(device.bytes / parts / 2));
            }
        }
        let radius = |is_phone| Device { is_phone, ..computer(4 * GIGABYTE) }.suited().radius();
        assert_eq!([false, true].map(radius), [10, 9]);
        assert_eq!(computer(256 * GIGABYTE).suited(), TableSize::with_radius(Metric::HalfTurn, 10));
    }

    #[test]
    fn a_proof_takes_the_cached_table_once_it_is_long_and_only_if_that_fits() {
        let large = TableSize::with_radius(Metric::HalfTurn, 10);
        let choose = |bytes, length, memory, cached| {
            let choice = computer(bytes).choose(length, memory, cached).unwrap();
            (choice.wanted.radius(), choice.is_cached)
        };
        assert_eq!(choose(16 * GIGABYTE, 12, None, Some(large)), (7, false));
        assert_eq!(choose(16 * GIGABYTE, 16, None, Some(large)), (10, true));
        assert_eq!(choose(16 * GIGABYTE, 18, None, None), (9, false));
        assert_eq!(choose(16 * GIGABYTE, 18, Some(20 << 20), Some(large)), (8, false));
        assert_eq!(choose(16 * GIGABYTE, 18, Some(2 * GIGABYTE), None), (10, false));
        assert_eq!(choose(GIGABYTE, 18, None, Some(large)), (9, false));
    }

    #[test]
    fn a_proof_in_quarter_turns_may_take_as_much_as_the_table_that_was_asked_for() {
        let radius = |bytes, granted| {
            let device = Device { metric: Metric::QuarterTurn, granted, ..computer(bytes) };
            device.choose(21, None, None).unwrap().wanted.radius()
        };
        assert_eq!(radius(16 * GIGABYTE, 0), 10);
        assert_eq!(radius(16 * GIGABYTE, 2 * GIGABYTE), 11);
        assert_eq!(radius(GIGABYTE / 4, 2 * GIGABYTE), 10);
    }
}
