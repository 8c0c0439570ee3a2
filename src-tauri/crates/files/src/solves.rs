//! The sessions of a timer's file, each with its solves in the order in which they were made.

use std::collections::HashMap;

use untwist_cube::words::{Message, message};
use untwist_times::Time;

use crate::columns::{Field, has, words};
use crate::lines::{Lines, MAX_LINE_BYTES};
use crate::looks::{is_number, is_time};
use crate::rows::{Found, Row, Rows};
use crate::timing::Timing;
use crate::{Refusal, Room, date, json, list, puzzle};

/// So many rows tell which column has the times, and in which unit.
const FIRST_ROWS: usize = 200;
/// What labels the figures under a table, without any number as in `ao5`.
const FIGURES: &str = "average avg ao mean mo median best pb worst total sum count std stdev \
    media promedio mediana mejor peor";
/// What a solve has, and a figure has not.
const MARKS: [Field; 3] = [Field::Number, Field::Date, Field::Scramble];
/// Twisty Timer's penalty for a row that only stands for an empty category.
const PLACEHOLDER: &str = "10";

/// What a timer's file holds.
#[derive(Debug, Default)]
pub struct Solves {
    /// The sessions that have solves.
    pub sessions: Vec<Session>,
    /// What could not be read.
    pub bad_rows: Vec<BadRow>,
}

/// The solves of one puzzle under one name.
#[derive(Debug, Default)]
pub struct Session {
    /// Empty if the file gives none.
    pub name: String,
    /// Its puzzle, by csTimer's name.
    pub event: String,
    /// Oldest first.
    pub solves: Vec<Solve>,
    id: String,
    rank: Option<u64>,
}

/// One attempt.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Solve {
    pub time: Time,
    pub scramble: String,
    pub comment: String,
    pub moves: String,
    /// In seconds since 1970.
    pub date: Option<u32>,
    date_if_month_first: Option<u32>,
}

/// A row that is no solve.
#[derive(Debug)]
pub struct BadRow {
    /// Its line in the file, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: Message,
}

impl Solves {
    /// Reads a timer's file. A date without a zone is `zone_minutes` ahead of UTC.
    pub fn read(bytes: &[u8], zone_minutes: i32, mut room: Room) -> Result<Solves, Refusal> {
        if bytes.len() > room.bytes {
            return Err(room.refusal(message!("times-too-large")));
        }
        let text = crate::text(bytes);
        let mut reading = Reading { zone_minutes, ..Reading::default() };
        let mut sessions = 0;
        each_row(Rows::new(Lines::in_text(&text, room)), &mut |row| {
            // A session takes about as much as two more rows.
            let new_sessions =
                reading.places.len() - std::mem::replace(&mut sessions, reading.places.len());
            room.take_rows(1 + 2 * new_sessions)?;
            reading.waiting.push(row);
            let is_early = reading.timing.is_none() && reading.waiting.len() < FIRST_ROWS;
            if is_early { Ok(()) } else { reading.add_waiting() }
        })?;
        reading.add_waiting()?;
        reading.finish()
    }
}

