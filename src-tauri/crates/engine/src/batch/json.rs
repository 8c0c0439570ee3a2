//! Scrambles in JSON: csTimer's backups, TNoodle's sets, plain arrays, and Untwist's own output.

use std::io::{self, Read};

use serde::Deserialize;
use serde_json::Value;
use untwist_cube::notation::NotationError;
use untwist_cube::words::{english, message};

use super::lines::{A_MOMENT, CubeLine, Lines};
use super::looks::{is_cube, is_stickers};
use super::{Record, puzzle};
use crate::Error;

/// The most bytes in one JSON value, which is held in memory whole.
pub(super) const MAX_BYTES: usize = 64 << 20;
/// Of those that one object has, the first counts: stickers say their size, and a scramble does not.
const CUBE_KEYS: [&str; 2] = ["facelets", "scramble"];
const LIST_KEYS: [&str; 3] = ["scrambles", "extraScrambles", "cubes"];

/// Whether JSON begins here. A commutator opens with a bracket too, but with moves after it.
pub(super) fn begins(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    match line.trim_ascii_start() {
        [b'{', rest @ ..] => matches!(rest.trim_ascii_start(), [] | [b'"', ..]),
        [b'[', rest @ ..] => matches!(rest.trim_ascii_start(), [] | [b'"' | b'{', ..]),
        _ => false,
    }
}

/// The cubes in the JSON value that begins with this line.
pub(super) fn read(CubeLine { number, text }: CubeLine, lines: &mut Lines) -> Vec<Record> {
    let text = text.trim_start_matches('\u{FEFF}').to_owned();
    let mut document = Document { text, read: 0, lines };
    let value = Value::deserialize(&mut serde_json::Deserializer::from_reader(&mut document));
    let Document { text, lines, .. } = document;
    let value = match value {
        Ok(value) => value,
        Err(_) if !text.contains('\n') && is_cube(&text) => return vec![Record::new(number, text)],
        Err(error) => {
            let is_rest = |line: &str| line.starts_with([' ', '\t', '"', ']', '}']);
            while text.contains('\n') && lines.peek(0, A_MOMENT).is_some_and(is_rest) {
                lines.take();
            }
            return vec![broken(number, &text, &error)];
        }
    };

    let mut found = Vec::new();
    match &value {
        Value::Array(items) if items.iter().all(Value::is_string) => {
            if are_whole_cubes(items) && !is_stickers(&text) {
                collect_strings(&value, "", &mut found);
            }
        }
        _ => collect(&value, "", &mut found),
    }
    if !found.is_empty() {
        placed(found, number, &text)
    } else if value.get(0).is_some_and(Value::is_string) || is_stickers(&text) {
        vec![Record::new(number, text)]
    } else {
        vec![Record::refused(number, Error::Unsupported(english("json-without-scrambles")))]
    }
}

/// Hands the parser one line at a time, so that no line after the value is waited for.
struct Document<'a, 'b> {
    text: String,
    read: usize,
    lines: &'a mut Lines<'b>,
}

impl Read for Document<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.len() > MAX_BYTES {
            return Ok(0);
        }
        if self.read == self.text.len()
            && let Some(line) = self.lines.take()
        {
            self.text.extend(["\n", &line.text]);
        }
        let count = (&self.text.as_bytes()[self.read..]).read(buffer)?;
        self.read += count;
        Ok(count)
    }
}

fn broken(first_line: usize, text: &str, error: &serde_json::Error) -> Record {
    if text.len() > MAX_BYTES {
        let message = message!("json-too-long", limit = MAX_BYTES >> 20);
        return Record::refused(first_line, Error::OutOfRange(message.into()));
    }
    let (line, message) = if error.is_eof() {
        (0, message!("json-cut-short"))
    } else {
        (error.line().saturating_sub(1), message!("json-broken"))
    };
    let length = text.lines().nth(line).map_or(0, |line| line.chars().count());
    let error = NotationError::Invalid { message: message.into(), span: 0..length.max(1) };
    Record::refused(first_line + line, error.into())
}

/// Whether strings are cubes, and not the moves or stickers of one.
fn are_whole_cubes(items: &[Value]) -> bool {
    items
        .iter()
        .filter_map(Value::as_str)
        .any(|item| item.trim().contains(' ') || is_stickers(item))
}

/// A scramble, and the name of its puzzle.
type Found = (String, String);

fn collect(value: &Value, puzzle: &str, found: &mut Vec<Found>) {
    let Value::Object(fields) = value else {
        return value
            .as_array()
            .into_iter()
            .flatten()
            .for_each(|item| collect(item, puzzle, found));
    };
    let event = value.get("rounds").and(value.get("id"));
    let named = ["puzzle", "event", "eventId"].iter().find_map(|key| value.get(key)).or(event);
    let puzzle = named.and_then(Value::as_str).unwrap_or(puzzle);
    let cube_key = CUBE_KEYS.into_iter().find(|key| fields.contains_key(*key));
    let sessions = unpacked(&unpacked(&value["properties"])["sessionData"]);
    for (key, field) in fields {
        if Some(key.as_str()) == cube_key || LIST_KEYS.contains(&key.as_str()) {
            collect_strings(field, puzzle, found);
        } else if let Some(id) = key.strip_prefix("session").filter(|id| id.parse::<u32>().is_ok())
        {
            let kind = sessions[id]["opt"]["scrType"].as_str().or(sessions[id]["scr"].as_str());
            // A solve is its times, its scramble, its comment and its date.
            for solve in unpacked(field).as_array().into_iter().flatten() {
                collect_strings(&solve[1], kind.unwrap_or_default(), found);
            }
        } else {
            collect(field, puzzle, found);
        }
    }
}

fn collect_strings(value: &Value, puzzle: &str, found: &mut Vec<Found>) {
    let mut add = |text: &str| {
        found.extend((!text.trim().is_empty()).then(|| (text.to_owned(), puzzle.to_owned())));
    };
    match value {
        // An attempt at many cubes blindfolded has one on each line.
        Value::String(text) if ["333mbf", "r3ni", "r3"].contains(&puzzle) => {
            text.lines().for_each(add)
        }
        Value::String(text) => add(text),
        Value::Array(items) => items.iter().for_each(|item| collect_strings(item, puzzle, found)),
        _ => collect(value, puzzle, found),
    }
}

/// csTimer keeps parts of its backup as JSON inside a string.
fn unpacked(value: &Value) -> Value {
    value
        .as_str()
        .map_or_else(|| value.clone(), |text| serde_json::from_str(text).unwrap_or_default())
}

/// Gives each scramble the line on which it is written, or else that of the one before it.
fn placed(found: Vec<Found>, mut line: usize, document: &str) -> Vec<Record> {
    let mut rest = document;
    let record = |(text, puzzle): Found| {
        let (before, after) = rest.split_once(text.as_str()).unwrap_or_default();
        (line, rest) = (line + before.matches('\n').count(), after);
        puzzle::record(line, text, &puzzle)
    };
    found.into_iter().map(record).collect()
}
