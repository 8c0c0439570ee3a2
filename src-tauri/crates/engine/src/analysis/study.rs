//! Are 3x3s with no equal neighbours harder? Solves uniform samples of both kinds optimally.

use std::num::NonZeroU32;
use std::path::Path;

use untwist_cube::words::message;

use super::log::Log;
use super::trials::{Key, cube_of, key};
use super::{Answer, Distances, Finding, Kind, Progress, Question, Rule, Trial, Trials};
use crate::platform::Storage;
use crate::tables::Building;
use crate::{Engine, Error, Job, SolveOptions, SolveProgress};

/// The seed of the study that comes with Untwist.
pub const STUDY_SEED: u64 = 1;
const MAX_SAMPLES: u32 = 10_000_000;

/// One of several parts of a study: the indices that leave this remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which part. They may be numbered from 0 or from 1, since the last is then the same as 0.
    pub part: u32,
    /// Of how many.
    pub of: NonZeroU32,
}

/// Which cubes to solve.
#[derive(Clone, Debug)]
pub struct Study {
    /// How many cubes of each kind, in all shards together.
    pub samples: u32,
    /// The same seed gives the same cubes.
    pub seed: u64,
    /// The part to do.
    pub shard: Shard,
    /// Results that need not be worked out again.
    pub known: Trials,
    /// As in [`SolveOptions`].
    pub memory: Option<u64>,
    /// The rule that the cubes with no equal neighbours keep.
    pub rule: Rule,
}

impl Study {
    /// A whole study, from nothing.
    pub fn new(samples: u32, seed: u64) -> Study {
        Study {
            samples,
            seed,
            shard: Shard { part: 0, of: NonZeroU32::MIN },
            known: Trials::default(),
            memory: None,
            rule: Rule::Sides,
        }
    }

    /// The study that a question asks for, if it asks for one.
    pub fn asked_by(question: &Question) -> Option<Study> {
        match *question {
            Question::Hardness { samples, seed } => Some(Study::new(samples, seed)),
            Question::DiagonalHardness { samples, seed } => {
                Some(Study { rule: Rule::Diagonals, ..Study::new(samples, seed) })
            }
            _ => None,
        }
    }

    fn has(&self, seed: u64, index: u32) -> bool {
        seed == self.seed
            && index < self.samples
            && index % self.shard.of == self.shard.part % self.shard.of
    }
}

impl Trials {
    /// What they show under a rule, all seeds together. The question has the first seed. It is
    /// partial if a cube is missing before the last.
    pub fn finding(&self, rule: Rule) -> Finding {
        let trials = self.clone().under(rule);
        let seed = trials.iter().next().map_or(STUDY_SEED, |trial| trial.seed);
        let partial = trials.up_to_first_gap(rule).iter().count() < trials.iter().count();
        Finding { partial, ..finding_of(trials.distances(|_| true), rule, seed) }
    }

    /// Adds to a file those that it lacks.
    pub fn write(&self, storage: &dyn Storage, name: &Path) -> Result<(), Error> {
        Log::open(storage, name)?.add(self.iter())
    }
}

impl Engine {
    /// Runs a study, or what is left of it. `progress` is called before each cube, and for each
    /// percent of a table. The finding of one shard is partial.
    ///
    /// The `log` is a file that gets each new result, and whose results count as known.
    pub fn study(
        &self,
        study: &Study,
        log: Option<(&dyn Storage, &Path)>,
        job: &Job,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Finding, Error> {
        if study.samples > MAX_SAMPLES {
            return Err(Error::OutOfRange(message!("study-too-large", limit = MAX_SAMPLES)));
        }
        let (started, mut trials) = (self.stopwatch(), study.known.clone());
        let mut log = log.map(|(storage, name)| Log::open(storage, name)).transpose()?;
        log.iter()
            .flat_map(|log| log.written().iter())
            .for_each(|trial| trials.insert(trial.clone()));
        let so_far = |trials: &Trials| {
            let own = trials.clone().under(study.rule);
            let distances = own.distances(|trial| study.has(trial.seed, trial.index));
            Finding {
                partial: solved_of_each_kind(&distances) < study.samples,
                seconds: started.elapsed().as_secs_f64(),
                ..finding_of(distances, study.rule, study.seed)
            }
        };

        // The kinds take turns, so a study that is stopped has as many of one as of the other.
        let indices = (0..study.samples).filter(|&index| study.has(study.seed, index));
        let keys = indices
            .flat_map(|index| Kind::BOTH.map(|kind| key(study.seed, index, kind, study.rule)));
        let missing: Vec<Key> = keys.filter(|key| !trials.contains(key)).collect();
        for (solved, &key) in missing.iter().enumerate() {
            let done = solved as f64 / missing.len() as f64;
            progress(Progress { done, finding: Some(so_far(&trials)), building: None });
            job.cancel.check()?;
            let trial = self.trial(key, study.memory, job, &mut |building| {
                progress(Progress { done, finding: None, building })
            })?;
            log.iter_mut().try_for_each(|log| log.add([&trial]))?;
            trials.insert(trial);
        }
        Ok(so_far(&trials))
    }

    /// Solves one cube. `waits_for` hears of a table that is being built, and of none once it is.
    fn trial(
        &self,
        key: Key,
        memory: Option<u64>,
        job: &Job,
        waits_for: &mut (dyn FnMut(Option<Building>) + Send),
    ) -> Result<Trial, Error> {
        let options =
            SolveOptions { optimal: true, threads: job.threads, memory, ..SolveOptions::default() };
        let (cube, mut percent) = (cube_of(key), None);
        let solution = self.solve(&cube, &options, &job.cancel, &mut |progress| {
            let building =
                if let SolveProgress::Building(table) = progress { Some(table) } else { None };
            let now = building.map(|table| table.percent());
            if std::mem::replace(&mut percent, now) != now {
                waits_for(building);
            }
        })?;
        Ok(Trial::new(key, cube.facelets(), &solution))
    }
}

/// The finding of a study that asked for just the cubes that were solved.
fn finding_of(distances: Distances, rule: Rule, seed: u64) -> Finding {
    Finding {
        question: Question::hardness(rule, solved_of_each_kind(&distances), seed),
        answer: Answer::Distances(distances),
        seconds: 0.0,
        partial: false,
    }
}

fn solved_of_each_kind(distances: &Distances) -> u32 {
    distances.all.iter().sum::<u32>().min(distances.no_equal_neighbours.iter().sum())
}
