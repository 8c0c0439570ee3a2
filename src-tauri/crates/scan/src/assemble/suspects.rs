//! Which views do not fit the others.

use super::arrangement::Observations;
use super::search::Trial;
use super::{MISFIT, OVERRULED, TIE};
use crate::size::is_pocket;

/// The views that the best trials leave out, and those that the best has to bend too far.
pub(super) fn of(observations: &Observations, trials: &[Trial]) -> Vec<usize> {
    let best = &trials[0];
    let mut suspects = if best.arrangement.foreign().is_some() {
        let tied = trials.iter().take_while(|other| other.cost < best.cost + TIE);
        let left_out = tied.filter_map(|trial| trial.arrangement.foreign());
        left_out.chain(best.overruled(observations, MISFIT)).collect()
    } else {
        bent(observations, best)
    };
    // Of two views that disagree, neither is the likelier.
    if !suspects.is_empty() && observations.views.len() == 2 {
        return vec![0, 1];
    }
    suspects.sort_by_cached_key(|&view| view);
    suspects.dedup();
    suspects
}

/// The views with overruled stickers, unless glare or a misplaced sticker explains those.
fn bent(observations: &Observations, best: &Trial) -> Vec<usize> {
    let misfits = best.overruled(observations, MISFIT);
    let overruled = best.overruled(observations, 2.0 * OVERRULED);
    // A 2x2 has so few stickers that two changes may make another cube of it.
    if is_pocket(observations.size) && observations.views.len() >= 6 {
        return if overruled.len() > 1 { overruled } else { misfits };
    }
    // Among so many stickers, a few are hard to see. A layer that is turned changes many more.
    if let Some(side @ 4..) = observations.size.cube_side() {
        return if overruled.len() > side && misfits.len() > 1 { misfits } else { Vec::new() };
    }
    // A layer that is turned changes up to three stickers on each of its sides.
    let is_one_face =
        matches!(overruled[..], [one, other] if one == other && observations.views[one].len() == 1);
    if overruled.len() > 2 || is_one_face { misfits } else { Vec::new() }
}
