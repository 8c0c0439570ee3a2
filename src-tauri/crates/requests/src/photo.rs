//! Reads a photo, from a file or from memory.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use image::error::DecodingError;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult, Limits, RgbImage,
};
use untwist_engine::Error;
use untwist_engine::scan::{MOST_PIXELS, Picture};
use untwist_engine::words::message;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

/// So much of a file tells its format.
const SIGNATURE_BYTES: u64 = 8192;
/// Room for the largest photo as a PNG of 16 bits.
const MOST_BYTES: u64 = 8 * MOST_PIXELS as u64;
/// Room for a photo once it is reduced, and for the search in it.
const SCAN_BYTES: u64 = 24 << 20;

/// A photo that a program has at hand, in place of a file.
pub struct Photo {
    bytes: Vec<u8>,
    rows: Option<(usize, usize)>,
}

impl Photo {
    /// The bytes of a file, or with a width and a number of channels those of rows of pixels,
    /// which start with red, green and blue.
    pub fn of(bytes: Vec<u8>, rows: Option<(usize, usize)>) -> Photo {
        Photo { bytes, rows }
    }

    pub(crate) fn picture(&self, name: &Path) -> Result<Picture, Error> {
        let Photo { bytes, rows } = self;
        let &Some((width, channels)) = rows else { return decode(name, bytes) };
        if bytes.len() / channels.max(1) > MOST_PIXELS as usize {
            return Err(too_large(name));
        }
        let picture = match (channels, bytes.as_chunks::<3>(), bytes.as_chunks::<4>()) {
            (3, (pixels, []), _) => Picture::new(width, pixels),
            (4, _, (pixels, [])) => Picture::new(width, pixels),
            _ => None,
        };
        picture.ok_or_else(|| Error::BadImage(message!("photo-no-rows", photo = name)))
    }
}

fn too_large(photo: &Path) -> Error {
    Error::BadImage(message!("photo-too-large", photo))
}

fn format_of(photo: &Path, start: &[u8]) -> Result<ImageFormat, Error> {
    let kind =
        infer::get(start).ok_or_else(|| Error::BadImage(message!("photo-no-picture", photo)))?;
    let format = ImageFormat::from_mime_type(kind.mime_type()).filter(ImageFormat::reading_enabled);
    format.ok_or_else(|| {
        let format = kind.extension().to_uppercase().replace("HEIF", "HEIC");
        Error::BadImage(message!("photo-other-format", photo, format))
    })
}

/// The picture in a file. One that is no photo, or too large, is refused before it is read.
pub(crate) fn read(path: &Path) -> Result<Picture, Error> {
    let unreadable = || Error::io(message!("io-read", path));
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SIGNATURE_BYTES).read_to_end(&mut start))
        .map_err(unreadable())?;
    format_of(path, &start)?;
    let file_bytes = path.metadata().map_err(unreadable())?.len();
    if file_bytes > MOST_BYTES {
        return Err(too_large(path));
    }
    ensure_room(path, 2 * file_bytes)?;
    decode(path, &std::fs::read(path).map_err(unreadable())?)
}

/// It is turned as its EXIF data says.
fn decode(path: &Path, bytes: &[u8]) -> Result<Picture, Error> {
    let damaged = |error: ImageError| {
        Error::BadImage(message!(
            "photo-damaged",
            photo = path,
            reason = error.to_string().trim_end()
        ))
    };
    let format = format_of(path, bytes)?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS.into() {
        return Err(too_large(path));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    // Beside the decoded pixels: a WebP's canvas and frame, or a copy that is turned or in RGB.
    let copies = pixels * if format == ImageFormat::WebP { 8 } else { 3 };
    ensure_room(path, decoder.total_bytes().max(3 * pixels) + copies)?;
    let image = if format == ImageFormat::Jpeg {
        // This decoder reports a lack of room for its coefficients as it reports damage.
        let cause = |error| ensure_room(path, 20 * pixels).err().unwrap_or_else(|| damaged(error));
        whole_jpeg(bytes, width, height).map_err(cause)?
    } else {
        DynamicImage::from_decoder(decoder).map_err(damaged)?
    };
    let mut image = DynamicImage::from(image.into_rgb8());
    image.apply_orientation(orientation);
    let image = image.into_rgb8();
    let picture = Picture::new(image.width() as usize, image.as_chunks::<3>().0);
    picture.ok_or_else(|| Error::BadImage(message!("photo-no-picture", photo = path)))
}

/// The decoders abort when memory runs out, so what they will need is tried for first.
fn ensure_room(path: &Path, bytes: u64) -> Result<(), Error> {
    let mut room = Vec::<u8>::new();
    let outcome = room.try_reserve_exact(usize::try_from(bytes + SCAN_BYTES).unwrap_or(usize::MAX));
    // Otherwise the compiler drops the unused allocation, and takes it to have succeeded.
    std::hint::black_box(&mut room);
    outcome.map_err(|_| Error::OutOfRange(message!("photo-no-memory", photo = path)))
}

/// `image` has the same decoder, but lets it fill in a file that is cut short with grey.
fn whole_jpeg(bytes: &[u8], width: u32, height: u32) -> ImageResult<DynamicImage> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut image = RgbImage::new(width, height);
    let decoded =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options).decode_into(&mut image);
    decoded.map_err(|error| {
        ImageError::Decoding(DecodingError::new(ImageFormat::Jpeg.into(), error))
    })?;
    Ok(image.into())
}
