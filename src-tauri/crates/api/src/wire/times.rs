//! A session as the Timer page shows it. Times for people are written as in English.

use crate::times::{Book, Session, SessionInfo, Solve};
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{self, Discipline};
use untwist_times::{self as times, LONGEST, Outcome, PLUS_TWO};

use super::{Event, EventRow, Message, Puzzle};

const SOLVES_ON_A_PAGE: usize = 50;

/// One session, and the others to choose from.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TimesView {
    sessions: Vec<SessionChoice>,
    chosen: SessionChoice,
    count: u32,
    /// Those that are no DNF.
    successes: u32,
    /// Whether any session has a solve.
    has_solves: bool,
    latest: Option<SolveLine>,
    /// Which page of its solves this is, from 0 for the newest.
    page: u32,
    pages: u32,
    /// Newest first.
    solves: Vec<SolveLine>,
    figures: Vec<SessionFigure>,
    trend: Vec<TrendPoint>,
    spread: Option<Spread>,
    /// Says so if some of what is stored cannot be read.
    pub(crate) warning: Option<Message>,
}

/// A session, and what kind it is.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
struct SessionChoice {
    session: SessionInfo,
    /// Missing for a puzzle that Untwist does not have.
    event: Option<EventRow>,
    /// Whether it is one of those that are always there, and cannot be deleted.
    is_built_in: bool,
    /// For a session of Play's, the puzzle that was played.
    played: Option<Puzzle>,
}

/// A solve, and its place in its session.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
struct SolveLine {
    id: String,
    number: u32,
    /// As timers print it, with its penalty.
    time: String,
    /// A DNF without a time can be nothing else.
    is_measured: bool,
    /// The part of it that went on memorising.
    memo: Option<String>,
    amendable: Amendable,
    /// In seconds since 1970, or 0 if it is unknown.
    date: u32,
    scramble: String,
    moves: String,
}

/// All of a solve that the user can change.
#[derive(Serialize, Type)]
struct Amendable {
    /// In milliseconds, apart from that for a late start.
    penalty: u32,
    late: bool,
    dnf: bool,
    comment: String,
    deleted: bool,
}

/// Those parts of [`Amendable`] that are to change.
#[derive(Deserialize, Type)]
pub struct Amendment {
    #[specta(optional)]
    penalty: Option<u32>,
    #[specta(optional)]
    late: Option<bool>,
    #[specta(optional)]
    dnf: Option<bool>,
    #[specta(optional)]
    comment: Option<String>,
    #[specta(optional)]
    deleted: Option<bool>,
}

/// The single, the mean of 3, or an average.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
struct SessionFigure {
    solves: u32,
    current: Option<String>,
    best: Option<String>,
    /// Whether the latest solve has made it better than ever.
    is_record: bool,
}

/// Some solves up to this number, in milliseconds.
#[derive(Serialize, Type)]
struct TrendPoint {
    number: u32,
    fastest: u32,
    slowest: u32,
    mean: u32,
}

/// A histogram of the times. Its last bin also has all that are slower.
#[derive(Serialize, Type)]
struct Spread {
    from: u32,
    width: u32,
    bins: Vec<u32>,
    mean: String,
    deviation: String,
}

impl SessionChoice {
    fn of(Session { info: session, .. }: &Session) -> SessionChoice {
        let event = session.known_event();
        let played =
            event.map(cube::Event::puzzle).filter(|&it| SessionInfo::of_play(it).id == session.id);
        SessionChoice {
            session: session.clone(),
            event: event.map(|it| Event(it).into()),
            is_built_in: played.is_some()
                || event.is_some_and(|it| SessionInfo::built_in(it).id == session.id),
            played: played.map(Puzzle),
        }
    }
}

impl Amendable {
    fn of(solve: &Solve) -> Amendable {
        let &Solve { penalty, late, dnf, deleted, .. } = solve;
        let penalty = penalty.saturating_sub(u32::from(late) * PLUS_TWO);
        Amendable { penalty, late, dnf, comment: solve.comment.clone(), deleted }
    }
}

