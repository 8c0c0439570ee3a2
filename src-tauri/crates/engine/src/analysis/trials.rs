//! The results of the 3x3 hardness study, as a file with one self-contained JSON object a line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use untwist_count::Tree;
use untwist_cube::algorithm::inverse;
use untwist_cube::words::{Message, message};
use untwist_cube::{Cube, ReadAs, Size, notation};

use super::{Distances, Rule};
use crate::Error;
use crate::json::decimal;

/// Version 2 adds the rule. A line that needs none is still written as version 1.
const VERSION: u32 = 2;
/// No 3x3 is further from solved.
const FURTHEST: usize = 20;

/// Which cubes one was drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// All of them.
    All,
    /// Those with no equal neighbours.
    NoEqualNeighbours,
}

impl Kind {
    pub(super) const BOTH: [Kind; 2] = [Kind::All, Kind::NoEqualNeighbours];
}

/// One cube, and a shortest solution of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    version: u32,
    /// With the kind and index, this says which cube `untwist scramble` draws.
    #[serde(with = "decimal")]
    pub seed: u64,
    /// What it was drawn from.
    pub kind: Kind,
    /// The rule that a cube with no equal neighbours keeps. Both rules' studies share the others.
    #[serde(default = "sides", skip_serializing_if = "is_sides")]
    pub rule: Rule,
    /// Its place in the seed's list.
    pub index: u32,
    /// Its stickers.
    pub facelets: String,
    /// The moves.
    pub solution: String,
    /// Their number.
    pub length: usize,
}

fn sides() -> Rule {
    Rule::Sides
}

fn is_sides(rule: &Rule) -> bool {
    *rule == Rule::Sides
}

impl Trial {
    pub(super) fn new(
        (seed, index, kind, rule): Key,
        facelets: String,
        solution: &crate::Solution,
    ) -> Trial {
        Trial {
            version: if rule == Rule::Sides { 1 } else { VERSION },
            seed,
            kind,
            rule,
            index,
            facelets,
            solution: notation::write(&solution.turns),
            length: solution.length,
        }
    }

    /// The cube that `untwist scramble` draws at its place.
    pub fn drawn_cube(&self) -> Cube {
        cube_of(self.key())
    }

    pub(super) fn key(&self) -> Key {
        key(self.seed, self.index, self.kind, self.rule)
    }

    /// A trial whose moves solve its cube, with that cube.
    fn parse(line: &[u8]) -> Result<(Trial, Cube), Message> {
        let value: serde_json::Value =
            serde_json::from_slice(line).map_err(|_| message!("study-not-json"))?;
        if value["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(message!("study-newer"));
        }
        let trial: Trial = serde_json::from_value(value).map_err(Message::verbatim)?;
        let cube = crate::read_cube(&trial.facelets, Some(ReadAs::Stickers), Some(Size::Three))
            .map_err(|_| message!("study-no-cube"))?;
        let moves = notation::parse(&trial.solution, Size::Three).unwrap_or_default();
        if moves.len() != trial.length
            || trial.length > FURTHEST
            || !cube.stickers().after(&moves).is_solved()
        {
            return Err(message!("study-no-solution"));
        }
        Ok((trial, cube))
    }
}

/// A seed, an index, a kind and a rule.
pub(super) type Key = (u64, u32, Kind, Rule);

pub(super) fn key(seed: u64, index: u32, kind: Kind, rule: Rule) -> Key {
    (seed, index, kind, if kind == Kind::All { Rule::Sides } else { rule })
}

/// The cube that `untwist scramble` draws there. One with no equal neighbours takes milliseconds.
pub(super) fn cube_of((seed, index, kind, rule): Key) -> Cube {
    static TREES: LazyLock<[Tree; 2]> =
        LazyLock::new(|| untwist_count::Rule::ALL.map(|rule| Tree::new(Size::Three, rule)));
    match kind {
        Kind::All => crate::scramble::random_cube(Size::Three, seed, index.into()),
        Kind::NoEqualNeighbours => TREES[rule as usize].draw(seed, index.into()),
    }
}

/// Some trials, each cube once.
#[derive(Clone, Debug, Default)]
pub struct Trials(BTreeMap<Key, Trial>);

