//! Other programs' files. Bytes become [`Lines`], lines become rows whose columns are known by their
//! headings, and rows become [`Cubes`] or [`Solves`].

mod columns;
mod cubes;
mod date;
mod json;
mod lines;
mod list;
mod looks;
mod nets;
mod order;
pub mod puzzle;
mod room;
mod row;
mod rows;
mod session;
mod solve_rows;
mod solves;
mod spelling;
mod table;
mod timing;

use untwist_cube::words::{Message, message};

pub use cubes::{Cubes, Record};
pub use lines::{Lines, text};
pub use room::{MOST_BYTES, Room};
pub use session::{Session, Solve};
pub use solves::{BadRow, Solves, is_formula};

/// Why a file, or a place in it, is not read.
#[derive(Debug)]
pub enum Refusal {
    /// It is past a limit.
    TooLarge(Message),
    /// Its JSON is broken, on a line of so many characters.
    Broken(Message, usize),
    /// It lacks what is wanted, or that cannot be told.
    Unclear(Message),
    /// It is for the puzzle with this name.
    OtherPuzzle(String),
}

impl Refusal {
    /// What is wrong, in any language.
    pub fn message(self) -> Message {
        match self {
            Refusal::TooLarge(message)
            | Refusal::Broken(message, _)
            | Refusal::Unclear(message) => message,
            Refusal::OtherPuzzle(puzzle) => message!("error-other-puzzle", puzzle),
        }
    }
}
