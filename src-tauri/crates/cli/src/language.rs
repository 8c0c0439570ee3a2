//! The language of this run.

use std::sync::LazyLock;

use untwist_engine::words::Language;

/// The system's, except that JSON is always in English.
pub static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    if wants_json() { Language::English } else { Language::first_of(sys_locale::get_locales()) }
});

/// Known before the arguments are parsed, since a mistake in them is reported as JSON too.
pub fn wants_json() -> bool {
    std::env::args_os().any(|word| word == "--json") || std::env::args_os().skip(1).eq(["serve"])
}

/// A number as English writes it, with this language's separators.
pub fn digits(english: impl AsRef<str>) -> String {
    LANGUAGE.catalogue().digits(english.as_ref())
}
