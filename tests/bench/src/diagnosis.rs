//! How long it takes to explain and repair a wrongly entered cube.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_engine::cube::{Entry, Palette, Size};

use crate::random_cubes;
use crate::timing::{median, timed};

pub fn measure() -> crate::Outcome {
    println!("\nDiagnosis: 1,000 cubes each\n\n| entry | median | worst |\n| --- | ---: | ---: |");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in Size::ALL {
        for (exchanges, name) in [(1, "two stickers exchanged"), (3, "three pairs exchanged")] {
            let mut times = Vec::new();
            for cube in random_cubes(size, 1000) {
                let mut entry =
                    Entry { stickers: cube.stickers(), palette: Palette::colour_initials() };
                for _ in 0..exchanges {
                    let [a, b] = [(); 2].map(|()| rng.random_range(0..size.sticker_count()));
                    entry.stickers.colours_mut().swap(a, b);
                }
                let (checked, time) = timed(|| entry.check());
                times.extend(checked.is_err().then_some(time));
            }
            let worst = times.iter().max().copied().unwrap_or_default();
            println!("| {size}, {name} | {:.2?} | {worst:.2?} |", median(times));
        }
    }
    Ok(())
}
