//! The likeliest arrangements of some views, each with its likeliest cube.

use std::collections::HashSet;

use untwist_cube::Orientation;

use super::arrangement::{Arrangement, DISORDER_COST, Observations, Premise};
use super::{matching, schemes};
use crate::colour::likeliest;
use crate::ranking::rising;

/// A sticker is unsure if another cube within this cost has another colour there: 1 chance in 55.
pub(super) const DOUBT: f32 = 4.0;
/// If leaving out another view costs no more than this, it may as well be the foreign one.
pub(super) const TIE: f32 = 1.5;
/// The search goes up to each of these costs in turn, with a beam of this width.
const ROUNDS: [(f32, usize); 4] = [
    (DISORDER_COST + 6.0, 4096),
    (DISORDER_COST + 12.0, 1024),
    (DISORDER_COST + 22.0, 128),
    (f32::INFINITY, 16),
];
const FINALISTS: usize = 24;

/// An arrangement with its likeliest cube.
pub(super) struct Trial {
    pub arrangement: Arrangement,
    pub marginals: matching::Marginals,
    pub cost: f32,
}

impl Trial {
    fn new(observations: &Observations, arrangement: Arrangement) -> Trial {
        let mut net = observations.gathered(&arrangement);
        // Ties would let two stickers choose from different cubes. These amounts break them.
        for (at, cost) in net.as_flattened_mut().iter_mut().enumerate() {
            *cost += (at * at * 7919 % 1009) as f32 * 1e-5;
        }
        let marginals = matching::marginals(observations.size, &net);
        let cost = arrangement.surprise + marginals[0][likeliest(&marginals[0])];
        Trial { arrangement, marginals, cost }
    }

    pub fn colours(&self) -> Vec<usize> {
        self.marginals
            .iter()
            .map(|costs| self.arrangement.scheme[likeliest(costs)].into())
            .collect()
    }

    /// The colour that it gives each sticker of the views. Those of a foreign view are as they look.
    pub fn labels(&self, observations: &Observations) -> Vec<usize> {
        let colours = self.colours();
        (observations.positions(&self.arrangement.orientations).zip(observations.evidence))
            .map(|(at, costs)| at.map_or_else(|| likeliest(costs), |at| colours[at]))
            .collect()
    }

    /// The view of each sticker whose pixels it overrules by more than this.
    pub fn overruled(&self, observations: &Observations, cost: f32) -> Vec<usize> {
        let views = (0..observations.views.len())
            .flat_map(|view| observations.places(view).map(move |_| view));
        (self.labels(observations).into_iter().zip(observations.evidence).zip(views))
            .filter_map(|((colour, costs), view)| (costs[colour] > cost).then_some(view))
            .collect()
    }
}

pub(super) struct Search<'a> {
    observations: &'a Observations<'a>,
    /// The cheapest first.
    pub trials: Vec<Trial>,
    /// A face of one colour looks the same any way up, so many arrangements may be one.
    tried: HashSet<(schemes::Scheme, Option<usize>, Vec<usize>)>,
}

impl<'a> Search<'a> {
    pub fn new(observations: &'a Observations<'a>) -> Search<'a> {
        Search { observations, trials: Vec::new(), tried: HashSet::new() }
    }

    /// Tries the views in some likely orders and in any other, with each choice of a view to leave
    /// out. The search widens only while a dearer arrangement could matter.
    pub fn widen(&mut self, orders: &[Vec<Orientation>], foreign: &[Option<usize>]) {
        for (reach, width) in ROUNDS {
            self.in_order(orders, foreign, reach);
            self.try_all(foreign, reach, |observations, premise, ceiling| {
                observations.in_any_order(premise, width, ceiling)
            });
            if self.ceiling() <= reach {
                break;
            }
        }
    }

    /// Tries them only in these orders, of which the first is the likeliest.
    pub fn in_order(&mut self, orders: &[Vec<Orientation>], foreign: &[Option<usize>], reach: f32) {
        for (order, rank) in orders.iter().zip(0u8..) {
            let mirrored = Vec::from_iter(order.iter().map(|it| it.mirrored()));
            self.try_all(foreign, reach, |observations, premise, ceiling| {
                let orders =
                    [Some(order), (premise.scheme == schemes::MIRRORED).then_some(&mirrored)];
                (orders.into_iter().flatten())
                    .flat_map(|order| observations.in_order(premise, order, rank.into(), ceiling))
                    .collect()
            });
        }
    }

    /// What costs more than this is no rival to the best so far.
    fn ceiling(&self) -> f32 {
        let margin = |best: &Trial| if best.arrangement.foreign().is_some() { TIE } else { DOUBT };
        self.trials.first().map_or(f32::INFINITY, |best| best.cost + margin(best))
    }

    /// Tries the cheapest arrangements that any premise gives below a cost.
    fn try_all(
        &mut self,
        foreign: &[Option<usize>],
        reach: f32,
        arrange: impl Fn(&Observations, Premise, f32) -> Vec<Arrangement>,
    ) {
        let (observations, mut arrangements) = (self.observations, Vec::<Arrangement>::new());
        let mut ceiling = self.ceiling().min(reach);
        for scheme in schemes::all(observations.size) {
            for &foreign in foreign {
                let found = arrange(observations, Premise { scheme, foreign }, ceiling);
                // The likeliest is tried at once, since its cost may spare most of the other premises.
                let likeliest = found.iter().min_by(|one, other| one.bound.total_cmp(&other.bound));
                if let Some(likeliest) = likeliest.filter(|it| it.bound + DOUBT < ceiling) {
                    self.try_one(likeliest.clone());
                    ceiling = ceiling.min(self.ceiling());
                }
                arrangements.extend(found);
            }
        }
        arrangements.sort_by_cached_key(|it| rising(it.bound));
        let most = self.trials.len() + FINALISTS;
        for arrangement in arrangements {
            if self.trials.len() == most || arrangement.bound > self.ceiling() {
                break;
            }
            self.try_one(arrangement);
        }
    }

    fn try_one(&mut self, arrangement: Arrangement) {
        let looks = Vec::from_iter(self.observations.gathered(&arrangement).iter().map(likeliest));
        if self.tried.insert((arrangement.scheme, arrangement.foreign(), looks)) {
            self.trials.push(Trial::new(self.observations, arrangement));
            self.trials.sort_by_cached_key(|it| rising(it.cost));
        }
    }
}
