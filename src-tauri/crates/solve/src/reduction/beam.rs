//! A beam search through one phase, from a pool of candidates to the next pool.
//!
//! Each level keeps the cheapest states that are one step longer than those of the level before.
//! A candidate joins at the level of its own length, so all that compete are equally long.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use super::candidate::Candidate;
use super::cheapest::Cheapest;
use super::gauges::{BATCH, Reading};
use super::lattice::{Arrival, Lattice};
use super::pace::{Pace, Stop};
use super::phase::{COST_LIMIT, Phase};
use super::pieces::Pieces;
use super::step::Step;
use crate::hash::wide_product;

/// A beam that takes more levels than this is stuck, and a wider one does better.
const MOST_LEVELS: usize = 32;
const HURRIED_WIDTH: usize = 4000;
/// Whether to stop is asked after so many batches.
const POLL_INTERVAL: usize = 32;
/// The cost of a step that may not follow the last one.
const BARRED: u16 = COST_LIMIT as u16;

/// How hard a phase is searched.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The states that a level keeps.
    pub width: usize,
    /// The candidates that it hands on.
    pub pool: usize,
    /// The levels that it goes on for after its first goal, to find so many.
    pub slack: usize,
}

struct Start {
    origin: u32,
    cost: u16,
    /// Where its readings are.
    at: usize,
}

#[derive(Default)]
struct Level {
    /// Each with the number of its last step.
    nodes: Vec<(u32, Option<u8>)>,
    readings: Vec<Reading>,
}

pub(super) struct Beam<'a> {
    phase: &'a Phase<'a>,
    origins: Vec<Candidate>,
    /// By length.
    starts: Vec<Vec<Start>>,
    start_readings: Vec<Reading>,
}

impl<'a> Beam<'a> {
    pub fn new(phase: &'a Phase<'a>) -> Beam<'a> {
        Beam { phase, origins: Vec::new(), starts: Vec::new(), start_readings: Vec::new() }
    }

    /// A beam that starts from each candidate as it is.
    pub fn from_pool(phase: &'a Phase<'a>, pool: impl IntoIterator<Item = Candidate>) -> Beam<'a> {
        let mut beam = Beam::new(phase);
        for candidate in pool {
            let readings = phase.read(&candidate.cube);
            beam.add(candidate, readings);
        }
        beam
    }

    /// Starts from a candidate, once for each way to read it.
    pub fn add(&mut self, candidate: Candidate, ways: impl IntoIterator<Item = Vec<Reading>>) {
        let (length, origin) = (candidate.steps.len(), self.origins.len() as u32);
        for readings in ways {
            self.starts.resize_with(self.starts.len().max(length + 1), Vec::new);
            let (cost, at) = (self.phase.cost(&readings), self.start_readings.len());
            self.starts[length].push(Start { origin, cost, at });
            self.start_readings.extend(readings);
        }
        self.origins.push(candidate);
    }

    /// The shortest candidates that it finds at the goal, in order. None if it is stuck or stopped.
    pub fn search(&self, effort: Effort, pace: Pace) -> Option<Vec<Candidate>> {
        let first = self.starts.iter().position(|starts| !starts.is_empty())?;
        // A phase that was done before any step stays done, so that a cube keeps what it has.
        let done = self.starts[0].iter().filter(|start| start.cost == 0);
        let done = Vec::from_iter(done.map(|start| self.origins[start.origin as usize].clone()));
        if !done.is_empty() {
            return Some(done);
        }
        let mut search = Search::new(self, effort);
        let mut last = (first + MOST_LEVELS).min(u8::MAX.into());
        for length in first.. {
            if (pace.is_late)() {
                search.effort.width = effort.width.min(HURRIED_WIDTH);
            }
            search.advance(length, pace.stop)?;
            search.collect(length);
            if !search.pool.is_empty() {
                last = last.min(length + effort.slack);
            }
            let is_spent = search.level.nodes.is_empty() && length + 1 >= self.starts.len();
            if length == last
                || is_spent
                || search.pool.len() >= effort.pool
                || search.lattice.is_full()
            {
                break;
            }
        }
        search.pool.sort_by_cached_key(|candidate| candidate.steps.len());
        Some(search.pool).filter(|pool| !pool.is_empty())
    }
}

struct Search<'a> {
    beam: &'a Beam<'a>,
    effort: Effort,
    /// For each last step and then for none, what the next steps cost to begin with.
    bars: Vec<Vec<u16>>,
    lattice: Lattice,
    level: Level,
    spare_level: Level,
    /// Of each step from each state of the level, and then of each start.
    costs: Vec<u16>,
    /// Of the batch that is being admitted.
    readings: Vec<Reading>,
    goals: Vec<u32>,
    pool: Vec<Candidate>,
    pooled: HashSet<u64>,
}

