//! The WebAssembly module of the npm package. Its side in TypeScript is `ui/npm`.

#![cfg(target_family = "wasm")]

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use untwist_engine::platform::{Memory, Platform};
use untwist_engine::{Cancel, Engine, Error};
use untwist_requests::{Photo, Request, Runner};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// A worker of Node.js or of a browser. Its tables live in memory.
struct Worker;

impl Platform for Worker {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(now() / 1e3)
    }

    fn random_seed(&self) -> Result<u64, Error> {
        let mut bytes = [0; 8];
        fill_at_random(&mut bytes);
        Ok(u64::from_le_bytes(bytes))
    }

    /// WebAssembly can address no more, and a browser ends a tab that takes much.
    fn memory(&self) -> Memory {
        Memory { bytes: 4 << 30, is_scarce: true }
    }
}

static RUNNER: LazyLock<Runner> = LazyLock::new(|| {
    // Otherwise a panic reaches the caller only as "unreachable".
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    // It has no thread to build tables on, so another worker does that.
    Runner::new(Engine::on(Arc::new(Worker)), usize::MAX)
});

/// One request, with its photos.
#[wasm_bindgen]
#[derive(Default)]
pub struct Call {
    photos: Vec<Option<Photo>>,
}

#[wasm_bindgen]
impl Call {
    /// One with no photos yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Call {
        Call::default()
    }

    /// The bytes of a file, or with a width those of rows of pixels.
    #[wasm_bindgen(js_name = addPhoto)]
    pub fn add_photo(&mut self, bytes: Vec<u8>, width: Option<usize>, channels: usize) {
        self.photos.push(Some(Photo::of(bytes, width.map(|width| (width, channels)))));
    }

    /// The JSON of all results, or of the error. A request is cancelled by ending its worker.
    pub fn answer(self, json: &str) -> String {
        let answer = |request: Request| RUNNER.answer_whole(&request, &Cancel::default());
        Request::read(json, self.photos).map_or_else(|failure| failure.json(), answer).to_string()
    }
}

/// Whether enough 3x3s have been solved to have another worker make the default tables.
#[wasm_bindgen(js_name = wantsTables)]
pub fn wants_tables() -> bool {
    RUNNER.quick_solves() >= Runner::CUBES_FOR_TABLES
}

/// Their bytes, unless there is no room for them.
#[wasm_bindgen(js_name = makeTables)]
pub fn make_tables() -> Option<Vec<u8>> {
    RUNNER.engine.tables().generate_default().ok()
}

/// Takes those bytes. Without room for them, cubes are solved all the same.
#[wasm_bindgen(js_name = useTables)]
pub fn use_tables(bytes: &[u8]) {
    let _ = RUNNER.engine.tables().use_default(bytes);
}
