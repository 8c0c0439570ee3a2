//! JSON as rows: each object with its keys as headings, each listed scramble, and each solve of csTimer.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use serde_json::value::RawValue;
use untwist_cube::words::message;

use crate::Refusal;
use crate::columns::{ANY_TIMER, Column, Field, Timer};
use crate::lines::{A_MOMENT, Line, Lines};
use crate::looks::is_cube;
use crate::room::MOST_BYTES;
use crate::row::{Found, Row};
use crate::spelling::has_word;

/// Of those that one object has, the first counts: stickers say their size, and a scramble does not.
const CUBE_KEYS: [&str; 2] = ["facelets", "scramble"];
const CUBE_LISTS: &str = "scrambles extraScrambles cubes";
const SOLVE_LISTS: &str = "sessions solves records";
const INHERITED: [Field; 3] = [Field::Puzzle, Field::Session, Field::SessionId];
const SMALL_OBJECT_BYTES: usize = 4096;
const MAX_DEPTH: usize = 32;
/// A name is copied to every row within its object.
const MAX_NAME_BYTES: usize = 500;

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether it is a list of strings.
pub(crate) fn is_list(json: &str) -> bool {
    json.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The keys of an object. A large one is a backup, which is not worth another pass.
pub(crate) fn keys(json: &str) -> Vec<String> {
    let object = (json.len() <= SMALL_OBJECT_BYTES).then(|| parsed::<Object>(json));
    object.flatten().unwrap_or_default().into_keys().collect()
}

/// The JSON value that begins with this line.
pub(crate) fn read(Line { number, text }: Line, lines: &mut Lines) -> Found {
    let mut source = Source { text, read: 0, lines };
    let checked =
        IgnoredAny::deserialize(&mut Deserializer::from_reader(BufReader::new(&mut source)));
    let Source { text, lines, .. } = source;
    let Err(error) = checked else { return Found::Json(Line { number, text }) };
    if !text.contains('\n') && is_cube(&text) {
        return Found::Row(Row::of(Line { number, text }));
    }
    let is_rest = |line: &str| line.starts_with([' ', '\t', '"', ']', '}']);
    while text.contains('\n') && lines.peek(0, A_MOMENT).is_some_and(is_rest) {
        lines.take();
    }
    let (line, message) = match error.is_eof() {
        true if text.len() > lines.room.bytes => {
            let message = message!("json-too-long", limit = MOST_BYTES >> 20);
            return Found::Fault(number, lines.room.refusal(message));
        }
        true => (0, message!("json-cut-short")),
        false => (error.line().saturating_sub(1), message!("json-broken")),
    };
    let length = text.lines().nth(line).map_or(0, |line| line.chars().count());
    Found::Fault(number + line, Refusal::Broken(message, length.max(1)))
}

/// Hands the parser one line at a time, so that no line after the value is waited for.
struct Source<'a, 'b> {
    text: String,
    read: usize,
    lines: &'a mut Lines<'b>,
}

impl Read for Source<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read == self.text.len()
            && let Some(line) = self.lines.take()
        {
            self.text.extend(["\n", &line.text]);
        }
        if self.text.len() > self.lines.room.bytes {
            return Ok(0);
        }
        let count = (&self.text.as_bytes()[self.read..]).read(buffer)?;
        self.read += count;
        Ok(count)
    }
}

/// Gives each row of a JSON value in turn, until one is refused.
pub(crate) fn each_row(Line { number, text }: &Line, take: &mut Take) -> Result<(), Refusal> {
    let around = Row::of(Line { number: *number, text: String::new() });
    let holds = if is_list(text) { Holds::Cubes } else { Holds::Solves };
    Walk { take, depth: 0, keys: Vec::new(), columns: Vec::new(), timer: &ANY_TIMER }
        .part(text, &around, holds)
}

pub(crate) type Take<'a> = dyn FnMut(Row) -> Result<(), Refusal> + 'a;

/// Parts stay text until their turn, since a tree of values would take far more memory.
struct Walk<'a, 'b> {
    take: &'a mut Take<'b>,
    depth: usize,
    /// The last object's keys and what they mean. The next one most likely has the same.
    keys: Vec<String>,
    columns: Vec<Column>,
    timer: &'static Timer,
}

