//! `untwist apply`

use clap::Args;
use serde_json::json;
use untwist_engine::cube::algorithm::Niss;
use untwist_engine::cube::{Entry, notation};

use crate::args::Which;
use crate::failure::Failure;
use crate::language::say;
use crate::net;
use crate::note::Note;
use crate::output::Output;

const EXAMPLES: &str = "\
untwist apply \"R U R' U'\"
untwist apply \"[R, U]6\" --json
untwist apply \"3Rw U2 2F'\" --size 7
untwist apply \"R++ D-- U'\" --puzzle megaminx
untwist apply \"F' (R U)\" --niss --from \"R U F\"
untwist apply \"R'\" --from \"WGWG RRRR GYGY YBYB OOOO WBWB\"";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    moves: String,
    #[command(flatten)]
    which: Which,
    #[arg(long, value_name = "CUBE")]
    from: Option<String>,
    #[arg(long)]
    niss: bool,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (Arguments { moves, from, niss, .. }, puzzle) = (arguments, arguments.which.named());
    let apply = |moves: &str| untwist_engine::apply(moves, from.as_deref(), puzzle);
    let start =
        apply("").map_err(|error| Failure::in_text(error, from.as_ref().unwrap_or(moves), None))?;
    let with_niss = |start: Entry| {
        apply(&notation::write(&Niss::read(moves, start.stickers.puzzle())?.written_out()))
    };
    let entry = if *niss { with_niss(start) } else { apply(moves) };
    let entry = entry.map_err(|error| Failure::in_text(error, moves, None))?;
    let solved = entry.stickers.is_solved();
    let note = Note::on(moves, Some(entry.stickers.puzzle()));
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
