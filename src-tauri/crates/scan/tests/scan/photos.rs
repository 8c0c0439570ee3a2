use std::collections::HashMap;

use untwist_cube::pieces::{corner_stickers, edge_stickers};
use untwist_cube::{Colour, Cube, Face, Size, Stickers, Turn};
use untwist_render::{Conditions, Placement, Plastic, Scene, differences};
use untwist_scan::{Picture, Reading, ScanError, Shades};

use crate::{PIXELS, Shoot, read};

#[test]
fn six_photos_in_the_order_of_the_net_give_the_cube_as_it_is_held() {
    for seed in 0..6 {
        let stickers = Shoot::random(Size::ALL[seed as usize % 2], seed).stickers;
        let held = stickers.after(&[untwist_cube::Turn::as_rotation(Turn::ALL[3 * seed as usize])]);
        let reading = read(&Shoot::of(held, seed).six_faces()).unwrap();
        assert_eq!((reading.stickers, reading.unsure), (held, vec![]), "seed {seed}");
    }
}

#[test]
fn the_faces_of_a_3x3_may_come_in_any_order_any_way_up_and_twice() {
    for seed in 0..3 {
        let mut shoot = Shoot::random(Size::Three, seed);
        let faces = [Face::B, Face::U, Face::L, Face::D, Face::F, Face::R, Face::U];
        let pictures = Vec::from_iter(
            faces[..6 + seed as usize % 2]
                .iter()
                .zip(seed as u8..)
                .map(|(&face, turn)| shoot.face(face, turn)),
        );
        assert_eq!(
            differences(&read(&pictures).unwrap().stickers, &shoot.stickers),
            [],
            "seed {seed}"
        );
    }
}

#[test]
fn two_corners_are_enough_in_hard_light_and_never_confidently_wrong() {
    let is_right = |&seed: &u64| {
        let mut shoot = Shoot::random(Size::Three, seed);
        let conditions = Conditions::random(&mut shoot.rng);
        shoot.scene = Scene::new(
            shoot.stickers.colours(),
            Plastic::ALL[seed as usize % 3],
            conditions,
            &mut shoot.rng,
        );
        read(&shoot.two_corners()).is_ok_and(|reading| {
            let wrong = differences(&reading.stickers, &shoot.stickers);
            assert!(wrong.iter().all(|at| reading.unsure.contains(at)), "seed {seed}");
            wrong.is_empty()
        })
    };
    assert!((0..24).filter(is_right).count() >= 23);
}

#[test]
fn a_cube_that_cannot_be_solved_is_read_as_it_is() {
    for (size, seed) in [(Size::Two, 0), (Size::Three, 1)] {
        let (corners, edges) = (corner_stickers(size), edge_stickers(size));
        let mut faults = vec![vec![[corners[0][0], corners[0][1]], [corners[0][1], corners[0][2]]]];
        if let [one, other, ..] = edges {
            faults.extend([vec![*one], vec![[one[0], other[0]], [one[1], other[1]]]]);
        }
        for exchanges in faults {
            let mut stickers = Shoot::random(size, seed).stickers;
            exchanges.iter().for_each(|&[one, other]| stickers.colours_mut().swap(one, other));
            assert_eq!(Cube::from_stickers(&stickers), None);
            assert_eq!(
                read(&Shoot::of(stickers, seed).six_faces()).unwrap().stickers,
                stickers,
                "{exchanges:?}"
            );
        }
    }
}

#[test]
fn a_sticker_under_glare_is_inferred_and_unsure() {
    let mut shoot = Shoot::random(Size::Three, 3);
    let at = (0..4).find(|&at| shoot.stickers.colours()[at] != Colour::White as u8).unwrap();
    let mut pictures = shoot.six_faces();
    let placement = Placement::facing(Face::U, &mut shoot.rng);
    let ([x, y], mut photo) = (
        shoot.scene.stickers_seen(&placement, PIXELS)[at].1,
        shoot.scene.photo(&placement, PIXELS, &mut shoot.rng),
    );
    for (index, pixel) in photo.pixels.iter_mut().enumerate() {
        if ((index % PIXELS[0]) as f32 - x).hypot((index / PIXELS[0]) as f32 - y) < 16.0 {
            *pixel = [255; 3];
        }
    }
    pictures[0] = Picture::new(photo.width, &photo.pixels).unwrap();
    let reading = read(&pictures).unwrap();
    assert_eq!((reading.stickers, reading.unsure), (shoot.stickers, vec![at]));
}

