//! Says how large a table is before it is built, and shows its progress.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{DecimalBytes, ProgressBar};
use untwist_engine::tables::Building;

use crate::output::print_error;

/// Smaller tables are built before anyone could read about them.
const WORTH_A_WORD: u64 = 250_000_000;

/// Announces a large table once, on standard error, and puts its progress in a bar's message.
pub fn show(building: Building, bar: &ProgressBar) {
    static ANNOUNCED: AtomicU64 = AtomicU64::new(0);
    let size = DecimalBytes(building.bytes);
    if building.bytes >= WORTH_A_WORD
        && ANNOUNCED.swap(building.bytes, Ordering::Relaxed) != building.bytes
    {
        let cancel = if std::io::stderr().is_terminal() { " Ctrl+C cancels." } else { "" };
        bar.suspend(|| {
            print_error(&format!(
                "Building a table of {size}, which takes about {:.0} s.{cancel}",
                building.seconds.ceil()
            ))
        });
    }
    bar.set_message(format!("(building a table of {size}: {:.0}%)", 100.0 * building.done));
}
