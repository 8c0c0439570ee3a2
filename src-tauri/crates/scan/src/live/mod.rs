//! A scan that takes its views one by one, from a camera or from photos.

mod guide;
mod remark;
mod steadiness;

use untwist_cube::{Face, Orientation, Puzzle};

pub(crate) use guide::orientations_in_order;
pub use guide::{Guide, guided_orientations};
pub use remark::Remark;

use crate::size::{PUZZLES, is_flat, is_pocket, place_of, sizes};
use crate::{Known, MOST_PHOTOS, Picture, Reading, ScanError, SeenFace, Shades, View};
use steadiness::{Steadiness, front, is_alike};

/// After so many views that did not fit, a camera's whole cube is given as it looks, for the user to judge.
const MOST_DROPPED: usize = 4;
/// A 2x2 is taken a face at a time, seen at no smaller cosine than this.
const FLAT_ON: f32 = 0.7;

/// It keeps the colours of the stickers that it has seen, and no picture.
pub struct LiveScan {
    shades: Shades,
    known: Option<Known>,
    steadiness: Steadiness,
    /// The faces of the last view that was taken.
    last: Vec<SeenFace>,
    /// The views of each size, so that a stray one of the wrong size spoils nothing.
    shots: [Vec<Shot>; PUZZLES],
    /// The photos that have been added and not yet read, with their sizes.
    waiting: Vec<(Puzzle, Shot)>,
    dropped: usize,
    guide: Option<Guide>,
    remarks: Vec<Remark>,
}

struct Shot {
    view: View,
    /// The name of its photo. A camera's frame has none.
    photo: Option<String>,
}

/// What came of a frame, or of some photos.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never kept")]
pub enum Progress {
    /// It shows no cube.
    NoCube,
    /// It shows a cube that is larger than a 7x7.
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
    /// It is complete, but looks mirrored. These are the cubes if the pictures are, and if they are not.
    Mirrored(Box<[Reading; 2]>),
}

impl LiveScan {
    /// A scan of a whole cube, or of one face of a cube that is known.
    pub fn new(shades: Shades, known: Option<Known>) -> LiveScan {
        LiveScan {
            shades,
            known,
            steadiness: Steadiness::default(),
            last: Vec::new(),
            shots: Default::default(),
            waiting: Vec::new(),
            dropped: 0,
            guide: None,
            remarks: Vec::new(),
        }
    }

    /// What it has so far, once that is anything.
    pub fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// What there is to say of the pictures that were not used, since this was last asked.
    pub fn take_remarks(&mut self) -> Vec<Remark> {
        std::mem::take(&mut self.remarks)
    }

    /// The puzzle that is known, or that most of the pictures so far show, once that is two.
    fn expected(&self) -> Option<Puzzle> {
        let count = |size: Puzzle| {
            self.shots[place_of(size)].len() + self.waiting.iter().filter(|it| it.0 == size).count()
        };
        let commonest = sizes().max_by_key(|&size| count(size)).filter(|&size| count(size) > 1);
        self.known.as_ref().map(|known| known.stickers.puzzle()).or(commonest)
    }

    /// What a camera's frame shows. In the middle of a Pyraminx or a Skewb, that is looked for first.
    pub fn view_in(&self, frame: &Picture) -> Option<View> {
        match self.expected().filter(|&size| is_flat(size)) {
            Some(size) => frame.view_expecting(size),
            None => frame.view(),
        }
    }

