//! Renders `icons/icon.svg` in every size that some platform wants.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use crate::interface::tauri;
use crate::process::{Outcome, copy_folder, run, workspace_root};
use crate::setup;

const LINUX_SIZES: &str = "16,24,32,48,64,128,256,512";

pub fn render() -> Outcome {
    setup::for_building()?;
    let (icons, rendered) = (workspace_root().join("icons"), workspace_root().join("target/icons"));
    run(tauri().args(["icon", "icons/manifest.json", "--output"]).arg(&rendered))?;
    run(tauri().args([
        "icon",
        "icons/icon.svg",
        "--output",
        "icons/desktop",
        "--png",
        LINUX_SIZES,
    ]))?;
    for file in ["icon.icns", "icon.ico"] {
        fs::copy(rendered.join(file), icons.join("desktop").join(file))?;
    }
    for phone in ["android", "ios"] {
        copy_folder(&rendered.join(phone), &icons.join(phone))?;
    }
    fs::read_dir(icons.join("ios"))?.try_for_each(|icon| drop_alpha(&icon?.path()))
}

/// The App Store refuses an icon with an alpha channel, even an opaque one.
fn drop_alpha(icon: &Path) -> Outcome {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(icon)?)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("an icon is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    let colours: Vec<u8> =
        pixels.chunks(frame.color_type.samples()).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut encoder = png::Encoder::new(fs::File::create(icon)?, frame.width, frame.height);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&colours)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_icon_for_ios_has_an_alpha_channel() {
        for icon in fs::read_dir(workspace_root().join("icons/ios")).unwrap().flatten() {
            let reader = png::Decoder::new(Cursor::new(fs::read(icon.path()).unwrap())).read_info();
            assert_eq!(reader.unwrap().info().color_type, png::ColorType::Rgb, "{icon:?}");
        }
    }
}
