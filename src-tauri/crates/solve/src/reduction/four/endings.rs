//! The last four steps of the second phase, worked out beforehand.
//!
//! Only one in 1,320 of the ways to sort the centres also orients the wings. So each state of the
//! centres keeps its endings in blocks, and 24 operations try the 64 endings of a block.

use std::array::from_fn;
use std::cell::LazyCell;

use crate::TableError;
use crate::reduction::layout::{LAYOUT, Orbit, Slots};
use crate::reduction::move_sets::keeps_orientation;
use crate::reduction::step::Step;
use crate::reduction::tables::Shelf;

pub(super) const LONGEST: usize = 4;

/// Steps by their numbers in the phase, from last to first. Then comes which of `each_axis` holds
/// the cube so that its wings are oriented.
pub(super) type Ending = [u8; LONGEST + 1];

pub(super) struct Endings<'a> {
    states: usize,
    /// For each length and then each state, its first block.
    firsts: &'a [u16],
    /// For each slot, a bit for each ending that takes it to a high slot.
    blocks: &'a [[u64; 24]],
    endings: &'a [[Ending; 64]],
}

impl<'a> Endings<'a> {
    /// `after` gives the state of the centres after a step.
    pub fn on(
        shelf: &mut Shelf<'a>,
        steps: &[Step],
        (states, goal): (usize, usize),
        after: impl Fn(usize, usize) -> usize,
    ) -> Result<Endings<'a>, TableError> {
        let lists = LazyCell::new(|| lists(steps, states, goal, after));
        let blocks = || lists.iter().flat_map(|list| list.chunks(64));
        let lanes = |block: &[(Ending, u32)], slot: usize| {
            block
                .iter()
                .rev()
                .fold(0, |lanes, (_, highs)| lanes << 1 | u64::from(highs >> slot & 1))
        };
        Ok(Endings {
            states,
            firsts: shelf.keep(|| {
                let counts = lists.iter().map(|list| list.len().div_ceil(64) as u16).chain([0]);
                counts.scan(0, |next, count| Some(std::mem::replace(next, *next + count))).collect()
            })?,
            blocks: shelf
                .keep(|| blocks().map(|block| from_fn(|slot| lanes(block, slot))).collect())?,
            endings: shelf.keep(|| {
                blocks()
                    .map(|block| {
                        from_fn(|lane| block.get(lane).map_or_else(Ending::default, |it| it.0))
                    })
                    .collect()
            })?,
        })
    }

    /// Visits the endings of a length that put one wing of each edge in a high slot, and leave an
    /// even number of edges flipped. `slots` are those of each edge's two wings in turn.
    #[inline]
    pub fn that_orient(
        &self,
        length: usize,
        state: usize,
        slots: &Slots,
        mut visit: impl FnMut(Ending),
    ) {
        let list = length * self.states + state;
        for block in usize::from(self.firsts[list])..self.firsts[list + 1].into() {
            let highs = |wing: usize| self.blocks[block][usize::from(slots[wing])];
            let (apart, odd) = (0..12).fold((!0, 0), |(apart, odd), edge| {
                (apart & (highs(2 * edge) ^ highs(2 * edge + 1)), odd ^ highs(2 * edge))
            });
            let mut lanes: u64 = apart & !odd;
            while lanes != 0 {
                visit(self.endings[block][lanes.trailing_zeros() as usize]);
                lanes &= lanes - 1;
            }
        }
    }
}

/// For each length and state, the endings and the slots that each takes to high ones.
fn lists(
    steps: &[Step],
    states: usize,
    goal: usize,
    after: impl Fn(usize, usize) -> usize,
) -> Vec<Vec<(Ending, u32)>> {
    let mut lists = vec![Vec::new(); (LONGEST + 1) * states];
    let inverse = |step: Step| steps.iter().position(|&it| it == step.inverse()).unwrap_or(0);
    for (rotation, number) in LAYOUT.each_axis().into_iter().zip(0..) {
        let images = rotation.images[Orbit::Wings as usize].1;
        let highs =
            images.iter().rev().fold(0, |all, &image| all << 1 | u32::from(LAYOUT.is_high(image)));
        let mut open = vec![(0, goal, [0, 0, 0, 0, number], highs)];
        while let Some((length, state, ending, highs)) = open.pop() {
            lists[length * states + state].push((ending, highs));
            let fits = |step: Step| match length {
                // The third phase can take any other step itself.
                0 => !keeps_orientation(rotation.step(step)),
                LONGEST => false,
                _ => steps[usize::from(ending[length - 1])].may_follow(step),
            };
            for (&step, number) in steps.iter().zip(0..).filter(|&(&step, _)| fits(step)) {
                let sources = LAYOUT.sources[step.index()][Orbit::Wings as usize];
                let highs = (0..24).fold(0, |all, slot| all | (highs >> slot & 1) << sources[slot]);
                let mut longer = ending;
                longer[length] = number;
                open.push((length + 1, after(state, inverse(step)), longer, highs));
            }
        }
    }
    lists
}
