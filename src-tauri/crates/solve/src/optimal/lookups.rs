//! A sweep's lookups in one class. Each step has a loop of its own, with no branch to mispredict.

use super::cosets::edge_key;
use super::filter::{Place, Region};
use crate::simd::{Bytes, Simd, prefetch_address};

/// So many cubes are added at a time, and the filter is asked about at least as many.
pub(super) const BATCH: usize = 256;
const CAPACITY: usize = 2 * BATCH;

/// A place in a sweep, its class, and two turns as that class sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Source(u64);

impl Source {
    #[inline(always)]
    pub fn new(at: usize, class: u16, turns: [u8; 2]) -> Source {
        Source(at as u64 | u64::from(class) << 32 | u64::from(u16::from_le_bytes(turns)) << 48)
    }

    #[inline(always)]
    pub fn parts(self) -> (usize, u16, [u8; 2]) {
        (self.0 as u32 as usize, (self.0 >> 32) as u16, ((self.0 >> 48) as u16).to_le_bytes())
    }
}

/// Memory that is wanted soon. A little of it is fetched with each cube, while the processor is busy.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    pub cubes: *const Bytes,
    pub region: *const u8,
    pub bytes_of_region: usize,
}

pub(super) struct Lookups {
    edges: [Bytes; CAPACITY],
    sources: [Source; CAPACITY],
    places: [Place; CAPACITY],
    pub count: usize,
    pub admitted: Vec<Source>,
}

impl Default for Lookups {
    fn default() -> Lookups {
        Lookups {
            edges: [Bytes::default(); _],
            sources: [Source::default(); _],
            places: [Place::default(); _],
            count: 0,
            admitted: Vec::new(),
        }
    }
}

impl Lookups {
    /// Adds the cubes from `first` on that have the permits for its turns, with their edges moved by those.
    #[inline(always)]
    pub fn add(
        &mut self,
        simd: impl Simd,
        (first, cubes): (Source, &[Bytes]),
        needed: u32,
        [[a, b, c], [d, e, f]]: [[Bytes; 3]; 2],
        lookahead: &mut Lookahead,
    ) {
        let (mut count, mut ahead) = (self.count, *lookahead);
        for (edges, source) in cubes.iter().zip(first.0..) {
            prefetch_address(ahead.cubes);
            prefetch_address(ahead.region);
            ahead.cubes = ahead.cubes.wrapping_add(1);
            ahead.region = ahead.region.wrapping_add(ahead.bytes_of_region);
            self.edges[count % CAPACITY] = simd.rearrange(simd.rearrange(*edges, a, b, c), d, e, f);
            self.sources[count % CAPACITY] = Source(source);
            count += usize::from(u32::from_le_bytes(edges.0.as_chunks().0[3]) & needed == needed);
        }
        (self.count, *lookahead) = (count, ahead);
    }

    /// Works out where each is in a filter, and starts to fetch that.
    #[inline(always)]
    pub fn place(&mut self, region: Region, filter: &[u64]) {
        for (&edges, place) in self.edges[..self.count].iter().zip(&mut self.places) {
            *place = region.place(edge_key(edges));
            prefetch_address(filter.as_ptr().wrapping_add(place.word));
        }
    }

    /// Keeps those that the filter admits.
    #[inline(always)]
    pub fn read(&mut self, filter: &[u64]) {
        let places = &self.places[..std::mem::take(&mut self.count)];
        for (place, &source) in places.iter().zip(&self.sources) {
            if place.is_in(filter) {
                self.admitted.push(source);
            }
        }
    }
}
