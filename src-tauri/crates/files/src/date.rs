//! Dates as timers and spreadsheets write them.

use time::{Date, Month};

use crate::spelling::{has_word, words};

/// How their names begin, in English and Spanish.
const MONTHS: [&str; 12] = [
    "jan ene", "feb", "mar", "apr abr", "may", "jun", "jul", "aug ago", "sep", "oct", "nov",
    "dec dic",
];
/// The day that spreadsheets count for the first of 1970.
const FIRST_SERIAL_DAY: f64 = 25_569.0;

/// In seconds since 1970: with the day first in `01/03/2026`, and with the month first. A date
/// without a zone is `zone_minutes` ahead of UTC.
pub(crate) fn read(text: &str, unit: Option<u32>, zone_minutes: i32) -> [Option<u32>; 2] {
    let local = 60 * i64::from(zone_minutes);
    if let Ok(count) = text.trim().replace(',', ".").parse::<f64>() {
        let seconds = match unit {
            Some(unit) => count * f64::from(unit) / 1e3,
            None if count >= 1e11 => count / 1e3,
            None if count >= 1e8 => count,
            None => ((count - FIRST_SERIAL_DAY) * 86_400.0).round() - local as f64,
        };
        return [u32::try_from(seconds as i64).ok().filter(|&it| it > 0); 2];
    }
    let text = text.to_lowercase();
    let hours = |colon| text[..colon].trim_end_matches(|it: char| it.is_ascii_digit()).len();
    let (day, clock) = text.split_at(text.find(':').map_or(text.len(), hours));
    let readings = match (words(day).rev().find_map(month_named), &numbers(day)[..]) {
        (Some(month), &([year @ 32..10_000, day] | [day, year])) => [[year, month, day]; 2],
        (None, &[year @ 32..10_000, month, day]) => [[year, month, day]; 2],
        (None, &[first, month, year]) if day.contains('.') => [[year, month, first]; 2],
        (None, &[first, second, year]) => [[year, second, first], [year, first, second]],
        _ => return [None; 2],
    };
    let seconds = seconds_of(clock, local);
    readings.map(|[year, month, day]| {
        let year = if year < 100 { 2000 + year } else { year };
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?);
        let midnight = date.ok()?.midnight().assume_utc().unix_timestamp();
        (midnight + seconds).try_into().ok()
    })
}

fn month_named(word: String) -> Option<i64> {
    let start = word.get(..3).filter(|it| it.starts_with(char::is_alphabetic))?;
    (1..).zip(MONTHS).find(|(_, names)| has_word(names, start)).map(|(month, _)| month)
}

/// From midnight in UTC until `6:05 pm`, `18:05:00.250+02:00` or `18:05:00 utc`.
fn seconds_of(clock: &str, local: i64) -> i64 {
    let (clock, offset) = clock.split_at(clock.find(['+', '-']).unwrap_or(clock.len()));
    let parts = numbers(clock);
    let [mut hour, minute, second] = [0, 1, 2].map(|at| *parts.get(at).unwrap_or(&0));
    let letters = clock.replace(|it: char| !it.is_alphabetic(), "");
    if let Some(half) = ["am", "pm"].iter().position(|half| letters.starts_with(half)) {
        hour = hour % 12 + 12 * half as i64;
    }
    let ahead = match numbers(offset)[..] {
        [both @ 100..10_000, ..] => 3600 * (both / 100) + 60 * (both % 100),
        [hours] => 3600 * hours,
        [hours, minutes, ..] => 3600 * hours + 60 * minutes,
        [] if ["z", "utc", "gmt"].iter().any(|zone| letters.ends_with(zone)) => 0,
        [] => local,
    };
    3600 * hour + 60 * minute + second - if offset.starts_with('-') { -ahead } else { ahead }
}

fn numbers(text: &str) -> Vec<i64> {
    let numbers = text.split(|it: char| !it.is_ascii_digit()).map(str::parse::<u32>);
    numbers.flatten().map(i64::from).collect()
}
