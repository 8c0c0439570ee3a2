//! The beginner's last layer: its edges and corners face up, and then they go to their places.

use untwist_cube::Face::{self, B, F, L, R, U};
use untwist_cube::Size;
use untwist_cube::words::message;

use crate::algorithms::BEGINNER;
use crate::held::{Held, SIDES, named, sides_of, sticker};
use crate::script::Script;

/// No stage needs its rule applied more often.
const MOST_ROUNDS: usize = 4;

fn shows_top(held: &Held, faces: &[Face]) -> bool {
    held.shows(faces) == held.colour_of(U)
}

pub(super) fn cross(script: &mut Script) -> Option<()> {
    let top = named(script.held.colour_of(U));
    let is_up = |held: &Held, side: Face| shows_top(held, &[U, side]);
    for _ in 0..MOST_ROUNDS {
        let (held, top) = (script.held, || top.clone());
        script.pick_out_top_colour("lesson-find-top-edges", |sides| sides == 2);
        let key = match SIDES.into_iter().filter(|&side| is_up(&held, side)).count() {
            4 => return Some(()),
            0 => "lesson-dot",
            _ if is_up(&held, F) == is_up(&held, B) => {
                script
                    .spin_until(|held| is_up(held, L), message!("lesson-line-hold", top = top()))?;
                "lesson-line"
            }
            _ => {
                script.spin_until(
                    |held| is_up(held, L) && is_up(held, B),
                    message!("lesson-hook-hold", top = top()),
                )?;
                "lesson-hook"
            }
        };
        script.perform(&BEGINNER.cross_maker, message!(key, top = top()));
    }
    None
}

pub(super) fn face(script: &mut Script) -> Option<()> {
    let top = named(script.held.colour_of(U));
    for _ in 0..MOST_ROUNDS {
        let (held, top) = (script.held, || top.clone());
        script.pick_out_top_colour("lesson-find-top-corners", |sides| sides == 3);
        let up = Vec::from_iter(
            (0..4).map(sides_of).filter(|&[left, right]| shows_top(&held, &[U, left, right])),
        );
        let (algorithm, key) = match up[..] {
            [_, _, _, _] => return Some(()),
            // The side that its neighbour's sticker is on tells the two fish apart.
            [[_, side]]
                if (0..4)
                    .map(sides_of)
                    .any(|[left, right]| left == side && shows_top(&held, &[side, U, right])) =>
            {
                script.spin_until(
                    |held| shows_top(held, &[U, F, L]),
                    message!("lesson-fish-hold", top = top()),
                )?;
                (&BEGINNER.sune, "lesson-fish")
            }
            [_] => {
                script.spin_until(
                    |held| shows_top(held, &[U, B, R]),
                    message!("lesson-other-fish-hold", top = top()),
                )?;
                (&BEGINNER.antisune, "lesson-other-fish")
            }
            [] => {
                script.spin_until(
                    |held| shows_top(held, &[L, U, F]),
                    message!("lesson-no-corner-hold", top = top()),
                )?;
                (&BEGINNER.sune, "lesson-no-corner")
            }
            _ => {
                script.spin_until(
                    |held| shows_top(held, &[F, U, L]),
                    message!("lesson-two-corners-hold", top = top()),
                )?;
                (&BEGINNER.sune, "lesson-two-corners")
            }
        };
        script.perform(algorithm, message!(key, top = top()));
    }
    None
}

pub(super) fn corners(script: &mut Script) -> Option<()> {
    let size = script.size();
    let ends =
        |at: usize| [1, 3].map(|next| sticker(size, &[SIDES[at], U, SIDES[(at + next) % 4]]));
    let has_headlights = |held: &Held, at: usize| {
        let [one, other] = ends(at).map(|end| held.stickers.colours()[end]);
        one == other
    };
    for _ in 0..MOST_ROUNDS {
        let sides = Vec::from_iter((0..4).filter(|&at| has_headlights(&script.held, at)));
        let shown = (0..4).filter(|at| sides.is_empty() || sides.contains(at));
        script.pick_out(message!("lesson-find-headlights"), shown.flat_map(ends), []);
        let key = match sides.len() {
            4 => return script.line_up(),
            0 => "lesson-no-headlights",
            _ => {
                script.spin_until(
                    |held| has_headlights(held, 2),
                    message!("lesson-headlights-hold"),
                )?;
                "lesson-headlights"
            }
        };
        script.perform(&BEGINNER.corner_swap, message!(key));
    }
    None
}

pub(super) fn edges(script: &mut Script) -> Option<()> {
    for _ in 0..MOST_ROUNDS {
        let done =
            Vec::from_iter(SIDES.into_iter().filter(|&side| script.held.is_home(&[U, side])));
        let shown = SIDES.into_iter().filter(|side| done.is_empty() || done.contains(side));
        let edges = shown.map(|side| sticker(Size::Three, &[side, U]));
        script.pick_out(message!("lesson-find-side"), edges, []);
        match done.len() {
            4 => return Some(()),
            0 => script.perform(&BEGINNER.edges_right, message!("lesson-no-side-done")),
            _ => {
                script
                    .spin_until(|held| held.is_home(&[U, B]), message!("lesson-side-done-hold"))?;
                let side = script.held.shows(&[F, U]);
                script.pick_out_piece([script.held.colour_of(U), side]);
                let (algorithm, key) = match script.held.colour_of(R) == side {
                    true => (&BEGINNER.edges_right, "lesson-edges-right"),
                    false => (&BEGINNER.edges_left, "lesson-edges-left"),
                };
                script.perform(algorithm, message!(key, side = named(side)));
            }
        }
    }
    None
}
