use untwist_count::{Population, Runs, states, states_of_cube};
use untwist_cube::{Puzzle, Size};

use crate::{POCKET_SIDES, STANDARD_SIDES};

fn share(population: &Population, seed: u64, samples: u64) -> [f64; 3] {
    let mut runs = Runs::default();
    (0..Runs::needed_for(samples)).for_each(|run| runs.add(&population.run(seed, run, samples)));
    assert_eq!(runs.samples, samples);
    runs.share()
}

#[test]
fn populations_find_the_exact_counts_of_the_2x2_and_the_3x3() {
    for (size, exact) in [(Size::Two, POCKET_SIDES), (Size::Three, STANDARD_SIDES)] {
        let (population, exact) =
            (Population::new(size.into()), exact as f64 / states(size) as f64);
        let shares = Vec::from_iter((0..100).map(|seed| share(&population, seed, 10_001)));
        let covered = shares.iter().filter(|[_, low, high]| (*low..*high).contains(&exact)).count();
        let mean = shares.iter().map(|it| it[0]).sum::<f64>() / 100.0;
        assert!(covered >= 90 && (mean / exact - 1.0).abs() < 0.01, "{size}: {covered} {mean}");
    }
}

#[test]
fn too_few_descents_promise_nothing() {
    let population = Population::new(Puzzle::cube(7).unwrap());
    assert_eq!(
        [1, 1000].map(|samples| share(&population, 1, samples)[1..] == [0.0, 1.0]),
        [true; 2]
    );
}

#[test]
fn large_cubes_have_their_published_numbers_of_states() {
    let states = [2, 3, 4, 5, 6, 7].map(|side| states_of_cube(Puzzle::cube(side).unwrap()));
    assert_eq!(
        states[..3],
        ["3674160", "43252003274489856000", "7401196841564901869874093974498574336000000000"]
    );
    assert_eq!(
        Vec::from_iter(states[3..].iter().map(|it| (&it[..12], it.len()))),
        [("282870942277", 75), ("157152858401", 117), ("195005511837", 161)]
    );
}

#[test]
fn drawn_cubes_can_be_solved_and_have_no_equal_sides() {
    for cube in Puzzle::cubes() {
        let population = Population::new(cube);
        for stickers in (0..4).map(|index| population.draw(1, index)) {
            let colours = stickers.colours();
            assert!(stickers.is_solvable(), "{cube}");
            assert!(
                cube.model()
                    .neighbours()
                    .iter()
                    .all(|&(one, other)| colours[one] != colours[other])
            );
        }
    }
}
