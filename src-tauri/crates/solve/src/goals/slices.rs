//! Between moves of any layers, and the face turns that they come to about the centres.

use untwist_cube::{Face, Move, Size, Stickers, Turn, grid};

use super::move_set::{MoveMetric, axis, layer_quarters};
use crate::turns::canonical;

/// The face turns that some moves are, each named after its centre, in one canonical order.
pub fn face_turns(moves: &[Move]) -> Vec<Turn> {
    let mut held = Stickers::solved(Size::Three);
    canonical(moves.iter().flat_map(|&step| {
        let turns = about_centres(step, &held);
        held = held.after(&[step]);
        turns.into_iter().flatten()
    }))
}

/// The same turns, with a slice wherever opposite faces turn together. The cube may end held another way.
pub fn with_slices(turns: &[Turn]) -> Vec<Move> {
    let (mut held, mut moves, mut rest) = (Stickers::solved(Size::Three), Vec::new(), turns);
    while !rest.is_empty() {
        let covered = |step: Move| {
            let own = Vec::from_iter(about_centres(step, &held).into_iter().flatten());
            let is_next = rest.get(..own.len())?.iter().all(|turn| own.contains(turn));
            is_next.then_some((own.len(), step))
        };
        let is_wide =
            |&step: &Move| layer_quarters(step)[1] != 0 && MoveMetric::HalfTurn.cost(step) != 2;
        let steps = Size::Three
            .puzzle()
            .definition()
            .moves()
            .into_iter()
            .filter(|step| !is_wide(step))
            .filter_map(covered);
        let Some((count, step)) = steps.max_by_key(|&(count, _)| count) else { break };
        moves.push(step);
        (held, rest) = (held.after(&[step]), &rest[count..]);
    }
    moves
}

fn about_centres(step: Move, held: &Stickers) -> [Option<Turn>; 2] {
    let [low, middle, high] = layer_quarters(step);
    let positive = [Face::R, Face::U, Face::F][axis(step)];
    [(positive, 4 + high - middle), (positive.opposite(), 4 + middle - low)].map(
        |(face, quarters)| {
            let centre = held.colours()[grid::centres(Size::Three)[face.index()]];
            Turn::new(Face::ALL[usize::from(centre)], quarters)
        },
    )
}
