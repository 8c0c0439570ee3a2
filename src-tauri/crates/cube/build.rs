//! Lists those of Unicode's confusables that look like a Latin letter or a prime. The whole table
//! would have to be relocated at every start of the command.

use std::path::Path;
use std::{env, fs};

/// Later planes have ideographs and private characters.
const LAST: char = '\u{1FFFF}';

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let look_alike = |value: char| {
        let skeleton = String::from_iter(unicode_security::skeleton(&value.to_string()));
        let look = skeleton.chars().next()?;
        (look.is_ascii_alphabetic() || skeleton == "'").then_some((value, look))
    };
    let list = format!("{:?}", Vec::from_iter(('\0'..=LAST).filter_map(look_alike)));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("look_alikes.rs"), list)?)
}
