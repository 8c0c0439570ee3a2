//! Times contenders on the same inputs, and prints them side by side.

use std::time::{Duration, Instant};

/// A name, and a way to solve the input at an index that gives the solution's length and the time.
pub type Contender<'a> = (&'a str, &'a dyn Fn(usize) -> (usize, Duration));

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (std::hint::black_box(work()), started.elapsed())
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// Prints a table, with the first contender as the peer that the others are compared with.
pub fn compare(title: &str, inputs: usize, contenders: &[Contender]) {
    let results =
        Vec::from_iter(contenders.iter().map(|(_, solve)| Vec::from_iter((0..inputs).map(solve))));
    println!(
        "\n{title}\n\n| solver | mean | median | 99th percentile | worst | mean length | speed |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    let mut peer = None;
    for ((name, _), results) in contenders.iter().zip(results) {
        let (lengths, mut times): (Vec<usize>, Vec<Duration>) = results.into_iter().unzip();
        times.sort_unstable();
        let mean = times.iter().sum::<Duration>() / inputs as u32;
        let speed = peer.get_or_insert(mean).div_duration_f64(mean);
        let length = lengths.iter().sum::<usize>() as f64 / inputs as f64;
        let [median, high, worst] =
            [inputs / 2, inputs * 99 / 100, inputs - 1].map(|rank| times[rank]);
        println!(
            "| {name} | {mean:.2?} | {median:.2?} | {high:.2?} | {worst:.2?} | {length:.2} | {speed:.1}× |"
        );
    }
}
