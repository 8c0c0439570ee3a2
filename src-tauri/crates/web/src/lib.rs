//! The WebAssembly host: one worker's API, asked and answered in JSON.

#![cfg(target_family = "wasm")]

mod browser;

use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use untwist_api::*;
use untwist_engine::{Engine, Error};
use wasm_bindgen::prelude::*;

use browser::{Browser, Files};

static API: LazyLock<Arc<Api>> = LazyLock::new(|| {
    // Otherwise a panic reaches the page only as "unreachable".
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    Arc::new(Api::new(Engine::on(Arc::new(Browser)), Arc::new(Files("data"))))
});

struct Arguments(std::vec::IntoIter<Value>);

impl Arguments {
    fn next<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        serde_json::from_value(self.0.next().unwrap_or_default())
            .map_err(|error| Error::Internal(error.to_string()))
    }
}

macro_rules! forward {
    ($($request:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        fn answer(name: &str, mut arguments: Arguments) -> Result<Value, Problem> {
            $(if name.eq_ignore_ascii_case(&stringify!($request).replace('_', "")) {
                return Ok(json!(API.$request($(arguments.next::<$type>()?),*)?));
            })*
            host_answer(name, arguments)
        }
    };
}

requests!(forward);

/// What the host's own side in the page asks.
fn host_answer(name: &str, mut arguments: Arguments) -> Result<Value, Problem> {
    match name {
        "slotOf" => return Ok(json!(arguments.next::<JobRequest>()?.slot())),
        "keepFinding" => return Ok(json!(API.keep_finding(arguments.next()?)?)),
        "makeReady" => API.make_ready(),
        "warmUp" => API.warm_up(),
        "runJob" => API.clone().start_job(arguments.next()?, |event| {
            browser::tell(&serde_json::to_string(&event).unwrap_or_default())
        })(),
        _ => return Err(Error::Internal(format!("there is no request {name}")).into()),
    }
    Ok(Value::Null)
}

/// Gives `{"Ok": answer}` or `{"Err": problem}` for a request and the array of its arguments.
#[wasm_bindgen]
pub fn ask(name: &str, arguments: &str) -> String {
    let arguments: Vec<Value> = serde_json::from_str(arguments).unwrap_or_default();
    json!(answer(name, Arguments(arguments.into_iter()))).to_string()
}
