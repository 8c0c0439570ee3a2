//! Colour schemes: which colour belongs to which face, and so which piece some stickers show.

use crate::puzzle::{Anchor, Law, MOST_FACES, Model, Orbit, Placed, Tally};

use crate::{Colour, Stickers};

/// Stands for the colour of a sticker that was not entered.
pub(crate) const BLANK: u8 = u8::MAX;
/// No puzzle has more orbits.
const MOST_ORBITS: usize = 16;

/// The colour of each face of the solved puzzle, all different. A face that is not known is [`BLANK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scheme([u8; MOST_FACES]);

impl Scheme {
    /// The one that a puzzle is sold with.
    pub fn usual(model: &Model) -> Scheme {
        let colour = |face: usize| model.faces().get(face).map_or(BLANK, |it| it.side.colour as u8);
        Scheme(std::array::from_fn(colour))
    }

    /// Those of a cube's six colours that a puzzle's stickers can tell apart. Without centres, a
    /// scheme looks the same in each orientation that keeps the orbits, so the lowest of those will do.
    pub fn all(model: &Model) -> Vec<Scheme> {
        let faces = model.faces();
        if faces.len() > Colour::ALL.len() {
            return vec![Scheme::usual(model)];
        }
        let corners = &model.orbits()[0].slots;
        let keeps_orbits = |sources: &&Vec<usize>| {
            model.centres().is_empty()
                && corners.iter().any(|it| it.contains(&sources[corners[0][0]]))
        };
        let rotations = model.orientations().iter().map(|it| &it.sources).filter(keeps_orbits);
        let is_lowest = |scheme: &Scheme| {
            rotations.clone().all(|sources| {
                let moved =
                    faces.iter().map(|face| model.stickers()[sources[face.stickers.start]].face);
                moved.map(|face| scheme.colour(face)).ge(scheme.0[..faces.len()].iter().copied())
            })
        };
        let numbered = Scheme(std::array::from_fn(|colour| colour as u8));
        numbered.rearranged(Colour::ALL.len(), faces.len()).filter(is_lowest).collect()
    }

    /// Every way to give some of the first colours of this scheme to a puzzle's faces.
    fn rearranged(self, colours: usize, faces: usize) -> impl Iterator<Item = Scheme> {
        (0..(colours - faces + 1..=colours).product()).map(move |mut rank: usize| {
            let mut order = self;
            for at in 0..faces {
                order.0.swap(at, at + rank % (colours - at));
                rank /= colours - at;
            }
            order.0[faces..].fill(BLANK);
            order
        })
    }

    /// The only scheme that can fit the stickers: that of their centres, or else the one that has
    /// the anchor piece at home.
    pub fn of(stickers: &Stickers) -> Option<Scheme> {
        let (model, colours) = (stickers.puzzle().model(), stickers.colours());
        let (corners, mut scheme) = (&model.orbits()[0], Scheme([BLANK; _]));
        let fixed = match (model.centres(), model.definition().anchor) {
            ([], Anchor::Corner(at)) => &corners.slots[at],
            ([], Anchor::EveryCorner) => return Scheme::shared_by_corners(stickers),
            (centres, _) => centres,
        };
        for &at in fixed {
            scheme.learn(model.stickers()[at].face, colours[at])?;
        }
        // Two known colours of a corner tell the face of its third.
        let mut unknown = model.faces().len() - fixed.len();
        while unknown > 0 {
            let told = |orbit: &Orbit, slot: &[usize], side: usize| {
                let [first, second, third] = [0, 1, 2].map(|it| colours[slot[(side + it) % 3]]);
                let known = scheme
                    .face(third)
                    .is_none()
                    .then(|| scheme.face(first).zip(scheme.face(second)))??;
                Some((orbit.shown(orbit.showing_from(0, known.into())?, 2), third))
            };
            let mut orbits = model.orbits().iter().filter(|orbit| orbit.sides() == 3);
            let (face, colour) = orbits.find_map(|orbit| {
                orbit.slots.iter().find_map(|slot| (0..3).find_map(|side| told(orbit, slot, side)))
            })?;
            scheme.learn(face, colour)?;
            unknown -= 1;
        }
        Some(scheme)
    }

