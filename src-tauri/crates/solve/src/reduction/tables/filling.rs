//! Tables of how far each state is from a goal, and the two ways to fill them.

use std::ops::ControlFlow::{self, Continue};

use super::{Progress, Shelf};
use crate::TableError;
use crate::reduction::step::Step;
use crate::simd::prefetch_address;

/// A distance of one move. Tables give fractions of it.
pub(in crate::reduction) const MOVE: u8 = 16;
/// The chance that a random walk goes on after each step.
const SURVIVAL: f32 = 0.5;
/// Progress is told after so many entries.
const BATCH: usize = 1 << 16;

/// The states of so many bytes are expanded together.
const CHUNK: usize = 128;

/// Numbered states, and the steps between them.
pub(in crate::reduction) trait Space: Send {
    fn size(&self) -> usize;
    fn step_count(&self) -> usize;
    /// The state after each step.
    fn neighbours(&self, index: usize, neighbours: &mut [u32]);
    /// The further numbers that a symmetrical state has.
    fn twins(&self, _index: usize, _found: &mut impl FnMut(usize)) {}
}

#[derive(Clone, Copy)]
pub(in crate::reduction) enum Filling {
    /// The distances up to a depth, in four bits each. All others count as a little further.
    Exact { depth: u8 },
    /// A byte each, which is lower the more short ways a state has to the goal. A state with
    /// many is more likely to have one that suits the rest of the cube too.
    Smoothed { sweeps: usize },
}

#[derive(Clone, Copy)]
pub(in crate::reduction) struct Distances<'a> {
    entries: &'a [u8],
    /// What each four bits of an exact table stand for.
    meanings: Option<[u8; 16]>,
}

impl<'a> Distances<'a> {
    pub fn on<S: Space + 'a>(
        shelf: &mut Shelf<'a>,
        space: S,
        filling: Filling,
        goals: impl FnOnce() -> Vec<u32>,
    ) -> Result<Distances<'a>, TableError> {
        let goals = shelf.keep(goals)?;
        let (size, edges) = (space.size(), space.size() / 8 * space.step_count());
        Ok(match filling {
            Filling::Exact { depth } => Distances {
                entries: shelf.keep_large(
                    size.div_ceil(2),
                    6 * edges,
                    move |entries, progress| {
                        search_breadth_first(&space, goals, depth, entries, progress)
                    },
                )?,
                meanings: Some(std::array::from_fn(|entry| match entry as u8 {
                    0 => (depth + 1) * MOVE + MOVE / 4,
                    entry => (entry - 1) * MOVE,
                })),
            },
            Filling::Smoothed { sweeps } => Distances {
                entries: shelf.keep_large(size, 8 * sweeps * edges, move |entries, progress| {
                    diffuse(&space, goals, sweeps, entries, progress)
                })?,
                meanings: None,
            },
        })
    }

    /// It is 0 only at a goal.
    #[inline]
    pub fn at(&self, index: usize) -> u8 {
        match &self.meanings {
            Some(meanings) => meanings[usize::from(nibble(self.entries, index))],
            None => self.entries[index],
        }
    }

    /// In whole moves, from an exact table.
    #[inline]
    pub fn at_least(&self, index: usize) -> usize {
        (self.at(index) / MOVE).into()
    }

    /// Starts to fetch an entry.
    #[inline]
    pub fn prefetch(&self, index: usize) {
        prefetch_address(
            self.entries.as_ptr().wrapping_add(index >> u32::from(self.meanings.is_some())),
        );
    }

    #[inline]
    pub fn at_each(&self, indices: &[u32], distances: &mut [u8]) {
        for (distance, &index) in distances.iter_mut().zip(indices) {
            *distance = self.at(index as usize);
        }
    }
}

#[inline]
fn nibble(entries: &[u8], index: usize) -> u8 {
    entries[index / 2] >> (index % 2 * 4) & 15
}

