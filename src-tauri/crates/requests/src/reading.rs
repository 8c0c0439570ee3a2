//! Which puzzle is meant, and how the text of a cube is read.

use clap::{Args, ValueEnum};
use serde_json::Value;
use untwist_engine::Error;
use untwist_engine::cube::{Cube, Entry, Puzzle, ReadAs, Stickers};

use crate::values::{puzzle_parser, size_parser};
use crate::{Failure, Note};

/// Which puzzle is meant, if one is named.
#[derive(Args)]
pub struct Which {
    #[arg(long, value_parser = size_parser())]
    size: Option<Puzzle>,
    #[arg(long, value_parser = puzzle_parser(), ignore_case = true, conflicts_with = "size")]
    puzzle: Option<Puzzle>,
}

impl Which {
    /// The one that is.
    pub fn named(&self) -> Option<Puzzle> {
        self.size.or(self.puzzle)
    }

    /// That, or else the 3x3.
    pub fn or_usual(&self) -> Puzzle {
        self.named().unwrap_or(Puzzle::usual())
    }
}

/// How to read a `CUBE`.
#[derive(Args)]
pub struct Reading {
    #[command(flatten)]
    pub which: Which,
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
        let entry = untwist_engine::read_entry(text, self.read_as(), self.which.named().or(listed));
        let stickers = entry.and_then(|it| untwist_engine::check(&it).map(|()| it.stickers));
        stickers.map_err(|error| self.failure(error, text))
    }

    /// The stickers of any puzzle that can be solved, each in the usual colour of its home face.
    pub fn checked(&self, text: &str) -> Result<Stickers, Failure> {
        self.stickers(text, None).map(|stickers| stickers.named_by_faces().unwrap_or(stickers))
    }

    /// With a hint, if the text may have been meant in the other form.
    fn failure(&self, error: Error, text: &str) -> Failure {
        let could_be_stickers =
            || Entry::read(text, Some(ReadAs::Stickers), Puzzle::usual()).is_ok();
        let could_be_moves = || {
            text.contains(|value: char| value.is_ascii_digit())
                && text.chars().all(|value| "URFDLB0123456789 ".contains(value))
                && text.contains(char::is_alphabetic)
        };
        let hint = match error.code() {
            "sticker_count" => Some("command-how-to-read"),
            "colour_count" if self.form.is_none() && could_be_moves() => {
                Some("command-how-to-read")
            }
            "notation" if self.form.is_none() && could_be_stickers() => {
                Some("command-perhaps-stickers")
            }
            _ => None,
        };
        Failure::in_text(error, text, hint)
    }
}

/// The field that names a puzzle in JSON: a cube's size, or another's name.
pub fn puzzle_field(puzzle: Puzzle) -> (&'static str, Value) {
    match puzzle.cube_side() {
        Some(size) => ("size", size.into()),
        None => ("puzzle", puzzle.name().to_lowercase().into()),
    }
}
