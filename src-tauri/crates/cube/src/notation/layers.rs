//! Which layers a move's letter and layer numbers mean, on each size of cube.

use untwist_words::{Message, message};

use crate::moves::Depths;
use crate::{Face, Size};

/// The letter of a move. Each turns the way that some face does.
#[derive(Clone, Copy)]
pub(super) enum Letter {
    Face(Face),
    Wide(Face),
    Slice(Face),
    Rotation(Face),
}

/// The numbers before a letter, as in `2R` or `2-3Rw`.
#[derive(Clone, Copy)]
pub(super) enum LayerNumbers {
    None,
    One(usize),
    Range(usize, usize),
}

impl Letter {
    pub fn new(letter: char) -> Option<Letter> {
        Some(match letter.to_ascii_uppercase() {
            'M' => Letter::Slice(Face::L),
            'E' => Letter::Slice(Face::D),
            'S' => Letter::Slice(Face::F),
            'X' => Letter::Rotation(Face::R),
            'Y' => Letter::Rotation(Face::U),
            'Z' => Letter::Rotation(Face::F),
            capital if capital == letter => Letter::Face(Face::from_letter(capital)?),
            capital => Letter::Wide(Face::from_letter(capital)?),
        })
    }

    /// The face that the move follows and the layers that turn, or why this cube has none such.
    pub fn layers(self, numbers: LayerNumbers, size: Size) -> Result<(Face, Depths), Message> {
        let (face, first, last) = match (self, numbers) {
            (Letter::Slice(_), _) if size == Size::Two => {
                return Err(message!("notation-no-middle-layer"));
            }
            (Letter::Slice(face), LayerNumbers::None) => return Ok((face, Depths::SLICE)),
            (Letter::Rotation(face), LayerNumbers::None) => return Ok((face, Depths::WHOLE)),
            (Letter::Slice(_) | Letter::Rotation(_), _) => {
                return Err(message!("notation-numbered-slice"));
            }
            (Letter::Face(face), LayerNumbers::None) => (face, 1, 1),
            (Letter::Face(face), LayerNumbers::One(layer)) => (face, layer, layer),
            (Letter::Wide(face), LayerNumbers::None) => (face, 1, 2),
            (Letter::Wide(face), LayerNumbers::One(last)) => (face, 1, last),
            (Letter::Face(face) | Letter::Wide(face), LayerNumbers::Range(first, last)) => {
                (face, first, last)
            }
        };
        if first == 0 || first > last || last > size.side() {
            return Err(message!("notation-no-such-layer", size));
        }
        if last - first + 1 == size.side() {
            return Ok((face, Depths::WHOLE));
        }
        // The second layer of a 2x2 is the far one, where a 3x3 has its third.
        let bit = |layer: usize| 1 << ((layer - 1) * 2 / (size.side() - 1));
        Ok((face, Depths((first..=last).map(bit).sum())))
    }
}
