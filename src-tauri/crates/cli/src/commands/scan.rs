//! `untwist scan`

use untwist_engine::cube::Colour;
use untwist_engine::facelets;
use untwist_requests::{Faces, Failure, Scan, Scanned, say};

use crate::net;
use crate::output::Output;

pub const EXAMPLES: &str = "\
untwist scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg
untwist scan corner.jpg opposite-corner.jpg --json
untwist scan front.jpg right.jpg left.jpg bottom.jpg --puzzle pyraminx
untwist scan --faces photo.jpg";

pub fn run(request: &Scan, output: &mut Output) -> Result<(), Failure> {
    if request.faces {
        for faces in request.each_photo() {
            let faces = faces?;
            output.print(|| faces.json(), |_| initials(&faces));
        }
        return Ok(());
    }
    let scanned @ Scanned { entry, unsure } = &request.run()?;
    output.print(
        || scanned.json(),
        |output| {
            let verdict = match unsure.len() {
                0 => say!("command-solvable", size = entry.stickers.puzzle()),
                count => say!("command-scan-unsure", count),
            };
            format!(
                "{}\n\n{}\n{verdict}",
                net::draw(entry, unsure, output.coloured),
                facelets(&entry.stickers)
            )
        },
    );
    Ok(())
}

fn initials(Faces { view, .. }: &Faces) -> String {
    let rows = |face: &Vec<Colour>| {
        let mut initials = face.iter().map(|colour| colour.initial().to_string());
        let row = |length| Vec::from_iter(initials.by_ref().take(length)).join(" ");
        Vec::from_iter(view.rows().into_iter().map(row)).join("\n")
    };
    Vec::from_iter(view.colours().iter().map(rows)).join("\n\n")
}
