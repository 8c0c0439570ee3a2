//! `untwist check`

use untwist_requests::{Check, Checked, Failure, say};

use crate::net;
use crate::output::Output;

pub const EXAMPLES: &str = "\
untwist check \"WGWG RRRR GYGY YBYB OOOO WBWB\"
untwist check \"R U M' y\" --json";

pub fn run(request: &Check, output: &mut Output) -> Result<(), Failure> {
    let checked @ Checked { entry, note } = &request.run()?;
    output.note(note);
    output.print(
        || checked.json(),
        |output| {
            let (net, size) = (net::draw(entry, &[], output.coloured), entry.stickers.puzzle());
            format!("{net}\n\n{}\n{}", entry.write(), say!("command-solvable", size))
        },
    );
    Ok(())
}
