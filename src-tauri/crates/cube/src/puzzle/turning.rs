//! Between a move as it is written and what it does: its axis, its layers, and its permutation.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::Quat;

use super::definition::{Definition, Letter};
use super::surface::Surface;
use crate::moves::{Move, Reach};

/// Some layers that turn together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Its place among the axes.
    pub axis: usize,
    /// The first and the last layer, from 0 at the negative end.
    pub layers: (u8, u8),
    /// How many turns, clockwise as seen from the positive end. A half turn goes the way that its letter means.
    pub turns: i8,
}

/// Exchanges of two stickers that make a move, when they are done in order.
type Exchanges = Box<[[u16; 2]]>;

pub(super) struct Turning {
    /// For each axis, where one turn of the whole puzzle takes each sticker.
    destinations: Vec<Vec<usize>>,
    /// For each axis, by layers and turns. Each is worked out when it is first needed.
    exchanges: Vec<Vec<OnceLock<Exchanges>>>,
}

impl Motion {
    /// Whether a layer is among those that turn.
    pub fn has_layer(self, layer: u8) -> bool {
        (self.layers.0..=self.layers.1).contains(&layer)
    }
}

impl Definition {
    /// The letter's row, if the puzzle has it.
    #[inline]
    pub(crate) fn letter(&self, name: [u8; 2]) -> Option<&Letter> {
        self.letters.iter().find(|own| own.name == name)
    }

    /// Turns the way that a letter does, of some layers that are counted from its end.
    #[inline]
    pub(crate) fn following(&self, letter: &Letter, (first, last): (u8, u8), turns: i8) -> Motion {
        let (axis, count) = (letter.axis, self.axes[letter.axis].layers());
        match letter.is_positive {
            true => Motion { axis, layers: (count - last, count - first), turns },
            false => Motion { axis, layers: (first - 1, last - 1), turns: -turns },
        }
    }

    /// What a move of this puzzle does.
    #[inline]
    pub fn motion(&self, step: Move) -> Motion {
        let letter = self.letter(step.name()).expect("a move is made on its own puzzle");
        let layers = match (step.reach(), step.numbers()) {
            (Reach::Whole, _) => (1, self.axes[letter.axis].layers()),
            (_, Some(numbers)) => numbers,
            (_, None) => (*letter.layers.start(), *letter.layers.end()),
        };
        self.following(letter, layers, step.turns())
    }

    /// The one way that a motion is written: by its own letter, or else by layers from the nearer end.
    /// There is none where its turns come full circle.
    pub(crate) fn move_of(
        &self,
        Motion { axis, layers: (low, high), turns }: Motion,
    ) -> Option<Move> {
        let (count, order) = (self.axes[axis].layers(), self.axes[axis].order);
        let counted = |letter: &Letter| match letter.is_positive {
            true => (count - high, count - low),
            false => (low + 1, high + 1),
        };
        let is_double = [2, -2].iter().any(|two| (turns - two) % order as i8 == 0);
        let is_own = |letter: &Letter| {
            counted(letter) == letter.layers.clone().into_inner()
                && (is_double || !letter.is_doubled())
        };
        let letters =
            self.letters.iter().filter(|it| it.axis == axis && (is_own(it) || it.takes_numbers()));
        let letter = letters.min_by_key(|it| (!is_own(it), counted(it).0, !it.is_positive))?;
        let reach = match (low == 0, high + 1 == count) {
            (true, true) => Reach::Whole,
            (false, false) => Reach::Inner,
            _ => Reach::Outer,
        };
        let numbers = (!is_own(letter) && reach != Reach::Whole).then(|| counted(letter));
        Move::new(
            letter.name,
            numbers,
            reach,
            if letter.is_positive { turns } else { -turns },
            order,
        )
    }

