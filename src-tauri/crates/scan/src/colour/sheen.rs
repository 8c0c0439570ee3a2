//! Stickers that a sheen has made paler than they are.

use super::{Costs, Sample, least, likeliest};

/// A sticker takes after one that is more saturated by this much, and is off its hue by no more than this.
const PURER: f32 = 0.15;
const SAME_HUE: f32 = 0.08;
/// A colour that costs this much more than the likeliest is not one under glare.
const MOST_GLARE: f32 = 5.0;
/// How much likelier that colour becomes than any other. It is little, so the pieces can overrule it.
const LEANING: f32 = 2.0;

/// A sheen fades into the colour around it, where a paler sticker ends at its seam. So a pale
/// sticker leans to the colour of the purest in its area, if glare can make it look as it does.
pub(super) fn see_through(face: &[Sample], costs: &mut [Costs]) {
    for (at, sample) in face.iter().enumerate() {
        let is_source = |&other: &usize| {
            let Sample { area, chroma, .. } = face[other];
            area == sample.area
                && chroma.length() > sample.chroma.length() + PURER
                && chroma.normalize().perp_dot(sample.chroma).abs() < SAME_HUE
        };
        let purity = |&other: &usize| face[other].chroma.length();
        let sources = (0..face.len()).filter(is_source);
        let Some(purest) = sources.max_by(|one, other| purity(one).total_cmp(&purity(other)))
        else {
            continue;
        };
        let (theirs, own) = (costs[purest], &mut costs[at]);
        let glaring = own[likeliest(&theirs)];
        if glaring < least(own) + MOST_GLARE {
            for (own, other) in own.iter_mut().zip(theirs) {
                *own = own.max(glaring + (other - least(&theirs)).min(LEANING));
            }
        }
    }
}
