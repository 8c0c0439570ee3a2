//! What Untwist has to say, as values, and the Fluent catalogue that turns them into sentences.
//!
//! ```
//! use untwist_words::{Language, message};
//!
//! let blanks = message!("error-incomplete", count = 3usize);
//! assert_eq!(blanks.to_string(), "3 stickers are still without a colour.");
//! assert_eq!(Language::Spanish.say(&blanks), "Aún faltan 3 pegatinas por colorear.");
//! ```

mod catalogue;
mod language;
mod message;

pub use catalogue::Catalogue;
pub use language::Language;
pub use message::{Argument, Message};
