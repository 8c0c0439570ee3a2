use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use untwist_cube::{Face, Size};
use untwist_render::Placement;
use untwist_scan::Picture;

use crate::{PIXELS, Shoot};

#[test]
fn every_sticker_in_view_is_found_in_its_place_and_colour() {
    for seed in 0..12 {
        let size = Size::ALL[seed as usize % 2];
        let mut shoot = Shoot::random(size, seed);
        let (face, corner) =
            (Placement::facing(Face::L, &mut shoot.rng), Placement::corner(false, &mut shoot.rng));
        let placement = if seed < 6 { face } else { corner };
        let view = shoot.picture(&placement).view().unwrap();
        assert_eq!(view.puzzle, Some(size.into()), "seed {seed}");
        let found: Vec<_> = view
            .faces
            .iter()
            .flat_map(|face| &face.stickers)
            .zip(view.colours().concat())
            .collect();
        for (colour, [x, y]) in shoot.scene.stickers_seen(&placement, PIXELS) {
            let near = found
                .iter()
                .find(|(sticker, _)| (sticker.centre[0] - x).hypot(sticker.centre[1] - y) < 5.0);
            assert_eq!(
                near.map(|&(_, colour)| colour as u8),
                Some(colour),
                "seed {seed} at {x}, {y}"
            );
        }
    }
}

#[test]
fn places_are_in_the_pixels_of_a_large_picture() {
    let mut shoot = Shoot::random(Size::Three, 0);
    let placement = Placement::facing(Face::F, &mut shoot.rng);
    let photo = shoot.scene.photo(&placement, PIXELS, &mut shoot.rng);
    let rows = photo
        .pixels
        .chunks(photo.width)
        .map(|row| Vec::from_iter(row.iter().flat_map(|&pixel| [pixel; 7])).repeat(7));
    let view =
        Picture::new(7 * photo.width, &rows.collect::<Vec<_>>().concat()).unwrap().view().unwrap();
    let ([x, y], [own_x, own_y]) =
        (shoot.scene.stickers_seen(&placement, PIXELS)[0].1, view.faces[0].stickers[0].centre);
    assert!((7.0 * x - own_x).hypot(7.0 * y - own_y) < 21.0, "{own_x}, {own_y}");
}

#[test]
fn a_blurred_or_stretched_3x3_is_never_a_2x2() {
    for seed in 0..12 {
        let mut shoot = Shoot::random(Size::Three, seed);
        let (face, corner) =
            (Placement::facing(Face::F, &mut shoot.rng), Placement::corner(false, &mut shoot.rng));
        let placement = if seed < 3 { face } else { corner };
        let sharp = shoot.scene.photo(&placement, PIXELS, &mut shoot.rng).pixels;
        let mut blurred = sharp.clone();
        for step in [1, PIXELS[0], 1, PIXELS[0]] {
            let mean = |at: usize, channel: usize| {
                let row =
                    (0..10).map(|along| blurred[(at + along * step) % blurred.len()][channel]);
                (row.map(u32::from).sum::<u32>() / 10) as u8
            };
            blurred = (0..blurred.len()).map(|at| [0, 1, 2].map(|it| mean(at, it))).collect();
        }
        let stretched = |rows_of_eight: usize| {
            let rows = sharp.chunks(PIXELS[0]).enumerate();
            let kept = rows.filter(|(row, _)| row * rows_of_eight % 8 < rows_of_eight);
            Vec::from_iter(kept.flat_map(|(_, row)| row.iter().copied()))
        };
        for pixels in [blurred, stretched(5), stretched(6)] {
            let view = Picture::new(PIXELS[0], &pixels).unwrap().view();
            assert_ne!(view.and_then(|view| view.puzzle), Some(Size::Two.into()), "seed {seed}");
        }
    }
}

#[test]
fn noise_stripes_and_slivers_of_any_size_show_no_cube() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let lengths = [1, 2, 3, 17, 63, 64, 65, 128, 401, 3000];
    for (width, height) in
        lengths.iter().flat_map(|&width| lengths[..8].iter().map(move |&height| (width, height)))
    {
        let noise: Vec<[u8; 3]> = (0..width * height).map(|_| rng.random()).collect();
        let stripes: Vec<[u8; 3]> =
            (0..width * height).map(|at| [(at % width / 9 % 2 * 255) as u8, 0, 0]).collect();
        for pixels in [noise, stripes, vec![[0; 3]; width * height]] {
            assert!(Picture::new(width, &pixels).unwrap().view().is_none(), "{width} by {height}");
        }
    }
    assert!(
        Picture::new(0, &[[0; 3]]).is_none()
            && Picture::new(2, &[[0; 3]; 3]).is_none()
            && Picture::new::<3>(2, &[]).is_none()
    );
}
