//! Cubes as a user enters them in the app: face by face, touching only the blank stickers.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_api::draft::{Draft, Readiness};
use untwist_engine::Error;
use untwist_engine::cube::{Colour, Cube, Face, Size, Stickers, grid, guide};

const TRIALS: usize = 2000;

fn stickers(initials: &str) -> Stickers {
    let colours = initials.chars().map(Colour::from_initial).collect();
    Draft::new(colours).unwrap().stickers().unwrap()
}

fn with(draft: &Draft, at: usize, colour: Option<Colour>) -> Draft {
    let mut colours = draft.colours().to_vec();
    colours[at] = colour;
    Draft::new(colours).unwrap()
}

/// Fills the first blank in the guide's order until there is none, as the user sees the cube.
fn tap_in(mut draft: Draft, seen: &Stickers) -> Draft {
    let faces = guide::tour(seen.puzzle())
        .into_iter()
        .map(|it| seen.puzzle().model().faces()[it.face].stickers.clone());
    let order: Vec<usize> = faces.flatten().collect();
    loop {
        let shown = draft.with_inferred();
        let Some(&at) = order.iter().find(|&&at| shown.colours()[at].is_none()) else {
            return draft;
        };
        draft = with(&draft, at, Draft::of(seen).colours()[at]);
    }
}

/// A user who is asked to confirm inferred stickers enters them instead, if they look wrong.
fn enter(seen: &Stickers) -> Draft {
    let draft = tap_in(Draft::blank(seen.puzzle()), seen);
    let is_asked = matches!(draft.review(), Ok(Readiness::Unconfirmed));
    if is_asked && draft.with_inferred() != Draft::of(seen) { Draft::of(seen) } else { draft }
}

/// The cube that each repair leads to. It goes on the entered stickers, and the rest follow.
fn repaired(draft: &Draft, meant: &Stickers) -> Option<Vec<Stickers>> {
    let Err(Error::Unsolvable { fault, .. }) = draft.review() else { return None };
    assert!(fault.suspects.iter().all(|&at| draft.colours()[at].is_some()));
    let apply = |stickers: &Stickers| {
        let colours = Draft::of(stickers).colours().to_vec();
        let entered = draft.colours().iter().zip(colours).map(|(old, new)| old.and(new));
        tap_in(Draft::new(entered.collect()).unwrap(), meant).with_inferred().stickers().unwrap()
    };
    Some(fault.repairs.iter().map(|repair| apply(&repair.stickers)).collect())
}

/// A slip gets the colours and the positions that the user taps when there is none. The meant cube
/// has to be offered 99 times in 100, and to be among the first five this often.
fn assert_rate(name: &str, in_five: f64, slip: fn(&mut [u8], &[usize], &mut ChaCha8Rng)) {
    for size in Size::ALL {
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        let trials = std::iter::repeat_with(|| {
            let meant = Cube::random(size, &mut rng).stickers();
            let (blank, clean) = (Draft::blank(size), tap_in(Draft::blank(size), &meant));
            let tapped: Vec<usize> = (0..size.sticker_count())
                .filter(|&at| clean.colours()[at] != blank.colours()[at])
                .collect();
            let mut seen = meant;
            slip(seen.colours_mut(), &tapped, &mut rng);
            Some(repaired(&enter(&seen), &meant)?.iter().position(|&cube| cube == meant))
        });
        let ranks: Vec<usize> = trials.flatten().take(TRIALS).flatten().collect();
        let [offered, first] = [usize::MAX, 5]
            .map(|cut| ranks.iter().filter(|&&rank| rank < cut).count() as f64 / TRIALS as f64);
        let rates = format!("{:.1}% offered, {:.1}% in five", offered * 100.0, first * 100.0);
        println!("{size}, {name}: {rates}");
        assert!(offered >= 0.99 && first >= in_five, "{size}, {name}: {rates}");
    }
}

#[test]
fn repair_rates_for_one_wrong_sticker() {
    assert_rate("one wrong sticker", 0.99, |colours, tapped, rng| {
        colours[tapped[rng.random_range(0..tapped.len())]] = rng.random_range(0..6);
    });
}

