//! Tables from timers and spreadsheets: their headers, and the cells of their rows.

use std::cell::RefCell;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use untwist_cube::skip_colour_codes;

use crate::columns::{ANY_TIMER, Column, Field, Timer};
use crate::date;
use crate::lines::{A_MOMENT, Line, Lines, MAX_LINE_BYTES};
use crate::looks::{is_clearly_a_cube, is_cube, is_number, is_remark, is_time};
use crate::row::Row;
use crate::spelling::has_word;

const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];
/// The most lines that one row's quoted cells may run over.
const MAX_ROW_LINES: usize = 1000;

thread_local! {
    /// One for each separator, since a parser takes long to make.
    static PARSERS: RefCell<[Reader; 4]> =
        RefCell::new(SEPARATORS.map(|it| ReaderBuilder::new().delimiter(it as u8).build()));
}

pub(crate) struct Table {
    separator: char,
    columns: Vec<Column>,
    timer: &'static Timer,
}

impl Table {
    /// The table that this line is the header of.
    pub fn under(line: &str) -> Option<Table> {
        let line = skip_colour_codes(line);
        let widest = splits(line).max_by_key(|(_, cells)| cells.len());
        let (separator, names) = widest.unwrap_or((',', vec![line.into()]));
        let columns = Vec::from_iter(names.iter().map(|name| Column::under(name)));
        let is_wanted = |Column { field, .. }: &Column| match field {
            Field::Scramble | Field::Time | Field::Outcome => true,
            // A title such as `Today's scrambles` is no header.
            Field::Cube => names.len() > 1 || !line.trim().contains(' '),
            _ => false,
        };
        let is_value = |name: &String| {
            !has_word("+2 DNF", name.trim()) && is_number(name) || is_clearly_a_cube(name)
        };
        (columns.iter().any(is_wanted) && !is_comment(line) && !names.iter().any(is_value))
            .then(|| Table { separator, columns, timer: Timer::with(&names) })
    }

    /// The table that starts with this row, if it has one time beside a date or a scramble. If the
    /// line above has as many cells, that is a header whose headings are all unknown.
    pub fn without_header(row: &str, line_above: &str, has_cube_or_times: bool) -> Option<Table> {
        let times = |cells: &[String]| cells.iter().filter(|cell| is_time(cell)).count();
        let (separator, cells) = splits(row).max_by_key(|(_, cells)| times(cells))?;
        let mut fields = Vec::new();
        for cell in cells.iter().map(|cell| cell.trim()) {
            fields.push(match cell {
                "DNF" | "+2" if fields.contains(&Field::Time) => Field::Penalty,
                _ if is_time(cell) => Field::Time,
                _ if cell.contains(['-', '/']) && date::read(cell, None, 0)[0].is_some() => {
                    Field::Date
                }
                "" => Field::Penalty,
                _ if cell.contains(' ') && !is_remark(cell) => Field::Scramble,
                _ => Field::Other,
            });
        }
        if !fields.contains(&Field::Scramble)
            && let Some(empty) = cells.iter().position(String::is_empty)
        {
            fields[empty] = Field::Scramble;
        }
        let count = |field| fields.iter().filter(|&&it| it == field).count();
        let is_clear = count(Field::Time) == 1
            && (count(Field::Date) > 0 || has_cube_or_times && count(Field::Scramble) > 0);
        if (is_clear || has_cube_or_times)
            && split(line_above, separator).is_some_and(|it| it.len() == cells.len())
        {
            fields.fill(Field::Other);
        } else if is_clear {
            // Twisty Timer gives a DNF one cell more.
            fields.push(Field::Penalty);
        } else {
            return None;
        }
        let columns = fields.into_iter().map(Column::of).collect();
        Some(Table { separator, columns, timer: &ANY_TIMER })
    }

    /// Whether rows have cells at all. Under a lone heading, a comma belongs to the moves or the time.
    pub fn has_columns(&self) -> bool {
        self.columns.len() > 1
    }

