//! A shortest domino reduction, which is phase 1 by itself.

use untwist_cube::{Cube, Face, Symmetry, Turn};

use super::classes::SYMMETRIES;
use super::phase1::{Phase1, State};
use super::pruning::{Phase, PruningTable};
use crate::turns::{AFTER_FACE, ALL_TURNS, bits};

/// On the axis of a face, or else on whichever is best.
pub(super) fn shortest(
    phase: &Phase1,
    table: &PruningTable,
    cube: &Cube,
    face: Option<Face>,
) -> Vec<Turn> {
    let is_wanted = |symmetry: &&Symmetry| {
        face.is_none_or(|face| [Face::U, Face::D].contains(&symmetry.face(face)))
    };
    let axes = Symmetry::all().iter().step_by(SYMMETRIES).filter(is_wanted);
    let starts =
        Vec::from_iter(axes.map(|it| (it.inverse(), phase.state_of(&it.conjugate(cube.cubies())))));
    let of_length = |length| {
        starts.iter().find_map(|(back, state)| {
            let last_first = descend(phase, table, *state, ALL_TURNS, length)?;
            Some(last_first.into_iter().rev().map(|turn| back.turn(turn)).collect())
        })
    };
    (0..).find_map(of_length).unwrap_or_default()
}

/// A way of just this length, with its last turn first.
fn descend(
    phase: &Phase1,
    table: &PruningTable,
    state: State,
    allowed: u32,
    to_go: usize,
) -> Option<Vec<Turn>> {
    let Some(after) = to_go.checked_sub(1) else {
        return (state == State::default()).then(Vec::new);
    };
    bits(allowed & table.moves_towards::<_, ALL_TURNS>(phase, state, after)).find_map(|step| {
        let turn = Turn::ALL[step];
        let mut way =
            descend(phase, table, phase.step(state, step), AFTER_FACE[turn.face().index()], after)?;
        way.push(turn);
        Some(way)
    })
}
