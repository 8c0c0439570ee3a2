//! The changes to a document since it was last written whole, one JSON object a line.
//!
//! They work on plain JSON, so a journal is replayed before its document is migrated.

use crate::store::Unusable;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use specta::Type;
use twox_hash::XxHash3_64;

use crate::wire::Colours;

const VERSION: u64 = 1;

/// Items that stay in one of a document's lists. Those of one list come in order.
#[derive(Serialize, Deserialize, Type)]
pub struct Kept {
    list: String,
    /// Where the first of them was.
    from: u32,
    /// Where it is now.
    to: u32,
    count: u32,
}

/// A document whose lists lack the items that are kept.
#[derive(Serialize, Deserialize)]
pub(super) struct Change {
    data: Value,
    kept: Vec<Kept>,
}

impl Change {
    pub fn new(mut data: Value, kept: Vec<Kept>) -> Change {
        Colours::pack_all(&mut data);
        Change { data, kept }
    }

    pub fn is_whole(&self) -> bool {
        self.kept.is_empty()
    }

    /// The document after the change, unless the change is not for this one.
    pub fn applied_to(self, mut before: Value) -> Option<Value> {
        let Change { mut data, kept } = self;
        for Kept { list, from, to, count } in kept {
            let old = before.get_mut(&list)?.as_array_mut()?;
            let items = old.get_mut(from as usize..)?.get_mut(..count as usize)?;
            let new = data.as_object_mut()?.entry(list).or_insert(json!([])).as_array_mut()?;
            if to as usize > new.len() || items.contains(&Value::Null) {
                return None;
            }
            new.splice(to as usize..to as usize, items.iter_mut().map(Value::take));
        }
        // The line was checked alone, but its place in the history needs the kept steps too.
        let steps = data["history"].as_array().map_or(0, Vec::len) as u64;
        data["present"].as_u64().is_none_or(|present| present < steps).then_some(data)
    }
}

/// The first line, which says what the changes are to.
pub(super) fn header(file: &[u8]) -> Value {
    json!({ "version": VERSION, "follows": format!("{:016x}", XxHash3_64::oneshot(file)) })
}

/// A document's file after the changes in its journal. A journal of another file changes nothing,
/// and nor does a last line that a kill has cut short.
pub fn replayed(file: &[u8], journal: &[u8]) -> Result<Vec<u8>, Unusable> {
    let mut lines =
        journal.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let Some(first) = lines.next() else { return Ok(file.into()) };
    let first: Value = serde_json::from_slice(first).map_err(|_| Unusable::Damaged)?;
    if first["version"].as_u64().ok_or(Unusable::Damaged)? > VERSION {
        return Err(Unusable::Newer);
    }
    if first != header(file) {
        return Ok(file.into());
    }
    let replay = || {
        let mut whole: Value = serde_json::from_slice(file).ok()?;
        let data = whole.get_mut("data")?;
        let apply = |data, line| serde_json::from_slice::<Change>(line).ok()?.applied_to(data);
        *data = { lines }.try_fold(data.take(), apply)?;
        Some(whole.to_string().into_bytes())
    };
    replay().ok_or(Unusable::Damaged)
}