/// Copies the indices that pass a test, without a branch on it.
#[inline(always)]
fn retain(
    room: &mut [u32],
    indices: impl Iterator<Item = u32>,
    test: impl Fn(usize) -> bool,
) -> &[u32] {
    let mut count = 0;
    for index in indices {
        room[count] = index;
        count += usize::from(test(index as usize));
    }
    &room[..count]
}

/// Writes one more than each distance, so that zeroed memory means "not reached".
fn search_breadth_first(
    space: &impl Space,
    goals: &[u32],
    depth: u8,
    entries: &mut [u8],
    progress: Progress,
) -> ControlFlow<()> {
    let mark = |entries: &mut [u8], index: usize, entry: u8| {
        let mut set = |index: usize| {
            let is_new = nibble(entries, index) == 0;
            entries[index / 2] |= (entry * u8::from(is_new)) << (index % 2 * 4);
        };
        set(index);
        space.twins(index, &mut set);
    };
    goals.iter().for_each(|&goal| mark(entries, goal as usize, 1));
    let steps = space.step_count();
    let [mut frontier, mut neighbours, mut unreached] =
        [1, steps, steps].map(|each| vec![0; 2 * CHUNK * each]);
    for entry in 1..=depth {
        // Each depth takes about five times as long as the one before.
        let share = 0.2f64.powi((depth - entry).into());
        for first in (0..entries.len()).step_by(CHUNK) {
            if first % BATCH == 0 {
                progress(share * (0.2 + 0.8 * first as f64 / entries.len() as f64))?;
            }
            let chunk = &entries[first..entries.len().min(first + CHUNK)];
            let has_entry = |any, byte: &u8| any | (byte & 15 == entry) | (byte >> 4 == entry);
            if !chunk.iter().fold(false, has_entry) {
                continue;
            }
            // No branch waits for memory, so many reads are on their way at once.
            let found = retain(
                &mut frontier,
                (2 * first..2 * (first + chunk.len())).map(|it| it as u32),
                |it| nibble(entries, it) == entry,
            );
            for (&index, row) in found.iter().zip(neighbours.chunks_mut(steps)) {
                space.neighbours(index as usize, row);
                row.iter().for_each(|&it| {
                    prefetch_address(entries.as_ptr().wrapping_add(it as usize / 2))
                });
            }
            let reached = neighbours[..found.len() * steps].iter().copied();
            for &index in retain(&mut unreached, reached, |it| nibble(entries, it) == 0) {
                mark(entries, index as usize, entry + 1);
            }
        }
    }
    Continue(())
}

/// Takes the logarithm of the chance that a random walk, which may end at any step, meets a goal.
fn diffuse(
    space: &impl Space,
    goals: &[u32],
    sweeps: usize,
    entries: &mut [u8],
    progress: Progress,
) -> ControlFlow<()> {
    let each_step = SURVIVAL / space.step_count() as f32;
    let mut chances = vec![0.0f32; space.size()];
    for &goal in goals {
        chances[goal as usize] = 1.0;
        space.twins(goal as usize, &mut |twin| chances[twin] = 1.0);
    }
    let mut neighbours = [0; Step::COUNT];
    let neighbours = &mut neighbours[..space.step_count()];
    for sweep in 0..sweeps {
        for count in 0..space.size() {
            if count % BATCH == 0 {
                progress((sweep as f64 + count as f64 / space.size() as f64) / sweeps as f64)?;
            }
            // Going to and fro carries news of the goal further.
            let index = if sweep % 2 == 0 { count } else { space.size() - 1 - count };
            if chances[index] < 1.0 {
                space.neighbours(index, neighbours);
                chances[index] =
                    each_step * neighbours.iter().map(|&it| chances[it as usize]).sum::<f32>();
            }
        }
    }
    let scale = f32::from(MOVE) / (each_step * 3.0).ln();
    for (entry, chance) in entries.iter_mut().zip(chances) {
        *entry = (chance.ln() * scale).ceil() as u8;
    }
    Continue(())
}
