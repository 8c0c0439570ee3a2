//! Tables of times, known by their headings: csTimer's CSV, Twisty Timer's backup, and Untwist's CSV.

use std::cmp::Reverse;
use std::collections::HashMap;

use time::{Date, Month, OffsetDateTime};
use untwist_cube::words::Message;

use super::import::no_time;
use super::rows::{Row, rows};
use super::{BadRow, Book, Import, LONGEST, PLUS_TWO, Solve, Time};

const SEPARATORS: [u8; 3] = *b",\t;";
const MOST_TITLE_LINES: usize = 20;
/// A spreadsheet would run a cell that starts with one of these. An apostrophe keeps it text.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// Twisty Timer's names for puzzles, where csTimer has others.
const EVENTS: [(&str, &str); 10] = [
    ("222", "222so"),
    ("444", "444wca"),
    ("555", "555wca"),
    ("666", "666wca"),
    ("777", "777wca"),
    ("mega", "mgmp"),
    ("pyra", "pyrso"),
    ("skewb", "skbso"),
    ("clock", "clkwca"),
    ("sq1", "sqrs"),
];
/// Twisty Timer's penalty for a row that only stands for an empty category.
const PLACEHOLDER: &str = "10";

struct Headings(Vec<String>);

impl Headings {
    fn of(line: &str) -> Headings {
        let heading = |cell: &str| cell.trim().trim_matches('"').to_lowercase();
        Headings(line.split(char::from(separator_of(line))).map(heading).collect())
    }

    /// How many of the usual ones it has. A title above the table may well have one.
    fn known(&self) -> usize {
        let usual = ["no.", "time", "time(millis)", "scramble", "comment", "date"];
        usual.into_iter().filter(|name| self.has(name)).count()
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|heading| heading == name)
    }

    fn cell<'a>(&self, row: &'a Row, name: &str) -> &'a str {
        let column = self.0.iter().position(|heading| heading == name);
        column.and_then(|column| row.cells.get(column)).map_or("", String::as_str)
    }

    fn text(&self, row: &Row, name: &str) -> String {
        let cell = self.cell(row, name);
        cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell).into()
    }
}

fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches(|it: char| it == '\'' || it.is_whitespace()).starts_with(FORMULA_STARTS)
}

fn separator_of(line: &str) -> u8 {
    let count = |separator: &u8| line.bytes().filter(|byte| byte == separator).count();
    SEPARATORS.into_iter().max_by_key(count).unwrap_or(b',')
}

pub(super) fn read(text: &str, name: &str, zone_minutes: i32) -> Option<Import> {
    let (lines_above, header) = (text.lines().enumerate().take(MOST_TITLE_LINES + 1))
        .min_by_key(|(_, line)| Reverse(Headings::of(line).known()))?;
    let headings = Headings::of(header);
    let is_twisty = headings.has("time(millis)");
    if !is_twisty && !headings.has("time") {
        return None;
    }
    let start: usize = text.split_inclusive('\n').take(lines_above).map(str::len).sum();
    let below = &text[start + header.len()..];
    // Twisty Timer's rows have another separator than its header.
    let separator = if is_twisty && below.contains("\";\"") { b';' } else { separator_of(header) };

    let mut import = Import::default();
    let (mut sessions, mut places) = (Vec::<(_, Vec<Solve>)>::new(), HashMap::new());
    for row in rows(below, separator, headings.0.len()) {
        let cell = |name| headings.cell(&row, name).trim();
        if row.cells.iter().all(|it| it.trim().is_empty())
            || is_twisty && cell("penalty") == PLACEHOLDER
        {
            continue;
        }
        let (solve, own_name) = match is_twisty {
            true => (twisty_solve(&cell), format!("{}-{}", cell("puzzle"), cell("category"))),
            false => (plain_solve(&cell, zone_minutes), headings.text(&row, "session")),
        };
        match solve {
            Ok(solve) => {
                let session = (own_name.trim().to_owned(), headings.text(&row, "puzzle"));
                let place = *places.entry(session.clone()).or_insert(sessions.len());
                sessions.resize(sessions.len().max(place + 1), (session, Vec::new()));
                let [scramble, comment] = ["scramble", "comment"].map(|it| headings.text(&row, it));
                sessions[place].1.push(Solve { scramble, comment, ..solve });
            }
            Err(cause) => import.bad_rows.push(BadRow { line: lines_above + row.line, cause }),
        }
    }
    for ((own_name, puzzle), mut solves) in sessions {
        if is_twisty {
            solves.sort_by_key(|solve| solve.date);
        }
        let event = EVENTS.iter().find(|event| event.0 == puzzle).map_or(&*puzzle, |event| event.1);
        let name = if own_name.is_empty() { name } else { &own_name };
        import.add(name, Some(event).filter(|event| !event.is_empty()), solves);
    }
    Some(import)
}