    /// Takes the view of a camera's next frame, if it is steady and new.
    pub fn frame(&mut self, view: Option<&View>) -> Progress {
        let Some(mut view) = self.steadiness.watch(view) else {
            return if view.is_some() { Progress::Unsteady } else { Progress::NoCube };
        };
        let Some(size) = view.puzzle else { return Progress::TooLarge };
        if is_pocket(size) {
            view.faces.retain(|face| face.face == Face::F && face.facing > FLAT_ON);
        }
        // Two faces of a 2x2 may look alike, so only the last counts as seen.
        let earlier = self.shots[place_of(size)]
            .iter()
            .filter(|_| !is_pocket(size))
            .flat_map(|shot| &shot.view.faces);
        let is_new = |face: &SeenFace| {
            !earlier.clone().chain(&self.last).any(|seen| {
                is_alike(view.puzzle, seen, face)
                    && (is_pocket(size) || face.facing < seen.facing + 0.3)
            })
        };
        match front(&view) {
            None => Progress::Unsteady,
            Some(_) if view.faces.iter().any(is_new) => {
                self.last.clone_from(&view.faces);
                self.take(vec![(size, Shot { view, photo: None })])
            }
            Some(_) => Progress::NothingNew,
        }
    }

    /// Keeps what a photo shows until [`LiveScan::read_photos`]. An error counts it as photo 0.
    pub fn add_photo(&mut self, picture: &Picture, name: &str) -> Result<(), ScanError> {
        let view = match self.expected() {
            Some(size) => picture.view_expecting(size),
            None => picture.view(),
        };
        let view = view.and_then(View::trusted).ok_or(ScanError::NoCube(0))?;
        let size = view.puzzle.ok_or(ScanError::TooLarge(0))?;
        self.waiting.push((size, Shot { view, photo: Some(name.into()) }));
        Ok(())
    }

    /// Takes the photos that were added, all at once, since only together do they show which is wrong.
    pub fn read_photos(&mut self) -> Progress {
        let waiting = std::mem::take(&mut self.waiting);
        self.take(waiting)
    }

    fn take(&mut self, new: Vec<(Puzzle, Shot)>) -> Progress {
        if let Some(known) = self.known.clone() {
            return self.replace_face(&known, new.into_iter().map(|(_, shot)| shot));
        }
        let Some((newest, last)) = new.last() else { return Progress::NoCube };
        let (mut size, is_camera) = (*newest, last.photo.is_none());
        new.into_iter().for_each(|(size, shot)| self.shots[place_of(size)].push(shot));
        if !is_camera {
            size = self.drop_other_sizes(size);
        }
        let count = self.shots[place_of(size)].len();
        let (reading, read) = self.drop_misfits(size, is_camera);
        if reading.missing().is_empty() {
            return self.finished(reading, read);
        }
        let has_misfit = reading.is_mixed() || self.shots[place_of(size)].len() < count;
        let guide = reading
            .orientations
            .iter()
            .flatten()
            .last()
            .map(|orientation| Guide::new(&reading, orientation));
        let is_behind = |(new, old): (&Guide, &Guide)| {
            new.colours.len() != old.colours.len() && new.missing > old.missing
        };
        if !guide.as_ref().zip(self.guide.as_ref()).is_some_and(is_behind) {
            self.guide = guide;
        }
        self.drop_spares(reading);
        if has_misfit { Progress::Misfit } else { Progress::Taken }
    }

    /// The size that most shots show, or else the newest one's. Those of a rarer size are dropped.
    fn drop_other_sizes(&mut self, newest: Puzzle) -> Puzzle {
        let votes = |&size: &Puzzle| (self.shots[place_of(size)].len(), size == newest);
        let size = sizes().max_by_key(votes).unwrap_or(newest);
        let most = self.shots[place_of(size)].len();
        for strays in self.shots.iter_mut().filter(|shots| shots.len() < most) {
            self.remarks
                .extend(strays.drain(..).filter_map(|shot| shot.photo).map(Remark::Foreign));
        }
        size
    }

    /// The first shot that shows the wanted face replaces it.
    fn replace_face(&mut self, known: &Known, shots: impl Iterator<Item = Shot>) -> Progress {
        let mut progress = Progress::NothingNew;
        for Shot { view, photo } in shots {
            match known.replaced(&view, &self.shades) {
                None => self.remarks.extend(photo.map(Remark::OtherSide)),
                Some(reading) if reading.is_mixed() => self.remarks.push(Remark::misfit(photo)),
                Some(_) if matches!(progress, Progress::Done(_)) => {
                    self.remarks.extend(photo.map(Remark::Repeat));
                }
                Some(reading) => progress = Progress::Done(reading),
            }
        }
        progress
    }

