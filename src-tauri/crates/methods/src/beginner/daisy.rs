//! The cross, by way of a daisy: its edges gather round the top centre, in sight, and then go down.
//! The cube is held one way throughout.

use untwist_cube::Face::{self, D, U};
use untwist_cube::words::message;
use untwist_cube::{Move, Turn};

use crate::held::{Held, SIDES, listed, named};
use crate::script::Script;

type Edge = [u8; 2];

pub(super) fn cross(script: &mut Script) -> Option<()> {
    let edges = SIDES.map(|side| script.held.piece_for([D, side]));
    let is_petal = |held: &Held, edge: Edge| held.faces_of(edge)[0] == U;
    let is_stray =
        |held: &Held, edge: Edge| !is_petal(held, edge) && held.find(edge) != held.home_of(edge);
    // No step takes a petal away, so four rounds of each are enough.
    for _ in edges {
        let held = script.held;
        script.take_easiest(edges.into_iter().filter(|&edge| is_stray(&held, edge)), gather);
    }
    for _ in edges {
        let held = script.held;
        script.take_easiest(edges.into_iter().filter(|&edge| is_petal(&held, edge)), plant);
    }
    Some(())
}

fn turn(side: Face, quarters: u8) -> Vec<Move> {
    Turn::new(side, quarters).map(Move::from).into_iter().collect()
}

/// The edge's place is wherever it reaches the top, so the steps are tried out first.
fn gather(script: &mut Script, edge: Edge) -> Option<()> {
    let mut trial = Script::new(script.held);
    bring_up(&mut trial, edge)?;
    let words = message!("lesson-find-edge", edge = listed(&edge));
    script.pick_out(words, script.held.find(edge), trial.held.find(edge));
    bring_up(script, edge)
}

fn bring_up(script: &mut Script, edge: Edge) -> Option<()> {
    let bottom = edge[0];
    // A turn of one side, once that cannot knock a petal off.
    let turn_side = |script: &mut Script, side: Face, quarters: u8, key: &'static str| {
        let (edge, centre) = (listed(&edge), named(script.held.colour_of(side)));
        let has_room = |held: &Held| held.shows(&[U, side]) != bottom;
        script.turn_top_until(has_room, message!("lesson-daisy-room", side = centre.clone()))?;
        script.make(
            &turn(side, quarters),
            message!(key, edge, bottom = named(bottom), side = centre),
        );
        Some(())
    };
    match script.held.faces_of(edge) {
        [D, side] => return turn_side(script, side, 2, "lesson-daisy-from-bottom"),
        [side, U] => turn_side(script, side, 1, "lesson-daisy-off-top")?,
        [side, D] => turn_side(script, side, 1, "lesson-daisy-off-bottom")?,
        _ => {}
    }
    let [_, side] = script.held.faces_of(edge);
    let lifts = |&quarters: &u8| script.held.after(&turn(side, quarters)).faces_of(edge)[0] == U;
    let quarters = [1, 3].into_iter().find(lifts)?;
    turn_side(script, side, quarters, "lesson-daisy-from-middle")
}

fn plant(script: &mut Script, edge: Edge) -> Option<()> {
    script.pick_out_piece(edge);
    let side = SIDES.into_iter().find(|&side| script.held.colour_of(side) == edge[1])?;
    let words = |key| message!(key, edge = listed(&edge), side = named(edge[1]));
    script
        .turn_top_until(|held| held.faces_of(edge)[1] == side, words("lesson-petal-over-centre"))?;
    script.make(&turn(side, 2), words("lesson-petal-down"));
    Some(())
}
