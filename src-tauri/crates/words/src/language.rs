//! The languages that Untwist speaks.

use std::fmt;
use std::sync::LazyLock;

use crate::{Catalogue, Message};

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English, which is also that of JSON, CSV and every `Display`.
    #[default]
    English,
    /// Spanish, translated by machine.
    Spanish,
}

/// The files that Rust needs, the likeliest first. The interface loads its own.
macro_rules! catalogue {
    ($tag:literal) => {
        catalogue!($tag: "command", "cube", "errors", "files", "help", "lesson", "puzzles")
    };
    ($tag:literal: $($file:literal),*) => {
        Catalogue::new(
            $tag,
            [$(include_str!(concat!("../../../../locales/", $tag, "/", $file, ".ftl"))),*],
        )
    };
}

// Apart, so that a program that only displays messages leaves the other languages out.
static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| catalogue!("en"));
static SPANISH: LazyLock<Catalogue> = LazyLock::new(|| catalogue!("es"));

/// In a browser, the other files are said only by the interface.
fn displayed() -> &'static Catalogue {
    static FEWER: LazyLock<Catalogue> =
        LazyLock::new(|| catalogue!("en": "cube", "errors", "files"));
    if cfg!(target_family = "wasm") { &FEWER } else { &ENGLISH }
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 2] = [Language::English, Language::Spanish];

    /// Its tag, such as `es`.
    pub fn tag(self) -> &'static str {
        ["en", "es"][self as usize]
    }

    /// The first that is spoken of some tags, such as `es-MX`, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let spoken = |tag: &str| match tag.split(['-', '_']).next()? {
            "C" | "POSIX" => Some(Language::English),
            tag => Language::ALL.into_iter().find(|language| language.tag() == tag),
        };
        tags.into_iter().find_map(|tag| spoken(tag.as_ref())).unwrap_or_default()
    }

    /// Its messages.
    pub fn catalogue(self) -> &'static Catalogue {
        match self {
            Language::English => &ENGLISH,
            Language::Spanish => &SPANISH,
        }
    }

    /// The sentence for a message.
    pub fn say(self, message: &Message) -> String {
        self.catalogue().say(message)
    }

    /// A message of `cube.ftl` in every language, for a program that leaves out their other files.
    pub fn all_for_cube_message(message: &Message) -> [String; Language::ALL.len()] {
        static SPANISH: LazyLock<Catalogue> = LazyLock::new(|| catalogue!("es": "cube"));
        [displayed().say(message), SPANISH.say(message)]
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&displayed().say(self))
    }
}
