//! Stickers face by face, in any order, each face after its label: `U: WWWW`, `front = GGGG`.

use crate::Face;
use crate::text::{self, Glyph};

/// The stickers alone, in the order U R F D L B, if each face has a label.
pub(super) fn in_face_order(glyphs: &[Glyph]) -> Option<Vec<Glyph>> {
    let parts: Vec<&[Glyph]> = glyphs.split(|glyph| ":=".contains(glyph.value)).collect();
    let [labelled @ .., last]: [&[Glyph]; 7] = parts.try_into().ok()?;
    let (mut contents, faces): (Vec<_>, Vec<_>) =
        labelled.into_iter().map(split_off_label).collect::<Option<_>>()?;
    if contents.remove(0).iter().any(|glyph| glyph.value.is_alphanumeric()) {
        return None;
    }
    contents.push(last);
    let mut ordered = Vec::new();
    for face in Face::ALL {
        let content = contents[faces.iter().position(|&own| own == face)?];
        ordered.extend(content.iter().filter(|glyph| !"{}".contains(glyph.value)));
        ordered.extend(content.last().map(|&last| Glyph { value: ' ', ..last }));
    }
    Some(ordered)
}

/// What comes before the label at the end of some text, and the face that it names.
fn split_off_label(part: &[Glyph]) -> Option<(&[Glyph], Face)> {
    let (mut before, mut label) = split_off_word(part)?;
    if label == "face" {
        (before, label) = split_off_word(before)?;
    }
    let is_named = |face: &Face| {
        label == face.name()
            || label.to_uppercase() == face.letter().to_string()
            || matches!((face, label.as_str()), (Face::U, "up") | (Face::D, "down"))
    };
    Some((before, Face::ALL.into_iter().find(is_named)?))
}

fn split_off_word(part: &[Glyph]) -> Option<(&[Glyph], String)> {
    let is_letter = |glyph: &Glyph| glyph.value.is_ascii_alphabetic();
    let end = part.iter().rposition(|glyph| !" \"'".contains(glyph.value))? + 1;
    let start = part[..end].iter().rposition(|glyph| !is_letter(glyph)).map_or(0, |at| at + 1);
    Some((&part[..start], text::spelled(&part[start..end]).to_lowercase()))
}
