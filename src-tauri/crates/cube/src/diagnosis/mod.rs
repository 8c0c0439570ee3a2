//! Says why no cube has some stickers, which of them to suspect, and what was probably meant.

mod cause;
mod nearest;
mod repairs;
mod slip;

use untwist_words::{Message, message};

use crate::{Entry, Stickers};

/// How many repairs a fault offers.
const MAX_REPAIRS: usize = 5;
/// Room for all the exchanges of two stickers that give one cube with two pieces swapped.
const MAX_TIED_REPAIRS: usize = 60;

/// What is wrong with some stickers. Where several apply, the first is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaultKind {
    /// Not six colours, or not equally many of each.
    ColourCount,
    /// Two centres share a colour.
    Centres,
    /// A corner or edge that no cube has.
    ImpossiblePiece,
    /// One piece appears twice.
    DuplicatePiece,
    /// A corner is twisted in place.
    TwistedCorner,
    /// An edge is flipped in place.
    FlippedEdge,
    /// Two pieces have changed places.
    SwappedPieces,
}

/// Why no solvable cube has some stickers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    /// The kind of fault.
    pub kind: FaultKind,
    /// The cause.
    pub cause: Message,
    /// The positions to look at again, in order.
    pub suspects: Vec<usize>,
    /// Up to five solvable cubes that may have been meant, likeliest first.
    /// [`Entry::check_with_inferred`] may give more.
    pub repairs: Vec<Repair>,
}

/// A solvable cube that may have been meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// What it changes.
    pub change: Message,
    /// The repaired stickers, in the colours of the entry.
    pub stickers: Stickers,
}

impl Entry {
    /// What is wrong with the stickers and how to repair it, unless they can be solved.
    pub fn check(&self) -> Result<(), Fault> {
        self.stickers.is_solvable().then_some(()).ok_or_else(|| explain(self, &[], MAX_REPAIRS))
    }

    /// As [`Entry::check`], where [`infer_stickers`](crate::infer_stickers) gave the stickers at
    /// some positions. Those are no evidence: they are never suspected, and each repair infers them anew.
    ///
    /// It is for an editor, and so goes on past five repairs while they are as likely as the fifth.
    pub fn check_with_inferred(&self, inferred: &[usize]) -> Result<(), Fault> {
        self.stickers
            .is_solvable()
            .then_some(())
            .ok_or_else(|| explain(self, inferred, MAX_TIED_REPAIRS))
    }
}

/// Explains an entry that is known to be no solvable cube.
fn explain(entry: &Entry, inferred: &[usize], most_repairs: usize) -> Fault {
    let stickers = &entry.stickers;
    let cause::Cause { kind, message: mut cause, mut suspects } = cause::find(entry);
    let candidates = repairs::likeliest_first(stickers, inferred);
    let tied = candidates.iter().take_while(|other| other.cost == candidates[0].cost).count();
    let changed_by = |best: usize| -> Vec<usize> {
        (candidates.iter().take(best))
            .flat_map(|repair| repair.stickers.differences(stickers))
            .collect()
    };

    match kind {
        // A count says which colour is wrong, but only the repairs say where.
        FaultKind::ColourCount if tied > 0 => suspects = changed_by(tied.min(MAX_REPAIRS)),
        FaultKind::ColourCount | FaultKind::Centres => {}
        // Pieces are judged by the centres, so a wrong centre shows only in the repair.
        FaultKind::ImpossiblePiece | FaultKind::DuplicatePiece => {
            let centres = stickers.puzzle().model().centres();
            suspects.extend(changed_by(1).into_iter().filter(|at| centres.contains(at)));
        }
        // A backwards wing is one of two, and both are suspects already.
        FaultKind::FlippedEdge if !suspects.is_empty() => {}
        FaultKind::TwistedCorner | FaultKind::FlippedEdge | FaultKind::SwappedPieces => {
            suspects = changed_by(1);
        }
    }
    suspects.retain(|at| !inferred.contains(at));
    suspects.sort_unstable();
    suspects.dedup();

    if tied > MAX_REPAIRS {
        let second = if tied > most_repairs {
            message!("fault-more-tied-repairs", count = tied, offered = most_repairs)
        } else {
            message!("fault-tied-repairs", count = tied)
        };
        cause = message!("sentences", first = cause, second);
    }
    let highest_cost = candidates.get(MAX_REPAIRS - 1).map_or(i32::MAX, |fifth| fifth.cost);
    let repairs = (candidates.iter().take(most_repairs))
        .take_while(|repair| repair.cost <= highest_cost)
        .map(|repair| Repair {
            change: slip::describe(&repair.slips, entry),
            stickers: repair.stickers,
        })
        .collect();
    Fault { kind, cause, suspects, repairs }
}