/// What a part of the JSON is searched for.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Solves,
    /// What is within a solve, whose times are those of its steps.
    Details,
    Cubes,
}

impl Walk<'_, '_> {
    /// `around` has the part's first line, and the session and the puzzle that it is within.
    fn part(&mut self, json: &str, around: &Row, holds: Holds) -> Result<(), Refusal> {
        if self.depth > MAX_DEPTH {
            return Ok(());
        }
        self.depth += 1;
        match json.trim_start().as_bytes().first() {
            Some(b'{') => self.object(json, around, holds)?,
            Some(b'[') => {
                let mut line_of = line_counter(json, around.line);
                for item in items(json).unwrap_or_default() {
                    self.part(item, &Row { line: line_of(item), ..around.clone() }, holds)?;
                }
            }
            Some(b'"') if holds == Holds::Cubes => {
                (self.take)(around.clone().with(Field::Scramble, text(json)))?;
            }
            _ => {}
        }
        self.depth -= 1;
        Ok(())
    }

    fn object(&mut self, json: &str, around: &Row, holds: Holds) -> Result<(), Refusal> {
        let fields: Object = parsed(json).unwrap_or_default();
        let cube_key = CUBE_KEYS.into_iter().find(|key| fields.contains_key(*key));
        let mut row = self.row_of(&fields, around.clone(), holds);
        let is_solve = row.has(Field::Time) || holds == Holds::Details;
        let holds = if is_solve { Holds::Details } else { Holds::Solves };
        let is_inherited = |(column, cell): &&(Column, String)| {
            INHERITED.contains(&column.field) && cell.len() < MAX_NAME_BYTES
        };
        let cells = row.cells.iter().filter(is_inherited).cloned().collect();
        let mut around = Row { text: String::new(), cells, ..row };
        let sessions = fields.get("properties").map(|it| text_at(it.get(), "sessionData"));
        let sessions: Object = sessions.as_deref().and_then(parsed).unwrap_or_default();

        let (mut fields, mut line_of) = (Vec::from_iter(fields), line_counter(json, row.line));
        // In the order in which they are written.
        fields.sort_by_cached_key(|(_, value)| value.get().as_ptr().addr() as u64);
        for (key, value) in fields {
            let (json, is_cube) = (value.get(), Some(&*key) == cube_key);
            around.line = line_of(json);
            if let Some(id) = key.strip_prefix("session").filter(|id| id.parse::<u32>().is_ok()) {
                let about = sessions.get(id).map_or("", |it| it.get());
                self.cstimer_session(&text(json), cstimer_about(id, about, &around))?;
            } else if is_cube && json.starts_with('"') {
                row = Row { line: around.line, ..row.with(Field::Scramble, text(json)) };
            } else {
                let is_list = is_cube || has_word(CUBE_LISTS, &key);
                self.part(json, &around, if is_list { Holds::Cubes } else { holds })?;
            }
        }
        (self.take)(row)
    }

    /// A solve's plain values as cells. Any other object may name a session or a puzzle.
    fn row_of(&mut self, fields: &Object, mut row: Row, holds: Holds) -> Row {
        if !fields.keys().eq(&self.keys) {
            self.keys = fields.keys().cloned().collect();
            self.columns = self.keys.iter().map(|key| Column::under(key)).collect();
            self.timer = Timer::with(&self.keys);
        }
        let cell =
            |value: &RawValue| (!value.get().starts_with(['[', '{'])).then(|| text(value.get()));
        let is_wanted =
            |it: &Column| !matches!(it.field, Field::Scramble | Field::Cube | Field::Other);
        let wanted =
            self.columns.iter().zip(fields.values()).filter(|(column, _)| is_wanted(column));
        let mut own =
            Vec::from_iter(wanted.filter_map(|(&column, value)| Some((column, cell(value)?))));
        let is_solve = holds != Holds::Details
            && own.iter().any(|(column, _)| column.field == Field::Time)
            && !fields.keys().any(|key| has_word(SOLVE_LISTS, key));
        if is_solve {
            row.timer = self.timer;
        } else {
            own.retain(|(column, _)| column.field == Field::Puzzle);
            // In a competition's file, what has rounds is an event.
            let id = if fields.contains_key("rounds") { Field::Puzzle } else { Field::SessionId };
            let named = |(key, field)| Some((Column::of(field), cell(fields.get(key)?)?));
            own.extend([("id", id), ("name", Field::Session)].into_iter().filter_map(named));
        }
        row.cells.retain(|(outer, _)| own.iter().all(|(column, _)| column.field != outer.field));
        row.cells.append(&mut own);
        row
    }

