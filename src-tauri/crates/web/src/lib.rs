//! The WebAssembly host: one worker's API, asked and answered in JSON.

#![cfg(target_family = "wasm")]

mod browser;

use std::sync::{Arc, LazyLock};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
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

/// Straight to text, which takes less code than a `Value` on the way.
fn written(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).unwrap_or_default()
}

fn reply(answer: Result<String, Problem>) -> String {
    match answer {
        Ok(answer) => format!(r#"{{"Ok":{answer}}}"#),
        Err(problem) => format!(r#"{{"Err":{}}}"#, written(problem)),
    }
}

macro_rules! forward {
    ($($request:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        fn answer(name: &str, mut arguments: Arguments) -> Result<String, Problem> {
            // These bring the hardness study and the search for goals with them, so they are left to the second module.
            $(if const { !matches!(stringify!($request).as_bytes(), b"saved_findings" | b"review_solve") }
                && name.eq_ignore_ascii_case(&stringify!($request).replace('_', "")) {
                return Ok(written(API.$request($(arguments.next::<$type>()?),*)?));
            })*
            host_answer(name, arguments)
        }
    };
}

requests!(forward);

/// What the host's own side in the page asks.
fn host_answer(name: &str, mut arguments: Arguments) -> Result<String, Problem> {
    match name {
        "describeJob" => {
            let request: JobRequest = arguments.next()?;
            return Ok(written((request.slot(), request.has_parts(), request.is_large())));
        }
        "keepFinding" => return Ok(written(API.keep_finding(arguments.next()?)?)),
        "makeReady" => API.make_ready(),
        "warmUp" => API.warm_up(),
        "runJob" => API.run_small_job(arguments.next()?, Cancel::default(), &tell),
        _ => return Err(Error::Internal(format!("there is no request {name}")).into()),
    }
    Ok(written(()))
}

/// A job is cancelled by ending its worker.
fn tell(event: JobEvent) {
    browser::tell(&written(event));
}

/// Gives `{"Ok": answer}` or `{"Err": problem}` for a request and the array of its arguments.
pub fn ask(name: &str, arguments: &str) -> String {
    reply(answer(name, Arguments::from(arguments)))
}

/// The same for the module that does large jobs, draws the 4x4's scrambles, reviews solves and has the findings.
pub fn ask_large(name: &str, arguments: &str) -> String {
    let answer = |mut arguments: Arguments| -> Result<String, Problem> {
        match name {
            "makeReady" => API.make_ready(),
            "timerScramble" => return Ok(written(API.any_timer_scramble(arguments.next()?)?)),
            "reviewSolve" => {
                let (puzzle, scramble, moves) =
                    (arguments.next()?, arguments.next()?, arguments.next()?);
                return Ok(written(API.review_solve(
                    puzzle,
                    scramble,
                    moves,
                    arguments.next()?,
                )?));
            }
            "savedFindings" => return Ok(written(API.saved_findings()?)),
            _ => API.run_large_job(arguments.next()?, Cancel::default(), &tell),
        }
        Ok(written(()))
    };
    reply(answer(Arguments::from(arguments)))
}
