//! The commands, and the arguments that several of them share.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use clap::builder::TypedValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use untwist_engine::Metric;
use untwist_engine::cube::{Cube, Entry, ReadAs, Size};

use crate::commands::{apply, check, completions, count, hardness, scramble, solve, tables};
use crate::failure::Failure;
use crate::note::Note;

const HELP: &str = "\
Examples:
  untwist solve \"R U R' U' F2 D\"
  untwist solve \"WGWG RRRR GYGY YBYB OOOO WBWB\"
  untwist scramble --size 2 --count 5
  untwist count --size 2
  untwist help solve

A CUBE is a scramble, or 24 or 54 stickers in any six symbols. The faces
come in the order U R F D L B, each row by row as it lies on this net:

      U          up
    L F R B      left, front, right, back
      D          down

The exit code is 0 for success, 1 for bad input or no result, 2 for bad usage.";

const HOW_TO_READ: &str = "To say how to read it, add --as facelets|scramble.";

/// Solve, check, scramble and count 2x2 and 3x3 cubes.
#[derive(Parser)]
#[command(name = "untwist", version, after_help = HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object a line, errors too
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve a cube, or a file of cubes
    Solve(solve::Arguments),
    /// Show the stickers after some moves
    Apply(apply::Arguments),
    /// Say whether a cube can be solved, and if not, how to repair it
    Check(check::Arguments),
    /// Draw uniformly random cubes
    Scramble(scramble::Arguments),
    /// Count the cubes on which no two neighbouring stickers have one colour
    Count(count::Arguments),
    /// Compare the shortest solutions of those cubes with those of all cubes
    Hardness(hardness::Arguments),
    /// Manage the cached tables that speed up the 3x3 solver
    Tables(tables::Arguments),
    /// Print the script that lets a shell complete these commands
    Completions(completions::Arguments),
    /// Print the man page
    Manual,
}

/// An argument that starts `- ` is an item of a list, and no flag. It gets an en dash, which reads
/// the same as a cube, so that clap still refuses every flag that it does not know.
pub fn without_bullet(argument: OsString) -> OsString {
    match argument.to_str().and_then(|text| text.strip_prefix('-')) {
        Some(rest) if rest.trim_start_matches('-').starts_with(char::is_whitespace) => {
            format!("–{rest}").into()
        }
        _ => argument,
    }
}

/// How to read a `CUBE`.
#[derive(Args)]
pub struct Reading {
    /// The cube's size; stickers give their own, and a scramble is for a 3x3
    #[arg(long, value_parser = size_parser())]
    size: Option<Size>,
    /// Read the cube this way, instead of guessing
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
    pub fn note(&self, text: &str) -> Note {
        if matches!(self.form, Some(Form::Facelets)) { Note::default() } else { Note::on(text) }
    }

    /// `listed_size` is what a file says of its cube, which `--size` overrules.
    pub fn cube(&self, text: &str, listed_size: Option<Size>) -> Result<Cube, Failure> {
        let read_as = self.form.map(|form| match form {
            Form::Facelets => ReadAs::Stickers,
            Form::Scramble => ReadAs::Scramble,
        });
        untwist_engine::read_cube(text, read_as, self.size.or(listed_size)).map_err(|error| {
            let could_be_stickers =
                || Entry::read(text, Some(ReadAs::Stickers), Size::Three).is_ok();
            let could_be_moves = || {
                text.contains(|value: char| value.is_ascii_digit())
                    && text.chars().all(|value| "URFDLB0123456789 ".contains(value))
                    && text.contains(char::is_alphabetic)
            };
            let hint = match error.code() {
                "sticker_count" => Some(HOW_TO_READ),
                "colour_count" if read_as.is_none() && could_be_moves() => Some(HOW_TO_READ),
                "notation" if read_as.is_none() && could_be_stickers() => {
                    Some("If these are stickers, add --as facelets.")
                }
                _ => None,
            };
            Failure::in_text(error, text, hint)
        })
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MetricName {
    /// Any turn of a face is one move
    Htm,
    /// A half turn is two moves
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
pub fn parse_count(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_lowercase().replace([',', '_', ' '], "");
    let scientific = text.replace('k', "e3").replace('m', "e6").replace(['g', 'b'], "e9");
    let whole = |number: &f64| number.fract() == 0.0 && *number >= 1.0;
    let number = scientific.parse::<f64>().ok().filter(whole);
    number.map(|number| number as u64).ok_or("give a whole number from 1 up, such as 5000 or 2e9")
}

pub fn size_parser() -> impl TypedValueParser<Value = Size> {
    use clap::builder::{PossibleValue, PossibleValuesParser};
    PossibleValuesParser::new([
        PossibleValue::new("2").alias("2x2"),
        PossibleValue::new("3").alias("3x3"),
    ])
    .map(|size| if size.starts_with('2') { Size::Two } else { Size::Three })
}

pub fn parse_threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = text.parse::<NonZeroUsize>().ok().filter(|threads| threads.get() <= 1024);
    threads.ok_or("give a number from 1 to 1024")
}

/// Bytes, from text such as `512M`, `2G` or `1.5GiB`.
pub fn parse_memory(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let text = text.strip_suffix("IB").or(text.strip_suffix('B')).unwrap_or(&text);
    let (number, power) = (["K", "M", "G", "T"].iter().zip(1..))
        .find_map(|(unit, power)| Some((text.strip_suffix(unit)?, power)))
        .unwrap_or((text, 0));
    let bytes = number.trim().parse::<f64>().ok().map(|number| number * 1024f64.powi(power));
    let bytes = bytes.filter(|bytes| bytes.is_finite() && *bytes >= 1.0);
    bytes.map(|bytes| bytes as u64).ok_or("give a size such as 512M or 2G")
}

#[cfg(test)]
mod tests {
    use super::{parse_count, parse_memory};

    #[test]
    fn counts_are_read_as_people_write_them() {
        assert_eq!(
            ["2500000", "2,500,000", "2_500_000", "2.5e6", "2.5M"].map(parse_count),
            [Ok(2_500_000); 5]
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
        assert_eq!(sizes, [Ok(2 << 30); 5]);
        assert_eq!(parse_memory("1.5k"), Ok(1536));
        assert!(["", "G", "-1G", "0", "inf", "2X"].iter().all(|text| parse_memory(text).is_err()));
    }
}
