//! Requests of the Timer page. Each that changes a session answers with the session, once it is on disk.

use std::sync::{MutexGuard, PoisonError};

use crate::times::{Book, Entry, Log, SessionInfo, Solve};
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{Move, Stickers};
use untwist_engine::words::message;
use untwist_engine::{Error, scramble_in_lines};
use untwist_times::{self as times, Time};

use super::{SetUp, WrittenSolution};
use crate::{Amendment, Api, Event, Problem, Puzzle, TimesView};

/// What the page has to know of the WCA's rules, in milliseconds, and the largest file to import.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TimerRules {
    calls: [u32; 2],
    late: u32,
    too_late: u32,
    plus_two: u32,
    /// The time for the fewest moves.
    hour: u32,
    most_bytes: u32,
}

impl TimerRules {
    pub(super) const OWN: TimerRules = TimerRules {
        calls: times::INSPECTION.calls,
        late: times::INSPECTION.late,
        too_late: times::INSPECTION.too_late,
        plus_two: times::PLUS_TWO,
        hour: times::FEWEST_MOVES_LIMIT,
        most_bytes: untwist_files::MOST_BYTES as u32,
    };
}

/// A solve that has just been made.
#[derive(Deserialize, Type)]
pub struct NewSolve {
    /// The same at each attempt to keep it.
    id: String,
    /// In seconds since 1970.
    date: u32,
    scramble: String,
    timing: Timing,
}

/// How a solve got its time.
#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Timing {
    /// On the Timer page, after so many milliseconds of inspection.
    Timed {
        session: String,
        milliseconds: u32,
        inspection: u32,
        /// The milliseconds until a blindfold solve's split.
        #[serde(default)]
        #[specta(optional)]
        memo: Option<u32>,
    },
    /// A solution for the fewest moves, perhaps with NISS. One that breaks a rule is a DNF.
    Written {
        session: String,
        text: String,
    },
    Typed {
        session: String,
        text: String,
    },
    /// On Play, by the last so many turns of all the moves since the cube was set up.
    Played {
        puzzle: Puzzle,
        milliseconds: u32,
        moves: String,
        turns: u32,
    },
}

/// What to change of a session.
#[derive(Deserialize, Type)]
pub struct SessionAmendment {
    #[specta(optional)]
    name: Option<String>,
    #[specta(optional)]
    deleted: Option<bool>,
}

/// A change that can be undone by another. It names only what it changes, and leaves the rest as
/// another window may have made it.
#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum TimesChange {
    /// Penalises, annotates, deletes or restores a solve.
    Solve { id: String, to: Amendment },
    /// Renames, deletes or restores a session.
    Session { id: String, to: SessionAmendment },
    /// Starts a session for an event.
    NewSession { id: String, name: String, event: Event },
}

impl Api {
    /// A page of a session's solves, with its figures.
    pub fn times(&self, session: String, page: u32) -> Result<TimesView, Problem> {
        let mut log = self.log();
        let view = view_of(log.read(&*self.data)?, &session, page);
        with_warning(view, &mut log)
    }

    /// A scramble by the WCA's rules. The web app's first module refuses the 4x4's, whose solver is in the second.
    pub fn timer_scramble(&self, event: Event) -> Result<SetUp, Problem> {
        if !cfg!(target_family = "wasm") {
            return self.any_timer_scramble(event);
        }
        let seed = self.engine.platform().random_seed()?;
        self.scrambled(event, &self.engine.quick_event_scramble(event.0, seed, 0)?)
    }

    /// The same for every event, on any host.
    pub fn any_timer_scramble(&self, event: Event) -> Result<SetUp, Problem> {
        let seed = self.engine.platform().random_seed()?;
        self.scrambled(event, &self.engine.event_scramble(event.0, seed, 0)?)
    }

    fn scrambled(&self, Event(event): Event, moves: &[Move]) -> Result<SetUp, Problem> {
        SetUp::of(&Stickers::solved(event.puzzle()).after(moves), scramble_in_lines(event, moves))
    }

