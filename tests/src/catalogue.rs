//! The whole catalogue, with the interface's files, so that tests can name things by their keys.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use fluent_syntax::ast::Entry;
use untwist_engine::words::{Argument, Catalogue};

use crate::workspace_root;

/// The name and text of each file of a language.
pub fn files(tag: &str) -> Vec<(String, &'static str)> {
    let folder = fs::read_dir(workspace_root().join("locales").join(tag));
    let read = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).expect("the catalogue can be read");
        (entry.file_name().display().to_string(), &*text.leak())
    };
    folder.expect("the language has a folder").flatten().map(read).collect()
}

/// The key of each message of a language.
pub fn keys(tag: &str) -> BTreeSet<&'static str> {
    let parse = |(name, text)| {
        fluent_syntax::parser::parse(text)
            .unwrap_or_else(|(_, errors)| panic!("{name}: {errors:?}"))
    };
    let key = |entry: Entry<&'static str>| {
        if let Entry::Message(message) = entry { Some(message.id.name) } else { None }
    };
    files(tag).into_iter().flat_map(|file| parse(file).body).filter_map(key).collect()
}

/// The words for a key in the language with this tag, without any markup.
#[track_caller]
pub fn words_in(tag: &str, key: &str, arguments: &[(&str, Argument)]) -> String {
    static CATALOGUES: LazyLock<[Catalogue; 2]> = LazyLock::new(|| {
        ["en", "es"].map(|tag| Catalogue::new(tag, files(tag).into_iter().map(|file| file.1)))
    });
    let words = CATALOGUES[usize::from(tag == "es")].format(key, arguments);
    words.unwrap_or_else(|| panic!("no message {key}")).replace("<b>", "").replace("</b>", "")
}

/// The English for a key and its arguments, as in `say!("key", count = 3u8)`.
#[macro_export]
macro_rules! say {
    ($($message:tt)*) => {{
        let message = untwist_engine::words::message!($($message)*);
        $crate::catalogue::words_in("en", message.key, &message.arguments)
    }};
}
