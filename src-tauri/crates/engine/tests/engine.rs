//! What the command line cannot reach: cancelling, and the editor's drafts.

use std::time::Duration;

use untwist_engine::cube::{Colour, Size};
use untwist_engine::editor::Draft;
use untwist_engine::play::PlayCube;
use untwist_engine::tables::Tier;
use untwist_engine::{Engine, Error, Job, JobSlot, SolveOptions};

#[test]
fn a_new_job_cancels_the_search_that_it_replaces() {
    let (engine, slot) = (Engine::new(None), JobSlot::default());
    let cube = engine.scramble(Size::Three, 1, 0).unwrap().cube;
    let mut options = SolveOptions::default();
    options.time = Some(Duration::MAX);
    let mut successor = None;
    let result =
        engine.solve(&cube, &options, &slot.replace(), &mut |_| successor = Some(slot.replace()));
    assert!(matches!(result, Err(Error::Cancelled)));
    assert!(!successor.unwrap().is_cancelled());
}

#[test]
fn a_cancelled_build_leaves_nothing_behind() {
    let cache = tempfile::tempdir().unwrap();
    let engine = Engine::new(Some(cache.path().into()));
    for tier in [Tier::Default, Tier::Optimal] {
        let job = Job::default();
        let result = engine.tables().build(tier, Some(200 << 20), &job, &|table| {
            if table.done > 0.1 {
                job.cancel.cancel();
            }
        });
        assert!(matches!(result, Err(Error::Cancelled)));
    }
    assert_eq!(cache.path().read_dir().unwrap().count(), 0);
}

#[test]
fn pasted_stickers_are_kept_even_when_no_cube_has_them() {
    let draft =
        Draft::from_text("wwww rrrr gggg yyyy oooo bbbg", Size::Three, Colour::INITIALS).unwrap();
    assert_eq!((draft.size(), draft.colours()[23]), (Size::Two, Some(Colour::Green)));
    assert_eq!(draft.cube().unwrap_err().code(), "colour_count");
}

#[test]
fn a_stray_symbol_becomes_a_blank_wherever_it_is() {
    for solved in ["WWWWRRRRGGGGYYYYOOOOBBBB", "111122223333444455556666"] {
        let draft =
            Draft::from_text(&format!("?{}", &solved[1..]), Size::Two, Colour::INITIALS).unwrap();
        assert_eq!(draft.cube().unwrap_err().to_string(), "One sticker is still without a colour.");
        assert_eq!(draft.with_inferred().cube().unwrap().facelets(), "UUUURRRRFFFFDDDDLLLLBBBB");
    }
}

#[test]
fn the_simulator_writes_a_cube_as_apply_does() {
    let written = |text: &str| PlayCube::read(text, Size::Two, Colour::INITIALS).unwrap().write();
    assert_eq!(
        written("R x"),
        untwist_engine::apply("R x", None, Some(Size::Two)).unwrap().write()
    );
    for solved in ["yyyyooooggggwwwwrrrrbbbb", "555511113333222266664444"] {
        let stickers = untwist_engine::apply("R U y", Some(solved), None).unwrap().write();
        assert_eq!(written(&stickers), stickers);
    }
    let refused =
        PlayCube::read("WWWWRRRRGGGGYYYYOOOOBBBG", Size::Two, Colour::INITIALS).unwrap_err();
    assert_eq!(refused.code(), "colour_count");
}

#[test]
fn pasted_initials_mean_the_users_own_colours() {
    // This user's cube is blue where others are yellow, and the reverse, and purple for orange.
    let own = ['W', 'R', 'G', 'B', 'P', 'Y'];
    for text in ["wwww rrrr gggg bbbb pppp yyyy", "UUUURRRRFFFFDDDDLLLLBBBB", "R R'"] {
        let draft = Draft::from_text(text, Size::Two, own).unwrap();
        assert_eq!(draft, Draft::of(PlayCube::solved(Size::Two).stickers()), "{text}");
    }
}
