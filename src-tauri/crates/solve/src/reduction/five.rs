//! The 5x5's five phases. They also serve the inner and the outer layers of larger cubes.

use std::array::from_fn;

use untwist_cube::pieces::all_permutations;

use super::beam::Beam;
use super::candidate::Candidate;
use super::gauges::{Gauge, Masks, Product, ProductPlan, Reading};
use super::keys::{
    self, EDGE_PIECES, HIGH, LOW, MIDGE, S_SLICE, centres, partners, s_slice_pieces,
};
use super::layout::Orbit::{TCentres, Wings, XCentres};
use super::layout::{FB, LAYOUT, RL, Slots, Symmetry, UD};
use super::move_sets::{
    keeps_axes, keeps_e_slice, keeps_one_axis, keeps_orientation, keeps_s_slice, of_five,
};
use super::pace::Pace;
use super::phase::{Layers, Phase, weight};
use super::pieces::{Pieces, inverse, slots_on};
use super::tables::Filling::{self, Smoothed};
use super::tables::{Likeness, Shelf};
use crate::TableError;

pub(super) struct Five<'a> {
    /// For X-centres and for T-centres.
    pub first_axis: [Masks<'a>; 2],
    pub other_axes: [Product<'a, 2>; 2],
    high_wings: Masks<'a>,
    flips_and_centres: Product<'a, 2>,
    four_edges: Product<'a, 3>,
    side_centres: Product<'a, 2>,
    /// The high wings with the midges. In a mirror it serves the low ones.
    last_wings: Product<'a, 2>,
    last_pairs: Product<'a, 2>,
    last_centres: Product<'a, 2>,
}

impl<'a> Five<'a> {
    pub fn on(shelf: &mut Shelf<'a>) -> Result<Five<'a>, TableError> {
        let [first, second, third] =
            [of_five(|_| true), of_five(keeps_one_axis), of_five(keeps_axes)];
        let [oriented, fourth, fifth] =
            [keeps_orientation, keeps_e_slice, keeps_s_slice].map(of_five);
        let high = |cube: &Pieces| cube.mask(Wings, |home| LAYOUT.is_high(home));
        let around_fb =
            LAYOUT.symmetries.iter().filter(|it| it.axis(FB) == FB && LAYOUT.keeps_high(it, 0));
        let around_fb = Vec::from_iter(
            around_fb.map(|it| Box::new(|cube: &Pieces| cube.conjugated(it)) as Likeness),
        );
        let last_edges = |partners, depth| ProductPlan {
            likenesses: &around_fb,
            filling: Filling::Exact { depth },
            ..ProductPlan::new([partners, centres::<FB>()], &fifth, Smoothed { sweeps: 0 })
        };
        let four_edges = ProductPlan {
            likenesses: &s_slice_likenesses(),
            filling: Filling::Exact { depth: 10 },
            ..ProductPlan::new(
                [s_slice_pieces::<MIDGE>(), s_slice_pieces::<HIGH>(), s_slice_pieces::<LOW>()],
                &fourth,
                Smoothed { sweeps: 0 },
            )
        };
        let until = |later_steps, plan| ProductPlan { later_steps, ..plan };
        Ok(Five {
            first_axis: [
                Masks::on(
                    shelf,
                    XCentres,
                    |cube| cube.of_axis(XCentres, RL),
                    &first,
                    &[slots_on(RL)],
                    6,
                )?,
                Masks::on(
                    shelf,
                    TCentres,
                    |cube| cube.of_axis(TCentres, RL),
                    &first,
                    &[slots_on(RL)],
                    6,
                )?,
            ],
            other_axes: [
                Product::on(
                    shelf,
                    ProductPlan::new(
                        [keys::X_OF_UD, keys::WING_PARITY],
                        &second,
                        Smoothed { sweeps: 12 },
                    ),
                )?,
                Product::on(
                    shelf,
                    ProductPlan::new(
                        [keys::T_OF_UD, keys::WING_PARITY],
                        &second,
                        Smoothed { sweeps: 12 },
                    ),
                )?,
            ],
            high_wings: Masks::on(shelf, Wings, high, &third, &[high(&Pieces::solved(&[]))], 7)?,
            flips_and_centres: Product::on(
                shelf,
                until(
                    &oriented,
                    ProductPlan::new(
                        [keys::RL_SPLIT, keys::MIDGE_FLIPS],
                        &third,
                        Smoothed { sweeps: 7 },
                    ),
                ),
            )?,
            four_edges: Product::on(shelf, four_edges)?,
            side_centres: Product::on(
                shelf,
                until(
                    &fifth,
                    ProductPlan::new(
                        [centres::<UD>(), centres::<RL>()],
                        &fourth,
                        Smoothed { sweeps: 12 },
                    ),
                ),
            )?,
            last_wings: Product::on(shelf, last_edges(partners::<MIDGE, HIGH>(), 10))?,
            last_pairs: Product::on(shelf, last_edges(partners::<HIGH, LOW>(), 10))?,
            last_centres: Product::on(
                shelf,
                ProductPlan::new(
                    [centres::<FB>(), keys::CENTRES_AROUND_FB],
                    &fifth,
                    Smoothed { sweeps: 12 },
                ),
            )?,
        })
    }

    pub fn reduce(&self, cube: Candidate, layers: Layers, pace: Pace) -> Option<Vec<Candidate>> {
        let pool = self.sort_first_axis(each_axis(vec![cube]).collect(), layers, pace)?;
        let pool = self.sort_other_axes(pool, layers, pace)?;
        self.pair_edges(pool, layers, pace)
    }

    /// Brings the right and left colours to those faces.
    pub fn sort_first_axis(
        &self,
        pool: Vec<Candidate>,
        layers: Layers,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let [x, t] = &self.first_axis;
        let phase =
            Phase::new(layers, x.steps()).with(x, weight(1.0, 3.0)).with(t, weight(1.0, 3.0));
        pace.search(Beam::from_pool(&phase, pool), 1.0, 0.5)
    }

    /// Brings the other colours to their axes, and makes the wings an even permutation.
    pub fn sort_other_axes(
        &self,
        pool: Vec<Candidate>,
        layers: Layers,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let [x, t] = &self.other_axes;
        let phase =
            Phase::new(layers, x.steps()).with(x, weight(1.0, 3.0)).with(t, weight(1.0, 3.0));
        pace.search(Beam::from_pool(&phase, pool), 0.3, 0.03)
    }

    /// Solves centres that are on their axes, and pairs the edges.
    pub fn pair_edges(
        &self,
        pool: Vec<Candidate>,
        layers: Layers,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let pool = self.orient_edges(pool, layers, pace)?;
        let pool = self.pair_four_edges(pool, layers, pace)?;
        let mirror =
            LAYOUT.symmetries.iter().find(|it| it.axis(FB) == FB && !LAYOUT.keeps_high(it, 0));
        let phase = Phase::new(layers, self.last_wings.steps())
            .with(&self.last_wings, weight(1.0, 4.0))
            .with_view(&self.last_wings, layers, mirror, weight(1.0, 4.0))
            .with(&self.last_pairs, weight(1.0, 4.0))
            .with(&self.last_centres, weight(0.15, 4.0));
        pace.search(Beam::from_pool(&phase, pool), 0.4, 0.002)
    }

    fn orient_edges(
        &self,
        pool: Vec<Candidate>,
        layers: Layers,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let phase = Phase::new(layers, self.high_wings.steps())
            .with(&self.high_wings, weight(1.0, 5.0))
            .with(&self.flips_and_centres, weight(0.7, 5.0));
        let mut beam = Beam::new(&phase);
        for candidate in each_axis(pool) {
            let readings = best_flips(&phase, &candidate.cube);
            beam.add(candidate, readings.unwrap_or_default());
        }
        pace.search(beam, 1.5, 0.5)
    }

    fn pair_four_edges(
        &self,
        pool: Vec<Candidate>,
        layers: Layers,
        pace: Pace,
    ) -> Option<Vec<Candidate>> {
        let phase = Phase::new(layers, self.four_edges.steps())
            .with(&self.four_edges, weight(1.0, 3.0))
            .with(&self.side_centres, weight(1.0, 3.0));
        let mut beam = Beam::new(&phase);
        let tipped = LAYOUT.rotation_to([FB, RL, UD]);
        for candidate in pool.into_iter().flat_map(|it| [it.rotated(tipped), it]) {
            let cube = candidate.cube;
            let choices = four_outside_e_slice(&layers.view(&cube));
            beam.add(candidate, choices.filter_map(|names| phase.read(&cube.renamed(&names))));
        }
        pace.search(beam, 1.0, 0.5)
    }
}

pub(super) fn each_axis(pool: Vec<Candidate>) -> impl Iterator<Item = Candidate> {
    let rotations = LAYOUT.each_axis();
    pool.into_iter().flat_map(move |candidate| rotations.map(|it| candidate.rotated(it)))
}

/// An edge may end up flipped, so long as its three pieces agree. Of the 2,048 even choices of
/// which edges do, this gives the readings of the cheapest few.
fn best_flips(phase: &Phase, cube: &Pieces) -> Option<Vec<Vec<Reading>>> {
    const KEPT: usize = 8;
    let read = |cube: &Pieces| <[Reading; 2]>::try_from(phase.read(cube)?).ok();
    let mut readings = read(cube)?;
    // Both readings are sets of bits, which each flip toggles whatever the others do.
    let mut toggles = Vec::new();
    for edge in 0..11 {
        let is_flipped = |slot: usize| [edge, 11].contains(&LAYOUT.edges[slot]);
        let names = from_fn(|slot| if is_flipped(slot) { LAYOUT.across[slot] } else { slot as u8 });
        let flipped = read(&cube.renamed(&names))?;
        toggles.push([flipped[0] ^ readings[0], flipped[1] ^ readings[1]]);
    }
    let mut best = vec![(phase.cost(&readings), readings)];
    for count in 1..1u32 << toggles.len() {
        let toggle = toggles[count.trailing_zeros() as usize];
        readings = [readings[0] ^ toggle[0], readings[1] ^ toggle[1]];
        let cost = phase.cost(&readings);
        if best.get(KEPT - 1).is_none_or(|worst| cost < worst.0) {
            best.insert(best.partition_point(|known| known.0 <= cost), (cost, readings));
            best.truncate(KEPT);
        }
    }
    Some(best.into_iter().map(|(_, readings)| readings.into()).collect())
}

/// For each choice of four edges that have no piece in the E slice, names that make them the S slice's.
fn four_outside_e_slice(cube: &Pieces) -> impl Iterator<Item = Slots> + use<> {
    let inside =
        EDGE_PIECES.iter().flat_map(|&(orbit, side)| cube.edges(orbit, side).into_iter().skip(8));
    let outside = inside.fold(0xfff, |outside: u16, edge| outside & !(1 << edge));
    let subsets =
        std::iter::successors(Some(outside), move |&it| it.checked_sub(1).map(|it| it & outside));
    subsets.filter(|chosen| chosen.count_ones() == 4).map(|chosen| {
        let mut order: [u8; 12] = from_fn(|edge| edge as u8);
        order.sort_by_key(|edge| chosen >> edge & 1);
        order.rotate_left(S_SLICE.start);
        edges_named(&inverse(&order))
    })
}

fn edges_named(names: &[u8; 12]) -> Slots {
    from_fn(|slot| {
        let name = names[usize::from(LAYOUT.edges[slot])];
        LAYOUT.sides[usize::from(name)][usize::from(!LAYOUT.is_high(slot as u8))]
    })
}

/// Four symmetries, each with every order of the S slice's edges.
fn s_slice_likenesses() -> Vec<Likeness> {
    let keeps_axes =
        |it: &&Symmetry| it.axis(UD) == UD && it.axis(FB) == FB && LAYOUT.keeps_high(it, 0);
    let mut likenesses: Vec<Likeness> = Vec::new();
    for order in all_permutations::<4>() {
        let names = edges_named(&from_fn(|edge| {
            if S_SLICE.contains(&edge) { 4 + order[edge - 4] } else { edge as u8 }
        }));
        for symmetry in LAYOUT.symmetries.iter().filter(keeps_axes) {
            likenesses.push(Box::new(move |cube| cube.conjugated(symmetry).renamed(&names)));
        }
    }
    likenesses
}