impl<'a> Search<'a> {
    fn new(beam: &'a Beam<'a>, effort: Effort) -> Search<'a> {
        let steps = &beam.phase.steps;
        let bar = |last: Option<&Step>| {
            let is_free = |step: &Step| last.is_none_or(|&last| step.may_follow(last));
            steps.iter().map(|step| if is_free(step) { 0 } else { BARRED }).collect()
        };
        Search {
            beam,
            effort,
            bars: steps.iter().map(Some).chain([None]).map(bar).collect(),
            lattice: Lattice::new(effort.width),
            level: Level::default(),
            spare_level: Level::default(),
            costs: Vec::new(),
            readings: Vec::new(),
            goals: Vec::new(),
            pool: Vec::new(),
            pooled: HashSet::new(),
        }
    }

    /// Makes the level of a length from the one before it.
    fn advance(&mut self, length: usize, stop: Stop) -> Option<()> {
        let starts = self.beam.starts.get(length).map_or(&[][..], Vec::as_slice);
        let mut costs = std::mem::take(&mut self.costs);
        self.gauge_children(&mut costs, stop)?;
        costs.extend(starts.iter().map(|start| start.cost));
        let (width, mut cheapest) = (self.effort.width, Cheapest::new(&costs));
        let mut next = std::mem::take(&mut self.spare_level);
        next.nodes.clear();
        next.readings.clear();
        // Many that are chosen turn out to be known already.
        while next.nodes.len() < width
            && let Some(chosen) = cheapest.next((width - next.nodes.len()).max(width / 2))
        {
            for batch in chosen.chunks(BATCH) {
                if next.nodes.len() < width {
                    self.admit(batch, &costs, starts, length, &mut next);
                }
            }
        }
        self.spare_level = std::mem::replace(&mut self.level, next);
        self.costs = costs;
        Some(())
    }

    fn gauge_children(&self, costs: &mut Vec<u16>, stop: Stop) -> Option<()> {
        let (phase, step_count) = (self.beam.phase, self.beam.phase.steps.len());
        costs.clear();
        let readings = self.level.readings.chunks(BATCH * phase.gauge_count());
        for (count, (nodes, readings)) in self.level.nodes.chunks(BATCH).zip(readings).enumerate() {
            if count % POLL_INTERVAL == 0 && stop() {
                return None;
            }
            nodes.iter().for_each(|(_, last)| {
                costs.extend(&self.bars[last.map_or(step_count, usize::from)])
            });
            phase.add_costs_after(readings, &mut costs[count * BATCH * step_count..]);
        }
        Some(())
    }

    /// Notes the way to each of some children or starts, and adds the new ones to the next level.
    fn admit(
        &mut self,
        chosen: &[u32],
        costs: &[u16],
        starts: &[Start],
        length: usize,
        next: &mut Level,
    ) {
        let Beam { phase, start_readings, .. } = self.beam;
        let (gauges, step_count) = (phase.gauge_count(), phase.steps.len());
        let mut ways = [(0, Arrival::Start { origin: 0, length: 0 }, None); BATCH];
        self.readings.clear();
        for (way, &choice) in ways.iter_mut().zip(chosen) {
            let (choice, kept) = (choice as usize, self.readings.len());
            let (arrival, last) = if let Some(start) =
                choice.checked_sub(costs.len() - starts.len())
            {
                self.readings.extend(&start_readings[starts[start].at..][..gauges]);
                (Arrival::Start { origin: starts[start].origin, length: length as u8 }, None)
            } else {
                let (parent, step) = (choice / step_count, choice % step_count);
                self.readings
                    .extend(phase.after(&self.level.readings[parent * gauges..][..gauges], step));
                (
                    Arrival::Step { from: self.level.nodes[parent].0, step: phase.steps[step] },
                    Some(step as u8),
                )
            };
            *way = (hash(&self.readings[kept..]), arrival, last);
            self.lattice.prefetch(way.0);
        }
        for ((&choice, (hash, arrival, last)), readings) in
            chosen.iter().zip(ways).zip(self.readings.chunks(gauges))
        {
            match self.lattice.arrive(hash, length, arrival) {
                Some(node) if costs[choice as usize] > 0 => {
                    next.nodes.push((node, last));
                    next.readings.extend(readings);
                }
                goal => self.goals.extend(goal),
            }
        }
    }

    /// Adds to the pool the ways to a goal that have a length.
    fn collect(&mut self, length: usize) {
        let mut patience = 200 * self.effort.pool + 10_000;
        let _ = self.goals.iter().try_for_each(|&goal| {
            self.lattice.ways(goal, length, &mut Vec::new(), &mut patience, &mut |origin, steps| {
                let candidate = self.beam.origins[origin].after(steps.iter().rev().copied());
                if self.pooled.insert(hash_of_cube(&candidate.cube)) {
                    self.pool.push(candidate);
                }
                if self.pool.len() < self.effort.pool { Continue(()) } else { Break(()) }
            })
        });
    }
}

#[inline]
fn mixed(hash: u64, word: u64) -> u64 {
    let (low, high) = wide_product(hash ^ word, 0x9e37_79b9_7f4a_7c15);
    low ^ high
}

#[inline]
fn hash(readings: &[Reading]) -> u64 {
    readings
        .iter()
        .fold(0x243f_6a88_85a3_08d3, |hash, &it| mixed(mixed(hash, it as u64), (it >> 64) as u64))
}

fn hash_of_cube(cube: &Pieces) -> u64 {
    let words = |orbit| -> [u64; 3] { zerocopy::transmute!(cube[orbit]) };
    cube.orbits().flat_map(words).fold(0x243f_6a88_85a3_08d3, mixed)
}