impl Amendment {
    pub(crate) fn applied_to(self, solve: &Solve) -> Solve {
        let old = Amendable::of(solve);
        let late = self.late.unwrap_or(old.late);
        Solve {
            penalty: self.penalty.unwrap_or(old.penalty).min(LONGEST) + u32::from(late) * PLUS_TWO,
            late,
            dnf: self.dnf.unwrap_or(old.dnf),
            comment: self.comment.unwrap_or(old.comment),
            deleted: self.deleted.unwrap_or(old.deleted),
            ..solve.clone()
        }
    }
}

impl SolveLine {
    fn of(number: usize, solve: &Solve, counts_moves: bool) -> SolveLine {
        let Solve { id, date, scramble, moves, .. } = solve.clone();
        let (number, memo) =
            (number as u32, (solve.memo > 0).then(|| Outcome::Timed(solve.memo).to_string()));
        let time = if counts_moves {
            in_moves(solve.time().outcome(), 1)
        } else {
            solve.time().to_string()
        };
        let (is_measured, amendable) = (solve.time().is_measured(), Amendable::of(solve));
        SolveLine { id, number, time, is_measured, memo, amendable, date, scramble, moves }
    }
}

/// A result of the fewest moves is a whole number, and a mean of several has two decimals.
fn in_moves(outcome: Outcome, solves: usize) -> String {
    match outcome.milliseconds().map(|it| (it / 1000, it % 1000 / 10)) {
        Some((moves, 0)) if solves == 1 => moves.to_string(),
        Some((moves, hundredths)) => format!("{moves}.{hundredths:02}"),
        None => outcome.to_string(),
    }
}

impl TimesView {
    /// A session that is not there gives way to the first.
    pub(crate) fn of(book: &Book, session: &str, page: u32) -> Option<TimesView> {
        let wanted = book.sessions().find(|it| it.info.id == session);
        let session = wanted.or(book.sessions().next())?;
        let outcomes = session.statistics().outcomes();
        let pages = outcomes.len().div_ceil(SOLVES_ON_A_PAGE).max(1);
        let page = (page as usize).min(pages - 1);
        let newest_first = || (1..=outcomes.len()).rev().zip(session.solves().rev());
        let counts_moves =
            session.info.known_event().is_some_and(|it| it.discipline == Discipline::FewestMoves);
        let written = |outcome: Outcome, solves| {
            if counts_moves { in_moves(outcome, solves) } else { outcome.to_string() }
        };
        let line = |(number, solve)| SolveLine::of(number, solve, counts_moves);
        let figure = |figure: &times::Figure| SessionFigure {
            solves: figure.solves as u32,
            current: figure.current.map(|outcome| written(outcome, figure.solves)),
            best: figure.best.map(|outcome| written(outcome, figure.solves)),
            is_record: figure.is_record,
        };
        let point = |times::TrendPoint { number, fastest, slowest, mean }| TrendPoint {
            number,
            fastest,
            slowest,
            mean,
        };
        let spread = |times::Spread { from, width, bins, mean, deviation }| Spread {
            from,
            width,
            bins,
            mean: written(mean, outcomes.len()),
            deviation: deviation.to_string(),
        };
        let is_offered = |other: &&Session| {
            SessionChoice::of(other).played.is_none()
                || other.solves().next().is_some()
                || other.info == session.info
        };
        Some(TimesView {
            sessions: book.sessions().filter(is_offered).map(SessionChoice::of).collect(),
            chosen: SessionChoice::of(session),
            count: outcomes.len() as u32,
            successes: outcomes.iter().filter(|&&it| it != Outcome::Dnf).count() as u32,
            has_solves: book.sessions().any(|session| session.solves().next().is_some()),
            latest: newest_first().next().map(line),
            page: page as u32,
            pages: pages as u32,
            solves: newest_first()
                .skip(page * SOLVES_ON_A_PAGE)
                .take(SOLVES_ON_A_PAGE)
                .map(line)
                .collect(),
            figures: session.statistics().figures().iter().map(figure).collect(),
            trend: times::trend(outcomes).into_iter().map(point).collect(),
            spread: times::spread(outcomes).map(spread),
            warning: None,
        })
    }
}
