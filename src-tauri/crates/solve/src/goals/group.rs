//! The group that some moves generate, and whether any of it takes a cube into a mask.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};

use super::mask::Mask;
use super::permutation::{Permutation, STICKERS, pieces};
use crate::turns::bits;

/// A stabiliser chain, by the Schreier–Sims algorithm: each level fixes one more slot.
pub(super) struct Group {
    levels: Vec<Level>,
}

type Visitor<'a> = &'a mut dyn FnMut(&Permutation) -> ControlFlow<()>;

struct Level {
    /// The place that the next level fixes.
    base: usize,
    generators: Vec<Permutation>,
    /// For each place that the base can go to, one way there and the way back.
    transversal: Vec<Option<Box<[Permutation; 2]>>>,
    /// The places that each place can go to, as bits.
    orbits: [u64; STICKERS],
}

/// A place of each slot, those with the fewest candidates first, so that backtracking fails early.
pub(super) fn base_for(mask: &Mask) -> Vec<usize> {
    let mut base = Vec::from_iter(pieces().iter().map(|slot| slot[0]));
    base.sort_by_cached_key(|&place| (0..STICKERS).filter(|&at| mask.allows(at, place)).count());
    base
}

impl Group {
    pub fn new(generators: impl Iterator<Item = Permutation>, base: &[usize]) -> Group {
        let level = |&base: &usize| {
            let mut transversal = vec![None; STICKERS];
            transversal[base] = Some(Box::new([Permutation::identity(); 2]));
            Level { base, generators: Vec::new(), transversal, orbits: [0; STICKERS] }
        };
        let mut group = Group { levels: base.iter().map(level).collect() };
        generators.for_each(|generator| group.add(0, generator));
        for Level { generators, orbits, .. } in &mut group.levels {
            for place in 0..STICKERS {
                let (mut orbit, mut known) = (1 << place, 0);
                while orbits[place] == 0 && orbit != known {
                    known = orbit;
                    generators.iter().for_each(|generator| orbit |= generator.carry(orbit));
                }
                bits(known).for_each(|member| orbits[member] = orbit);
            }
        }
        group
    }

    fn add(&mut self, depth: usize, generator: Permutation) {
        let sifted = self.levels[depth..].iter().try_fold(generator, |rest, level| {
            let place = rest.place(level.base);
            if place == level.base {
                return Some(rest);
            }
            level.transversal[place].as_deref().map(|[_, back]| rest.then(back))
        });
        if sifted.is_none() {
            let level = &mut self.levels[depth];
            level.generators.push(generator);
            let ways = level.transversal.iter().flatten().map(|ways| ways[0].then(&generator));
            Vec::from_iter(ways).into_iter().for_each(|way| self.extend(depth, way));
        }
    }

    fn extend(&mut self, depth: usize, way: Permutation) {
        let level = &mut self.levels[depth];
        match &mut level.transversal[way.place(level.base)] {
            Some(ways) => {
                let schreier_generator = way.then(&ways[1]);
                self.add(depth + 1, schreier_generator);
            }
            unknown => {
                *unknown = Some(Box::new([way, way.inverse()]));
                for generator in level.generators.clone() {
                    self.extend(depth, way.then(&generator));
                }
            }
        }
    }

    pub fn can_reach(&self, cube: &Permutation, mask: &Mask) -> bool {
        self.for_each_reached(cube, mask, &mut |_| Break(())).is_break()
    }

    /// Calls back with each state in the mask that the cube can reach: the sticker in each place.
    pub fn for_each_reached(
        &self,
        cube: &Permutation,
        mask: &Mask,
        visit: Visitor,
    ) -> ControlFlow<(), bool> {
        backtrack(&self.levels, &cube.inverse(), mask, &mut HashSet::new(), visit)
    }

    #[cfg(test)]
    fn order(&self) -> u128 {
        self.levels.iter().map(|level| level.transversal.iter().flatten().count() as u128).product()
    }
}

/// Fills the slots in turn, each with moves that keep those before it, and says whether it could.
/// `sources` has the sticker in each place.
fn backtrack(
    levels: &[Level],
    sources: &Permutation,
    mask: &Mask,
    dead_ends: &mut HashSet<(usize, [u64; STICKERS])>,
    visit: Visitor,
) -> ControlFlow<(), bool> {
    let Some((level, later)) = levels.split_first() else {
        return visit(sources).map_continue(|()| true);
    };
    // Pieces that may end in the same places are not told apart.
    let look = (later.len(), std::array::from_fn(|place| mask.places(sources.place(place))));
    let is_stranded = look.1.iter().zip(level.orbits).any(|(places, orbit)| places & orbit == 0);
    if is_stranded || !dead_ends.is_empty() && dead_ends.contains(&look) {
        return Continue(false);
    }
    let fitting = bits(level.orbits[level.base])
        .filter(|&place| mask.allows(sources.place(place), level.base));
    let mut is_reached = false;
    for [there, _] in fitting.filter_map(|place| level.transversal[place].as_deref()) {
        is_reached |= backtrack(later, &there.then(sources), mask, dead_ends, visit)?;
    }
    if !is_reached {
        dead_ends.insert(look);
    }
    Continue(is_reached)
}

#[cfg(test)]
mod tests {
    use untwist_cube::{Size, notation};

    use super::*;

    #[test]
    fn groups_have_their_published_orders() {
        let order = |moves: &str| {
            let moves = notation::parse(moves, Size::Three).unwrap();
            let generators = moves.chunks(1).map(Permutation::of_moves);
            Group::new(generators, &base_for(&Mask::new(|_, _| true))).order()
        };
        assert_eq!(order("R U"), 73_483_200);
        assert_eq!(order("R2 U2 F2 L2 D2 B2"), 663_552);
        assert_eq!(order("U D R2 F2 L2 B2"), 19_508_428_800);
        assert_eq!(order("R U F"), 170_659_735_142_400);
        assert_eq!(order("R U F L D"), 43_252_003_274_489_856_000);
    }
}
