//! Why a picture was not used.

use untwist_cube::words::{Argument, Message, message};

/// What a scan has to say of its pictures. Photos go by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A camera's frame did not fit the other pictures.
    Misfit,
    /// This photo does not fit them.
    Foreign(String),
    /// One of these seems not to, and it is too early to be sure which.
    Suspects(Vec<String>),
    /// This one shows only what others show.
    Repeat(String),
    /// This one does not show the face that is wanted.
    OtherSide(String),
}

impl Remark {
    pub(super) fn misfit(photo: Option<String>) -> Remark {
        photo.map_or(Remark::Misfit, Remark::Foreign)
    }

    /// The same in any language.
    pub fn message(&self) -> Message {
        match self {
            Remark::Misfit => message!("scan-misfit"),
            Remark::Foreign(photo) => message!("scan-left-out", photo = photo.as_str()),
            Remark::Suspects(photos) if photos.len() == 1 => {
                message!("scan-foreign", photo = photos[0].as_str())
            }
            Remark::Suspects(photos) => {
                let photos: Argument = photos.iter().map(String::as_str).collect();
                message!("scan-mixed-cubes", photos)
            }
            Remark::Repeat(photo) => message!("scan-repeat", photo = photo.as_str()),
            Remark::OtherSide(photo) => message!("scan-other-side", photo = photo.as_str()),
        }
    }
}