#[test]
fn faces_that_fit_together_in_two_ways_are_unsure() {
    // Two cubes of a few turns each, whose faces differ only in which way up they are.
    let upright = |stickers: &Stickers| {
        let turned = |face: &[u8]| Vec::from_iter([6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| face[at]));
        let least = |face: &[u8]| {
            std::iter::successors(Some(face.to_vec()), |face| Some(turned(face))).take(4).min()
        };
        Vec::from_iter(stickers.colours().chunks(9).map(least))
    };
    let turned_once = |cube: Stickers| Turn::ALL.map(|turn| cube.after(&[turn]));
    let cubes: Vec<_> = turned_once(Stickers::solved(Size::Three))
        .into_iter()
        .flat_map(turned_once)
        .flat_map(turned_once)
        .collect();
    let mut first_with = HashMap::new();
    let mut twins =
        cubes.iter().map(|cube| (cube, *first_with.entry(upright(cube)).or_insert(cube)));
    let (one, other) = twins.find(|(one, other)| !differences(one, other).is_empty()).unwrap();

    let mut shoot = Shoot::of(*one, 0);
    assert_eq!(read(&shoot.six_faces()).unwrap().unsure, []);
    let reading =
        read(&Vec::from_iter(Face::ALL.into_iter().rev().map(|face| shoot.face(face, 1)))).unwrap();
    assert!(reading.unsure.len() >= differences(one, other).len(), "{reading:?}");
}

#[test]
fn other_schemes_and_other_colours_are_read() {
    for (size, seed) in [(Size::Two, 0), (Size::Three, 2)] {
        let usual = Shoot::random(size, seed).stickers;
        let blue_opposite_white =
            Stickers::from_fn(size, |at| [0, 1, 2, 5, 4, 3][usize::from(usual.colours()[at])]);
        assert_eq!(
            read(&Shoot::of(blue_opposite_white, seed).six_faces()).unwrap().stickers,
            blue_opposite_white
        );

        let mut shoot = Shoot::of(usual, seed);
        shoot.scene.build.shades[Colour::Orange as usize] = [140, 40, 190];
        assert_eq!(read(&shoot.six_faces()).unwrap().stickers, usual);

        shoot.scene.build.shades[Colour::Red as usize] = [255, 120, 180];
        let reading = Reading::of_photos(
            &shoot.six_faces(),
            None,
            &Shades::of(shoot.scene.build.shades),
            None,
        );
        assert_eq!(reading.unwrap().stickers, usual);
    }
}

#[test]
fn each_way_to_give_no_cube_has_its_own_cause() {
    let (mut shoot, mut other) = (Shoot::random(Size::Three, 0), Shoot::random(Size::Three, 3));
    let mut with = |picture: Picture| {
        let mut pictures = shoot.six_faces();
        pictures[5] = picture;
        read(&pictures).map(drop)
    };
    assert_eq!(
        with(Shoot::random(Size::Three, 0).face(Face::F, 1)),
        Err(ScanError::MissingFaces { count: 1, centres: vec![Colour::Blue], repeats: vec![2, 5] })
    );
    assert_eq!(with(other.face(Face::B, 0)), Err(ScanError::MixedCubes(vec![5])));
    assert_eq!(
        with(Shoot::random(Size::Two, 0).face(Face::B, 0)),
        Err(ScanError::MixedCubes(vec![5]))
    );
    (other.scene.side, other.scene.colours) =
        (8, (0..384u32).map(|at| (at * at / 3 % 6) as u8).collect());
    assert_eq!(with(other.face(Face::B, 0)), Err(ScanError::TooLarge(5)));
    other.scene.side = 0;
    assert_eq!(with(other.face(Face::B, 0)), Err(ScanError::NoCube(5)));

    let pocket = Shoot::random(Size::Two, 0).six_faces();
    assert_eq!(
        read(&pocket[..4]).map(drop),
        Err(ScanError::MissingFaces { count: 2, centres: vec![], repeats: vec![] })
    );
    let asked = Reading::of_photos(&pocket, Some(Size::Three.into()), &Shades::default(), None);
    assert_eq!(asked.map(drop), Err(ScanError::OtherSize(0, Size::Two.into())));
}
