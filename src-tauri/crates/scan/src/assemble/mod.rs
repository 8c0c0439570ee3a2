//! From views to a cube: the likeliest holds, pieces and colours together, and what is still in doubt.

mod arrangement;
mod holds;
mod matching;
mod rescan;

use std::collections::HashSet;

use untwist_cube::{Face, Size, Stickers, geometry};

pub use holds::Hold;
pub use rescan::Known;

use crate::View;
use crate::colour::{Costs, Fit, Samples, Shades, likeliest};
use arrangement::{Arrangement, Puzzle};
use holds::schemes;

/// A sticker is unsure if another cube within this cost has another colour there: 1 chance in 55.
const DOUBT: f32 = 4.0;
/// It is unsure too if the pieces overrule its pixels by this much.
const OVERRULED: f32 = 1.0;
/// By this much, they are not allowed to: the sticker is read as it looks.
const CLEAR: f32 = 7.5;
/// So many clear stickers that fit no piece mean that the views are not of one cube.
const MOST_MISFITS: usize = 2;
const WIDE_BEAM: usize = 4096;
const NARROW_BEAM: usize = 100;
const FINALISTS: usize = 24;

/// What some views say of a cube.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Colours are numbered as the [`Shades`] are. A face that is not seen is only a guess.
    pub stickers: Stickers,
    /// The positions that are close calls.
    pub unsure: Vec<usize>,
    /// How often each face is seen.
    pub seen: [usize; 6],
    /// How the cube is held in each view.
    pub holds: Vec<Hold>,
    /// How many stickers clearly fit no cube with the others.
    pub misfits: usize,
}

/// An arrangement with its likeliest cube.
struct Trial {
    arrangement: Arrangement,
    marginals: matching::Marginals,
    cost: f32,
}

impl Trial {
    fn new(puzzle: &Puzzle, arrangement: Arrangement) -> Trial {
        let mut net = puzzle.gathered(&arrangement);
        // Ties would let two stickers choose from different cubes. These amounts break them.
        for (at, cost) in net.as_flattened_mut().iter_mut().enumerate() {
            *cost += (at * at * 7919 % 1009) as f32 * 1e-5;
        }
        let marginals = matching::marginals(puzzle.size, &net);
        let cost = arrangement.surprise + marginals[0][likeliest(&marginals[0])];
        Trial { arrangement, marginals, cost }
    }

    fn colours(&self) -> Vec<usize> {
        self.marginals
            .iter()
            .map(|costs| self.arrangement.scheme[likeliest(costs)].into())
            .collect()
    }

    /// The colour that it gives each sticker of the views.
    fn labels(&self, puzzle: &Puzzle) -> Vec<usize> {
        let colours = self.colours();
        puzzle.positions(&self.arrangement.holds).map(|at| colours[at]).collect()
    }

    /// Whether the views need no better explanation.
    fn is_clean(&self, puzzle: &Puzzle) -> bool {
        let costs = || {
            self.labels(puzzle)
                .into_iter()
                .zip(puzzle.evidence)
                .map(|(colour, costs)| costs[colour])
        };
        costs().all(|cost| cost < CLEAR) && costs().sum::<f32>() < 1.3 * CLEAR
    }
}

/// Adds the arrangements that may come near the best, and leaves the best first.
fn try_all(puzzle: &Puzzle, arrangements: Vec<Arrangement>, trials: &mut Vec<Trial>) {
    // A face of one colour looks the same any way up, so many arrangements may be one.
    let mut tried = HashSet::new();
    for arrangement in arrangements {
        if tried.len() == FINALISTS
            || trials.first().is_some_and(|best| arrangement.bound > best.cost + DOUBT)
        {
            break;
        }
        if tried.insert((
            arrangement.scheme,
            Vec::from_iter(puzzle.gathered(&arrangement).iter().map(likeliest)),
        )) {
            trials.push(Trial::new(puzzle, arrangement));
            trials.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        }
    }
}

/// The likeliest arrangements. The search widens only while none explains the views.
fn search(puzzle: &Puzzle, orders: &[Vec<Hold>]) -> Vec<Trial> {
    let mut trials = Vec::new();
    let is_open = |trials: &[Trial]| !trials.first().is_some_and(|best| best.is_clean(puzzle));
    for (order, rank) in orders.iter().zip(0u8..) {
        try_all(puzzle, puzzle.in_order(order, rank.into()), &mut trials);
    }
    let mut schemes = schemes();
    if let Some(own) =
        schemes.next().filter(|_| is_open(&trials) || !trials[0].arrangement.scheme.is_sorted())
    {
        try_all(puzzle, puzzle.in_any_order(own, WIDE_BEAM), &mut trials);
    }
    if is_open(&trials) {
        let mut others: Vec<_> =
            schemes.flat_map(|scheme| puzzle.in_any_order(scheme, NARROW_BEAM)).collect();
        others.sort_by(|one, other| one.bound.total_cmp(&other.bound));
        try_all(puzzle, others, &mut trials);
    }
    trials
}

