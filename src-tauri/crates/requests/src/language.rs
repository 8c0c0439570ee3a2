//! The language of errors and notes.

use std::sync::OnceLock;

use untwist_engine::words::{Language, Message};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Chooses it for the whole process, before anything is said. Otherwise it is English.
pub fn choose(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// The one that is spoken.
pub fn chosen() -> Language {
    *LANGUAGE.get_or_init(Language::default)
}

/// The sentence for a message.
pub fn words(message: &Message) -> String {
    chosen().say(message)
}

/// The sentence for a key and its arguments.
#[macro_export]
macro_rules! say {
    ($($message:tt)*) => {
        $crate::language::words(&untwist_engine::words::message!($($message)*))
    };
}
