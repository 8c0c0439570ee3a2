//! The phases of a 6x6 and a 7x7, which turn them into a 5x5.

use std::array::from_fn;

use super::beam::Beam;
use super::candidate::Candidate;
use super::five::{Five, each_axis};
use super::four::Four;
use super::gauges::{Bars, Gauge, MaskMoves, Product, ProductPlan};
use super::keys::{has_odd_corners, on_top};
use super::layout::Orbit::{self, *};
use super::layout::{LAYOUT, RL, UD};
use super::move_sets::{keeps_axes, keeps_one_axis};
use super::pace::Pace;
use super::phase::{Layers, Phase, weight};
use super::pieces::{Pieces, is_odd};
use super::step::Step;
use super::tables::Filling::Smoothed;
use super::tables::Shelf;
use crate::TableError;

const BAR: [Orbit; 3] = [LeftObliques, RightObliques, TCentres];

pub(super) struct Large<'a> {
    steps: Vec<Step>,
    bar_moves: [MaskMoves<'a>; 3],
    /// On one axis, the obliques beside each inner X-centre.
    corner_blocks: Product<'a, 3>,
    /// On one axis, the outer T-centre beside each inner one.
    middle_blocks: Product<'a, 2>,
}

impl<'a> Large<'a> {
    pub fn on(shelf: &mut Shelf<'a>) -> Result<Large<'a>, TableError> {
        let (steps, sorted) = (Step::those(|_| true), Step::those(keeps_axes));
        let later_steps = &Step::those(|step| keeps_axes(step) && step.width() != 2);
        let [left, right, middle] = BAR.map(|orbit| MaskMoves::on(shelf, orbit, &steps));
        let corners = [
            on_top::<{ InnerXCentres as usize }>(),
            on_top::<{ LeftObliques as usize }>(),
            on_top::<{ RightObliques as usize }>(),
        ];
        let middles = [on_top::<{ InnerTCentres as usize }>(), on_top::<{ TCentres as usize }>()];
        Ok(Large {
            bar_moves: [left?, right?, middle?],
            corner_blocks: Product::on(
                shelf,
                ProductPlan {
                    later_steps,
                    ..ProductPlan::new(corners, &sorted, Smoothed { sweeps: 10 })
                },
            )?,
            middle_blocks: Product::on(
                shelf,
                ProductPlan {
                    later_steps,
                    ..ProductPlan::new(middles, &sorted, Smoothed { sweeps: 12 })
                },
            )?,
            steps,
        })
    }

    /// A 6x6 needs the 4x4's tables.
    pub fn reduce(
        &self,
        cube: Candidate,
        five: &Five,
        four: Option<&Four>,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        if let Some(cube) = as_five(cube.clone()) {
            return five.reduce(cube, Layers::Outer, pace);
        }
        let is_odd = cube.cube.has(Midges);
        let pool = if is_odd {
            let pool =
                five.sort_first_axis(each_axis(vec![cube]).collect(), Layers::Inner, pace)?;
            self.join_bars(pool, RL, keeps_one_axis, pace)?
        } else {
            let colourings =
                LAYOUT.rotations().iter().step_by(4).map(|it| cube.clone().recoloured(it));
            self.sort_and_join(
                each_axis(colourings.collect()).collect(),
                RL,
                &five.first_axis[0],
                pace,
            )?
        };
        let pool = five.sort_first_axis(pool, Layers::Outer, pace)?;
        let pool = if is_odd {
            let pool = five.sort_other_axes(pool, Layers::Inner, pace)?;
            self.join_bars(pool, UD, keeps_axes, pace)?
        } else {
            self.sort_and_join(pool, UD, &five.other_axes[0], pace)?
        };
        let pool = five.sort_other_axes(pool, Layers::Outer, pace)?;
        let pool = self.build_blocks(pool, pace)?;
        let pool = if is_odd {
            five.pair_edges(pool, Layers::Inner, pace)?
        } else {
            four?.pair_wings(&pool, Layers::Inner, Pace { width: pace.share(0.25), ..pace })?
        };
        five.pair_edges(pool.into_iter().filter_map(as_five).collect(), Layers::Outer, pace)
    }

    fn bars(&self, two: [usize; 2], axis: usize) -> Bars<'_> {
        Bars { steps: &self.steps, orbits: two.map(|at| (BAR[at], self.bar_moves[at])), axis }
    }

