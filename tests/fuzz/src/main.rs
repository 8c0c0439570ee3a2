//! The fuzzer. `UNTWIST_FUZZ` names the parser.

#![no_main]

use std::sync::LazyLock;

use untwist_fuzz::{PARSERS, Parser};

static CHOSEN: LazyLock<&Parser> = LazyLock::new(|| {
    let name = std::env::var("UNTWIST_FUZZ").unwrap_or_default();
    PARSERS.iter().find(|parser| parser.name == name).expect("UNTWIST_FUZZ names a parser")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    (CHOSEN.check)(bytes);
});
