//! The API as a host drives it: JSON in, and JSON out.

#![cfg(test)]

mod algorithms;
mod amending;
mod backup;
mod closing;
mod colours;
mod course;
mod drafts;
mod entering;
mod events;
mod learning;
mod saving;
mod storage;
mod times;
mod times_files;
mod trainer;

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, from_value, json};
use untwist_api::{Api, ChosenFile, Problem};
use untwist_engine::Engine;
use untwist_engine::platform::{Folder, Storage};

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
        .unwrap()
}

/// An argument of a request.
fn wire<T: serde::de::DeserializeOwned>(value: Value) -> T {
    from_value(value).unwrap()
}

fn data_of(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["data"].take()
}

/// A document with its stickers as files hold them.
fn packed(value: &Value) -> Value {
    let initial =
        |colour: &Value| colour.as_str().map_or(".".into(), |name| name[..1].to_uppercase());
    match value {
        Value::Array(items) if items.len() >= 24 && !items[0].is_object() => {
            json!(String::from_iter(items.iter().map(initial)))
        }
        Value::Array(items) => items.iter().map(packed).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key, packed(field))).collect(),
        other => other.clone(),
    }
}

/// A window that has started on a folder.
struct Window {
    api: Api,
    saved: Value,
    /// As the page has last saved them.
    settings: RefCell<Value>,
    warnings: Value,
}

impl Window {
    fn open(folder: &Path) -> Window {
        Window::on(Folder::new(folder.into()))
    }

    fn on(storage: impl Storage + 'static) -> Window {
        let api = Api::new(Engine::new(None), Arc::new(storage));
        let start = json!(api.start().unwrap());
        let settings = RefCell::new(start["saved"]["settings"].clone());
        Window {
            api,
            saved: packed(&start["saved"]),
            settings,
            warnings: start["warnings"].clone(),
        }
    }

    fn back_up(&self, waiting: Value) -> String {
        let settings = wire(data_of(&fixture("settings-2.json")));
        self.api.back_up(settings, wire(waiting), Vec::new()).unwrap().contents
    }

    /// Gives any warning, or the problem.
    fn change(&self, name: &str, data: Value, kept: Value) -> Result<Value, Value> {
        let saved = if name == "settings" {
            let before = self.settings.replace(data.clone());
            self.api.save_settings(from_value(before).unwrap_or(wire(data.clone())), wire(data))
        } else {
            let change = json!({ "document": { "name": name, "data": data }, "kept": kept });
            self.api.save_page(from_value(change).unwrap())
        };
        saved.map(|warning| json!(warning)).map_err(|problem| json!(problem))
    }

    fn restore(&self, backup: impl AsRef<[u8]>) -> Result<(), Problem> {
        self.api.restore(ChosenFile::new("backup.json", backup))
    }

    fn save(&self, name: &str, data: Value) -> Result<Value, Value> {
        self.change(name, data, json!([]))
    }
}
