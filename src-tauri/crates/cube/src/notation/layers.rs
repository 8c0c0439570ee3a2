//! Which layers a move's letter and layer numbers mean, on each puzzle.

use untwist_words::{Argument, Message, message};

use crate::puzzle::Motion;
use crate::text::Scanner;
use crate::{Face, Move, Puzzle};

/// What a letter is in SiGN. Each turns the way that some face does.
#[derive(Clone, Copy)]
pub(super) enum Letter {
    Face(Face),
    Wide(Face),
    /// A cube's middle layer, or its two middle layers.
    Slice(Face),
    /// All the layers between two faces.
    WideSlice(Face),
    Rotation(Face),
}

/// The numbers before a letter, as in `2R` or `2-3Rw`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LayerNumbers {
    None,
    One(usize),
    Range(usize, usize),
}

impl Letter {
    pub fn new(letter: char) -> Option<Letter> {
        let slice = if letter.is_ascii_uppercase() { Letter::Slice } else { Letter::WideSlice };
        Some(match letter.to_ascii_uppercase() {
            'M' => slice(Face::L),
            'E' => slice(Face::D),
            'S' => slice(Face::F),
            'X' => Letter::Rotation(Face::R),
            'Y' => Letter::Rotation(Face::U),
            'Z' => Letter::Rotation(Face::F),
            capital if capital == letter => Letter::Face(Face::from_letter(capital)?),
            capital => Letter::Wide(Face::from_letter(capital)?),
        })
    }

    /// One clockwise turn of the layers that it means, or why this puzzle has none such.
    pub fn motion(self, numbers: LayerNumbers, puzzle: Puzzle) -> Result<Motion, Message> {
        let (Letter::Face(face)
        | Letter::Wide(face)
        | Letter::Slice(face)
        | Letter::WideSlice(face)
        | Letter::Rotation(face)) = self;
        let definition = puzzle.definition();
        let no_such_layer = || message!("notation-no-such-layer", size = puzzle);
        let follows = definition.letter([face.letter() as u8, 0]).ok_or_else(no_such_layer)?;
        let count = usize::from(definition.axes[follows.axis].layers());
        let (first, last) = match (self, numbers) {
            (Letter::Slice(_) | Letter::WideSlice(_), _) if count < 3 => {
                return Err(message!("notation-no-middle-layer", size = puzzle));
            }
            (Letter::Slice(_), LayerNumbers::None) => (count.div_ceil(2), count / 2 + 1),
            (Letter::WideSlice(_), LayerNumbers::None) => (2, count - 1),
            (Letter::Rotation(_), LayerNumbers::None) => (1, count),
            (Letter::Slice(_) | Letter::WideSlice(_) | Letter::Rotation(_), _) => {
                return Err(message!("notation-numbered-slice"));
            }
            (Letter::Face(_), LayerNumbers::None) => (1, 1),
            (Letter::Face(_), LayerNumbers::One(layer)) => (layer, layer),
            (Letter::Wide(_), LayerNumbers::None) => (1, 2),
            (Letter::Wide(_), LayerNumbers::One(last)) => (1, last),
            (_, LayerNumbers::Range(first, last)) => (first, last),
        };
        if first == 0 || first > last || last > count {
            return Err(no_such_layer());
        }
        Ok(definition.following(follows, (first as u8, last as u8), 1))
    }
}

/// Reads one turn of a puzzle that is no cube, which has only the letters of its definition.
pub(super) fn own_motion(
    text: &mut Scanner,
    numbers: LayerNumbers,
    puzzle: Puzzle,
) -> Result<Motion, Message> {
    let definition = puzzle.definition();
    let byte = |at: usize| text.rest().get(at).map_or(0, |it| it.value.try_into().unwrap_or(0));
    let [first, second, third] = [0, 1, 2].map(byte);
    let readings = [
        (b"+-".contains(&second) && third == second).then_some(([first, b'+'], 3)),
        second.is_ascii_uppercase().then_some(([first, second], 2)),
        Some(([first, 0], 1)),
    ];
    let known = |(name, length)| Some((definition.letter(name)?, length));
    let found = readings.into_iter().flatten().find_map(known);
    text.next += found.map_or(1, |(_, length)| length);
    let (letter, _) = found.ok_or_else(|| not_own(puzzle))?;
    let count = usize::from(definition.axes[letter.axis].layers());
    let suffix = ["w", "v"].into_iter().find(|it| letter.takes_numbers() && text.take(it));
    let (first, last) = match (numbers, suffix) {
        (LayerNumbers::None, None) => {
            let turns = if !letter.is_doubled() {
                1
            } else if second == b'+' {
                2
            } else {
                -2
            };
            return Ok(definition.following(letter, letter.layers.clone().into_inner(), turns));
        }
        (LayerNumbers::None, Some("v")) => (1, count),
        (_, Some("v")) => return Err(message!("notation-numbered-slice")),
        _ if !letter.takes_numbers() => return Err(message!("notation-numbered-slice")),
        (LayerNumbers::None, _) => (1, 2),
        (LayerNumbers::One(layer), None) => (layer, layer),
        (LayerNumbers::One(last), _) => (1, last),
        (LayerNumbers::Range(first, last), _) => (first, last),
    };
    if first == 0 || first > last || last > count || (first, last, suffix) == (1, count, Some("w"))
    {
        return Err(message!("notation-no-such-layer", size = puzzle));
    }
    Ok(definition.following(letter, (first as u8, last as u8), 1))
}

/// Says which moves such a puzzle has.
pub(super) fn not_own(puzzle: Puzzle) -> Message {
    let definition = puzzle.definition();
    let written = |letter: &crate::puzzle::Letter| {
        let turns = 1 + i8::from(letter.is_doubled());
        let motion = definition.following(letter, letter.layers.clone().into_inner(), turns);
        definition.move_of(motion).map(|step| step.to_string())
    };
    let moves: Argument = definition.letters.iter().filter_map(written).collect();
    message!("notation-not-own", puzzle, moves)
}

/// A turn made so many times, unless that comes full circle.
pub(super) fn repeated(motion: Motion, times: usize, puzzle: Puzzle) -> Option<Move> {
    let times = times % usize::from(puzzle.definition().axes[motion.axis].order);
    puzzle.definition().move_of(Motion { turns: motion.turns * times as i8, ..motion })
}
