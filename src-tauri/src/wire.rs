//! The engine's small types, as they travel to and from the interface.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube;
use untwist_engine::editor::Draft;

/// The size of a cube.
#[derive(Clone, Copy, Serialize, Deserialize, Type)]
pub enum Size {
    #[serde(rename = "2x2")]
    Two,
    #[serde(rename = "3x3")]
    Three,
}

impl From<Size> for cube::Size {
    fn from(size: Size) -> cube::Size {
        match size {
            Size::Two => cube::Size::Two,
            Size::Three => cube::Size::Three,
        }
    }
}

impl From<cube::Size> for Size {
    fn from(size: cube::Size) -> Size {
        match size {
            cube::Size::Two => Size::Two,
            cube::Size::Three => Size::Three,
        }
    }
}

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

/// Sticker positions in a type that the bindings accept: they refuse 64-bit integers.
pub fn positions(stickers: impl IntoIterator<Item = usize>) -> Vec<u32> {
    stickers.into_iter().map(|at| at as u32).collect()
}
