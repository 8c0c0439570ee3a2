//! `untwist apply`

use clap::Args;
use serde_json::json;
use untwist_engine::cube::Puzzle;

use crate::args::size_parser;
use crate::failure::Failure;
use crate::language::say;
use crate::net;
use crate::note::Note;
use crate::output::Output;

const EXAMPLES: &str = "\
untwist apply \"R U R' U'\"
untwist apply \"[R, U]6\" --json
untwist apply \"3Rw U2 2F'\" --size 7
untwist apply \"R'\" --from \"WGWG RRRR GYGY YBYB OOOO WBWB\"";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    moves: String,
    #[arg(long, value_parser = size_parser())]
    size: Option<Puzzle>,
    #[arg(long, value_name = "CUBE")]
    from: Option<String>,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let Arguments { moves, size, from } = arguments;
    let entry = untwist_engine::apply(moves, from.as_deref(), *size).map_err(|error| {
        let faulty = from
            .as_ref()
            .filter(|from| untwist_engine::apply("", Some(from), *size).is_err())
            .unwrap_or(moves);
        Failure::in_text(error, faulty, None)
    })?;
    let solved = entry.stickers.is_solved();
    let note = Note::on(moves);
    note.print(output);
    output.print(
        || note.added_to(json!({ "facelets": entry.write(), "solved": solved })),
        |output| {
            let verdict =
                if solved { format!("\n{}", say!("command-solved")) } else { String::new() };
            format!("{}\n\n{}{verdict}", net::draw(&entry, &[], output.coloured), entry.write())
        },
    );
    Ok(())
}
