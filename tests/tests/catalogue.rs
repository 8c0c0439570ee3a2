//! Every language has every message, and the code uses just those.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use regex::Regex;
use untwist_engine::words::{Argument, Language};
use untwist_tests::catalogue::{files, keys, words_in};
use untwist_tests::{Untwist, workspace_root};

fn matches<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    static COMPILED: Mutex<BTreeMap<String, Regex>> = Mutex::new(BTreeMap::new());
    let mut compiled = COMPILED.lock().unwrap();
    let pattern = compiled.entry(pattern.into()).or_insert_with(|| Regex::new(pattern).unwrap());
    pattern.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

/// The text of each message, with its attributes.
fn messages(tag: &str) -> BTreeMap<(String, &'static str), &'static str> {
    let message = Regex::new(r"(?m)^([a-z][[:word:]-]*) =(.*(?:\n+ .*)*)").unwrap();
    let mut found = BTreeMap::new();
    for (file, text) in files(tag) {
        for (_, [key, text]) in message.captures_iter(text).map(|each| each.extract()) {
            assert!(found.keys().all(|(_, other)| *other != key), "{tag} has {key} twice");
            found.insert((file.clone(), key), text);
        }
    }
    found
}

/// The product's code, without its tests and what is generated.
fn code_in(folder: &Path) -> String {
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().display().to_string();
        if ["tests", "testing", "gen", "keys.ts"].contains(&&*name) || name.ends_with(".test.ts") {
            String::new()
        } else if entry.path().is_dir() {
            code_in(&entry.path())
        } else if [".rs", ".ts", ".svelte"].iter().any(|end| name.ends_with(end)) {
            let code = fs::read_to_string(entry.path()).unwrap();
            let lines = code.lines().take_while(|&line| line != "#[cfg(test)]");
            lines.filter(|line| !line.trim_start().starts_with("//")).collect()
        } else {
            String::new()
        }
    };
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english = messages("en");
    let parts = [
        r"\$([[:word:]]+)",
        r"(?m)^ +\.([[:word:]]+) =",
        r"(?m)^ +\*?\[([[:word:]]+)\]",
        "(</?b>)",
    ];
    assert_eq!(english.len(), keys("en").len());
    for tag in Language::ALL.map(Language::tag) {
        let other = messages(tag);
        assert_eq!(
            (keys(tag), Vec::from_iter(other.keys())),
            (keys("en"), Vec::from_iter(english.keys()))
        );
        let all = String::from_iter(other.values().copied());
        let names = matches(parts[0], &all).into_iter();
        let arguments: Vec<_> = names.map(|name| (name, Argument::from("1"))).collect();
        for (name, text) in &other {
            for part in parts {
                assert_eq!(matches(part, text), matches(part, english[name]), "{tag}: {name:?}");
            }
            let words = words_in(tag, name.1, &arguments);
            assert!(!words.contains(['{', '}']), "{tag}: {words}");
        }
    }
}

/// The interface's keys are a type, so its compiler finds those that are missing.
#[test]
fn no_message_is_missing_and_none_is_unused() {
    let [rust, interface] =
        ["src-tauri", "ui/src"].map(|folder| code_in(&workspace_root().join(folder)));
    let keys = keys("en");
    let families: BTreeSet<_> =
        keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    // This one is an alias of a flag.
    let rust = rust.replace("no-equal-neighbors", "");
    let is_like_a_key =
        |text: &&str| text.split_once('-').is_some_and(|(family, _)| families.contains(family));
    let mut asked = matches(r#"(?:message!|say!|english)\(\s*"([[:word:]-]+)""#, &rust);
    asked.extend(matches(r#""([a-z0-9-]+)""#, &rust).into_iter().filter(is_like_a_key));
    assert_eq!(Vec::from_iter(asked.difference(&keys)), [&""; 0], "these are missing");

    let catalogue = String::from_iter(messages("en").into_values());
    let mut used = asked;
    used.extend(matches(r#"['"]([a-z0-9-]+)['"]"#, &interface));
    used.extend(matches(r"\{ ([a-z-]+) \}", &catalogue));
    let unused = keys.difference(&used).filter(|key| !key.starts_with("help-"));
    assert_eq!(Vec::from_iter(unused), [&""; 0], "these are unused");
}

#[test]
fn the_help_shows_all_of_its_messages_and_leaves_no_flag_without_one() {
    let untwist = Untwist::default();
    let commands = [
        "apply",
        "check",
        "completions",
        "count",
        "hardness",
        "manual",
        "scan",
        "scramble",
        "serve",
        "solve",
        "tables",
        "times",
    ];
    let bare =
        Regex::new(r"(?m)^ +--[a-z-]+( <[[:word:]]+>)?\s*(\n +--|\[default: [[:word:]]+\]$)")
            .unwrap();
    for tag in Language::ALL.map(Language::tag) {
        let help = |arguments: &[&str]| {
            untwist_tests::Run::of(untwist.command(arguments).env("LANGUAGE", tag)).stdout
        };
        let pages: Vec<_> = commands
            .iter()
            .map(|command| help(&[command, "--help"]))
            .chain([help(&["--help"])])
            .collect();
        assert_eq!(bare.find(&pages.concat()).map(|flag| flag.as_str()), None);
        let squeezed = |text: &str| String::from_iter(text.split_whitespace());
        let shown = squeezed(&pages.concat());
        for ((_, key), text) in
            messages(tag).into_iter().filter(|((file, _), _)| file == "help.ftl")
        {
            let attributes = matches(r"(?m)^ +(\.[[:word:]]+) =", text).into_iter().chain([""]);
            for key in attributes.map(|attribute| format!("{key}{attribute}")) {
                let words =
                    words_in(tag, &key, &[("cubes", "200".into()), ("descents", "4".into())]);
                assert!(shown.contains(&squeezed(&words)), "{tag}: {key} is unused");
            }
        }
    }
}
