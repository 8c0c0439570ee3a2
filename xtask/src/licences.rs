//! The licences of all that Untwist is built from: their check, and their notices for an installer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use spdx::{Expression, ParseMode};

use crate::interface;
use crate::process::{Outcome, cargo, output_of, workspace_root};

const PERMISSIVE: [&str; 15] = [
    "0BSD",
    "Apache-2.0",
    "BlueOak-1.0.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "NCSA",
    "OFL-1.1",
    "Python-2.0",
    "Unicode-3.0",
    "Zlib",
];

/// The MPL binds only changes to a package's own files, and these are used unchanged. Tauri needs
/// the crates, but for `webdriver`, which like axe only runs in tests.
const UNDER_THE_MPL: [&str; 7] = [
    "axe-core",
    "cssparser",
    "cssparser-macros",
    "dtoa-short",
    "option-ext",
    "selectors",
    "webdriver",
];

struct Package {
    name: String,
    licence: String,
    folder: PathBuf,
}

/// Checks every crate and npm package, for every platform, those of the tests and tools included.
pub fn check() -> Outcome {
    let packages: Vec<Package> = crates()?.into_iter().chain(npm_packages(true)?).collect();
    let refused = packages.iter().filter(|package| !is_allowed(&package.name, &package.licence));
    let refused: Vec<String> =
        refused.map(|each| format!("{} ({})", each.name, each.licence)).collect();
    if !refused.is_empty() {
        return Err(format!("these have no allowed licence: {}", refused.join(", ")).into());
    }
    eprintln!("All {} packages have an allowed licence.", packages.len());
    Ok(())
}

/// Untwist's licences, and then those of what is inside it on a platform, each text once.
pub fn notices(target: &str) -> Outcome<String> {
    let tree = output_of(
        cargo("tree")
            .args(["--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"])
            .args(["--target", target, "-p", "untwist-app", "-p", "untwist-cli"]),
    );
    let tree = tree.ok_or("`cargo tree` failed")?;
    let inside: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    let crates = crates()?.into_iter().filter(|package| inside.contains(&*package.name));

    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for Package { name, licence, folder } in crates.chain(npm_packages(false)?) {
        let mut texts = licence_texts(&folder);
        if texts.is_empty() {
            texts.push(format!("Under {licence}. Its package has no licence file of its own."));
        }
        texts.into_iter().for_each(|text| _ = users.entry(text).or_default().insert(name.clone()));
    }
    let mut notices =
        vec!["Untwist is under the MIT or the Apache-2.0 licence, as you choose.".to_owned()];
    notices.extend(licence_texts(workspace_root()));
    notices
        .push("It includes these packages. Their source is published under the same names.".into());
    notices.extend(
        users
            .into_iter()
            .map(|(text, names)| format!("{}\n\n{text}", Vec::from_iter(names).join(", "))),
    );
    Ok(notices.join(&format!("\n\n{}\n\n", "=".repeat(78))) + "\n")
}

fn is_allowed(name: &str, licence: &str) -> bool {
    let allows =
        |id: &str| PERMISSIVE.contains(&id) || id == "MPL-2.0" && UNDER_THE_MPL.contains(&name);
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|required| required.license.id().is_some_and(|id| allows(id.name)))
    })
}

fn crates() -> Outcome<Vec<Package>> {
    let listed =
        output_of(cargo("metadata").args(["--locked", "--all-features", "--format-version", "1"]));
    let metadata: Value = serde_json::from_str(&listed.ok_or("`cargo metadata` failed")?)?;
    let packages = metadata["packages"].as_array().ok_or("`cargo metadata` lists no packages")?;
    let package = |listed: &Value| Package {
        name: text(&listed["name"]),
        licence: text(&listed["license"]),
        folder: Path::new(&text(&listed["manifest_path"])).with_file_name(""),
    };
    Ok(packages.iter().filter(|listed| !listed["source"].is_null()).map(package).collect())
}

fn npm_packages(with_tools: bool) -> Outcome<Vec<Package>> {
    let lock: Value =
        serde_json::from_slice(&fs::read(interface::folder().join("package-lock.json"))?)?;
    let packages = lock["packages"].as_object().ok_or("package-lock.json lists no packages")?;
    let package = |(path, listed): (&String, &Value)| {
        let name = path.rsplit_once("node_modules/")?.1.to_owned();
        let package = Package {
            name,
            licence: text(&listed["license"]),
            folder: interface::folder().join(path),
        };
        (with_tools || listed["dev"] != true).then_some(package)
    };
    Ok(packages.iter().filter_map(package).collect())
}

fn licence_texts(folder: &Path) -> Vec<String> {
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let files: BTreeSet<PathBuf> = files.filter(is_licence).collect();
    files
        .iter()
        .filter_map(|path| Some(fs::read_to_string(path).ok()?.trim().replace('\r', "")))
        .collect()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::is_allowed;

    #[test]
    fn a_package_needs_one_way_to_be_used_that_is_wholly_permissive() {
        for licence in
            ["MIT", "MIT/Apache-2.0", "GPL-3.0-only OR MIT", "(MIT OR Zlib) AND Unicode-3.0"]
        {
            assert!(is_allowed("any", licence), "{licence}");
        }
        for licence in ["", "GPL-3.0-only", "MIT AND LGPL-2.1-only", "MPL-2.0", "see the file"] {
            assert!(!is_allowed("any", licence), "{licence}");
        }
        assert!(is_allowed("selectors", "MPL-2.0"));
    }
}
