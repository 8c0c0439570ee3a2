//! How the cube was held for each view: a beam search over the 24 holds of each.

use untwist_cube::{Face, Size, geometry};

use super::holds::{Hold, Scheme, schemes};
use super::matching;
use crate::colour::Costs;

/// The costs of views that are not in the expected order, of a scheme that is not the user's, and
/// of a face that is seen again.
const DISORDER_COST: f32 = 8.0;
const SCHEME_COST: f32 = 6.0;
const REPEAT_COST: f32 = 3.0;
/// An arrangement is dropped when it costs this much more than the best so far.
const BEAM_DEPTH: f32 = 16.0;

/// Some views with the evidence of their stickers, one after another.
pub(super) struct Puzzle<'a> {
    pub size: Size,
    /// The faces that each view shows.
    pub views: &'a [Vec<Face>],
    pub evidence: &'a [Costs],
}

#[derive(Clone)]
pub(super) struct Arrangement {
    pub scheme: Scheme,
    /// One for each view, as far as they are placed.
    pub holds: Vec<Hold>,
    /// What it costs before any sticker is looked at.
    pub surprise: f32,
    /// No cube that is arranged so costs less.
    pub bound: f32,
}

impl Puzzle<'_> {
    /// The position on the net of each sticker of the views that these holds are for.
    pub fn positions(&self, holds: &[Hold]) -> impl Iterator<Item = usize> {
        self.views.iter().zip(holds).flat_map(|(view, hold)| {
            view.iter()
                .flat_map(|&face| geometry::stickers_of(self.size, face))
                .map(|place| hold.sticker(place))
        })
    }

    /// For each position on the net, the cost of each face's colour.
    pub fn gathered(&self, arrangement: &Arrangement) -> Vec<Costs> {
        let mut net = vec![[0.0; 6]; self.size.sticker_count()];
        add(&mut net, self.positions(&arrangement.holds), self.evidence, arrangement.scheme);
        net
    }

    /// Where the views are held as expected, one relative to another. The cheapest come first.
    pub fn in_order(&self, expected: &[Hold], surprise: f32) -> Vec<Arrangement> {
        let arranged = |scheme, whole: &Hold| {
            let holds: Vec<Hold> = expected.iter().map(|hold| whole.then(hold)).collect();
            let surprise =
                surprise + scheme_cost(scheme) + REPEAT_COST * self.repeats(&holds) as f32;
            let mut arrangement = Arrangement { scheme, holds, surprise, bound: 0.0 };
            arrangement.bound =
                surprise + matching::bound(self.size, &self.gathered(&arrangement), f32::INFINITY);
            arrangement
        };
        let mut all: Vec<_> = schemes()
            .flat_map(|scheme| self.first_holds().iter().map(move |whole| arranged(scheme, whole)))
            .collect();
        all.sort_by(|one, other| one.bound.total_cmp(&other.bound));
        all
    }

    /// The same for views in any order and any way up, keeping so many at each step.
    pub fn in_any_order(&self, scheme: Scheme, width: usize) -> Vec<Arrangement> {
        let surprise = DISORDER_COST + scheme_cost(scheme);
        let mut beam = vec![Arrangement { scheme, holds: Vec::new(), surprise, bound: surprise }];
        let mut evidence = self.evidence;
        for view in self.views {
            let (mut next, mut enough) = (Vec::new(), f32::INFINITY);
            let places: Vec<usize> =
                view.iter().flat_map(|&face| geometry::stickers_of(self.size, face)).collect();
            for parent in &beam {
                let (before, seen) = (self.gathered(parent), self.faces_seen(&parent.holds));
                let mut net = before.clone();
                for hold in
                    if parent.holds.is_empty() { self.first_holds() } else { Hold::all(self.size) }
                {
                    let repeats =
                        view.iter().filter(|&&face| seen[hold.face_on(face).index()] > 0).count();
                    let surprise = parent.surprise + REPEAT_COST * repeats as f32;
                    net.copy_from_slice(&before);
                    add(
                        &mut net,
                        places.iter().map(|&place| hold.sticker(place)),
                        evidence,
                        scheme,
                    );
                    let bound = surprise + matching::bound(self.size, &net, enough - surprise);
                    if bound < enough {
                        enough = enough.min(bound + BEAM_DEPTH);
                        next.push((bound, surprise, parent, *hold));
                    }
                }
            }
            next.sort_by(|one, other| one.0.total_cmp(&other.0));
            let extended = next.into_iter().take_while(|next| next.0 < enough).take(width).map(
                |(bound, surprise, parent, hold)| Arrangement {
                    scheme,
                    holds: [&parent.holds[..], &[hold]].concat(),
                    surprise,
                    bound,
                },
            );
            beam = extended.collect();
            evidence = &evidence[places.len()..];
        }
        beam
    }

    /// How often each face of the net is seen.
    pub fn faces_seen(&self, holds: &[Hold]) -> [usize; 6] {
        let mut seen = [0; 6];
        for (view, hold) in self.views.iter().zip(holds) {
            view.iter().for_each(|&face| seen[hold.face_on(face).index()] += 1);
        }
        seen
    }

    fn repeats(&self, holds: &[Hold]) -> usize {
        self.faces_seen(holds).iter().map(|count| count.saturating_sub(1)).sum()
    }

    /// Without centres, all holds of the first view are as good.
    fn first_holds(&self) -> &'static [Hold] {
        &Hold::all(self.size)[..if geometry::centres(self.size).is_empty() { 1 } else { 24 }]
    }
}

fn scheme_cost(scheme: Scheme) -> f32 {
    if scheme.is_sorted() { 0.0 } else { SCHEME_COST }
}

fn add(
    net: &mut [Costs],
    positions: impl Iterator<Item = usize>,
    evidence: &[Costs],
    scheme: Scheme,
) {
    for (at, costs) in positions.zip(evidence) {
        net[at].iter_mut().zip(scheme).for_each(|(sum, colour)| *sum += costs[usize::from(colour)]);
    }
}
