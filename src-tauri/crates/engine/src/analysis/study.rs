//! Are 3x3s with no equal neighbours harder? Solves uniform samples of both kinds optimally.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Instant;

use untwist_cube::{Cube, Size};

use super::trials::{Key, Log};
use super::{Answer, Finding, Kind, Progress, Question, Trial, Trials, Work};
use crate::{Engine, Error, Job, News, SolveOptions};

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

/// Which cubes to solve, and where their results are kept.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// How many cubes of each kind, in all shards together.
    pub samples: u32,
    /// The same seed gives the same cubes.
    pub seed: u64,
    /// The part to do.
    pub shard: Shard,
    /// Results that need not be worked out again.
    pub known: Trials,
    /// A file that gets each new result, and whose results count as known.
    pub log: Option<PathBuf>,
    /// As in [`SolveOptions`].
    pub memory: Option<u64>,
}

impl Study {
    /// A whole study, from nothing.
    pub fn new(samples: u32, seed: u64) -> Study {
        Study {
            samples,
            seed,
            shard: Shard { part: 0, of: NonZeroU32::MIN },
            known: Trials::default(),
            log: None,
            memory: None,
        }
    }

    fn has(&self, seed: u64, index: u32) -> bool {
        seed == self.seed
            && index < self.samples
            && index % self.shard.of == self.shard.part % self.shard.of
    }
}

impl Trials {
    /// What they show, all seeds together. The question has the first seed.
    pub fn finding(&self) -> Finding {
        let distances = self.distances(|_| true);
        let samples =
            distances.all.iter().sum::<u32>().min(distances.no_equal_neighbours.iter().sum());
        let seed = self.iter().next().map_or(STUDY_SEED, |trial| trial.seed);
        Finding {
            question: Question::Hardness { samples, seed },
            answer: Answer::Distances(distances),
            seconds: 0.0,
        }
    }

    /// Adds to a file those that it lacks.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let mut log = Log::open(path)?;
        self.iter().try_for_each(|trial| log.add(trial))
    }
}

impl Engine {
    /// Runs a study, or what is left of it. `progress` is called as in [`Engine::analyse`].
    pub fn study(
        &self,
        study: &Study,
        job: &Job,
        progress: &mut (dyn FnMut(Progress) + Send),
    ) -> Result<Finding, Error> {
        let question = &Question::Hardness { samples: study.samples, seed: study.seed };
        let mut work = Work { question, job, progress, started: Instant::now(), reported: None };
        let answer = run(self, study, &mut work)?;
        Ok(work.finding(answer))
    }

    /// The cube of a trial.
    pub fn cube_of_study(&self, seed: u64, index: u32, kind: Kind) -> Result<Cube, Error> {
        match kind {
            Kind::All => Ok(crate::scramble::random_cube(Size::Three, seed, index.into())),
            Kind::NoEqualNeighbours => {
                self.cube_without_equal_neighbours(Size::Three, seed, index.into())
            }
        }
    }
}

pub(super) fn run(engine: &Engine, study: &Study, work: &mut Work) -> Result<Answer, Error> {
    if study.samples > MAX_SAMPLES {
        return Err(Error::OutOfRange(format!(
            "A study takes at most {MAX_SAMPLES} cubes of each kind."
        )));
    }
    let mut trials = study.known.clone();
    let mut log = study.log.as_deref().map(Log::open).transpose()?;
    log.iter().flat_map(|log| log.written().iter()).for_each(|trial| trials.insert(trial.clone()));
    let answer = |trials: &Trials| {
        Answer::Distances(trials.distances(|trial| study.has(trial.seed, trial.index)))
    };

    // The kinds take turns, so a study that is stopped has as many of one as of the other.
    let indices = (0..study.samples).filter(|&index| study.has(study.seed, index));
    let keys = indices.flat_map(|index| {
        [Kind::All, Kind::NoEqualNeighbours].map(|kind| (study.seed, index, kind))
    });
    let missing: Vec<Key> = keys.filter(|key| !trials.contains(key)).collect();
    let options = SolveOptions {
        optimal: true,
        threads: work.job.threads,
        memory: study.memory,
        ..SolveOptions::default()
    };
    for (solved, &key) in missing.iter().enumerate() {
        let done = solved as f64 / missing.len() as f64;
        work.reach(done, || Some(answer(&trials)))?;
        let cube = engine.cube_of_study(key.0, key.1, key.2)?;
        let mut percent = None;
        let solution = engine.solve(&cube, &options, &work.job.cancel, &mut |news| {
            if let News::Building(building) = news
                && percent.replace(building.percent()) != percent
            {
                (work.progress)(Progress { done, finding: None, building: Some(building) });
            }
        })?;
        let trial = Trial::new(key, cube.facelets(), &solution);
        log.iter_mut().try_for_each(|log| log.add(&trial))?;
        trials.insert(trial);
    }
    Ok(answer(&trials))
}
