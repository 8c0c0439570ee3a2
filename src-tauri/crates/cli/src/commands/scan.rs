//! `untwist scan`

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use untwist_engine::cube::{Ability, Colour, Entry, Palette, Stickers};
use untwist_engine::scan::{MOST_PHOTOS, Reading, ScanError, SeenSticker, Shades};
use untwist_engine::words::message;
use untwist_engine::{Error, check, require};

use crate::args::Which;
use crate::failure::Failure;
use crate::language::say;
use crate::output::{Output, puzzle_field};
use crate::{net, photo};

const EXAMPLES: &str = "\
untwist scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg
untwist scan corner.jpg opposite-corner.jpg --json
untwist scan front.jpg right.jpg left.jpg bottom.jpg --puzzle pyraminx
untwist scan --faces photo.jpg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(required = true, value_name = "PHOTO")]
    photos: Vec<PathBuf>,
    #[command(flatten)]
    which: Which,
    #[arg(long, conflicts_with = "faces", value_name = "ANSWER", value_parser = PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes"))]
    mirrored: Option<bool>,
    #[arg(long)]
    faces: bool,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    require(arguments.which.or_usual(), Ability::Scan)?;
    if arguments.faces {
        return (0..arguments.photos.len())
            .try_for_each(|photo| print_faces(arguments, photo, output));
    }
    if arguments.photos.len() > MOST_PHOTOS {
        return Err(arguments.failure(ScanError::TooManyPhotos));
    }
    let pictures =
        arguments.photos.iter().map(|path| photo::read(path)).collect::<Result<Vec<_>, _>>()?;
    let reading = Reading::of_photos(
        &pictures,
        arguments.which.named(),
        &Shades::default(),
        arguments.mirrored,
    );
    let Reading { stickers, unsure, .. } = reading.map_err(|cause| arguments.failure(cause))?;
    let entry = Entry { stickers, palette: Palette::colour_initials() };
    check(&entry).map_err(|error| Failure::in_text(error, &entry.write(), None))?;
    let (size, facelets) = (stickers.puzzle(), facelets(&stickers));
    let (field, name) = puzzle_field(size);
    output.print(
        || json!({ "facelets": facelets, field: name, "unsure": unsure, "colours": entry.write() }),
        |output| {
            let verdict = match unsure.len() {
                0 => say!("command-solvable", size),
                count => say!("command-scan-unsure", count),
            };
            format!("{}\n\n{facelets}\n{verdict}", net::draw(&entry, &unsure, output.coloured))
        },
    );
    Ok(())
}

fn print_faces(arguments: &Arguments, photo: usize, output: &mut Output) -> Result<(), Failure> {
    let picture = photo::read(&arguments.photos[photo])?;
    let wanted = arguments.which.named();
    let view = wanted.map_or_else(|| picture.view(), |size| picture.view_expecting(size));
    let view = view.ok_or_else(|| arguments.failure(ScanError::NoCube(photo)))?;
    let size = view.puzzle.ok_or_else(|| arguments.failure(ScanError::TooLarge(photo)))?;
    if wanted.is_some_and(|wanted| wanted != size) {
        return Err(arguments.failure(ScanError::OtherSize(photo, size)));
    }
    let (colours, (field, name)) = (view.colours(), puzzle_field(size));
    let faces = || view.faces.iter().zip(&colours);
    let sticker = |(sticker, colour): (&SeenSticker, &Colour)| {
        let [x, y] = sticker.centre.map(|along| along.round() as i32);
        json!({ "colour": colour.name(), "x": x, "y": y })
    };
    output.print(
        || {
            let stickers = faces().map(|(face, colours)| Value::from_iter(face.stickers.iter().zip(colours).map(sticker)));
            json!({ "faces": Value::from_iter(stickers.map(|stickers| json!({ field: name, "stickers": stickers }))) })
        },
        |_| {
            let rows = |face: &Vec<Colour>| {
                let mut initials = face.iter().map(|colour| colour.initial().to_string());
                let row = |length| Vec::from_iter(initials.by_ref().take(length)).join(" ");
                Vec::from_iter(view.rows().into_iter().map(row)).join("\n")
            };
            Vec::from_iter(colours.iter().map(rows)).join("\n\n")
        },
    );
    Ok(())
}

impl Arguments {
    fn failure(&self, cause: ScanError) -> Failure {
        let readings = match &cause {
            ScanError::Mirrored(cubes) => vec![
                (message!("scan-if-mirrored"), facelets(&cubes[0])),
                (message!("scan-if-not-mirrored"), facelets(&cubes[1])),
            ],
            _ => Vec::new(),
        };
        let photos = self.photos.iter().map(|path| path.display().to_string()).collect();
        Failure::from(Error::Scan { cause, photos }).with_readings(readings)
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
