//! The arguments that several commands share.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use untwist_engine::cube::{Cube, Entry, Event, Puzzle, ReadAs, Stickers};
use untwist_engine::{Error, Metric};

use crate::failure::Failure;
use crate::language::say;
use crate::note::Note;

// Which puzzle is meant, if one is named.
#[derive(Args)]
pub struct Which {
    #[arg(long, value_parser = size_parser())]
    size: Option<Puzzle>,
    #[arg(long, value_parser = puzzle_parser(), ignore_case = true, conflicts_with = "size")]
    puzzle: Option<Puzzle>,
}

impl Which {
    pub fn named(&self) -> Option<Puzzle> {
        self.size.or(self.puzzle)
    }

    pub fn or_usual(&self) -> Puzzle {
        self.named().unwrap_or(Puzzle::usual())
    }
}

// How to read a `CUBE`.
#[derive(Args)]
pub struct Reading {
    #[command(flatten)]
    which: Which,
    #[arg(long = "as", value_name = "FORM")]
    form: Option<Form>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    #[value(alias = "stickers")]
    Facelets,
    Scramble,
}

impl Reading {
    pub fn note(&self, text: &str, listed: Option<Puzzle>) -> Note {
        if matches!(self.form, Some(Form::Facelets)) {
            Note::default()
        } else {
            Note::on(text, self.which.named().or(listed))
        }
    }

    /// The stickers of a cube that has been read, in real colours. A scramble has white on top and green in front.
    pub fn colours(&self, text: &str, cube: &Cube) -> Result<Stickers, Failure> {
        let Entry { stickers, palette } = self.entry(text, cube)?;
        let colours = palette.real_colours(&stickers);
        Ok(Stickers::from_fn(cube.size(), |at| colours[at].map_or(u8::MAX, |colour| colour as u8)))
    }

    /// A cube that has been read, in the symbols that it was written in.
    pub fn entry(&self, text: &str, cube: &Cube) -> Result<Entry, Failure> {
        Ok(untwist_engine::read_entry(text, self.read_as(), Some(cube.size().into()))?)
    }

    fn read_as(&self) -> Option<ReadAs> {
        self.form.map(|form| match form {
            Form::Facelets => ReadAs::Stickers,
            Form::Scramble => ReadAs::Scramble,
        })
    }

    /// Solvable stickers, as they are written. `listed` is what a file says of its cube, which
    /// `--size` overrules.
    pub fn stickers(&self, text: &str, listed: Option<Puzzle>) -> Result<Stickers, Failure> {
        self.read(text, self.which.named().or(listed), |entry| {
            untwist_engine::check(entry).map(|()| entry.stickers)
        })
    }

    /// The stickers of any puzzle that can be solved, each in the usual colour of its home face.
    pub fn checked(&self, text: &str) -> Result<Stickers, Failure> {
        self.stickers(text, None).map(|stickers| stickers.named_by_faces().unwrap_or(stickers))
    }

    fn read<T>(
        &self,
        text: &str,
        puzzle: Option<Puzzle>,
        take: impl Fn(&Entry) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        let read_as = self.read_as();
        untwist_engine::read_entry(text, read_as, puzzle).and_then(|entry| take(&entry)).map_err(
            |error| {
                let could_be_stickers =
                    || Entry::read(text, Some(ReadAs::Stickers), Puzzle::usual()).is_ok();
                let could_be_moves = || {
                    text.contains(|value: char| value.is_ascii_digit())
                        && text.chars().all(|value| "URFDLB0123456789 ".contains(value))
                        && text.contains(char::is_alphabetic)
                };
                let hint = match error.code() {
                    "sticker_count" => Some("command-how-to-read"),
                    "colour_count" if read_as.is_none() && could_be_moves() => {
                        Some("command-how-to-read")
                    }
                    "notation" if read_as.is_none() && could_be_stickers() => {
                        Some("command-perhaps-stickers")
                    }
                    _ => None,
                };
                Failure::in_text(error, text, hint)
            },
        )
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MetricName {
    Htm,
    Qtm,
}

impl From<MetricName> for Metric {
    fn from(name: MetricName) -> Metric {
        match name {
            MetricName::Htm => Metric::HalfTurn,
            MetricName::Qtm => Metric::QuarterTurn,
        }
    }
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
pub fn size_parser() -> impl TypedValueParser<Value = Puzzle> {
    let value = |puzzle: Puzzle| {
        Some(PossibleValue::new(puzzle.name().split_once('x')?.0).alias(puzzle.name()))
    };
    PossibleValuesParser::new(Puzzle::all().filter_map(value))
        .map(|side| Puzzle::named(&side).unwrap_or(Puzzle::usual()))
}

/// The other puzzles, by their names. A cube's name is taken too.
fn puzzle_parser() -> impl TypedValueParser<Value = Puzzle> {
    let value = |puzzle: Puzzle| {
        let name: &str = puzzle.name().to_lowercase().leak();
        PossibleValue::new(name).alias(Event::of(puzzle).id).hide(puzzle.cube_side().is_some())
    };
    PossibleValuesParser::new(Puzzle::all().map(value)).map(|name| {
        Puzzle::named(&name).or(Event::named(&name).map(Event::puzzle)).unwrap_or(Puzzle::usual())
    })
}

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
