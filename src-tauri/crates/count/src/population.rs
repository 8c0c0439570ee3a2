//! The tree of a cube of any size, descended by a population.
//!
//! A 7x7 has 212 loose pieces, and the weights of single descents that long are too uneven to
//! average. So many go down together, and the heavy ones are copied over the light ones on the way.

use untwist_cube::pieces::is_odd;
use untwist_cube::{Puzzle, Stickers};

use crate::interval;
use crate::random::Random;
use crate::slots::EVERY_PLACEMENT;

/// A 7x7 has these.
const MOST_ORBITS: usize = 11;
/// With fewer runs, or smaller ones, their spread says too little about their mean.
const FEWEST_RUNS: u64 = 20;
const FEWEST_DESCENTS: u64 = 256;
/// The descents of one run, unless that would leave too few runs.
const USUAL_DESCENTS: u64 = 2048;

/// The filling of one slot. Every orbit has 24 placements: its pieces, each in its ways.
struct Step {
    orbit: usize,
    slot: usize,
    stickers: &'static [usize],
    ways: u8,
    /// Stickers that are there already and touch it, with the placements that each colour rules out.
    neighbours: Vec<(usize, [u32; 6])>,
    /// Whether it is the last of an orbit, so that its twist is forced.
    is_last: bool,
    /// Whether it completes the corners and the middle edges, whose parities have to agree.
    settles_parity: bool,
}

/// A cube with its first slots filled.
#[derive(Clone, Copy)]
struct Descent {
    stickers: Stickers,
    free: [u32; MOST_ORBITS],
    /// Of the corners, and of the middle edges.
    twists: [u8; 2],
    pieces: [[u8; 12]; 2],
}

/// Every way to build a cube that has no equal sides.
pub struct Population {
    start: Descent,
    steps: Vec<Step>,
    placements: Vec<Vec<Vec<u8>>>,
}

/// What some runs have found. Add them in the order of their numbers, since sums are rounded.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    count: u64,
    /// Their descents.
    pub samples: u64,
    /// Those that ended in a cube.
    pub hits: u64,
    shares: f64,
    squared_shares: f64,
    largest_share: f64,
}

impl Runs {
    /// How many runs make up so many descents.
    pub fn needed_for(samples: u64) -> u64 {
        samples.div_ceil(USUAL_DESCENTS).max(FEWEST_RUNS.min(samples))
    }

    /// Takes in more.
    pub fn add(&mut self, other: &Runs) {
        self.count += other.count;
        self.samples += other.samples;
        self.hits += other.hits;
        self.shares += other.shares;
        self.squared_shares += other.squared_shares;
        self.largest_share = self.largest_share.max(other.largest_share);
    }

    /// The share of all cubes that have no equal neighbours, and the ends of its 95% interval.
    pub fn share(&self) -> [f64; 3] {
        let is_telling = self.count >= FEWEST_RUNS && self.samples >= FEWEST_DESCENTS * self.count;
        let [low, high] = match is_telling && self.shares > 0.0 {
            true => interval::of_weights(
                self.shares,
                self.squared_shares,
                self.largest_share,
                self.count,
            ),
            false => [0.0, 1.0],
        };
        [self.shares / self.count as f64, low, high]
    }
}