    /// Every move: outer blocks from the thinnest, then inner layers, and then rotations.
    pub fn moves(&self) -> Vec<Move> {
        let mut motions = Vec::new();
        for (axis, own) in self.axes.iter().enumerate() {
            let ranges =
                (0..own.layers()).flat_map(|low| (low..own.layers()).map(move |high| (low, high)));
            for layers @ (low, high) in ranges {
                let (is_first, is_last) = (low == 0, high + 1 == own.layers());
                let rank = (is_first && is_last, !is_first && !is_last, high - low, !is_last, low);
                motions.extend(
                    (1..own.order as i8).map(|turns| (rank, Motion { axis, layers, turns })),
                );
            }
        }
        motions.sort_by_key(|&(rank, _)| rank);
        motions.into_iter().filter_map(|(_, motion)| self.move_of(motion)).collect()
    }

    /// The turns that need no layer numbers, in the order of their letters.
    pub fn lettered_turns(&self) -> Vec<Move> {
        let moves = self.moves();
        let is_turn = |step: &&Move| step.numbers().is_none() && !step.is_rotation();
        let of = |letter: &Letter| {
            Vec::from_iter(
                moves.iter().filter(is_turn).filter(|it| it.name() == letter.name).copied(),
            )
        };
        self.letters.iter().flat_map(of).collect()
    }

    /// A move as a mirror between left and right shows it, if the puzzle has that move.
    pub fn mirrored(&self, step: Move) -> Option<Move> {
        let motion @ Motion { layers: (low, high), turns, .. } = self.motion(step);
        let image = self.axes[motion.axis].direction * glam::vec3(-1.0, 1.0, 1.0);
        let axis = self.axes.iter().position(|it| it.direction.dot(image).abs() > 0.99)?;
        let last = self.axes[axis].layers() - 1;
        self.move_of(match self.axes[axis].direction.dot(image) > 0.0 {
            true => Motion { axis, layers: (low, high), turns: -turns },
            false => Motion { axis, layers: (last - high, last - low), turns },
        })
    }
}

impl Turning {
    pub fn of(definition: &Definition, surface: &Surface) -> Turning {
        let destinations = definition.axes.iter().map(|axis| {
            let turn = Quat::from_axis_angle(axis.direction, -TAU / f32::from(axis.order));
            surface.carried(&|sticker| turn * sticker.middle).expect("a turn fits the cuts")
        });
        let exchanges = definition.axes.iter().map(|axis| {
            vec![OnceLock::new(); usize::from(axis.layers()).pow(2) * usize::from(axis.order)]
        });
        Turning { destinations: destinations.collect(), exchanges: exchanges.collect() }
    }

    #[inline]
    pub fn exchanges(&self, definition: &Definition, surface: &Surface, step: Move) -> &[[u16; 2]] {
        let (motion, order) = (definition.motion(step), step.order());
        let count = usize::from(definition.axes[motion.axis].layers());
        let turns =
            if motion.turns < 0 { motion.turns + order as i8 } else { motion.turns } as usize;
        let layers = usize::from(motion.layers.0) * count + usize::from(motion.layers.1);
        let known = &self.exchanges[motion.axis][layers * usize::from(order) + turns];
        known.get_or_init(|| self.work_out(surface, motion, turns))
    }

    /// Each cycle is made by exchanging its first place with each of the others.
    fn work_out(&self, surface: &Surface, motion: Motion, turns: usize) -> Exchanges {
        let next = |at: usize| (0..turns).fold(at, |at, _| self.destinations[motion.axis][at]);
        let mut exchanges = Vec::new();
        for (first, sticker) in surface.stickers.iter().enumerate() {
            let others = std::iter::successors(Some(next(first)), |&at| Some(next(at)));
            let others = others.take_while(|&at| at != first);
            if motion.has_layer(surface.pieces[sticker.piece].layers[motion.axis])
                && others.clone().all(|at| at > first)
            {
                exchanges.extend(others.map(|at| [first as u16, at as u16]));
            }
        }
        exchanges.into()
    }
}
