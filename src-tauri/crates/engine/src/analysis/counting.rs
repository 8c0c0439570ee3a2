//! The 3x3's exact counts and both estimates, spread over threads.

use untwist_count::exact::diagonals::{BeltClass, belt_classes};
use untwist_count::exact::{BATCH, CornerClass, Counter, corner_classes};
use untwist_count::{Estimator, Method, Tally, states};
use untwist_cube::pieces::{CORNER_FACES, EDGE_FACES, shown};
use untwist_cube::words::message;
use untwist_cube::{Face, Size};

use super::{Answer, Count, Estimate, Level, MAX_SAMPLES, Plan, Reading, Subtotal, Work};
use crate::{Engine, Error, parallel};

/// The trace takes a reading each time that the samples have grown by this factor.
pub(super) const TRACE_GROWTH: f64 = 1.15;

pub(super) fn by_corners(work: &mut Work) -> Result<Answer, Error> {
    let (counter, classes) = (Counter::default(), corner_classes());
    let count = |batch: &[CornerClass]| {
        counter.count(&batch.iter().map(|class| class.corners).collect::<Vec<_>>())
    };
    let name = |corner: u8| String::from_iter(CORNER_FACES[usize::from(corner)].map(Face::letter));
    add_up(&classes, count, work, |class, each| Subtotal {
        corners: class.corners.map(name).join(" "),
        ..Subtotal::new(class.members, each)
    })
}

pub(super) fn by_belts(work: &mut Work) -> Result<Answer, Error> {
    let count = |batch: &[BeltClass]| batch.iter().map(BeltClass::count).collect();
    let name = |placement: u8| {
        let faces = EDGE_FACES[usize::from(placement / 2)];
        String::from_iter([0, 1].map(|side| shown(faces, placement % 2, side).letter()))
    };
    add_up(&belt_classes(), count, work, |class, each| Subtotal {
        belt: class.belt.map(name).join(" "),
        ..Subtotal::new(class.members, each)
    })
}

/// The count of the 3x3, from that of one member of each symmetry class.
fn add_up<Class: Sync>(
    classes: &[Class],
    count: impl Fn(&[Class]) -> Vec<u64> + Sync,
    work: &mut Work,
    describe: impl Fn(&Class, u64) -> Subtotal,
) -> Result<Answer, Error> {
    let mut counts = Vec::new();
    parallel::try_for_each(classes.chunks(BATCH), work.threads, count, |batch| {
        counts.extend(batch);
        work.reach(counts.len() as f64 / classes.len() as f64, || None)
    })?;
    let classes = Vec::from_iter(classes.iter().zip(&counts).map(|(it, &each)| describe(it, each)));
    let count: u64 =
        classes.iter().zip(counts).map(|(it, each)| u64::from(it.members) * each).sum();
    let total = states(Size::Three).to_string();
    Ok(Answer::Count(Count { count: count.to_string(), total, classes }))
}

impl Subtotal {
    fn new(members: u8, each: u64) -> Subtotal {
        let subtotal = (each * u64::from(members)).to_string();
        let (corners, belt) = Default::default();
        Subtotal { corners, belt, members, each: each.to_string(), subtotal }
    }
}

pub(super) fn check_samples(samples: u64) -> Result<(), Error> {
    let too_many = || Error::OutOfRange(message!("samples-out-of-range", limit = MAX_SAMPLES));
    (1..=MAX_SAMPLES).contains(&samples).then_some(()).ok_or_else(too_many)
}

pub(super) fn estimate(
    engine: &Engine,
    plan: Plan,
    method: Method,
    work: &mut Work,
) -> Result<Answer, Error> {
    let Plan { size, rule, samples, seed } = plan;
    check_samples(samples)?;
    let estimator = Estimator { tree: engine.tree(size.into(), rule.into()), method, seed };
    let answer = |tally: &Tally, trace: &[Reading]| {
        let found = estimator.estimate(tally);
        let level = |level: &untwist_count::Level| Level {
            pieces: level.pieces,
            nodes: level.nodes,
            exact: level.exact,
        };
        let (last, total) = (reading(&found), states(size.into()).to_string());
        let earlier = trace.iter().copied().filter(|reading| reading.samples < last.samples);
        Answer::Estimate(Estimate {
            last,
            total,
            levels: found.levels.iter().map(level).collect(),
            trace: earlier.chain([last]).collect(),
        })
    };

    let count = estimator.batches(samples);
    let (mut tally, mut trace) = (Tally::default(), Vec::new());
    let (mut done, mut next_reading) = (0.0, 0.0);
    let batch = |number| estimator.batch(number, samples);
    parallel::try_for_each(0..count, work.threads, batch, |batch| {
        tally.add(&batch);
        done += 1.0;
        if done >= next_reading {
            trace.push(reading(&estimator.estimate(&tally)));
            next_reading = done * TRACE_GROWTH;
        }
        work.reach(done / count as f64, || Some(answer(&tally, &trace)))
    })?;
    Ok(answer(&tally, &trace))
}

fn reading(
    &untwist_count::Estimate { estimate, low, high, samples, hits, .. }: &untwist_count::Estimate,
) -> Reading {
    Reading { estimate, low, high, samples, hits }
}
