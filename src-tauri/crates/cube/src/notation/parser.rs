//! The grammar of move sequences. Groups are written out in place as they close, so the list of
//! moves only grows, and checking its limit before each growth bounds both time and memory.

use std::ops::Range;

use untwist_words::{Message, message};

use super::asides::{self, LengthTag};
use super::factors::{self, Factor};
use super::labels;
use super::layers::{self, LayerNumbers, Letter};
use super::{MAX_MOVES, MAX_NESTING, NotationError, Sequence};
use crate::puzzle::Motion;
use crate::text::{self, Glyph, Scanner, margins};
use crate::{Move, Puzzle};

type Parsed<T> = Result<T, NotationError>;

/// The suffix of a move or group, as in `R2'`.
struct Amount {
    times: usize,
    inverted: bool,
}

pub(super) struct Parser<'a> {
    text: Scanner<'a>,
    puzzle: Puzzle,
    moves: Vec<Move>,
    places: Vec<Range<usize>>,
    /// How many moves there were when this line began.
    line_start: usize,
    lower_case_wides: Vec<usize>,
    has_capitals: bool,
    /// With NISS, the moves in round brackets, which are made on the inverse scramble.
    pub on_inverse: Option<Vec<Move>>,
}

impl<'a> Parser<'a> {
    pub fn new(glyphs: &'a [Glyph], puzzle: Puzzle) -> Parser<'a> {
        Parser {
            text: Scanner::new(text::without_closing_punctuation(glyphs)),
            puzzle,
            moves: Vec::new(),
            places: Vec::new(),
            line_start: 0,
            lower_case_wides: Vec::new(),
            has_capitals: false,
            on_inverse: None,
        }
    }

    pub fn all(mut self) -> Parsed<Sequence> {
        let is_gap = |glyph: &Glyph| glyph.value.is_whitespace() || asides::is_pause(glyph.value);
        if self.text.peek().is_some_and(asides::is_pause) && self.text.glyphs.iter().all(is_gap) {
            return Err(self.unexpected());
        }
        let mut commas = Vec::new();
        self.sequence(0)?;
        while self.text.peek() == Some(',') && !self.moves.is_empty() {
            commas.push(self.text.next);
            self.text.next += 1;
            self.sequence(0)?;
        }
        if self.text.peek().is_some() {
            return Err(self.unexpected());
        }
        // Several commas make a list; just one may be a commutator without its brackets.
        if let [comma] = commas[..] {
            let why = message!("notation-lone-comma");
            return Err(self.invalid(comma..comma + 1, why));
        }
        let Parser { puzzle, moves, places, lower_case_wides, has_capitals, on_inverse, .. } = self;
        let on_inverse = on_inverse.unwrap_or_default();
        Ok(Sequence { puzzle, moves, places, lower_case_wides, has_capitals, on_inverse })
    }

    /// Reads moves and groups up to the first thing that is neither.
    fn sequence(&mut self, depth: usize) -> Parsed<()> {
        if depth > MAX_NESTING {
            return Err(NotationError::TooDeep);
        }
        while let Some(value) = self.text.peek() {
            let start = self.text.next;
            if Letter::new(value).is_some() {
                self.single_move()?;
            } else if self.aside()? {
                continue;
            } else if depth == 0 && self.on_inverse.is_some() && self.text.sees("(") {
                let first_move = self.moves.len();
                self.group(depth)?;
                let made = self.moves.drain(first_move..);
                self.on_inverse.get_or_insert_default().extend(made);
                self.line_start = self.line_start.min(first_move);
                self.places.truncate(first_move);
            } else if self.text.sees("([") {
                self.group(depth)?;
            } else if let Some(times) = self.text.attempt(factors::before_group) {
                let (amount, first_move) = (self.checked(times, false, start)?, self.moves.len());
                self.group(depth)?;
                self.repeat_from(first_move, &amount)?;
            } else if value.is_ascii_digit() {
                self.single_move()?;
            } else if value == ':' && depth == 0 && self.moves.len() > self.line_start {
                self.bare_conjugate()?;
            } else {
                break;
            }
            let glyphs = self.text.glyphs;
            self.places
                .resize(self.moves.len(), glyphs[start].at..glyphs[self.text.next - 1].at + 1);
        }
        Ok(())
    }

    /// Moves past one thing that turns nothing, if one comes next.
    fn aside(&mut self) -> Parsed<bool> {
        let start = self.text.next;
        if self.text.take("\n") {
            self.line_start = self.moves.len();
            if self.text.attempt(margins::solve_time).is_some() {
                let why = message!("notation-second-solve");
                return Err(self.invalid(start + 1..self.text.next, why));
            }
            return Ok(true);
        }
        if self.text.skip_while(|value| value == ' ' || asides::is_pause(value)) > 0
            || self.text.attempt(asides::time_stamp).is_some()
        {
            return Ok(true);
        }
        let on_line = &self.moves[self.line_start..];
        let counts = |length: usize| {
            length == self.moves.len()
                || length == on_line.iter().filter(|step| !step.is_rotation()).count()
        };
        match self.text.attempt(asides::length_tag) {
            Some(LengthTag::Certain) => return Ok(true),
            Some(LengthTag::Bare(length) | LengthTag::LikeMove(length)) if counts(length) => {
                return Ok(true);
            }
            Some(LengthTag::LikeMove(length)) if !on_line.is_empty() => {
                let why = message!("notation-wrong-length-tag", length);
                return Err(self.invalid(start..self.text.next, why));
            }
            _ => self.text.next = start,
        }
        Ok(false)
    }

    /// Reads `(A)`, `[A]`, `[A, B]`, `[A: B]`, `[A: B, C]` or `[r]`, with its suffix.
    fn group(&mut self, depth: usize) -> Parsed<()> {
        let (open, first_move) = (self.text.next, self.moves.len());
        let mut is_rotation = false;
        if self.text.take("(") {
            self.sequence(depth + 1)?;
            self.close(open, ')')?;
        } else if self.bracketed_rotation()? {
            is_rotation = true;
        } else {
            self.text.next = open + 1;
            self.bracket_parts(open, depth)?;
            self.close(open, ']')?;
        }
        let mut amount = self.amount()?;
        if amount.times == 1 && !is_rotation {
            amount.times = self.factor(open)?;
        }
        self.repeat_from(first_move, &amount)
    }

    /// Reads the `x3` after the group that opens here; without one, the factor is 1.
    fn factor(&mut self, open: usize) -> Parsed<usize> {
        let start = self.text.next;
        match self.text.attempt(factors::after_group) {
            None => Ok(1),
            Some(Factor::Times(times)) => Ok(self.checked(times, false, start)?.times),
            Some(Factor::Unclear) => {
                let group = super::quoted(&self.text.glyphs[open..start]);
                let why = message!(
                    "notation-repeat-or-rotation",
                    repeated = format!("{group}2"),
                    rotated = format!("{group} x2")
                );
                Err(self.invalid(start..self.text.next, why))
            }
        }
    }

    fn bracketed_rotation(&mut self) -> Parsed<bool> {
        let open = self.text.next;
        self.text.next += 1;
        self.text.skip_while(char::is_whitespace);
        let letter = self.text.peek().and_then(Letter::new);
        let Some(Letter::Wide(face) | Letter::Face(face)) = letter else { return Ok(false) };
        self.text.next += 1;
        let amount = self.amount()?;
        self.text.skip_while(char::is_whitespace);
        if !self.text.take("]") {
            return Ok(false);
        }
        if let Some(Letter::Face(_)) = letter {
            let why = message!("notation-face-or-rotation");
            return Err(self.invalid(open..self.text.next, why));
        }
        let motion = Letter::Rotation(face).motion(LayerNumbers::None, self.puzzle);
        self.push(motion.map_err(|why| self.invalid(open..self.text.next, why))?, &amount)?;
        Ok(true)
    }

    fn bracket_parts(&mut self, open: usize, depth: usize) -> Parsed<()> {
        let first_move = self.moves.len();
        self.sequence(depth + 1)?;
        if self.text.sees(",:") {
            return self.second_part(open + 1, first_move, depth);
        }
        if self.text.sees("]") && self.is_blank_from(open + 1) {
            return Err(self.invalid(open..self.text.next + 1, message!("notation-empty-brackets")));
        }
        Ok(())
    }

    /// Reads on from the `,` or `:` after a first part, which began at this glyph and this move.
    fn second_part(&mut self, start: usize, first_move: usize, depth: usize) -> Parsed<()> {
        let (mark, middle) = (self.text.next, self.moves.len());
        let (is_commutator, lacks_first) = (self.text.sees(","), self.is_blank_from(start));
        self.text.next += 1;
        self.sequence(depth + 1)?;
        if lacks_first || self.is_blank_from(mark + 1) && self.text.sees("]") {
            return Err(self.invalid(mark..mark + 1, message!("notation-one-sided")));
        }
        if !is_commutator && self.text.sees(",") {
            self.second_part(mark + 1, middle, depth)?;
        }
        let end = self.moves.len();
        self.append_inverse(first_move..middle)?;
        if is_commutator {
            self.append_inverse(middle..end)?;
        }
        Ok(())
    }

    /// Reads on from the colon of `A: [B, C]`, which blindfold sheets write as a line of its own.
    fn bare_conjugate(&mut self) -> Parsed<()> {
        let (whole, colon) = (self.text.glyphs, self.text.next);
        let is_break = |glyph: &Glyph| glyph.value == '\n';
        let start = whole[..colon].iter().rposition(is_break).map_or(0, |at| at + 1);
        let end = whole[colon..].iter().position(is_break).map_or(whole.len(), |at| colon + at);
        if !whole[colon..end].iter().any(|glyph| "[(,".contains(glyph.value)) {
            return Err(self.unexpected());
        }
        if !text::spelled(&whole[start..colon]).split_whitespace().all(labels::is_moves) {
            return Err(self.invalid(start..colon + 1, message!("notation-label-or-set-up")));
        }
        self.text.glyphs = text::without_closing_punctuation(&whole[..end]);
        if self.text.glyphs.len() == colon + 1 {
            return Err(self.invalid(colon..colon + 1, message!("notation-one-sided")));
        }
        self.second_part(start, self.line_start, 0)?;
        if self.text.peek().is_some() {
            return Err(self.unexpected());
        }
        self.text.glyphs = whole;
        Ok(())
    }

    fn is_blank_from(&self, start: usize) -> bool {
        text::trimmed(&self.text.glyphs[start..self.text.next]).is_empty()
    }

    fn close(&mut self, open: usize, bracket: char) -> Parsed<()> {
        match self.text.peek() {
            Some(value) if value == bracket => {
                self.text.next += 1;
                Ok(())
            }
            Some(_) => Err(self.unexpected()),
            None => Err(self.invalid(open..open + 1, message!("notation-never-closed"))),
        }
    }

    fn single_move(&mut self) -> Parsed<()> {
        let start = self.text.next;
        let numbers = match self.text.number() {
            None => LayerNumbers::None,
            Some(first) if self.text.take("-") => {
                LayerNumbers::Range(first, self.text.number().unwrap_or(0))
            }
            Some(layer) => LayerNumbers::One(layer),
        };
        let Some(letter) = self.text.peek().and_then(Letter::new) else {
            self.text.take("'");
            let why = message!("notation-lone-number");
            return Err(self.invalid(start..self.text.next, why));
        };
        let motion = if self.puzzle.cube_side().is_some() {
            self.sign_letter(letter).motion(numbers, self.puzzle)
        } else {
            layers::own_motion(&mut self.text, numbers, self.puzzle)
        };
        let amount = self.amount()?;
        self.push(motion.map_err(|why| self.invalid(start..self.text.next, why))?, &amount)
    }

    /// Moves past a cube's letter, and any `w` or `v` that changes its meaning.
    fn sign_letter(&mut self, letter: Letter) -> Letter {
        let glyph = self.text.glyphs[self.text.next];
        self.text.next += 1;
        self.has_capitals |= glyph.value.is_ascii_uppercase();
        match letter {
            Letter::Face(face) | Letter::Wide(face) if self.text.take("wW") => Letter::Wide(face),
            Letter::Face(face) | Letter::Wide(face) if self.text.take("v") => {
                Letter::Rotation(face)
            }
            Letter::Wide(_) => {
                self.lower_case_wides.push(glyph.at);
                letter
            }
            _ => letter,
        }
    }

    /// Reads `2`, `'`, `2'` or `'2`, or nothing.
    fn amount(&mut self) -> Parsed<Amount> {
        let start = self.text.next;
        let mut times = self.text.number();
        let inverted = self.text.take("'i");
        if inverted {
            times = times.or_else(|| self.text.number());
        }
        if self.text.peek().is_some_and(|value| value.is_ascii_digit()) {
            let extra = self.text.next;
            self.text.number();
            return Err(self.invalid(extra..self.text.next, message!("notation-second-number")));
        }
        self.checked(times.unwrap_or(1), inverted, start)
    }

    /// The amount that was just read, from here on.
    fn checked(&self, times: usize, inverted: bool, start: usize) -> Parsed<Amount> {
        match times {
            0 => Err(self.invalid(start..self.text.next, message!("notation-zero"))),
            times if times > MAX_MOVES => Err(NotationError::TooManyMoves),
            times => Ok(Amount { times, inverted }),
        }
    }

    fn push(&mut self, motion: Motion, amount: &Amount) -> Parsed<()> {
        if let Some(step) = layers::repeated(motion, amount.times, self.puzzle) {
            self.make_room(1)?;
            self.moves.push(if amount.inverted { step.inverse() } else { step });
        }
        Ok(())
    }

    /// Applies an amount to the group whose moves begin here.
    fn repeat_from(&mut self, start: usize, &Amount { times, inverted }: &Amount) -> Parsed<()> {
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
        let made = self.moves.len() + self.on_inverse.as_ref().map_or(0, Vec::len);
        if more > MAX_MOVES - made { Err(NotationError::TooManyMoves) } else { Ok(()) }
    }

    fn unexpected(&self) -> NotationError {
        let why = match self.text.peek() {
            Some('\'') => message!("notation-lone-prime"),
            Some(')' | ']') => message!("notation-never-opened"),
            Some(',' | ':') => message!("notation-misplaced-separator"),
            Some('/') if { self.text }.take_word("/*") => message!("notation-open-comment"),
            Some(sign) if factors::is_sign(sign) => {
                message!("notation-lone-times")
            }
            _ if self.puzzle.cube_side().is_none() => layers::not_own(self.puzzle),
            _ => message!("notation-not-a-move"),
        };
        self.invalid(self.text.next..self.text.next + 1, why)
    }

    fn invalid(&self, part: Range<usize>, why: Message) -> NotationError {
        super::invalid(text::trimmed(&self.text.glyphs[part]), why)
    }
}

fn invert(moves: &mut [Move]) {
    moves.reverse();
    moves.iter_mut().for_each(|step| *step = step.inverse());
}
