//! The way back from English to a message.
//!
//! Some released errors can hold only a string, and have to stay as they are. Their messages are in
//! `errors.ftl` and have no variants, so the English says which one it is.

use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};

use crate::{Argument, Message};

/// An argument of this name holds another such message.
const NESTED: &str = "cause";

/// A message as its first words, and then each argument with the words after it.
struct Template {
    key: &'static str,
    start: &'static str,
    gaps: Vec<(&'static str, &'static str)>,
}

static TEMPLATES: LazyLock<Vec<Template>> = LazyLock::new(|| {
    let file =
        fluent_syntax::parser::parse_runtime(include_str!("../../../../locales/en/errors.ftl"));
    let entries = file.unwrap_or_else(|(sound, _)| sound).body;
    entries.iter().filter_map(Template::of).collect()
});

impl Template {
    fn of(entry: &Entry<&'static str>) -> Option<Template> {
        let Entry::Message(message) = entry else { return None };
        let mut template = Template { key: message.id.name, start: "", gaps: Vec::new() };
        for element in &message.value.as_ref()?.elements {
            match element {
                PatternElement::TextElement { value } => {
                    *template.gaps.last_mut().map_or(&mut template.start, |gap| &mut gap.1) = value;
                }
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => template.gaps.push((id.name, "")),
                PatternElement::Placeable { .. } => return None,
            }
        }
        Some(template)
    }

    /// From the end, since what a user wrote comes first and may hold any words.
    fn fit(&self, english: &str) -> Option<Message> {
        let mut rest = english.strip_prefix(self.start)?;
        rest = rest.strip_suffix(self.gaps.last().map_or("", |gap| gap.1))?;
        let mut arguments = Vec::new();
        for (at, &(name, _)) in self.gaps.iter().enumerate().rev() {
            let value;
            (rest, value) =
                if at == 0 { ("", rest) } else { rest.rsplit_once(self.gaps[at - 1].1)? };
            let value = if name == NESTED {
                Message::recognise(value).into()
            } else {
                Argument::from(value)
            };
            arguments.insert(0, (name, value));
        }
        rest.is_empty().then_some(Message { key: self.key, arguments })
    }

    fn length(&self) -> usize {
        self.start.len() + self.gaps.iter().map(|gap| gap.1.len()).sum::<usize>()
    }
}

impl Message {
    /// The message of `errors.ftl` that gives this English, or else the text as it is.
    pub fn recognise(english: &str) -> Message {
        let fitting = TEMPLATES.iter().filter_map(|each| Some((each.length(), each.fit(english)?)));
        let closest = fitting.max_by_key(|(length, _)| *length);
        closest.map_or_else(|| Message::verbatim(english), |(_, message)| message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message;

    #[test]
    fn every_template_is_recognised_whatever_its_first_argument_holds() {
        assert!(TEMPLATES.len() > 50);
        for Template { key, gaps, .. } in TEMPLATES.iter() {
            let argument = |(at, &(name, _)): (usize, &(&'static str, _))| match (at, name) {
                (_, NESTED) => (name, message!("table-checksum").into()),
                (0, _) => (name, "” at character 1. {a}".into()),
                _ => (name, "17".into()),
            };
            let message =
                Message { key, arguments: gaps.iter().enumerate().map(argument).collect() };
            assert_eq!(Message::recognise(&message.to_string()), message);
        }
        assert_eq!(Message::recognise("Something else"), Message::verbatim("Something else"));
    }
}
