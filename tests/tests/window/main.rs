//! End-to-end tests: the real window under Xvfb, driven through WebKit's driver, with the real engine.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod accessibility;
mod analyse_page;
mod browsers;
mod closing;
mod confinement;
mod editor;
mod following;
mod languages;
mod layouts;
mod pasting;
mod play_drawing;
mod play_page;
mod saving;
mod scanning;
mod slips;
mod solve_keys;
mod solve_page;
mod timer;
