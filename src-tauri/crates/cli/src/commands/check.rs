//! `untwist check`

use clap::Args;
use serde_json::json;
use untwist_engine::cube::{Entry, Palette};

use crate::args::Reading;
use crate::failure::Failure;
use crate::language::say;
use crate::net;
use crate::output::{Output, puzzle_field};

const EXAMPLES: &str = "\
untwist check \"WGWG RRRR GYGY YBYB OOOO WBWB\"
untwist check \"R U M' y\" --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    cube: String,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let stickers = arguments.reading.checked(&arguments.cube)?;
    let puzzle = stickers.puzzle();
    let entry = Entry { stickers, palette: Palette::face_letters(puzzle) };
    let note = arguments.reading.note(&arguments.cube, None);
    note.print(output);
    let (field, name) = puzzle_field(puzzle);
    output.print(
        || note.added_to(json!({ "facelets": entry.write(), field: name })),
        |output| {
            let net = net::draw(&entry, &[], output.coloured);
            format!("{net}\n\n{}\n{}", entry.write(), say!("command-solvable", size = puzzle))
        },
    );
    Ok(())
}
