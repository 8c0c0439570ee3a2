//! Every solve as a file: a backup of csTimer, or a table for a spreadsheet.

use serde_json::{Map, Value, json};
use time::OffsetDateTime;
use untwist_files::is_formula;
use untwist_times::Outcome;

use super::{Book, Session, SessionInfo, Solve};

/// Those after `Date` hold what else an import needs to bring every solve back as it was.
const HEADINGS: [&str; 12] = [
    "Session",
    "Puzzle",
    "No.",
    "Time",
    "Comment",
    "Scramble",
    "Date",
    "Clock time (ms)",
    "Penalty (ms)",
    "Moves made",
    "Session No.",
    "Memo (ms)",
];

/// `[[penalty, time, split], scramble, comment, date, [moves, puzzle]]`, where a penalty of -1 is a DNF.
fn row(solve: &Solve, session: &SessionInfo) -> Value {
    let is_dnf = solve.time().outcome() == Outcome::Dnf;
    let mut time =
        vec![if is_dnf { -1 } else { i64::from(solve.penalty) }, solve.milliseconds.into()];
    time.extend((solve.memo > 0).then_some(i64::from(solve.memo)));
    let mut row = vec![json!(time), json!(solve.scramble), json!(solve.comment), json!(solve.date)];
    row.extend(
        (!solve.moves.is_empty())
            .then(|| json!([solve.moves, session.known_event().map(|it| &it.scramble_type[..3])])),
    );
    row.into()
}

fn written_date(seconds: u32) -> Option<String> {
    let date = OffsetDateTime::from_unix_timestamp(seconds.into()).ok().filter(|_| seconds > 0)?;
    let ((year, month, day), (hour, minute, second)) = (date.to_calendar_date(), date.to_hms());
    Some(format!("{year}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", u8::from(month)))
}

impl Book {
    /// Every session that has solves, as a backup of csTimer.
    pub fn cstimer_backup(&self) -> String {
        let mut sessions =
            Vec::from_iter(self.sessions().filter(|it| it.solves().next().is_some()));
        // csTimer knows the file by its first session.
        if sessions.is_empty() {
            sessions.push(&self.sessions[0]);
        }
        let (mut text, mut about) = (String::from("{"), Map::new());
        for (number, session @ Session { info, .. }) in (1..).zip(&sessions) {
            let rows = Vec::from_iter(session.solves().map(|it| row(it, info).to_string()));
            text += &format!(r#""session{number}":[{}],"#, rows.join(","));
            let own =
                json!({ "name": info.name, "opt": { "scrType": info.event }, "rank": number });
            about.insert(number.to_string(), own);
        }
        let properties = json!({
            "sessionN": sessions.len(),
            "session": 1,
            "scrType": sessions[0].info.event,
            "sessionData": Value::from(about).to_string(),
        });
        format!(r#"{text}"properties":{properties}}}"#)
    }

    /// Every solve, for a spreadsheet.
    pub fn csv(&self) -> String {
        let text = |cell: &str| if is_formula(cell) { format!("'{cell}") } else { cell.into() };
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{FEFF}"));
        // Writing to memory cannot fail.
        _ = writer.write_record(HEADINGS);
        for (place, session) in
            (1u32..).zip(self.sessions().filter(|it| it.solves().next().is_some()))
        {
            for (number, solve) in (1u32..).zip(session.solves()) {
                _ = writer.write_record([
                    text(&session.info.name),
                    text(&session.info.event),
                    number.to_string(),
                    solve.time().to_string(),
                    text(&solve.comment),
                    text(&solve.scramble),
                    written_date(solve.date).unwrap_or_default(),
                    solve.milliseconds.to_string(),
                    solve.penalty.to_string(),
                    text(&solve.moves),
                    place.to_string(),
                    solve.memo.to_string(),
                ]);
            }
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
    }
}