/// Gives each row that may be a solve, and each object of JSON. It refuses a file that is no timer's.
fn each_row(mut rows: Rows, take: &mut json::Take) -> Result<(), Refusal> {
    let (mut is_timers, mut fewest_times) = (false, 3);
    while let Some(found) = rows.next() {
        let row = match found {
            Found::Row(row) => row,
            Found::Fault(_, refusal) => return Err(refusal),
            Found::Json(json) => {
                is_timers |= json.text.contains("\"session1\"");
                json::each_row(&json, &mut |row| {
                    is_timers |= row.has(Field::Time);
                    take(row)
                })?;
                continue;
            }
        };
        if row.text.len() >= MAX_LINE_BYTES {
            return Err(Refusal::TooLarge(message!("file-long-line", line = row.line)));
        }
        let table = rows.table.as_ref();
        let has_times = table.is_some_and(|it| it.has(Field::Time) || it.has(Field::Outcome));
        let is_cell =
            has_times && is_one_time(&row.text) || table.is_some_and(|it| it.has_columns());
        let times = if is_cell { Vec::new() } else { list::times(&row.text, fewest_times) };
        // A list of times may go on in the next line.
        fewest_times = if times.is_empty() { 3 } else { 1 };
        let bare = |text: &str| {
            Row { text: text.into(), cells: Vec::new(), ..row }.with(Field::Time, text)
        };
        if !times.is_empty() {
            times.into_iter().try_for_each(|time| take(bare(time)))?;
        } else if let Some(solve) = (!is_cell).then(|| list::solve(&row)).flatten() {
            take(solve)?;
            // Numbered scrambles alone are no timer's list.
            is_timers |= list::begins_with_time(&row.text);
            continue;
        } else if has_times {
            take(row)?;
        } else if is_cell {
            return Err(Refusal::Unclear(message!("file-no-time-column")));
        } else if is_timers && list::may_be_solve(&row.text) {
            take(bare(&row.text))?;
        } else {
            continue;
        }
        is_timers = true;
    }
    let has_header = rows.table.is_some_and(|it| it.has(Field::Time));
    (is_timers || has_header).then_some(()).ok_or(Refusal::Unclear(message!("times-unknown-file")))
}

fn is_one_time(text: &str) -> bool {
    is_time(text) || text.trim().parse::<f64>().is_ok()
}

#[derive(Default)]
struct Reading {
    zone_minutes: i32,
    waiting: Vec<Row>,
    timing: Option<Timing>,
    is_numbered: bool,
    solves: Solves,
    /// The place of each session, by its id, name and event.
    places: HashMap<[String; 3], usize>,
    /// The names that JSON gives its sessions' ids.
    names: HashMap<String, String>,
}

