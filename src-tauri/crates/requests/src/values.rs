//! The values that flags take.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use untwist_engine::Error;
use untwist_engine::analysis::Rule;
use untwist_engine::cube::{Ability, Event, Puzzle};
use untwist_engine::words::message;

use crate::say;

/// Which stickers count as neighbours.
#[derive(Clone, Copy, ValueEnum)]
#[expect(missing_docs, reason = "their help is in the catalogue")]
pub enum RuleName {
    Sides,
    Diagonals,
}

impl From<RuleName> for Rule {
    fn from(name: RuleName) -> Rule {
        match name {
            RuleName::Sides => Rule::Sides,
            RuleName::Diagonals => Rule::Diagonals,
        }
    }
}

/// Only the 2x2 and the 3x3 have the diagonal rule.
pub fn check_rule(puzzle: Puzzle, rule: Rule) -> Result<(), Error> {
    let is_known = rule == Rule::Sides || puzzle.can(Ability::Count);
    is_known.then_some(()).ok_or_else(|| Error::Unsupported(message!("count-sides-only", puzzle)))
}

/// A whole number, from text such as `2500000`, `2,500,000`, `2.5e6` or `2.5M`.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_lowercase().replace([',', '_', ' '], "");
    let scientific = text.replace('k', "e3").replace('m', "e6").replace(['g', 'b'], "e9");
    let whole = |number: &f64| number.fract() == 0.0 && *number >= 1.0;
    let number = scientific.parse::<f64>().ok().filter(whole);
    number.map(|number| number as u64).ok_or_else(|| say!("command-give-count"))
}

/// Any cube of the registry. What a command cannot do for it is an error of that command.
pub(crate) fn size_parser() -> impl TypedValueParser<Value = Puzzle> {
    let value = |puzzle: Puzzle| {
        Some(PossibleValue::new(puzzle.name().split_once('x')?.0).alias(puzzle.name()))
    };
    PossibleValuesParser::new(Puzzle::all().filter_map(value))
        .map(|side| Puzzle::named(&side).unwrap_or(Puzzle::usual()))
}

/// The other puzzles, by their names. A cube's name is taken too.
pub(crate) fn puzzle_parser() -> impl TypedValueParser<Value = Puzzle> {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| Puzzle::all().map(|it| it.name().to_lowercase()).collect());
    let value = |(at, puzzle): (usize, Puzzle)| {
        PossibleValue::new(&*NAMES[at])
            .alias(Event::of(puzzle).id)
            .hide(puzzle.cube_side().is_some())
    };
    PossibleValuesParser::new(Puzzle::all().enumerate().map(value)).map(|name| {
        Puzzle::named(&name).or(Event::named(&name).map(Event::puzzle)).unwrap_or(Puzzle::usual())
    })
}

/// A number of threads.
pub fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse::<NonZeroUsize>().ok().filter(|threads| threads.get() <= 1024);
    threads.ok_or_else(|| say!("command-give-threads"))
}

/// Bytes, from text such as `512M`, `2G` or `1.5GiB`.
pub fn parse_memory(text: &str) -> Result<u64, String> {
    let text = text.to_ascii_uppercase();
    let text = text.strip_suffix("IB").or(text.strip_suffix('B')).unwrap_or(&text);
    let (number, power) = (["K", "M", "G", "T"].iter().zip(1..))
        .find_map(|(unit, power)| Some((text.strip_suffix(unit)?, power)))
        .unwrap_or((text, 0));
    let bytes = number.trim().parse::<f64>().ok().map(|number| number * 1024f64.powi(power));
    let bytes = bytes.filter(|bytes| bytes.is_finite() && *bytes >= 1.0);
    bytes.map(|bytes| bytes as u64).ok_or_else(|| say!("command-give-memory"))
}

#[cfg(test)]
mod tests {
    use super::{parse_count, parse_memory};

    #[test]
    fn counts_are_read_as_people_write_them() {
        assert_eq!(
            ["2500000", "2,500,000", "2_500_000", "2.5e6", "2.5M"].map(parse_count),
            [2_500_000; 5].map(Ok)
        );
        assert!(
            ["", "0", "-1", "1.5", "inf", "nan", "many"]
                .iter()
                .all(|text| parse_count(text).is_err())
        );
    }

    #[test]
    fn memory_sizes_are_read_as_people_write_them() {
        let sizes = ["2G", "2gb", "2 GiB", "2048M", "2147483648"].map(parse_memory);
        assert_eq!(sizes, [2 << 30; 5].map(Ok));
        assert_eq!(parse_memory("1.5k"), Ok(1536));
        assert!(["", "G", "-1G", "0", "inf", "2X"].iter().all(|text| parse_memory(text).is_err()));
    }
}
