//! When a learner is asked for a rule's moves again: the better they know them, the later.

use serde::{Deserialize, Serialize};
use untwist_engine::cube::Colour;
use untwist_engine::methods::course::Chapter;

use super::Learner;

/// The wait doubles with each success, up to this many days.
const LONGEST_WAIT: u32 = 64;

/// The day on which it was last asked, and the days until it is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Card(u32, u32);

impl Card {
    /// Only the first answer of a day counts.
    pub fn ask(&mut self, day: u32, is_known: bool) {
        if day != self.0 {
            *self = Card(
                day,
                if is_known { self.1.saturating_mul(2).clamp(2, LONGEST_WAIT) } else { 1 },
            );
        }
    }

    pub fn merge(&mut self, other: Card) {
        if other.0 > self.0 {
            *self = other;
        }
    }
}

impl Learner {
    /// The rules of some finished chapters, each with the day on which it is due, the earliest first.
    /// A new one is due on the day after its chapter.
    pub fn cards_of(&self, chapters: impl Iterator<Item = Chapter>) -> Vec<(u32, &'static str)> {
        let mut cards = Vec::new();
        for chapter in chapters {
            let fresh = Card(self.chapters.get(&chapter.code()).copied().unwrap_or_default(), 1);
            for rule in chapter.rules(Colour::White).into_iter().filter(|rule| rule.is_card) {
                let Card(asked, wait) = self.cards.get(rule.code).copied().unwrap_or(fresh);
                cards.push((asked.saturating_add(wait), rule.code));
            }
        }
        cards.sort_by_cached_key(|&(due, _)| due as usize);
        cards
    }
}
