//! Stickers and their colours.

use super::Puzzle;
use crate::draft::Draft;
use crate::play;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use specta::Type;
use untwist_engine::cube;
use untwist_engine::cube::UserColour;

/// The colour of a sticker, as the usual cube has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
    Purple,
    Grey,
    Lime,
    Sky,
    Cream,
    Pink,
}

/// A colour or a blank for each sticker, in the order U R F D L B and row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
pub struct Colours(Vec<Option<Colour>>);

impl From<Colour> for cube::Colour {
    fn from(colour: Colour) -> cube::Colour {
        cube::Colour::numbered(colour as u8).expect("both have the same colours")
    }
}

impl From<cube::Colour> for Colour {
    fn from(colour: cube::Colour) -> Colour {
        use Colour::*;
        [White, Red, Green, Yellow, Orange, Blue, Purple, Grey, Lime, Sky, Cream, Pink]
            [colour as usize]
    }
}

impl From<&Draft> for Colours {
    fn from(draft: &Draft) -> Colours {
        Colours(draft.colours().iter().map(|colour| colour.map(Into::into)).collect())
    }
}

impl TryFrom<Colours> for Draft {
    type Error = untwist_engine::Error;

    fn try_from(Colours(colours): Colours) -> Result<Draft, Self::Error> {
        Draft::new(colours.into_iter().map(|colour| colour.map(Into::into)).collect())
    }
}

impl From<&cube::Stickers> for Colours {
    fn from(stickers: &cube::Stickers) -> Colours {
        (&Draft::of(stickers)).into()
    }
}

/// Files hold them packed: as their initials, such as `WRGYOB`, with `.` for a blank.
impl<'de> Deserialize<'de> for Colours {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Colours, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Form {
            Listed(Vec<Option<Colour>>),
            Packed(String),
        }
        match Form::deserialize(deserializer)? {
            Form::Listed(colours) => Ok(Colours(colours)),
            Form::Packed(text) => {
                Colours::unpacked(&text).ok_or_else(|| de::Error::custom("no stickers"))
            }
        }
    }
}

impl Colours {
    pub(crate) fn draft(&self) -> Option<Draft> {
        self.clone().try_into().ok()
    }

    pub(crate) fn stickers(&self) -> Option<cube::Stickers> {
        self.draft()?.stickers().ok()
    }

    /// Packs the stickers of every cube in a document.
    pub(crate) fn pack_all(document: &mut Value) {
        let initial = |colour: &Option<cube::Colour>| colour.map_or('.', cube::Colour::initial);
        match Vec::deserialize(&*document).ok().and_then(|listed| Colours(listed).draft()) {
            Some(draft) => {
                *document = String::from_iter(draft.colours().iter().map(initial)).into()
            }
            None => match document {
                Value::Array(items) => items.iter_mut().for_each(Colours::pack_all),
                Value::Object(fields) => fields.values_mut().for_each(Colours::pack_all),
                _ => {}
            },
        }
    }

    fn unpacked(text: &str) -> Option<Colours> {
        let colour = |symbol: char| match symbol {
            '.' => Some(None),
            _ => {
                (0..).map_while(cube::Colour::numbered).find(|it| it.initial() == symbol).map(Some)
            }
        };
        Some((&Draft::new(text.chars().map(colour).collect::<Option<_>>()?).ok()?).into())
    }
}

/// A solvable cube.
#[derive(Serialize, Deserialize, Type)]
pub struct PlayCube {
    puzzle: Puzzle,
    pub(crate) colours: Colours,
    /// What the colours are written as, in their usual order.
    pub(crate) symbols: Vec<char>,
    solved: bool,
}

impl From<&play::PlayCube> for PlayCube {
    fn from(cube: &play::PlayCube) -> PlayCube {
        PlayCube {
            puzzle: Puzzle(cube.stickers().puzzle()),
            colours: cube.stickers().into(),
            symbols: cube.symbols().into(),
            solved: cube.stickers().is_solved(),
        }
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
