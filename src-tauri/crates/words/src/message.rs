//! Something to say, in no language yet.

/// A key of the catalogue, and the values that go into its sentence. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Its key.
    pub key: &'static str,
    /// Its arguments, by name.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A value in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Text that is the same in every language, or the name of a variant.
    Text(String),
    /// A whole number, which may choose a plural.
    Number(u64),
    /// A number as English writes it. Other languages change its separators.
    Digits(String),
    /// A colour, by its usual English name. The app puts the user's own name for it.
    Colour(&'static str),
    /// A phrase.
    Message(Message),
    /// Values that are joined as "a, b and c".
    List(Vec<Argument>),
}

/// Makes a [`Message`] of a key and its arguments, as in `message!("key", count = 3, size)`.
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::message!(@value $name $($value)?))),*],
        }
    };
    (@value $name:ident) => { $crate::Argument::from($name) };
    (@value $name:ident $value:expr) => { $crate::Argument::from($value) };
}

impl Message {
    /// Text that has no translation, such as the system's reason for an error.
    pub fn verbatim(text: impl ToString) -> Message {
        message!("verbatim", text = text.to_string())
    }
}

macro_rules! arguments_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Argument {
                $convert(value)
            }
        }
    )*};
}

arguments_from! {
    String => Argument::Text,
    &str => |text: &str| Argument::Text(text.to_owned()),
    char => |symbol: char| Argument::Text(symbol.into()),
    &std::path::Path => |path: &std::path::Path| Argument::Text(path.display().to_string()),
    u64 => Argument::Number,
    u32 => |number: u32| Argument::Number(number.into()),
    u8 => |number: u8| Argument::Number(number.into()),
    usize => |number: usize| Argument::Number(number as u64),
    Message => Argument::Message,
}

impl<T: Into<Argument>> FromIterator<T> for Argument {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Argument {
        Argument::List(items.into_iter().map(Into::into).collect())
    }
}
