//! The cubes of a file: one a line, in a table, in a timer's list, in JSON, or as nets.

use std::io;

use untwist_cube::Puzzle;
use untwist_cube::words::message;

use crate::columns::Field;
use crate::lines::{Line, Lines};
use crate::looks::{holds_no_cube, is_cube, is_remark, is_stickers};
use crate::nets::{self, Captions};
use crate::row::{Found, Row};
use crate::rows::Rows;
use crate::table::lone_cube;
use crate::{Refusal, Room, json, list, puzzle};

/// An attempt at many cubes blindfolded has one on each line.
const MANY_CUBES: [&str; 3] = ["333mbf", "r3ni", "r3"];

/// A place in a file that should hold a cube.
#[derive(Debug)]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The cube as it is written, or why there is none to read.
    pub text: Result<String, Refusal>,
    /// The size that the file gives for it.
    pub size: Option<Puzzle>,
    /// The keys of the small JSON object that it is the first of, if there is one.
    pub keys: Vec<String>,
}

/// The cubes of a file, in order. A failure to read is the last item.
pub struct Cubes<'a> {
    rows: Rows<'a>,
    captions: Option<Captions>,
    /// The rest of a row or a JSON value that held several.
    found: std::vec::IntoIter<Record>,
}

impl Iterator for Cubes<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        loop {
            if let Some(record) = self.found.next() {
                return Some(Ok(record));
            }
            let found = match self.rows.next() {
                None => return self.rows.lines.failure.take().map(Err),
                Some(Found::Fault(line, refusal)) => one(line, Err(refusal)),
                Some(Found::Json(json)) => {
                    let keys = json::keys(&json.text);
                    let mut found = in_json(json, self.rows.lines.room);
                    if let Some(first) = found.first_mut() {
                        first.keys = keys;
                    }
                    found
                }
                Some(Found::Row(row))
                    if row.cells.len() > 1 && cube_cells(&row).next().is_some() =>
                {
                    in_cells(row)
                }
                Some(Found::Row(Row { line, text, .. })) => {
                    self.on_line(Line { number: line, text }).map_or(Vec::new(), |it| one(line, it))
                }
            };
            self.found = found.into_iter();
        }
    }
}

impl<'a> Cubes<'a> {
    /// The cubes in some lines.
    pub fn on(lines: Lines<'a>) -> Cubes<'a> {
        Cubes { rows: Rows::new(lines), captions: None, found: Default::default() }
    }

    /// The cube on a line, or the net that starts there. A title or a caption gives nothing.
    fn on_line(&mut self, line: Line) -> Option<Result<String, Refusal>> {
        let Rows { lines, table, is_list, .. } = &mut self.rows;
        lines.put_back(line);
        if let Some((net, count)) = nets::starting_at(0, lines) {
            lines.discard(count, |_| true);
            self.captions = Some(Captions::under(&net));
            return Some(Ok(net));
        }
        let (text, table) = (lines.take()?.text, table.as_ref().filter(|it| it.has_columns()));
        let has_column = table.map(|it| it.has(Field::Scramble) || it.has(Field::Cube));
        if holds_no_cube(&text)
            || self.captions.as_mut().is_some_and(|captions| captions.include(&text))
            || (*is_list && !list::begins_with_time(&text) || has_column == Some(true))
                && is_remark(&text)
        {
            return None;
        }
        self.captions = None;
        Some(match lone_cube(&text) {
            Some(cube) => Ok(in_place(&cube, &text)),
            None if has_column == Some(false) && is_remark(&text) && !is_cube(&text) => {
                Err(Refusal::Unclear(message!("file-no-scramble-column")))
            }
            None => Ok(text),
        })
    }
}

fn one(line: usize, text: Result<String, Refusal>) -> Vec<Record> {
    vec![Record { line, text, size: None, keys: Vec::new() }]
}

fn in_json(json: Line, mut room: Room) -> Vec<Record> {
    let mut found = Vec::new();
    let walked = json::each_row(&json, &mut |row| {
        in_cells(row)
            .into_iter()
            .try_for_each(|record| room.take_rows(1).map(|()| found.push(record)))
    });
    // A list of strings may also be the moves or the stickers of one cube.
    let is_whole =
        |it: &Record| it.text.as_ref().is_ok_and(|it| it.trim().contains(' ') || is_stickers(it));
    let is_list = json::is_list(&json.text);
    match walked {
        Err(refusal) => one(json.number, Err(refusal)),
        _ if (is_list || found.is_empty()) && is_stickers(&json.text)
            || is_list && !found.iter().any(is_whole) =>
        {
            one(json.number, Ok(json.text))
        }
        _ if found.is_empty() => {
            one(json.number, Err(Refusal::Unclear(message!("json-without-scrambles"))))
        }
        _ => found,
    }
}

/// The cells under the surest heading that a row has for cubes.
fn cube_cells(row: &Row) -> impl Iterator<Item = &str> {
    let all = || row.all(Field::Scramble).chain(row.all(Field::Cube));
    let surest = all().map(|(column, _)| column.rank).min();
    all().filter(move |(column, _)| Some(column.rank) == surest).map(|(_, cell)| &**cell)
}

fn in_cells(row: Row) -> Vec<Record> {
    let name = row.puzzle();
    let cubes =
        cube_cells(&row).flat_map(|cell| cell.split(|it| it == '\n' && MANY_CUBES.contains(&name)));
    let record = |cube: &str| match puzzle::named(name) {
        Some(None) => {
            let name = name.chars().filter(|value| !value.is_control()).take(24).collect();
            Record {
                line: row.line,
                text: Err(Refusal::OtherPuzzle(name)),
                size: None,
                keys: Vec::new(),
            }
        }
        size => Record {
            line: row.line,
            text: Ok(in_place(cube, &row.text)),
            size: size.flatten(),
            keys: Vec::new(),
        },
    };
    // Leaves out empty cells, and the rule under a Markdown header.
    cubes.filter(|cube| !cube.trim().trim_matches(['-', ':']).is_empty()).map(record).collect()
}

/// A cell after as many spaces as there are characters before it, so that errors point into its row.
fn in_place(cell: &str, row: &str) -> String {
    " ".repeat(row.find(cell).map_or(0, |start| row[..start].chars().count())) + cell
}
