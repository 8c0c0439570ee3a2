//! Requests that import and export the Timer's solves.

use crate::times::{Entry, Import};
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::words::message;

use super::timer::{view_of, with_warning};
use crate::{Api, ChosenFile, Message, Problem, TextFile, TimesView};

/// Further bad rows are only counted.
const MOST_ROWS_NAMED: usize = 20;

/// What came of an import.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    /// The session of the first new solve.
    view: TimesView,
    added: u32,
    /// How many solves were there already.
    known: u32,
    bad: u32,
    /// The first of those.
    bad_rows: Vec<Message>,
}

/// A file of all solves.
#[derive(Deserialize, Type)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum TimesFormat {
    Cstimer,
    Csv,
}

impl Api {
    /// Adds the new solves of another timer's file. Local time is so many minutes ahead of UTC.
    pub fn import_times(
        &self,
        file: ChosenFile,
        zone_minutes: i32,
        session: String,
    ) -> Result<Imported, Problem> {
        let name =
            std::path::Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy();
        let import = Import::read(&file.bytes()?, &name, zone_minutes, self.engine.platform())?;
        let batch = format!("{:x}", self.engine.platform().random_seed()?);
        let (mut log, mut added, mut first) = (self.log(), 0, None);
        let book = log.add(&*self.data, |book| {
            let entries = book.entries_for_import(&import, &batch);
            for entry in &entries {
                if let Entry::Solve(solve) = entry {
                    added += 1;
                    first.get_or_insert_with(|| solve.session.clone());
                }
            }
            Ok(entries)
        })?;
        let view = view_of(book, &first.unwrap_or(session), 0);
        let all: usize = import.sessions.iter().map(|session| session.solves().count()).sum();
        let named = |row: &untwist_files::BadRow| {
            message!("timer-on-line", line = row.line, cause = row.cause.clone())
        };
        Ok(Imported {
            view: with_warning(view, &mut log)?,
            added,
            known: all as u32 - added,
            bad: import.bad_rows.len() as u32,
            bad_rows: import
                .bad_rows
                .iter()
                .take(MOST_ROWS_NAMED)
                .map(|row| named(row).into())
                .collect(),
        })
    }

    /// Every session, as a file.
    pub fn export_times(&self, format: TimesFormat) -> Result<TextFile, Problem> {
        let mut log = self.log();
        let book = log.read(&*self.data)?;
        let (extension, contents) = match format {
            TimesFormat::Cstimer => ("txt", book.cstimer_backup()),
            TimesFormat::Csv => ("csv", book.csv()),
        };
        Ok(TextFile { name: format!("untwist-times.{extension}"), contents })
    }
}
