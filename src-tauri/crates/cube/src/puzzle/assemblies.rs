//! Every way to put a small puzzle together, orbit by orbit, and which of those can be solved.

use super::laws::Tally;
use super::model::Model;
use super::orbits::{Orbit, Placed};

/// An orbit with more would have too many.
const MOST_SLOTS: usize = 6;

/// For each slot of an orbit, what is in it: its number among the [`Model::placements`].
pub type Assembly = [u8; MOST_SLOTS];

/// Those of a puzzle whose orbits have up to six pieces, all different.
pub struct Assemblies {
    /// For each orbit, its assemblies in classes. The laws cannot tell two of one class apart.
    pub classes: Vec<Vec<Vec<Assembly>>>,
    /// Each choice of a class for every orbit that can be solved.
    pub solvable: Vec<Vec<usize>>,
}

impl Assemblies {
    /// It takes some milliseconds.
    pub fn of(model: &Model) -> Assemblies {
        let (mut classes, mut tallies) = (Vec::new(), Vec::new());
        for orbit in model.orbits() {
            let mut own = Classes { orbit, tallies: Vec::new(), members: Vec::new() };
            own.complete(&mut Vec::new());
            classes.push(own.members);
            tallies.push(own.tallies);
        }
        let choice = |mut number: usize| {
            let mut next = |count: usize| {
                let digit = number % count;
                number /= count;
                digit
            };
            Vec::from_iter(tallies.iter().map(|own| next(own.len())))
        };
        let is_solvable = |choice: &Vec<usize>| {
            let chosen = Vec::from_iter(tallies.iter().zip(choice).map(|(own, &at)| own[at]));
            model.laws().iter().all(|law| law.holds(&chosen))
        };
        let choices = (0..tallies.iter().map(Vec::len).product()).map(choice);
        Assemblies { classes, solvable: choices.filter(is_solvable).collect() }
    }
}

struct Classes<'a> {
    orbit: &'a Orbit,
    tallies: Vec<Tally>,
    members: Vec<Vec<Assembly>>,
}

impl Classes<'_> {
    /// Adds every assembly that starts so.
    fn complete(&mut self, placed: &mut Vec<Placed>) {
        let (orbit, count) = (self.orbit, self.orbit.slots.len());
        let ways = orbit.ways() as u8;
        if placed.len() < count {
            for next in (0..count as u8 * ways).map(|number| (number / ways, number % ways)) {
                if placed.iter().all(|earlier| earlier.0 != next.0) {
                    placed.push(next);
                    self.complete(placed);
                    placed.pop();
                }
            }
            return;
        }
        let mut tally = Tally::of(orbit, placed.iter().copied().map(Some)).unwrap_or_default();
        tally.order *= u8::from(count == 4);
        let class = self.tallies.iter().position(|&known| known == tally).unwrap_or_else(|| {
            self.tallies.push(tally);
            self.members.push(Vec::new());
            self.tallies.len() - 1
        });
        let number =
            |slot: usize| placed.get(slot).map_or(0, |&(piece, turned)| piece * ways + turned);
        self.members[class].push(std::array::from_fn(number));
    }
}

#[test]
fn the_solvable_ones_are_the_published_states_held_in_twelve_ways() {
    for (name, states) in [("Pyraminx", 75_582_720), ("Skewb", 3_149_280)] {
        let Assemblies { classes, solvable } =
            Assemblies::of(super::Puzzle::named(name).unwrap().model());
        let count = |choice: &Vec<usize>| {
            classes.iter().zip(choice).map(|(own, &at)| own[at].len()).product::<usize>()
        };
        assert_eq!(solvable.iter().map(count).sum::<usize>(), 12 * states);
    }
}
