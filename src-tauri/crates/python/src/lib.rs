//! The extension module of the Python package: requests in JSON, answered without the interpreter's lock.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde_json::Value;
use untwist_engine::{Cancel, Engine, map_in_order};
use untwist_requests::{Failure, Photo, Request, Runner};

/// How soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(50);

static RUNNER: LazyLock<Runner> =
    LazyLock::new(|| Runner::new(Engine::with_user_cache(), Runner::CUBES_FOR_TABLES));

type GivenPhoto = Option<(PyBackedBytes, Option<(usize, usize)>)>;

/// Python handles signals only on its main thread, so that waits while another does the work.
fn interruptibly(
    python: Python,
    work: impl FnOnce(&Cancel) -> Value + Send + 'static,
) -> PyResult<String> {
    let (cancel, (finished, mut outcome)) = (Cancel::default(), mpsc::channel());
    let own = cancel.clone();
    std::thread::Builder::new().spawn(move || finished.send(work(&own).to_string()))?;
    loop {
        let outcome = &mut outcome;
        match python.detach(move || outcome.recv_timeout(POLL)) {
            Ok(answer) => return Ok(answer),
            Err(RecvTimeoutError::Timeout) => {
                python.check_signals().inspect_err(|_| cancel.cancel())?
            }
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("Untwist has failed"));
            }
        }
    }
}

/// The JSON of all results of a request, or of its error.
#[pyfunction]
fn answer(python: Python, json: &str, photos: Vec<GivenPhoto>) -> PyResult<String> {
    let photos =
        photos.into_iter().map(|given| given.map(|(bytes, rows)| Photo::of(bytes.to_vec(), rows)));
    match Request::read(json, photos.collect()) {
        Err(failure) => Ok(failure.json().to_string()),
        // Starting a thread would take longer than the rest of the call.
        Ok(request) if request.is_brief() => {
            Ok(python.detach(|| RUNNER.answer_whole(&request, &Cancel::default()).to_string()))
        }
        Ok(request) => interruptibly(python, move |cancel| RUNNER.answer_whole(&request, cancel)),
    }
}

/// An array with the same for each of some cubes, up to the first that fails.
#[pyfunction]
fn solve_each(python: Python, requests: Vec<String>) -> PyResult<String> {
    interruptibly(python, move |cancel| {
        let read = |json: &str| Request::read(json, Vec::new());
        let (at_once, threads) = match requests.first().map(|json| read(json)) {
            Some(Ok(Request::Solve(solve))) => solve.threads_in_batch(),
            _ => (Some(NonZeroUsize::MIN), None),
        };
        let solve = |json: &String| {
            let mut request = read(json)?;
            if let Request::Solve(solve) = &mut request {
                solve.threads = threads;
            }
            Ok(RUNNER.answer_whole(&request, cancel))
        };
        map_in_order(requests.iter(), at_once, solve, |mut results| {
            let mut answers = Vec::new();
            while answers.last().is_none_or(Value::is_array)
                && let Some(result) = results.next(|| ())
            {
                answers.push(result.unwrap_or_else(|failure: Failure| failure.json()));
            }
            cancel.cancel();
            answers.into()
        })
    })
}

#[pymodule]
fn _untwist(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(answer, module)?)?;
    module.add_function(wrap_pyfunction!(solve_each, module)?)
}
