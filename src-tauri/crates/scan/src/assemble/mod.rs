//! From views to a cube: the likeliest orientations, pieces and colours together, and what is still in doubt.

mod arrangement;
mod listed;
mod loose;
mod matching;
mod mirror;
mod rescan;
mod schemes;
mod search;
mod suspects;

use untwist_cube::{Face, Orientation, Puzzle, Stickers};

pub(crate) use mirror::mirrored_face;
pub use rescan::Known;

use crate::View;
use crate::colour::{Costs, Fit, Samples, Shades, likeliest};
use crate::size::faces_of;
use arrangement::Observations;
use search::{DOUBT, Search, TIE, Trial};

/// It is unsure too if the pieces overrule its pixels by this much.
const OVERRULED: f32 = 1.0;
/// By this much, they are not allowed to: the sticker is read as it looks.
const CLEAR: f32 = 7.5;
/// A sticker that is overruled by this much fits no cube with the others.
const MISFIT: f32 = 0.8 * CLEAR;

/// What some views say of a cube.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The size of the cube.
    pub size: Puzzle,
    /// Colours are numbered as the [`Shades`] are. A face that is not seen is only a guess.
    pub stickers: Stickers,
    /// The positions that are close calls.
    pub unsure: Vec<usize>,
    /// How often each face is seen.
    pub seen: [usize; 6],
    /// How the cube is held in each view, but for one that is left out since it does not fit.
    pub orientations: Vec<Option<Orientation>>,
    /// The views that do not fit the others, or one of which does not. With any, the stickers are
    /// not to be trusted.
    pub suspects: Vec<usize>,
    /// How many stickers clearly fit no cube, in the views that are not left out.
    pub misfits: usize,
    /// Whether its colours are the user's as a mirror shows them. A solved cube is solved either way.
    pub is_mirrored: bool,
}

impl Reading {
    /// Reads views of this size, of which there is at least one. Each of the `orders` is a likely way
    /// to have held the cube for them, the likeliest first.
    pub(crate) fn new(
        size: Puzzle,
        views: &[View],
        shades: &Shades,
        orders: &[Vec<Orientation>],
    ) -> Reading {
        let each = (0..views.len()).filter(|_| views.len() > 1).map(Some);
        // Leaving out none comes last: it has the most cost to spare, and so the widest search.
        let foreign = Vec::from_iter(each.chain([None]));
        Reading::leaving_out(&foreign, size, views, shades, orders)
    }

    /// The same with no view left out, however badly they fit, and so with no sticker sure.
    pub(crate) fn forced(
        size: Puzzle,
        views: &[View],
        shades: &Shades,
        orders: &[Vec<Orientation>],
    ) -> Reading {
        let unsure = (0..size.sticker_count()).collect();
        Reading { unsure, ..Reading::leaving_out(&[None], size, views, shades, orders) }
    }

    fn leaving_out(
        foreign: &[Option<usize>],
        size: Puzzle,
        views: &[View],
        shades: &Shades,
        orders: &[Vec<Orientation>],
    ) -> Reading {
        let samples = Samples::of(views);
        let mut fit = samples.fit(shades);
        // Only a whole cube shows that one of the usual colours is absent.
        if views.iter().map(|view| view.faces.len()).sum::<usize>() >= size.face_count() {
            let better = std::iter::successors(fit.with_another_shade(), Fit::with_another_shade);
            fit = better.take(3).last().unwrap_or(fit);
        }
        let views: &[Vec<Face>] = &Vec::from_iter(
            views.iter().map(|view| view.faces.iter().map(|face| face.face).collect()),
        );
        let search = |evidence: &[Costs]| {
            let observations = Observations { size, views, evidence };
            let mut search = Search::new(&observations);
            search.widen(orders, foreign);
            search.trials
        };
        let mut evidence = fit.evidence();
        let mut trials = search(&evidence);
        // The pieces tell which stickers have one colour, and that sharpens the colours.
        for _ in 0..2 {
            let labels = trials[0].labels(&Observations { size, views, evidence: &evidence });
            if labels.iter().zip(&evidence).all(|(&colour, costs)| costs[colour] == 0.0) {
                break;
            }
            fit = fit.given(&labels);
            evidence = fit.evidence();
            trials = search(&evidence);
        }
        Reading::of(&Observations { size, views, evidence: &evidence }, &trials)
    }

