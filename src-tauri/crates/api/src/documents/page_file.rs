//! The file of one page in one window: a whole document, and a journal of the changes since.
//!
//! Windows never share one. Each holds its own from before a reload, or the latest that no other
//! holds, or else starts a new one.

use std::cmp::Reverse;
use std::path::PathBuf;

use crate::store::{Store, Stored, Unusable, decode};
use serde_json::{Value, json};
use untwist_engine::Error;
use untwist_engine::platform::{Durability, FileInfo, Lock, Storage};
use untwist_engine::words::Message;

use super::journal::{self, Change};

/// Files are looked for up to this number.
const MOST_WINDOWS: usize = 32;
/// A journal is folded in once it is larger than this, and than its document.
const SMALL_JOURNAL_BYTES: usize = 64 << 10;

pub(super) struct PageFile {
    name: Name,
    version: u32,
    /// Says why some bytes are no such document.
    check: fn(&[u8]) -> Option<Unusable>,
    claim: Option<Lock>,
    /// The document as it was last saved, or was to be.
    data: Value,
    /// What the file is known to hold.
    written: Vec<u8>,
    /// The size of the journal, unless the next save has to be whole.
    journal_bytes: Option<usize>,
    /// The files before the last save. They are so again if a browser could not store it.
    found: Stamps,
    /// The files after it.
    left: Stamps,
    accepts: Accepts,
}

/// Which changes can follow the last save.
#[derive(Clone, Copy, PartialEq)]
enum Accepts {
    Any,
    /// It failed, so the page and the files may differ.
    Whole,
    /// It was from a backup, so a change that is on its way is to the document of before.
    None,
}

/// How a save went, with a warning if a file had to be set aside.
pub(super) type Saving = Result<Option<Message>, Error>;

/// The size and age of a document's file and of its journal.
type Stamps = [Option<FileInfo>; 2];

