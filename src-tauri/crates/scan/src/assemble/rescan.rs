//! One face seen again, where the rest of the cube is known.

use untwist_cube::{Face, Orientation, Stickers};

use super::arrangement::Observations;
use super::search::Search;
use super::{CLEAR, OVERRULED, Reading};
use crate::colour::{Costs, Samples, likeliest};
use crate::size::{faces_of, stickers_of};
use crate::{Shades, View};

/// What it costs for the new view to differ from a sticker that it replaces.
const CHANGE_COST: f32 = 0.7;

/// A whole cube, of which one face is to be seen again.
#[derive(Clone, Debug)]
pub struct Known {
    /// Its stickers, possible or not.
    pub stickers: Stickers,
    /// Those that may change with the face.
    pub unsure: Vec<usize>,
    /// The face.
    pub face: Face,
}

impl Known {
    /// The cube with a view's front in place of the face, unless that suits another face better.
    /// The view may be mirrored, as those that gave the cube may have been.
    pub(crate) fn replaced(&self, view: &View, shades: &Shades) -> Option<Reading> {
        let is_sound = |reading: &Reading| reading.stickers.is_solvable();
        let plain = self.with(view, shades);
        if plain.as_ref().is_some_and(is_sound) {
            return plain;
        }
        self.with(&view.mirrored(), shades).filter(is_sound).or(plain)
    }

    fn with(&self, view: &View, shades: &Shades) -> Option<Reading> {
        let (size, colours) = (self.stickers.puzzle(), self.stickers.colours());
        let front = view
            .faces
            .iter()
            .position(|face| face.face == Face::F)
            .filter(|_| view.puzzle == Some(size))?;
        let seen = Samples::of(std::slice::from_ref(view)).fit(shades).evidence();
        let seen = seen.chunks(size.per_face()).nth(front)?;
        let known = |at: usize| -> Costs {
            let cost = if self.unsure.contains(&at) { 2.0 * OVERRULED } else { 1.5 * CLEAR };
            std::array::from_fn(
                |colour| if colour == usize::from(colours[at]) { 0.0 } else { cost },
            )
        };
        let attempt = |orientation: Orientation| {
            let others =
                Vec::from_iter(faces_of(size).filter(|&face| face != orientation.face_on(Face::F)));
            let kept = others.iter().flat_map(|&face| stickers_of(size, face)).map(known);
            let evidence: Vec<Costs> = kept.chain(seen.iter().copied()).collect();
            let observations =
                Observations { size, views: &[others, vec![Face::F]], evidence: &evidence };
            let mut search = Search::new(&observations);
            search.in_order(&[vec![Orientation::usual(size), orientation]], &[None], f32::INFINITY);
            let trials = search.trials;
            let old = stickers_of(size, Face::F)
                .map(|place| usize::from(colours[orientation.sticker(place)]));
            let changes = old.zip(seen).filter(|&(old, costs)| old != likeliest(costs)).count();
            (
                trials[0].cost + CHANGE_COST * changes as f32,
                orientation,
                Reading::of(&observations, &trials),
            )
        };
        let (_, orientation, reading) =
            Orientation::all(size).map(attempt).min_by(|one, other| one.0.total_cmp(&other.0))?;
        (orientation.face_on(Face::F) == self.face)
            .then(|| reading.held_for(0, Orientation::usual(size)))
    }
}
