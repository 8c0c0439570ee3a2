//! The state of the app that outlasts it: its settings, and what is on each page.
//!
//! A change here is a change to a stored format. `docs/reference/storage.md` describes the files.

mod analyse;
mod backup;
mod journal;
mod learn;
mod page_file;
mod play;
mod route;
mod settings;
mod solve;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::learners::Learners;
use crate::notebook::Notebook;
use crate::store::{Store, Stored};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Value, json};
use specta::Type;
use untwist_engine::Error;
use untwist_engine::words::Message;

pub use analyse::AnalysePage;
pub use backup::Backup;
pub use journal::replayed;
use journal::{Change, Kept};
pub use learn::LearnPage;
use page_file::{PageFile, Saving};
pub use play::PlayPage;
pub use settings::Settings;
pub use solve::SolvePage;

/// The document of a page.
trait Page: Stored {
    /// Whether all that it holds makes sense by itself. It may hold only the new items of its lists.
    fn parts_are_sound(&self) -> bool;
}

macro_rules! pages {
    ($($name:ident: $variant:ident($document:ty)),*) => {
        /// Everything that was saved. A part is missing the first time, or if its file is unusable.
        #[derive(Serialize, Type)]
        pub struct Saved {
            settings: Option<Settings>,
            $($name: Option<$document>),*
        }

        /// The document of one page.
        #[derive(Serialize, Type)]
        #[serde(tag = "name", content = "data", rename_all = "lowercase")]
        enum PageDocument {
            $($variant($document)),*
        }

        /// Through a `Value`, as a file is read. A derived one would give the web app each reader twice.
        impl<'de> Deserialize<'de> for PageDocument {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<PageDocument, D::Error> {
                let mut tagged = Value::deserialize(deserializer)?;
                let data = tagged.get_mut("data").map(Value::take).unwrap_or_default();
                match tagged["name"].as_str() {
                    $(Some(stringify!($name)) => serde_json::from_value(data).map(PageDocument::$variant).map_err(de::Error::custom),)*
                    _ => Err(de::Error::custom("there is no such page")),
                }
            }
        }

        impl Documents {
            /// Reads all that can be read, with a warning for each file that cannot.
            pub(crate) fn open(&self) -> (Saved, Vec<Message>) {
                let (mut pages, mut warnings) = (self.pages(), Vec::new());
                // A page that starts again gives up its files first.
                pages.clear();
                let settings = Settings::open(&self.store, &mut warnings);
                warnings.extend(self.store.load_or_warn::<Learners>().1);
                $(
                    let (file, $name) = PageFile::open::<$document>(&self.store, &mut warnings);
                    pages.insert(<$document>::NAME, file);
                )*
                (Saved { settings, $($name),* }, warnings)
            }

            /// What only adds comes first, so that a full disk is met before anything is replaced.
            pub(crate) fn restore(
                &self,
                backup: &Backup,
                notebook: &Notebook,
                add_times: impl FnOnce() -> Result<(), Error>,
            ) -> Result<(), Error> {
                let settings = backup.document::<Settings>()?;
                let learners = backup.document::<Learners>()?;
                $(let $name = backup.document::<$document>()?;)*
                notebook.merge(Notebook::FILES.map(|name| backup.text(name)))?;
                add_times()?;
                learners.map(|other| self.store.update(|own: &mut Learners| own.merge(other))).transpose()?;
                $($name.map(|page| self.save(&page, Vec::new(), PageFile::restore)).transpose()?;)*
                settings.map(|settings| self.store.save(&settings)).transpose()?;
                Ok(())
            }

            pub(crate) fn save_page(&self, change: PageChange) -> Result<Option<Message>, Error> {
                match change.document {
                    $(PageDocument::$variant(page) => self.save(&page, change.kept, PageFile::save)),*
                }
            }
        }
    };
}

pages!(solve: Solve(SolvePage), play: Play(PlayPage), analyse: Analyse(AnalysePage), learn: Learn(LearnPage));

/// A page's document as it is now. Its lists hold only the items that are not kept from the last save.
#[derive(Deserialize, Type)]
pub struct PageChange {
    document: PageDocument,
    kept: Vec<Kept>,
}

/// The files of one window.
pub(crate) struct Documents {
    store: Store,
    pages: Mutex<HashMap<&'static str, PageFile>>,
}

impl Documents {
    pub(crate) fn new(store: Store) -> Documents {
        Documents { store, pages: Mutex::default() }
    }

    pub(crate) fn save_settings(&self, before: &Settings, now: &Settings) -> Saving {
        now.save_changes_from(before, &self.store)
    }

    /// The window's settings stand in where none could be stored.
    pub(crate) fn back_up(&self, settings: &Settings) -> Result<Backup, Error> {
        let mut backup = Backup::default();
        backup.add_document(settings);
        for (name, file) in &*self.pages() {
            backup.add(format!("{name}.json"), file.text());
        }
        for name in Notebook::FILES.into_iter().chain(["settings.json"]) {
            let bytes = self.store.storage().read(Path::new(name))?;
            backup.add(name.into(), bytes.map(|bytes| String::from_utf8_lossy(&bytes).into()));
        }
        Ok(backup)
    }

    pub(crate) fn close(&self) {
        self.pages().values_mut().for_each(|file| file.close(&self.store));
    }

    fn save<T: Page>(
        &self,
        page: &T,
        kept: Vec<Kept>,
        save: fn(&mut PageFile, &Store, Change) -> Option<Saving>,
    ) -> Saving {
        let mut pages = self.pages();
        let file = pages.get_mut(T::NAME).filter(|_| page.parts_are_sound());
        let unsound = || Error::Internal(format!("its {} file would not open again", T::NAME));
        let file = file.ok_or_else(unsound)?;
        save(file, &self.store, Change::new(json!(page), kept)).ok_or_else(unsound)?
    }

    fn pages(&self) -> MutexGuard<'_, HashMap<&'static str, PageFile>> {
        self.pages.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