impl Trials {
    /// The studies that come with Untwist. Each cube is the one that its solution solves: drawing
    /// them takes seconds, and is left to a test.
    pub fn shipped() -> Result<Trials, Error> {
        let completed = |line: &str| {
            let trial: Trial = serde_json::from_value(line.parse().ok()?).ok()?;
            let scramble = inverse(&notation::parse(&trial.solution, Size::Three).ok()?);
            let facelets = Cube::solved(Size::Three).after(&scramble).facelets();
            Some((trial.key(), Trial { facelets, ..trial }))
        };
        let mut trials = Trials::default();
        for line in include_str!(concat!(env!("OUT_DIR"), "/study.jsonl")).lines() {
            let (key, trial) = completed(line).ok_or_else(|| Error::Internal(line.into()))?;
            trials.0.insert(key, trial);
        }
        Ok(trials)
    }

    /// The trials in the bytes of a file, which an error calls by this name.
    pub fn parse(bytes: &[u8], name: &str) -> Result<Trials, Error> {
        let mut trials = Trials::default();
        trials.take_lines(bytes, name).map(|_| trials)
    }

    /// Each of them, by seed and then by index.
    pub fn iter(&self) -> impl Iterator<Item = &Trial> {
        self.0.values()
    }

    /// Those of one seed.
    pub fn of_seed(mut self, seed: u64) -> Trials {
        self.0.retain(|_, trial| trial.seed == seed);
        self
    }

    /// Those of the study under one rule. That under the diagonal rule ends with its own last cube.
    pub fn under(mut self, rule: Rule) -> Trials {
        let own = self.iter().filter(|trial| trial.rule == rule);
        let last = BTreeMap::from_iter(own.map(|trial| (trial.seed, trial.index)));
        self.0.retain(|&found, trial| {
            found == key(trial.seed, trial.index, trial.kind, rule)
                && last.get(&trial.seed).is_some_and(|&last| trial.index <= last)
        });
        self
    }

    /// Those that make a whole study of each seed: both kinds, at every index from 0.
    pub fn up_to_first_gap(&self, rule: Rule) -> Trials {
        let seeds: BTreeSet<u64> = self.iter().map(|trial| trial.seed).collect();
        let pair = |seed, index| {
            let [one, other] = Kind::BOTH.map(|kind| self.0.get(&key(seed, index, kind, rule)));
            Some([one?, other?])
        };
        let pairs =
            seeds.into_iter().flat_map(|seed| (0..).map_while(move |index| pair(seed, index)));
        Trials(pairs.flatten().map(|trial| (trial.key(), trial.clone())).collect())
    }

    pub(super) fn contains(&self, key: &Key) -> bool {
        self.0.contains_key(key)
    }

    pub(super) fn insert(&mut self, trial: Trial) {
        self.0.insert(trial.key(), trial);
    }

    /// The distances of those that are wanted.
    pub fn distances(&self, is_wanted: impl Fn(&Trial) -> bool) -> Distances {
        let mut counts = [vec![0; FURTHEST + 1], vec![0; FURTHEST + 1]];
        self.iter()
            .filter(|trial| is_wanted(trial))
            .for_each(|trial| counts[trial.kind as usize][trial.length] += 1);
        let [all, no_equal_neighbours] = counts;
        Distances::of_samples(all, no_equal_neighbours)
    }

    /// Adds the trials of a file. Gives how many bytes are worth keeping: all but a last line that a
    /// kill has cut short.
    pub fn take_lines(&mut self, bytes: &[u8], name: &str) -> Result<usize, Error> {
        let mut kept = 0;
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1usize..) {
            let text = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line).trim_ascii();
            let damaged = |cause: Message| {
                Error::BadResults(message!("study-bad-line", line = number, path = name, cause))
            };
            let is_torn = !line.ends_with(b"\n")
                && !text.ends_with(b"}")
                && text.iter().zip(br#"{"version":"#).all(|(a, b)| a == b);
            if is_torn {
                break;
            }
            kept += line.len();
            if text.is_empty() {
                continue;
            }
            let (trial, cube) = Trial::parse(text).map_err(damaged)?;
            let before = self.0.get(&trial.key());
            if before.is_none() && cube != trial.drawn_cube() {
                return Err(damaged(message!("study-other-cube")));
            }
            if before.is_some_and(|before| {
                (&before.facelets, before.length) != (&trial.facelets, trial.length)
            }) {
                return Err(damaged(message!("study-differs")));
            }
            self.insert(trial);
        }
        Ok(kept)
    }
}
