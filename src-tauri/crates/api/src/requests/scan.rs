//! Requests of the scanner. The page decodes pictures, and none is kept after its request.

use std::sync::PoisonError;

use crate::draft::Draft;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::{self, Face, Orientation, UserColour};
use untwist_engine::scan::{
    self, Guide, Known, LiveScan, Picture, Progress, Reading, Shades, View,
};
use untwist_engine::words::{Argument, message};

use crate::wire::Motion;
use crate::{Api, Colours, Message, Problem, Scheme};

/// What the page refuses, and how far it reduces the rest.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PhotoLimits {
    most_photos: u32,
    most_pixels: u32,
    longest_side: u32,
}

impl PhotoLimits {
    pub(super) const OWN: PhotoLimits = PhotoLimits {
        most_photos: scan::MOST_PHOTOS as u32,
        most_pixels: scan::MOST_PIXELS,
        longest_side: scan::LONGEST_SIDE as u32,
    };
}

/// A picture.
#[derive(Deserialize, Type)]
pub struct Pixels {
    width: u32,
    /// Its rows, with four bytes for each pixel, in Base64.
    rgba: String,
}

/// A complete cube, of which one face is to be scanned again.
#[derive(Deserialize, Type)]
pub struct ScanAgain {
    colours: Colours,
    unsure: Vec<u16>,
    /// The position of any sticker on that face.
    sticker: u16,
}

/// Where a scan stands after a frame, or after some photos.
#[derive(Serialize, Type)]
pub struct Scanned {
    /// The corners of each face that the picture shows, in its pixels.
    outlines: Vec<Vec<[i32; 2]>>,
    outcome: ScanOutcome,
    guide: Option<ScanGuide>,
    /// Which pictures were not used, and why.
    remarks: Vec<Message>,
}

/// What came of the pictures.
#[derive(Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ScanOutcome {
    NoCube,
    TooLarge,
    Unsteady,
    NothingNew,
    Taken,
    Misfit,
    Done {
        cube: ScannedCube,
    },
    /// The user has to say whether the pictures are mirrored.
    Mirrored {
        question: Message,
        yes: ScannedCube,
        no: ScannedCube,
    },
}

/// A whole cube, with the positions of its close calls.
#[derive(Serialize, Type)]
pub struct ScannedCube {
    colours: Colours,
    unsure: Vec<u16>,
}

/// What has been seen, and how to show more.
#[derive(Serialize, Type)]
struct ScanGuide {
    /// The cube as it was last held.
    colours: Colours,
    /// The rotation that shows a missing face, and the cube after it.
    turn: Option<(Motion, Colours)>,
    missing: Message,
}

impl Pixels {
    fn picture(&self) -> Result<Picture, Error> {
        let bytes = BASE64_STANDARD.decode(&self.rgba).ok();
        let picture =
            bytes.and_then(|bytes| Picture::new(self.width as usize, bytes.as_chunks::<4>().0));
        picture.ok_or_else(|| Error::Internal("the pixels are no picture".into()))
    }
}

impl From<&Reading> for ScannedCube {
    fn from(reading: &Reading) -> ScannedCube {
        let unsure = reading.unsure.iter().map(|&at| at as u16).collect();
        ScannedCube { colours: (&reading.stickers).into(), unsure }
    }
}

impl From<Progress> for ScanOutcome {
    fn from(progress: Progress) -> ScanOutcome {
        match progress {
            Progress::NoCube => ScanOutcome::NoCube,
            Progress::TooLarge => ScanOutcome::TooLarge,
            Progress::Unsteady => ScanOutcome::Unsteady,
            Progress::NothingNew => ScanOutcome::NothingNew,
            Progress::Taken => ScanOutcome::Taken,
            Progress::Misfit => ScanOutcome::Misfit,
            Progress::Done(reading) => ScanOutcome::Done { cube: (&reading).into() },
            Progress::Mirrored(readings) => {
                let [top, right, front, bottom, _, back] =
                    cube::Colour::ALL.map(|colour| Argument::Colour(colour.name()));
                let question = match readings[0].size.face_count() {
                    4 => message!(
                        "scan-mirrored-tip-question",
                        bottom,
                        front,
                        right = back,
                        left = right
                    ),
                    _ => message!("scan-mirrored-question", top, right, front),
                }
                .into();
                let [yes, no] = readings.each_ref().map(ScannedCube::from);
                ScanOutcome::Mirrored { question, yes, no }
            }
        }
    }
}

