//! Estimates of the count: from uniform samples, and from weighted descents of the tree.

use crate::random::Random;
use crate::{Tree, interval, states};

const LEVELS: usize = 7;
/// Fewer complete descents than this say too little about how heavy the rest might be.
const FEWEST_TELLING_HITS: u64 = 20;

/// A way to estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// Draw uniformly random cubes, and see what share keeps the rule.
    Sample,
    /// Build random cubes that keep the rule, and multiply the numbers of choices on the way.
    Tree,
}

/// What some batches have found. Add them in the order of their numbers, since sums are rounded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    samples: u64,
    hits: u64,
    /// The sum of the descents' weights at the end of each level.
    weights: [f64; LEVELS],
    squared_weights: f64,
    heaviest: f64,
}

impl Tally {
    /// Takes in another batch.
    pub fn add(&mut self, other: &Tally) {
        self.samples += other.samples;
        self.hits += other.hits;
        self.weights = std::array::from_fn(|level| self.weights[level] + other.weights[level]);
        self.squared_weights += other.squared_weights;
        self.heaviest = self.heaviest.max(other.heaviest);
    }
}

/// An estimate, with its 95% interval.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The estimated number of cubes.
    pub estimate: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
    /// How many cubes were drawn, or descents made.
    pub samples: u64,
    /// How many of them ended in a cube that keeps the rule.
    pub hits: u64,
    /// The levels of the tree; none for [`Method::Sample`].
    pub levels: Vec<Level>,
}

/// The number of nodes in one level of the tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// How many pieces have been placed.
    pub pieces: u8,
    /// In how many ways.
    pub nodes: f64,
    /// Whether they were listed, not estimated.
    pub exact: bool,
}

/// One method on one tree.
#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    /// The cubes to count.
    pub tree: &'a Tree,
    /// How to estimate their number.
    pub method: Method,
    /// The same seed gives the same batches.
    pub seed: u64,
}

impl Estimator<'_> {
    /// How many batches make up this many samples.
    pub fn batches(&self, samples: u64) -> u64 {
        samples.div_ceil(self.batch_size())
    }

    /// Runs one of the batches that make up this many samples. It takes a few milliseconds.
    pub fn batch(&self, number: u64, of_samples: u64) -> Tally {
        let samples = of_samples.saturating_sub(number * self.batch_size()).min(self.batch_size());
        let mut random = Random::new(self.seed, number);
        match self.method {
            Method::Sample => sample(self.tree, samples, &mut random),
            Method::Tree => descend(self.tree, samples, &mut random),
        }
    }

    /// What a tally of at least one sample says.
    pub fn estimate(&self, tally: &Tally) -> Estimate {
        let &Tally { samples, hits, .. } = tally;
        let (tree, total) = (self.tree, states(self.tree.size) as f64);
        let [low, high] = match self.method {
            Method::Sample => interval::of_share(hits, samples).map(|share| share * total),
            // No descent weighs more than the total, which bounds a tree that has shown little.
            Method::Tree if hits < FEWEST_TELLING_HITS => {
                [0.0, interval::of_share(hits, samples)[1] * total]
            }
            Method::Tree => interval::of_weights(
                tally.weights[LEVELS - 1],
                tally.squared_weights,
                tally.heaviest,
                samples,
            ),
        };
        let level = |(at, &pieces): (usize, &u8)| {
            let listed = tree.listed_sizes.get(at).map(|&nodes| nodes as f64);
            Level {
                pieces,
                nodes: listed.unwrap_or(tally.weights[at] / samples as f64),
                exact: listed.is_some(),
            }
        };
        let (estimate, levels) = match self.method {
            Method::Sample => (hits as f64 / samples as f64 * total, Vec::new()),
            Method::Tree => (
                tally.weights[LEVELS - 1] / samples as f64,
                tree.level_ends.iter().enumerate().map(level).collect(),
            ),
        };
        Estimate { estimate, low, high: high.min(total).max(estimate), samples, hits, levels }
    }

    fn batch_size(&self) -> u64 {
        match self.method {
            Method::Sample => 1 << 18,
            Method::Tree => 1 << 14,
        }
    }
}

#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
fn sample(tree: &Tree, samples: u64, random: &mut Random) -> Tally {
    let mut hits = 0;
    for _ in 0..samples {
        // One number picks the first pieces. Those that keep the rule are numbered first.
        if let Some(opening) = tree.openings.get(random.below(tree.lawful_openings) as usize) {
            hits += u64::from(tree.finish_blindly(*opening, random).is_some());
        }
    }
    Tally { samples, hits, ..Tally::default() }
}

#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
fn descend(tree: &Tree, samples: u64, random: &mut Random) -> Tally {
    let mut tally = Tally { samples, ..Tally::default() };
    'descents: for _ in 0..samples {
        let mut node = tree.openings[random.below(tree.openings.len() as u32) as usize];
        let mut weight = tree.openings.len() as f64;
        for (level, &end) in tree.level_ends.iter().enumerate().skip(tree.listed_sizes.len()) {
            while node.depth < end {
                let choices = tree.choices(&node);
                if choices == 0 {
                    continue 'descents;
                }
                weight *= f64::from(choices.count_ones());
                tree.place(&mut node, random.bit_of(choices));
            }
            tally.weights[level] += weight;
        }
        tally.hits += 1;
        tally.squared_weights += weight * weight;
        tally.heaviest = tally.heaviest.max(weight);
    }
    tally
}
