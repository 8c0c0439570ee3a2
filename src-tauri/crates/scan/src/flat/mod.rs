//! Finds one face of a Pyraminx or a Skewb, seen roughly flat on, from the polygons of its stickers.
//! A sweep of the picture's grain suggests places, and the pixels choose among them.

mod fit;
mod grain;
mod pattern;
mod plane;
mod sweep;

use untwist_cube::Puzzle;

pub(crate) use fit::FittedFace;

use crate::picture::Picture;
use crate::ranking::falling;
use grain::Grain;
use pattern::Pattern;

/// So many places are looked at closely for each puzzle.
const PLACES: usize = 24;

/// The face that fits a picture best, of any of these puzzles.
pub(crate) fn best(picture: &Picture, puzzles: &[Puzzle]) -> Option<FittedFace> {
    let (grain, patterns) = (Grain::of(picture)?, puzzles.iter().map(|&it| Pattern::of(it)));
    let mut places = sweep::places(&grain, &Vec::from_iter(patterns));
    places.sort_by_cached_key(|place| falling(place.score));
    let mut best: Option<FittedFace> = None;
    for &puzzle in puzzles {
        for place in places.iter().filter(|it| it.pattern.puzzle == puzzle).take(PLACES) {
            let face = FittedFace::near(picture, place.pattern, place.plane);
            if face.score > best.as_ref().map_or(f32::MIN, |best| best.score) {
                best = Some(face);
            }
            if best.as_ref().is_some_and(FittedFace::is_convincing) {
                return best;
            }
        }
    }
    best
}
