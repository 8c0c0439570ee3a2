//! The puzzle that a file names. Untwist calls each as csTimer calls its scrambles.

use untwist_cube::{Event, Face, Move, Puzzle, Size, Turn, notation};

use crate::spelling::{has_word, plain};

/// csTimer's name for each puzzle, and those of other timers.
const EVENTS: [(&str, &str); 11] = [
    ("333", "3x3 3x3x3"),
    ("222so", "222 2x2 2x2x2"),
    ("444wca", "444 4x4 4x4x4"),
    ("555wca", "555 5x5 5x5x5"),
    ("666wca", "666 6x6 6x6x6"),
    ("777wca", "777 7x7 7x7x7"),
    ("mgmp", "mega minx megaminx"),
    ("pyrso", "pyra pyram pyraminx"),
    ("skbso", "skewb"),
    ("clkwca", "clock rubiksclock"),
    ("sqrs", "sq1 square1"),
];
/// csTimer's training scrambles for the 3x3.
const TRAINING: &str = "pll oll ll lsll lsll2 zbll coll cll ell 2gll zzll ttll zbls eols wvls vls f2l \
    eoline eocross easyc easyxc sbrx cmll lse lsemu roux mt3qb mteole mttdr mt6cp mtcdrll mtl5ep \
    2gen 2genl 3genf 3genl rru half edges corners nocache333bldspec nocache333patspec";
/// How the names of other puzzles begin. Some of their scrambles would read as a cube's.
const OTHERS: &str = "pyr mpyr skb skewb sq ssq mega mgm minx klm kilo clk clock fto redi";

/// What a name says of its puzzle: nothing, or which it is, or that Untwist does not have it.
pub fn named(name: &str) -> Option<Option<Puzzle>> {
    let name = plain(name);
    // As in `3x3` and `333oh`.
    let side = match *name.as_bytes() {
        [side @ b'2'..=b'9', between, last, ..]
            if last == side && [side, b'x'].contains(&between) =>
        {
            Some(side)
        }
        _ => None,
    };
    let own = Event::named(event_named(&name)).map(Event::puzzle);
    match side {
        Some(side) => Some(Puzzle::cube((side - b'0').into())),
        None if own.is_some() => Some(own),
        None if has_word(TRAINING, &name) => Some(Some(Size::Three.into())),
        None if !OTHERS.split_ascii_whitespace().any(|other| name.starts_with(other)) => None,
        _ => Some(None),
    }
}

/// The event that a session of this type is for. Training scrambles count as those of their puzzle.
pub fn event_for(scramble_type: &str) -> Option<Event> {
    Event::named(scramble_type).or_else(|| named(scramble_type)?.map(Event::of))
}

/// The name of a puzzle's usual scrambles.
fn event_of(puzzle: impl Into<Puzzle>) -> &'static str {
    event_named(puzzle.into().name())
}

/// csTimer's name for a puzzle, or the same name if none is known.
pub(crate) fn event_named(name: &str) -> &str {
    let spelled = plain(name);
    EVENTS.iter().find(|event| has_word(event.1, &spelled)).map_or(name, |event| event.0)
}

/// A 2x2's scrambles are short and turn three faces, and those of larger cubes are long.
pub(crate) fn event_like<'a>(scrambles: impl Iterator<Item = &'a str>) -> &'static str {
    const OTHER: &str = "input";
    let scrambles = scrambles.take(5).map(|scramble| notation::parse(scramble, Size::Three).ok());
    let Some(scrambles) = scrambles.collect::<Option<Vec<_>>>() else { return OTHER };
    let is_of_pocket = |step: &Move| {
        let turns =
            Turn::ALL.into_iter().filter(|it| [Face::R, Face::U, Face::F].contains(&it.face()));
        turns.map(Move::from).any(|turn| turn == *step)
    };
    match scrambles.iter().map(Vec::len).max().unwrap_or(0) {
        1..=11 if scrambles.iter().flatten().all(is_of_pocket) => event_of(Size::Two),
        0..=30 => event_of(Size::Three),
        _ => OTHER,
    }
}
