//! `scan`

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use untwist_engine::cube::{Ability, Colour, Entry, Palette, Puzzle, Stickers};
use untwist_engine::scan::{MOST_PHOTOS, Picture, Reading, ScanError, SeenSticker, Shades, View};
use untwist_engine::words::message;
use untwist_engine::{Error, check, require};

use crate::reading::puzzle_field;
use crate::{Failure, Photo, Which, photo};

/// The cube that some photos show.
#[derive(Args)]
#[expect(missing_docs, reason = "their help is in the catalogue")]
pub struct Scan {
    #[arg(required = true, value_name = "PHOTO")]
    photos: Vec<PathBuf>,
    #[command(flatten)]
    which: Which,
    #[arg(long, conflicts_with = "faces", value_name = "ANSWER", value_parser = PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes"))]
    mirrored: Option<bool>,
    #[arg(long)]
    pub faces: bool,
    /// For each name among the photos, the photo itself if it is not to be read from a file.
    #[arg(skip)]
    pub(crate) given: Vec<Option<Photo>>,
}

/// A whole cube that can be solved.
pub struct Scanned {
    /// Its stickers, in the initials of their colours.
    pub entry: Entry,
    /// The positions of the close calls.
    pub unsure: Vec<usize>,
}

/// What one photo shows by itself.
pub struct Faces {
    puzzle: Puzzle,
    /// Where its faces are.
    pub view: View,
}

impl Scan {
    /// The cube that all the photos show together.
    pub fn run(&self) -> Result<Scanned, Failure> {
        require(self.which.or_usual(), Ability::Scan)?;
        if self.photos.len() > MOST_PHOTOS {
            return Err(self.failure(ScanError::TooManyPhotos));
        }
        let pictures =
            (0..self.photos.len()).map(|at| self.picture(at)).collect::<Result<Vec<_>, _>>()?;
        let reading =
            Reading::of_photos(&pictures, self.which.named(), &Shades::default(), self.mirrored);
        let Reading { stickers, unsure, .. } = reading.map_err(|cause| self.failure(cause))?;
        let entry = Entry { stickers, palette: Palette::colour_initials() };
        check(&entry).map_err(|error| Failure::in_text(error, &entry.write(), None))?;
        Ok(Scanned { entry, unsure })
    }

    /// The faces in each photo, in turn.
    pub fn each_photo(&self) -> impl Iterator<Item = Result<Faces, Failure>> {
        (0..self.photos.len()).map(|photo| {
            require(self.which.or_usual(), Ability::Scan)?;
            let (picture, wanted) = (self.picture(photo)?, self.which.named());
            let view = wanted.map_or_else(|| picture.view(), |size| picture.view_expecting(size));
            let view = view.ok_or_else(|| self.failure(ScanError::NoCube(photo)))?;
            let puzzle = view.puzzle.ok_or_else(|| self.failure(ScanError::TooLarge(photo)))?;
            match wanted.is_some_and(|wanted| wanted != puzzle) {
                true => Err(self.failure(ScanError::OtherSize(photo, puzzle))),
                false => Ok(Faces { puzzle, view }),
            }
        })
    }

    fn picture(&self, at: usize) -> Result<Picture, Error> {
        match self.given.get(at) {
            Some(Some(photo)) => photo.picture(&self.photos[at]),
            _ => photo::read(&self.photos[at]),
        }
    }

    fn failure(&self, cause: ScanError) -> Failure {
        let readings = match &cause {
            ScanError::Mirrored(cubes) => vec![
                (message!("scan-if-mirrored"), facelets(&cubes[0])),
                (message!("scan-if-not-mirrored"), facelets(&cubes[1])),
            ],
            _ => Vec::new(),
        };
        let photos = self.photos.iter().map(|path| path.display().to_string()).collect();
        let mut failure = Failure::from(Error::Scan { cause, photos });
        failure.readings = readings;
        failure
    }
}

impl Scanned {
    /// As programs get it.
    pub fn json(&self) -> Value {
        let (stickers, (field, name)) =
            (&self.entry.stickers, puzzle_field(self.entry.stickers.puzzle()));
        json!({ "facelets": facelets(stickers), field: name, "unsure": self.unsure, "colours": self.entry.write() })
    }
}

impl Faces {
    /// As programs get it.
    pub fn json(&self) -> Value {
        let (colours, (field, name)) = (self.view.colours(), puzzle_field(self.puzzle));
        let sticker = |(sticker, colour): (&SeenSticker, &Colour)| {
            let [x, y] = sticker.centre.map(|along| along.round() as i32);
            json!({ "colour": colour.name(), "x": x, "y": y })
        };
        let faces = self.view.faces.iter().zip(&colours);
        let stickers = faces.map(|(face, colours)| {
            Value::from_iter(face.stickers.iter().zip(colours).map(sticker))
        });
        json!({ "faces": Value::from_iter(stickers.map(|stickers| json!({ field: name, "stickers": stickers }))) })
    }
}

/// Stickers that are no solvable cube have no faces to go by, and keep their colours' initials.
fn facelets(stickers: &Stickers) -> String {
    if stickers.is_solvable() {
        untwist_engine::facelets(stickers)
    } else {
        Palette::colour_initials().write(stickers)
    }
}
