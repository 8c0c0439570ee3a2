use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, RgbImage, imageops};
use serde_json::{Value, json};
use untwist_engine::cube::Face;
use untwist_tests::{Studio, Untwist, stickers_after};

use crate::{SCRAMBLE, text};

fn scan(arguments: &[impl AsRef<str>], code: i32) -> Value {
    let arguments = ["scan"].into_iter().chain(arguments.iter().map(AsRef::as_ref));
    Untwist::default().json(&Vec::from_iter(arguments), code).remove(0)
}

#[test]
fn six_photos_in_any_format_give_what_check_gives() {
    for side in [2, 3] {
        let stickers = stickers_after(SCRAMBLE, side);
        let facelets = Untwist::default().json(&["check", &stickers], 0)[0]["facelets"].take();
        let mut studio = Studio::new(&stickers);
        assert_eq!(
            scan(&studio.six_faces(), 0),
            json!({ "facelets": facelets, "size": side, "unsure": [], "colours": stickers })
        );
    }
}

#[test]
fn the_faces_of_a_photo_are_reported_as_its_exif_data_turns_it() {
    let stickers = stickers_after(SCRAMBLE, 3);
    let mut studio = Studio::new(&stickers);
    let upright = studio.face(Face::U);
    let sideways = imageops::rotate270(&upright);
    let mut encoder = JpegEncoder::new(fs::File::create(studio.path("sideways.png")).unwrap());
    // One entry: the orientation, 6, which asks for a quarter turn clockwise.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec(),
        )
        .unwrap();
    encoder.encode_image(&sideways).unwrap();

    let [plain, turned] = [studio.save(&upright, "upright.png"), studio.path("sideways.png")]
        .map(|path| scan(&["--faces", &path], 0)["faces"].take());
    assert_eq!((&turned[0]["size"], turned.as_array().unwrap().len()), (&json!(3), 1));
    for (at, initial) in stickers.to_lowercase()[..9].chars().enumerate() {
        let [plain, turned] = [&plain, &turned].map(|faces| &faces[0]["stickers"][at]);
        assert!(text(turned, "colour").starts_with(initial), "{turned}");
        assert!(["x", "y"].iter().all(|axis| {
            (plain[axis].as_f64().unwrap() - turned[axis].as_f64().unwrap()).abs() < 3.0
        }));
    }
}

#[test]
fn photos_that_give_no_solvable_cube_say_why() {
    let mut twisted: Vec<char> = stickers_after(SCRAMBLE, 3).chars().collect();
    twisted.swap(8, 9);
    twisted.swap(9, 20);
    let mut studio = Studio::new(&String::from_iter(twisted));
    let photos = studio.six_faces();
    let error = scan(&photos, 1)["error"].take();
    assert_eq!(
        (&error["code"], error["suggestions"].as_array().unwrap().len()),
        (&json!("twisted_corner"), 5)
    );

    let error = scan(&photos[1..], 1)["error"].take();
    assert_eq!(error["code"], "missing_faces");
    assert!(text(&error, "message").contains("white centre"), "{error}");
    let mut other = Studio::new(&stickers_after("F2 L D' B R2 U L' F D2 B' U2 R", 3));
    assert_eq!(
        scan(&[&photos[..3], &other.six_faces()[3..]].concat(), 1)["error"]["code"],
        "mixed_cubes"
    );
    let foreign = other.face(Face::F);
    let mixed = [&photos[..2], &[other.save(&foreign, "foreign.png")], &photos[3..]].concat();
    let error = scan(&mixed, 1)["error"].take();
    assert_eq!(error["code"], "mixed_cubes");
    assert!(text(&error, "message").starts_with(&mixed[2]), "{error}");
    assert_eq!(scan(&[&photos[0]; 13], 1)["error"]["code"], "too_large");

    studio.scene.side = 0;
    let image = studio.face(Face::F);
    let error = scan(&[studio.save(&image, "odd.png")], 1)["error"].take();
    assert!(error["code"] == "no_cube" && text(&error, "message").contains("odd.png"), "{error}");
}

