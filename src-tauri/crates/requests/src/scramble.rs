//! `scramble`

use std::num::NonZeroUsize;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use untwist_engine::analysis::Rule;
use untwist_engine::cube::{Ability, Event, Move, Puzzle, Size, Stickers, notation};
use untwist_engine::{Engine, Error, facelets};

use crate::Which;
use crate::values::{RuleName, check_rule, parse_threads};

/// Random cubes.
#[derive(Args)]
#[expect(missing_docs, reason = "their help is in the catalogue")]
pub struct Scramble {
    #[command(flatten)]
    which: Which,
    #[arg(long, value_name = "ID", value_parser = event_parser(), ignore_case = true, conflicts_with_all = ["size", "puzzle", "no_equal_neighbours"])]
    event: Option<Event>,
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub count: u64,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, alias = "no-equal-neighbors")]
    no_equal_neighbours: bool,
    #[arg(long, ignore_case = true, requires = "no_equal_neighbours")]
    rule: Option<RuleName>,
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    pub threads: Option<NonZeroUsize>,
}

fn event_parser() -> impl TypedValueParser<Value = Event> {
    PossibleValuesParser::new(Event::ALL.map(|event| event.id))
        .map(|id| Event::named(&id).unwrap_or(Event::ALL[0]))
}

/// One of them.
pub struct Scrambled {
    puzzle: Puzzle,
    /// The moves that make it from solved.
    pub moves: Vec<Move>,
}

impl Scrambled {
    /// As programs get it.
    pub fn json(&self) -> Value {
        let stickers = Stickers::solved(self.puzzle).after(&self.moves);
        json!({ "scramble": notation::write(&self.moves), "facelets": facelets(&stickers) })
    }
}

impl Scramble {
    /// Gives what draws the scramble at each place of the list.
    pub fn drawing<'a>(
        &'a self,
        engine: &'a Engine,
    ) -> Result<impl Fn(u64) -> Result<Scrambled, Error> + Sync + 'a, Error> {
        let (puzzle, seed) =
            (self.puzzle(), self.seed.map_or_else(|| engine.platform().random_seed(), Ok)?);
        Ok(move |index| Ok(Scrambled { puzzle, moves: self.draw(puzzle, engine, seed, index)? }))
    }

    pub(crate) fn is_brief(&self) -> bool {
        self.count == 1 && self.puzzle().can(Ability::Draw) && !self.no_equal_neighbours
    }

    fn puzzle(&self) -> Puzzle {
        self.event.map_or(self.which.or_usual(), Event::puzzle)
    }

    fn draw(
        &self,
        puzzle: Puzzle,
        engine: &Engine,
        seed: u64,
        index: u64,
    ) -> Result<Vec<Move>, Error> {
        let rule = self.rule.map_or(Rule::Sides, Rule::from);
        match (Size::of(puzzle).filter(|_| self.event.is_none()), self.no_equal_neighbours) {
            (Some(size), true) => {
                Ok(engine.scramble_keeping(rule.into(), size, seed, index)?.moves())
            }
            (Some(size), false) if self.seed.is_some() => {
                Ok(engine.scramble(size, seed, index)?.moves())
            }
            (Some(size), false) => Ok(engine.competition_scramble(size, seed, index)?.moves()),
            (None, false) => {
                engine.event_scramble(self.event.unwrap_or(Event::of(puzzle)), seed, index)
            }
            (None, true) => {
                check_rule(puzzle, rule)?;
                let stickers = engine.state_with_no_equal_sides(puzzle, seed, index)?;
                if puzzle.can(Ability::Draw) {
                    engine.turns_to(&stickers)
                } else {
                    engine.large_turns_to(&stickers)
                }
            }
        }
    }
}
