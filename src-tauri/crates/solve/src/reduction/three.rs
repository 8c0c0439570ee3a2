//! A large cube as the 3x3 that it is reduced to.

use untwist_cube::{Cube, Size, Stickers};

use super::step::Step;

/// The stickers along an edge of a cube.
pub(super) fn side_of(stickers: &Stickers) -> usize {
    stickers.puzzle().per_face().isqrt()
}

pub(super) fn after(stickers: &Stickers, steps: &[Step]) -> Stickers {
    let (mut after, side) = (*stickers, side_of(stickers));
    steps.iter().for_each(|step| after.turn(step.as_move(side)));
    after
}

/// Whether the centre of each face has one colour.
pub(super) fn has_solved_centres(stickers: &Stickers) -> bool {
    let side = side_of(stickers);
    stickers.colours().chunks(side * side).all(|face| {
        let mut rows = face.chunks(side).skip(1).take(side - 2);
        rows.all(|row| row[1..side - 1].iter().all(|&colour| colour == face[side + 1]))
    })
}

/// The 3x3's stickers, if each centre and each edge of the cube looks like one piece.
pub(super) fn paired(stickers: &Stickers) -> Option<Stickers> {
    let (side, colours) = (side_of(stickers), stickers.colours());
    let lines = [0, 1, side - 1];
    let three = Stickers::from_fn(Size::Three, |at| {
        colours[(at / 9 * side + lines[at / 3 % 3]) * side + lines[at % 3]]
    });
    let third = |line: usize| usize::from(line > 0) + usize::from(line == side - 1);
    let shown = |at: usize| {
        three.colours()[at / (side * side) * 9 + third(at / side % side) * 3 + third(at % side)]
    };
    (0..colours.len()).all(|at| colours[at] == shown(at)).then_some(three)
}

/// The 3x3, if outer turns can solve the cube.
pub(super) fn reduced(stickers: &Stickers) -> Option<Cube> {
    Cube::from_stickers(&paired(stickers)?)
}
