//! A solve and its session, as they are stored.

use serde::{Deserialize, Serialize};
use untwist_engine::cube::{Event, Puzzle};
use untwist_files::puzzle::event_for;
use untwist_times::Time;

/// One attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// What later changes to it go by.
    pub id: String,
    /// The id of its session.
    pub session: String,
    /// Its time, without the penalty. For the fewest moves, as in csTimer, a second for each move.
    pub milliseconds: u32,
    /// The milliseconds that are added to that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: u32,
    /// Whether two seconds of those are for a late start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    /// Whether it did not finish.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dnf: bool,
    /// In a blindfold solve, the milliseconds that went on memorising, or 0 if that is unknown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub memo: u32,
    /// When it was made, in seconds since 1970, or 0 if that is unknown.
    #[serde(default)]
    pub date: u32,
    /// Its scramble as it was written, which may be for any puzzle.
    #[serde(default)]
    pub scramble: String,
    /// What the user has noted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub comment: String,
    /// The moves that solved it, where they are known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: String,
    /// Whether it has been deleted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted: bool,
    /// Whether it came from a file into a session that had solves, and so has its place by its date.
    #[serde(default, skip_serializing_if = "is_default")]
    pub merged: bool,
}

/// What the solves of a session have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
pub struct SessionInfo {
    /// What its solves and later changes go by.
    pub id: String,
    /// What the user calls it.
    pub name: String,
    /// Its puzzle, by csTimer's name for the kind of scramble.
    pub event: String,
    /// Whether it has been deleted.
    pub deleted: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Solve {
    /// A solve of which nothing else is known yet.
    pub fn of(Time { milliseconds, penalty, is_dnf }: Time) -> Solve {
        Solve { milliseconds, penalty, dnf: is_dnf, ..Solve::default() }
    }

    /// Its time and penalties.
    pub fn time(&self) -> Time {
        Time { milliseconds: self.milliseconds, penalty: self.penalty, is_dnf: self.dnf }
    }
}

impl SessionInfo {
    /// A session for an event.
    pub fn new(id: String, name: String, event: Event) -> SessionInfo {
        SessionInfo { id, name, event: event.scramble_type.into(), deleted: false }
    }

    /// The one that an event always has. That for speed has its puzzle's name.
    pub fn built_in(event: Event) -> SessionInfo {
        let name =
            if event == Event::of(event.puzzle()) { event.puzzle().name() } else { event.id };
        SessionInfo::new(name.into(), name.into(), event)
    }

    /// The session that Play's solves of this puzzle go to.
    pub fn of_play(puzzle: Puzzle) -> SessionInfo {
        SessionInfo::new(format!("play {puzzle}"), format!("Play {puzzle}"), Event::of(puzzle))
    }

    /// Its event, unless it is for a puzzle that Untwist does not have.
    pub fn known_event(&self) -> Option<Event> {
        event_for(&self.event)
    }
}
