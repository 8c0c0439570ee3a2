//! The WebAssembly host: one worker's API, asked and answered in JSON.

#![cfg(target_family = "wasm")]

mod browser;

use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use untwist_api::*;
use untwist_engine::{Cancel, Engine, Error};

use browser::{Browser, Files};

static API: LazyLock<Arc<Api>> = LazyLock::new(|| {
    // Otherwise a panic reaches the page only as "unreachable".
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    Arc::new(Api::new(Engine::on(Arc::new(Browser)), Arc::new(Files("data"))))
});

struct Arguments(std::vec::IntoIter<Value>);

impl From<&str> for Arguments {
    fn from(json: &str) -> Arguments {
        Arguments(serde_json::from_str::<Vec<Value>>(json).unwrap_or_default().into_iter())
    }
}

impl Arguments {
    fn next<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        serde_json::from_value(self.0.next().unwrap_or_default())
            .map_err(|error| Error::Internal(error.to_string()))
    }
}

macro_rules! forward {
    ($($request:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        fn answer(name: &str, mut arguments: Arguments) -> Result<Value, Problem> {
            // That one brings the hardness study with it, so it is left to the second module.
            $(if const { !matches!(stringify!($request).as_bytes(), b"saved_findings") }
                && name.eq_ignore_ascii_case(&stringify!($request).replace('_', "")) {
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
        "describeJob" => {
            let request: JobRequest = arguments.next()?;
            return Ok(json!((request.slot(), request.has_parts(), request.is_large())));
        }
        "keepFinding" => return Ok(json!(API.keep_finding(arguments.next()?)?)),
        "makeReady" => API.make_ready(),
        "warmUp" => API.warm_up(),
        "runJob" => API.run_small_job(arguments.next()?, Cancel::default(), &tell),
        _ => return Err(Error::Internal(format!("there is no request {name}")).into()),
    }
    Ok(Value::Null)
}

/// A job is cancelled by ending its worker.
fn tell(event: JobEvent) {
    browser::tell(&serde_json::to_string(&event).unwrap_or_default());
}

/// Gives `{"Ok": answer}` or `{"Err": problem}` for a request and the array of its arguments.
pub fn ask(name: &str, arguments: &str) -> String {
    json!(answer(name, Arguments::from(arguments))).to_string()
}

/// The same for the module that does large jobs, draws the 4x4's scrambles and has the findings.
pub fn ask_large(name: &str, arguments: &str) -> String {
    let answer = |mut arguments: Arguments| -> Result<Value, Problem> {
        match name {
            "makeReady" => API.make_ready(),
            "timerScramble" => return Ok(json!(API.any_timer_scramble(arguments.next()?)?)),
            "savedFindings" => return Ok(json!(API.saved_findings()?)),
            _ => API.run_large_job(arguments.next()?, Cancel::default(), &tell),
        }
        Ok(Value::Null)
    };
    json!(answer(Arguments::from(arguments))).to_string()
}
