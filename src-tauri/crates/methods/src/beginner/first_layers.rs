//! The beginner's first two layers, a piece at a time: out to the top, over its place, and in.

use untwist_cube::Face::{self, D, F, L, R, U};
use untwist_cube::Size;
use untwist_cube::words::message;

use crate::algorithms::{BEGINNER, moves};
use crate::held::{Held, SIDES, listed, named, sides_of};
use crate::script::Script;

/// Solves four pieces, always the one that takes fewest turns. `home` gives the faces of each from
/// those on its left and right.
fn easiest_first<const N: usize>(
    script: &mut Script,
    home: fn([Face; 2]) -> [Face; N],
    solve: fn(&mut Script, [u8; N]) -> Option<()>,
) {
    for _ in SIDES {
        let held = script.held;
        let home = |at: usize| home(sides_of(at));
        // Without centres, only a neighbour shows where a piece belongs.
        let is_evident = |at: usize| {
            held.size() == Size::Three || held.is_home(&home(at + 1)) || held.is_home(&home(at + 3))
        };
        let attempt = |at: usize| {
            let (mut attempt, piece) = (Script::new(held), held.piece_for(home(at)));
            attempt.pick_out_piece(piece);
            solve(&mut attempt, piece).map(|()| attempt)
        };
        let open = (0..4).filter(|&at| !held.is_home(&home(at)) && is_evident(at));
        if let Some(easiest) = open.filter_map(attempt).min_by_key(Script::turns) {
            script.held = easiest.held;
            script.steps.extend(easiest.steps);
        }
    }
}

fn is_between<const N: usize>(held: &Held, piece: [u8; N], faces: [Face; N]) -> bool {
    held.faces_of(piece).iter().all(|face| faces.contains(face))
}

pub(super) fn cross(script: &mut Script) -> Option<()> {
    easiest_first(script, |[side, _]| [D, side], cross_edge);
    Some(())
}

pub(super) fn corners(script: &mut Script) -> Option<()> {
    easiest_first(script, |[left, right]| [D, left, right], corner);
    Some(())
}

pub(super) fn second_layer(script: &mut Script) -> Option<()> {
    easiest_first(script, |sides| sides, middle_edge);
    Some(())
}

fn cross_edge(script: &mut Script, piece: [u8; 2]) -> Option<()> {
    let (edge, bottom, side) = (|| listed(&piece), || named(piece[0]), || named(piece[1]));
    let faces = script.held.faces_of(piece);
    if faces.contains(&D) {
        script.spin_until(
            |held| is_between(held, piece, [D, F]),
            message!("lesson-edge-at-bottom", edge = edge()),
        )?;
        script.make(&moves("F2"), message!("lesson-edge-up-from-bottom", edge = edge()));
    } else if !faces.contains(&U) {
        script.spin_until(
            |held| is_between(held, piece, [F, R]),
            message!("lesson-edge-in-middle", edge = edge()),
        )?;
        let (text, key) = match script.held.faces_of(piece)[0] {
            F => ("R U R'", "lesson-edge-up-by-right"),
            _ => ("F' U' F", "lesson-edge-up-by-front"),
        };
        script.make(&moves(text), message!(key, edge = edge(), bottom = bottom()));
    }
    script.spin_until(
        |held| held.colour_of(F) == piece[1],
        message!("lesson-face-centre", edge = edge(), side = side()),
    )?;
    script.turn_top_until(
        |held| is_between(held, piece, [U, F]),
        message!("lesson-edge-over-centre", edge = edge(), side = side()),
    )?;
    let (text, key) = match script.held.faces_of(piece)[0] {
        U => ("F2", "lesson-edge-straight-down"),
        _ => ("U' R' F R", "lesson-edge-round-the-side"),
    };
    script.make(&moves(text), message!(key, edge = edge(), bottom = bottom()));
    Some(())
}

fn corner(script: &mut Script, piece: [u8; 3]) -> Option<()> {
    let (corner, bottom) = (|| listed(&piece), || named(piece[0]));
    if script.held.faces_of(piece).contains(&D) {
        script.spin_until(
            |held| is_between(held, piece, [D, F, R]),
            message!("lesson-corner-at-bottom", corner = corner()),
        )?;
        script.make(&moves("R U R'"), message!("lesson-corner-up", corner = corner()));
    }
    let why = match script.size() {
        Size::Two => message!("lesson-corner-place-beside", corner = corner()),
        Size::Three => message!(
            "lesson-corner-place",
            corner = corner(),
            front = named(piece[1]),
            right = named(piece[2])
        ),
    };
    script.spin_until(|held| held.colour_of(F) == piece[1], why)?;
    script.turn_top_until(
        |held| is_between(held, piece, [U, F, R]),
        message!("lesson-corner-over-place", corner = corner()),
    )?;
    if script.held.faces_of(piece)[0] == U {
        script.make(
            &moves("R U2 R' U'"),
            message!("lesson-corner-roll", corner = corner(), bottom = bottom()),
        );
    }
    let (text, key) = match script.held.faces_of(piece)[0] {
        R => ("R U R'", "lesson-corner-in-by-right"),
        _ => ("F' U' F", "lesson-corner-in-by-front"),
    };
    script.make(&moves(text), message!(key, corner = corner(), bottom = bottom()));
    Some(())
}

fn middle_edge(script: &mut Script, piece: [u8; 2]) -> Option<()> {
    let edge = || listed(&piece);
    if !script.held.faces_of(piece).contains(&U) {
        script.spin_until(
            |held| is_between(held, piece, [F, R]),
            message!("lesson-edge-stuck", edge = edge()),
        )?;
        script.perform(&BEGINNER.right_insert, message!("lesson-edge-push-out", edge = edge()));
    }
    let [side, top] =
        if script.held.faces_of(piece)[0] == U { [piece[1], piece[0]] } else { piece };
    script.spin_until(
        |held| held.colour_of(F) == side,
        message!("lesson-face-side-colour", edge = edge(), side = named(side)),
    )?;
    script.turn_top_until(
        |held| is_between(held, piece, [U, F]),
        message!("lesson-edge-over-centre", edge = edge(), side = named(side)),
    )?;
    let (algorithm, key) = match script.held.colour_of(L) == top {
        true => (&BEGINNER.left_insert, "lesson-edge-in-left"),
        false => (&BEGINNER.right_insert, "lesson-edge-in-right"),
    };
    script.perform(algorithm, message!(key, edge = edge(), top = named(top)));
    Some(())
}
