//! Requests of the scanner. The page decodes pictures, and none is kept after its request.

use std::sync::PoisonError;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::{self, UserColour, geometry};
use untwist_engine::editor::Draft;
use untwist_engine::scan::{
    self, Guide, Hold, Known, LiveScan, Picture, Progress, ScanError, Shades, View,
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
    unsure: Vec<u8>,
    /// The position of any sticker on that face.
    sticker: u8,
}

/// Where a scan stands after a picture.
#[derive(Serialize, Type)]
pub struct Scanned {
    /// The corners of each face that the picture shows, in its pixels.
    outlines: Vec<[[i32; 2]; 4]>,
    outcome: ScanOutcome,
    guide: Option<ScanGuide>,
}

/// What came of one picture.
#[derive(Serialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ScanOutcome {
    NoCube,
    TooLarge,
    Unsteady,
    NothingNew,
    Taken,
    Misfit,
    Done { colours: Colours, unsure: Vec<u8> },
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

impl ScanGuide {
    fn new(guide: &Guide) -> Result<ScanGuide, Error> {
        let real = |colour: u8| cube::Colour::ALL[usize::from(colour)];
        let colours = Vec::from_iter(guide.colours.iter().map(|colour| colour.map(real)));
        let now = Draft::new(colours.clone())?;
        let turn = |rotation| {
            let after = Draft::new(Hold::usual(now.size()).after(&[rotation]).arrange(&colours));
            after.map(|after| (Motion::new(rotation, now.size()), (&after).into()))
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
            let (size, unsure) = (stickers.size(), unsure.into_iter().map(usize::from).collect());
            let face = geometry::cell(size, usize::from(sticker) % size.sticker_count()).0;
            Ok::<_, Error>(Known { stickers, unsure, face })
        };
        let shades = Shades::of(<[UserColour; 6]>::from(scheme).map(|colour| colour.rgb));
        let scan = LiveScan::new(shades, again.map(known).transpose()?);
        *self.scan.lock().unwrap_or_else(PoisonError::into_inner) = Some(scan);
        Ok(())
    }

    /// Looks at a camera's next frame.
    pub fn scan_frame(&self, pixels: Pixels) -> Result<Scanned, Problem> {
        let view = pixels.picture()?.view();
        Ok(self.advance_scan(view.as_ref(), |scan| Ok(scan.frame(view.as_ref())))?)
    }

    /// Adds a photo to the scan. One that is of no use is refused by its name.
    pub fn scan_photo(&self, pixels: Pixels, name: String) -> Result<Scanned, Problem> {
        let picture = pixels.picture()?;
        Ok(self.advance_scan(None, |scan| match scan.photo(&picture) {
            Progress::NoCube => Err(Error::Scan { cause: ScanError::NoCube(0), photo: name }),
            Progress::TooLarge => Err(Error::Scan { cause: ScanError::TooLarge(0), photo: name }),
            progress => Ok(progress),
        })?)
    }

    fn advance_scan(
        &self,
        view: Option<&View>,
        step: impl FnOnce(&mut LiveScan) -> Result<Progress, Error>,
    ) -> Result<Scanned, Error> {
        let mut scan = self.scan.lock().unwrap_or_else(PoisonError::into_inner);
        let scan = scan.get_or_insert_with(|| LiveScan::new(Shades::default(), None));
        let outcome = match step(scan)? {
            Progress::NoCube => ScanOutcome::NoCube,
            Progress::TooLarge => ScanOutcome::TooLarge,
            Progress::Unsteady => ScanOutcome::Unsteady,
            Progress::NothingNew => ScanOutcome::NothingNew,
            Progress::Taken => ScanOutcome::Taken,
            Progress::Misfit => ScanOutcome::Misfit,
            Progress::Done(reading) => ScanOutcome::Done {
                colours: (&reading.stickers).into(),
                unsure: reading.unsure.iter().map(|&at| at as u8).collect(),
            },
        };
        let faces = view.into_iter().flat_map(|view| &view.faces);
        let outlines =
            faces.map(|face| face.outline.map(|corner| corner.map(|along| along as i32))).collect();
        Ok(Scanned { outlines, outcome, guide: scan.guide().map(ScanGuide::new).transpose()? })
    }
}