/// Twisty Timer's time includes a penalty of two seconds.
fn twisty_solve<'a>(cell: &impl Fn(&'static str) -> &'a str) -> Result<Solve, Message> {
    let read = || {
        let total = cell("time(millis)").parse().ok().filter(|&total: &u32| total <= LONGEST)?;
        let (penalty, is_dnf) = match cell("penalty") {
            "0" => (0, false),
            "1" => (PLUS_TWO, false),
            "2" => (0, true),
            _ => return None,
        };
        Some(Time { milliseconds: total.checked_sub(penalty)?, penalty, is_dnf })
    };
    let time = read().ok_or_else(|| no_time(&[cell("time(millis)"), cell("penalty")].join(";")))?;
    let date = cell("date(millis)").parse::<u64>().ok().and_then(|ms| (ms / 1000).try_into().ok());
    Ok(Solve { date: date.unwrap_or(0), ..Solve::of(time) })
}

fn plain_solve<'a>(
    cell: &impl Fn(&'static str) -> &'a str,
    zone_minutes: i32,
) -> Result<Solve, Message> {
    let time = Time::read(cell("time")).ok_or_else(|| no_time(cell("time")))?;
    Ok(Solve { date: date(cell("date"), zone_minutes).unwrap_or(0), ..Solve::of(time) })
}

/// `2026-03-01 09:00:00`, or `2026-03-01T09:00:00Z` for UTC.
fn date(text: &str, zone_minutes: i32) -> Option<u32> {
    let mut parts = text.split(|it: char| !it.is_ascii_digit());
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let [month, day, hour, minute, second] =
        [(); 5].map(|()| parts.next().and_then(|part| part.parse().ok()).unwrap_or(0));
    let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
    let ahead = if text.ends_with('Z') { 0 } else { 60 * i64::from(zone_minutes) };
    (date.with_hms(hour, minute, second).ok()?.assume_utc().unix_timestamp() - ahead)
        .try_into()
        .ok()
}

fn written_date(seconds: u32) -> Option<String> {
    let date = OffsetDateTime::from_unix_timestamp(seconds.into()).ok().filter(|_| seconds > 0)?;
    let ((year, month, day), (hour, minute, second)) = (date.to_calendar_date(), date.to_hms());
    Some(format!("{year}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", u8::from(month)))
}

impl Book {
    /// Every solve, for a spreadsheet.
    pub fn csv(&self) -> String {
        let text = |cell: &str| if is_formula(cell) { format!("'{cell}") } else { cell.into() };
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{FEFF}"));
        // Writing to memory cannot fail.
        _ = writer
            .write_record(["Session", "Puzzle", "No.", "Time", "Comment", "Scramble", "Date"]);
        for sheaf in self.sheaves() {
            for (number, solve) in (1u32..).zip(sheaf.solves()) {
                _ = writer.write_record([
                    text(&sheaf.session.name),
                    text(&sheaf.session.event),
                    number.to_string(),
                    solve.time().to_string(),
                    text(&solve.comment),
                    text(&solve.scramble),
                    written_date(solve.date).unwrap_or_default(),
                ]);
            }
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}
