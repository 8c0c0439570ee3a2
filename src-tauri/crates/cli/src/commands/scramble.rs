//! `untwist scramble`

use untwist_engine::cube::notation;
use untwist_engine::{Engine, map_in_order};
use untwist_requests::{Failure, Scramble, say};

use crate::output::{Output, stream_progress};

pub const EXAMPLES: &str = "\
untwist scramble
untwist scramble --size 2 --count 12 --seed 2026
untwist scramble --event 333bf
untwist scramble --puzzle skewb
untwist scramble --no-equal-neighbours --json";

pub fn run(request: &Scramble, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let done = say!("command-scrambles-done", done = "{human_pos}", all = "{human_len}");
    let progress = stream_progress(&format!("{{bar:30}} {done}"), request.count);
    map_in_order(0..request.count, request.threads, request.drawing(engine)?, |mut results| {
        while let Some(scramble) = results.next(|| output.flush()).transpose()? {
            output.print(|| scramble.json(), |_| notation::write(&scramble.moves));
            progress.inc(1);
        }
        Ok(())
    })
}
