//! What a program can ask of Untwist: to solve, apply, check, scramble and scan.
//!
//! Each request is declared once, as flags. The command parses them from its arguments. The pipe,
//! Python and JavaScript give the same flags as the fields of a JSON object, which go through the
//! same parser. So all have the same options, rules, results and errors.

mod aiming;
mod apply;
mod check;
mod failure;
mod fields;
pub mod language;
mod note;
mod photo;
mod reading;
mod runner;
mod scan;
mod scramble;
mod solve;
mod teaching;
pub mod values;

use clap::Subcommand;

pub use apply::{Applied, Apply};
pub use check::{Check, Checked};
pub use failure::Failure;
pub use fields::{Fields, field_names};
pub use note::Note;
pub use photo::Photo;
pub use reading::Which;
pub use runner::Runner;
pub use scan::{Faces, Scan, Scanned};
pub use scramble::{Scramble, Scrambled};
pub use solve::{Answer, News, Solve, Solved, Solving, letters_of};

/// One thing that is asked.
#[derive(Subcommand)]
#[expect(missing_docs, reason = "clap would take them for help, which is in the catalogue")]
pub enum Request {
    Solve(Solve),
    Apply(Apply),
    Check(Check),
    Scramble(Scramble),
    Scan(Scan),
}
