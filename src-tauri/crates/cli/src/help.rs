//! Puts the words of `help.ftl` on the command line's definition. Only help and errors need them.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use untwist_engine::analysis::SampleCounts;
use untwist_engine::count::Method;
use untwist_requests::say;

use crate::language::LANGUAGE;

pub fn described(command: Command) -> Command {
    let key = format!("help-{}", command.get_name());
    let text = |attribute: &str| {
        let of = |key: &str| words_for(&format!("{key}.{attribute}"));
        of(&key).or_else(|| of("help-shared"))
    };
    let examples = command.get_after_help().map(|examples| {
        let lines = examples.to_string();
        lines.lines().fold(say!("help-shared"), |so_far, line| format!("{so_far}\n  {line}"))
    });
    let after_help: Vec<String> = examples.into_iter().chain(text("notes")).collect();
    let command =
        if after_help.is_empty() { command } else { command.after_help(after_help.join("\n\n")) };
    command
        .about(words_for(&key).unwrap_or_default())
        .mut_args(|argument| described_argument(argument, text))
        .mut_subcommands(described)
}

fn described_argument(argument: Arg, text: impl Fn(&str) -> Option<String>) -> Arg {
    let (help, values) = (text(argument.get_id().as_str()), argument.get_possible_values());
    let argument = help.into_iter().fold(argument, Arg::help);
    if values.iter().all(|value| text(value.get_name()).is_none()) {
        return argument;
    }
    let values = values.into_iter().map(|value| {
        let help = text(value.get_name()).unwrap_or_default();
        value.help(help)
    });
    argument.value_parser(PossibleValuesParser::new(values))
}

fn words_for(key: &str) -> Option<String> {
    let [cubes, descents] =
        [Method::Sample, Method::Tree].map(|method| SampleCounts::of(method).quick / 1_000_000);
    LANGUAGE.catalogue().format(key, &[("cubes", cubes.into()), ("descents", descents.into())])
}
