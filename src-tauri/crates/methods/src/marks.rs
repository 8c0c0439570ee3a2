//! What a step picks out on the cube.

use untwist_cube::{Move, Size, Stickers};

/// The stickers that a step is about, and the places that they go to.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    /// Each is 1 where it is marked.
    stickers: Stickers,
    places: Stickers,
}

impl Marks {
    pub(crate) fn new(
        size: Size,
        stickers: impl IntoIterator<Item = usize>,
        places: impl IntoIterator<Item = usize>,
    ) -> Marks {
        let blank = Stickers::from_fn(size, |_| 0);
        let mut marks = Marks { stickers: blank, places: blank };
        stickers.into_iter().for_each(|at| marks.stickers.colours_mut()[at] = 1);
        places.into_iter().for_each(|at| marks.places.colours_mut()[at] = 1);
        marks
    }

    /// Stickers go with every move, and places only with the whole cube.
    pub fn after(&self, moves: &[Move]) -> Marks {
        let rotations = moves.iter().filter(|step| step.is_rotation());
        Marks {
            stickers: self.stickers.after(moves),
            places: rotations.fold(self.places, |places, &rotation| places.after(&[rotation])),
        }
    }

    /// The positions of the stickers.
    pub fn stickers(&self) -> Vec<usize> {
        marked(&self.stickers)
    }

    /// The positions that they go to.
    pub fn places(&self) -> Vec<usize> {
        marked(&self.places)
    }
}

fn marked(stickers: &Stickers) -> Vec<usize> {
    (0..).zip(stickers.colours()).filter(|&(_, &mark)| mark == 1).map(|(at, _)| at).collect()
}
