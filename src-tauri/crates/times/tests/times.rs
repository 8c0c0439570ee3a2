//! Times and averages, against the WCA's regulations and a plain calculation.

#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use untwist_times::{Outcome, Statistics, Time, spread, trend};

fn session(times: &str) -> Statistics {
    times.split(' ').map(|time| Time::read(time).unwrap().outcome()).collect()
}

fn current(times: &str) -> Vec<String> {
    session(times).figures().iter().flat_map(|it| it.current).map(|it| it.to_string()).collect()
}

#[test]
fn singles_are_truncated_and_averages_rounded() {
    assert_eq!(current("12.34 9.87+2 DNF 1:02.50 11.119"), ["11.11", "DNF", "28.90"]);
    assert_eq!(current("10.009 10.019 10.019"), ["10.01", "10.01"]);
    assert_eq!(current("10.009 10.009 10.019"), ["10.01", "10.00"]);
    assert_eq!(current("DNF DNF 1 2 3"), ["3.00", "2.00", "DNF"]);
}

#[test]
fn past_ten_minutes_singles_are_truncated_and_averages_rounded_to_seconds() {
    assert_eq!(current("9:59.999"), ["9:59.99"]);
    assert_eq!(current("9:58.99+2"), ["10:00.00"]);
    assert_eq!(current("10:00.99 10:01.99 10:01.99"), ["10:01.00", "10:01.00"]);
    assert_eq!(current("10:00.99 10:00.99 10:01.99"), ["10:01.00", "10:00.00"]);
    assert_eq!(current("9:59.50 10:01 10:01"), ["10:01.00", "10:01.00"]);
    assert_eq!(current("9:50.25 10:01 10:01"), ["10:01.00", "9:57.42"]);
}

#[test]
fn a_solve_without_a_time_never_counts() {
    for text in ["0", "0.00", "000", "0:00.009", "2.00+", "0+2"] {
        assert_eq!(Time::typed(text), None, "{text}");
    }
    for penalty in [0, 2000] {
        let time = Time { is_dnf: false, penalty, ..Time::typed("DNF").unwrap() };
        assert_eq!((time.outcome(), time.to_string()), (Outcome::Dnf, "DNF".into()));
    }
}

#[test]
fn inspection_costs_two_seconds_from_15_and_the_solve_from_17() {
    let after = |inspection| Time::after_inspection(9876, inspection).to_string();
    assert_eq!(
        [0, 14_999, 15_000, 16_999, 17_000].map(after),
        ["9.87", "9.87", "11.87+", "11.87+", "DNF(9.87)"]
    );
}

#[test]
fn times_are_read_as_people_write_them() {
    for (typed, meant) in [
        (" 12,34 s", "12.34"),
        ("１２．３４", "12.34"),
        ("(1:02.5)", "1:02.50"),
        ("1:00:00", "1:00:00.00"),
        (".98", "0.98"),
        ("12", "12.00"),
        ("1234", "12.34"),
        ("10250", "1:02.50"),
        ("11.87+", "11.87+"),
        ("9.87 + 2", "11.87+"),
        ("dnf", "DNF"),
        ("(DNF(15.02))", "DNF(15.02)"),
        ("15.02 DNF", "DNF(15.02)"),
    ] {
        assert_eq!(Time::typed(typed).unwrap().to_string(), meant, "{typed}");
    }
    for text in ["", ".", "-3", "1:75.00", "1.2.3", "1e3", "1.5+", "9+3", "25:00:00", "1::2", "é"]
    {
        assert_eq!(Time::typed(text), None, "{text}");
    }
}

#[test]
fn only_beating_an_earlier_time_is_a_record() {
    let is_record = |times| session(times).figures()[0].is_record;
    assert_eq!(["9", "DNF 9", "9 9", "9 8.99"].map(is_record), [false, false, false, true]);
}

#[test]
fn charts_leave_out_dnfs() {
    let session = session("10 DNF 12 14");
    let spread = spread(session.outcomes()).unwrap();
    assert_eq!((spread.from, spread.width), (10_000, 500));
    assert_eq!(spread.bins, [1, 0, 0, 0, 1, 0, 0, 0, 1]);
    assert_eq!([spread.mean, spread.deviation], [12_000, 1630].map(Outcome::Timed));
    let points = trend(session.outcomes()).into_iter().map(|point| (point.number, point.mean));
    assert_eq!(Vec::from_iter(points), [(1, 10_000), (3, 11_000), (4, 12_000)]);
}

fn plain_average(window: &[Outcome], dropped: usize) -> Outcome {
    let mut sorted = window.to_vec();
    sorted.sort();
    let counting = sorted[dropped..sorted.len() - dropped].iter().map(|it| it.milliseconds());
    counting.collect::<Option<Vec<u32>>>().map_or(Outcome::Dnf, |times| {
        let hundredths = f64::from(times.iter().sum::<u32>() / 10) / times.len() as f64;
        Outcome::Timed(hundredths.round() as u32 * 10)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rolling_averages_agree_with_sorting_each_window(times in prop::collection::vec(0..400u32, 0..260)) {
        let outcome = |time| if time < 20 { Outcome::Dnf } else { Outcome::Timed(10 * time) };
        let session = Statistics::from_iter(times.into_iter().map(outcome));
        for (figure, dropped) in session.figures().iter().zip([0, 0, 1, 1, 3, 5]) {
            let all = session.outcomes().windows(figure.solves).map(|it| plain_average(it, dropped));
            prop_assert_eq!((figure.current, figure.best), (all.clone().next_back(), all.min()));
        }
    }

    #[test]
    fn a_time_reads_back_as_it_is_written(
        milliseconds in prop_oneof![(1..59_800u32).prop_map(|it| 10 * it), (600..80_000u32).prop_map(|it| 1000 * it)],
        late in 14_000..18_000u32,
    ) {
        let time = Time::after_inspection(milliseconds, late);
        prop_assert_eq!(Time::read(&time.to_string()), Some(time));
    }
}
