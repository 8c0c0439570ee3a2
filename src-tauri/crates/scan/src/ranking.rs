//! Sorting by scores and costs.

/// A whole number that sorts as a float does. Sorts by such a cached key share their code, where a
/// sort by a comparison of its own adds some kilobytes to the web app.
pub(crate) fn rising(value: f32) -> usize {
    let bits = value.to_bits();
    (if value.is_sign_negative() { !bits } else { bits | 1 << 31 }) as usize
}

pub(crate) fn falling(value: f32) -> usize {
    rising(-value)
}

/// Most of a search is spent here, and `f32::min` is slower for its care of NaN.
#[inline(always)]
pub(crate) fn lesser(one: f32, other: f32) -> f32 {
    if other < one { other } else { one }
}

#[test]
fn keys_sort_as_their_floats_do() {
    let values = [f32::NEG_INFINITY, -2.5, -1e-9, 0.0, 1e-9, 3.0, f32::INFINITY];
    assert!(
        values.map(rising).is_sorted_by(|a, b| a < b)
            && values.map(falling).is_sorted_by(|a, b| a > b)
    );
}
