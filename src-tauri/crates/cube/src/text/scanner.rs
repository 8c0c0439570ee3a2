//! Steps through glyphs. A copy of a scanner looks ahead without moving the original.

use super::Glyph;

#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a> {
    pub glyphs: &'a [Glyph],
    pub next: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(glyphs: &'a [Glyph]) -> Scanner<'a> {
        Scanner { glyphs, next: 0 }
    }

    pub fn peek(&self) -> Option<char> {
        self.glyphs.get(self.next).map(|glyph| glyph.value)
    }

    pub fn rest(&self) -> &'a [Glyph] {
        &self.glyphs[self.next..]
    }

    /// Whether the next character is one of these.
    pub fn sees(&self, any_of: &str) -> bool {
        self.peek().is_some_and(|value| any_of.chars().any(|one| one == value))
    }

    /// Moves past the next character if it is one of these.
    pub fn take(&mut self, any_of: &str) -> bool {
        let found = self.sees(any_of);
        self.next += usize::from(found);
        found
    }

    /// Moves past the next character, which has to be one of these.
    pub fn need(&mut self, any_of: &str) -> Option<()> {
        self.take(any_of).then_some(())
    }

    /// Moves past some ASCII text, in either case, if it comes next.
    pub fn take_word(&mut self, word: &str) -> bool {
        let found = self.rest().get(..word.len()).is_some_and(|start| {
            start
                .iter()
                .zip(word.chars())
                .all(|(glyph, own)| glyph.value.eq_ignore_ascii_case(&own))
        });
        self.next += if found { word.len() } else { 0 };
        found
    }

    /// Moves past all characters that pass a test, and counts them.
    pub fn skip_while(&mut self, test: impl Fn(char) -> bool) -> usize {
        let count = self.rest().iter().take_while(|glyph| test(glyph.value)).count();
        self.next += count;
        count
    }

    /// Moves past the spaces that come next on this line, and says whether there were any.
    pub fn skip_spaces(&mut self) -> bool {
        self.skip_while(|value| value.is_whitespace() && value != '\n') > 0
    }

    pub fn is_at_line_end(mut self) -> bool {
        self.skip_spaces();
        self.peek().is_none_or(|value| value == '\n')
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(digit) = self.peek().and_then(|value| value.to_digit(10)) {
            number =
                Some(number.unwrap_or(0usize).saturating_mul(10).saturating_add(digit as usize));
            self.next += 1;
        }
        number
    }

    /// Reads something that may not be there, and then stays where it was.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Scanner<'a>) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }
}
