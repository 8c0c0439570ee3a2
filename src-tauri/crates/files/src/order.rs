//! The order in which solves were made, where `01/03/2026` may have its day or its month first.

use untwist_cube::words::message;

use crate::{Refusal, Session, Solve};

/// One `31/01/2026` tells how to read every `01/03/2026`. Says whether there was one.
pub(crate) fn settle_day_and_month(sessions: &mut [Session]) -> bool {
    let solves = || sessions.iter().flat_map(|session| &session.solves);
    let is_day_first = solves().any(|it| it.date.is_some() && it.date_if_month_first.is_none());
    if !is_day_first && solves().any(|it| it.date.is_none() && it.date_if_month_first.is_some()) {
        sessions
            .iter_mut()
            .flat_map(|it| &mut it.solves)
            .for_each(|it| it.date = it.date_if_month_first);
        return true;
    }
    is_day_first
}

/// Sorts solves by their dates, and says whether the newest were first. Dates that can be read in
/// two ways are left out, and give the order only if the file's or both readings agree with it.
pub(crate) fn put_in_order(solves: &mut [Solve], is_settled: bool) -> Result<bool, Refusal> {
    let is_unclear = !is_settled && solves.iter().any(|it| it.date != it.date_if_month_first);
    let readings: [fn(&Solve) -> Option<u32>; 2] = [|it| it.date, |it| it.date_if_month_first];
    let readings = &readings[..1 + usize::from(is_unclear)];
    let rises = |solves: &[Solve], date| solves.iter().filter_map(date).is_sorted();
    let falls = readings.iter().any(|date| solves.iter().rev().filter_map(date).is_sorted());
    let is_in_order = readings.iter().any(|&date| rises(solves, date));
    if falls && !is_in_order {
        solves.reverse();
    } else if !is_in_order {
        // A solve without a date stays after the one above it.
        let mut last = 0;
        solves.sort_by_cached_key(|solve| {
            last = solve.date.map_or(last, u64::from);
            last
        });
        if !readings.iter().all(|&date| rises(solves, date)) {
            return Err(Refusal::Unclear(message!("file-day-or-month")));
        }
    }
    solves.iter_mut().filter(|_| is_unclear).for_each(|solve| solve.date = None);
    Ok(falls && !is_in_order)
}
