//! The engine's small types, as they travel to and from the interface.

use serde::{Deserialize, Serialize};
use specta::Type;
pub use untwist_engine::analysis::Size;
use untwist_engine::cube;
use untwist_engine::editor::{Draft, UserColour};

/// The colour of a sticker.
#[derive(Clone, Copy, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

/// A colour or a blank for each sticker, in the order U R F D L B and row by row.
#[derive(Clone, Serialize, Deserialize, Type)]
pub struct Colours(Vec<Option<Colour>>);

impl From<&Draft> for Colours {
    fn from(draft: &Draft) -> Colours {
        use Colour::{Blue, Green, Orange, Red, White, Yellow};
        let on_wire =
            |colour: cube::Colour| [White, Red, Green, Yellow, Orange, Blue][colour as usize];
        Colours(draft.colours().iter().map(|colour| colour.map(on_wire)).collect())
    }
}

impl TryFrom<Colours> for Draft {
    type Error = untwist_engine::Error;

    fn try_from(Colours(colours): Colours) -> Result<Draft, Self::Error> {
        let real = |colour: Colour| cube::Colour::ALL[colour as usize];
        Draft::new(colours.into_iter().map(|colour| colour.map(real)).collect())
    }
}

/// One colour of the user's cube, with all that text may call it by.
#[derive(Deserialize, Type)]
pub struct OwnColour {
    initial: char,
    name: String,
    rgb: [u8; 3],
}

/// The user's colours, in the order U R F D L B.
#[derive(Deserialize, Type)]
pub struct Scheme([OwnColour; 6]);

impl From<Scheme> for [UserColour; 6] {
    fn from(Scheme(colours): Scheme) -> [UserColour; 6] {
        colours.map(|OwnColour { initial, name, rgb }| UserColour::new(initial, &name, rgb))
    }
}

/// Sticker positions in a type that the bindings accept: they refuse 64-bit integers.
pub fn positions(stickers: impl IntoIterator<Item = usize>) -> Vec<u32> {
    stickers.into_iter().map(|at| at as u32).collect()
}