#[test]
fn repair_rates_for_two_exchanged_stickers() {
    assert_rate("two exchanged stickers", 0.94, |colours, _, rng| {
        let [a, b] = [(); 2].map(|()| rng.random_range(0..colours.len()));
        colours.swap(a, b);
    });
}

/// Edges are more of the taps than of the stickers, and their exchanges are those that tie.
#[test]
fn repair_rates_for_two_exchanged_taps() {
    assert_rate("two exchanged taps", 0.92, |colours, tapped, rng| {
        let [a, b] = [(); 2].map(|()| tapped[rng.random_range(0..tapped.len())]);
        colours.swap(a, b);
    });
}

#[test]
fn repair_rates_for_one_turned_face() {
    assert_rate("one turned face", 0.99, |colours, _, rng| {
        let clockwise: &[usize] =
            if colours.len() == 24 { &[2, 0, 3, 1] } else { &[6, 3, 0, 7, 4, 1, 8, 5, 2] };
        let face = colours.chunks_mut(clockwise.len()).nth(rng.random_range(0..6)).unwrap();
        for _ in 0..rng.random_range(1..4) {
            let turned: Vec<u8> = clockwise.iter().map(|&from| face[from]).collect();
            face.copy_from_slice(&turned);
        }
    });
}

#[test]
fn a_back_face_that_is_upside_down_is_the_first_repair() {
    let meant = stickers("YOOBWYWBRWGBGRWRGOGYBWGRGWYWGBYYOWBYGOOBOOBRRYYRRBRGWO");
    let mut seen = meant;
    seen.colours_mut()[45..].reverse();
    let draft = enter(&seen);
    assert!(draft.colours().contains(&None), "some stickers are inferred");
    assert_eq!(repaired(&draft, &meant).unwrap()[0], meant);
}

#[test]
fn no_single_slip_is_completed_into_a_cube_that_is_solved_unasked() {
    let (mut rng, mut completed) = (ChaCha8Rng::seed_from_u64(3), 0);
    for size in Size::ALL.into_iter().cycle().take(2000) {
        let meant = Cube::random(size, &mut rng).stickers();
        let mut seen = meant;
        seen.colours_mut()[rng.random_range(0..size.sticker_count())] = rng.random_range(0..6);
        let draft = tap_in(Draft::blank(size), &seen);
        if draft.with_inferred() != Draft::of(&meant) {
            assert!(!matches!(draft.review(), Ok(Readiness::Ready)), "{draft:?}");
            completed += usize::from(draft.review().is_ok());
        }
    }
    assert!(completed > 0, "some slips do complete another cube");
}

fn centres_after(chosen: &[(Face, Colour)]) -> String {
    let centres = grid::centres(Size::Three);
    let positions: Vec<usize> = chosen.iter().map(|(face, _)| centres[face.index()]).collect();
    let painted = (positions.iter().zip(chosen))
        .fold(Draft::blank(Size::Three), |draft, (&at, &(_, to))| with(&draft, at, Some(to)));
    let held = painted.following_centres(&positions).unwrap();
    centres.iter().map(|&at| Colour::INITIALS[held.colours()[at].unwrap() as usize]).collect()
}

#[test]
fn the_other_centres_follow_those_that_are_chosen() {
    use Colour::{Blue, Green, Red, White, Yellow};
    use Face::{B, F, R, U};
    assert_eq!(centres_after(&[]), "WRGYOB");
    assert_eq!(centres_after(&[(F, Red)]), "WBRYGO");
    assert_eq!(centres_after(&[(F, White)]), "BRWGOY");
    assert_eq!(centres_after(&[(U, Yellow)]), "YOGWRB");
    assert_eq!(centres_after(&[(F, Red), (U, Blue)]), "BYRGWO");
    // No usual cube has these, and each colour is still there once.
    assert_eq!(centres_after(&[(F, Green), (R, Red), (B, Yellow)]), "WRGBOY");
    assert_eq!(centres_after(&[(F, Green), (R, Red), (U, Yellow)]), "YRGWOB");
}
