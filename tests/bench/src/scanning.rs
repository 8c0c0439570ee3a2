//! The scanner: the command on real photos, and the library on rendered ones.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use untwist_engine::cube::{Cube, Face, Puzzle, Size, Stickers};
use untwist_engine::scan::{Picture, Reading, Shades, guided_orientations};
use untwist_render::{Conditions, Placement, Plastic, Scene, differences};
use untwist_tests::Untwist;

use crate::{Arguments, Outcome};

/// The scanner was tuned on seeds below this, and on the photos that are not held out.
const FIRST_SEED: u64 = 20_000;
const EMPTY_ROOMS: u64 = 200;
const HELD_OUT_CUBES: [&str; 4] = ["2x2-03", "3x3-02", "3x3-05", "3x3-08"];
/// The folders whose photos have each sticker labelled, with the work on one face and on more, and
/// the first photo that is held out.
const LABELLED: [(&str, [&str; 2], &str); 2] = [
    ("in-hand", ["one face in a hand, stickers", "two or three faces in a hand, stickers"], "059"),
    ("stickerless", ["one stickerless face, stickers", "more stickerless faces, stickers"], "031"),
];

type Placements = fn(Puzzle, &mut ChaCha8Rng) -> Vec<Placement>;

pub fn measure(arguments: &Arguments) -> Outcome {
    if let Some(folder) = &arguments.photos {
        println!("\nReal photos\n\n| work | part | right | of |\n| --- | --- | ---: | ---: |");
        let mut tallies = BTreeMap::new();
        let mut count = |work, is_held_out: bool, right: usize, of: usize| {
            let tally: &mut [usize; 2] = tallies.entry((work, is_held_out)).or_default();
            *tally = [tally[0] + right, tally[1] + of];
        };
        whole_cubes(&folder.join("cubes"), &mut count)?;
        one_wrong_photo(&folder.join("cubes"), &mut count)?;
        for (name, works, first_held_out) in LABELLED {
            labelled(&folder.join(name), works, first_held_out, &mut count)?;
        }
        for ((work, is_held_out), [right, of]) in tallies {
            println!(
                "| {work} | {} | {right} | {of} |",
                if is_held_out { "held out" } else { "tuned on" }
            );
        }
    }
    println!(
        "\nRendered pictures of 640×480\n\n| work | cubes | right | refused | wrong, and unsure | wrong, and sure | a picture: mean | 99th percentile |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    let corners: Placements =
        |_, rng| vec![Placement::corner(false, rng), Placement::corner(true, rng)];
    let faces: Placements = |_, rng| Face::ALL.map(|face| Placement::facing(face, rng)).into();
    rendered("two corners of a 3x3", "3", corners, 300);
    for side in ["3", "2", "4", "5", "6", "7"] {
        rendered(&format!("six faces of a {side}x{side}"), side, faces, 90);
    }
    let guided: Placements = |puzzle, rng| {
        guided_orientations(puzzle)
            .into_iter()
            .map(|it| Placement::holding(puzzle, it, rng))
            .collect()
    };
    rendered("four faces of a Pyraminx", "Pyraminx", guided, 300);
    rendered("six faces of a Skewb", "Skewb", guided, 300);
    let finds_cube = |&seed: &u64| {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let scene = Scene::new(&[], Plastic::Black, Conditions::random(rng), rng);
        let photo = scene.photo(&Placement::corner(false, rng), [640, 480], rng);
        Picture::new(photo.width, &photo.pixels).is_some_and(|picture| picture.view().is_some())
    };
    let found = (FIRST_SEED..FIRST_SEED + EMPTY_ROOMS).filter(finds_cube).count();
    println!("\nA face is found in {found} of {EMPTY_ROOMS} rooms that have no cube.");
    Ok(())
}

fn scan(arguments: &[String]) -> Value {
    let arguments = ["scan", "--json"].into_iter().chain(arguments.iter().map(String::as_str));
    Untwist::default().run(&Vec::from_iter(arguments)).json().remove(0)
}

fn readings<T: serde::de::DeserializeOwned>(folder: &Path) -> Outcome<BTreeMap<String, T>> {
    Ok(serde_json::from_slice(&std::fs::read(folder.join("stickers.json"))?)?)
}

fn whole_cubes(folder: &Path, count: &mut impl FnMut(&'static str, bool, usize, usize)) -> Outcome {
    for (name, stickers) in readings::<String>(folder)? {
        let found = scan(
            &Face::ALL.map(|face| format!("{}/{name}/{}.jpg", folder.display(), face.letter())),
        );
        let pattern = |text: &str| Vec::from_iter(text.chars().map(|symbol| text.find(symbol)));
        let is_small = Puzzle::with_sticker_count(stickers.len()).and_then(Size::of).is_some();
        let work = if is_small {
            "six photos, whole cube right"
        } else {
            "six photos of a 4x4, 5x5 or 6x6, whole cube right"
        };
        let is_right = found["facelets"].as_str().map(pattern) == Some(pattern(&stickers));
        count(work, HELD_OUT_CUBES.contains(&name.as_str()), is_right.into(), 1);
    }
    Ok(())
}

/// Each cube in the order of the net, with the next cube's face at each place in turn.
fn one_wrong_photo(
    folder: &Path,
    count: &mut impl FnMut(&'static str, bool, usize, usize),
) -> Outcome {
    let cubes = readings::<String>(folder)?;
    let path =
        |cube: &str, face: Face| format!("{}/{cube}/{}.jpg", folder.display(), face.letter());
    for (name, stickers) in cubes
        .iter()
        .filter(|cube| Puzzle::with_sticker_count(cube.1.len()).and_then(Size::of).is_some())
    {
        let mut others = cubes.range::<String, _>(name..).chain(&cubes);
        let (other, _) = others
            .find(|(_, other)| other.len() == stickers.len() && *other != stickers)
            .ok_or("each size needs two cubes")?;
        for wrong in Face::ALL {
            let photos = Face::ALL.map(|face| path(if face == wrong { other } else { name }, face));
            let error = scan(&photos)["error"].take();
            let message = error["message"].as_str().unwrap_or_default();
            let is_right = error["code"] == "mixed_cubes"
                && photos.iter().filter(|&photo| message.contains(photo)).eq([&path(other, wrong)]);
            let is_held_out = HELD_OUT_CUBES.contains(&name.as_str());
            count("one photo of another cube, named alone", is_held_out, is_right.into(), 1);
        }
    }
    Ok(())
}

fn labelled(
    folder: &Path,
    works: [&'static str; 2],
    first_held_out: &str,
    count: &mut impl FnMut(&'static str, bool, usize, usize),
) -> Outcome {
    for (name, labels) in readings::<Vec<(String, i64, i64, i64, i64)>>(folder)? {
        let found = scan(&["--faces".into(), folder.join(&name).display().to_string()]);
        let faces = found["faces"].as_array().into_iter().flatten();
        let stickers: Vec<_> =
            faces.filter_map(|face| face["stickers"].as_array()).flatten().collect();
        let is_right = |(colour, left, top, width, height): &&(String, i64, i64, i64, i64)| {
            let off = |sticker: &Value, axis: &str, start: &i64, length: &i64| {
                (2 * (sticker[axis].as_i64().unwrap_or(-1) - start) - length).abs()
            };
            let offs =
                |sticker: &Value| [off(sticker, "x", left, width), off(sticker, "y", top, height)];
            let nearest = stickers
                .iter()
                .min_by_key(|sticker| offs(sticker).map(|off: i64| off * off).iter().sum::<i64>());
            nearest.is_some_and(|sticker| {
                offs(sticker)[0] <= *width
                    && offs(sticker)[1] <= *height
                    && sticker["colour"] == *colour
            })
        };
        count(
            works[usize::from(labels.len() > 9)],
            name.as_str() >= first_held_out,
            labels.iter().filter(is_right).count(),
            labels.len(),
        );
    }
    Ok(())
}

fn rendered(work: &str, name: &str, placements: Placements, cubes: u64) {
    let ([mut right, mut refused, mut unsure, mut sure], mut ms) = ([0; 4], Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + cubes {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let puzzle = Puzzle::named(name).unwrap_or(Puzzle::usual());
        let stickers = match Size::of(puzzle) {
            Some(size) => Cube::random(size, rng).stickers(),
            None => Stickers::random(puzzle, rng),
        };
        let conditions = Conditions::random(rng);
        let scene =
            Scene::new(stickers.colours(), Plastic::ALL[seed as usize % 3], conditions, rng);
        let timed = |placement: Placement| {
            let (photo, started) = (scene.photo(&placement, [640, 480], rng), Instant::now());
            let picture = Picture::new(photo.width, &photo.pixels)?;
            std::hint::black_box(picture.view());
            ms.push(started.elapsed().as_secs_f64() * 1e3);
            Some(picture)
        };
        let pictures: Vec<_> = placements(puzzle, &mut ChaCha8Rng::seed_from_u64(!seed))
            .into_iter()
            .filter_map(timed)
            .collect();
        let reading = Reading::of_photos(&pictures, None, &Shades::default(), None).ok();
        let solvable = reading.filter(|reading| {
            reading.stickers.puzzle() == puzzle && reading.stickers.is_solvable()
        });
        match solvable.map(|reading| (differences(&reading.stickers, &stickers), reading.unsure)) {
            None => refused += 1,
            Some((wrong, _)) if wrong.is_empty() => right += 1,
            Some((wrong, marked)) if wrong.iter().all(|at| marked.contains(at)) => unsure += 1,
            Some(_) => sure += 1,
        }
    }
    ms.sort_by(f64::total_cmp);
    let (mean, slow) = (ms.iter().sum::<f64>() / ms.len() as f64, ms[ms.len() * 99 / 100]);
    println!(
        "| {work} | {cubes} | {right} | {refused} | {unsure} | {sure} | {mean:.1} ms | {slow:.1} ms |"
    );
}
