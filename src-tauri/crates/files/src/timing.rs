//! A row's time, in its unit and with its penalties.

use untwist_cube::words::{Message, message};
use untwist_times::{LONGEST, PLUS_TWO, Time};

use crate::Refusal;
use crate::columns::{Column, Field};
use crate::looks::{is_number, is_time};
use crate::row::Row;
use crate::spelling::{has_word, plain};

const NO: &str = "0 n no false falso ok none ninguna na nopenalty";
const YES: &str = "y yes true x si sí verdadero plus2 plustwo";
/// A whole number from here on is too many seconds for a solve, and may be hundredths.
const UNCLEAR_FROM: f64 = 1000.0;
/// With one as large as this, whole numbers are milliseconds.
const MILLISECONDS_FROM: u32 = 10_000;

/// What the first rows of a file tell of its times.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// The one that holds the times.
    pub field: Field,
    unit: Option<u32>,
}

impl Timing {
    /// It is refused if `Time` is the time of day, and the solves are under an unknown heading.
    pub fn of(rows: &[Row]) -> Result<Timing, Refusal> {
        let cells = |field| rows.iter().flat_map(move |row| row.all(field)).map(|it| it.1.trim());
        let has_fractions = |field| cells(field).any(|it| it.contains(['.', ',']) && is_time(it));
        let has = |field| cells(field).next().is_some();
        // `9:05` could be nine minutes, but so slow a solve is rare.
        let is_hour =
            |it: &str| it.split_once(':').is_some_and(|it| matches!(it.0.parse(), Ok(5..24u8)));
        let is_clock = !has_fractions(Field::Time) && cells(Field::Time).any(is_hour);
        // Beside a time and its penalty, a result is their sum.
        let is_sum = has_fractions(Field::Time) && (has(Field::Penalty) || has(Field::PlusTwo));
        let is_outcome = has_fractions(Field::Outcome) && !is_sum
            || cells(Field::Outcome).any(is_number) && (is_clock || !has(Field::Time));
        let is_plainly_clock =
            |it: &str| is_hour(it) && (it.starts_with('0') || it.len() > "10:00".len());
        let field = match is_outcome {
            true => Field::Outcome,
            // `Solve` may be above the solves' numbers or their times.
            _ if is_clock && has_fractions(Field::Number) => Field::Number,
            _ if is_clock && has_fractions(Field::Other)
                || is_clock && has(Field::Date) && cells(Field::Time).any(is_plainly_clock) =>
            {
                return Err(Refusal::Unclear(message!("file-time-of-day")));
            }
            _ => Field::Time,
        };
        let is_large = |cell: &str| cell.parse().is_ok_and(|it: u32| it >= MILLISECONDS_FROM);
        Ok(Timing {
            field,
            unit: (cells(field).any(is_large) && !has_fractions(field)).then_some(1),
        })
    }

    pub fn time(&self, row: &Row) -> Result<Time, Message> {
        let (added, is_dnf) = penalty(row)?;
        let (cell, unit) = row.best(self.field).map_or(("", None), |it| (it.1.trim(), it.0.unit));
        let no_time = || message!("times-no-time", text = shown(cell));
        // A decimal comma may have been taken for a separator.
        let is_cut = |more: &str| is_number(more) || !more.is_empty() && !is_time(cell);
        if row.all(Field::Surplus).any(|(_, more)| is_cut(more.trim())) {
            return Err(message!("file-more-cells"));
        }
        let written = match (cell.parse::<f64>(), unit.or(row.timer.unit).or(self.unit)) {
            _ if is_dnf && ["", "-1"].contains(&cell) => Time::default(),
            (Ok(UNCLEAR_FROM..f64::INFINITY), None) if !cell.contains('.') => {
                return Err(message!("file-no-unit", text = shown(cell)));
            }
            (Ok(count), Some(unit)) if unit != 1000 => {
                // `20.260` milliseconds has a separator of thousands.
                let least = if cell.contains('.') { 1000.0 } else { 0.0 };
                let time = Some(count * f64::from(unit))
                    .filter(|it| (least..=LONGEST.into()).contains(it));
                Time { milliseconds: time.ok_or_else(no_time)? as u32, ..Time::default() }
            }
            (_, Some(unit)) if unit != 1000 && !cell.contains([':', 'F']) => return Err(no_time()),
            _ => Time::read(cell.split('=').next().unwrap_or(cell)).ok_or_else(no_time)?,
        };
        let (penalty, is_dnf) =
            (if added > 0 { added } else { written.penalty }, is_dnf || written.is_dnf);
        let is_total = written.penalty > 0 || row.timer.time_includes_penalty;
        let own = match is_total && !is_dnf {
            true => {
                (written.milliseconds + written.penalty).checked_sub(penalty).ok_or_else(no_time)?
            }
            false => written.milliseconds,
        };
        // A time that has been edited since no longer fits the exact one.
        let exact = row.cell(Field::Exact).parse().ok().filter(|&it| it <= LONGEST);
        let exact = exact.map(|milliseconds| Time { milliseconds, penalty, is_dnf });
        let time = exact.filter(|it| Time::read(&it.to_string()) == Some(written));
        let time = time.unwrap_or(Time { milliseconds: own, penalty, is_dnf });
        let is_possible = (is_dnf || time.is_measured()) && time.milliseconds + penalty <= LONGEST;
        is_possible.then_some(time).ok_or_else(no_time)
    }
}

/// The milliseconds that a row's other cells add, and whether they make it a DNF.
fn penalty(row: &Row) -> Result<(u32, bool), Message> {
    let (mut added, mut is_dnf) = (0u32, false);
    for (Column { field, unit, .. }, cell) in &row.cells {
        if ![Field::Penalty, Field::PlusTwo, Field::Dnf, Field::Outcome].contains(field) {
            continue;
        }
        let code = cell.parse().ok().and_then(|code: usize| row.timer.penalty_codes.get(code));
        let text = code.copied().unwrap_or(cell.trim());
        let word = plain(text);
        let count = text.trim_matches(['(', ')', 's', ' ']).replace(',', ".").parse::<f64>();
        // Without a unit, `2` is seconds and `2000` milliseconds.
        let count = count.map(|it| it * unit.map_or(if it < 100.0 { 1e3 } else { 1.0 }, f64::from));
        let is_yes = has_word(YES, &word) || word == "1" && *field != Field::Penalty;
        match (field, count) {
            _ if has_word("dnf dns", &word) || text == "-1" => is_dnf = true,
            (Field::Outcome, _) if text != "+2" => {}
            (_, Ok(0.0)) => {}
            // A dash has no word.
            _ if word.is_empty() || has_word(NO, &word) => {}
            (Field::Dnf, _) if is_yes => is_dnf = true,
            _ if is_yes => added += PLUS_TWO,
            // A penalty of 1 is some timer's code.
            (_, Ok(count)) if count >= PLUS_TWO.into() && count % 1e3 == 0.0 => {
                added = added.saturating_add(count as u32).min(LONGEST);
            }
            _ => return Err(message!("file-no-penalty", text = shown(cell))),
        }
    }
    Ok((added, is_dnf))
}

/// The start of a cell, fit for a message.
fn shown(cell: &str) -> String {
    cell.trim().chars().take(24).map(|it| if it.is_control() { ' ' } else { it }).collect()
}
