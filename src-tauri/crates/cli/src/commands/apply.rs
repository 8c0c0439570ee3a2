//! `untwist apply`

use untwist_requests::{Applied, Apply, Failure, say};

use crate::net;
use crate::output::Output;

pub const EXAMPLES: &str = "\
untwist apply \"R U R' U'\"
untwist apply \"[R, U]6\" --json
untwist apply \"3Rw U2 2F'\" --size 7
untwist apply \"R++ D-- U'\" --puzzle megaminx
untwist apply \"F' (R U)\" --niss --from \"R U F\"
untwist apply \"R'\" --from \"WGWG RRRR GYGY YBYB OOOO WBWB\"";

pub fn run(request: &Apply, output: &mut Output) -> Result<(), Failure> {
    let applied @ Applied { entry, note } = &request.run()?;
    output.note(note);
    output.print(
        || applied.json(),
        |output| {
            let verdict =
                entry.stickers.is_solved().then(|| format!("\n{}", say!("command-solved")));
            format!(
                "{}\n\n{}{}",
                net::draw(entry, &[], output.coloured),
                entry.write(),
                verdict.unwrap_or_default()
            )
        },
    );
    Ok(())
}
