//! Leaves the stickers out of the study that is built in. They follow from each solution, and
//! would be most of what the web app downloads of it.

use std::path::Path;
use std::{env, fs};

const STUDY: &str = "data/hardness-3x3.jsonl";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={STUDY}");
    let without_stickers = |line: &str| {
        let (before, rest) = line.split_once(r#""facelets":""#)?;
        Some(format!("{before}\"facelets\":\"{}\n", &rest[rest.find('"')?..]))
    };
    let lines: Option<String> = fs::read_to_string(STUDY)?.lines().map(without_stickers).collect();
    let lines = lines.ok_or("a trial has no stickers")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("study.jsonl"), lines)?)
}
