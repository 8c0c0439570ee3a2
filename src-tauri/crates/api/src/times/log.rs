//! The book's files, which are only ever added to, one entry a line. All windows share them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use untwist_engine::words::{Message, message};

use super::{Book, Entry, SessionInfo, Solve};
use crate::store::Unusable;
use untwist_engine::Error;
use untwist_engine::platform::{FileInfo, Storage};

const VERSION: u32 = 1;
/// A browser stores a file whole at each change, so one of this size is followed by another.
const FULL_BYTES: usize = 128 << 10;

#[derive(Serialize, Deserialize)]
struct Line<SessionInfo, Solve> {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    session: Option<SessionInfo>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solve: Option<Solve>,
}

impl Entry {
    /// As it is stored, with its line break.
    pub fn line(&self) -> String {
        let (session, solve) = match self {
            Entry::Session(session) => (Some(session), None),
            Entry::Solve(solve) => (None, Some(solve)),
        };
        serde_json::to_string(&Line { version: VERSION, session, solve }).unwrap_or_default() + "\n"
    }
}

/// The entries in some lines. One that a kill or a full disk has cut short was never kept, and is no fault.
pub fn entries_in(bytes: &[u8]) -> Vec<Result<Entry, Unusable>> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let entry = |line: &str| match serde_json::from_str::<Line<SessionInfo, Solve>>(line) {
        Ok(Line { version: VERSION, solve: Some(solve), .. }) => Some(Ok(Entry::Solve(solve))),
        Ok(Line { version: VERSION, session: Some(it), .. }) => Some(Ok(Entry::Session(it))),
        Err(error) if error.is_eof() => None,
        _ => Some(Err(match serde_json::from_str(line) {
            Ok(Versioned { version }) if version > VERSION.into() => Unusable::Newer,
            _ => Unusable::Damaged,
        })),
    };
    String::from_utf8_lossy(bytes)
        .trim_start_matches('\u{FEFF}')
        .lines()
        .filter_map(entry)
        .collect()
}

/// The book, and how far its files have been read.
#[derive(Debug, Default)]
pub struct Log {
    book: Book,
    /// How many files come before the last.
    full_files: usize,
    /// What the book has taken from the last.
    taken: Vec<u8>,
    /// That file's size and age at the time.
    seen: Option<FileInfo>,
    unread_lines: usize,
}

impl Log {
    /// The book, with what other windows have added.
    pub fn read(&mut self, storage: &dyn Storage) -> Result<&Book, Error> {
        let _turn = storage.lock(Path::new("times.lock"), true);
        self.catch_up(storage).map(|()| &self.book)
    }

    /// Adds the entries that follow from the book as it is now. They are on disk when this returns.
    pub fn add(
        &mut self,
        storage: &dyn Storage,
        entries_for: impl FnOnce(&Book) -> Result<Vec<Entry>, Error>,
    ) -> Result<&Book, Error> {
        let _turn = storage.lock(Path::new("times.lock"), true);
        self.catch_up(storage)?;
        let entries = entries_for(&self.book)?;
        if self.taken.len() >= FULL_BYTES {
            self.begin_next_file();
        }
        let is_within_line = self.taken.last().is_some_and(|&last| last != b'\n');
        let mut lines = String::from(if is_within_line { "\n" } else { "" });
        lines.extend(entries.iter().map(Entry::line));
        let name = file_name(self.full_files);
        storage.append(&name, lines.as_bytes()).map_err(storage.failed("io-save", &name))?;
        self.taken.extend(lines.as_bytes());
        // A browser may yet take the write back, so the next request compares the file itself.
        self.seen = None;
        entries.into_iter().for_each(|entry| self.book.take(entry));
        Ok(&self.book)
    }

    /// Says so if lines that cannot be read have been met since the last time.
    pub fn take_warning(&mut self) -> Option<Message> {
        let count = std::mem::take(&mut self.unread_lines);
        (count > 0).then(|| message!("times-unread-lines", count))
    }

    fn catch_up(&mut self, storage: &dyn Storage) -> Result<(), Error> {
        loop {
            let name = file_name(self.full_files);
            let info = storage.info(&name).filter(|file| file.bytes > 0);
            if info.map_or(0, |file| file.bytes) != self.taken.len() as u64 || info != self.seen {
                let file = storage.read(&name)?.unwrap_or_default();
                let Some(added) = file.strip_prefix(&*self.taken) else {
                    // The book holds something that the files do not.
                    *self = Log::default();
                    continue;
                };
                for entry in entries_in(added) {
                    match entry {
                        Ok(entry) => self.book.take(entry),
                        Err(_) => self.unread_lines += 1,
                    }
                }
                (self.taken, self.seen) = (file, info);
            }
            // One file that has gone does not hide those after it.
            if (1..=2).all(|ahead| storage.info(&file_name(self.full_files + ahead)).is_none()) {
                return Ok(());
            }
            self.begin_next_file();
        }
    }

    fn begin_next_file(&mut self) {
        (self.full_files, self.taken, self.seen) = (self.full_files + 1, Vec::new(), None);
    }
}

fn file_name(earlier_files: usize) -> PathBuf {
    format!("times-{}.jsonl", earlier_files + 1).into()
}
