//! Finds a cube from the 2x2 to the 7x7, a Pyraminx or a Skewb in pictures, and reads its stickers.
//! `docs/methods/scanning.md` has the method.
//!
//! A [`Picture`] gives a [`View`] of up to three faces. Some views give a [`Reading`] of the whole
//! cube: those of photos at once, or those of a camera one by one, in a [`LiveScan`].

mod assemble;
mod choice;
mod colour;
mod equations;
mod find;
mod flat;
mod live;
mod photos;
mod picture;
mod ranking;
mod size;
mod view;

pub use assemble::{Known, Reading};
pub use colour::Shades;
pub use live::{Guide, LiveScan, Progress, Remark, guided_orientations};
pub use photos::{MOST_PHOTOS, ScanError};
pub use picture::{LONGEST_SIDE, MOST_PIXELS, Picture};
pub use view::{SeenFace, SeenSticker, View};
