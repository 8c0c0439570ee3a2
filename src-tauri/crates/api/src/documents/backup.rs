//! Everything in one file: the text of each stored file under its name, each with its own version.

use std::collections::BTreeMap;
use std::fmt;

use crate::store::{Stored, Unusable, decode};
use crate::times::{Entry, entries_in};
use serde::{Deserialize, Serialize};
use serde_json::json;
use untwist_engine::Error;
use untwist_engine::words::message;

const VERSION: u64 = 1;
/// The pages at their largest, and about half a million solves.
const MOST_BYTES: usize = 128 << 20;
const TIMES: &str = "times.jsonl";

/// The contents of a backup.
#[derive(Default)]
pub struct Backup(BTreeMap<String, String>);

#[derive(Serialize, Deserialize)]
struct File<Files> {
    #[serde(rename = "untwistBackup")]
    version: u64,
    #[serde(default)]
    files: Files,
}

fn refusal(why: Unusable) -> Error {
    Error::Unsupported(message!(if why == Unusable::Newer {
        "backup-newer"
    } else {
        "backup-damaged"
    }))
}

impl Backup {
    /// The backup in a file.
    pub fn read(bytes: &[u8]) -> Result<Backup, Error> {
        if bytes.len() > MOST_BYTES {
            return Err(Error::Unsupported(message!("backup-too-large")));
        }
        let file = serde_json::from_str::<File<serde_json::Value>>(&untwist_files::text(bytes));
        match file.map_err(|_| refusal(Unusable::Damaged))? {
            File { version, .. } if version > VERSION => Err(refusal(Unusable::Newer)),
            File { files, .. } => {
                serde_json::from_value(files).map(Backup).map_err(|_| refusal(Unusable::Damaged))
            }
        }
    }

    pub(super) fn add(&mut self, name: String, text: Option<String>) {
        self.0.extend(text.map(|text| (name, text)));
    }

    pub(crate) fn add_document<T: Stored>(&mut self, document: &T) {
        let file = json!({ "version": T::VERSION, "data": document });
        self.0.insert(format!("{}.json", T::NAME), file.to_string());
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub(crate) fn add_times(&mut self, entries: impl Iterator<Item = Entry>) {
        self.0.insert(TIMES.into(), entries.map(|entry| entry.line()).collect());
    }

    /// Its sessions and solves.
    pub fn times(&self) -> Result<Vec<Entry>, Error> {
        let entries = entries_in(self.text(TIMES).unwrap_or_default().as_bytes());
        entries.into_iter().collect::<Result<_, _>>().map_err(refusal)
    }

    /// One of its documents, in the present version.
    pub fn document<T: Stored>(&self) -> Result<Option<T>, Error> {
        let text = self.text(&format!("{}.json", T::NAME));
        text.map(|text| decode(text.as_bytes())).transpose().map_err(refusal)
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", json!(File { version: VERSION, files: &self.0 }))
    }
}
