//! The faces of one colour that every learner's cube has.

use untwist_cube::{Colour, Face, Size, Stickers};
use untwist_render::Placement;
use untwist_scan::Picture;

use crate::{PIXELS, Shoot, read};

/// Every third seed makes a stickerless cube.
fn solved(number: u64) -> Shoot {
    Shoot::of(Stickers::solved(Size::Three), 3 * number + 2)
}

/// A face with a lamp's wide sheen around one of its stickers.
fn with_sheen(shoot: &mut Shoot, face: Face, sticker: usize) -> Picture {
    let placement = Placement::facing(face, &mut shoot.rng);
    let (seen, mut photo) = (
        shoot.scene.stickers_seen(&placement, PIXELS),
        shoot.scene.photo(&placement, PIXELS, &mut shoot.rng),
    );
    let seen =
        Vec::from_iter(seen.iter().filter(|(colour, _)| usize::from(*colour) == face.index()));
    let apart = |[x, y]: [f32; 2], [to_x, to_y]: [f32; 2]| (x - to_x).hypot(y - to_y);
    let pitch = apart(seen[0].1, seen[1].1);
    for (at, pixel) in photo.pixels.iter_mut().enumerate() {
        let stickers_off =
            apart([at % PIXELS[0], at / PIXELS[0]].map(|it| it as f32), seen[sticker].1) / pitch;
        let share = 0.75 * (-stickers_off * stickers_off / 1.5).exp();
        *pixel = pixel.map(|own| (f32::from(own) * (1.0 - share) + 235.0 * share) as u8);
    }
    Picture::new(photo.width, &photo.pixels).unwrap()
}

fn colours(picture: &Picture) -> Option<Vec<Colour>> {
    picture.view().map(|view| view.colours().remove(0))
}

#[test]
fn a_white_face_is_found_with_or_without_a_logo() {
    for number in 0..6 {
        let white = Some(vec![Colour::White; 9]);
        assert_eq!(colours(&solved(number).face(Face::U, 0)), white, "cube {number}");
    }
}

#[test]
fn a_sheen_makes_no_blue_white_and_no_red_orange() {
    for number in 0..4 {
        for (face, colour) in [(Face::B, Colour::Blue), (Face::R, Colour::Red)] {
            let picture = with_sheen(&mut solved(number), face, number as usize);
            assert_eq!(colours(&picture), Some(vec![colour; 9]), "cube {number}");
        }
    }
}

#[test]
fn a_solved_cube_is_solved_for_sure_in_any_order() {
    let mut shoot = solved(0);
    let mut pictures = shoot.six_faces();
    pictures[5] = with_sheen(&mut shoot, Face::B, 0);
    // The first exchange gives the order of the mirror image.
    for (one, other) in [(1, 4), (0, 2), (3, 5)] {
        pictures.swap(one, other);
        let reading = read(&pictures).unwrap();
        assert!(reading.stickers.colours().chunks(9).all(|face| face == [face[0]; 9]));
        assert_eq!(reading.unsure, []);
    }
}
