//! The rows of a timer's CSV. csTimer and Twisty Timer both leave the quotes in a comment unescaped,
//! and one of those must not take the next solves into its cell.

use csv::{ReaderBuilder, StringRecord};

/// What stands between the cells of a row that has all of them in quotes.
const BETWEEN_QUOTES: &str = "\";\"";

pub(super) struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
}

/// The rows of a table that is so many cells wide.
pub(super) fn rows(text: &str, separator: u8, width: usize) -> Vec<Row> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), StringRecord::new());
    let (mut rows, mut start, mut line) = (Vec::new(), 0, 1);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let written = written_rows(&text[start..end], char::from(separator));
        for row in &written {
            let blank_lines = row.len() - row.trim_start_matches('\n').len();
            let own = Some(&record).filter(|record| written.len() == 1 && record.len() >= width);
            let cells = cells(row.trim_matches('\n'), own, separator, width);
            rows.push(Row { line: line + blank_lines, cells });
            line += row.matches('\n').count();
        }
        start = end;
    }
    rows
}

/// One record, parted wherever a line begins as a row does.
fn written_rows(record: &str, separator: char) -> Vec<&str> {
    let begins_row = |line: &str| {
        let is_numbered = line.split(separator).next().is_some_and(|it| it.parse::<u32>().is_ok());
        (is_numbered || line.starts_with('"')) && line.matches(separator).count() >= 4
    };
    let (mut rows, mut start, mut end) = (Vec::new(), 0, 0);
    for line in record.split_inclusive('\n') {
        if !record[start..end].trim_end().is_empty() && begins_row(line) {
            rows.push(&record[start..end]);
            start = end;
        }
        end += line.len();
    }
    rows.push(&record[start..]);
    rows
}

fn cells(row: &str, record: Option<&StringRecord>, separator: u8, width: usize) -> Vec<String> {
    let inside = row.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let quoted = Vec::from_iter(inside.unwrap_or_default().splitn(width, BETWEEN_QUOTES));
    match record {
        _ if quoted.len() == width => {
            quoted.iter().map(|cell| cell.replace("\"\"", "\"")).collect()
        }
        Some(record) => record.iter().map(Into::into).collect(),
        None => row.split(char::from(separator)).map(Into::into).collect(),
    }
}
