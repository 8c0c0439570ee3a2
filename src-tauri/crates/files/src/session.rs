//! A session and its solves, as another timer's file has them.

use untwist_times::Time;

/// The solves of one puzzle under one name.
#[derive(Debug, Default)]
pub struct Session {
    /// Empty if the file gives none.
    pub name: String,
    /// Its puzzle, by csTimer's name.
    pub event: String,
    /// Oldest first.
    pub solves: Vec<Solve>,
    pub(crate) id: String,
    pub(crate) rank: Option<u64>,
}

/// One attempt.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Solve {
    pub time: Time,
    pub scramble: String,
    pub comment: String,
    pub moves: String,
    /// The milliseconds until its split, or 0.
    pub memo: u32,
    /// In seconds since 1970.
    pub date: Option<u32>,
    pub(crate) date_if_month_first: Option<u32>,
}