    /// Adds a solve to its session. It is kept once, however often this is asked.
    pub fn keep_solve(&self, new: NewSolve) -> Result<TimesView, Problem> {
        let solve = self.solve_of(new)?;
        let session = solve.session.clone();
        self.change(&session, 0, |book| {
            // Another window may have deleted the session meanwhile.
            let deleted = book.session(&session).map(|it| &it.info).filter(|it| it.deleted);
            let restored =
                deleted.map(|it| Entry::Session(SessionInfo { deleted: false, ..it.clone() }));
            let solve = Entry::Solve(book.solve(&solve.id).cloned().unwrap_or(solve));
            Ok(restored.into_iter().chain([solve]).collect())
        })
    }

    /// Makes a change, and gives a page of a session.
    pub fn change_times(
        &self,
        change: TimesChange,
        session: String,
        page: u32,
    ) -> Result<TimesView, Problem> {
        let missing = |id: &str| Error::Internal(format!("there is no solve or session {id}"));
        self.change(&session, page, |book| {
            Ok(vec![match change {
                TimesChange::Solve { id, to } => {
                    Entry::Solve(to.applied_to(book.solve(&id).ok_or_else(|| missing(&id))?))
                }
                TimesChange::Session { id, to: SessionAmendment { name, deleted } } => {
                    let old = book.session(&id).ok_or_else(|| missing(&id))?.info.clone();
                    let (name, deleted) =
                        (name.unwrap_or(old.name), deleted.unwrap_or(old.deleted));
                    Entry::Session(SessionInfo { name, deleted, ..old })
                }
                TimesChange::NewSession { id, name, event } => {
                    Entry::Session(SessionInfo::new(id, name, event.0))
                }
            }])
        })
    }

    pub(super) fn solve_of(&self, new: NewSolve) -> Result<Solve, Error> {
        let NewSolve { id, date, mut scramble, timing } = new;
        let mut solve = Solve::default();
        let (session, time) = match timing {
            Timing::Timed { session, milliseconds, inspection, memo } => {
                let time = Time::after_inspection(milliseconds, inspection);
                (solve.late, solve.memo) =
                    (time.penalty > 0, memo.unwrap_or(0).min(time.milliseconds));
                (session, time)
            }
            Timing::Written { session, text } => {
                let WrittenSolution { length, moves, .. } =
                    WrittenSolution::of(&scramble, &text, false)?;
                // The working is kept, with its comments, also where it solves nothing.
                (solve.moves, solve.comment) =
                    (moves.clone(), if text.trim() == moves { String::new() } else { text });
                (
                    session,
                    Time {
                        milliseconds: 1000 * length.unwrap_or(0),
                        penalty: 0,
                        is_dnf: length.is_none(),
                    },
                )
            }
            Timing::Typed { session, text } => {
                let no_time = || Error::BadTimes(message!("times-type-a-time"));
                (session, Time::typed(&text).ok_or_else(no_time)?)
            }
            Timing::Played { puzzle, milliseconds, moves: all, turns } => {
                // The time matters more than its moves, should they be past the limits.
                (scramble, solve.moves) =
                    self.parted(puzzle.0, &scramble, &all, turns as usize).unwrap_or_default();
                (SessionInfo::of_play(puzzle.0).id, Time::after_inspection(milliseconds, 0))
            }
        };
        let Time { milliseconds, penalty, is_dnf: dnf } = time;
        Ok(Solve { id, session, date, scramble, milliseconds, penalty, dnf, ..solve })
    }

    pub(super) fn log(&self) -> MutexGuard<'_, Log> {
        self.times.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(
        &self,
        session: &str,
        page: u32,
        entries_for: impl FnOnce(&Book) -> Result<Vec<Entry>, Error>,
    ) -> Result<TimesView, Problem> {
        let mut log = self.log();
        let view = view_of(log.add(&*self.data, entries_for)?, session, page);
        with_warning(view, &mut log)
    }
}

pub(super) fn view_of(book: &Book, session: &str, page: u32) -> Result<TimesView, Error> {
    TimesView::of(book, session, page).ok_or_else(|| Error::Internal("there is no session".into()))
}

pub(super) fn with_warning(
    view: Result<TimesView, Error>,
    log: &mut Log,
) -> Result<TimesView, Problem> {
    let mut view = view?;
    view.warning = log.take_warning().map(Into::into);
    Ok(view)
}
