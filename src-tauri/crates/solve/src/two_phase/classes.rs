//! A sym-coordinate: the values of a raw coordinate, in classes under the symmetries that keep the up-down axis.

use untwist_cube::Symmetry;

use crate::turns::bits;

/// How many symmetries keep the up-down axis, and with it the goal of each phase.
pub(super) const SYMMETRIES: usize = 16;

pub(super) fn symmetries() -> &'static [Symmetry] {
    &Symmetry::all()[..SYMMETRIES]
}

pub(super) struct SymCoordinate<const VALUES: usize> {
    /// For each value: its class, then in the low four bits a symmetry to the class's representative.
    entries: Box<[u16; VALUES]>,
    /// For each class: its representative, and a bit for each symmetry that leaves it unchanged.
    representatives: Vec<(u16, u16)>,
}

impl<const VALUES: usize> SymCoordinate<VALUES> {
    /// `image` gives the value that a symmetry carries a value to.
    pub fn new(image: impl Fn(usize, &Symmetry) -> u16) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let inverses: Vec<&Symmetry> = symmetries().iter().map(Symmetry::inverse).collect();
        let mut classes =
            SymCoordinate { entries: Box::new([UNSEEN; VALUES]), representatives: Vec::new() };
        for value in 0..VALUES {
            if classes.entries[value] != UNSEEN {
                continue;
            }
            let mut stabiliser = 0;
            for (symmetry, inverse) in inverses.iter().enumerate() {
                let member = usize::from(image(value, inverse));
                classes.entries[member] = (classes.representatives.len() << 4 | symmetry) as u16;
                stabiliser |= u16::from(member == value) << symmetry;
            }
            classes.representatives.push((value as u16, stabiliser));
        }
        classes
    }

    /// The class of a value, and a symmetry that carries it to the representative.
    #[inline]
    pub fn of(&self, value: u16) -> (u16, usize) {
        let entry = self.entries[usize::from(value)];
        (entry >> 4, usize::from(entry & 15))
    }

    pub fn representative(&self, class: u16) -> u16 {
        self.representatives[usize::from(class)].0
    }

    /// The symmetries that leave a class's representative unchanged.
    #[inline]
    pub fn stabiliser(&self, class: u16) -> impl Iterator<Item = usize> {
        bits(self.representatives[usize::from(class)].1)
    }
}
