//! The release programs, and this system's installer with both of them in it.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::interface::{self, tauri};
use crate::process::{Outcome, cargo, host, output_of, run, workspace_root};
use crate::{licences, setup};

/// Where the files wait that go into an installer.
const STAGED: &str = "target/package";

pub fn build() -> Outcome {
    setup::for_building()?;
    interface::build()?;
    run(cargo("build").args([
        "--locked",
        "--release",
        "--bins",
        "-p",
        "untwist-app",
        "-p",
        "untwist-cli",
    ]))?;
    println!("Built the app, untwist-app, and the command, untwist, in target/release.");
    Ok(())
}

pub fn package() -> Outcome {
    build()?;
    let (release, staged) =
        (workspace_root().join("target/release"), workspace_root().join(STAGED));
    let (host, suffix) = (host()?, std::env::consts::EXE_SUFFIX);
    let command = release.join(format!("untwist{suffix}"));
    let resources = stage_licences(&host)?;
    // Tauri finds a second program by the triple in its name, and drops that when it installs it.
    fs::copy(&command, staged.join(format!("untwist-{host}{suffix}")))?;
    let mut bundle = json!({ "externalBin": ["../target/package/untwist"] });

    if cfg!(target_os = "linux") {
        let save = |name: &str, arguments: &[&str]| -> Outcome {
            let text =
                output_of(Command::new(&command).args(arguments)).ok_or("the command failed")?;
            Ok(fs::write(staged.join(name), text + "\n")?)
        };
        for shell in ["bash", "zsh", "fish"] {
            save(&format!("untwist.{shell}"), &["completions", shell])?;
        }
        save("untwist.1", &["manual"])?;
        run(Command::new("gzip").args(["-9nf", "untwist.1"]).current_dir(&staged))?;
    } else {
        bundle["resources"] = resources;
    }

    let kind = match std::env::consts::OS {
        "windows" => "nsis",
        "macos" => "dmg",
        _ => "deb",
    };
    let settings = json!({ "bundle": bundle }).to_string();
    run(tauri().args(["bundle", "--ci", "--bundles", kind, "--config", &settings]))?;
    println!("The installer is in target/release/bundle/{kind}.");
    Ok(())
}

/// Writes the licences for a platform, and gives the resources that put them in its bundle.
pub fn stage_licences(target: &str) -> Outcome<Value> {
    let staged = workspace_root().join(STAGED);
    fs::create_dir_all(&staged)?;
    fs::write(staged.join("LICENSES.txt"), licences::notices(target)?)?;
    Ok(json!({ "../target/package/LICENSES.txt": "LICENSES.txt" }))
}
