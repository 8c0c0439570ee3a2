//! Solves outside a table: one a line, as in `2. (11.87+[a comment])   D' B2 L`, or many times on one.

use crate::columns::Field;
use crate::looks::{is_number, is_remark, is_time};
use crate::row::Row;

/// What follows a line's `4.`, `4)`, `#4`, bullet or the like.
fn after_number(line: &str) -> Option<&str> {
    let (first, rest) = line.trim().trim_start_matches("Solve ").split_once(char::is_whitespace)?;
    let rest = rest.trim_start_matches(|it: char| it.is_whitespace() || "-–".contains(it));
    if !["-", "*", "•"].contains(&first) {
        first.trim_matches(['.', '(', ')', ':', '#']).parse::<u32>().ok()?;
    }
    (first.ends_with(['.', ')']) || is_time(first_time(rest))).then_some(rest)
}

/// Without its split times, its comment, or the bracket of a time that an average drops.
fn first_time(text: &str) -> &str {
    let word =
        text.split(|it: char| it.is_whitespace() || "[=".contains(it)).next().unwrap_or(text);
    let word = word.trim_end_matches([',', ';']);
    let is_cut = word.matches('(').count() > word.matches(')').count();
    match word.strip_prefix('(').filter(|_| is_cut) {
        Some(inside) => inside,
        None => word,
    }
}

pub(crate) fn begins_with_time(line: &str) -> bool {
    after_number(line).map_or(is_time(first_time(line.trim())), |it| is_number(first_time(it)))
}

/// Whether a line that cannot be read has to be named: it begins with a digit, or has a time and moves.
pub(crate) fn may_be_solve(line: &str) -> bool {
    line.trim_start().starts_with(char::is_numeric)
        || line.split_whitespace().any(|it| it.contains('.') && is_time(it)) && !is_remark(line)
}

/// A line that has a number or begins with a time, with the cells that a table would give it.
pub(crate) fn solve(row: &Row) -> Option<Row> {
    let line =
        after_number(&row.text).or(Some(row.text.trim()).filter(|it| begins_with_time(it)))?;
    let rest = line.trim_start_matches(|it: char| !it.is_whitespace() && it != '[');
    let (comment, rest) =
        rest.strip_prefix('[').and_then(|it| it.rsplit_once(']')).unwrap_or(("", rest));
    let rest = rest.trim_start_matches(')').trim_start();
    let (rest, date) = rest.split_once('@').unwrap_or((rest, ""));
    let penalty =
        ["DNF", "(DNF)", "+2", "(+2)"].into_iter().find(|it| rest.starts_with(it)).unwrap_or("");
    let rest = rest[penalty.len()..].trim();
    // Of two times, either may be the solve's.
    let has_another = rest.split_whitespace().take(2).any(|it| it.contains('.') && is_time(it));
    let row = (row.clone().with(Field::Time, if has_another { line } else { first_time(line) }))
        .with(Field::Penalty, penalty)
        .with(Field::Comment, comment)
        .with(Field::Date, date);
    // Another puzzle's scramble is as good as a remark, but has signs.
    let is_note = comment.is_empty() && !rest.contains(['/', '+', '\'']) && is_remark(rest);
    Some(row.with(if is_note { Field::Comment } else { Field::Scramble }, rest))
}

/// The items of a line such as `Ao5: 20.26, 22.50+, DNF = 21.38`, if most are times, and so many at least.
pub(crate) fn times(line: &str, fewest: usize) -> Vec<&str> {
    // Without any full stop, a comma within a word is a decimal comma.
    let has_stops = line.contains('.');
    let is_between = |it: char| it.is_whitespace() || ";|\"".contains(it) || it == ',' && has_stops;
    let items = |part| {
        let items = str::split(part, is_between).map(first_time).filter(|it| !it.is_empty());
        Vec::from_iter(items.skip_while(|it| it.starts_with(char::is_alphabetic) && !is_time(it)))
    };
    let count = |items: &Vec<&str>| items.iter().filter(|it| is_time(it)).count();
    let best = line
        .split(": ")
        .flat_map(|it| it.split(" = "))
        .flat_map(|it| it.split(" - "))
        .map(items)
        .max_by_key(count);
    best.filter(|it| count(it) >= fewest && 2 * count(it) > it.len()).unwrap_or_default()
}
