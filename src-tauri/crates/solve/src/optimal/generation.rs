//! Fills the filters, by a breadth-first search from the solved cube.

use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use untwist_cube::{CubieCube, Turn};

use super::cosets::{COSETS, Coset};
use super::filter::{Place, cube_key};
use super::simd::{Simd, prefetch};
use super::table_size::{NEAR, TableSize};
use crate::threads::on_threads;
use crate::turns::{AFTER_FACE, ALL_TURNS, bits};

/// How many cosets a thread takes at a time; a millisecond or two of work.
const CHUNK: usize = 512;

pub(super) type Progress<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

pub(super) fn generate(
    simd: impl Simd,
    size: TableSize,
    mut words: &[AtomicU64],
    threads: usize,
    progress: Progress,
) -> ControlFlow<()> {
    let filters: Vec<&[AtomicU64]> =
        size.words().map_while(|count| words.split_off(..count as usize)).collect();
    let (near, filters) = (filters[0], &filters[1..]);
    fill_near(&mut Writer::new(near), &CubieCube::SOLVED, ALL_TURNS, NEAR);

    // A layer lists the least key of each class at one distance. PruningTable cannot stand in for the
    // lists: a wrong yes would drop a coset, and all that lies beyond it.
    let (mut inner, mut layer) = (Vec::new(), vec![COSETS.of(simd, &CubieCube::SOLVED).key()]);
    let last_listed = size.radius() - 2;
    for distance in 0..=last_listed {
        progress(0.0)?;
        for filter in &filters[distance..] {
            let mut writer = Writer::new(filter);
            simd.enabled(
                #[inline(always)]
                || {
                    for &key in &layer {
                        COSETS.each_key(simd, &Coset::with_key(key), |key| writer.insert(key));
                    }
                },
            );
        }
        if distance < last_listed {
            let next = next_layer(simd, &layer, &inner);
            inner = std::mem::replace(&mut layer, next);
        }
    }

    // The two outer layers are nearly all of the work, and too large to list.
    let taken = AtomicUsize::new(0);
    let fill_outer = || {
        let mut writers = [1, 2].map(|beyond| Writer::new(filters[last_listed + beyond]));
        loop {
            let start = taken.fetch_add(CHUNK, Relaxed).min(layer.len());
            let Some(chunk) = layer[start..].chunks(CHUNK).next() else { return Continue(()) };
            progress(start as f64 / layer.len() as f64)?;
            simd.enabled(
                #[inline(always)]
                || {
                    chunk.iter().for_each(
                        #[inline(always)]
                        |&key| two_turns_on(simd, key, &mut writers),
                    )
                },
            );
        }
    };
    on_threads(threads, fill_outer).into_iter().try_for_each(|flow| flow)
}

fn fill_near(writer: &mut Writer, cube: &CubieCube, allowed: u32, left: usize) {
    writer.insert(cube_key(cube));
    for turn in bits(if left > 0 { allowed } else { 0 }).map(|index| Turn::ALL[index]) {
        fill_near(
            writer,
            &cube.then(CubieCube::of_turn(turn)),
            AFTER_FACE[turn.face().index()],
            left - 1,
        );
    }
}

fn next_layer(simd: impl Simd, layer: &[u64], inner: &[u64]) -> Vec<u64> {
    let mut next = Vec::with_capacity(layer.len() * Turn::ALL.len());
    simd.enabled(
        #[inline(always)]
        || {
            for coset in layer.iter().map(|&key| Coset::with_key(key)) {
                for turn in 0..Turn::ALL.len() {
                    let mut least = u64::MAX;
                    COSETS.each_key(simd, &COSETS.turned(simd, &coset, turn), |key| {
                        least = least.min(key)
                    });
                    next.push(least);
                }
            }
        },
    );
    next.sort_unstable();
    next.dedup();
    crate::coordinates::remove_sorted(&mut next, layer);
    crate::coordinates::remove_sorted(&mut next, inner);
    next
}

#[inline(always)]
fn two_turns_on(simd: impl Simd, key: u64, [inner, outer]: &mut [Writer; 2]) {
    let (cosets, coset) = (&*COSETS, Coset::with_key(key));
    for first in 0..Turn::ALL.len() {
        let once = cosets.turned(simd, &coset, first);
        cosets.each_key(simd, &once, |key| {
            inner.insert(key);
            outer.insert(key);
        });
        for second in bits(AFTER_FACE[first / 3]) {
            cosets.each_key(simd, &cosets.turned(simd, &once, second), |key| outer.insert(key));
        }
    }
}

/// Saves up keys and then writes them in one go, so that many words are on their way at once.
struct Writer<'a> {
    filter: &'a [AtomicU64],
    waiting: Vec<Place>,
}

impl Writer<'_> {
    const BATCH: usize = 256;

    fn new(filter: &[AtomicU64]) -> Writer<'_> {
        Writer { filter, waiting: Vec::with_capacity(Writer::BATCH) }
    }

    #[inline(always)]
    fn insert(&mut self, key: u64) {
        self.waiting.push(Place::of(key, self.filter.len()));
        if self.waiting.len() == Writer::BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.waiting.iter().for_each(|place| prefetch(&self.filter[place.word]));
        for Place { word, bits } in self.waiting.drain(..) {
            self.filter[word].fetch_or(bits, Relaxed);
        }
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
