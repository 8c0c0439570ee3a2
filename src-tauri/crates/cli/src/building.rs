//! Says how large a table is before it is built, and shows its progress.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{DecimalBytes, ProgressBar};
use untwist_engine::tables::Building;
use untwist_requests::say;

use crate::language::digits;
use crate::output::print_error;

/// Smaller tables are built before anyone could read about them.
const WORTH_A_WORD: u64 = 250_000_000;

/// Announces a large table once, on standard error, and puts its progress in a bar's message.
pub fn show(building: Building, bar: &ProgressBar) {
    static ANNOUNCED: AtomicU64 = AtomicU64::new(0);
    let size = digits(DecimalBytes(building.bytes).to_string());
    if building.bytes >= WORTH_A_WORD
        && ANNOUNCED.swap(building.bytes, Ordering::Relaxed) != building.bytes
    {
        let mut warning =
            say!("command-will-build", size = &*size, seconds = building.seconds.ceil() as u64);
        if std::io::stderr().is_terminal() {
            warning = say!("sentences", first = warning, second = say!("command-how-to-cancel"));
        }
        bar.suspend(|| print_error(&warning));
    }
    bar.set_message(say!("command-building", size, percent = building.percent()));
}
