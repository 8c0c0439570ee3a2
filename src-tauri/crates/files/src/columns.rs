//! What timers and people call their columns, and in which units.

use std::collections::HashMap;
use std::sync::LazyLock;

use Field::*;

use crate::spelling::{has_word, plain, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Scramble,
    /// What holds the cubes of a table without scrambles.
    Cube,
    /// The solve's time where `Time` is the time of day. Some timers put the penalty here.
    Outcome,
    Time,
    /// The time to the millisecond, beside a `Time` for people.
    Exact,
    Penalty,
    PlusTwo,
    Dnf,
    Date,
    TimeOfDay,
    Comment,
    Moves,
    /// The time until the split of a blindfold solve.
    Memo,
    Number,
    Session,
    SessionId,
    /// A session's place among the others.
    Rank,
    /// A part of a session's name, which may be its puzzle.
    Category,
    Puzzle,
    Other,
    /// A cell that has no heading above it.
    Surplus,
}

/// Headings as [`Column::under`] spells them. Of two for one field, the earlier counts.
/// `*scramble` stands for any other with that word in it.
const HEADINGS: [(Field, &str); 20] = [
    (Scramble, "scramble scrambles scrambler mezcla mezclas"),
    (Cube, "facelets stickers *scramble setup algorithm alg cube moves"),
    (Outcome, "result results resultado status"),
    (Time, "rawtime timertime solvetime duration duración time times tiempo tiempos"),
    (Time, "tempo temps zeit totaltime solvingtime"),
    (Exact, "clocktime"),
    (Penalty, "penalty penalties pen penalización penalizacion penalidad"),
    (PlusTwo, "2 plus2 plustwo penalty2 2penalty isplustwo"),
    (PlusTwo, "oneturnawaytwosecondpenalty inspectiontwosecondpenalty"),
    (Dnf, "dnf isdnf"),
    (Date, "date datetime dateandtime timestamp startedat createdat fecha fechayhora datum day"),
    (TimeOfDay, "timeofday hora"),
    (Comment, "comment comments note notes comentario comentarios nota notas"),
    (Moves, "movesmade"),
    (Memo, "memo"),
    (Number, "# no n nº nr num number número solve"),
    (Session, "session sessionname sesión sesion"),
    (SessionId, "sessionid sessionno"),
    (Category, "category categoría solvetype section"),
    (Puzzle, "puzzle event eventid cubetype evento"),
];

static KNOWN: LazyLock<HashMap<&str, Column>> = LazyLock::new(|| {
    let all =
        HEADINGS.iter().flat_map(|&(field, names)| names.split(' ').map(move |it| (it, field)));
    all.enumerate()
        .map(|(rank, (name, field))| (name, Column { field, rank, unit: None }))
        .collect()
});

/// Units as they end a heading, in milliseconds.
const UNITS: [(u32, &str); 4] = [
    (1, "ms msec millis milliseconds milisegundos"),
    (10, "cs centiseconds hundredths centésimas"),
    (1000, "s sec secs seconds seg segundos"),
    (60_000, "min mins minutes minutos"),
];

/// What a timer's headings leave unsaid.
#[derive(Debug)]
pub(crate) struct Timer {
    /// Headings that it is known by.
    marks: &'static [&'static str],
    pub unit: Option<u32>,
    pub time_includes_penalty: bool,
    /// Whether it leaves the separators in a comment without quotes.
    pub has_bare_comments: bool,
    /// What its penalties 0, 1 and 2 stand for.
    pub penalty_codes: &'static [&'static str],
}

pub(crate) const ANY_TIMER: Timer = Timer {
    marks: &[],
    unit: None,
    time_includes_penalty: false,
    has_bare_comments: false,
    penalty_codes: &[],
};

const TIMERS: [Timer; 5] = [
    // Twisty Timer
    Timer {
        marks: &["timemillis", "datemillis"],
        unit: Some(1),
        time_includes_penalty: true,
        penalty_codes: &["", "+2", "dnf"],
        ..ANY_TIMER
    },
    // Nano Timer
    Timer {
        marks: &["solvetype", "plustwo"],
        time_includes_penalty: true,
        has_bare_comments: true,
        ..ANY_TIMER
    },
    // Cubeast
    Timer { marks: &["solvingmethod"], unit: Some(1), ..ANY_TIMER },
    // Acubemy
    Timer { marks: &["solveid", "totaltime"], unit: Some(1), ..ANY_TIMER },
    // CubeDesk
    Timer { marks: &["rawtime", "cubetype"], unit: Some(1000), ..ANY_TIMER },
];

impl Timer {
    pub fn with(headings: &[impl AsRef<str>]) -> &'static Timer {
        let names = Vec::from_iter(headings.iter().map(|it| plain(it.as_ref())));
        let has_marks =
            |timer: &&Timer| timer.marks.iter().all(|mark| names.iter().any(|name| name == mark));
        TIMERS.iter().find(has_marks).unwrap_or(&ANY_TIMER)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub field: Field,
    /// Its heading's place among all that are known.
    pub rank: usize,
    /// In milliseconds.
    pub unit: Option<u32>,
}

impl Column {
    pub const fn of(field: Field) -> Column {
        Column { field, rank: 0, unit: None }
    }

    /// Case, signs, a unit and a remark in brackets do not count, nor the number of `Scramble 2`.
    pub fn under(heading: &str) -> Column {
        let (name, remark) = heading.split_once(['(', '[', '（']).unwrap_or((heading, ""));
        let mut name = Vec::from_iter(words(name));
        let mut unit = name.last().and_then(|last| unit_named(last));
        if unit.is_some() {
            name.pop();
            name.retain(|word| !has_word("in en", word));
        } else if !remark.contains(':') {
            // With a colon it is a pattern, such as `(min:sec)`.
            unit = words(remark).find_map(|word| unit_named(&word));
        }
        let name = name.concat();

        let is_for_cubes = |column: &&Column| matches!(column.field, Scramble | Cube);
        let known = (KNOWN.get(&*name))
            .or_else(|| KNOWN.get(name.trim_matches(char::is_numeric)).filter(is_for_cubes))
            .or_else(|| KNOWN.get("*scramble").filter(|_| name.contains("scramble")));
        Column { unit, ..known.copied().unwrap_or(Column::of(Other)) }
    }
}

fn unit_named(word: &str) -> Option<u32> {
    UNITS.iter().find(|(_, names)| has_word(names, word)).map(|&(unit, _)| unit)
}
