//! The cubes of a file or a pipe, in order and in constant memory.

use std::fs::File;
use std::io;
use std::path::Path;

use untwist_engine::Error;
use untwist_engine::cube::notation::NotationError;
use untwist_engine::platform::Platform;
use untwist_files::{Cubes, Lines, Refusal, Room};

/// Opens a file, or standard input for `-`. The writer of a pipe may wait for each answer.
pub fn open(path: &Path, platform: &dyn Platform) -> io::Result<Cubes<'static>> {
    let room = Room::within(platform.room_for_tables());
    Ok(Cubes::on(if path == Path::new("-") {
        Lines::piped(io::stdin(), room)?
    } else if path.is_file() {
        Lines::of(File::open(path)?, room)
    } else {
        Lines::piped(File::open(path)?, room)?
    }))
}

/// The error for a place in the file that holds no cube.
pub fn error_of(refusal: Refusal) -> Error {
    match refusal {
        Refusal::TooLarge(message) => Error::OutOfRange(message),
        Refusal::Unclear(message) => Error::Unsupported(message),
        Refusal::OtherPuzzle(_) => Error::Unsupported(refusal.message()),
        Refusal::Broken(message, length) => {
            NotationError::Invalid { message, span: 0..length }.into()
        }
    }
}
