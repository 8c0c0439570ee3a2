//! The beginner's corners and middle edges, a piece at a time: out to the top, over its place, and in.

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
        let open = (0..4).filter(|&at| !held.is_home(&home(at)) && is_evident(at));
        script.take_easiest(open.map(|at| held.piece_for(home(at))), |attempt, piece| {
            attempt.pick_out_piece(piece);
            solve(attempt, piece)
        });
    }
}

fn is_between<const N: usize>(held: &Held, piece: [u8; N], faces: [Face; N]) -> bool {
    held.faces_of(piece).iter().all(|face| faces.contains(face))
}

pub(super) fn corners(script: &mut Script) -> Option<()> {
    easiest_first(script, |[left, right]| [D, left, right], corner);
    Some(())
}

pub(super) fn second_layer(script: &mut Script) -> Option<()> {
    easiest_first(script, |sides| sides, middle_edge);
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
