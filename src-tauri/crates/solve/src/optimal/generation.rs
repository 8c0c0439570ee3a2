//! Fills the filters, by a breadth-first search from the solved cube.

use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use untwist_cube::{CubieCube, Turn};

use super::branches::{after, moves};
use super::cosets::{Arrival, CLASSES, COSETS, Coset};
use super::filter::{Filter, Place, cube_key, directory};
use super::table_size::{NEAR, TableSize};
use crate::Metric;
use crate::simd::{Simd, prefetch};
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
    let near = Filter { words: near, starts: &[] };
    fill_near(&mut Writer::new(&near), &CubieCube::SOLVED, ALL_TURNS, NEAR);

    // A layer lists the least key of each class at one distance. Filters cannot stand in for the
    // lists: a wrong yes would drop a coset, and all that lies beyond it.
    let mut layers = vec![vec![COSETS.of(simd, &CubieCube::SOLVED).key()]];
    let (last_listed, metric) = (size.radius() - 2, size.metric());
    for distance in 0..last_listed {
        progress(0.0)?;
        let (layer, inner) = (&layers[distance], &layers[distance.saturating_sub(1)]);
        layers.push(next_layer(simd, metric, layer, inner));
    }
    let (layer, outermost) = (&layers[last_listed], filters[size.radius()]);
    let directory = if size.has_regions() {
        directory(&shares(metric, layer), outermost.len())
    } else {
        Vec::new()
    };
    outermost.iter().zip(&directory).for_each(|(word, &entry)| word.store(entry, Relaxed));
    let mut filters = Vec::from_iter(filters.iter().map(|&words| Filter { words, starts: &[] }));
    filters[size.radius()].starts = directory.get(1..).unwrap_or_default();

    for (distance, layer) in layers.iter().enumerate() {
        progress(0.0)?;
        for filter in &filters[distance..] {
            let mut writer = Writer::new(filter);
            simd.enabled(
                #[inline(always)]
                || {
                    for &key in layer {
                        COSETS.each_twin(simd, &Coset::with_key(key), |twin| writer.insert(twin));
                    }
                },
            );
        }
    }

    // The two outer layers are nearly all of the work, and too large to list.
    let taken = AtomicUsize::new(0);
    let fill_outer = || {
        let mut writers = [1, 2].map(|beyond| Writer::new(&filters[last_listed + beyond]));
        loop {
            let start = taken.fetch_add(CHUNK, Relaxed).min(layer.len());
            let Some(chunk) = layer[start..].chunks(CHUNK).next() else { return Continue(()) };
            progress(start as f64 / layer.len() as f64)?;
            simd.enabled(
                #[inline(always)]
                || {
                    chunk.iter().for_each(
                        #[inline(always)]
                        |&key| two_turns_on(simd, metric, key, &mut writers),
                    )
                },
            );
        }
    };
    on_threads(threads, fill_outer).into_iter().try_for_each(|flow| flow)
}

/// Roughly how the keys two turns beyond a layer are shared among the classes.
fn shares(metric: Metric, layer: &[u64]) -> Vec<u64> {
    let mut shares = vec![0; CLASSES];
    layer.iter().for_each(|&key| shares[usize::from(Coset::with_key(key).class)] += 1);
    for _ in 0..2 {
        let arriving = |arrivals: &Vec<Arrival>| {
            arrivals
                .iter()
                .filter(|arrival| moves(metric) >> arrival.turn & 1 == 1)
                .map(|arrival| shares[usize::from(arrival.from)])
                .sum()
        };
        shares = COSETS.arrivals.iter().map(arriving).collect();
    }
    // Every class is asked about as often, so the sparse ones get more bits for each key.
    let keys = |class: usize| shares[class] as f64 * f64::from(COSETS.symmetries(class));
    (0..CLASSES).map(|class| keys(class).powf(0.7) as u64).collect()
}

fn fill_near(writer: &mut Writer, cube: &CubieCube, allowed: u32, left: usize) {
    writer.set(Place::of(cube_key(cube), writer.filter.words.len()));
    for turn in bits(if left > 0 { allowed } else { 0 }).map(|index| Turn::ALL[index]) {
        fill_near(
            writer,
            &cube.then(CubieCube::of_turn(turn)),
            AFTER_FACE[turn.face().index()],
            left - 1,
        );
    }
}

fn next_layer(simd: impl Simd, metric: Metric, layer: &[u64], inner: &[u64]) -> Vec<u64> {
    let mut next = Vec::with_capacity(layer.len() * bits(moves(metric)).count());
    simd.enabled(
        #[inline(always)]
        || {
            for coset in layer.iter().map(|&key| Coset::with_key(key)) {
                for turn in bits(moves(metric)) {
                    let mut least = u64::MAX;
                    COSETS.each_twin(simd, &COSETS.turned(simd, &coset, turn), |twin| {
                        least = least.min(twin.key())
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
fn two_turns_on(simd: impl Simd, metric: Metric, key: u64, [inner, outer]: &mut [Writer; 2]) {
    let (cosets, coset) = (&*COSETS, Coset::with_key(key));
    for first in bits(moves(metric)) {
        let once = cosets.turned(simd, &coset, first);
        cosets.each_twin(simd, &once, |twin| {
            inner.insert(twin);
            outer.insert(twin);
        });
        for second in bits(after(first, metric)) {
            cosets.each_twin(simd, &cosets.turned(simd, &once, second), |twin| outer.insert(twin));
        }
    }
}

/// Saves up keys and then writes them in one go, so that many words are on their way at once.
struct Writer<'a> {
    filter: &'a Filter<'a, AtomicU64>,
    waiting: Vec<Place>,
}

impl<'a> Writer<'a> {
    const BATCH: usize = 256;

    fn new(filter: &'a Filter<AtomicU64>) -> Writer<'a> {
        Writer { filter, waiting: Vec::with_capacity(Writer::BATCH) }
    }

    #[inline(always)]
    fn insert(&mut self, coset: &Coset) {
        self.set(self.filter.place(coset));
    }

    #[inline(always)]
    fn set(&mut self, place: Place) {
        self.waiting.push(place);
        if self.waiting.len() == Writer::BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.waiting.iter().for_each(|place| prefetch(&self.filter.words[place.word]));
        for Place { word, bits } in self.waiting.drain(..) {
            self.filter.words[word].fetch_or(bits, Relaxed);
        }
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
