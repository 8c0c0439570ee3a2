//! The 4x4's three phases. The last two also pair a 6x6's inner wings.
//!
//! Their tables are good enough to find every way of a length, so these two need no beam.

mod endings;
mod orienting;
mod pairing;
mod partners;

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use super::beam::{Beam, Effort};
use super::candidate::Candidate;
use super::gauges::{Gauge, Masks};
use super::layout::Orbit::{Corners, Wings, XCentres};
use super::layout::{FB, LAYOUT, RL, Symmetry, UD};
use super::move_sets::{keeps_axes, of_four};
use super::pace::Pace;
use super::phase::{Layers, Phase, weight};
use super::pieces::{Pieces, slots_on};
use super::step::Step;
use super::tables::Shelf;
use crate::TableError;
use orienting::Orienting;
use pairing::Pairing;

/// Neither of the last two phases ever needs more steps.
const LONGEST_PHASE: usize = 18;
/// More ways through the first phase than this would be too long to be of use.
const MOST_FIRST_WAYS: usize = 10_000;

pub(super) struct Four<'a> {
    first_axis: Masks<'a>,
    orienting: Orienting<'a>,
    pairing: Pairing<'a>,
}

/// A way through the second phase.
struct Oriented {
    node: pairing::Node,
    origin: usize,
    way: Box<[Step]>,
    rotation: &'static Symmetry,
    length: usize,
    at_least: usize,
}

impl<'a> Four<'a> {
    pub fn on(shelf: &mut Shelf<'a>) -> Result<Four<'a>, TableError> {
        let (mask, any_axis) =
            (|cube: &Pieces| cube.of_axis(XCentres, RL), [UD, RL, FB].map(slots_on));
        Ok(Four {
            first_axis: Masks::on(shelf, XCentres, mask, &of_four(|_| true), &any_axis, 4)?,
            orienting: Orienting::on(shelf)?,
            pairing: Pairing::on(shelf)?,
        })
    }

    pub fn reduce(&self, cube: Candidate, pace: Pace) -> Option<Vec<Candidate>> {
        let phase = Phase::new(Layers::All, self.first_axis.steps())
            .with(&self.first_axis, weight(1.0, 1.0));
        let colourings = LAYOUT.each_axis().map(|rotation| cube.clone().recoloured(rotation));
        let pool = pace.share(1.5).min(MOST_FIRST_WAYS) * pace.part.count;
        let effort = Effort { width: pool.div_ceil(3), pool, slack: 5 };
        let mut pool = Beam::from_pool(&phase, colourings).search(effort, pace)?;
        // The later phases find every way, so searches side by side share out their starts.
        let is_own =
            |it: &Candidate| pace.part.takes(it.steps.iter().map(|step| step.index()).sum());
        if pool.iter().any(is_own) {
            pool.retain(is_own);
        }
        let upright = |candidate: Candidate| {
            let sorted = candidate.cube.of_axis(XCentres, RL);
            let axis = (0..3).find(|&axis| slots_on(axis) == sorted)?;
            let rotation = LAYOUT.each_axis().into_iter().find(|it| it.axis(axis) == RL)?;
            let back = LAYOUT.each_axis().into_iter().find(|it| it.axis(RL) == axis)?;
            Some(candidate.rotated(rotation).recoloured(back))
        };
        self.pair_wings(&Vec::from_iter(pool.into_iter().filter_map(upright)), Layers::All, pace)
    }

    /// The shortest reductions of cubes whose right and left colours are on those faces.
    pub fn pair_wings(
        &self,
        pool: &[Candidate],
        layers: Layers,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let wanted = pace.share(0.002);
        let (is_found, leeway) = (Cell::new(false), if wanted == 1 { 100 } else { 108 });
        let stop = || (pace.stop)() || is_found.get() && (pace.is_late)();
        let oriented = self.orient(pool, layers, pace);
        let (mut found, mut seen) = (Vec::<Candidate>::new(), HashSet::new());
        let shortest = oriented.first()?.length;
        'deepening: for total in shortest..=shortest + LONGEST_PHASE {
            // A short third phase is the quickest to rule out.
            for starts in oriented.chunk_by(|a, b| a.length == b.length).rev() {
                let Some(to_go) = total.checked_sub(starts[0].length) else { continue };
                let nodes = Vec::from_iter(
                    starts.iter().filter(|it| it.at_least <= to_go).map(|it| it.node),
                );
                let flow = self.pairing.ways(&nodes, to_go, leeway, &stop, &mut |start, way| {
                    let start = &oriented[start];
                    let oriented = pool[start.origin].after(layers.steps(&start.way).into_iter());
                    let reduced =
                        oriented.rotated(start.rotation).after(layers.steps(way).into_iter());
                    if seen.insert(reduced.cube) {
                        found.push(reduced);
                        is_found.set(true);
                    }
                    if found.len() < wanted { Continue(()) } else { Break(()) }
                });
                if flow.is_break() {
                    break 'deepening;
                }
            }
            if stop() || found.first().is_some_and(|first| first.steps.len() < total || total == 0)
            {
                break;
            }
        }
        found.sort_by_cached_key(|candidate| candidate.steps.len());
        Some(found).filter(|found| !found.is_empty())
    }

