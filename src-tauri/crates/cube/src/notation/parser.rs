//! The grammar of move sequences. Groups are written out in place as they close, so the list of
//! moves only grows, and checking its limit before each growth bounds both time and memory.

use std::ops::Range;

use super::layers::{LayerNumbers, Letter};
use super::{MAX_MOVES, MAX_NESTING, NotationError};
use crate::moves::Depths;
use crate::text::{self, Glyph};
use crate::{Face, Move, Size, Turn};

type Parsed<T> = Result<T, NotationError>;

/// The suffix of a move or group, as in `R2'`.
struct Amount {
    times: usize,
    inverted: bool,
}

pub(super) struct Parser<'a> {
    glyphs: &'a [Glyph],
    next: usize,
    size: Size,
    moves: Vec<Move>,
}

impl<'a> Parser<'a> {
    pub fn new(glyphs: &'a [Glyph], size: Size) -> Parser<'a> {
        let glyphs = text::without_closing_punctuation(glyphs);
        Parser { glyphs, next: 0, size, moves: Vec::new() }
    }

    pub fn all(mut self) -> Parsed<Vec<Move>> {
        let mut commas = Vec::new();
        self.sequence(0)?;
        while self.peek() == Some(',') && !self.moves.is_empty() {
            commas.push(self.next);
            self.next += 1;
            self.sequence(0)?;
        }
        if self.peek().is_some() {
            return Err(self.unexpected());
        }
        // Several commas make a list; just one may be a commutator without its brackets.
        if let [comma] = commas[..] {
            let why =
                "is unclear here: leave it out, or write a commutator in brackets, as in [R, U]";
            return Err(self.invalid(comma..comma + 1, why));
        }
        Ok(self.moves)
    }

    /// Reads moves and groups up to the first thing that is neither.
    fn sequence(&mut self, depth: usize) -> Parsed<()> {
        if depth > MAX_NESTING {
            return Err(NotationError::TooDeep);
        }
        loop {
            self.skip_spaces();
            let first_move = self.moves.len();
            match self.peek() {
                Some('(') => self.group(depth)?,
                Some('[') => self.square_brackets(depth)?,
                Some(value) if value.is_ascii_digit() || Letter::new(value).is_some() => {
                    self.single_move()?;
                    continue;
                }
                _ => return Ok(()),
            }
            self.repeat_from(first_move)?;
        }
    }

    fn group(&mut self, depth: usize) -> Parsed<()> {
        let open = self.next;
        self.next += 1;
        self.sequence(depth + 1)?;
        self.close(open, ')')
    }

    /// Reads `[r]`, `[A, B]` or `[A: B]`.
    fn square_brackets(&mut self, depth: usize) -> Parsed<()> {
        let open = self.next;
        self.next += 1;
        if self.bracketed_rotation()? {
            return Ok(());
        }
        self.next = open + 1;
        self.bracket_parts(open, depth)?;
        self.close(open, ']')
    }

    fn bracketed_rotation(&mut self) -> Parsed<bool> {
        self.skip_spaces();
        let Some(Letter::Wide(face)) = self.peek().and_then(Letter::new) else { return Ok(false) };
        self.next += 1;
        let amount = self.amount()?;
        self.skip_spaces();
        let closed = self.take("]");
        if closed {
            self.push(face, Depths::WHOLE, &amount)?;
        }
        Ok(closed)
    }

    fn bracket_parts(&mut self, open: usize, depth: usize) -> Parsed<()> {
        let start = self.moves.len();
        self.sequence(depth + 1)?;
        let middle = self.moves.len();
        let is_commutator = self.take(",");
        if !is_commutator && !self.take(":") {
            self.close(open, ']')?;
            let why =
                "needs a comma, as in [R, U], or a colon, as in [R: U]; to group moves, use ( )";
            return Err(self.invalid(open..self.next, why));
        }
        let separator = self.next;
        self.sequence(depth + 1)?;
        let is_blank = |part: &[Glyph]| part.iter().all(|glyph| glyph.value == ' ');
        if is_blank(&self.glyphs[open + 1..separator - 1])
            || is_blank(&self.glyphs[separator..self.next]) && self.peek() == Some(']')
        {
            return Err(self.invalid(separator - 1..separator, "needs moves on both sides"));
        }
        let end = self.moves.len();
        self.append_inverse(start..middle)?;
        if is_commutator {
            self.append_inverse(middle..end)?;
        }
        Ok(())
    }

    fn close(&mut self, open: usize, bracket: char) -> Parsed<()> {
        match self.peek() {
            Some(value) if value == bracket => {
                self.next += 1;
                Ok(())
            }
            Some(_) => Err(self.unexpected()),
            None => Err(self.invalid(open..open + 1, "is never closed")),
        }
    }

    fn single_move(&mut self) -> Parsed<()> {
        let start = self.next;
        let numbers = match self.number() {
            None => LayerNumbers::None,
            Some(first) if self.take("-") => LayerNumbers::Range(first, self.number().unwrap_or(0)),
            Some(layer) => LayerNumbers::One(layer),
        };
        let Some(mut letter) = self.peek().and_then(Letter::new) else {
            self.take("'");
            let why = "belongs to no move: a number goes right after its letter, as in R2";
            return Err(self.invalid(start..self.next, why));
        };
        self.next += 1;
        if let Letter::Face(face) | Letter::Wide(face) = letter
            && self.take("wW")
        {
            letter = Letter::Wide(face);
        }
        let amount = self.amount()?;
        let (face, depths) = (letter.layers(numbers, self.size))
            .map_err(|why| self.invalid(start..self.next, &why))?;
        self.push(face, depths, &amount)
    }

    /// Reads `2`, `'`, `2'` or `'2`, or nothing.
    fn amount(&mut self) -> Parsed<Amount> {
        let start = self.next;
        let mut times = self.number();
        let inverted = self.take("'i");
        if inverted {
            times = times.or_else(|| self.number());
        }
        if self.peek().is_some_and(|value| value.is_ascii_digit()) {
            let extra = self.next;
            self.number();
            return Err(self.invalid(extra..self.next, "is a second number on one move"));
        }
        match times.unwrap_or(1) {
            0 => Err(self.invalid(start..self.next, "is no amount of turning: start from 1")),
            times if times > MAX_MOVES => Err(NotationError::TooManyMoves),
            times => Ok(Amount { times, inverted }),
        }
    }

    fn push(&mut self, face: Face, depths: Depths, amount: &Amount) -> Parsed<()> {
        if let Some(turn) = Turn::new(face, (amount.times % 4) as u8) {
            self.make_room(1)?;
            let step = Move::following(turn, depths);
            self.moves.push(if amount.inverted { step.inverse() } else { step });
        }
        Ok(())
    }

    /// Applies the suffix of the group whose moves begin here.
    fn repeat_from(&mut self, start: usize) -> Parsed<()> {
        let Amount { times, inverted } = self.amount()?;
        let end = self.moves.len();
        self.make_room((end - start).saturating_mul(times - 1))?;
        if inverted {
            invert(&mut self.moves[start..]);
        }
        if end > start {
            (1..times).for_each(|_| self.moves.extend_from_within(start..end));
        }
        Ok(())
    }

    fn append_inverse(&mut self, part: Range<usize>) -> Parsed<()> {
        self.make_room(part.len())?;
        let start = self.moves.len();
        self.moves.extend_from_within(part);
        invert(&mut self.moves[start..]);
        Ok(())
    }

    fn make_room(&self, more: usize) -> Parsed<()> {
        if more > MAX_MOVES - self.moves.len() { Err(NotationError::TooManyMoves) } else { Ok(()) }
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(digit) = self.peek().and_then(|value| value.to_digit(10)) {
            number =
                Some(number.unwrap_or(0usize).saturating_mul(10).saturating_add(digit as usize));
            self.next += 1;
        }
        number
    }

    fn peek(&self) -> Option<char> {
        self.glyphs.get(self.next).map(|glyph| glyph.value)
    }

    /// Moves past the next character if it is one of these.
    fn take(&mut self, any_of: &str) -> bool {
        let found = self.peek().is_some_and(|value| any_of.contains(value));
        self.next += usize::from(found);
        found
    }

    fn skip_spaces(&mut self) {
        while self.take(" ") {}
    }

    fn unexpected(&self) -> NotationError {
        let why = match self.peek() {
            Some('\'') => "belongs to no move: one prime goes right after its move, as in R'",
            Some(')' | ']') => "closes no bracket of its kind",
            Some(',' | ':') => "is out of place: it goes once inside square brackets, as in [R, U]",
            _ => "is not a move: moves are letters such as R, U' or F2",
        };
        self.invalid(self.next..self.next + 1, why)
    }

    fn invalid(&self, part: Range<usize>, why: &str) -> NotationError {
        const LONGEST_QUOTE: usize = 24;
        let part = &self.glyphs[part];
        let span = part[0].at..part[part.len() - 1].at + 1;
        let mut quote: String =
            part.iter().take(LONGEST_QUOTE).map(|glyph| printable(glyph.value)).collect();
        if part.len() > LONGEST_QUOTE {
            quote.push('…');
        }
        let message = format!("“{quote}” at character {} {why}.", span.start + 1);
        NotationError::Invalid { message, span }
    }
}

fn printable(value: char) -> char {
    if value.is_control() { char::REPLACEMENT_CHARACTER } else { value }
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    moves.iter_mut().for_each(|step| *step = step.inverse());
}
