//! Tables from timers and spreadsheets: which column holds the cubes, and each row's cell in it.

use untwist_cube::skip_colour_codes;

use super::lines::{A_MOMENT, CubeLine, Lines, MAX_LINE_BYTES};
use super::looks::{is_cube, is_number, is_remark, is_stickers};
use super::{Record, puzzle};

const SEPARATORS: [u8; 4] = *b"\t;,|";
/// What a column of cubes may be called, the surest first.
const CUBE_HEADINGS: [&str; 10] = [
    "scramble",
    "scrambles",
    "scrambler",
    "facelets",
    "stickers",
    "setup",
    "algorithm",
    "alg",
    "cube",
    "moves",
];
const PUZZLE_HEADINGS: [&str; 4] = ["puzzle", "event", "eventid", "event_id"];
/// The most lines that one row's quoted cells may run over.
const MAX_ROW_LINES: usize = 64;

/// What a header says about the rows under it.
pub(super) struct Sheet {
    separator: u8,
    width: usize,
    cube_columns: Vec<usize>,
    puzzle_column: Option<usize>,
}

impl Sheet {
    /// The table that this line is the header of.
    pub fn under(line: &str) -> Option<Sheet> {
        let (separator, names) =
            splits(skip_colour_codes(line), b',').max_by_key(|(_, cells)| cells.len())?;
        let is_comment = names[0].starts_with("//") || names[0].starts_with("# ");
        if is_comment || names.iter().any(|name| is_number(name) || is_clearly_a_cube(name)) {
            return None;
        }
        let is_mark = |value: char| value.is_ascii_digit() || " :*\u{FEFF}".contains(value);
        let names: Vec<String> =
            names.iter().map(|name| name.trim_end_matches(is_mark).to_lowercase()).collect();
        let columns = |test: &dyn Fn(&str) -> bool| {
            let found: Vec<usize> = (0..names.len()).filter(|&at| test(&names[at])).collect();
            (!found.is_empty()).then_some(found)
        };
        let named = |heading: &&str| columns(&|name| name.trim_start_matches(is_mark) == *heading);
        let (sure, unsure) = CUBE_HEADINGS.split_at(5);
        let cube_columns = (sure.iter().find_map(named))
            .or_else(|| columns(&|name| names.len() > 1 && name.contains("scramble")))
            .or_else(|| unsure.iter().find_map(named))?;
        let puzzle_column = PUZZLE_HEADINGS.iter().find_map(named).map(|found| found[0]);
        Some(Sheet { separator, width: names.len(), cube_columns, puzzle_column })
    }

    /// Whether rows have cells at all. Under a lone heading, a comma belongs to the moves.
    pub fn has_columns(&self) -> bool {
        self.width > 1
    }

    /// Whether a line that looks like a comment is a row, whose first cell may be `#1` or `#N/A`.
    pub fn is_row_with_sign(&self, line: &str) -> bool {
        let start = line.trim_start_matches('"');
        start.starts_with('#') && !start.starts_with("# ") && self.has_cube(&self.cells(line))
    }

    /// The cubes in the row that starts with this line. Another header takes over from this one.
    pub fn row(
        &mut self,
        CubeLine { number, mut text }: CubeLine,
        lines: &mut Lines,
    ) -> Vec<Record> {
        let mut cells = self.cells(&text);
        for _ in 1..MAX_ROW_LINES {
            // Timers leave stray quotes in comments, which must not swallow the next row.
            let continues = is_open(&cells)
                && text.len() < MAX_LINE_BYTES
                && lines.peek(0, A_MOMENT).is_some_and(|next| !self.has_cube(&self.cells(next)));
            let Some(next) = continues.then(|| lines.take()).flatten() else { break };
            text = format!("{text}\n{}", next.text);
            cells = self.cells(&text);
        }
        if !self.has_cube(&cells)
            && let Some(sheet) = Sheet::under(&text)
        {
            *self = sheet;
            return Vec::new();
        }
        if cells.len() <= self.cube_columns[0] {
            return Vec::from_iter((!is_remark(&text)).then(|| Record::new(number, text)));
        }
        let puzzle = self.puzzle_column.and_then(|at| cells.get(at)).map_or("", String::as_str);
        let record = |cell| puzzle::record(number, in_place(cell, &text), puzzle);
        self.cube_cells(&cells).map(record).collect()
    }

