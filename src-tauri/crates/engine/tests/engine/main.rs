//! The library, as a program that calls it uses it.

#![cfg(test)]

mod analysis;
mod goals;
mod tables;