    fn shared_by_corners(stickers: &Stickers) -> Option<Scheme> {
        let (model, mut scheme) = (stickers.puzzle().model(), Scheme([BLANK; _]));
        let colours = |slot: &Vec<usize>| [0, 1, 2].map(|side| stickers.colours()[slot[side]]);
        for (face, own) in model.faces().iter().enumerate() {
            let corners = model.orbits()[0].slots.iter();
            let mut corners =
                corners.filter(|slot| slot.iter().any(|at| own.stickers.contains(at)));
            let mut first = colours(corners.next()?).into_iter();
            scheme.learn(
                face,
                first.find(|it| corners.clone().all(|slot| colours(slot).contains(it)))?,
            )?;
        }
        Some(scheme)
    }

    /// The scheme that faulty stickers most probably have: the one that leaves most corners real.
    pub fn likeliest(stickers: &Stickers) -> Option<Scheme> {
        let puzzle = stickers.puzzle();
        if !puzzle.model().centres().is_empty() {
            return Scheme::of(stickers);
        }
        let (census, mut commonest) = (stickers.census(), Scheme([BLANK; _]));
        for face in 0..puzzle.face_count() {
            commonest.0[face] = census.get(face)?.0;
        }
        commonest.rearranged(puzzle.face_count(), puzzle.face_count()).max_by_key(|scheme| {
            let (mut count, mut seen) = (0, 0u64);
            let corners = puzzle.model().orbits().iter().take_while(|orbit| orbit.sides() == 3);
            for (orbit, first) in corners.zip([0, 32]) {
                for (piece, _) in scheme.pieces(orbit, stickers).flatten() {
                    (count, seen) = (count + 1, seen | 1 << (first + piece));
                }
            }
            (count, seen.count_ones())
        })
    }

    fn learn(&mut self, face: usize, colour: u8) -> Option<()> {
        (colour != BLANK && self.0[face] == BLANK && !self.0.contains(&colour))
            .then(|| self.0[face] = colour)
    }

    #[inline]
    pub fn colour(&self, face: usize) -> u8 {
        self.0[face]
    }

    /// It looks at every face, since a branch for each would be mispredicted.
    #[inline]
    pub fn face(&self, colour: u8) -> Option<usize> {
        let found = (0..MOST_FACES)
            .fold(0u32, |found, face| found | u32::from(self.0[face] == colour) << face);
        (found != 0 && colour != BLANK).then_some(found.trailing_zeros() as usize)
    }

    /// What is in each slot of an orbit; `None` where no real piece has those colours.
    #[inline]
    pub fn pieces(
        &self,
        orbit: &Orbit,
        stickers: &Stickers,
    ) -> impl Iterator<Item = Option<Placed>> {
        let colours = stickers.colours();
        orbit.slots.iter().map(move |slot| orbit.identify(|side| self.face(colours[slot[side]])))
    }

    /// The tally of each orbit, if the stickers show every piece once. They may still be unsolvable.
    pub fn tallies(&self, stickers: &Stickers) -> Option<[Tally; MOST_ORBITS]> {
        let mut tallies = [Tally::default(); _];
        for (at, orbit) in stickers.puzzle().model().orbits().iter().enumerate() {
            tallies[at] = Tally::of(orbit, self.pieces(orbit, stickers))?;
        }
        Some(tallies)
    }
}

impl Stickers {
    /// Whether turning can solve them, in any colour scheme. [`Entry::check`](crate::Entry::check)
    /// also says why not.
    pub fn is_solvable(&self) -> bool {
        let tallies = Scheme::of(self).and_then(|scheme| scheme.tallies(self));
        tallies
            .is_some_and(|it| self.puzzle().model().laws().iter().all(|law: &Law| law.holds(&it)))
    }

    /// Solvable stickers, each in the usual colour of its home face.
    pub fn named_by_faces(&self) -> Option<Stickers> {
        let scheme = Scheme::of(self).filter(|_| self.is_solvable())?;
        let usual = Scheme::usual(self.puzzle().model());
        let colour =
            |at: usize| scheme.face(self.colours()[at]).map_or(BLANK, |it| usual.colour(it));
        Some(Stickers::from_fn(self.puzzle(), colour))
    }
}
