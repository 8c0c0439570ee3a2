//! The steps that each phase may take. Each set keeps what the phases before it have done.

use super::layout::{FB, RL, UD};
use super::step::Step;

/// Keeps the right and left colours on those faces.
pub(super) fn keeps_one_axis(step: Step) -> bool {
    keeps_axes(step) || step.axis() == RL
}

/// Keeps every centre on its axis.
pub(super) fn keeps_axes(step: Step) -> bool {
    step.width() == 1 || step.is_half()
}

/// Also keeps each wing high or low.
pub(super) fn keeps_orientation(step: Step) -> bool {
    step.is_half() || step.width() == 1 && step.axis() != RL
}

/// Also keeps the edges of the E slice in it.
pub(super) fn keeps_e_slice(step: Step) -> bool {
    step.is_half() || step.width() == 1 && step.axis() == UD
}

/// Keeps the edges of the S slice in it, and whole.
pub(super) fn keeps_s_slice(step: Step) -> bool {
    if step.axis() == FB { step.width() == 1 } else { step.is_half() }
}

/// A 4x4's steps. Turning one half of it is turning the other, so three wide turns are enough.
pub(super) fn of_four(keeps: impl Fn(Step) -> bool) -> Vec<Step> {
    Step::those(|step| keeps(step) && (step.width() == 1 || step.width() == 2 && step.face() < 3))
}

pub(super) fn of_five(keeps: impl Fn(Step) -> bool) -> Vec<Step> {
    Step::those(|step| keeps(step) && step.width() <= 2)
}
