//! How often the cube that was meant is among the five repairs, after each common slip.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Cube, Entry, Palette, Size};

use crate::rng;

const TRIALS: usize = 2000;

fn assert_rate(name: &str, size: Size, at_least: f64, slip: fn(&mut [u8], &mut ChaCha8Rng)) {
    let mut rng = rng(7);
    let trials = std::iter::repeat_with(|| {
        let meant = Cube::random(size, &mut rng).stickers();
        let mut stickers = meant;
        slip(stickers.colours_mut(), &mut rng);
        let fault = Entry { stickers, palette: Palette::colour_initials() }.check().err()?;
        Some(fault.repairs.iter().any(|repair| repair.stickers == meant))
    });
    let rate = trials.flatten().take(TRIALS).filter(|&found| found).count() as f64 / TRIALS as f64;
    println!("{size}, {name}: {:.2}%", rate * 100.0);
    assert!(rate >= at_least, "{size}, {name}: {rate}");
}

#[test]
fn one_wrong_sticker() {
    for size in Size::ALL {
        assert_rate("one wrong sticker", size, 0.99, |colours, rng| {
            colours[rng.random_range(0..colours.len())] = rng.random_range(0..6);
        });
    }
}

#[test]
fn two_exchanged_stickers() {
    for (size, at_least) in [(Size::Two, 0.99), (Size::Three, 0.94)] {
        assert_rate("two exchanged stickers", size, at_least, |colours, rng| {
            colours.swap(rng.random_range(0..colours.len()), rng.random_range(0..colours.len()));
        });
    }
}

#[test]
fn one_turned_face() {
    for size in Size::ALL {
        assert_rate("one turned face", size, 0.99, |colours, rng| {
            let clockwise: &[usize] =
                if colours.len() == 24 { &[2, 0, 3, 1] } else { &[6, 3, 0, 7, 4, 1, 8, 5, 2] };
            let face = colours.chunks_mut(clockwise.len()).nth(rng.random_range(0..6)).unwrap();
            for _ in 0..rng.random_range(1..4) {
                let turned: Vec<u8> = clockwise.iter().map(|&from| face[from]).collect();
                face.copy_from_slice(&turned);
            }
        });
    }
}
