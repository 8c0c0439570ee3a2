//! A scan that takes its views one by one, from a camera or from photos.

mod guide;
mod steadiness;

use untwist_cube::{Face, Size, geometry};

pub use guide::{Guide, guided_holds};

use crate::{Hold, Known, MOST_PHOTOS, Picture, Reading, SeenFace, Shades, View};
use steadiness::{Steadiness, front, is_alike};

/// After so many views that did not fit, a whole cube is given as it looks, for the user to judge.
const MOST_DROPPED: usize = 4;
/// A cube without centres is taken a face at a time, seen at no smaller cosine than this.
const FLAT_ON: f32 = 0.7;

/// It keeps the colours of the stickers that it has seen, and no picture.
pub struct LiveScan {
    shades: Shades,
    known: Option<Known>,
    steadiness: Steadiness,
    /// The faces of the last view that was taken.
    last: Vec<SeenFace>,
    /// The views of each size, so that a stray one of the wrong size spoils nothing.
    views: [Vec<View>; 2],
    dropped: usize,
    guide: Option<Guide>,
}

/// What came of one picture.
#[derive(Clone, Debug)]
pub enum Progress {
    /// It shows no cube.
    NoCube,
    /// It shows a 4x4, or a larger cube.
    TooLarge,
    /// The cube is still moving, or is not seen well enough.
    Unsteady,
    /// It shows nothing that is wanted.
    NothingNew,
    /// It is taken.
    Taken,
    /// It does not fit with the views before, so one of them all has to be shown again.
    Misfit,
    /// The scan is complete. A cube with centres is held as usual, and another as it was first seen.
    Done(Reading),
}

impl LiveScan {
    /// A scan of a whole cube, or of one face of a cube that is known.
    pub fn new(shades: Shades, known: Option<Known>) -> LiveScan {
        LiveScan {
            shades,
            known,
            steadiness: Steadiness::default(),
            last: Vec::new(),
            views: Default::default(),
            dropped: 0,
            guide: None,
        }
    }

    /// What it has so far, once that is anything.
    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// Takes the view of a camera's next frame, if it is steady and new.
    pub fn frame(&mut self, view: Option<&View>) -> Progress {
        let Some(mut view) = self.steadiness.watch(view) else {
            return if view.is_some() { Progress::Unsteady } else { Progress::NoCube };
        };
        let Some(size) = view.size() else { return Progress::TooLarge };
        let has_centres = !geometry::centres(size).is_empty();
        if !has_centres {
            view.faces.retain(|face| face.face == Face::F && face.facing > FLAT_ON);
        }
        // Without centres, two faces may look alike, so only the last counts as seen.
        let earlier =
            self.views[size as usize].iter().filter(|_| has_centres).flat_map(|view| &view.faces);
        let is_new = |face: &SeenFace| {
            !earlier.clone().chain(&self.last).any(|seen| {
                is_alike(seen, face) && (!has_centres || face.facing < seen.facing + 0.3)
            })
        };
        match front(&view) {
            None => Progress::Unsteady,
            Some(_) if view.faces.iter().any(is_new) => self.take(size, view),
            Some(_) => Progress::NothingNew,
        }
    }

    /// Takes a photo.
    pub fn photo(&mut self, picture: &Picture) -> Progress {
        let expected = self.known.as_ref().map(|known| known.stickers.size());
        let view = match expected
            .or(self.guide.as_ref().and_then(|guide| Size::with_sticker_count(guide.colours.len())))
        {
            Some(size) => picture.view_expecting(size),
            None => picture.view(),
        };
        view.map_or(Progress::NoCube, |view| {
            view.size().map_or(Progress::TooLarge, |size| self.take(size, view.trusted()))
        })
    }

    fn take(&mut self, size: Size, view: View) -> Progress {
        self.last.clone_from(&view.faces);
        if let Some(known) = &self.known {
            return known
                .replaced(&view, &self.shades)
                .map_or(Progress::NothingNew, Progress::Done);
        }
        let views = &mut self.views[size as usize];
        views.push(view);
        let mut reading = read(size, views, &self.shades);
        let mut progress = Progress::Taken;
        while reading.is_mixed()
            && views.len() > 1
            && (self.dropped < MOST_DROPPED || !reading.missing().is_empty())
        {
            views.remove(odd_one_out(size, views, &self.shades));
            (reading, progress) = (read(size, views, &self.shades), Progress::Misfit);
            self.dropped += 1;
        }
        if reading.missing().is_empty() {
            let has_centres = !geometry::centres(size).is_empty();
            return Progress::Done(if has_centres {
                reading
            } else {
                reading.held_for(0, &Hold::usual(size))
            });
        }
        if let Some(spare) = spare(views, &reading) {
            views.remove(spare);
        }
        let guide = reading.holds.last().map(|hold| Guide::new(&reading, hold));
        let is_behind = |(new, old): (&Guide, &Guide)| {
            new.colours.len() != old.colours.len() && new.missing > old.missing
        };
        if !guide.as_ref().zip(self.guide.as_ref()).is_some_and(is_behind) {
            self.guide = guide;
        }
        progress
    }
}

/// Views come as the guide asks, or in the order of the net.
fn read(size: Size, views: &[View], shades: &Shades) -> Reading {
    let orders = [guided_holds(size), Face::ALL.map(|face| Hold::showing(size, face)).into()];
    let orders = orders.iter().filter_map(|order| Some(order.get(..views.len())?.to_vec()));
    Reading::new(size, views, shades, &Vec::from_iter(orders))
}

/// The view without which the others fit best. Of several, it is the oldest.
fn odd_one_out(size: Size, views: &[View], shades: &Shades) -> usize {
    let misfits_without = |&odd: &usize| {
        let reading = read(size, &[&views[..odd], &views[odd + 1..]].concat(), shades);
        (reading.misfits, reading.missing().len())
    };
    (0..views.len()).min_by_key(misfits_without).unwrap_or(0)
}

/// The poorest view that shows only what others show. One with several faces ties them together,
/// so it stays while there is room.
fn spare(views: &[View], reading: &Reading) -> Option<usize> {
    let is_spare = |&at: &usize| {
        let is_repeat =
            |face: &SeenFace| reading.seen[reading.holds[at].face_on(face.face).index()] > 1;
        (views[at].faces.len() == 1 || views.len() >= MOST_PHOTOS)
            && views[at].faces.iter().all(is_repeat)
    };
    let score = |&at: &usize| views[at].faces.iter().map(|face| face.score).sum::<f32>();
    (0..views.len()).filter(is_spare).min_by(|one, other| score(one).total_cmp(&score(other)))
}
