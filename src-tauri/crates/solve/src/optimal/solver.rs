//! A pruning table, and the iterations of IDA* over it, on any number of threads.

use std::sync::atomic::AtomicU64;

use untwist_cube::pieces::is_odd;
use untwist_cube::{Cube, CubieCube, Turn};
use zerocopy::FromBytes;

use super::branches::moves;
use super::cosets::COSETS;
use super::filter::{Filter, contains, cube_key};
use super::generation::{self, Progress};
use super::iteration::Iteration;
use super::plans;
use super::query::{Found, Query};
use super::search::PruningTable;
use super::table_size::{NEAR, TableSize};
use crate::simd::{Instructions, Portable, with_simd};
use crate::turns::bits;
use crate::{Metric, TableError};

/// Finds the shortest solutions of a 3x3.
pub struct OptimalSolver {
    size: TableSize,
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
}

impl OptimalSolver {
    /// Writes a table into zeroed bytes that are aligned for `u64`. `progress` can cancel.
    pub fn generate(
        size: TableSize,
        bytes: &mut [u8],
        threads: usize,
        progress: Progress,
    ) -> Result<(), TableError> {
        let has_size = bytes.len() as u64 == size.bytes();
        let words = <[AtomicU64]>::mut_from_bytes(bytes)
            .ok()
            .filter(|_| has_size)
            .ok_or(TableError::WrongSize)?;
        let flow = with_simd!(Instructions::Fastest, |simd| generation::generate(
            simd, size, words, threads, progress
        ));
        if flow.is_continue() { Ok(()) } else { Err(TableError::Cancelled) }
    }

    /// A solver over what [`OptimalSolver::generate`] wrote for this metric, wherever that is kept.
    pub fn new(
        metric: Metric,
        bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
    ) -> Result<OptimalSolver, TableError> {
        let length = size_of_val(
            <[u64]>::ref_from_bytes((*bytes).as_ref()).map_err(|_| TableError::WrongSize)?,
        ) as u64;
        let size = TableSize::within(metric, length);
        let solver = OptimalSolver { size, bytes };
        let is_whole =
            size.bytes() == length && solver.filters().cosets.iter().all(Filter::is_sound);
        if is_whole { Ok(solver) } else { Err(TableError::WrongSize) }
    }

    /// The size of its table.
    pub fn size(&self) -> TableSize {
        self.size
    }

    /// Checks the table without generating it again: a cube that `n` random moves lead to must be
    /// admitted at distance `n`.
    pub fn verify(&self) -> Result<(), TableError> {
        const WALKS: usize = 200_000;
        let (filters, mut hash) = (self.filters(), 1u64);
        let turns = Vec::from_iter(bits(moves(self.size.metric())).map(|turn| Turn::ALL[turn]));
        let is_sound = (0..WALKS).all(|_| {
            let mut cube = CubieCube::SOLVED;
            filters.cosets.iter().enumerate().skip(1).all(|(distance, filter)| {
                hash = crate::hash::next(hash);
                cube = cube.then(CubieCube::of_turn(turns[(hash >> 33) as usize % turns.len()]));
                filter.contains(&COSETS.of(Portable, &cube))
                    && (distance > NEAR || contains(filters.near, cube_key(&cube)))
            })
        });
        if is_sound { Ok(()) } else { Err(TableError::MissingState) }
    }

    /// The solutions of exactly one length.
    pub fn search(&self, cube: &Cube, query: &Query) -> Found {
        let (cube, &Query { length, metric, .. }) = (cube.cubies(), query);
        // Each quarter turn changes the corners' parity.
        if metric == Metric::QuarterTurn && is_odd(&cube.corners) != (length % 2 == 1) {
            return Found::default();
        }
        if length == 0 {
            return Found {
                solutions: (*cube == CubieCube::SOLVED).then(Vec::new).into_iter().collect(),
                ..Found::default()
            };
        }
        let mut filters = self.filters();
        if (metric, self.size.metric()) == (Metric::HalfTurn, Metric::QuarterTurn) {
            // Any of the moves may be two of the table's.
            filters.cosets = filters.cosets.into_iter().step_by(2).collect();
        }
        let radius = filters.cosets.len() - 1;
        let iteration = Iteration::new(filters, query);
        for plans in plans::of(length, radius, metric, query.all) {
            with_simd!(query.instructions, |simd| iteration.follow(simd, &plans, cube));
        }
        iteration.found()
    }

    fn filters(&self) -> PruningTable<'_> {
        let mut words =
            <[u64]>::ref_from_bytes((*self.bytes).as_ref()).expect("the bytes were checked");
        let mut filters = self.size.words().map_while(|count| words.split_off(..count as usize));
        let near = filters.next().unwrap_or_default();
        PruningTable { near, cosets: filters.map(Filter::new).collect() }
    }
}
