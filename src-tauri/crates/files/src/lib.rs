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
mod rows;
mod solve_rows;
mod solves;
mod spelling;
mod table;
mod timing;

use untwist_cube::words::Message;

pub use cubes::{Cubes, Record};
pub use lines::{Lines, text};
pub use room::{MOST_BYTES, Room};
pub use solves::{BadRow, Session, Solve, Solves, is_formula};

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
