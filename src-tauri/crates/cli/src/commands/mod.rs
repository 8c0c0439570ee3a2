//! One module for each command: its arguments, its help, and its output.

pub mod apply;
pub mod check;
pub mod completions;
pub mod count;
pub mod hardness;
pub mod manual;
pub mod scan;
pub mod scramble;
pub mod serve;
pub mod solve;
mod solve_file;
pub mod tables;
pub mod times;