    fn of(observations: &Observations, trials: &[Trial]) -> Reading {
        let (best, size) = (&trials[0], observations.size);
        let (scheme, orientations) =
            (best.arrangement.scheme, best.arrangement.orientations.clone());
        let (mut colours, net) = (best.colours(), observations.gathered(&best.arrangement));
        let above_least = |costs: &Costs, at: usize| costs[at] - costs[likeliest(costs)];

        let mut is_unsure = vec![false; colours.len()];
        let is_rival = |other: &&Trial| {
            other.cost < best.cost + DOUBT && other.arrangement.foreign().is_none()
        };
        for rival in trials[1..].iter().filter(is_rival).map(Trial::colours) {
            // The faces of a solved cube fit together in any scheme, and it is solved in each.
            if is_solved(size, &rival) && is_solved(size, &colours) {
                continue;
            }
            let differences = |orientation: Orientation| {
                Vec::from_iter(
                    (0..colours.len()).filter(|&at| rival[orientation.sticker(at)] != colours[at]),
                )
            };
            let fewest = Orientation::all(size).map(differences).min_by_key(Vec::len);
            fewest.into_iter().flatten().for_each(|at| is_unsure[at] = true);
        }
        for (at, marginals) in best.marginals.iter().enumerate() {
            let face = likeliest(marginals);
            let overruled = above_least(&net[at], face);
            is_unsure[at] |= overruled > OVERRULED
                || (0..6).any(|other| other != face && above_least(marginals, other) < DOUBT);
            if overruled > CLEAR {
                colours[at] = scheme[likeliest(&net[at])].into();
            }
        }
        // With so much in doubt, a view may be of something else, and then no sticker is sure.
        if 2 * is_unsure.iter().filter(|&&is_unsure| is_unsure).count() > colours.len() {
            is_unsure.fill(true);
        }
        Reading {
            stickers: Stickers::from_fn(size, |at| colours[at] as u8),
            unsure: (0..colours.len()).filter(|&at| is_unsure[at]).collect(),
            size,
            seen: observations.faces_seen(&orientations),
            orientations,
            misfits: best.overruled(observations, MISFIT).len(),
            suspects: suspects::of(observations, trials),
            is_mirrored: scheme == schemes::MIRRORED && !is_solved(size, &colours),
        }
    }

    /// The faces that no view shows.
    pub fn missing(&self) -> Vec<Face> {
        faces_of(self.size).filter(|face| self.seen[face.index()] == 0).collect()
    }

    /// The faces of the net that a view shows, given its number.
    pub(crate) fn faces_in(&self, at: usize, view: &View) -> impl Iterator<Item = Face> {
        let orientation = self.orientations[at];
        view.faces.iter().filter_map(move |seen| Some(orientation?.face_on(seen.face)))
    }

    /// Whether the views cannot all be of one cube, in one state.
    pub fn is_mixed(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// The same cube, turned so that one view has this orientation.
    pub(crate) fn held_for(&self, view: usize, wanted: Orientation) -> Reading {
        let size = self.size;
        let all = || Orientation::all(size);
        let from = |turn: Orientation, old: Orientation| {
            all().find(|&new| turn.then(new) == old).unwrap_or(old)
        };
        let turn =
            all().find(|turn| Some(turn.then(wanted)) == self.orientations[view]).unwrap_or(wanted);
        let mut seen = [0; 6];
        faces_of(size).for_each(|face| seen[face.index()] = self.seen[turn.face_on(face).index()]);
        Reading {
            stickers: Stickers::from_fn(size, |at| self.stickers.colours()[turn.sticker(at)]),
            unsure: (0..size.sticker_count())
                .filter(|&at| self.unsure.contains(&turn.sticker(at)))
                .collect(),
            seen,
            orientations: self
                .orientations
                .iter()
                .map(|it| it.map(|old| from(turn, old)))
                .collect(),
            ..self.clone()
        }
    }

    /// The colour of a face's centre, where the cube has centres.
    pub fn centre(&self, face: Face) -> Option<u8> {
        self.size.model().centres().get(face.index()).map(|&at| self.stickers.colours()[at])
    }
}

fn is_solved(size: Puzzle, colours: &[usize]) -> bool {
    colours.chunk_by(usize::eq).count() == size.face_count()
}
