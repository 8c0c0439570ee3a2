//! What a save costs, and two windows on one folder.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::{Window, data_of, fixture};

/// A Play page whose states differ by the number that sets them up.
pub fn play(numbers: impl IntoIterator<Item = usize>, present: usize) -> Value {
    let first = data_of(&fixture("play-2.json"))["history"][0].take();
    let state = |number: usize| {
        let mut state = first.clone();
        state["setUp"] = number.to_string().into();
        state
    };
    json!({ "history": Vec::from_iter(numbers.into_iter().map(state)), "present": present, "text": "" })
}

pub fn keeping(from: usize, count: usize) -> Value {
    json!([{ "list": "history", "from": from, "to": 0, "count": count }])
}

#[test]
fn a_save_writes_what_changed_until_the_journal_is_folded_in() {
    let folder = tempfile::tempdir().unwrap();
    let size = |name| fs::metadata(folder.path().join(name)).map_or(0, |file| file.len());
    let window = Window::open(folder.path());
    window.save("play", play(0..1000, 999)).unwrap();
    let whole = fs::read(folder.path().join("play.json")).unwrap();
    let step = |number| window.change("play", play([number], 999), keeping(1, 999)).unwrap();
    step(1000);
    assert!(size("play.journal") < 400 && whole.len() > 100_000);
    assert!(fs::read(folder.path().join("play.json")).unwrap() == whole);

    for number in 1001..2000 {
        step(number);
        assert!(size("play.journal") <= size("play.json") + 100);
    }
    window.api.close();
    assert_eq!(size("play.journal"), 0);
    assert_eq!(
        data_of(&fs::read_to_string(folder.path().join("play.json")).unwrap()),
        play(1000..2000, 999)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_kill_at_any_byte_leaves_the_last_whole_save(
        steps in prop::collection::vec((0..3usize, 0..3usize), 1..8),
        cut in any::<prop::sample::Index>(),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let (window, journal) = (Window::open(folder.path()), folder.path().join("play.journal"));
        let mut numbers = Vec::from_iter(0..40);
        window.save("play", play(numbers.clone(), 0)).unwrap();
        let mut saves = vec![(0, numbers.clone())];
        for ((forgotten, undone), new) in steps.into_iter().zip(40..) {
            let kept = forgotten..numbers.len() - undone;
            window.change("play", play([new], 0), keeping(kept.start, kept.len())).unwrap();
            numbers = [&numbers[kept], &[new]].concat();
            saves.push((fs::read(&journal).unwrap().len(), numbers.clone()));
        }
        drop(window);
        let bytes = fs::read(&journal).unwrap();
        for length in [bytes.len(), cut.index(bytes.len())] {
            fs::write(&journal, &bytes[..length]).unwrap();
            let (_, last) = saves.iter().rfind(|(size, _)| *size <= length).unwrap();
            let window = Window::open(folder.path());
            prop_assert_eq!((&window.saved["play"], &window.warnings), (&play(last.clone(), 0), &json!([])));
        }
    }
}

#[test]
fn a_change_that_does_not_follow_the_last_is_refused_and_a_whole_one_mends_that() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let mut unsolvable = play([3], 0);
    unsolvable["history"][0]["stickers"] = "W".repeat(54).into();
    for (data, kept) in
        [(play([3], 0), keeping(1, 3)), (play([3], 4), keeping(0, 3)), (unsolvable, keeping(0, 3))]
    {
        window.save("play", play(0..3, 0)).unwrap();
        assert_eq!(window.change("play", data, kept).unwrap_err()["code"], "internal");
        window.api.close();
        assert_eq!(Window::open(folder.path()).saved["play"], play(0..3, 0));
    }
}

#[test]
fn a_journal_that_cannot_be_used_is_set_aside_and_one_of_another_file_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let (window, journal) = (Window::open(folder.path()), folder.path().join("play.journal"));
    window.save("play", play(0..3, 0)).unwrap();
    window.change("play", play([3], 0), keeping(0, 3)).unwrap();
    drop(window);
    let sound = fs::read_to_string(&journal).unwrap();
    for (spoiled, warning) in [
        (sound.replace(r#""count":3"#, r#""count":9"#), json!("saved-damaged")),
        (sound.replace(r#""version":1"#, r#""version":2"#), json!("saved-newer")),
        (sound.replace(r#""follows":""#, r#""follows":"0"#), Value::Null),
    ] {
        fs::write(&journal, spoiled).unwrap();
        let window = Window::open(folder.path());
        assert_eq!((&window.saved["play"], &window.warnings[0]["key"]), (&play(0..3, 0), &warning));
        assert_eq!(journal.exists(), warning.is_null());
    }
}

#[test]
fn two_windows_keep_their_own_pages_and_share_their_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [settings, solve] = ["settings-2.json", "solve-3.json"].map(|name| data_of(&fixture(name)));
    let first = Window::open(folder.path());
    first.save("play", play(0..2, 0)).unwrap();
    first.save("settings", settings.clone()).unwrap();
    let second = Window::open(folder.path());
    assert_eq!(second.saved["play"], play(0..2, 0));

    let with = |changes: &[(&str, Value)]| {
        let mut changed = settings.clone();
        changes.iter().for_each(|(field, value)| changed[field] = value.clone());
        changed
    };
    let changes = [("theme", json!("dark")), ("language", json!("es"))];
    second.save("play", play(5..7, 0)).unwrap();
    second.save("solve", solve.clone()).unwrap();
    second.save("settings", with(&changes[..1])).unwrap();
    first.save("settings", with(&changes[1..])).unwrap();
    // File times are coarse.
    std::thread::sleep(std::time::Duration::from_millis(50));
    first.change("play", play([2], 0), keeping(0, 2)).unwrap();
    drop((first, second));

    let (first, second) = (Window::open(folder.path()), Window::open(folder.path()));
    assert_eq!([&first.saved["play"], &second.saved["play"]], [&play(0..3, 0), &play(5..7, 0)]);
    assert_eq!((&first.saved["solve"], &first.saved["settings"]), (&solve, &with(&changes)));
}

#[test]
fn a_window_leaves_a_file_that_another_has_written_and_takes_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    window.save("play", play(0..2, 0)).unwrap();
    let foreign = json!({ "version": 2, "data": play(5..9, 0) }).to_string();
    fs::write(folder.path().join("play.json"), &foreign).unwrap();
    assert!(window.change("play", play([2], 0), keeping(0, 2)).is_err());
    window.save("play", play(0..3, 0)).unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((read("play.json"), data_of(&read("play-2.json"))), (foreign, play(0..3, 0)));
}
