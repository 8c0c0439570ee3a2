//! How many cubes have each number of pairs of equal neighbours, and so how rare a cube's look is.

use std::sync::LazyLock;

use untwist_count::exact::{CornerClass, Distributor, corner_classes};
use untwist_count::{Rule, states};
use untwist_cube::{Cube, Size};

use super::{Answer, Distribution, Finding, Work, pocket};
use crate::json::json_types;
use crate::{Engine, Error, Metric, parallel};

/// As `untwist count --size N --distribution --export FILE` writes them.
static SHIPPED: LazyLock<[Finding; 2]> = LazyLock::new(|| {
    [
        include_str!("../../data/distribution-2x2.json"),
        include_str!("../../data/distribution-3x3.json"),
    ]
    .map(|text| Finding { seconds: 0.0, ..serde_json::from_str(text).expect("tests read it") })
});

json_types! {
    /// How unusual a cube's number of equal sides is.
    #[derive(Copy)]
    #[serde(rename_all = "camelCase")]
    pub struct Rarity {
        /// Whether that number is on the low side.
        pub is_few: bool,
        /// One cube in this many has at most as many or, on the high side, at least.
        #[cfg_attr(feature = "specta", specta(type = crate::json::Number))]
        pub one_in: f64,
    }
}

impl Finding {
    /// The distribution of one size that comes with Untwist.
    pub fn shipped_distribution(size: Size) -> &'static Finding {
        &SHIPPED[size as usize]
    }
}

impl Rarity {
    /// That of a cube.
    pub fn of(cube: &Cube) -> Rarity {
        let (size, pairs) = (cube.size(), Rule::Sides.equal_pairs(&cube.stickers()).count());
        let counts: Vec<f64> = match &Finding::shipped_distribution(size).answer {
            Answer::Distribution(all) => all.pairs.iter().flat_map(|it| it.parse()).collect(),
            _ => Vec::new(),
        };
        let [at_most, at_least] =
            [&counts[..=pairs], &counts[pairs..]].map(|it| it.iter().sum::<f64>());
        Rarity { is_few: at_most < at_least, one_in: states(size) as f64 / at_most.min(at_least) }
    }
}

pub(super) fn count(engine: &Engine, size: Size, work: &mut Work) -> Result<Answer, Error> {
    let mut counts = vec![0u64; Rule::Sides.pairs(size).len() + 1];
    if size == Size::Two {
        pocket::visit(
            engine,
            Metric::HalfTurn,
            work,
            &mut counts,
            |_| None,
            |counts, stickers, _| {
                counts[Rule::Sides.equal_pairs(stickers).count()] += 1;
            },
        )?;
    } else {
        let (distributor, classes, mut done) = (Distributor::default(), corner_classes(), 0.0);
        let of_class = |class: &CornerClass| {
            distributor.count(class.corners).map(|each| each * u64::from(class.members))
        };
        parallel::try_for_each(classes.iter(), work.threads, of_class, |more| {
            counts.iter_mut().zip(more).for_each(|(count, more)| *count += more);
            done += 1.0;
            work.reach(done / classes.len() as f64, || None)
        })?;
    }
    if !has_true_total_and_mean(&counts, size) {
        return Err(Error::Internal("its distribution has the wrong total or mean".into()));
    }
    Ok(Answer::Distribution(Distribution { pairs: counts.iter().map(u64::to_string).collect() }))
}

/// Two neighbours are equal on one 3x3 in 6. On a 2x2, 3 of the other corners' 21 stickers match.
fn has_true_total_and_mean(counts: &[u64], size: Size) -> bool {
    let one_in = if size == Size::Two { 7 } else { 6 };
    let cubes = || counts.iter().map(|&count| u128::from(count));
    let equal: u128 = cubes().zip(0..).map(|(cubes, pairs)| cubes * pairs).sum();
    cubes().sum::<u128>() == states(size)
        && equal * one_in == states(size) * Rule::Sides.pairs(size).len() as u128
}