    /// Twisty Timer separates its header with commas and its rows with semicolons.
    fn cells(&self, row: &str) -> Vec<String> {
        let mut splits: Vec<_> = splits(row, self.separator).map(|(_, cells)| cells).collect();
        let first = |is_wide: &dyn Fn(usize) -> bool, is_wanted: fn(&str) -> bool| {
            (splits.iter())
                .position(|cells| is_wide(cells.len()) && self.cube_cells(cells).any(is_wanted))
        };
        let best = first(&|width| width == self.width, is_clearly_a_cube)
            .or_else(|| first(&|width| width == self.width, is_cube))
            .or_else(|| first(&|width| width > 1, is_cube))
            .or_else(|| (0..splits.len()).min_by_key(|&at| splits[at].len().abs_diff(self.width)));
        best.map(|at| splits.swap_remove(at)).unwrap_or_default()
    }

    /// Leaves out empty cells, and the rule under a Markdown header.
    fn cube_cells<'a>(&self, cells: &'a [String]) -> impl Iterator<Item = &'a str> {
        let cells =
            self.cube_columns.iter().filter_map(|&at| cells.get(at)).map(|cell| cell.trim());
        cells.filter(|cell| !cell.trim_matches(['-', ':']).is_empty())
    }

    fn has_cube(&self, cells: &[String]) -> bool {
        self.cube_cells(cells).any(is_cube)
    }
}

/// The one cube among numbers and notes, in a row that has no header to go by.
pub(super) fn lone_cube(line: &str) -> Option<String> {
    if !line.bytes().any(|byte| SEPARATORS.contains(&byte)) || is_cube(line) {
        return None;
    }
    splits(line, b'\t').filter(|(_, cells)| cells.len() > 1).find_map(|(_, cells)| {
        let cube = cells.iter().position(|cell| is_clearly_a_cube(cell))?;
        let is_aside = |cell: &str| cell.trim().is_empty() || is_number(cell) || is_remark(cell);
        let is_alone = cells.iter().enumerate().all(|(at, cell)| at == cube || is_aside(cell));
        is_alone.then(|| in_place(cells[cube].trim(), line))
    })
}

/// Short words such as `Red` are moves too.
fn is_clearly_a_cube(cell: &str) -> bool {
    cell.split_whitespace().count() > 1 && is_cube(cell) || is_stickers(cell)
}

/// The cells of a row under this separator, and then under each other one that it has.
fn splits(row: &str, first: u8) -> impl Iterator<Item = (u8, Vec<String>)> {
    let is_other = move |separator: &u8| *separator != first && row.as_bytes().contains(separator);
    [first].into_iter().chain(SEPARATORS.into_iter().filter(is_other)).filter_map(
        move |separator| {
            let mut format = csv::ReaderBuilder::new();
            format.has_headers(false).delimiter(separator);
            let cells = format.from_reader(format!("{row}\n").as_bytes()).records().next()?.ok()?;
            Some((separator, cells.iter().map(str::to_owned).collect()))
        },
    )
}

/// Whether the row's line end fell inside quotes.
fn is_open(cells: &[String]) -> bool {
    cells.last().is_some_and(|cell| cell.ends_with('\n'))
}

/// A cell after as many spaces as there are characters before it, so that errors point into its row.
fn in_place(cell: &str, row: &str) -> String {
    " ".repeat(row.find(cell).map_or(0, |start| row[..start].chars().count())) + cell
}
