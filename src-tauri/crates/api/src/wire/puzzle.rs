//! The registry of puzzles, as the interface is told it.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{self, Size};
use untwist_engine::{Error, size_for};

/// A puzzle, by its name in the registry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle(#[specta(type = String)] pub(crate) cube::Puzzle);

/// A row of the registry.
#[derive(Serialize, Type)]
pub struct PuzzleRow {
    name: Puzzle,
    /// No two puzzles have equally many.
    stickers: u32,
    abilities: Vec<Ability>,
}

/// What Untwist can do for a puzzle, beyond playing with it.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
enum Ability {
    Solve,
    Draw,
    Aim,
    AlwaysShortest,
    Exhaust,
    Scan,
    Teach,
    Cfop,
    NamedGoals,
    Count,
    Estimate,
}

impl Puzzle {
    pub(crate) fn size_for(self, ability: cube::Ability) -> Result<Size, Error> {
        size_for(self.0, ability)
    }
}

impl From<Puzzle> for String {
    fn from(Puzzle(puzzle): Puzzle) -> String {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = String;

    fn try_from(name: String) -> Result<Puzzle, String> {
        let found = cube::Puzzle::all().find(|puzzle| puzzle.name() == name);
        found.map(Puzzle).ok_or_else(|| format!("there is no puzzle {name}"))
    }
}

impl From<cube::Puzzle> for PuzzleRow {
    fn from(puzzle: cube::Puzzle) -> PuzzleRow {
        let on_wire = |ability: &cube::Ability| match ability {
            cube::Ability::Solve => Ability::Solve,
            cube::Ability::Draw => Ability::Draw,
            cube::Ability::Aim => Ability::Aim,
            cube::Ability::AlwaysShortest => Ability::AlwaysShortest,
            cube::Ability::Exhaust => Ability::Exhaust,
            cube::Ability::Estimate => Ability::Estimate,
            cube::Ability::Scan => Ability::Scan,
            cube::Ability::Teach => Ability::Teach,
            cube::Ability::Cfop => Ability::Cfop,
            cube::Ability::NamedGoals => Ability::NamedGoals,
            cube::Ability::Count => Ability::Count,
        };
        let abilities = puzzle.abilities().iter().map(on_wire).collect();
        PuzzleRow { name: Puzzle(puzzle), stickers: puzzle.sticker_count() as u32, abilities }
    }
}
