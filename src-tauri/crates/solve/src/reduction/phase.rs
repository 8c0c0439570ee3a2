//! A phase: the steps that it may take, and the gauges that all read 0 at its goal.

use std::array::from_fn;

use super::gauges::{BATCH, Gauge, Reading};
use super::layout::Orbit::*;
use super::layout::Symmetry;
use super::pieces::Pieces;
use super::step::Step;

/// Which layers a gauge is shown, so that a 4x4's or a 5x5's tables serve a larger cube.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layers {
    All,
    /// The outer two of each side. A 6x6 has bars for T-centres, and pairs of wings for midges.
    Outer,
    /// The first and the third.
    Inner,
}

impl Layers {
    pub fn view(self, cube: &Pieces) -> Pieces {
        let mut view = *cube;
        let stand_ins: &[_] = match self {
            Layers::Outer if !cube.has(Midges) => &[(TCentres, LeftObliques), (Midges, InnerWings)],
            Layers::Inner => {
                &[(XCentres, InnerXCentres), (TCentres, InnerTCentres), (Wings, InnerWings)]
            }
            _ => &[],
        };
        stand_ins.iter().for_each(|&(orbit, stand_in)| view.set(orbit, cube[stand_in]));
        view
    }

    fn shown(self, step: Step) -> Step {
        match self {
            Layers::All => step,
            Layers::Outer => step.with_width(step.width().min(2)),
            Layers::Inner => step.with_width(if step.width() == 3 { 2 } else { 1 }),
        }
    }

    /// The steps of the whole cube that do to these layers what some steps do to a smaller one.
    pub fn steps(self, steps: &[Step]) -> Vec<Step> {
        let is_deeper = |step: Step| self == Layers::Inner && step.width() == 2;
        steps.iter().map(|&step| if is_deeper(step) { step.with_width(3) } else { step }).collect()
    }
}

/// A distance `d` in moves costs `factor` times `d` to the `power`. They were found by trial.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    pub factor: f32,
    pub power: f32,
}

pub(super) fn weight(factor: f32, power: f32) -> Weight {
    Weight { factor, power }
}

/// Every cost is below this.
pub(super) const COST_LIMIT: usize = 1 << 14;
const MOST_GAUGES: usize = 6;

struct Part<'a> {
    gauge: &'a dyn Gauge,
    layers: Layers,
    symmetry: Option<&'a Symmetry>,
    /// The gauge's number for each of the phase's steps.
    steps: Vec<u8>,
    costs: [u16; 256],
}

pub(super) struct Phase<'a> {
    pub steps: Vec<Step>,
    layers: Layers,
    parts: Vec<Part<'a>>,
}

impl<'a> Phase<'a> {
    /// A phase that takes a smaller cube's steps on some layers.
    pub fn new(layers: Layers, steps: &[Step]) -> Phase<'a> {
        Phase { steps: layers.steps(steps), layers, parts: Vec::new() }
    }

    pub fn with(self, gauge: &'a dyn Gauge, weight: Weight) -> Phase<'a> {
        let layers = self.layers;
        self.with_view(gauge, layers, None, weight)
    }

    /// Adds a gauge that is shown other layers than the phase's, or the cube held another way.
    pub fn with_view(
        mut self,
        gauge: &'a dyn Gauge,
        layers: Layers,
        symmetry: Option<&'a Symmetry>,
        Weight { factor, power }: Weight,
    ) -> Phase<'a> {
        let number = |&step: &Step| {
            let shown = layers.shown(symmetry.map_or(step, |it| it.step(step)));
            gauge.steps().iter().position(|&own| own == shown).expect("a gauge follows its phase")
                as u8
        };
        // Whatever the power, ten moves cost the same.
        let costs = from_fn(|distance| {
            ((1200.0 * factor * (distance as f32 / 160.0).powf(power)).ceil() as usize)
                .min(COST_LIMIT / MOST_GAUGES) as u16
        });
        self.parts.push(Part {
            gauge,
            layers,
            symmetry,
            steps: self.steps.iter().map(number).collect(),
            costs,
        });
        self
    }

    pub fn gauge_count(&self) -> usize {
        self.parts.len()
    }

    /// One reading for each gauge, if the phase can take the cube to its goal.
    pub fn read(&self, cube: &Pieces) -> Option<Vec<Reading>> {
        let read = |part: &Part| {
            let view = part.layers.view(cube);
            part.gauge.read(&part.symmetry.map_or(view, |it| view.conjugated(it)))
        };
        self.parts.iter().map(read).collect()
    }

    #[inline]
    pub fn after(&self, readings: &[Reading], step: usize) -> impl Iterator<Item = Reading> {
        let after =
            move |(part, &reading): (&Part, _)| part.gauge.after(reading, part.steps[step].into());
        self.parts.iter().zip(readings).map(after)
    }

    /// It is 0 only at the goal.
    #[inline]
    pub fn cost(&self, readings: &[Reading]) -> u16 {
        let cost =
            |(part, &reading): (&Part, _)| part.costs[usize::from(part.gauge.distance(reading))];
        self.parts.iter().zip(readings).map(cost).sum()
    }

    /// Adds the cost after each step, for each of at most `BATCH` states in turn.
    pub fn add_costs_after(&self, states: &[Reading], costs: &mut [u16]) {
        let (mut readings, mut distances) = ([0; BATCH], [0; BATCH * Step::COUNT]);
        let readings = &mut readings[..states.len() / self.parts.len()];
        for (at, part) in self.parts.iter().enumerate() {
            readings
                .iter_mut()
                .zip(states.chunks_exact(self.parts.len()))
                .for_each(|(own, all)| *own = all[at]);
            part.gauge.distances_after(readings, &mut distances);
            let rows = distances.chunks_exact(part.gauge.steps().len());
            for (costs, distances) in costs.chunks_exact_mut(self.steps.len()).zip(rows) {
                for (cost, &own) in costs.iter_mut().zip(&part.steps) {
                    *cost += part.costs[usize::from(distances[usize::from(own)])];
                }
            }
        }
    }
}
