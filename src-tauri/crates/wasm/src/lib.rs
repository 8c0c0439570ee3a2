//! The WebAssembly module.
//!
//! Link-time optimisation runs at the level of the crate that is linked, and vectorises fully only
//! at level 3. This crate has that level and no logic, so `untwist-web` can still be built for size.

#![cfg(target_family = "wasm")]

/// See [`untwist_web::ask`].
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn ask(name: &str, arguments: &str) -> String {
    untwist_web::ask(name, arguments)
}