impl Population {
    /// That of a cube.
    pub fn new(cube: Puzzle) -> Population {
        let model = cube.model();
        let placements = Vec::from_iter(model.orbits().iter().map(|it| model.placements(it)));
        let mut order = Vec::new();
        for (number, orbit) in model.orbits().iter().enumerate() {
            let loose =
                orbit.slots.iter().enumerate().filter(|(_, it)| !model.centres().contains(&it[0]));
            order.extend(loose.map(|(slot, stickers)| (number, slot, &stickers[..])));
        }
        // The weights stay more even if the centres come first, and the corners last.
        order.reverse();
        let is_turnable = |orbit: usize| model.orbits()[orbit].is_turnable;
        let mut filled = model.centres().to_vec();
        let mut step =
            |(depth, &(orbit, slot, stickers)): (usize, &(usize, usize, &'static [usize]))| {
                let ruled_out = |side: usize| {
                    let mut masks = [0; 6];
                    for (colours, placement) in placements[orbit].iter().zip(0..) {
                        masks[usize::from(colours[side])] |= 1 << placement;
                    }
                    masks
                };
                let pairs = model.neighbours().iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                let touching =
                    pairs.filter(|(_, other)| filled.contains(other)).filter_map(|(own, other)| {
                        Some((other, ruled_out(stickers.iter().position(|&at| at == own)?)))
                    });
                let (neighbours, later) = (touching.collect(), &order[depth + 1..]);
                filled.extend(stickers);
                Step {
                    orbit,
                    slot,
                    stickers,
                    ways: model.orbits()[orbit].ways() as u8,
                    neighbours,
                    is_last: later.iter().all(|it| it.0 != orbit),
                    settles_parity: !model.centres().is_empty()
                        && is_turnable(orbit)
                        && later.iter().all(|it| !is_turnable(it.0)),
                }
            };
        let steps = order.iter().enumerate().map(&mut step).collect();
        let (stickers, free) = (Stickers::solved(cube), [EVERY_PLACEMENT; _]);
        let start = Descent { stickers, free, twists: [0; 2], pieces: [[0; 12]; 2] };
        Population { start, steps, placements }
    }

    /// One of a seed's runs, of those that make up so many descents. It takes some milliseconds.
    pub fn run(&self, seed: u64, number: u64, of_samples: u64) -> Runs {
        let runs = Runs::needed_for(of_samples);
        let samples = of_samples / runs + u64::from(number < of_samples % runs);
        let (share, ends) = self.descend(samples as usize, &mut Random::new(seed, number));
        let hits = ends.iter().filter(|(_, weight)| *weight > 0.0).count() as u64;
        Runs {
            count: 1,
            samples,
            hits,
            shares: share,
            squared_shares: share * share,
            largest_share: share,
        }
    }

    /// The cube at one place in a seed's endless list of those with no equal neighbours. Any can
    /// come, and the chances are nearly equal, but not exactly.
    pub fn draw(&self, seed: u64, index: u64) -> Stickers {
        let mut random = Random::new(seed, index);
        loop {
            let (_, ends) = self.descend(USUAL_DESCENTS as usize, &mut random);
            if let Some((drawn, _)) = resampled(&ends, 1, &mut random).first() {
                return drawn.stickers;
            }
        }
    }

    /// An unbiased estimate of the share, and the descents with their weights.
    fn descend(&self, count: usize, random: &mut Random) -> (f64, Vec<(Descent, f64)>) {
        let (mut descents, mut share) = (vec![(self.start, 1.0); count], 1.0);
        let mut total = count as f64;
        for step in &self.steps {
            let mut squares = 0.0;
            total = 0.0;
            for (descent, weight) in descents.iter_mut().filter(|(_, weight)| *weight > 0.0) {
                *weight *= self.place(step, descent, random);
                total += *weight;
                squares += *weight * *weight;
            }
            // The weights are so uneven that half as many equal ones would tell as much.
            if 2.0 * total * total < squares * count as f64 {
                share *= total / count as f64;
                (descents, total) = (resampled(&descents, count, random), count as f64);
            }
        }
        (share * total / count as f64, descents)
    }

    /// Fills a slot with a piece that fits, and gives the chance that a blind choice would have fitted.
    #[inline]
    fn place(&self, step: &Step, descent: &mut Descent, random: &mut Random) -> f64 {
        let (ways, kind) = (step.ways, usize::from(step.ways == 2));
        let mut lawful = descent.free[step.orbit];
        if step.is_last && ways > 1 {
            lawful =
                1 << (lawful.trailing_zeros() as u8 + (ways - descent.twists[kind] % ways) % ways);
        }
        let colours = descent.stickers.colours_mut();
        let beside =
            step.neighbours.iter().map(|(at, ruled_out)| ruled_out[usize::from(colours[*at])]);
        let choices = beside.fold(lawful, |left, ruled_out| left & !ruled_out);
        if choices == 0 {
            return 0.0;
        }
        let (placement, chance) = (
            random.bit_of(choices),
            f64::from(choices.count_ones()) / f64::from(lawful.count_ones()),
        );
        for (&at, &colour) in
            step.stickers.iter().zip(&self.placements[step.orbit][usize::from(placement)])
        {
            colours[at] = colour;
        }
        if ways == 1 {
            descent.free[step.orbit] &= !(1 << placement);
            return chance;
        }
        descent.free[step.orbit] &= !(((1 << ways) - 1) << (placement - placement % ways));
        descent.twists[kind] += placement % ways;
        descent.pieces[kind][step.slot] = placement / ways;
        let [corners, edges] = &descent.pieces;
        match step.settles_parity {
            true if is_odd(&corners[..8]) != is_odd(edges) => 0.0,
            true => 2.0 * chance,
            false => chance,
        }
    }
}

/// So many descents of weight 1, each copied as often as its weight is due on average.
fn resampled(
    descents: &[(Descent, f64)],
    count: usize,
    random: &mut Random,
) -> Vec<(Descent, f64)> {
    const STEPS: u32 = 1 << 30;
    let spacing = descents.iter().map(|(_, weight)| weight).sum::<f64>() / count as f64;
    let mut due = spacing * f64::from(random.below(STEPS)) / f64::from(STEPS);
    let mut copies = Vec::with_capacity(count);
    for &(descent, weight) in descents {
        while due < weight && copies.len() < count {
            copies.push((descent, 1.0));
            due += spacing;
        }
        due -= weight;
    }
    copies
}
