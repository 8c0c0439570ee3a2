//! The 24 ways to hold a cube.

use std::sync::LazyLock;

use untwist_cube::{Face, Move, Size, Stickers, geometry};

/// For each place on the held cube, the position on the net of the sticker that is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold(Stickers);

impl Hold {
    /// As it is on the net.
    pub fn usual(size: Size) -> Hold {
        Hold(Stickers::from_fn(size, |at| at as u8))
    }

    /// Each of them, the usual one first.
    pub(crate) fn all(size: Size) -> &'static [Hold] {
        static ALL: LazyLock<[Vec<Hold>; 2]> = LazyLock::new(|| {
            Size::ALL.map(|size| {
                let rotations = || Move::all(size).filter(|step| step.is_rotation());
                let mut holds = vec![Hold::usual(size)];
                for pair in
                    rotations().flat_map(|first| rotations().map(move |second| [first, second]))
                {
                    let hold = Hold::usual(size).after(&pair);
                    holds.extend((!holds.contains(&hold)).then_some(hold));
                }
                holds
            })
        });
        &ALL[size as usize]
    }

    /// The hold in which a face is in front, and looks as it does on the net.
    pub fn showing(size: Size, face: Face) -> Hold {
        let first = |face| geometry::stickers_of(size, face).start;
        let shows = |hold: &&Hold| hold.sticker(first(Face::F)) == first(face);
        Hold::all(size).iter().find(shows).copied().unwrap_or(Hold::usual(size))
    }

    /// The hold after some rotations.
    pub fn after(&self, rotations: &[Move]) -> Hold {
        Hold(self.0.after(rotations))
    }

    /// The position on the net of the sticker at a place.
    pub fn sticker(&self, place: usize) -> usize {
        self.0.colours()[place].into()
    }

    /// The face of the net that is on one side.
    pub fn face_on(&self, side: Face) -> Face {
        let size = self.0.size();
        geometry::cell(size, self.sticker(geometry::stickers_of(size, side).start)).0
    }

    /// Another hold, where that is told from this one rather than from the net.
    pub(crate) fn then(&self, next: &Hold) -> Hold {
        Hold(Stickers::from_fn(self.0.size(), |place| self.sticker(next.sticker(place)) as u8))
    }

    /// The hold that the cube's mirror image has.
    pub(crate) fn mirrored(&self) -> Hold {
        let size = self.0.size();
        let mirrored = |at| {
            let (face, row, column) = geometry::cell(size, at);
            let start = geometry::stickers_of(size, mirrored_face(face)).start;
            start + (row + 1) * size.side() - 1 - column
        };
        Hold(Stickers::from_fn(size, |place| mirrored(self.sticker(mirrored(place))) as u8))
    }

    /// What is at each place, given what is at each position on the net.
    pub fn arrange<T: Copy>(&self, net: &[T]) -> Vec<T> {
        (0..net.len()).map(|place| net[self.sticker(place)]).collect()
    }
}

/// The face that a mirror between left and right puts in the place of another.
pub(crate) fn mirrored_face(face: Face) -> Face {
    match face {
        Face::R => Face::L,
        Face::L => Face::R,
        other => other,
    }
}
