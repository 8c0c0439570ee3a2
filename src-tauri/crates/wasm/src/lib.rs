//! The WebAssembly module.
//!
//! Link-time optimisation runs at the level of the crate that is linked, and vectorises fully only
//! at level 3. This crate has that level and no code, so `untwist-web` can still be built for size.

#![cfg(target_family = "wasm")]

pub use untwist_web::ask;
