//! The WCA's events, as far as Untwist has their puzzles.

use std::fmt;

use crate::Puzzle;

/// What is done with an event's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    /// It is inspected, and solved against the clock.
    Speed,
    /// The same with one hand.
    OneHanded,
    /// It is memorised and solved unseen, all against the clock.
    Blindfold,
    /// A short solution is written down within an hour.
    FewestMoves,
}

/// An event. It displays as the WCA's id for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Such as `333bf`.
    pub id: &'static str,
    /// What csTimer calls its scrambles, and so what a stored session knows it by.
    pub scramble_type: &'static str,
    /// What is done.
    pub discipline: Discipline,
    /// The solves of a round: five for an average, or three for a mean.
    pub round: u8,
    puzzle: &'static str,
}

impl Event {
    /// All of them, the commonest first.
    pub const ALL: [Event; 14] = {
        use Discipline::{Blindfold, FewestMoves, OneHanded, Speed};
        [
            Event::new("333", "333", "3x3", Speed, 5),
            Event::new("222", "222so", "2x2", Speed, 5),
            Event::new("444", "444wca", "4x4", Speed, 5),
            Event::new("555", "555wca", "5x5", Speed, 5),
            Event::new("666", "666wca", "6x6", Speed, 3),
            Event::new("777", "777wca", "7x7", Speed, 3),
            Event::new("pyram", "pyrso", "Pyraminx", Speed, 5),
            Event::new("skewb", "skbso", "Skewb", Speed, 5),
            Event::new("minx", "mgmp", "Megaminx", Speed, 5),
            Event::new("333oh", "333oh", "3x3", OneHanded, 5),
            Event::new("333fm", "333fm", "3x3", FewestMoves, 3),
            Event::new("333bf", "333ni", "3x3", Blindfold, 3),
            Event::new("444bf", "444bld", "4x4", Blindfold, 3),
            Event::new("555bf", "555bld", "5x5", Blindfold, 3),
        ]
    };

    const fn new(
        id: &'static str,
        scramble_type: &'static str,
        puzzle: &'static str,
        discipline: Discipline,
        round: u8,
    ) -> Event {
        Event { id, scramble_type, discipline, round, puzzle }
    }

    /// The one with this id or type of scramble, in either case.
    pub fn named(name: &str) -> Option<Event> {
        let is_named =
            |it: &Event| [it.id, it.scramble_type].iter().any(|own| own.eq_ignore_ascii_case(name));
        Event::ALL.into_iter().find(is_named)
    }

    /// The one in which a puzzle is solved for speed.
    pub fn of(puzzle: Puzzle) -> Event {
        Event::ALL.into_iter().find(|it| it.puzzle == puzzle.name()).expect("each puzzle has one")
    }

    /// What is solved.
    pub fn puzzle(self) -> Puzzle {
        Puzzle::all().find(|it| it.name() == self.puzzle).expect("the registry has each")
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
