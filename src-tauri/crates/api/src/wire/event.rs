//! The events, as the interface is told them.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube;

use super::Puzzle;

/// An event, by the WCA's id for it.
#[derive(Clone, Copy, Serialize, Deserialize, Type)]
#[serde(into = "String", try_from = "String")]
pub struct Event(#[specta(type = String)] pub(crate) cube::Event);

/// What the Timer has to know of an event.
#[derive(Serialize, Type)]
pub struct EventRow {
    id: Event,
    puzzle: Puzzle,
    discipline: Discipline,
    /// The solves of a round: five for an average, or three for a mean.
    round: u8,
}

/// What is done with the puzzle.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
enum Discipline {
    Speed,
    OneHanded,
    Blindfold,
    FewestMoves,
}

impl From<Event> for String {
    fn from(Event(event): Event) -> String {
        event.to_string()
    }
}

impl TryFrom<String> for Event {
    type Error = String;

    fn try_from(id: String) -> Result<Event, String> {
        cube::Event::named(&id).map(Event).ok_or_else(|| format!("there is no event {id}"))
    }
}

impl From<Event> for EventRow {
    fn from(id @ Event(event): Event) -> EventRow {
        let discipline = match event.discipline {
            cube::Discipline::Speed => Discipline::Speed,
            cube::Discipline::OneHanded => Discipline::OneHanded,
            cube::Discipline::Blindfold => Discipline::Blindfold,
            cube::Discipline::FewestMoves => Discipline::FewestMoves,
        };
        EventRow { id, puzzle: Puzzle(event.puzzle()), discipline, round: event.round }
    }
}
