//! Finds the cubes in a file: one a line, in a table, in a timer's list, in JSON, or as nets.

use std::io::{self, BufReader, Read};

use untwist_cube::Size;

use super::arrival::Pipe;
use super::json;
use super::lines::{A_MOMENT, CubeLine, Lines, decoded};
use super::looks::{holds_no_cube, is_cube, is_remark, is_timed_solve};
use super::nets::{self, Captions};
use super::sheet::{self, Sheet};
use crate::Error;

/// The most lines of titles and statistics above the first cube.
const MAX_PREAMBLE: usize = 100;

/// A place in a file that should hold a cube.
#[derive(Debug)]
#[non_exhaustive]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The cube as it is written, or why there is none to read.
    pub text: Result<String, Error>,
    /// The size that the file gives for it.
    pub size: Option<Size>,
}

impl Record {
    pub(super) fn new(line: usize, text: String) -> Record {
        Record { line, text: Ok(text), size: None }
    }

    pub(super) fn refused(line: usize, error: Error) -> Record {
        Record { line, text: Err(error), size: None }
    }
}

/// The cubes of a file, in order. A failure to read is the last item.
pub struct Records<'a> {
    lines: Lines<'a>,
    form: Form,
    is_at_start: bool,
    captions: Option<Captions>,
    /// The rest of a row or a JSON value that held several.
    found: std::vec::IntoIter<Record>,
}

enum Form {
    Plain,
    /// A timer's list, with statistics around it.
    Report,
    Sheet(Sheet),
}

/// The cubes of a source that is all there, in the encodings of [`cube_lines`](super::cube_lines).
pub fn records<'a>(source: impl Read + Send + 'a) -> Records<'a> {
    Records::new(Lines::new(Box::new(BufReader::new(decoded(source)))))
}

/// The same for a source whose writer may wait for each answer. A line that could be a title or
/// the top of a net counts by itself when nothing follows it within a moment.
pub fn piped_records(source: impl Read + Send + 'static) -> io::Result<Records<'static>> {
    Ok(Records::new(Lines::new(Box::new(Pipe::new(decoded(source))?))))
}

impl Iterator for Records<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        loop {
            if let Some(record) = self.found.next() {
                return Some(Ok(record));
            }
            match self.advance() {
                Some(found) => self.found = found.into_iter(),
                None => return self.lines.failure().map(Err),
            }
        }
    }
}

impl<'a> Records<'a> {
    fn new(lines: Lines<'a>) -> Records<'a> {
        let found = Vec::new().into_iter();
        Records { lines, form: Form::Plain, is_at_start: true, captions: None, found }
    }

    /// Moves past at least one line, and gives the cubes there; `None` at the end.
    fn advance(&mut self) -> Option<Vec<Record>> {
        let first = self.lines.first()?;
        let is_json = json::begins(first.as_bytes());
        let is_empty = match &self.form {
            Form::Sheet(sheet) => holds_no_cube(first) && !sheet.is_row_with_sign(first),
            _ => holds_no_cube(first) && !(self.is_at_start && Sheet::under(first).is_some()),
        };
        if is_empty {
            return self.lines.take().map(|_| Vec::new());
        }
        if self.is_at_start {
            self.is_at_start = self.skip_preamble();
            return Some(Vec::new());
        }
        if let Form::Sheet(sheet) = &mut self.form {
            return Some(sheet.row(self.lines.take()?, &mut self.lines));
        }
        if is_json {
            return Some(json::read(self.lines.take()?, &mut self.lines));
        }
        if let Some((net, count)) = nets::starting_at(0, &mut self.lines) {
            let line = self.lines.take()?.number;
            self.lines.discard(count - 1, |_| true);
            self.captions = Some(Captions::under(&net));
            return Some(vec![Record::new(line, net)]);
        }
        let CubeLine { number, text } = self.lines.take()?;
        if self.captions.as_mut().is_some_and(|captions| captions.include(&text))
            || matches!(self.form, Form::Report) && !is_timed_solve(&text) && is_remark(&text)
        {
            return Some(Vec::new());
        }
        self.captions = None;
        Some(vec![Record::new(number, sheet::lone_cube(&text).unwrap_or(text))])
    }

    /// Drops what stands above a header, a timer's list or a net. Above plain lines nothing is
    /// dropped, since a line that is no cube may be a faulty one. Says whether it found a header,
    /// which may yet be a title above another.
    fn skip_preamble(&mut self) -> bool {
        for index in 0..MAX_PREAMBLE {
            let Some(line) = self.lines.peek(index, A_MOMENT) else { break };
            if json::begins(line.as_bytes()) {
                break;
            }
            if let Some(sheet) = Sheet::under(line) {
                self.form = if sheet.has_columns() { Form::Sheet(sheet) } else { Form::Plain };
                self.lines.discard(index + 1, |_| true);
                return true;
            }
            if holds_no_cube(line) {
                continue;
            }
            let (is_cube, is_row) = (is_cube(line), sheet::lone_cube(line).is_some());
            let is_report = matches!(self.form, Form::Plain) && is_timed_solve(line);
            if is_report {
                self.form = Form::Report;
            }
            if is_report || is_row || nets::starting_at(index, &mut self.lines).is_some() {
                self.lines.discard(index, is_remark);
                break;
            }
            if is_cube {
                break;
            }
        }
        false
    }
}
