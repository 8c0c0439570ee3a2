//! The sessions in another timer's file.

use std::io::Read;

use untwist_cube::words::message;
use untwist_files::{Refusal, Room, Solves};

use super::{BadRow, Session, Sheaf, Solve};
use crate::Error;
use crate::platform::Platform;

/// What a file holds.
#[derive(Debug)]
pub struct Import {
    /// The sessions that have solves. Nothing in them has an id yet.
    pub sheaves: Vec<Sheaf>,
    /// What could not be read.
    pub bad_rows: Vec<BadRow>,
}

impl Import {
    /// A session without a name gets `name`, and a date without a zone is `zone_minutes` ahead of UTC.
    pub fn read(
        source: impl Read,
        name: &str,
        zone_minutes: i32,
        platform: &dyn Platform,
    ) -> Result<Import, Error> {
        let (room, mut bytes) = (Room::within(platform.room_for_tables()), Vec::new());
        let read = source.take(room.bytes as u64 + 1).read_to_end(&mut bytes);
        read.map_err(Error::io(message!("io-read", path = name)))?;
        let Solves { sessions, bad_rows } =
            Solves::read(&bytes, zone_minutes, room).map_err(|refusal| match refusal {
                Refusal::TooLarge(message) => Error::OutOfRange(message.into()),
                Refusal::Unclear(message) | Refusal::Broken(message, _) => Error::BadTimes(message),
                Refusal::OtherPuzzle(name) => Error::OtherPuzzle(name),
            })?;
        let sheaf = |read: untwist_files::Session| {
            let name = if read.name.is_empty() { name.into() } else { read.name };
            let mut sheaf =
                Sheaf::new(Session { id: String::new(), name, event: read.event, deleted: false });
            for untwist_files::Solve { time, scramble, comment, moves, date, .. } in read.solves {
                sheaf.add(Solve {
                    scramble,
                    comment,
                    moves,
                    date: date.unwrap_or(0),
                    ..Solve::of(time)
                });
            }
            sheaf
        };
        Ok(Import { sheaves: sessions.into_iter().map(sheaf).collect(), bad_rows })
    }
}
