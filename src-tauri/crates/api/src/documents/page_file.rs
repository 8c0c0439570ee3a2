//! The file of one page in one window: a whole document, and a journal of the changes since.
//!
//! Windows never share one. Each holds the latest that no other holds, or else starts a new one.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde_json::{Value, json};
use untwist_engine::Error;
use untwist_engine::platform::{Durability, Lock};
use untwist_engine::store::{Store, Stored, Unusable, decode};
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
    _claim: Option<Lock>,
    /// The document as it was last saved, or was to be.
    data: Value,
    /// What the file is known to hold.
    written: Vec<u8>,
    /// The size of the journal, unless the next save has to be whole.
    journal_bytes: Option<usize>,
}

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
}

impl PageFile {
    /// Claims a file, and gives what the page starts with. A new file starts as a copy of the latest.
    pub fn open<T: Stored>(store: &Store, warnings: &mut Vec<Message>) -> (PageFile, Option<T>) {
        let storage = store.storage();
        let modified = |name: &Name| {
            let of = |extension| storage.info(&name.with(extension)).map(|file| file.modified);
            of("json").map(|whole| whole.max(of("journal").unwrap_or_default()))
        };
        let mut names: Vec<Name> = (1..=MOST_WINDOWS).map(|number| Name(T::NAME, number)).collect();
        names.sort_by_cached_key(|name| Reverse(modified(name)));
        let claim = |&name: &Name| Some((name, Some(storage.lock(&name.with("lock"), false)?)));
        let (name, _claim) = names.iter().find_map(claim).unwrap_or((names[0], None));

        let source = if modified(&name).is_some() { name } else { names[0] };
        let page = read(store, source, warnings).unwrap_or_else(|error| {
            warnings.push(error.message());
            None
        });
        let file = PageFile {
            name,
            version: T::VERSION,
            check: |bytes| decode::<T>(bytes).err(),
            _claim,
            data: Change::new(json!(page), Vec::new()).applied_to(Value::Null).unwrap_or_default(),
            written: Vec::new(),
            journal_bytes: None,
        };
        (file, page)
    }

    /// The whole document as a file holds it, if there is one yet.
    pub fn text(&self) -> Option<String> {
        (!self.data.is_null())
            .then(|| format!(r#"{{"version":{},"data":{}}}"#, self.version, self.data))
    }

    /// Takes a change, and gives its line of the journal, unless it does not follow the last.
    pub fn apply(&mut self, change: Change) -> Option<String> {
        let line = format!("{}\n", json!(change));
        let journal_bytes = self.journal_bytes.take().filter(|_| !change.is_whole());
        self.data = change.applied_to(self.data.take())?;
        self.journal_bytes = journal_bytes;
        Some(line)
    }

    /// Writes the line of the last change, or else the whole document.
    pub fn save(&mut self, store: &Store, line: &str) -> Result<Option<Message>, Error> {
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
        Ok(None)
    }

    /// Leaves the whole document in its file, and no journal.
    pub fn fold(&mut self, store: &Store) -> Result<Option<Message>, Error> {
        if self.journal_bytes.take_if(|bytes| *bytes > 0).is_some() {
            self.write_whole(store)
        } else {
            Ok(None)
        }
    }

    fn write_whole(&mut self, store: &Store) -> Result<Option<Message>, Error> {
        let (storage, name, journal) =
            (store.storage(), self.name.with("json"), self.name.with("journal"));
        // Another release may have written the file meanwhile.
        let unusable = storage
            .read(&name)?
            .filter(|bytes| *bytes != self.written)
            .and_then(|bytes| (self.check)(&bytes));
        let warning = unusable.map(|why| store.set_aside(&name, why)).transpose()?;
        let bytes = self.text().unwrap_or_default().into_bytes();
        storage
            .replace(&name, &[&bytes], Durability::Lasting)
            .map_err(storage.failed("io-save", &name))?;
        storage.remove(&journal).map_err(storage.failed("io-delete", &journal))?;
        (self.written, self.journal_bytes) = (bytes, Some(0));
        Ok(warning)
    }
}

/// A journal that cannot be used is set aside, and leaves the document as it was before it.
fn read<T: Stored>(
    store: &Store,
    name: Name,
    warnings: &mut Vec<Message>,
) -> Result<Option<T>, Error> {
    let (storage, whole, journal) = (store.storage(), name.with("json"), name.with("journal"));
    let Some(file) = storage.read(&whole)? else { return Ok(None) };
    let mut set_aside =
        |name, why| store.set_aside(name, why).map(|warning| warnings.push(warning));
    if let Some(changes) = storage.read(&journal)? {
        match journal::replayed(&file, &changes).and_then(|bytes| decode(&bytes)) {
            Ok(page) => return Ok(Some(page)),
            Err(why) => set_aside(&journal, why)?,
        }
    }
    decode(&file).map(Some).or_else(|why| set_aside(&whole, why).map(|()| None))
}