    pub fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.field == field)
    }

    /// Whether a line has a time or a cube in its column.
    pub fn has_row(&self, line: &str) -> bool {
        !is_comment(line) && self.has_values(&self.cells(line))
    }

    fn has_values(&self, cells: &[String]) -> bool {
        let any = |fields: [Field; 2], test: fn(&str) -> bool| {
            self.columns
                .iter()
                .zip(cells)
                .any(|(it, cell)| fields.contains(&it.field) && test(cell))
        };
        any([Field::Time, Field::Outcome], |cell| is_number(cell.trim_matches('"')))
            || any([Field::Scramble, Field::Cube], |cell| !cell.trim().is_empty() && is_cube(cell))
    }

    /// The row that starts with this line, unless it is another header, which takes over.
    pub fn row(&mut self, line: Line, lines: &mut Lines) -> Option<Row> {
        let mut row = Row { timer: self.timer, ..Row::of(line) };
        // Twisty Timer separates its header with commas and its rows with semicolons.
        let after_first = row.text.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        if after_first.is_some_and(|(_, rest)| rest.starts_with(";\"")) {
            self.separator = ';';
        }
        let mut cells =
            self.cells_over_lines(&mut row.text, lines).unwrap_or_else(|| self.cells(&row.text));
        if self.has_columns()
            && !self.has_values(&cells)
            && let Some(table) = Table::under(&row.text)
        {
            *self = table;
            return None;
        }
        let (last, width) = (self.columns.len() - 1, cells.len());
        if self.timer.has_bare_comments
            && width > last + 1
            && self.columns[last].field == Field::Comment
        {
            let comment = cells.split_off(last).join(&self.separator.to_string());
            cells.push(comment.trim_end_matches(self.separator).into());
        }
        let columns =
            self.columns.iter().copied().chain(std::iter::repeat(Column::of(Field::Surplus)));
        row.cells = columns.zip(cells).collect();
        Some(row)
    }

    /// The cells of a row with line breaks between its quotes, once its other lines are added to it.
    fn cells_over_lines(&self, row: &mut String, lines: &mut Lines) -> Option<Vec<String>> {
        if !self.has_columns() || !row.contains('"') || split(row, self.separator).is_some() {
            return None;
        }
        let (mut text, width) = (row.clone(), self.columns.len());
        for count in 1..MAX_ROW_LINES {
            let next = lines.peek(count - 1, A_MOMENT).filter(|_| text.len() < MAX_LINE_BYTES)?;
            // The timers that write semicolons leave stray quotes, which must not swallow a row.
            if next.matches(';').count() + 1 >= width && self.separator == ';' && self.has_row(next)
            {
                return None;
            }
            text.extend(["\n", next]);
            if next.contains('"')
                && let Some(cells) = split(&text, self.separator)
            {
                cells.iter().skip(width).all(String::is_empty).then_some(())?;
                lines.discard(count, |_| true);
                *row = text;
                return Some(cells);
            }
        }
        None
    }

    fn cells(&self, row: &str) -> Vec<String> {
        let (separator, width) = (self.separator, self.columns.len());
        if !self.has_columns() {
            return vec![row.trim_matches('"').into()];
        }
        let inside = row.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let quoted = Vec::from_iter(inside.unwrap_or_default().splitn(width, "\";\""));
        // Twisty Timer does not double the quotes in a comment.
        if separator == ';' && quoted.len() == width {
            return quoted.iter().map(|cell| cell.replace("\"\"", "\"")).collect();
        }
        let Some(cells) = split(row, separator) else {
            return row.split(separator).map(Into::into).collect();
        };
        if cells.len() == width || cells.len() < width && self.has_values(&cells) {
            return cells;
        }
        // A space after each separator hides the quotes, or the row has another separator.
        let row = row.replace(&format!("{separator} \""), &format!("{separator}\""));
        splits(&row).map(|(_, cells)| cells).find(|it| it.len() == width).unwrap_or(cells)
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("# ")
}

/// The cells of a row, unless its quotes are still open at its end.
fn split(row: &str, separator: char) -> Option<Vec<String>> {
    let at = SEPARATORS.iter().position(|&it| it == separator)?;
    let line = [row, "\n"].concat();
    let mut text = vec![0; line.len()];
    let mut ends = vec![0; row.matches(separator).count() + 2];
    let (result, .., count) = PARSERS.with_borrow_mut(|parsers| {
        parsers[at].reset();
        parsers[at].read_record(line.as_bytes(), &mut text, &mut ends[1..])
    });
    let cell = |ends: &[usize]| String::from_utf8_lossy(&text[ends[0]..ends[1]]).into();
    (result == ReadRecordResult::Record).then(|| ends[..=count].windows(2).map(cell).collect())
}

/// The cells of a row under each separator that it has.
fn splits(row: &str) -> impl Iterator<Item = (char, Vec<String>)> {
    let separators = SEPARATORS.into_iter().filter(|&it| row.contains(it));
    separators.filter_map(|separator| Some((separator, split(row, separator)?)))
}

/// The one cube among numbers and notes, in a row that has no header to go by.
pub(crate) fn lone_cube(line: &str) -> Option<String> {
    if !line.contains(SEPARATORS) || is_cube(line) {
        return None;
    }
    splits(line).filter(|(_, cells)| cells.len() > 1).find_map(|(_, mut cells)| {
        let cube = cells.remove(cells.iter().position(|cell| is_clearly_a_cube(cell))?);
        let is_aside = |it: &String| it.trim().is_empty() || is_number(it) || is_remark(it);
        cells.iter().all(is_aside).then(|| cube.trim().into())
    })
}
