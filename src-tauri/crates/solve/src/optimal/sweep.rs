//! Asks the outermost filter about very many cubes, one class of corners at a time.
//!
//! A class has its own region of the filter, which fits a cache. The cubes that two turns bring into
//! it come from a few hundred classes, and the edges of each of those all move alike.

use std::ops::{ControlFlow, Range};

use untwist_cube::Turn;

use super::batch::Node;
use super::branches::{Branch, Path};
use super::cosets::{Arrival, CLASSES, COSETS, Coset};
use super::lookups::{BATCH, Lookahead, Lookups, Source};
use super::search::Search;
use crate::Metric;
use crate::simd::{Bytes, HAS_PREFETCH, Simd, prefetch, read_through};
use crate::turns::bits;

/// With more of a region's bytes to each cube, too little of it is needed to fetch it all.
const MOST_BYTES_FETCHED: usize = 96;

// The four bytes after a cube's edges are its permits: which two turns it may take, as its class
// sees them. They start with a bit for each first turn.

/// A bit for each face that may precede its opposite.
const LEADS: usize = 18;
/// A bit for each direction in which two quarter turns make a half turn.
const DOUBLES: usize = 24;
/// Two half turns in a row.
const RUN: u32 = 1 << 27;

/// What is needed of a branch once the filter has admitted it.
#[derive(Clone, Copy, Default)]
struct Origin {
    branch: u32,
    /// The symmetry that has turned it.
    frame: u8,
    half_turns: u8,
}

/// Two turns that lead into a class, and the cubes that they start from.
struct Way {
    cubes: Range<usize>,
    arrivals: [Arrival; 2],
    turns: [u8; 2],
    needed: u32,
}

/// Branches with two moves to list, in the order of their classes.
pub(super) struct Sweep<'a> {
    edges: Vec<Bytes>,
    origins: Vec<Origin>,
    starts: Vec<usize>,
    branches: &'a [Branch<'a>],
}

