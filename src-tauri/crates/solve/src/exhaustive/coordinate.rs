//! Numbers for all that turning can do to some of a puzzle's stickers.

use std::collections::HashMap;

use untwist_cube::{Move, Stickers};

use super::TURNS;

const COLOUR_BITS: usize = 3;

/// The colours of those stickers.
type Key = u128;

pub(super) struct Coordinate {
    positions: Vec<usize>,
    /// By number. The solved puzzle has 0.
    keys: Vec<Key>,
    numbers: HashMap<Key, u16>,
    /// By number, where each turn leads.
    pub next: Vec<[u16; TURNS]>,
}

fn packed(colours: impl DoubleEndedIterator<Item = u8>) -> Key {
    colours.rev().fold(0, |key, colour| key << COLOUR_BITS | Key::from(colour))
}

fn colour_in(key: Key, at: usize) -> u8 {
    (key >> (COLOUR_BITS * at)) as u8 & 7
}

impl Coordinate {
    /// The positions are whole orbits.
    pub fn new(solved: &Stickers, positions: Vec<usize>, turns: &[Move; TURNS]) -> Coordinate {
        let sources = turns.map(|turn| {
            let all = solved.puzzle().model().sources(&[turn]);
            let own =
                positions.iter().filter_map(|&at| positions.iter().position(|&it| it == all[at]));
            Vec::from_iter(own)
        });
        let start = packed(positions.iter().map(|&at| solved.colours()[at]));
        let (mut keys, mut numbers, mut next) =
            (vec![start], HashMap::from([(start, 0)]), Vec::new());
        while let Some(&key) = keys.get(next.len()) {
            next.push(sources.each_ref().map(|sources| {
                let turned = packed(sources.iter().map(|&at| colour_in(key, at)));
                *numbers.entry(turned).or_insert_with(|| {
                    keys.push(turned);
                    keys.len() as u16 - 1
                })
            }));
        }
        Coordinate { positions, keys, numbers, next }
    }

    /// None if the turns cannot bring these stickers about.
    pub fn read(&self, stickers: &Stickers) -> Option<u16> {
        self.numbers.get(&packed(self.positions.iter().map(|&at| stickers.colours()[at]))).copied()
    }

    pub fn write(&self, number: u16, stickers: &mut Stickers) {
        let (mut key, colours) = (self.keys[usize::from(number)], stickers.colours_mut());
        for &at in &self.positions {
            colours[at] = colour_in(key, 0);
            key >>= COLOUR_BITS;
        }
    }
}
