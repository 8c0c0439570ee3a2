//! The WebAssembly module that solves large cubes, searches for goals and does analysis. It is apart, so that a first visit does not wait for it.

#![cfg(target_family = "wasm")]

/// See [`untwist_web::ask_large`].
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn ask(name: &str, arguments: &str) -> String {
    untwist_web::ask_large(name, arguments)
}