impl<'a> Sweep<'a> {
    pub fn new(simd: impl Simd, branches: &'a [Branch<'a>], metric: Metric) -> Sweep<'a> {
        let mut cosets = Vec::with_capacity(branches.len());
        simd.enabled(
            #[inline(always)]
            || {
                for branch in branches {
                    let mut coset = COSETS.of(simd, &branch.cube);
                    let permits = permits_of(branch, coset.frame, metric);
                    coset.edges.0[12..].copy_from_slice(&permits.to_le_bytes());
                    cosets.push((coset, branch.plan.half_turns as u8));
                }
            },
        );
        // A counting sort, after which each class's end has moved up to be the next one's start.
        let mut starts = vec![0; CLASSES + 2];
        cosets.iter().for_each(|(coset, _)| starts[usize::from(coset.class) + 2] += 1);
        (1..starts.len()).for_each(|class| starts[class] += starts[class - 1]);
        let mut edges = vec![Bytes::default(); cosets.len()];
        let mut origins = vec![Origin::default(); cosets.len()];
        for ((coset, half_turns), branch) in cosets.into_iter().zip(0..) {
            let next = &mut starts[usize::from(coset.class) + 1];
            edges[*next] = coset.edges;
            origins[*next] = Origin { branch, frame: coset.frame, half_turns };
            *next += 1;
        }
        Sweep { edges, origins, starts, branches }
    }

    /// Searches from all the cubes that the branches' last two moves bring into some classes.
    pub fn ask<V: Simd>(
        &self,
        search: &mut Search<'a, V>,
        classes: impl Iterator<Item = u16>,
    ) -> ControlFlow<()> {
        let (simd, filter) = (search.simd, search.task.filters.cosets[search.task.window]);
        let (mut lookups, mut classes) = (Box::<Lookups>::default(), classes.peekable());
        simd.enabled(
            #[inline(always)]
            || {
                while let Some(class) = classes.next() {
                    let ways = self.ways_into(class, search.task.metric);
                    let next = filter.region(*classes.peek().unwrap_or(&class));
                    let cubes: usize = ways.iter().map(|way| way.cubes.len()).sum();
                    let bytes = size_of::<u64>() * next.words / cubes.max(1);
                    let region = filter.region(class);
                    if !HAS_PREFETCH
                        && size_of::<u64>() * region.words <= MOST_BYTES_FETCHED * cubes
                    {
                        read_through(&filter.words[region.start..][..region.words]);
                    }
                    let mut lookahead = Lookahead {
                        cubes: self.edges.as_ptr(),
                        region: filter.words[next.start..].as_ptr().cast(),
                        bytes_of_region: if bytes <= MOST_BYTES_FETCHED { bytes } else { 0 },
                    };
                    for (way, next) in ways.iter().zip(ways.iter().cycle().skip(1)) {
                        lookahead.cubes = self.edges[next.cubes.start..].as_ptr();
                        let maps = way.arrivals.map(|arrival| COSETS.edge_map(arrival));
                        for at in way.cubes.clone().step_by(BATCH) {
                            let first = Source::new(at, way.arrivals[0].from, way.turns);
                            let cubes = &self.edges[at..way.cubes.end.min(at + BATCH)];
                            lookups.add(simd, (first, cubes), way.needed, maps, &mut lookahead);
                            if lookups.count >= BATCH {
                                self.answer(search, &mut lookups, class)?;
                            }
                        }
                    }
                    self.answer(search, &mut lookups, class)?;
                }
                // The last that were admitted still wait.
                self.answer(search, &mut lookups, 0)
            },
        )
    }

    fn ways_into(&self, class: u16, metric: Metric) -> Vec<Way> {
        let (cosets, mut ways) = (&*COSETS, Vec::with_capacity(Turn::ALL.len().pow(2)));
        for &second in &cosets.arrivals[usize::from(class)] {
            for &first in &cosets.arrivals[usize::from(second.from)] {
                let turns = [first.turn, cosets.source(first.symmetry, second.turn) as u8];
                let from = usize::from(first.from);
                let cubes = self.starts[from]..self.starts[from + 1];
                if let Some(needed) = permits_for(turns.map(usize::from), metric) {
                    ways.push(Way { cubes, arrivals: [first, second], turns, needed });
                }
            }
        }
        ways
    }

    /// While the filter's words come, it goes on from the cubes that were admitted last time.
    fn answer<V: Simd>(
        &self,
        search: &mut Search<'a, V>,
        lookups: &mut Lookups,
        class: u16,
    ) -> ControlFlow<()> {
        let (simd, cosets) = (search.simd, &*COSETS);
        let filter = search.task.filters.cosets[search.task.window];
        simd.enabled(
            #[inline(always)]
            || {
                search.reads += lookups.count as u64;
                lookups.place(filter.region(class), filter.words);
                for (at, class, [first, second]) in lookups.admitted.drain(..).map(Source::parts) {
                    let Origin { branch, frame, half_turns } = self.origins[at];
                    let coset = Coset { edges: self.edges[at], class, frame };
                    let branch = &self.branches[branch as usize];
                    let node = Node { coset, branch, half_turns, path: Path::default() };
                    let (first, second) =
                        (cosets.source(frame, first), cosets.source(frame, second));
                    let node = node.turned(simd, cosets, first).turned(simd, cosets, second);
                    search.admit(0, node, second)?;
                }
                lookups.read(filter.words);
                for (at, class, _) in lookups.admitted.iter().map(|source| source.parts()) {
                    prefetch(&self.origins[at]);
                    cosets.prefetch_turns(class);
                }
                search.poll()
            },
        )
    }
}

#[inline(always)]
fn permits_of(branch: &Branch, frame: u8, metric: Metric) -> u32 {
    let cosets = &*COSETS;
    let image = |turn| cosets.image(frame, turn);
    let firsts: u32 = bits(branch.next_turns(metric)).map(|turn| 1 << image(turn)).sum();
    let leads: u32 = [0, 3, 6].iter().map(|&turn| 1 << (LEADS + image(turn) / 3)).sum();
    firsts | leads | 1 << (DOUBLES + image(0) % 3) | if branch.plan.has_runs { RUN } else { 0 }
}

/// What a cube needs to take two turns, if any may.
#[inline(always)]
fn permits_for([first, second]: [usize; 2], metric: Metric) -> Option<u32> {
    let [face, next] = [first, second].map(|turn| Turn::ALL[turn].face());
    let half_turns = [first, second].iter().filter(|&turn| turn % 3 == 1).count();
    let is_quarters = metric == Metric::QuarterTurn;
    let order = if is_quarters && half_turns > 0 {
        return None;
    } else if face == next {
        (is_quarters && first == second).then_some(1 << (DOUBLES + first % 3))?
    } else {
        u32::from(face == next.opposite()) << (LEADS + face.index())
    };
    Some(1 << first | order | if half_turns == 2 { RUN } else { 0 })
}
