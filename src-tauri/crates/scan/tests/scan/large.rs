use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Colour, Face, Puzzle, Stickers};
use untwist_render::{Placement, differences};
use untwist_scan::{LiveScan, Picture, Progress, ScanError, Shades};

use crate::{Shoot, add, cube_of, read};

/// Seeds go through black, white and stickerless plastic in turn.
fn shoot(side: usize, seed: u64) -> Shoot {
    Shoot::of(
        Stickers::random(Puzzle::cube(side).unwrap(), &mut ChaCha8Rng::seed_from_u64(seed)),
        seed,
    )
}

fn picture(shoot: &mut Shoot, face: Face, quarters: u8) -> Picture {
    let placement = Placement::facing(face, &mut shoot.rng).turned(quarters);
    let photo = shoot.scene.photo(&placement, [560, 420], &mut shoot.rng);
    Picture::new(photo.width, &photo.pixels).unwrap()
}

#[test]
fn six_photos_tell_the_size_and_give_the_cube_as_it_is_held() {
    for (side, seed) in [(4, 0), (4, 5), (5, 1), (6, 2), (7, 3), (7, 8)] {
        let mut shoot = shoot(side, seed);
        let reading = read(&Face::ALL.map(|face| picture(&mut shoot, face, 0))).unwrap();
        assert_eq!(reading.stickers, shoot.stickers, "{side}, seed {seed}");
    }
}

#[test]
fn without_fixed_centres_the_edges_place_faces_that_come_in_any_order_and_any_way_up() {
    for side in [4, 6] {
        let (mut shoot, mut scan) = (shoot(side, 3), LiveScan::new(Shades::default(), None));
        let faces = [Face::B, Face::U, Face::L, Face::D, Face::F, Face::R];
        let mut progress = Progress::NoCube;
        for (face, number) in faces.into_iter().zip(0..) {
            progress = add(&mut scan, &[picture(&mut shoot, face, number)], number.into());
        }
        assert_eq!(differences(&cube_of(progress), &shoot.stickers), [], "{side}");
    }
}

#[test]
fn a_photo_of_another_cube_or_size_is_named() {
    let mut own = shoot(5, 0);
    let mut pictures = Face::ALL.map(|face| picture(&mut own, face, 0));
    for mut other in [shoot(5, 3), shoot(4, 0)] {
        pictures[2] = picture(&mut other, Face::F, 0);
        assert_eq!(read(&pictures).map(drop), Err(ScanError::MixedCubes(vec![2])));
    }
}

#[test]
fn a_yellow_that_is_blown_out_to_white_is_told_by_its_fringe() {
    const CELL: usize = 60;
    let colours = [0, 3, 1, 3, 0, 2, 3, 5, 3, 0, 4, 0, 5, 3, 0, 2];
    let light = [
        [3.0, 3.0, 3.0],
        [0.7, 0.02, 0.03],
        [0.02, 0.6, 0.15],
        [3.0, 3.0, 1.1],
        [1.0, 0.25, 0.02],
        [0.01, 0.1, 0.7],
    ];
    let pixel = |at: usize| {
        let [x, y] = [at % (6 * CELL), at / (6 * CELL)].map(|it| it as f32 / CELL as f32 - 1.0);
        let is_on_face = (0.0..4.0).contains(&x) && (0.0..4.0).contains(&y);
        let inside =
            [x, y].map(|it| ((0.46 - (it.fract() - 0.5).abs()) / 0.15).clamp(0.0, 1.0).powi(3));
        let own: [f32; 3] =
            if is_on_face { light[colours[4 * y as usize + x as usize]] } else { [0.0; 3] };
        own.map(|channel| ((channel * inside[0] * inside[1] + 0.004).powf(1.0 / 2.2) * 255.0) as u8)
    };
    let pixels = Vec::from_iter((0..36 * CELL * CELL).map(pixel));
    assert_eq!(pixels[(CELL + CELL / 2) * 6 * CELL + 2 * CELL + CELL / 2], [255; 3]);
    let view = Picture::new(6 * CELL, &pixels).unwrap().view().unwrap();
    assert_eq!(view.colours()[0], colours.map(|colour| Colour::ALL[colour]));
}
