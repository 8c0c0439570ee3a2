//! Timed solves: the book that keeps them, and the files of other timers.

mod book;
mod export;
mod import;
mod known;
mod log;
mod merging;
mod solve;

pub use book::{Book, Entry, Session};
pub use import::Import;
pub(crate) use log::Log;
pub use log::entries_in;
pub use solve::{SessionInfo, Solve};