impl Reading {
    /// Reads views of this size, of which there is at least one. Each of the `orders` is a likely way
    /// to have held the cube for them, the likeliest first.
    pub(crate) fn new(
        size: Size,
        views: &[View],
        shades: &Shades,
        orders: &[Vec<Hold>],
    ) -> Reading {
        let samples = Samples::of(views);
        let mut fit = samples.fit(shades);
        // Only a whole cube shows that one of the usual colours is absent.
        if views.iter().map(|view| view.faces.len()).sum::<usize>() >= 6 {
            let better = std::iter::successors(fit.with_another_shade(), Fit::with_another_shade);
            fit = better.take(3).last().unwrap_or(fit);
        }
        let views: &[Vec<Face>] = &Vec::from_iter(
            views.iter().map(|view| view.faces.iter().map(|face| face.face).collect()),
        );
        let mut evidence = fit.evidence();
        let mut trials = search(&Puzzle { size, views, evidence: &evidence }, orders);
        // The pieces tell which stickers have one colour, and that sharpens the colours.
        for _ in 0..2 {
            let labels = trials[0].labels(&Puzzle { size, views, evidence: &evidence });
            if labels.iter().zip(&evidence).all(|(&colour, costs)| costs[colour] == 0.0) {
                break;
            }
            fit = fit.given(&labels);
            evidence = fit.evidence();
            trials = search(&Puzzle { size, views, evidence: &evidence }, orders);
        }
        Reading::of(&Puzzle { size, views, evidence: &evidence }, &trials)
    }

    fn of(puzzle: &Puzzle, trials: &[Trial]) -> Reading {
        let (best, size) = (&trials[0], puzzle.size);
        let (scheme, holds) = (best.arrangement.scheme, best.arrangement.holds.clone());
        let (mut colours, net) = (best.colours(), puzzle.gathered(&best.arrangement));
        let above_least = |costs: &Costs, at: usize| costs[at] - costs[likeliest(costs)];

        let mut is_unsure = vec![false; colours.len()];
        for rival in
            trials[1..].iter().filter(|rival| rival.cost < best.cost + DOUBT).map(Trial::colours)
        {
            let differences = |hold: &Hold| {
                Vec::from_iter(
                    (0..colours.len()).filter(|&at| rival[hold.sticker(at)] != colours[at]),
                )
            };
            let fewest = Hold::all(size).iter().map(differences).min_by_key(Vec::len);
            fewest.into_iter().flatten().for_each(|at| is_unsure[at] = true);
        }
        let misfits = best
            .labels(puzzle)
            .into_iter()
            .zip(puzzle.evidence)
            .filter(|&(colour, costs)| costs[colour] > 0.8 * CLEAR)
            .count();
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
            seen: puzzle.faces_seen(&holds),
            holds,
            misfits,
        }
    }

    /// The faces that no view shows.
    pub fn missing(&self) -> Vec<Face> {
        Face::ALL.into_iter().filter(|face| self.seen[face.index()] == 0).collect()
    }

    /// Whether the views cannot all be of one cube, in one state.
    pub fn is_mixed(&self) -> bool {
        self.misfits > MOST_MISFITS
    }

    /// The same cube, turned so that one view has this hold.
    pub(crate) fn held_for(&self, view: usize, wanted: &Hold) -> Reading {
        let size = self.stickers.size();
        let all = || Hold::all(size).iter();
        let from = |turn: &Hold, hold: &Hold| {
            all().find(|new| turn.then(new) == *hold).copied().unwrap_or(*hold)
        };
        let turn = all().find(|turn| turn.then(wanted) == self.holds[view]).unwrap_or(wanted);
        Reading {
            stickers: Stickers::from_fn(size, |at| self.stickers.colours()[turn.sticker(at)]),
            unsure: (0..size.sticker_count())
                .filter(|&at| self.unsure.contains(&turn.sticker(at)))
                .collect(),
            seen: Face::ALL.map(|face| self.seen[turn.face_on(face).index()]),
            holds: self.holds.iter().map(|hold| from(turn, hold)).collect(),
            misfits: self.misfits,
        }
    }

    /// The colour of a face's centre, where the cube has centres.
    pub fn centre(&self, face: Face) -> Option<u8> {
        geometry::centres(self.stickers.size())
            .get(face.index())
            .map(|&at| self.stickers.colours()[at])
    }
}
