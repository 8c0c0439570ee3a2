//! The API on a platform like a browser's: one thread, a clock of its own, and no files.
//!
//! This is a program of its own, so that no other test starts a thread meanwhile.

#![cfg(test)]

use std::collections::HashMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::{Value, from_value, json};
use untwist_api::Api;
use untwist_engine::platform::{Durability, FileInfo, Lock, Memory, Platform, Storage};
use untwist_engine::{Engine, Error};

#[derive(Debug, Default)]
struct Files(Mutex<HashMap<PathBuf, Vec<u8>>>);

impl Files {
    fn all(&self) -> MutexGuard<'_, HashMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap()
    }

    fn edit(&self, name: &Path, change: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        change(self.all().entry(name.into()).or_default());
        Ok(())
    }
}

impl Storage for Files {
    fn path_of(&self, name: &Path) -> PathBuf {
        name.into()
    }

    fn info(&self, name: &Path) -> Option<FileInfo> {
        Some(FileInfo { bytes: self.all().get(name)?.len() as u64, modified: Duration::ZERO })
    }

    fn open(&self, name: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let bytes = self.all().get(name).ok_or(ErrorKind::NotFound)?.clone();
        let size = bytes.len() as u64;
        Ok((Box::new(Cursor::new(bytes)), size))
    }

    fn replace(&self, name: &Path, parts: &[&[u8]], _: Durability) -> io::Result<()> {
        self.edit(name, |file| *file = parts.concat())
    }

    fn create_new(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.info(name).is_some() {
            Err(ErrorKind::AlreadyExists.into())
        } else {
            self.append(name, bytes)
        }
    }

    fn append(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.edit(name, |file| file.extend(bytes))
    }

    fn truncate(&self, name: &Path, bytes: u64) -> io::Result<()> {
        self.edit(name, |file| file.truncate(bytes as usize))
    }

    fn rename(&self, name: &Path, new_name: &Path) -> io::Result<()> {
        let bytes = self.all().remove(name).ok_or(ErrorKind::NotFound)?;
        self.edit(new_name, |file| *file = bytes)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.all().remove(name);
        Ok(())
    }

    fn lock(&self, _: &Path, _: bool) -> Option<Lock> {
        Some(Box::new(()))
    }
}

#[derive(Default)]
struct Page {
    milliseconds: AtomicU64,
    cache: Files,
}

impl Platform for Page {
    fn now(&self) -> Duration {
        Duration::from_millis(self.milliseconds.fetch_add(10, Ordering::Relaxed))
    }

    fn random_seed(&self) -> Result<u64, Error> {
        Ok(7)
    }

    fn memory(&self) -> Memory {
        Memory { bytes: 256 << 20, is_scarce: true }
    }

    fn cache(&self) -> Option<&dyn Storage> {
        Some(&self.cache)
    }
}

/// Threads are numbered in the order in which they start.
fn number_of_a_new_thread() -> u64 {
    let id = std::thread::spawn(|| ()).thread().id();
    format!("{id:?}").trim_matches(|symbol: char| !symbol.is_ascii_digit()).parse().unwrap()
}

/// The events of a job, which is cancelled at its first if that is wanted.
fn events_of(api: &Arc<Api>, request: Value, cancels: bool) -> Vec<Value> {
    let events = Mutex::new(Vec::new());
    api.clone().start_job(from_value(request.clone()).unwrap(), |event| {
        events.lock().unwrap().push(json!(event));
        if cancels {
            api.cancel_job(&from_value(request.clone()).unwrap());
        }
    })();
    let events = events.into_inner().unwrap();
    assert!(events.iter().rev().skip(1).all(|event| event["kind"] == "progress"));
    events
}

#[test]
fn every_kind_of_work_is_done_without_starting_a_thread() {
    let before = number_of_a_new_thread();
    let (page, data) = (Arc::new(Page::default()), Arc::new(Files::default()));
    let api = Arc::new(Api::new(Engine::on(page.clone()), data));
    let end_of = |request| events_of(&api, request, false).pop().unwrap()["report"].take();
    api.start().unwrap();
    api.warm_up();
    assert!(page.cache.info(Path::new("two-phase-default.table")).is_some());

    let random = json!({ "kind": "random", "puzzle": "3x3", "rule": "sides" });
    let examined = json!(api.examine(from_value(random).unwrap()).unwrap());
    assert_eq!(examined["sides"], json!([]));
    let solve = |colours: &Value, prove| json!({ "kind": "solve", "puzzle": "3x3", "colours": colours, "prove": prove, "metric": "htm", "holdFrontCorner": false });
    let quick = end_of(solve(&examined["cube"]["colours"], false));
    assert_eq!(quick["solution"]["steps"].as_array().unwrap().last().unwrap()["solved"], true);
    let solved = json!(untwist_api::Facts::default())["layouts"][1]["solved"]["colours"].take();
    let played = api.play_moves(
        from_value(solved).unwrap(),
        "F R' D2 B L U' F2 R B' D L2 U F' R2 D'".into(),
        None,
    );
    let proof = end_of(solve(&json!(played.unwrap())["steps"][14]["after"], true));
    assert_eq!(
        json!([proof["solution"]["length"], proof["solution"]["optimal"]]),
        json!([15, true])
    );

    let analysis = |question| json!({ "kind": "analysis", "question": question });
    let count = end_of(analysis(json!({ "method": "exact", "size": "3x3", "rule": "sides" })));
    assert_eq!(count["finding"]["answer"]["count"], "234173555841235");
    let export =
        api.export_finding(from_value(count["finding"].clone()).unwrap(), untwist_api::Format::Csv);
    assert_eq!(export.unwrap().contents.lines().count(), 985);
    assert_eq!(json!(api.saved_findings().unwrap())["findings"][0], count["finding"]);

    let endless = json!({ "method": "tree", "size": "3x3", "rule": "sides", "samples": 1u64 << 45, "seed": "1" });
    let study = json!({ "method": "hardness", "samples": 1010, "seed": "1" });
    for question in [endless, study] {
        let events = events_of(&api, analysis(question), true);
        assert_eq!(
            json!([events[0]["report"]["finding"]["partial"], events[1]["kind"]]),
            json!([true, "cancelled"])
        );
    }
    assert_eq!(end_of(json!({ "kind": "table" }))["percent"], 100);
    assert_eq!(number_of_a_new_thread(), before + 1);
}