impl Reading {
    fn add_waiting(&mut self) -> Result<(), Refusal> {
        let rows = std::mem::take(&mut self.waiting);
        let timing = self.timing.map_or_else(|| Timing::of(&rows), Ok)?;
        self.timing = Some(timing);
        for row in rows.iter().filter(|row| !is_no_solve(row)) {
            if row.text.is_empty() && !row.has(Field::Time) {
                self.names.insert(row.cell(Field::SessionId).into(), session_name(row));
                continue;
            }
            let is_numbered = is_number(row.cell(Field::Number));
            let is_odd =
                self.is_numbered && row.has(Field::Number) && !is_numbered && !is_marked(row);
            self.is_numbered |= is_numbered;
            match if is_odd { Err(message!("file-no-number")) } else { timing.time(row) } {
                Ok(time) => self.add(row, time, timing),
                Err(cause) => {
                    self.solves.bad_rows.push(BadRow { line: row.line, cause: placed(cause, row) })
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, row: &Row, time: Time, timing: Timing) {
        let (id, name) = (row.cell(Field::SessionId), session_name(row));
        let (event, sessions) = (puzzle::event_named(row.puzzle()), &mut self.solves.sessions);
        let place = self
            .places
            .entry([id, name.trim(), event].map(str::to_lowercase))
            .or_insert_with(|| {
                let rank = row.cell(Field::Rank).parse().ok();
                sessions.push(Session {
                    name,
                    event: event.into(),
                    id: id.into(),
                    rank,
                    solves: Vec::new(),
                });
                sessions.len() - 1
            });
        let (day, unit) = row.best(Field::Date).map_or(("", None), |it| (&it.1, it.0.unit));
        let clock =
            row.cell(if timing.field == Field::Time { Field::TimeOfDay } else { Field::Time });
        let is_apart = clock.contains(':') && !day.contains(':') && day.parse::<f64>().is_err();
        let date = format!("{day} {}", if is_apart { clock } else { "" });
        let [date, date_if_month_first] = date::read(&date, unit, self.zone_minutes);
        let [scramble, comment, moves] =
            [Field::Scramble, Field::Comment, Field::Moves].map(|it| text(row, it));
        sessions[*place].solves.push(Solve {
            time,
            scramble,
            comment,
            moves,
            date,
            date_if_month_first,
        });
    }

    fn finish(mut self) -> Result<Solves, Refusal> {
        let sessions = &mut self.solves.sessions;
        let is_settled = settle_day_and_month(sessions);
        let mut is_newest_first = false;
        for Session { name, event, solves, id, .. } in sessions.iter_mut() {
            is_newest_first |= put_in_order(solves, is_settled)?;
            if name.trim().is_empty() {
                *name = self.names.get(id).cloned().unwrap_or_default();
            }
            if event.is_empty() {
                *event = puzzle::event_like(solves.iter().map(|it| &*it.scramble)).into();
            }
        }
        let start = |it: &Session| it.solves[0].date.filter(|_| is_newest_first).map(u64::from);
        sessions.sort_by_cached_key(|it| it.rank.or(start(it)).unwrap_or(0));
        Ok(self.solves)
    }
}

/// One `31/01/2026` tells how to read every `01/03/2026`.
fn settle_day_and_month(sessions: &mut [Session]) -> bool {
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
fn put_in_order(solves: &mut [Solve], is_settled: bool) -> Result<bool, Refusal> {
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

/// Whether a row is a figure under the table, such as its average, or only stands for a category.
fn is_no_solve(row: &Row) -> bool {
    let (has_marks, is_marked) = (MARKS.iter().any(|&it| row.has(it)), is_marked(row));
    let is_labelled = (0..).zip(&row.cells).any(|(at, (column, cell))| match column.field {
        Field::Session | Field::Category => false,
        // Without marks to go by, `my best` beside a time is a comment.
        _ => !is_marked && (has_marks || at == 0 || column.field == Field::Time) && is_label(cell),
    });
    let is_rule = row.text.contains("--") && !row.text.contains(char::is_alphanumeric);
    is_rule
        || is_labelled && !row.text.is_empty()
        || !row.timer.penalty_codes.is_empty() && row.cell(Field::Penalty) == PLACEHOLDER
}

fn is_marked(row: &Row) -> bool {
    MARKS.iter().flat_map(|&field| row.all(field)).any(|(column, cell)| {
        let is_filled = |it: char| it.is_numeric() || column.field == Field::Scramble && it != ' ';
        cell.contains(is_filled) && !is_label(cell)
    })
}

fn is_label(cell: &str) -> bool {
    words(cell).iter().any(|word| has(FIGURES, word.trim_end_matches(char::is_numeric)))
}

fn session_name(row: &Row) -> String {
    let categories = row.all(Field::Category).map(|(_, cell)| cell.trim());
    let parts = [row.cell(Field::Puzzle).trim()].into_iter().chain(categories);
    match text(row, Field::Session) {
        name if !name.is_empty() || !row.has(Field::Category) => name,
        _ => Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-"),
    }
}

/// All of csTimer's backup is on one line.
fn placed(cause: Message, row: &Row) -> Message {
    let session = row.cell(Field::Session);
    match row.cell(Field::Number).parse::<u32>() {
        _ if !row.has(Field::Rank) => cause,
        Ok(number) => message!("times-bad-solve", number, session, cause),
        Err(_) => message!("times-bad-session", session),
    }
}

/// A cell without the apostrophe that keeps a spreadsheet from running it.
fn text(row: &Row, field: Field) -> String {
    let cell = row.cell(field);
    cell.strip_prefix('\'')
        .filter(|it| !row.text.is_empty() && is_formula(it))
        .unwrap_or(cell)
        .into()
}

/// Whether a spreadsheet would run this text, or would once its apostrophes were gone.
pub fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches(|it: char| it == '\'' || it.is_whitespace())
        .starts_with(['=', '+', '-', '@'])
}
