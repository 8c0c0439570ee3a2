//! How well a learner knows each case of the trainer, and so how often it is asked for.

use serde::Serialize;
use specta::Type;
use untwist_engine::methods::{Case, Family};

use super::{CaseTime, Learner};

/// So many of the latest tries say how well a case is known.
const RECENT: usize = 5;
const MOST_SHOWN: usize = 50;
/// No case is asked for less often or more often than these, where an ordinary one has 100.
const CHANCES: [u32; 2] = [25, 400];

/// The tries at one case. Times are in milliseconds.
#[derive(Default, Serialize, Type)]
pub struct CaseRecord {
    count: u32,
    /// The latest first.
    latest: Vec<CaseTime>,
    best: Option<u32>,
    /// Of the recent tries that did not fail.
    mean: Option<u32>,
    /// Its recent times, in percent of those of its family. A try that failed counts three times.
    weakness: Option<u32>,
}

impl CaseRecord {
    /// How likely it is to be asked for. One that has not been tried comes soon.
    pub(crate) fn chance(&self) -> u32 {
        let [least, most] = CHANCES;
        self.weakness.map_or(most, |percent| (percent.saturating_pow(2) / 100).clamp(least, most))
    }
}

fn mean(values: impl Iterator<Item = u64>) -> Option<u64> {
    let (sum, count) = values.fold((0, 0), |(sum, count), value| (sum + value, count + 1));
    u64::checked_div(sum, count)
}

impl Learner {
    /// That of each case of a family, for solving it or for recognising it.
    pub fn records(&self, family: Family, is_look: bool) -> Vec<(Case, CaseRecord)> {
        let tries = |case: Case| {
            let all = if is_look { &self.looks } else { &self.times };
            all.get(&case.code()).map_or(&[][..], Vec::as_slice).iter().rev()
        };
        let solved = |&CaseTime(_, milliseconds, has_failed): &CaseTime| {
            (!has_failed).then_some(milliseconds)
        };
        let recent_mean = |case| mean(tries(case).take(RECENT).filter_map(solved).map(u64::from));
        let usual = mean(family.cases().filter_map(recent_mean)).unwrap_or(0).max(1);
        // Giving up at once is no sign of strength.
        let cost = |&CaseTime(_, milliseconds, has_failed): &CaseTime| match has_failed {
            true => 3 * usual.max(milliseconds.into()),
            false => milliseconds.into(),
        };
        let record = |case| CaseRecord {
            count: tries(case).len() as u32,
            latest: tries(case).take(MOST_SHOWN).copied().collect(),
            best: tries(case).filter_map(solved).min(),
            mean: recent_mean(case).map(|mean| mean as u32),
            weakness: mean(tries(case).take(RECENT).map(cost))
                .map(|cost| u32::try_from(100 * cost / usual).unwrap_or(u32::MAX)),
        };
        family.cases().map(|case| (case, record(case))).collect()
    }
}
