//! Many cubes at once: on all cores, in order, and in constant memory.

#![cfg(not(target_family = "wasm"))]

use std::io::{self, Read};

use untwist_cube::notation::NotationError;
use untwist_cube::words::english;
use untwist_files::{Cubes, Lines, Refusal, Room};

use crate::Error;
pub use crate::parallel::Results;
pub use crate::platform::native::map_in_order;
use crate::platform::{Native, Platform};

/// A place in a file that should hold a cube.
pub type Record = untwist_files::Record<Error>;

/// The cubes of a file, in order. A failure to read is the last item.
pub struct Records<'a>(Cubes<'a>);

/// The cubes of a source that is all there: one a line, in a table, in a timer's list, in JSON, or as nets.
pub fn records<'a>(source: impl Read + Send + 'a) -> Records<'a> {
    Records(Cubes::on(Lines::of(source, room())))
}

/// The same for a source whose writer may wait for each answer. A line that could be a title or
/// the top of a net counts by itself when nothing follows it within a moment.
pub fn piped_records(source: impl Read + Send + 'static) -> io::Result<Records<'static>> {
    Ok(Records(Cubes::on(Lines::piped(source, room())?)))
}

fn room() -> Room {
    Room::within(Native::default().room_for_tables())
}

impl Iterator for Records<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        let error = |refusal| match refusal {
            Refusal::TooLarge(message) => Error::OutOfRange(message.into()),
            Refusal::Unclear(message) => Error::Unsupported(english(message.key)),
            Refusal::OtherPuzzle(name) => Error::OtherPuzzle(name),
            Refusal::Broken(message, length) => {
                NotationError::Invalid { message: message.into(), span: 0..length }.into()
            }
        };
        let record = self.0.next()?;
        Some(record.map(|it| Record { line: it.line, text: it.text.map_err(error), size: it.size }))
    }
}
