//! The start of a sitting: the moves of some rules, tapped from memory.

use untwist_engine::Error;
use untwist_engine::cube::{Move, Size, guide, notation};
use untwist_engine::methods::course::{Chapter, Rule};
use untwist_engine::words::{Message, message};

use super::slide::{Slide, SlideAnswer};
use super::{Action, Effect, Sitting};
use crate::learners::Change;

/// Every move that a rule has, in two rows.
const PAD: &str = "R U F L R2 U2 R' U' F' L' F2 B2";

fn pad() -> Vec<Move> {
    notation::parse(PAD, Size::Three).unwrap_or_default()
}

fn moves_of(rule: &Rule) -> Vec<Move> {
    rule.chunks.iter().flat_map(|chunk| chunk.moves.clone()).collect()
}

impl Sitting {
    fn card(&self) -> Result<Rule, Error> {
        let rules =
            Chapter::all(self.chapter()?.size).flat_map(|chapter| chapter.rules(self.first.into()));
        { rules }
            .find(|rule| self.recall.first().is_some_and(|code| code == rule.code))
            .ok_or_else(|| self.lost())
    }

    /// A move that is forgotten is told, and the rule goes on.
    pub(super) fn act_in_recall(&mut self, action: &Action) -> Result<Effect, Error> {
        let (rule, mut effect) = (self.card()?, Effect::default());
        let moves = moves_of(&rule);
        let (Some(&next), Action::Answer(_) | Action::Hint) =
            (moves.get(self.recalled as usize), action)
        else {
            self.recall.drain(..if let Action::Skip = action { self.recall.len() } else { 1 });
            (self.recalled, self.has_forgotten) = (0, false);
            return Ok(effect);
        };
        if !matches!(*action, Action::Answer(at) if pad().get(at as usize) == Some(&next)) {
            self.has_forgotten = true;
            effect.remark = Some(message!(
                "course-it-is",
                letter = next.to_string(),
                words = guide::how_to_make(next)
            ));
        }
        self.recalled += 1;
        if self.recalled as usize == moves.len() {
            effect.achieved =
                Some(self.change(Change::Recall(rule.code.into(), self.day, !self.has_forgotten)));
        }
        Ok(effect)
    }

    pub(super) fn recall_slide(&self) -> Result<Slide, Error> {
        let rule = self.card()?;
        let is_over = self.recalled as usize >= moves_of(&rule).len();
        let heading = message!(match (is_over, self.has_forgotten) {
            (false, _) => "course-which-turns",
            (true, false) => "course-remembered",
            (true, true) => "course-again-tomorrow",
        });
        let mut slide = Slide::new(heading).saying(rule.words).with_picture(rule.picture);
        slide = slide.with_moves(
            rule.algorithm,
            &rule.chunks,
            self.recalled as usize..self.recalled as usize + 1,
        );
        slide.hide_moves_to_come();
        if is_over {
            return Ok(slide.offering("play-next", Action::Next));
        }
        let answer = |turn: Move| SlideAnswer::new(Message::verbatim(turn), false);
        slide.answers = pad().into_iter().map(answer).collect();
        Ok(slide.besides("course-not-now", Action::Skip).besides("course-forgot", Action::Hint))
    }
}
