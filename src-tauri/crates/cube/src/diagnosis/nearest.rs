//! For entries with several slips: the solvable cubes that differ in the fewest stickers.

use super::slip::{Slip, undone};
use crate::Stickers;
use crate::inference::completed;
use crate::puzzle::Orbit;
use crate::scheme::{BLANK, Scheme};

/// Further away than this, a repair is more guess than help.
const MAX_CHANGES: usize = 6;
/// Keeps the answer instant however garbled the entry is.
const MAX_STEPS: usize = 30_000;

/// One piece that a slot could hold.
struct Choice {
    /// Its number among the pieces of all orbits.
    piece: usize,
    changes: Vec<Slip>,
}

/// The smallest sets of recoloured stickers that give a solvable cube of this scheme.
pub(super) fn recolourings(stickers: &Stickers, scheme: &Scheme) -> Vec<Vec<Slip>> {
    let (model, mut slots, mut unused) = (stickers.puzzle().model(), Vec::new(), Vec::new());
    // The centres are the scheme, and so are taken to be right.
    for orbit in model.orbits().iter().filter(|it| !model.centres().contains(&it.slots[0][0])) {
        slots.extend(
            orbit.slots.iter().map(|slot| choices(stickers, scheme, orbit, slot, unused.len())),
        );
        unused.extend(orbit.slots.iter().map(|_| orbit.copies));
    }
    let unavoidable: usize = slots.iter().map(|choices| choices[0].changes.len()).sum();

    let mut search = Search { stickers, unused, steps: 0, changes: Vec::new(), found: Vec::new() };
    for changes in unavoidable..=MAX_CHANGES {
        search.fill(&slots, changes - unavoidable);
        if !search.found.is_empty() {
            break;
        }
    }
    search.found
}

/// Every piece that the slot could hold, closest to its stickers first.
fn choices(
    stickers: &Stickers,
    scheme: &Scheme,
    orbit: &Orbit,
    slot: &[usize],
    first_piece: usize,
) -> Vec<Choice> {
    let choice = |placed: (u8, u8)| Choice {
        piece: first_piece + usize::from(placed.0),
        changes: (slot.iter().enumerate())
            .map(|(side, &at)| (at, scheme.colour(orbit.shown(placed, side))))
            .filter(|&(at, colour)| ![colour, BLANK].contains(&stickers.colours()[at]))
            .map(|(at, colour)| Slip::Recolour { at, colour })
            .collect(),
    };
    let mut choices: Vec<Choice> = orbit.placements().into_iter().map(choice).collect();
    choices.sort_by_cached_key(|choice| choice.changes.len());
    choices
}

struct Search<'a> {
    stickers: &'a Stickers,
    /// How many more of each piece there are to place.
    unused: Vec<usize>,
    steps: usize,
    changes: Vec<Slip>,
    found: Vec<Vec<Slip>>,
}

impl Search<'_> {
    /// Gives each slot an unused piece, with `spare` changes beyond those that no choice avoids.
    fn fill(&mut self, slots: &[Vec<Choice>], spare: usize) {
        self.steps += 1;
        let Some((choices, later)) = slots.split_first() else {
            if completed(&undone(&self.changes, self.stickers)).is_some() {
                self.found.push(self.changes.clone());
            }
            return;
        };
        for choice in choices {
            if self.unused[choice.piece] == 0 {
                continue;
            }
            let extra = choice.changes.len() - choices[0].changes.len();
            if extra > spare || self.steps > MAX_STEPS {
                break;
            }
            let before = self.changes.len();
            self.changes.extend(&choice.changes);
            self.unused[choice.piece] -= 1;
            self.fill(later, spare - extra);
            self.unused[choice.piece] += 1;
            self.changes.truncate(before);
        }
    }
}