    /// On a 6x6, brings an axis's inner centres to it, and its obliques into bars.
    fn sort_and_join(
        &self,
        pool: Vec<Candidate>,
        axis: usize,
        inner: &dyn Gauge,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let (bars, steps) =
            (self.bars([0, 1], axis), Step::those(|it| axis == RL || keeps_one_axis(it)));
        let phase = Phase::new(Layers::All, &steps)
            .with_view(inner, Layers::Inner, None, weight(1.0, 2.0))
            .with(&bars, weight(0.2, 2.0));
        pace.search(Beam::from_pool(&phase, pool), 0.7, 0.3)
    }

    /// On a 7x7, brings an axis's obliques and outer T-centres into bars. Doing that together with
    /// the inner centres leaves a beam stuck, since each last piece of one undoes the other.
    fn join_bars(
        &self,
        pool: Vec<Candidate>,
        axis: usize,
        keeps_inner: fn(Step) -> bool,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let bars = [[0, 1], [0, 2], [1, 2]].map(|two| self.bars(two, axis));
        let steps =
            Step::those(|it| keeps_inner(it) || it.width() == 2 && (axis == RL || it.axis() == RL));
        let phase = bars
            .iter()
            .fold(Phase::new(Layers::All, &steps), |phase, it| phase.with(it, weight(1.0, 1.0)));
        pace.search(Beam::from_pool(&phase, pool), 1.0, 0.3)
    }

    /// Gives the centres in each block that three layers turn together one colour. The outer
    /// X-centres are left out.
    fn build_blocks(&self, pool: Vec<Candidate>, pace: Pace) -> Option<Vec<Candidate>> {
        let is_odd = pool.first()?.cube.has(Midges);
        let mut phase = Phase::new(Layers::All, self.corner_blocks.steps());
        for rotation in LAYOUT.each_axis().map(Some) {
            phase = phase.with_view(&self.corner_blocks, Layers::All, rotation, weight(1.0, 1.5));
            if is_odd {
                phase =
                    phase.with_view(&self.middle_blocks, Layers::All, rotation, weight(0.7, 1.5));
            }
        }
        pace.search(Beam::from_pool(&phase, pool), 1.0, if is_odd { 0.03 } else { 0.3 })
    }
}

/// The cube with its colours named after its inner centres, if turns of one and two layers can solve it.
fn as_five(candidate: Candidate) -> Option<Candidate> {
    let (cube, solved) = (candidate.cube, Pieces::solved(&[]));
    let rotations = &LAYOUT.rotations()[..if cube.has(Midges) { 1 } else { 24 }];
    let rotation = rotations.iter().find(|rotation| {
        cube[InnerXCentres].map(|home| 4 * rotation.faces[usize::from(home / 4)])
            == solved[InnerXCentres]
    })?;
    let candidate = candidate.recoloured(rotation);
    let (cube, wings) = (&candidate.cube, candidate.cube[InnerWings]);
    let is_whole = if cube.has(Midges) {
        cube[InnerTCentres] == solved[InnerTCentres]
            && cube[TCentres] == cube[LeftObliques]
            && cube[Midges] == wings
    } else {
        let partners =
            from_fn(|slot| LAYOUT.across[usize::from(wings[usize::from(LAYOUT.across[slot])])]);
        partners == wings
            && !is_odd(&wings)
            && is_odd(&cube.edges(InnerWings, 0)) == has_odd_corners(cube)
    };
    (is_whole && cube[LeftObliques] == cube[RightObliques]).then_some(candidate)
}
