//! How the cube was held for each view: a beam search over the orientations of each.

use untwist_cube::{Face, Orientation, Puzzle};

use super::matching;
use super::schemes::{self, Scheme};
use crate::colour::Costs;
use crate::ranking::rising;
use crate::size::{is_pocket, stickers_of};

/// The costs of views that are not in the expected order, and of a face that is seen again
/// where that leaves another unseen.
pub(super) const DISORDER_COST: f32 = 8.0;
const REPEAT_COST: f32 = 3.0;
/// A face of another cube is often much like one of this, unless it has a centre and more stickers.
const POCKET_REPEAT_COST: f32 = 5.0;
/// The cost of each sticker in a view of some other cube, where any colour is as likely.
const FOREIGN_COST: f32 = 1.5;
/// Such a view costs this much more among views in order, or one that is merely turned would pass for it.
const FOREIGN_IN_ORDER_COST: f32 = 3.0;
/// An arrangement is dropped when it costs this much more than the best so far.
const BEAM_DEPTH: f32 = 16.0;

/// Some views with the evidence of their stickers, one after another.
pub(super) struct Observations<'a> {
    pub size: Puzzle,
    /// The faces that each view shows.
    pub views: &'a [Vec<Face>],
    pub evidence: &'a [Costs],
}

/// What is supposed before any view is placed.
#[derive(Clone, Copy)]
pub(super) struct Premise {
    pub scheme: Scheme,
    /// A view that is of another cube, or of this one in another state.
    pub foreign: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Arrangement {
    pub scheme: Scheme,
    /// One for each view, as far as they are placed. A foreign view has none.
    pub orientations: Vec<Option<Orientation>>,
    /// What it costs before any sticker is looked at.
    pub surprise: f32,
    /// No cube that is arranged so costs less.
    pub bound: f32,
}

impl Arrangement {
    pub fn foreign(&self) -> Option<usize> {
        self.orientations.iter().position(Option::is_none)
    }
}

impl Observations<'_> {
    /// The place on the held cube of each sticker of a view.
    pub fn places(&self, view: usize) -> impl Iterator<Item = usize> {
        self.views[view].iter().flat_map(|&face| stickers_of(self.size, face))
    }

    /// The position on the net of each sticker of the views that these orientations are for.
    pub fn positions(
        &self,
        orientations: &[Option<Orientation>],
    ) -> impl Iterator<Item = Option<usize>> {
        orientations.iter().enumerate().flat_map(|(view, orientation)| {
            self.places(view)
                .map(|place| orientation.as_ref().map(|orientation| orientation.sticker(place)))
        })
    }

    /// For each position on the net, the cost of each face's colour.
    pub fn gathered(&self, arrangement: &Arrangement) -> Vec<Costs> {
        let mut net = vec![[0.0; 6]; self.size.sticker_count()];
        add(&mut net, self.positions(&arrangement.orientations), self.evidence, arrangement.scheme);
        net
    }

    /// Where the views are held as expected, one relative to another, for less than `ceiling`.
    pub fn in_order(
        &self,
        premise: Premise,
        expected: &[Orientation],
        surprise: f32,
        ceiling: f32,
    ) -> Vec<Arrangement> {
        let foreign = premise.foreign.map_or(0.0, |_| FOREIGN_IN_ORDER_COST);
        let surprise = surprise + foreign + self.cost_of(premise);
        let arranged = |whole: Orientation| {
            let placed = |(view, orientation)| {
                (premise.foreign != Some(view)).then(|| whole.then(orientation))
            };
            let orientations = Vec::from_iter(expected.iter().copied().enumerate().map(placed));
            let surprise = surprise + self.repeats_cost(premise, self.faces_seen(&orientations));
            let unbounded =
                Arrangement { scheme: premise.scheme, orientations, surprise, bound: 0.0 };
            let least = matching::bound(self.size, &self.gathered(&unbounded), ceiling - surprise);
            Arrangement { bound: surprise + least, ..unbounded }
        };
        let wholes = self.orientations(true).filter(|_| surprise < ceiling);
        wholes.map(arranged).filter(|arrangement| arrangement.bound < ceiling).collect()
    }

