//! The messages of one language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use crate::{Argument, Message, message};

type Bundle = FluentBundle<FluentResource>;

/// Some Fluent files. Each is parsed when it is first needed, and refers only to its own messages.
pub struct Catalogue {
    tag: &'static str,
    files: Vec<(&'static str, OnceLock<Bundle>)>,
}

impl Catalogue {
    /// The catalogue of the language with this tag.
    pub fn new(tag: &'static str, files: impl IntoIterator<Item = &'static str>) -> Catalogue {
        Catalogue { tag, files: files.into_iter().map(|file| (file, OnceLock::new())).collect() }
    }

    /// The sentence for a message, or its key if there is none.
    pub fn say(&self, message: &Message) -> String {
        self.format(message.key, &message.arguments).unwrap_or_else(|| message.key.into())
    }

    /// The sentence for a key that is only known at run time, if there is one.
    pub fn format(&self, key: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let (bundle, pattern) = self.find(key)?;
        let arguments = arguments.iter().map(|(name, value)| (*name, self.value(value)));
        let arguments = FluentArgs::from_iter(arguments);
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// The pattern for a key, or for an attribute as `key.attribute`.
    fn find(&self, key: &str) -> Option<(&Bundle, &Pattern<&str>)> {
        let (key, attribute) = key.split_once('.').map_or((key, None), |(key, it)| (key, Some(it)));
        self.files.iter().find_map(|(file, bundle)| {
            let bundle = bundle.get_or_init(|| self.parse(file));
            let found = bundle.get_message(key)?;
            let attribute = attribute.map(|name| Some(found.get_attribute(name)?.value()));
            Some((bundle, attribute.unwrap_or(found.value())?))
        })
    }

    /// A number as English writes it, with this language's separators.
    pub fn digits(&self, english: &str) -> String {
        let translate = |character| match character {
            ',' => self.say(&message!("number-group")),
            '.' => self.say(&message!("number-point")),
            other => other.into(),
        };
        english.chars().map(translate).collect()
    }

    fn parse(&self, file: &str) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag.parse().into_iter().collect());
        // The marks that isolate an argument would end up in terminals and in JSON.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        // This fails only for a name that is taken.
        let _ = bundle.add_function("CAPITAL", |values, _| match values {
            [FluentValue::String(text)] => capitalised(text).into(),
            _ => FluentValue::Error,
        });
        bundle
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Text(text) => text.clone().into(),
            Argument::Number(number) => number.into(),
            Argument::Digits(digits) => self.digits(digits).into(),
            Argument::Colour(colour) => self.say(&message!("colour", colour = *colour)).into(),
            Argument::Message(message) => self.say(message).into(),
            Argument::List(items) => match &items[..] {
                [] => "".into(),
                [only] => self.value(only),
                [first, rest @ ..] => {
                    let key = if rest.len() == 1 { "list-last" } else { "list-more" };
                    let (first, rest) = (first.clone(), Argument::List(rest.to_vec()));
                    self.say(&message!(key, first, rest)).into()
                }
            },
        }
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