impl ScanGuide {
    fn new(guide: &Guide) -> Result<ScanGuide, Error> {
        let real = |colour: u8| cube::Colour::ALL[usize::from(colour)];
        let colours = Vec::from_iter(guide.colours.iter().map(|colour| colour.map(real)));
        let now = Draft::new(colours.clone())?;
        let turn = |rotation| {
            let after =
                Draft::new(Orientation::usual(now.puzzle()).after(&[rotation]).arrange(&colours));
            after.map(|after| (Motion::new(rotation, now.puzzle()), (&after).into()))
        };
        let missing = match &guide.missing_centres[..] {
            centres @ ([_] | [_, _] | [_, _, _]) => {
                let colours: Argument =
                    centres.iter().map(|&colour| Argument::Colour(real(colour).name())).collect();
                message!("scan-centres-to-go", count = guide.missing, colours)
            }
            _ => message!("scan-sides-to-go", count = guide.missing),
        };
        Ok(ScanGuide {
            colours: (&now).into(),
            turn: guide.rotation.map(turn).transpose()?,
            missing: missing.into(),
        })
    }
}

impl Api {
    /// Starts a scan of a cube in the user's colours, and forgets any scan before.
    pub fn begin_scan(&self, scheme: Scheme, again: Option<ScanAgain>) -> Result<(), Problem> {
        let known = |ScanAgain { colours, unsure, sticker }| {
            let stickers = Draft::try_from(colours)?.stickers()?;
            let (puzzle, unsure) =
                (stickers.puzzle(), unsure.into_iter().map(usize::from).collect());
            let face = Face::numbered(
                puzzle,
                usize::from(sticker) % puzzle.sticker_count() / puzzle.per_face(),
            );
            Ok::<_, Error>(Known { stickers, unsure, face })
        };
        let shades = Shades::of(<[UserColour; 6]>::from(scheme).map(|colour| colour.rgb));
        let scan = LiveScan::new(shades, again.map(known).transpose()?);
        *self.scan.lock().unwrap_or_else(PoisonError::into_inner) = Some(scan);
        Ok(())
    }

    /// Looks at a camera's next frame.
    pub fn scan_frame(&self, pixels: Pixels) -> Result<Scanned, Problem> {
        let picture = pixels.picture()?;
        let view = self.with_scan(|scan| scan.view_in(&picture));
        Ok(self.advance_scan(view.as_ref(), |scan| scan.frame(view.as_ref()))?)
    }

    /// Adds a photo to those that are read next. One that shows no cube is refused by its name.
    pub fn add_photo(&self, pixels: Pixels, name: String) -> Result<(), Problem> {
        let picture = pixels.picture()?;
        let added = self.with_scan(|scan| scan.add_photo(&picture, &name));
        Ok(added.map_err(|cause| Error::Scan { cause, photos: vec![name] })?)
    }

    /// Reads the photos that were added, together.
    pub fn read_photos(&self) -> Result<Scanned, Problem> {
        Ok(self.advance_scan(None, LiveScan::read_photos)?)
    }

    fn with_scan<T>(&self, act: impl FnOnce(&mut LiveScan) -> T) -> T {
        let mut scan = self.scan.lock().unwrap_or_else(PoisonError::into_inner);
        act(scan.get_or_insert_with(|| LiveScan::new(Shades::default(), None)))
    }

    fn advance_scan(
        &self,
        view: Option<&View>,
        step: impl FnOnce(&mut LiveScan) -> Progress,
    ) -> Result<Scanned, Error> {
        let faces = view.into_iter().flat_map(|view| &view.faces);
        let whole = |corner: &[f32; 2]| corner.map(|along| along as i32);
        let outlines = faces.map(|face| face.outline.iter().map(whole).collect()).collect();
        self.with_scan(|scan| {
            Ok(Scanned {
                outlines,
                outcome: step(scan).into(),
                guide: scan.guide().map(ScanGuide::new).transpose()?,
                remarks: scan.take_remarks().iter().map(|remark| remark.message().into()).collect(),
            })
        })
    }
}
