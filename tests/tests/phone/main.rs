//! The touch flows in Chromium, which is Android's engine, at a phone's size and with the real engine.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod behaviour;
mod bridge;
mod device;
mod double_taps;
mod touch;
