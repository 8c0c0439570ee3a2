//! Cubes that are a few turns from solved, which need no tables.
//!
//! Both searches count seams: neighbours on a face that differ in colour. A turn cuts along four
//! faces, so it can close at most four seams for each sticker of a side.

use std::collections::HashSet;

use untwist_cube::Stickers;

use super::step::Step;
use super::three::side_of;

/// Every way up to this length is tried.
pub(super) const PROVED_LENGTH: usize = 5;
const BEAM_WIDTH: usize = 200;
/// The beam gives up after so many levels without fewer seams.
const PATIENCE: usize = 3;

pub(super) struct Seams {
    side: usize,
    steps: Vec<Step>,
    /// For each sticker, 1 if its face has one to its right, and 1 if it has one below it.
    has_neighbour: [Vec<u8>; 2],
}

impl Seams {
    pub fn for_cube(stickers: &Stickers) -> Seams {
        let side = side_of(stickers);
        let has_next = |unit: usize| {
            (0..6 * side * side).map(|at| (at / unit % side < side - 1).into()).collect()
        };
        Seams {
            side,
            steps: Step::those(|step| step.width() <= side / 2),
            has_neighbour: [has_next(1), has_next(side)],
        }
    }

    fn count(&self, stickers: &Stickers) -> usize {
        let colours = stickers.colours();
        let along = |unit: usize, has_next: &[u8]| {
            let pairs = colours.iter().zip(&colours[unit..]).zip(has_next);
            // A 7x7 has 252 such pairs, so a byte holds their sum.
            usize::from(
                pairs.fold(0u8, |sum, ((a, b), has)| sum.wrapping_add(u8::from(a != b) & has)),
            )
        };
        along(1, &self.has_neighbour[0]) + along(self.side, &self.has_neighbour[1])
    }

    fn children(
        &self,
        stickers: &Stickers,
        way: &[Step],
    ) -> impl Iterator<Item = (Step, Stickers)> {
        let steps =
            self.steps.iter().filter(|step| way.last().is_none_or(|&last| step.may_follow(last)));
        steps.map(|&step| (step, stickers.after(&[step.as_move(self.side)])))
    }

    /// A shortest way, if it is within the proved length. Either half of an even cube may turn,
    /// so it prefers the way that leaves each colour on the face of its own number.
    pub fn shortest(&self, stickers: &Stickers) -> Option<Vec<Step>> {
        let mut best = None;
        (0..=PROVED_LENGTH).find_map(|length| {
            self.extend(stickers, length, &mut Vec::new(), &mut best);
            best.take()
        })
    }

    fn extend(
        &self,
        stickers: &Stickers,
        to_go: usize,
        way: &mut Vec<Step>,
        best: &mut Option<Vec<Step>>,
    ) {
        if self.count(stickers) > 4 * self.side * to_go {
            return;
        }
        if to_go == 0 {
            if best.is_none() || *stickers == Stickers::solved(stickers.puzzle()) {
                *best = Some(way.clone());
            }
            return;
        }
        for (step, child) in self.children(stickers, &way.clone()) {
            way.push(step);
            self.extend(&child, to_go - 1, way, best);
            way.pop();
        }
    }

    /// A way that a beam finds by closing seams. It undoes most scrambles of ten turns.
    pub fn closed(&self, stickers: &Stickers) -> Option<Vec<Step>> {
        // A scrambled cube has seams between four in five of its neighbours.
        let (mut fewest, neighbours) = (self.count(stickers), 12 * self.side * (self.side - 1));
        let mut patience = if 10 * fewest > 7 * neighbours { 0 } else { PATIENCE };
        let (mut level, mut seen) = (vec![(*stickers, Vec::new())], HashSet::new());
        while fewest > 0 {
            patience = patience.checked_sub(1)?;
            let mut ranked = Vec::new();
            for (parent, (stickers, way)) in level.iter().enumerate() {
                ranked.extend(
                    self.children(stickers, way)
                        .map(|(step, child)| (self.count(&child), parent, step)),
                );
            }
            ranked.sort_unstable();
            if ranked.first()?.0 < fewest {
                (fewest, patience) = (ranked[0].0, PATIENCE);
            }
            let child = |&(_, parent, step): &(usize, usize, Step)| {
                let (stickers, way): &(Stickers, Vec<Step>) = &level[parent];
                (stickers.after(&[step.as_move(self.side)]), [way, &[step][..]].concat())
            };
            level =
                ranked.iter().map(child).filter(|it| seen.insert(it.0)).take(BEAM_WIDTH).collect();
        }
        level.into_iter().next().map(|(_, way)| way)
    }
}
