//! Which rows of a file may be solves, among its titles, figures and other lines.

use untwist_cube::words::message;

use crate::columns::Field;
use crate::lines::MAX_LINE_BYTES;
use crate::looks::is_time;
use crate::row::{Found, Row};
use crate::rows::Rows;
use crate::spelling::{has_word, words};
use crate::{Refusal, json, list};

/// What labels the figures under a table, without any number as in `ao5`.
const FIGURES: &str = "average avg ao mean mo median best pb worst total sum count std stdev \
    media promedio mediana mejor peor";
/// What a solve has, and a figure has not.
const MARKS: [Field; 3] = [Field::Number, Field::Date, Field::Scramble];
/// Twisty Timer's penalty for a row that only stands for an empty category.
const PLACEHOLDER: &str = "10";

/// Gives each row that may be a solve, and each object of JSON. It refuses a file that is no timer's.
pub(crate) fn each_row(mut rows: Rows, take: &mut json::Take) -> Result<(), Refusal> {
    let (mut is_from_timer, mut fewest_times) = (false, 3);
    while let Some(found) = rows.next() {
        let row = match found {
            Found::Row(row) => row,
            Found::Fault(_, refusal) => return Err(refusal),
            Found::Json(json) => {
                is_from_timer |= json.text.contains("\"session1\"");
                json::each_row(&json, &mut |row| {
                    is_from_timer |= row.has(Field::Time);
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
        let is_in_table =
            table.is_some_and(|it| it.has_columns()) || has_times && is_one_time(&row.text);
        let times = if is_in_table { Vec::new() } else { list::times(&row.text, fewest_times) };
        // A list of times may go on in the next line.
        fewest_times = if times.is_empty() { 3 } else { 1 };
        let bare = |text: &str| {
            Row { text: text.into(), cells: Vec::new(), ..row }.with(Field::Time, text)
        };
        if !times.is_empty() {
            times.into_iter().try_for_each(|time| take(bare(time)))?;
        } else if let Some(solve) = (!is_in_table).then(|| list::solve(&row)).flatten() {
            take(solve)?;
            // Numbered scrambles alone are no timer's list.
            is_from_timer |= list::begins_with_time(&row.text);
            continue;
        } else if has_times {
            take(row)?;
        } else if is_in_table {
            return Err(Refusal::Unclear(message!("file-no-time-column")));
        } else if is_from_timer && list::may_be_solve(&row.text) {
            take(bare(&row.text))?;
        } else {
            continue;
        }
        is_from_timer = true;
    }
    let has_header = rows.table.is_some_and(|it| it.has(Field::Time));
    (is_from_timer || has_header)
        .then_some(())
        .ok_or(Refusal::Unclear(message!("times-unknown-file")))
}

fn is_one_time(text: &str) -> bool {
    is_time(text) || text.trim().parse::<f64>().is_ok()
}

/// Whether a row is a figure under the table, such as its average, or only stands for a category.
pub(crate) fn is_no_solve(row: &Row) -> bool {
    let is_rule = !row.text.contains(char::is_alphanumeric) && row.text.contains("--");
    let is_placeholder =
        !row.timer.penalty_codes.is_empty() && row.cell(Field::Penalty) == PLACEHOLDER;
    is_rule || is_placeholder || !row.is_json() && !is_marked(row) && is_labelled(row)
}

fn is_labelled(row: &Row) -> bool {
    let has_marks = MARKS.iter().any(|&it| row.has(it));
    (0..).zip(&row.cells).any(|(at, (column, cell))| match column.field {
        Field::Session | Field::Category => false,
        // Without marks to go by, `my best` beside a time is a comment.
        _ => (has_marks || at == 0 || column.field == Field::Time) && is_label(cell),
    })
}

/// Whether a row has a number, a date or a scramble.
pub(crate) fn is_marked(row: &Row) -> bool {
    MARKS.iter().flat_map(|&field| row.all(field)).any(|(column, cell)| {
        let is_filled = |it: char| it.is_numeric() || column.field == Field::Scramble && it != ' ';
        cell.contains(is_filled) && !is_label(cell)
    })
}

fn is_label(cell: &str) -> bool {
    words(cell).any(|word| has_word(FIGURES, word.trim_end_matches(char::is_numeric)))
}
