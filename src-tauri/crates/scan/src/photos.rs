//! A whole cube from some photos, or the reason why they give none.

use untwist_cube::words::{Argument, Message, message};
use untwist_cube::{Colour, Puzzle, Stickers};

use crate::live::orientations_in_order;
use crate::size::is_flat;
use crate::{Picture, Reading, Shades, View};

/// Twice as many as it takes to show each face alone.
pub const MOST_PHOTOS: usize = 12;

/// Why some photos give no cube. Photos are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScanError {
    /// This photo shows none.
    NoCube(usize),
    /// This photo shows a cube that is larger than a 7x7.
    TooLarge(usize),
    /// This photo shows a cube of another size than was asked for.
    OtherSize(usize, Puzzle),
    /// Some faces are in no photo.
    MissingFaces {
        /// How many.
        count: usize,
        /// The colours of their centres, where the cube has centres.
        centres: Vec<Colour>,
        /// The photos that show only what others show.
        repeats: Vec<usize>,
    },
    /// These photos do not fit the others, or one of them does not.
    MixedCubes(Vec<usize>),
    /// The colours are the expected ones as a mirror shows them. These are the stickers if the
    /// photos are mirrored, and if they are not.
    Mirrored(Box<[Stickers; 2]>),
    /// There are more than [`MOST_PHOTOS`].
    TooManyPhotos,
}

impl ScanError {
    /// What is wrong, in any language, given the names of all the photos.
    pub fn message(&self, names: &[String]) -> Message {
        let name = |photo: &usize| names.get(*photo).map_or("", String::as_str);
        match self {
            ScanError::NoCube(photo) => message!("scan-no-cube", photo = name(photo)),
            ScanError::TooLarge(photo) => message!("scan-too-large", photo = name(photo)),
            ScanError::OtherSize(photo, size) => {
                message!("scan-other-size", photo = name(photo), size = *size)
            }
            ScanError::MissingFaces { count, centres, repeats } => {
                let colours: Argument =
                    centres.iter().map(|colour| Argument::Colour(colour.name())).collect();
                let missing = match centres[..] {
                    [] => message!("scan-missing-faces", count = *count),
                    _ => message!("scan-missing-centres", count = *count, colours),
                };
                let photos: Argument = repeats.iter().map(name).collect();
                let second = match &repeats[..] {
                    [] => return missing,
                    [photo] => message!("scan-repeat", photo = name(photo)),
                    _ => message!("scan-repeats", photos),
                };
                message!("sentences", first = missing, second)
            }
            ScanError::MixedCubes(suspects) => match &suspects[..] {
                [photo] => message!("scan-foreign", photo = name(photo)),
                _ => message!(
                    "scan-mixed-cubes",
                    photos = Argument::from_iter(suspects.iter().map(name))
                ),
            },
            ScanError::Mirrored(_) => message!("scan-mirrored"),
            ScanError::TooManyPhotos => message!("scan-too-many-photos", most = MOST_PHOTOS),
        }
    }
}

/// What each photo shows, of the size that most of them show.
fn views_of(photos: &[Picture], wanted: Option<Puzzle>) -> Result<(Puzzle, Vec<View>), ScanError> {
    if photos.len() > MOST_PHOTOS {
        return Err(ScanError::TooManyPhotos);
    }
    let views: Vec<Option<View>> = photos.iter().map(Picture::view).collect();
    let found = || {
        views.iter().enumerate().filter_map(|(photo, view)| Some((photo, view.as_ref()?.puzzle)))
    };
    let votes = |size: Option<Puzzle>| found().filter(|&(_, other)| other == size).count();
    let (first, commonest) =
        found().rev().max_by_key(|&(_, size)| votes(size)).ok_or(ScanError::NoCube(0))?;
    let commonest = commonest.ok_or(ScanError::TooLarge(first))?;
    // Tiles behind a Pyraminx or a Skewb may pass for a cube in most of its photos.
    let is_in_all = |&size: &Puzzle| {
        let shows =
            |photo: &Picture| photo.view_expecting(size).is_some_and(|it| it.puzzle == Some(size));
        size != commonest && is_flat(size) && photos.iter().all(shows)
    };
    let size =
        wanted.or_else(|| found().filter_map(|it| it.1).find(is_in_all)).unwrap_or(commonest);
    let of_size = |(photo, view): (usize, &Option<View>)| {
        let view = view
            .clone()
            .filter(|view| view.puzzle == Some(size))
            .or_else(|| photos[photo].view_expecting(size));
        match view.as_ref().ok_or(ScanError::NoCube(photo))?.puzzle {
            None => Err(ScanError::TooLarge(photo)),
            Some(other) if other == size => {
                view.and_then(View::trusted).ok_or(ScanError::NoCube(photo))
            }
            Some(other) if wanted.is_some() => Err(ScanError::OtherSize(photo, other)),
            Some(_) => Err(ScanError::MixedCubes(vec![photo])),
        }
    };
    Ok((size, views.iter().enumerate().map(of_size).collect::<Result<_, _>>()?))
}

impl Reading {
    /// The cube that some photos show, which has this size if one is given. Unless `are_mirrored`
    /// says whether they are, photos that look mirrored are an error.
    ///
    /// Six in the order U R F D L B, each as it lies on the net, give it held that way. Otherwise
    /// the first photo's clearest face is on top, or in front on a Pyraminx.
    pub fn of_photos(
        photos: &[Picture],
        size: Option<Puzzle>,
        shades: &Shades,
        are_mirrored: Option<bool>,
    ) -> Result<Reading, ScanError> {
        let (size, views) = views_of(photos, size)?;
        let as_seen = || whole_cube(size, &views, shades);
        let unmirrored =
            || whole_cube(size, &Vec::from_iter(views.iter().map(View::mirrored)), shades);
        match are_mirrored {
            Some(true) => unmirrored(),
            Some(false) => as_seen(),
            None => match as_seen()? {
                seen if seen.is_mirrored => {
                    Err(ScanError::Mirrored([unmirrored()?.stickers, seen.stickers].into()))
                }
                seen => Ok(seen),
            },
        }
    }
}

fn whole_cube(size: Puzzle, views: &[View], shades: &Shades) -> Result<Reading, ScanError> {
    let orders = [orientations_in_order(size)];
    let is_one_each = views.len() == size.face_count();
    let reading = Reading::new(size, views, shades, if is_one_each { &orders } else { &[] });
    let missing = reading.missing();
    if reading.is_mixed() {
        return Err(ScanError::MixedCubes(reading.suspects));
    }
    if missing.is_empty() {
        return Ok(reading.held_for(0, orders[0][0]));
    }
    let centres = missing.iter().filter_map(|&face| reading.centre(face));
    let is_repeat = |&photo: &usize| {
        reading.faces_in(photo, &views[photo]).all(|face| reading.seen[face.index()] > 1)
    };
    Err(ScanError::MissingFaces {
        count: missing.len(),
        centres: centres.map(|colour| Colour::ALL[usize::from(colour)]).collect(),
        repeats: (0..views.len()).filter(is_repeat).collect(),
    })
}
