//! For entries with several slips: the solvable cubes that differ in the fewest stickers.

use super::slip::Slip;
use crate::inference::{BLANK, completion};
use crate::pieces::{CORNER_FACES, EDGE_FACES, corner_stickers, edge_stickers};
use crate::scheme::Scheme;
use crate::{Face, Stickers};

/// Further away than this, a repair is more guess than help.
const MAX_CHANGES: usize = 6;
/// Keeps the answer instant however garbled the entry is.
const MAX_STEPS: usize = 30_000;

/// One piece that a slot could hold.
struct Choice {
    /// A bit of its own among all corners and edges.
    piece: u32,
    changes: Vec<Slip>,
}

/// The smallest sets of recoloured stickers that give a solvable cube of this scheme.
pub(super) fn recolourings(stickers: &Stickers, scheme: &Scheme) -> Vec<Vec<Slip>> {
    let size = stickers.size();
    let corners =
        corner_stickers(size).iter().map(|slot| choices(stickers, scheme, &CORNER_FACES, slot));
    let edges = edge_stickers(size).iter().map(|slot| choices(stickers, scheme, &EDGE_FACES, slot));
    let slots: Vec<Vec<Choice>> = corners.chain(edges).collect();
    let unavoidable: usize = slots.iter().map(|choices| choices[0].changes.len()).sum();

    let mut search = Search { stickers, steps: 0, changes: Vec::new(), found: Vec::new() };
    for changes in unavoidable..=MAX_CHANGES {
        search.fill(&slots, 0, changes - unavoidable);
        if !search.found.is_empty() {
            break;
        }
    }
    search.found
}

/// Every piece that the slot could hold, closest to its stickers first.
fn choices<const N: usize>(
    stickers: &Stickers,
    scheme: &Scheme,
    kind: &'static [[Face; N]],
    slot: &[usize; N],
) -> Vec<Choice> {
    let first_bit = if N == 3 { 0 } else { CORNER_FACES.len() };
    let choice = |((piece, _), colours): ((u8, u8), [u8; N])| Choice {
        piece: 1 << (first_bit + usize::from(piece)),
        changes: (slot.iter().zip(colours))
            .filter(|&(&at, colour)| ![colour, BLANK].contains(&stickers.colours()[at]))
            .map(|(&at, colour)| Slip::Recolour { at, colour })
            .collect(),
    };
    let mut choices: Vec<Choice> = scheme.placements(kind).map(choice).collect();
    choices.sort_by_key(|choice| choice.changes.len());
    choices
}

struct Search<'a> {
    stickers: &'a Stickers,
    steps: usize,
    changes: Vec<Slip>,
    found: Vec<Vec<Slip>>,
}

impl Search<'_> {
    /// Gives each slot an unused piece, with `spare` changes beyond those that no choice avoids.
    fn fill(&mut self, slots: &[Vec<Choice>], used: u32, spare: usize) {
        self.steps += 1;
        let Some((choices, later)) = slots.split_first() else {
            let repaired =
                self.changes.iter().fold(*self.stickers, |stickers, slip| slip.apply(&stickers));
            if completion(&repaired).is_some() {
                self.found.push(self.changes.clone());
            }
            return;
        };
        for choice in choices.iter().filter(|choice| used & choice.piece == 0) {
            let extra = choice.changes.len() - choices[0].changes.len();
            if extra > spare || self.steps > MAX_STEPS {
                break;
            }
            let before = self.changes.len();
            self.changes.extend(&choice.changes);
            self.fill(later, used | choice.piece, spare - extra);
            self.changes.truncate(before);
        }
    }
}
