//! The app as a user starts it: how soon it answers, and what it uses while nothing happens.

use std::fs;
use std::time::{Duration, Instant};

use untwist_tests::window::{Desktop, saved_text};
use untwist_tests::{SCRAMBLE, built_program};

use crate::{Arguments, Outcome};

const STARTS: usize = 5;
const IDLE: Duration = Duration::from_secs(10);
const TICKS_PER_SECOND: f64 = 100.0;

pub fn measure(arguments: &Arguments) -> Outcome {
    let program = arguments.app.clone().unwrap_or_else(|| built_program("untwist-app"));
    let start = |desktop: &Desktop| {
        desktop.set_clipboard(SCRAMBLE);
        for name in ["solve.json", "solve.journal"] {
            let _ = fs::remove_file(desktop.data_file(name));
        }
        let (started, app) = (Instant::now(), desktop.launch(&program));
        while !saved_text(&desktop.data_file(""), "solve").contains(r#""solutions":[{"#) {
            assert!(started.elapsed() < IDLE, "the app gives no solution");
            desktop.in_window(&["key", "ctrl+v", "sleep", "0.05"]);
        }
        (started.elapsed(), app)
    };
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[STARTS / 2].as_secs_f64()
    };
    println!("\nStarting the app\n\n| what | result |\n| --- | ---: |");
    let first = median((0..STARTS).map(|_| start(&Desktop::start(&[])).0).collect());
    println!("| from the first start until a pasted cube is solved | {first:.2} s |");

    let desktop = Desktop::start(&[]);
    let (_, app) = start(&desktop);
    let mut idle = Vec::new();
    for (page, key) in [("Solve", "ctrl+1"), ("Play", "ctrl+2"), ("Analyse", "ctrl+3")] {
        desktop.in_window(&["key", key]);
        std::thread::sleep(IDLE);
        let before = processor_seconds(app.0.id());
        std::thread::sleep(IDLE);
        idle.push((page, (processor_seconds(app.0.id()) - before) / IDLE.as_secs_f64()));
    }
    desktop.in_window(&["key", "ctrl+1", "sleep", "1"]);
    drop(app);
    let later = median((0..STARTS).map(|_| start(&desktop).0).collect());
    println!("| the same from a later start | {later:.2} s |");
    idle.iter()
        .for_each(|(page, share)| println!("| idle on {page} | {:.1}% of a core |", 100.0 * share));
    Ok(())
}

/// The time of every process in a group, which takes in the web view's own.
fn processor_seconds(group: u32) -> f64 {
    let ticks = |process: fs::DirEntry| {
        let status = fs::read_to_string(process.path().join("stat")).ok()?;
        let fields: Vec<&str> = status.rsplit_once(") ")?.1.split(' ').collect();
        let field = |at: usize| fields.get(at)?.parse::<u32>().ok();
        (field(2)? == group).then_some(field(11)? + field(12)?)
    };
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    f64::from(processes.filter_map(ticks).sum::<u32>()) / TICKS_PER_SECOND
}
