//! The goals on the way to solved.

use untwist_cube::words::{Message, message};

/// A goal on the way to solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has a title")]
pub enum StageName {
    Cross,
    FirstLayer,
    SecondLayer,
    TopCross,
    TopFace,
    TopCorners,
    TopEdges,
    Pair,
    Oll,
    Pll,
}

impl StageName {
    /// A name for programs, which never changes.
    pub fn code(self) -> &'static str {
        [
            "cross",
            "first_layer",
            "second_layer",
            "top_cross",
            "top_face",
            "top_corners",
            "top_edges",
            "pair",
            "oll",
            "pll",
        ][self as usize]
    }

    /// A name for people.
    pub fn title(self) -> Message {
        message!("lesson-stage", stage = self.code())
    }
}
