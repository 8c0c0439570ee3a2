//! The sessions of a timer's file, each with its solves in the order in which they were made.

use std::collections::HashMap;

use untwist_cube::words::{Message, message};

use crate::columns::Field;
use crate::lines::Lines;
use crate::looks::is_number;
use crate::order::{put_in_order, settle_day_and_month};
use crate::row::Row;
use crate::rows::Rows;
use crate::solve_rows::{each_row, is_marked, is_no_solve};
use crate::timing::Timing;
use crate::{Refusal, Room, Session, Solve, date, puzzle};

/// So many rows tell which column has the times, and in which unit.
const FIRST_ROWS: usize = 200;

/// What a timer's file holds.
#[derive(Debug, Default)]
pub struct Solves {
    /// The sessions that have solves.
    pub sessions: Vec<Session>,
    /// What could not be read.
    pub bad_rows: Vec<BadRow>,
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
        each_row(Rows::new(Lines::in_text(&text, room)), &mut |row| {
            let sessions = reading.places.len();
            reading.take(row)?;
            // A new session takes about as much as two more rows.
            room.take_rows(1 + 2 * (reading.places.len() - sessions))
        })?;
        reading.read_first_rows()?;
        reading.finish()
    }
}

#[derive(Default)]
struct Reading {
    zone_minutes: i32,
    /// They wait until there are enough to tell the timing.
    first_rows: Vec<Row>,
    timing: Option<Timing>,
    /// Whether any row so far had a number.
    is_numbered: bool,
    solves: Solves,
    /// The place of each session, by its id, name and event.
    places: HashMap<[String; 3], usize>,
    /// The names that JSON gives its sessions' ids.
    names: HashMap<String, String>,
}

impl Reading {
    fn take(&mut self, row: Row) -> Result<(), Refusal> {
        match self.timing {
            Some(timing) => self.read(&row, timing),
            None => self.first_rows.push(row),
        }
        if self.first_rows.len() == FIRST_ROWS { self.read_first_rows() } else { Ok(()) }
    }

    fn read_first_rows(&mut self) -> Result<(), Refusal> {
        let rows = std::mem::take(&mut self.first_rows);
        let timing = *self.timing.insert(Timing::of(&rows)?);
        rows.iter().for_each(|row| self.read(row, timing));
        Ok(())
    }

    fn read(&mut self, row: &Row, timing: Timing) {
        if is_no_solve(row) {
            return;
        }
        if row.is_json() && !row.has(Field::Time) {
            self.names.insert(row.cell(Field::SessionId).into(), session_name(row));
            return;
        }
        let is_numbered = is_number(row.cell(Field::Number));
        self.is_numbered |= is_numbered;
        // It may be an average, under a label that is not known.
        let lacks_number =
            self.is_numbered && row.has(Field::Number) && !is_numbered && !is_marked(row);
        match if lacks_number { Err(message!("file-no-number")) } else { timing.time(row) } {
            Ok(time) => {
                let [date, date_if_month_first] = dates(row, timing, self.zone_minutes);
                let [scramble, comment, moves] =
                    [Field::Scramble, Field::Comment, Field::Moves].map(|it| text(row, it));
                let memo = row
                    .cell(Field::Memo)
                    .parse()
                    .ok()
                    .filter(|&it| it < time.milliseconds)
                    .unwrap_or(0);
                let solve =
                    Solve { time, scramble, comment, moves, memo, date, date_if_month_first };
                self.session_of(row).solves.push(solve);
            }
            Err(cause) => {
                self.solves.bad_rows.push(BadRow { line: row.line, cause: placed(cause, row) })
            }
        }
    }

    fn session_of(&mut self, row: &Row) -> &mut Session {
        let (id, name) = (row.cell(Field::SessionId), session_name(row));
        let (event, sessions) = (puzzle::event_named(row.puzzle()), &mut self.solves.sessions);
        let key = [id, name.trim(), event].map(str::to_lowercase);
        let place = *self.places.entry(key).or_insert(sessions.len());
        if place == sessions.len() {
            let rank = row.cell(Field::Rank).parse().ok();
            let (event, id) = (event.into(), id.into());
            sessions.push(Session { name, event, id, rank, solves: Vec::new() });
        }
        &mut sessions[place]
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

/// Both readings of a row's date, whose time of day may have a column of its own.
fn dates(row: &Row, timing: Timing, zone_minutes: i32) -> [Option<u32>; 2] {
    let (day, unit) = row.best(Field::Date).map_or(("", None), |it| (&it.1, it.0.unit));
    let clock = row.cell(if timing.field == Field::Time { Field::TimeOfDay } else { Field::Time });
    let is_apart = clock.contains(':') && !day.contains(':') && day.parse::<f64>().is_err();
    date::read(&[day, if is_apart { clock } else { "" }].join(" "), unit, zone_minutes)
}

fn session_name(row: &Row) -> String {
    let categories = row.all(Field::Category).map(|(_, cell)| cell.trim());
    let parts = [row.cell(Field::Puzzle).trim()].into_iter().chain(categories);
    match text(row, Field::Session) {
        name if !name.is_empty() || !row.has(Field::Category) => name,
        _ => Vec::from_iter(parts.filter(|part| !part.is_empty())).join("-"),
    }
}

/// Adds the solve's session and number to a cause, since all of csTimer's backup is on one line.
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
    cell.strip_prefix('\'').filter(|it| !row.is_json() && is_formula(it)).unwrap_or(cell).into()
}

/// Whether a spreadsheet would run this text, or would once its apostrophes were gone.
pub fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches(|it: char| it == '\'' || it.is_whitespace())
        .starts_with(['=', '+', '-', '@'])
}
