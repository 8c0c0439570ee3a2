//! Something to say. The interface has the catalogue, and the user's names for the colours.

use std::collections::BTreeMap;

use serde::Serialize;
use specta::Type;
use untwist_engine::words;

/// A key of the catalogue, and the values that go into its sentence.
#[derive(Clone, Debug, Serialize, Type)]
pub struct Message {
    key: String,
    arguments: BTreeMap<String, Argument>,
}

/// A value in a sentence. A list is joined as "a, b and c", and digits are written as in English.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(untagged)]
enum Argument {
    Text(String),
    Number(#[specta(type = u32)] u64),
    Digits {
        digits: String,
    },
    Colour {
        #[specta(type = super::Colour)]
        colour: &'static str,
    },
    Message(Message),
    List(Vec<Argument>),
}

impl From<words::Message> for Message {
    fn from(words::Message { key, arguments }: words::Message) -> Message {
        let arguments = arguments.into_iter().map(|(name, value)| (name.into(), value.into()));
        Message { key: key.into(), arguments: arguments.collect() }
    }
}

impl From<words::Argument> for Argument {
    fn from(argument: words::Argument) -> Argument {
        match argument {
            words::Argument::Text(text) => Argument::Text(text),
            words::Argument::Number(number) => Argument::Number(number),
            words::Argument::Digits(digits) => Argument::Digits { digits },
            words::Argument::Colour(colour) => Argument::Colour { colour },
            words::Argument::Message(message) => Argument::Message(message.into()),
            words::Argument::List(items) => {
                Argument::List(items.into_iter().map(Into::into).collect())
            }
        }
    }
}
