//! Sharing out one search among programs that share no memory, as a browser's workers do.

/// One of several searches that together do the work of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub(crate) index: usize,
    pub(crate) count: usize,
}

impl Part {
    /// The only one.
    pub const WHOLE: Part = Part { index: 0, count: 1 };

    /// The one with an index from 0, if there are so many.
    pub fn new(index: usize, count: usize) -> Option<Part> {
        (index < count).then_some(Part { index, count })
    }

    /// Whether it is the one that also does what is not shared out.
    pub fn is_first(self) -> bool {
        self.index == 0
    }

    /// One of its own parts.
    pub(crate) fn split(self, index: usize, count: usize) -> Part {
        Part { index: self.index * count + index, count: self.count * count }
    }

    /// Whether the piece of work with this number is its to do.
    pub(crate) fn takes(self, number: usize) -> bool {
        number % self.count == self.index
    }
}

impl Default for Part {
    fn default() -> Part {
        Part::WHOLE
    }
}