    /// Drops shots that do not fit, and of equals the oldest. Gives the reading of the rest, and how it
    /// was made.
    fn drop_misfits(&mut self, size: Puzzle, is_camera: bool) -> (Reading, Reader) {
        loop {
            let reading = self.read(size, Reading::new, View::clone);
            let Some(&oldest) = reading.suspects.first() else { return (reading, Reading::new) };
            if is_camera && self.dropped >= MOST_DROPPED {
                let forced = self.read(size, Reading::forced, View::clone);
                if forced.missing().is_empty() {
                    return (forced, Reading::forced);
                }
            }
            let shots = &mut self.shots[place_of(size)];
            let names: Option<Vec<String>> =
                reading.suspects.iter().map(|&at| shots[at].photo.clone()).collect();
            // With too few photos, or where any one of several may be the wrong one, the next will tell.
            let is_early =
                shots.iter().map(|shot| shot.view.faces.len()).sum::<usize>() < size.face_count();
            let is_tie = reading.suspects.len() > 1 && reading.misfits == 0;
            if let Some(names) =
                names.filter(|_| is_early || is_tie && !reading.missing().is_empty())
            {
                self.remarks.push(Remark::Suspects(names));
                return (reading, Reading::new);
            }
            if shots.len() == 1 {
                return (reading, Reading::new);
            }
            let left_out = reading.orientations.iter().position(Option::is_none);
            let worst = left_out.filter(|_| reading.misfits > 0).unwrap_or(oldest);
            self.remarks.push(Remark::misfit(shots.remove(worst).photo));
            self.dropped += 1;
        }
    }

    /// Drops the poorest shots that show only what others show. One with several faces ties them
    /// together, so it stays while there is room.
    fn drop_spares(&mut self, mut reading: Reading) {
        let shots = &mut self.shots[place_of(reading.size)];
        loop {
            let is_spare = |&at: &usize| {
                let view = &shots[at].view;
                (view.faces.len() == 1 || shots.len() >= MOST_PHOTOS)
                    && reading.orientations[at].is_some()
                    && reading.faces_in(at, view).all(|face| reading.seen[face.index()] > 1)
            };
            let score = |&at: &usize| shots[at].view.faces.iter().map(|it| it.score).sum::<f32>();
            let spares = (0..shots.len()).rev().filter(is_spare);
            let Some(at) = spares.min_by(|one, other| score(one).total_cmp(&score(other))) else {
                return;
            };
            let Shot { view, photo } = shots.remove(at);
            for face in Vec::from_iter(reading.faces_in(at, &view)) {
                reading.seen[face.index()] -= 1;
            }
            reading.orientations.remove(at);
            self.remarks.extend(photo.map(Remark::Repeat));
        }
    }

    fn finished(&self, reading: Reading, read: Reader) -> Progress {
        let size = reading.size;
        let held = |reading: Reading| match size.model().centres() {
            [] => reading.held_for(0, Orientation::usual(size)),
            _ => reading,
        };
        if !reading.is_mirrored {
            return Progress::Done(held(reading));
        }
        Progress::Mirrored([self.read(size, read, View::mirrored), reading].map(held).into())
    }

    /// Views come as the guide asks, or in the order of the net.
    fn read(&self, size: Puzzle, read: Reader, seen: fn(&View) -> View) -> Reading {
        let views = Vec::from_iter(self.shots[place_of(size)].iter().map(|shot| seen(&shot.view)));
        let mut orders = vec![guided_orientations(size), orientations_in_order(size)];
        orders.dedup();
        let orders = orders.iter().filter_map(|order| Some(order.get(..views.len())?.to_vec()));
        read(size, &views, &self.shades, &Vec::from_iter(orders))
    }
}

type Reader = fn(Puzzle, &[View], &Shades, &[Vec<Orientation>]) -> Reading;
