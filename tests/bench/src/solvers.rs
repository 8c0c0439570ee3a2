//! Each solver beside its peer, on one thread. Our times include checking the solution.

use untwist_engine::cube::{Cube, Size, notation};
use untwist_engine::{Cancel, Engine, SolveOptions};

use crate::timing::compare;
use crate::{Outcome, plain_search, random_cubes};

const CUBES: usize = 1000;

fn length_by(engine: &Engine, cube: &Cube) -> usize {
    let mut options = SolveOptions::default();
    options.max_length = Some(20);
    engine
        .solve(cube, &options, &Cancel::default(), &mut |_| ())
        .expect("twenty moves suffice")
        .length
}

pub fn pocket() -> Outcome {
    let (engine, cubes) = (Engine::new(None), random_cubes(Size::Two, CUBES));
    for cube in &cubes {
        let plain = plain_search::solve(cube);
        if !cube.stickers().after(&plain).is_solved() || plain.len() != length_by(&engine, cube) {
            return Err(format!("the 2x2 solvers disagree on {}", cube.facelets()).into());
        }
    }
    compare(
        "2x2: 1,000 random cubes, shortest solutions",
        CUBES,
        &[
            ("plain hash-map search", &|at| plain_search::solve(&cubes[at]).len()),
            ("Untwist", &|at| length_by(&engine, &cubes[at])),
        ],
    );
    Ok(())
}

pub fn two_phase() -> Outcome {
    let cache = tempfile::tempdir()?;
    let (starter, default) = (Engine::new(None), Engine::new(Some(cache.path().into())));
    default.tables().build(&Cancel::default(), &|_| ())?;
    let cubes = random_cubes(Size::Three, CUBES);
    let facelets: Vec<String> = cubes.iter().map(Cube::facelets).collect();
    for (cube, facelets) in cubes.iter().zip(&facelets) {
        let moves = notation::parse(&min2phase::solve(facelets, 20), Size::Three)?;
        if !cube.stickers().after(&moves).is_solved() {
            return Err(format!("min2phase does not solve {facelets}").into());
        }
    }
    compare(
        "3x3: 1,000 random cubes, at most 20 moves",
        CUBES,
        &[
            ("`min2phase` crate", &|at| {
                min2phase::solve(&facelets[at], 20).split_whitespace().count()
            }),
            ("Untwist, starter tables", &|at| length_by(&starter, &cubes[at])),
            ("Untwist, default tables", &|at| length_by(&default, &cubes[at])),
        ],
    );
    Ok(())
}
