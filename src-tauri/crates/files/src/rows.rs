//! The rows of a file, whichever form it has: lines, a table or JSON.

use std::time::Duration;

use crate::lines::{A_MOMENT, Lines};
use crate::looks::{begins_json, holds_no_cube, is_cube, is_remark};
use crate::row::{Found, Row};
use crate::table::{Table, lone_cube};
use crate::{json, list, nets};

/// The most lines of titles and statistics above the first cube or solve.
const MAX_PREAMBLE: usize = 100;

pub(crate) struct Rows<'a> {
    pub lines: Lines<'a>,
    pub table: Option<Table>,
    is_at_start: bool,
    /// Whether this is a timer's list, which has statistics around it.
    pub is_list: bool,
}

impl Iterator for Rows<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let first = self.lines.peek(0, Duration::MAX)?;
            let opens_row = self.table.is_some() && first.starts_with('"') && has_open_quote(first);
            // A row's first cell may be `#1` or `#N/A`, and a header's `#`.
            let is_in_table = || {
                self.table.as_ref().is_some_and(|table| table.has_row(first))
                    || self.is_at_start && Table::under(first).is_some()
            };
            let is_blank =
                is_blank(first) && !opens_row && !(first.contains(['#', '/']) && is_in_table());
            if self.is_at_start && !is_blank {
                self.is_at_start = self.skip_preamble();
                continue;
            }
            let line = self.lines.take()?;
            match &mut self.table {
                _ if is_blank => {}
                Some(table) if table.has_columns() || !begins_json(line.text.as_bytes()) => {
                    if let Some(row) = table.row(line, &mut self.lines) {
                        return Some(Found::Row(row));
                    }
                }
                _ if begins_json(line.text.as_bytes()) => {
                    return Some(json::read(line, &mut self.lines));
                }
                _ => return Some(Found::Row(Row::of(line))),
            }
        }
    }
}

impl<'a> Rows<'a> {
    pub fn new(lines: Lines<'a>) -> Rows<'a> {
        Rows { lines, table: None, is_at_start: true, is_list: false }
    }

    /// Drops what stands above a header, a list or a net. Above plain lines nothing is dropped,
    /// since a line that is no cube may be a faulty one. Says whether it found a header, which may
    /// yet be a title above another.
    fn skip_preamble(&mut self) -> bool {
        let mut title = String::new();
        for index in 0..MAX_PREAMBLE {
            let Some(line) = self.lines.peek(index, A_MOMENT) else { break };
            let is_row =
                self.table.as_ref().is_some_and(|it| has_open_quote(line) || it.has_row(line));
            if is_row || begins_json(line.as_bytes()) {
                break;
            }
            if let Some(table) = Table::under(line) {
                self.table = Some(table);
                self.lines.discard(index + 1, |_| true);
                return true;
            }
            if is_blank(line) {
                continue;
            }
            let line = line.to_owned();
            let has_cube_or_times = lone_cube(&line).is_some() || !list::times(&line, 3).is_empty();
            let headerless = match self.table {
                None => Table::without_header(&line, &title, has_cube_or_times),
                Some(_) => None,
            };
            let is_row = has_cube_or_times || headerless.is_some();
            self.is_list = !is_row && list::begins_with_time(&line);
            self.table = headerless.or(self.table.take()).filter(|_| !self.is_list);
            if is_row || self.is_list || nets::starting_at(index, &mut self.lines).is_some() {
                self.lines.discard(index, is_remark);
                break;
            }
            if is_cube(&line) {
                break;
            }
            title = line;
        }
        false
    }
}

fn has_open_quote(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// `#3 12.34` is a numbered solve, and no comment.
fn is_blank(line: &str) -> bool {
    let number = line.strip_prefix('#').and_then(|rest| rest.split_once(' '));
    holds_no_cube(line)
        && !(number.is_some_and(|it| it.0.parse::<u32>().is_ok()) && list::begins_with_time(line))
}
