//! The shortest ways to bring some pieces home, whatever becomes of the rest.

use untwist_cube::pieces::{corner_stickers, edge_stickers};
use untwist_cube::{Size, Stickers, Turn};

/// A corner's sticker can be in 24 places, and so can an edge's.
const PLACES: usize = 24;

/// Its goal is a mask over pieces, and its table has the exact distance of every placing of them.
pub(crate) struct Search {
    /// One sticker of each piece in the mask, where it is at home.
    mask: Vec<usize>,
    generators: Vec<Generator>,
    /// Each position's number among those of its kind.
    places: [u8; 54],
    distances: Vec<u8>,
}

/// Some turns that the search makes as one.
struct Generator {
    turns: Vec<Turn>,
    /// For each piece of the mask, the place that its sticker goes to from each place.
    destinations: Vec<[u8; PLACES]>,
}

impl Search {
    /// The inverse of each generator has to be one too.
    pub fn new(mask: Vec<usize>, generators: impl IntoIterator<Item = Vec<Turn>>) -> Search {
        let orbits = [
            corner_stickers(Size::Three).as_flattened(),
            edge_stickers(Size::Three).as_flattened(),
        ];
        let mut places = [0; 54];
        orbits
            .iter()
            .flat_map(|orbit| orbit.iter().zip(0..))
            .for_each(|(&at, place)| places[at] = place);
        let generator = |turns: Vec<Turn>| {
            let sources = Stickers::from_fn(Size::Three, |at| at as u8).after(&turns);
            let destinations = mask.iter().map(|home| {
                let mut destinations = [0; PLACES];
                for &to in orbits[usize::from(orbits[1].contains(home))] {
                    destinations[usize::from(places[usize::from(sources.colours()[to])])] =
                        places[to];
                }
                destinations
            });
            Generator { destinations: destinations.collect(), turns }
        };
        let generators = generators.into_iter().map(generator).collect();
        let mut search = Search {
            distances: vec![u8::MAX; PLACES.pow(mask.len() as u32)],
            mask,
            generators,
            places,
        };
        search.fill();
        search
    }

    /// Dijkstra's algorithm from the goal, with a list of states for each distance.
    fn fill(&mut self) {
        let goal = self.state(&self.mask);
        self.distances[goal] = 0;
        let (mut layers, mut distance) = (vec![vec![goal]], 0);
        while distance < layers.len() {
            for state in std::mem::take(&mut layers[distance]) {
                for generator in &self.generators {
                    let (next, further) =
                        (generator.apply(state), distance + generator.turns.len());
                    if further < self.distances[next].into() {
                        self.distances[next] = further as u8;
                        layers.resize(layers.len().max(further + 1), Vec::new());
                        layers[further].push(next);
                    }
                }
            }
            distance += 1;
        }
    }

    /// The first few of the shortest solutions, given where each sticker of the mask is now.
    pub fn solutions(&self, positions: &[usize], most: usize) -> Vec<Vec<Turn>> {
        let mut solutions = Vec::new();
        self.descend(self.state(positions), &mut Vec::new(), most, &mut solutions);
        solutions
    }

    fn descend(
        &self,
        state: usize,
        path: &mut Vec<Turn>,
        most: usize,
        solutions: &mut Vec<Vec<Turn>>,
    ) {
        let distance = usize::from(self.distances[state]);
        if distance == 0 {
            return solutions.push(merged(path));
        }
        for generator in &self.generators {
            let next = generator.apply(state);
            if solutions.len() < most
                && usize::from(self.distances[next]) + generator.turns.len() == distance
            {
                path.extend(&generator.turns);
                self.descend(next, path, most, solutions);
                path.truncate(path.len() - generator.turns.len());
            }
        }
    }

    fn state(&self, positions: &[usize]) -> usize {
        positions.iter().rev().fold(0, |state, &at| state * PLACES + usize::from(self.places[at]))
    }

    /// How many placings there are at each distance.
    #[cfg(test)]
    pub fn census(&self) -> Vec<usize> {
        let at = |distance| self.distances.iter().filter(|&&own| own == distance).count();
        (0..).map(at).take_while(|&count| count > 0).collect()
    }
}

impl Generator {
    fn apply(&self, mut state: usize) -> usize {
        let (mut next, mut weight) = (0, 1);
        for destinations in &self.destinations {
            next += weight * usize::from(destinations[state % PLACES]);
            (state, weight) = (state / PLACES, weight * PLACES);
        }
        next
    }
}

/// Turns of one face in a row become one, or none.
fn merged(turns: &[Turn]) -> Vec<Turn> {
    let mut merged: Vec<Turn> = Vec::new();
    for &turn in turns {
        let before = merged.pop_if(|last| last.face() == turn.face()).map_or(0, Turn::quarters);
        merged.extend(Turn::new(turn.face(), before + turn.quarters()));
    }
    merged
}
