//! `untwist apply`

use clap::Args;
use serde_json::json;
use untwist_engine::cube::Size;

use crate::args::size_parser;
use crate::failure::Failure;
use crate::net;
use crate::note::Note;
use crate::output::Output;

const HELP: &str = "\
Examples:
  untwist apply \"R U R' U'\"
  untwist apply \"[R, U]6\" --json
  untwist apply \"R'\" --from \"WGWG RRRR GYGY YBYB OOOO WBWB\"

Moves: R R' R2, wide Rw or r, slices M E S, rotations x y z, groups (R U)3,
(R U)x3 and (R U)', commutators [R, U], conjugates [R: U], and // comments.
A link to alg.cubing.net or Twizzle gives its moves.";

#[derive(Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// The moves, in WCA or SiGN notation
    moves: String,
    /// The cube's size; stickers give their own, and otherwise it is 3
    #[arg(long, value_parser = size_parser())]
    size: Option<Size>,
    /// Start from these stickers instead of a solved cube, and keep their symbols
    #[arg(long, value_name = "STICKERS")]
    from: Option<String>,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let Arguments { moves, size, from } = arguments;
    let entry = untwist_engine::apply(moves, from.as_deref(), *size).map_err(|error| {
        let faulty = from.as_ref().filter(|_| error.span().is_none()).unwrap_or(moves);
        Failure::in_text(error, faulty, None)
    })?;
    let solved = entry.stickers.is_solved();
    let note = Note::on(moves);
    note.print(output);
    output.print(
        || note.added_to(json!({ "facelets": entry.write(), "solved": solved })),
        |output| {
            let verdict = if solved { "\nThe cube is solved." } else { "" };
            format!("{}\n\n{}{verdict}", net::draw(&entry, &[], output.coloured), entry.write())
        },
    );
    Ok(())
}
