//! The numbers of a finding, with only the digits that their intervals earn.

use serde::Serialize;
use specta::Type;
use untwist_engine::analysis::{Answer, Precision, Reading};

/// What a page shows of an answer. Each part is empty where the answer has no such numbers.
#[derive(Clone, Default, Serialize, Type)]
pub struct Rounded {
    /// An estimate as it stands.
    last: Option<RoundedReading>,
    /// As it stood on the way.
    trace: Vec<RoundedReading>,
    /// A study's mean of all cubes, and then of those with no equal neighbours.
    means: Vec<RoundedMean>,
}

/// An estimate, and its interval rounded outwards.
#[derive(Clone, Serialize, Type)]
struct RoundedReading {
    estimate: Significant,
    low: Significant,
    high: Significant,
}

/// A number, and how many of its figures to write.
#[derive(Clone, Serialize, Type)]
struct Significant {
    #[specta(type = u32)]
    value: f64,
    figures: u32,
}

/// A mean and its margin, as English writes them.
#[derive(Clone, Serialize, Type)]
struct RoundedMean(String, String);

impl From<&Reading> for RoundedReading {
    fn from(reading: &Reading) -> RoundedReading {
        let precision = Precision::of_count(reading.high - reading.low);
        let significant =
            |value: f64| Significant { value, figures: precision.figures(value) as u32 };
        let [low, high] = precision.interval(reading.low, reading.high).map(significant);
        RoundedReading { estimate: significant(precision.estimate(reading.estimate)), low, high }
    }
}

impl From<&Answer> for Rounded {
    fn from(answer: &Answer) -> Rounded {
        match answer {
            Answer::Estimate(estimate) => Rounded {
                last: Some((&estimate.last).into()),
                trace: estimate.trace.iter().map(Into::into).collect(),
                means: Vec::new(),
            },
            Answer::Distances(found) => {
                let means = found.written_means().into_iter().flatten();
                let means = means.map(|[mean, margin]| RoundedMean(mean, margin)).collect();
                Rounded { means, ..Rounded::default() }
            }
            _ => Rounded::default(),
        }
    }
}