    /// The shortest ways through the second phase, in order.
    fn orient(&self, pool: &[Candidate], layers: Layers, pace: Pace) -> Vec<Oriented> {
        let view =
            |candidate: &Candidate| layers.view(&candidate.cube).only(&[XCentres, Wings, Corners]);
        let states = Vec::from_iter(pool.iter().map(|it| self.orienting.read(&view(it))));
        let (mut oriented, count) = (Vec::new(), Cell::new(0));
        let wanted = pace.share(0.25);
        let is_enough =
            || count.get() >= wanted || (pace.stop)() || count.get() > 0 && (pace.is_late)();
        let (shortest, tipped) =
            (pool.first().map_or(0, |it| it.steps.len()), LAYOUT.rotation_to([FB, RL, UD]));
        for length in shortest..=shortest + LONGEST_PHASE {
            for (origin, (candidate, state)) in pool.iter().zip(&states).enumerate() {
                let (Some(state), Some(to_go)) = (state, length.checked_sub(candidate.steps.len()))
                else {
                    continue;
                };
                // A cube that came with its centres sorted keeps them so.
                let is_sorted = candidate.steps.iter().all(|&step| keeps_axes(step))
                    && self.orienting.is_sorted(state);
                self.orienting.ways(state, to_go, &is_enough, &mut |way, rotation| {
                    if is_sorted && !way.iter().all(|&step| keeps_axes(step)) {
                        return;
                    }
                    let cube = way.iter().fold(view(candidate), |cube, &step| cube.after(step));
                    let is_upright = cube.of_axis(XCentres, UD) == slots_on(UD);
                    let cube = if is_upright { cube } else { cube.recoloured(tipped) };
                    if let Some((node, at_least)) =
                        self.pairing.read(&cube.conjugated(rotation), oriented.len())
                    {
                        oriented.push(Oriented {
                            node,
                            origin,
                            way: way.into(),
                            rotation,
                            length,
                            at_least,
                        });
                        count.set(oriented.len());
                    }
                });
            }
            if is_enough() {
                break;
            }
        }
        oriented
    }
}

/// Which of a phase's steps may come next, as bits: after each, and then at the start.
type Followers = Vec<u32>;

fn followers(steps: &[Step]) -> Followers {
    let after = |&last: &Step| {
        steps.iter().rev().fold(0, |all, step| all << 1 | u32::from(step.may_follow(last)))
    };
    steps.iter().map(after).chain([(1 << steps.len()) - 1]).collect()
}

#[inline(always)]
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