#[test]
fn mirrored_photos_give_both_readings_and_the_flag_chooses_one() {
    let stickers = stickers_after(SCRAMBLE, 3);
    let mut studio = Studio::new(&stickers);
    let photos = studio.mirrored_faces();
    let error = scan(&photos, 1)["error"].take();
    assert_eq!(error["code"], "mirrored");
    let [yes, no] = ["--mirrored=yes", "--mirrored=no"]
        .map(|flag| scan(&[&photos[..], &[flag.into()]].concat(), 0));
    let suggested = error["suggestions"].as_array().unwrap().iter().map(|it| &it["facelets"]);
    assert_eq!(Vec::from_iter(suggested), [&yes["facelets"], &no["facelets"]]);
    assert!(yes["colours"] == stickers && no["colours"] != stickers);
}

#[cfg(target_os = "linux")]
#[test]
fn a_photo_that_does_not_fit_in_memory_is_too_large() {
    let studio = Studio::new(&stickers_after(SCRAMBLE, 3));
    // Nothing is decoded, so only the size that a file states has to be large: 8000 by 6000.
    let stating = |name: &str, small: &[u8], large: &[u8]| {
        let mut bytes = fs::read(studio.save(&RgbImage::new(300, 200), name)).unwrap();
        let at = bytes.windows(small.len()).position(|bytes| bytes == small).unwrap();
        bytes[at..at + large.len()].copy_from_slice(large);
        fs::write(studio.path(name), bytes).unwrap();
        studio.path(name)
    };
    let webp_size = |width: u32, height: u32| ((width - 1) | ((height - 1) << 14)).to_le_bytes();
    for photo in [
        stating("large.jpg", &[0, 200, 1, 44], &[23, 112, 31, 64]),
        stating("large.webp", &webp_size(300, 200), &webp_size(8000, 6000)),
        // A PNG's header ends with its checksum.
        stating(
            "large.png",
            b"IHDR",
            b"IHDR\0\0\x1f\x40\0\0\x17\x70\x08\x02\0\0\0\xbe\x06\x73\x69",
        ),
    ] {
        let untwist = Untwist::default().command(&[]);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "ulimit -v 140000; exec \"$0\" scan \"$1\" --json"]);
        let error = untwist_tests::Run::of(shell.arg(untwist.get_program()).arg(&photo)).json()[0]
            ["error"]
            .take();
        assert!(
            error["code"] == "too_large" && text(&error, "message").contains(&photo),
            "{error}"
        );
    }
}

#[test]
fn files_that_are_no_photos_are_refused_by_name() {
    let mut studio = Studio::new(&stickers_after(SCRAMBLE, 3));
    let [jpeg, png, webp, ..] = studio.six_faces().map(|path| fs::read(path).unwrap());
    let mut huge = fs::read(studio.save(&RgbImage::new(300, 200), "small.jpg")).unwrap();
    let size = huge.windows(4).position(|bytes| bytes == [0, 200, 1, 44]).unwrap();
    huge[size..size + 4].copy_from_slice(&[30, 0, 30, 0]);
    let half = |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec();
    for (bytes, cause) in [
        (Vec::new(), "not a picture"),
        (b"R U R' U'".to_vec(), "not a picture"),
        (b"GIF89a\x01\0\x01\0\0\0\0".to_vec(), "GIF"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".to_vec(), "HEIC"),
        (half(&jpeg), "damaged"),
        (half(&png), "damaged"),
        (half(&webp), "damaged"),
        (huge, "50 megapixels"),
    ] {
        fs::write(studio.path("photo.jpg"), bytes).unwrap();
        let error = scan(&[studio.path("photo.jpg")], 1)["error"].take();
        assert!(
            error["code"] == "bad_image"
                && ["photo.jpg", cause].iter().all(|part| text(&error, "message").contains(part)),
            "{cause}: {error}"
        );
    }
    assert_eq!(scan(&[studio.path("absent.jpg")], 1)["error"]["code"], "io");
}
