//! csTimer's backup. A solve is `[[penalty, time, splits…], scramble, comment, date, [moves, puzzle]]`,
//! in which the time is without its penalty, and a penalty of -1 is a DNF.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use untwist_cube::Size;
use untwist_cube::words::message;

use super::import::no_time;
use super::{BadRow, Book, Import, LONGEST, Sheaf, Solve, event_of};

/// Older versions put the JSON of a part into a string.
fn unwrapped(part: &str) -> String {
    serde_json::from_str(part).unwrap_or_else(|_| part.into())
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn number_of(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

pub(super) fn read(text: &str) -> Option<Import> {
    let parts: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let value = |json: &str| serde_json::from_str::<Value>(&unwrapped(json)).unwrap_or_default();
    let properties = parts.get("properties").map_or(Value::Null, |part| value(part.get()));
    let about = value(&properties["sessionData"].to_string());
    let numbered =
        |(key, part): (&String, _)| Some((key.strip_prefix("session")?.parse().ok()?, part));
    let mut sessions: Vec<(u64, &&RawValue)> = parts.iter().filter_map(numbered).collect();
    sessions.sort_by_key(|&(at, _)| (about[at.to_string()]["rank"].as_u64().unwrap_or(at), at));

    let mut import = Import::default();
    for (number, part) in &sessions {
        let (about, part) = (&about[number.to_string()], unwrapped(part.get()));
        let name = Some(text_of(&about["name"])).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| number.to_string());
        let rows: Vec<&RawValue> = serde_json::from_str(&part).unwrap_or_else(|_| {
            let cause = message!("times-bad-session", session = &*name);
            import.bad_rows.push(BadRow { line: 1, cause });
            Vec::new()
        });
        let mut solves = Vec::new();
        for (number, row) in (1usize..).zip(rows) {
            match serde_json::from_str(row.get()).ok().and_then(|row| solve(&row)) {
                Some(solve) => solves.push(solve),
                None => {
                    let cause = no_time(row.get());
                    let cause = message!("times-bad-solve", number, session = &*name, cause);
                    import.bad_rows.push(BadRow { line: 1, cause });
                }
            }
        }
        let event = about["opt"]["scrType"].as_str().or(about["scr"].as_str());
        import.add(&name, event.or(Some(event_of(Size::Three))), solves);
    }
    (!sessions.is_empty()).then_some(import)
}

fn solve(row: &Value) -> Option<Solve> {
    let time = |time: f64| (0.0..=LONGEST.into()).contains(&time).then_some(time as u32);
    let penalty = number_of(&row[0][0])?;
    Some(Solve {
        milliseconds: time(number_of(&row[0][1])?)?,
        penalty: if penalty == -1.0 { 0 } else { time(penalty)? },
        dnf: penalty == -1.0,
        scramble: text_of(&row[1]),
        comment: text_of(&row[2]),
        date: number_of(&row[3]).unwrap_or(0.0) as u32,
        moves: text_of(&row[4][0]),
        ..Solve::default()
    })
}

fn row(solve: &Solve, event: &str) -> Value {
    let time = [if solve.dnf { -1 } else { i64::from(solve.penalty) }, solve.milliseconds.into()];
    let mut row = vec![json!(time), json!(solve.scramble), json!(solve.comment), json!(solve.date)];
    row.extend((!solve.moves.is_empty()).then(|| json!([solve.moves, event.get(..3)])));
    row.into()
}

impl Book {
    /// Every session that has solves, as a backup of csTimer.
    pub fn cstimer_backup(&self) -> String {
        let mut sheaves = Vec::from_iter(self.sheaves().filter(|it| it.solves().next().is_some()));
        // csTimer knows the file by its first session.
        if sheaves.is_empty() {
            sheaves.push(&self.sheaves[0]);
        }
        let (mut text, mut about) = (String::from("{"), Map::new());
        for (number, sheaf @ Sheaf { session, .. }) in (1..).zip(&sheaves) {
            let rows = Vec::from_iter(sheaf.solves().map(|it| row(it, &session.event).to_string()));
            text += &format!(r#""session{number}":[{}],"#, rows.join(","));
            let own = json!({ "name": session.name, "opt": { "scrType": session.event }, "rank": number });
            about.insert(number.to_string(), own);
        }
        let properties = json!({
            "sessionN": sheaves.len(),
            "session": 1,
            "scrType": sheaves[0].session.event,
            "sessionData": Value::from(about).to_string(),
        });
        format!(r#"{text}"properties":{properties}}}"#)
    }
}
