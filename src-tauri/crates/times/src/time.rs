//! One solve's time: its penalties, what it counts as, and how people write it.

use std::fmt;

/// The penalty for a late start, or for a cube that is one turn from solved.
pub const PLUS_TWO: u32 = 2000;
/// The longest time, and the longest penalty: a day.
pub const LONGEST: u32 = 86_400_000;
/// The time for finding the fewest moves (regulation E2b).
pub const FEWEST_MOVES_LIMIT: u32 = 3_600_000;
const TEN_MINUTES: u32 = 600_000;

/// The WCA counts in hundredths, and from ten minutes on in whole seconds (regulations 9f1 and 9f2).
pub(crate) fn resolution_at(milliseconds: u64) -> u32 {
    if milliseconds < TEN_MINUTES.into() { 10 } else { 1000 }
}

/// The moments of an inspection.
#[derive(Clone, Copy, Debug)]
pub struct Inspection {
    /// When the judge calls out.
    pub calls: [u32; 2],
    /// A start from here on costs two seconds.
    pub late: u32,
    /// A start from here on is a DNF.
    pub too_late: u32,
}

/// The WCA's inspection.
pub const INSPECTION: Inspection =
    Inspection { calls: [8000, 12_000], late: 15_000, too_late: 17_000 };

/// What the clock showed, and what the judge added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// Without the penalty.
    pub milliseconds: u32,
    /// What is added to that.
    pub penalty: u32,
    /// Whether the solve did not finish.
    pub is_dnf: bool,
}

/// What a solve or an average counts as. A DNF is worse than any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// A whole number of hundredths, in milliseconds.
    Timed(u32),
    /// Did not finish.
    Dnf,
}

impl Outcome {
    /// Its time, if it has one.
    pub fn milliseconds(self) -> Option<u32> {
        match self {
            Outcome::Timed(milliseconds) => Some(milliseconds),
            Outcome::Dnf => None,
        }
    }
}

impl Time {
    /// A solve that started after an inspection of this length, or of none.
    pub fn after_inspection(milliseconds: u32, inspection: u32) -> Time {
        let is_dnf = inspection >= INSPECTION.too_late;
        let penalty = if inspection >= INSPECTION.late && !is_dnf { PLUS_TWO } else { 0 };
        Time { milliseconds: milliseconds.min(LONGEST), penalty, is_dnf }
    }

    /// Whether the clock showed more than 0.00. A plain `DNF` has no time.
    pub fn is_measured(self) -> bool {
        self.milliseconds >= 10
    }

    /// With its penalty, and truncated as the WCA does. Without a time, it can only be a DNF.
    pub fn outcome(self) -> Outcome {
        if self.is_dnf || !self.is_measured() {
            return Outcome::Dnf;
        }
        let total = self.milliseconds.saturating_add(self.penalty);
        Outcome::Timed(total - total % resolution_at(total.into()))
    }

    /// Reads `12.34`, `1:02,50`, `DNF` or `DNF(15.02)`. `11.87+` includes its penalty, as timers
    /// print it, and `9.87+2` does not. Zero is no time.
    pub fn read(text: &str) -> Option<Time> {
        Time::read_with(text, clock)
    }

    /// The same, but three or more bare digits end in hundredths, as on a timer's keypad.
    pub fn typed(text: &str) -> Option<Time> {
        Time::read_with(text, |text| {
            let Some(digits) = number(text).filter(|_| text.len() > 2) else { return clock(text) };
            clock(&match (digits / 10_000, digits / 100 % 100, digits % 100) {
                (0, seconds, hundredths) => format!("{seconds}.{hundredths:02}"),
                (minutes, seconds, hundredths) => format!("{minutes}:{seconds}.{hundredths:02}"),
            })
        })
    }

    fn read_with(text: &str, clock: impl Fn(&str) -> Option<u32>) -> Option<Time> {
        let text = String::from_iter(text.chars().map(plain_form)).to_ascii_lowercase();
        let clock = |text: &str| clock(bare(text).trim_end_matches('s').trim_end());
        let text = bare(&text);
        if let Some(rest) = text.strip_prefix("dnf").or(text.strip_suffix("dnf")) {
            let milliseconds = if rest.is_empty() { 0 } else { clock(rest.trim_end_matches('+'))? };
            return Some(Time { milliseconds, penalty: 0, is_dnf: true });
        }
        let (milliseconds, penalty) = match text.split_once('+') {
            None => (clock(text)?, 0),
            Some((total, "")) => (clock(total)?.checked_sub(PLUS_TWO)?, PLUS_TWO),
            Some((time, added)) if added.trim() == "2" => (clock(time)?, PLUS_TWO),
            Some(_) => return None,
        };
        Some(Time { milliseconds, penalty, is_dnf: false }).filter(|time| time.is_measured())
    }
}

/// Without spaces, or the brackets of a time that an average drops.
fn bare(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text).trim()
}

fn plain_form(value: char) -> char {
    match value {
        ',' | '，' | '。' => '.',
        '！'..='～' => char::from_u32(u32::from(value) - 0xFEE0).unwrap_or(value),
        '\u{200B}'..='\u{200F}' | '\u{FEFF}' => ' ',
        _ => value,
    }
}

fn number(digits: &str) -> Option<u64> {
    digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+')).map(u64::from)
}

/// Hours, minutes and seconds, as far as they are given.
fn clock(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !fraction.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let mut parts = whole.splitn(3, ':');
    let first = if whole.is_empty() && !fraction.is_empty() { 0 } else { number(parts.next()?)? };
    let seconds = parts.filter(|_| !whole.is_empty()).try_fold(first, |sum, part| {
        Some(60 * sum + number(part).filter(|&sixtieths| sixtieths < 60)?)
    })?;
    let milliseconds = 1000 * seconds + number(&format!("{fraction:0<3.3}"))?;
    u32::try_from(milliseconds).ok().filter(|&milliseconds| milliseconds <= LONGEST)
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(milliseconds) = self.milliseconds() else { return f.write_str("DNF") };
        let (all, hundredths) = (milliseconds / 1000, milliseconds % 1000 / 10);
        match (all / 3600, all / 60 % 60, all % 60) {
            (0, 0, seconds) => write!(f, "{seconds}")?,
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}")?,
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}")?,
        }
        write!(f, ".{hundredths:02}")
    }
}

/// As timers print it.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if !self.is_measured() => Outcome::Dnf.fmt(f),
            Time { is_dnf: true, .. } => write!(f, "DNF({})", Outcome::Timed(self.milliseconds)),
            Time { is_dnf: false, penalty: 1.., .. } => write!(f, "{}+", self.outcome()),
            _ => self.outcome().fmt(f),
        }
    }
}