    /// A solve is `[[penalty, time, splits…], scramble, comment, date, [moves, puzzle]]`.
    fn cstimer_session(&mut self, json: &str, about: Row) -> Result<(), Refusal> {
        // A row without a time has it named as a bad one.
        let Some(solves) = items(json) else { return (self.take)(about.with(Field::Time, "")) };
        let mut line_of = line_counter(json, about.line);
        (1u32..).zip(solves).try_for_each(|(number, json)| {
            let mut row = about.clone().with(Field::Number, number.to_string());
            let [times, scramble, comment, date, moves] = first(json);
            let ([penalty, time, memo], [moves]) = (first(times), first(moves));
            let cells = [
                (Field::Penalty, 1, penalty),
                (Field::Time, 1, if time.is_empty() { json } else { time }),
                (Field::Scramble, 1, scramble),
                (Field::Comment, 1, comment),
                (Field::Date, 1000, date),
                (Field::Moves, 1, moves),
                (Field::Memo, 1, memo),
            ];
            let column = |field, unit| Column { unit: Some(unit), ..Column::of(field) };
            row.cells.extend(cells.map(|(field, unit, json)| (column(field, unit), text(json))));
            (self.take)(Row { line: line_of(json), ..row })
        })
    }
}

/// Gives the line of each value within some JSON, if they are asked for in their order.
fn line_counter(json: &str, mut line: usize) -> impl FnMut(&str) -> usize {
    let mut counted = 0;
    move |value| {
        let start = value.as_ptr().addr() - json.as_ptr().addr();
        line += json[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        line
    }
}

/// The cells that every solve of a session has. `about` is its entry in `sessionData`.
fn cstimer_about(id: &str, about: &str, around: &Row) -> Row {
    let given = |text: &String| (1..MAX_NAME_BYTES).contains(&text.len());
    let [rank, name] =
        ["rank", "name"].map(|key| Some(text_at(about, key)).filter(given).unwrap_or(id.into()));
    let events = [
        text_at(&text_at(about, "opt"), "scrType"),
        text_at(about, "scr"),
        text_at(about, "scrType"),
    ];
    (around.clone().with(Field::SessionId, id).with(Field::Rank, rank).with(Field::Session, name))
        .with(Field::Puzzle, events.into_iter().find(given).unwrap_or("333".into()))
}

/// A string without its quotes, nothing for `null`, and any other value as it is written. So it
/// also unpacks the JSON that csTimer keeps within strings.
fn text(json: &str) -> String {
    let inside = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside {
        Some(inside) if !inside.contains('\\') => inside.into(),
        Some(_) => parsed(json).unwrap_or_default(),
        None if json == "null" => String::new(),
        None => json.into(),
    }
}

fn text_at(object: &str, key: &str) -> String {
    let under_key = |fields: Object| Some(text(fields.get(key)?.get()));
    parsed(&text(object)).and_then(under_key).unwrap_or_default()
}

fn items(array: &str) -> Option<Vec<&str>> {
    Some(parsed::<Vec<&RawValue>>(array)?.into_iter().map(RawValue::get).collect())
}

/// The first items of an array, with empty text for those that it lacks.
fn first<const COUNT: usize>(array: &str) -> [&str; COUNT] {
    let mut items = items(array).into_iter().flatten();
    [(); COUNT].map(|()| items.next().unwrap_or(""))
}

fn parsed<'a, T: Deserialize<'a>>(json: &'a str) -> Option<T> {
    T::deserialize(&mut Deserializer::from_str(json)).ok()
}