    /// The same for views in any order and any way up, keeping so many at each step.
    pub fn in_any_order(&self, premise: Premise, width: usize, ceiling: f32) -> Vec<Arrangement> {
        let (scheme, surprise) = (premise.scheme, DISORDER_COST + self.cost_of(premise));
        let start = Arrangement { scheme, orientations: Vec::new(), surprise, bound: surprise };
        let mut beam = Vec::from_iter((surprise < ceiling).then_some(start));
        let mut rest = self.evidence;
        for (view, faces) in self.views.iter().enumerate() {
            let places = Vec::from_iter(self.places(view));
            let evidence;
            (evidence, rest) = rest.split_at(places.len());
            if premise.foreign == Some(view) {
                beam.iter_mut().for_each(|arrangement| arrangement.orientations.push(None));
                continue;
            }
            let (mut next, mut enough) = (Vec::new(), ceiling);
            for parent in &beam {
                let (before, seen) = (self.gathered(parent), self.faces_seen(&parent.orientations));
                let mut net = before.clone();
                for orientation in self.orientations(seen == [0; 6]) {
                    let mut seen = seen;
                    faces.iter().for_each(|&face| seen[orientation.face_on(face).index()] += 1);
                    let surprise = surprise + self.repeats_cost(premise, seen);
                    if parent.bound - parent.surprise + surprise >= enough {
                        continue;
                    }
                    net.copy_from_slice(&before);
                    let positions = places.iter().map(|&place| Some(orientation.sticker(place)));
                    add(&mut net, positions, evidence, scheme);
                    let bound = surprise + matching::bound(self.size, &net, enough - surprise);
                    if bound < enough {
                        enough = enough.min(bound + BEAM_DEPTH);
                        next.push((bound, surprise, parent, orientation));
                    }
                }
            }
            next.sort_by_cached_key(|it| rising(it.0));
            let extended = next.into_iter().take_while(|next| next.0 < enough).take(width).map(
                |(bound, surprise, parent, orientation)| Arrangement {
                    scheme,
                    orientations: [&parent.orientations[..], &[Some(orientation)]].concat(),
                    surprise,
                    bound,
                },
            );
            beam = extended.collect();
        }
        beam
    }

    /// How often each face of the net is seen.
    pub fn faces_seen(&self, orientations: &[Option<Orientation>]) -> [usize; 6] {
        let mut seen = [0; 6];
        for (view, orientation) in self.views.iter().zip(orientations) {
            let faces = orientation
                .iter()
                .flat_map(|orientation| view.iter().map(|&face| orientation.face_on(face)));
            faces.for_each(|face| seen[face.index()] += 1);
        }
        seen
    }

    fn cost_of(&self, Premise { scheme, foreign }: Premise) -> f32 {
        let stickers = foreign.map_or(0, |view| self.places(view).count());
        schemes::cost(scheme) + FOREIGN_COST * stickers as f32
    }

    fn repeats_cost(&self, premise: Premise, seen: [usize; 6]) -> f32 {
        let placed =
            self.views.iter().enumerate().filter(|&(view, _)| premise.foreign != Some(view));
        let unavoidable = placed.map(|(_, faces)| faces.len()).sum::<usize>();
        let unavoidable = unavoidable.saturating_sub(self.size.face_count());
        let repeats: usize = seen.iter().map(|count| count.saturating_sub(1)).sum();
        let each = if is_pocket(self.size) { POCKET_REPEAT_COST } else { REPEAT_COST };
        each * repeats.saturating_sub(unavoidable) as f32
    }

    /// Without centres, all orientations of the first view are as good, but that a quarter turn
    /// exchanges a Skewb's two orbits of corners.
    fn orientations(&self, is_first: bool) -> impl Iterator<Item = Orientation> {
        let (model, all) = (self.size.model(), Orientation::all(self.size));
        let (is_free, corners) = (is_first && model.centres().is_empty(), &model.orbits()[0].slots);
        let exchanges = |it: &Orientation| {
            corners.iter().all(|slot| !slot.contains(&it.sticker(corners[0][0])))
        };
        let exchanged = is_free.then(|| all.clone().find(exchanges)).flatten();
        all.take(if is_free { 1 } else { usize::MAX }).chain(exchanged)
    }
}

fn add(
    net: &mut [Costs],
    positions: impl Iterator<Item = Option<usize>>,
    evidence: &[Costs],
    scheme: Scheme,
) {
    for (at, costs) in positions.zip(evidence).filter_map(|(at, costs)| Some((at?, costs))) {
        net[at].iter_mut().zip(scheme).for_each(|(sum, colour)| *sum += costs[usize::from(colour)]);
    }
}
