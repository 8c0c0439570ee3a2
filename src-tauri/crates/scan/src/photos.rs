//! A whole cube from some photos, or the reason why they give none.

use untwist_cube::words::{Argument, Message, message};
use untwist_cube::{Colour, Face, Size};

use crate::{Hold, Picture, Reading, Shades, View};

/// Twice as many as it takes to show each face alone.
pub const MOST_PHOTOS: usize = 12;

/// Why some photos give no cube. Photos are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScanError {
    /// This photo shows none.
    NoCube(usize),
    /// This photo shows a 4x4, or a larger cube.
    TooLarge(usize),
    /// This photo shows a cube of another size than was asked for.
    OtherSize(usize, Size),
    /// So many faces are in no photo. A cube with centres has their colours.
    MissingFaces(usize, Vec<Colour>),
    /// The faces do not fit together.
    MixedCubes,
    /// There are more than [`MOST_PHOTOS`].
    TooManyPhotos,
}

impl ScanError {
    /// The photo that is at fault, if one is.
    pub fn photo(&self) -> Option<usize> {
        match *self {
            ScanError::NoCube(photo)
            | ScanError::TooLarge(photo)
            | ScanError::OtherSize(photo, _) => Some(photo),
            _ => None,
        }
    }

    /// What is wrong, in any language, given the name of that photo.
    pub fn message(&self, photo: &str) -> Message {
        match self {
            ScanError::NoCube(_) => message!("scan-no-cube", photo),
            ScanError::TooLarge(_) => message!("scan-too-large", photo),
            &ScanError::OtherSize(_, size) => message!("scan-other-size", photo, size),
            ScanError::MissingFaces(count, centres) if centres.is_empty() => {
                message!("scan-missing-faces", count = *count)
            }
            ScanError::MissingFaces(count, centres) => {
                let colours: Argument =
                    centres.iter().map(|colour| Argument::Colour(colour.name())).collect();
                message!("scan-missing-centres", count = *count, colours)
            }
            ScanError::MixedCubes => message!("scan-mixed-cubes"),
            ScanError::TooManyPhotos => message!("scan-too-many-photos", most = MOST_PHOTOS),
        }
    }
}

/// What each photo shows, of the size that most of them show.
fn views_of(photos: &[Picture], wanted: Option<Size>) -> Result<(Size, Vec<View>), ScanError> {
    if photos.len() > MOST_PHOTOS {
        return Err(ScanError::TooManyPhotos);
    }
    let views: Vec<Option<View>> = photos.iter().map(Picture::view).collect();
    let found = || {
        views.iter().enumerate().filter_map(|(photo, view)| Some((photo, view.as_ref()?.size())))
    };
    let votes = |size: Option<Size>| found().filter(|&(_, other)| other == size).count();
    let (first, commonest) =
        found().rev().max_by_key(|&(_, size)| votes(size)).ok_or(ScanError::NoCube(0))?;
    let commonest = commonest.ok_or(ScanError::TooLarge(first))?;
    let size = wanted.unwrap_or(commonest);
    let of_size = |(photo, view): (usize, &Option<View>)| {
        let view = view
            .clone()
            .filter(|view| view.size() == Some(size))
            .or_else(|| photos[photo].view_expecting(size));
        match view.as_ref().ok_or(ScanError::NoCube(photo))?.size() {
            None => Err(ScanError::TooLarge(photo)),
            Some(other) if other == size => view.map(View::trusted).ok_or(ScanError::NoCube(photo)),
            Some(other) if wanted.is_some() => Err(ScanError::OtherSize(photo, other)),
            Some(_) => Err(ScanError::MixedCubes),
        }
    };
    Ok((size, views.iter().enumerate().map(of_size).collect::<Result<_, _>>()?))
}

impl Reading {
    /// The cube that some photos show, which has this size if one is given.
    ///
    /// Six in the order U R F D L B, each as it lies on the net, give it held that way. Otherwise
    /// the first photo's clearest face is on top.
    pub fn of_photos(
        photos: &[Picture],
        size: Option<Size>,
        shades: &Shades,
    ) -> Result<Reading, ScanError> {
        let (found, views) = views_of(photos, size)?;
        let in_order = Face::ALL.map(|face| Hold::showing(found, face));
        let orders = [in_order.to_vec()];
        let reading =
            Reading::new(found, &views, shades, if views.len() == 6 { &orders } else { &[] });
        let missing = reading.missing();
        if reading.is_mixed() {
            Err(ScanError::MixedCubes)
        } else if missing.is_empty() {
            Ok(reading.held_for(0, &in_order[0]))
        } else {
            let centres = missing.iter().filter_map(|&face| reading.centre(face));
            Err(ScanError::MissingFaces(
                missing.len(),
                centres.map(|colour| Colour::ALL[usize::from(colour)]).collect(),
            ))
        }
    }
}