/// `play`, and for further windows `play-2` and so on.
#[derive(Clone, Copy)]
struct Name(&'static str, usize);

impl Name {
    fn with(self, extension: &str) -> PathBuf {
        match self {
            Name(page, 1) => format!("{page}.{extension}"),
            Name(page, number) => format!("{page}-{number}.{extension}"),
        }
        .into()
    }

    fn all(page: &'static str) -> impl Iterator<Item = Name> {
        (1..=MOST_WINDOWS).map(move |number| Name(page, number))
    }

    fn stamps(self, storage: &dyn Storage) -> Stamps {
        ["json", "journal"].map(|extension| storage.info(&self.with(extension)))
    }

    fn claim(self, storage: &dyn Storage) -> Option<(Name, Option<Lock>)> {
        Some((self, Some(storage.lock(&self.with("lock"), false)?)))
    }
}

impl PageFile {
    /// Claims a file, and gives what the page starts with. A new file starts as a copy of the latest.
    pub fn open<T: Stored>(store: &Store, warnings: &mut Vec<Message>) -> (PageFile, Option<T>) {
        let storage = store.storage();
        let modified = |name: &Name| {
            let [whole, journal] = name.stamps(storage).map(|file| file.map(|it| it.modified));
            whole.map(|whole| whole.max(journal.unwrap_or_default()))
        };
        let mut names = Vec::from_iter(Name::all(T::NAME));
        names.sort_by_cached_key(|name| {
            Reverse(modified(name).map(|time| (storage.was_held(&name.with("lock")), time)))
        });
        let (name, claim) =
            names.iter().find_map(|name| name.claim(storage)).unwrap_or((names[0], None));

        let source = if modified(&name).is_some() { name } else { names[0] };
        // A file that cannot be read now is not this window's to replace later.
        let (page, stamps) = match read(store, source, warnings) {
            Ok(page) => (page, name.stamps(storage)),
            Err(error) => {
                warnings.push(error.message());
                (None, [None; 2])
            }
        };
        let file = PageFile {
            name,
            version: T::VERSION,
            check: |bytes| decode::<T>(bytes).err(),
            claim,
            data: Change::new(json!(page), Vec::new()).applied_to(Value::Null).unwrap_or_default(),
            written: Vec::new(),
            journal_bytes: None,
            found: stamps,
            left: stamps,
            accepts: Accepts::Any,
        };
        (file, page)
    }

    /// The whole document as a file holds it, if there is one yet.
    pub fn text(&self) -> Option<String> {
        (!self.data.is_null())
            .then(|| format!(r#"{{"version":{},"data":{}}}"#, self.version, self.data))
    }

    /// Saves a change. Gives nothing if it does not follow what the files hold.
    pub fn save(&mut self, store: &Store, change: Change) -> Option<Saving> {
        let is_as_left = self.name.stamps(store.storage()) == self.left;
        let accepts = if is_as_left { self.accepts } else { Accepts::Whole };
        if accepts == Accepts::None || accepts == Accepts::Whole && !change.is_whole() {
            return None;
        }
        self.accepts = Accepts::Whole;
        let line = format!("{}\n", json!(change));
        let journal_bytes = self.journal_bytes.take().filter(|_| !change.is_whole());
        self.data = change.applied_to(self.data.take())?;
        self.journal_bytes = journal_bytes;
        let saving = self.noting_stamps(store, |file| file.write(store, &line));
        Some(saving.inspect(|_| self.accepts = Accepts::Any))
    }

    /// Saves a backup's document, and then no other until the page has started again.
    pub fn restore(&mut self, store: &Store, whole: Change) -> Option<Saving> {
        self.accepts = Accepts::Whole;
        Some(self.save(store, whole)?.inspect(|_| self.accepts = Accepts::None))
    }

    /// Leaves the whole document in its file, and the file free: the next window may open before
    /// this process has ended.
    pub fn close(&mut self, store: &Store) {
        if self.journal_bytes.take_if(|bytes| *bytes > 0).is_some() {
            // What is not folded in stays in its journal.
            let _ = self.noting_stamps(store, |file| file.write_whole(store));
        }
        self.claim = None;
    }

    fn noting_stamps(
        &mut self,
        store: &Store,
        write: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Saving {
        let warning = self.avoid_foreign_file(store)?;
        self.found = self.name.stamps(store.storage());
        let written = write(self);
        self.left = self.name.stamps(store.storage());
        written.map(|()| warning)
    }

    /// What this window did not write is never overwritten. An unusable file, as from a newer
    /// release, is set aside. Another window's is left to it, and this one takes a new file.
    fn avoid_foreign_file(&mut self, store: &Store) -> Saving {
        let (storage, name) = (store.storage(), self.name.with("json"));
        if [self.found, self.left].contains(&self.name.stamps(storage)) {
            return Ok(None);
        }
        let Some(bytes) = storage.read(&name)? else { return Ok(None) };
        if let Some(why) = (self.check)(&bytes) {
            return store.set_aside(&name, why).map(Some);
        }
        let mut unused = Name::all(self.name.0).filter(|name| name.stamps(storage) == [None; 2]);
        if let Some(claimed) = unused.find_map(|name| name.claim(storage)) {
            (self.name, self.claim) = claimed;
        }
        Ok(None)
    }

    /// Writes the line of the last change, or else the whole document.
    fn write(&mut self, store: &Store, line: &str) -> Result<(), Error> {
        let most = self.written.len().max(SMALL_JOURNAL_BYTES);
        let Some(bytes) = self.journal_bytes.take().filter(|bytes| bytes + line.len() <= most)
        else {
            return self.write_whole(store);
        };
        let start = if bytes == 0 {
            format!("{}\n", journal::header(&self.written))
        } else {
            String::new()
        };
        let (storage, name) = (store.storage(), self.name.with("journal"));
        storage
            .append(&name, (start + line).as_bytes())
            .map_err(storage.failed("io-save", &name))?;
        self.journal_bytes = Some(bytes + line.len());
        Ok(())
    }

    fn write_whole(&mut self, store: &Store) -> Result<(), Error> {
        let (storage, name, journal) =
            (store.storage(), self.name.with("json"), self.name.with("journal"));
        let bytes = self.text().unwrap_or_default().into_bytes();
        storage
            .replace(&name, &[&bytes], Durability::Lasting)
            .map_err(storage.failed("io-save", &name))?;
        storage.remove(&journal).map_err(storage.failed("io-delete", &journal))?;
        (self.written, self.journal_bytes) = (bytes, Some(0));
        Ok(())
    }
}

/// A journal that cannot be used is set aside, and leaves the document as it was before it.
fn read<T: Stored>(
    store: &Store,
    name: Name,
    warnings: &mut Vec<Message>,
) -> Result<Option<T>, Error> {
    let (storage, whole, journal) = (store.storage(), name.with("json"), name.with("journal"));
    // The journal comes first, since another window may fold it in between the two.
    let changes = storage.read(&journal)?;
    let Some(file) = storage.read(&whole)? else { return Ok(None) };
    let mut set_aside =
        |name, why| store.set_aside(name, why).map(|warning| warnings.push(warning));
    if let Some(changes) = changes {
        match journal::replayed(&file, &changes).and_then(|bytes| decode(&bytes)) {
            Ok(page) => return Ok(Some(page)),
            Err(why) => set_aside(&journal, why)?,
        }
    }
    decode(&file).map(Some).or_else(|why| set_aside(&whole, why).map(|()| None))
}
