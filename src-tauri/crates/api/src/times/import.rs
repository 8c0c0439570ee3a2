//! The sessions in another timer's file.

use untwist_files::{BadRow, Refusal, Room, Solves};

use super::{Session, SessionInfo, Solve};
use untwist_engine::Error;
use untwist_engine::platform::Platform;

/// What a file holds.
#[derive(Debug)]
pub struct Import {
    /// The sessions that have solves. Nothing in them has an id yet.
    pub sessions: Vec<Session>,
    /// What could not be read.
    pub bad_rows: Vec<BadRow>,
}

impl Import {
    /// A session without a name gets `name`, and a date without a zone is `zone_minutes` ahead of UTC.
    pub fn read(
        bytes: &[u8],
        name: &str,
        zone_minutes: i32,
        platform: &dyn Platform,
    ) -> Result<Import, Error> {
        let room = Room::within(platform.room_for_tables());
        let Solves { sessions, bad_rows } =
            Solves::read(bytes, zone_minutes, room).map_err(|refusal| match refusal {
                Refusal::TooLarge(message) => Error::OutOfRange(message),
                other => Error::BadTimes(other.message()),
            })?;
        let session = |read: untwist_files::Session| {
            let name = if read.name.is_empty() { name.into() } else { read.name };
            let mut session = Session::new(SessionInfo {
                id: String::new(),
                name,
                event: read.event,
                deleted: false,
            });
            for untwist_files::Solve { time, scramble, comment, moves, date, memo, .. } in
                read.solves
            {
                session.add(Solve {
                    scramble,
                    comment,
                    moves,
                    memo,
                    date: date.unwrap_or(0),
                    ..Solve::of(time)
                });
            }
            session
        };
        Ok(Import { sessions: sessions.into_iter().map(session).collect(), bad_rows })
    }
}
