//! The web app in Chromium as an Android phone, with real touch events.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod behaviour;
mod course;
mod double_taps;
mod editor;
mod goals;
mod importing;
mod large_cubes;
mod layouts;
mod learning;
mod module;
mod other_puzzles;
mod parents_way;
mod releases;
mod scanning;
mod storage;
mod timer;
mod touch;
mod trainer;
