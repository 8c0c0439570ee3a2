use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_count::exact::{BATCH, Counter, Distributor, corner_classes};
use untwist_count::{Rule, Tree, states};
use untwist_cube::pieces::{EDGE_FACES, edge_stickers};
use untwist_cube::{Cube, CubieCube, Size, Symmetry};

use crate::{POCKET_CUBES, POCKET_DIAGONALS, POCKET_SIDES, STANDARD_SIDES};

#[test]
fn building_a_2x2_piece_by_piece_agrees_with_turning_through_every_state() {
    let strict =
        POCKET_CUBES.iter().filter(|cube| cube.chunks(4).all(|f| f[0] != f[3] && f[1] != f[2]));
    let by_turning = [POCKET_CUBES.len() as u64, strict.count() as u64];
    assert_eq!(
        Rule::ALL.map(|rule| Tree::new(Size::Two, rule).count_leaves().unwrap()),
        by_turning
    );
    assert_eq!(by_turning, [POCKET_SIDES, POCKET_DIAGONALS]);
    assert_eq!(Size::ALL.map(states), [3_674_160, 43_252_003_274_489_856_000]);
}

/// One twist at a time, with the count kept apart for each subset of edges, flip and parity.
fn count_plainly(corners: [u8; 8]) -> u64 {
    let count_edges = |twists: [u8; 8]| {
        let pieces = CubieCube { corners, twists, ..CubieCube::SOLVED };
        let stickers = pieces.stickers(Size::Three);
        let differs = |at: usize, colour: u8| {
            let beside: [usize; 3] = [[0, 2, 4], [0, 6, 4], [2, 8, 4], [6, 8, 4]][at % 9 / 2];
            beside.iter().all(|cell| stickers.colours()[at / 9 * 9 + cell] != colour)
        };
        let fitting = |slot: &[usize; 2]| -> Vec<(usize, usize)> {
            let fits = |&(edge, flip): &(usize, usize)| {
                (0..2).all(|side| differs(slot[side], EDGE_FACES[edge][side ^ flip] as u8))
            };
            (0..24).map(|placement| (placement / 2, placement % 2)).filter(fits).collect()
        };
        let fitting: Vec<_> = edge_stickers(Size::Three).iter().map(fitting).collect();
        let mut ways = vec![[0u64; 4]; 4096];
        ways[0][0] = 1;
        for used in 0..4095usize {
            let so_far = ways[used];
            for &(edge, flip) in
                fitting[used.count_ones() as usize].iter().filter(|(edge, _)| used >> edge & 1 == 0)
            {
                let change = flip + 2 * ((used >> edge).count_ones() as usize % 2);
                (0..4).for_each(|state| ways[used | 1 << edge][state ^ change] += so_far[state]);
            }
        }
        ways[4095][2 * usize::from(pieces.has_odd_swap())]
    };
    let twists = (0..3u32.pow(8))
        .map(|number| std::array::from_fn(|at| (number / 3u32.pow(at as u32) % 3) as u8));
    twists.filter(|twists: &[u8; 8]| twists.iter().sum::<u8>() % 3 == 0).map(count_edges).sum()
}

fn compare_classes(every: usize) {
    let counter = Counter::default();
    let orders: Vec<_> =
        corner_classes().iter().step_by(every).map(|class| class.corners).collect();
    for batch in orders.chunks(BATCH) {
        assert_eq!(
            counter.count(batch),
            batch.iter().map(|&order| count_plainly(order)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn subtotals_agree_with_a_plain_count() {
    compare_classes(70);
}

#[test]
#[ignore = "takes some minutes"]
fn every_subtotal_agrees_with_a_plain_count() {
    compare_classes(1);
}

#[test]
fn every_member_of_a_class_has_the_same_count() {
    let counter = Counter::default();
    let pieces = CubieCube { corners: [3, 0, 6, 2, 7, 1, 4, 5], ..CubieCube::SOLVED };
    let orders: Vec<_> =
        Symmetry::all().iter().map(|symmetry| symmetry.conjugate(&pieces).corners).collect();
    let counts: Vec<u64> = orders.chunks(BATCH).flat_map(|batch| counter.count(batch)).collect();
    assert_eq!(counts, [count_plainly(pieces.corners); 48]);
}

#[test]
fn the_classes_add_up_to_the_count() {
    let (counter, classes) = (Counter::default(), corner_classes());
    let members = classes.iter().map(|class| u64::from(class.members));
    assert_eq!((classes.len(), members.clone().sum::<u64>()), (984, 40_320));
    let orders: Vec<_> = classes.iter().map(|class| class.corners).collect();
    let counts = orders.chunks(BATCH).flat_map(|batch| counter.count(batch));
    assert_eq!(
        counts.zip(members).map(|(count, members)| count * members).sum::<u64>(),
        STANDARD_SIDES
    );
}

#[test]
fn a_permutation_has_its_cubes_spread_as_random_ones_are() {
    const DRAWS: usize = 300_000;
    let corners = [3, 0, 6, 2, 7, 1, 4, 5];
    let cubes = Distributor::default().count(corners);
    let all = (states(Size::Three) / 40_320) as u64;
    assert_eq!((cubes[0], cubes.iter().sum()), (Counter::default().count(&[corners])[0], all));

    let (mut rng, mut drawn) = (ChaCha8Rng::seed_from_u64(1), [0.0; 73]);
    let random = std::iter::repeat_with(|| *Cube::random(Size::Three, &mut rng).cubies());
    let random = random.map(|pieces| CubieCube { corners, ..pieces });
    for pieces in random.filter(|pieces| pieces.is_solvable(Size::Three)).take(DRAWS) {
        drawn[Rule::Sides.equal_pairs(&pieces.stickers(Size::Three)).count()] += 1.0;
    }
    for (drawn, cubes) in drawn.into_iter().zip(cubes) {
        let expected = DRAWS as f64 * cubes as f64 / all as f64;
        assert!((drawn - expected).abs() < 4.0 * expected.sqrt() + 1.0, "{drawn} {expected}");
    }
}
