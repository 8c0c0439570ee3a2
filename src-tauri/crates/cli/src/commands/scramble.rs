//! `untwist scramble`

use std::num::NonZeroUsize;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use untwist_engine::analysis::Rule;
use untwist_engine::cube::notation;
use untwist_engine::cube::{Ability, Event, Move, Puzzle, Size, Stickers};
use untwist_engine::{Engine, Error, facelets, map_in_order, random_seed};

use crate::analysis::{RuleName, check_rule};
use crate::args::{Which, parse_threads};
use crate::failure::Failure;
use crate::language::say;
use crate::output::{Output, stream_progress};

const EXAMPLES: &str = "\
untwist scramble
untwist scramble --size 2 --count 12 --seed 2026
untwist scramble --event 333bf
untwist scramble --puzzle skewb
untwist scramble --no-equal-neighbours --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    which: Which,
    #[arg(long, value_name = "ID", value_parser = event_parser(), ignore_case = true, conflicts_with_all = ["size", "puzzle", "no_equal_neighbours"])]
    event: Option<Event>,
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, alias = "no-equal-neighbors")]
    no_equal_neighbours: bool,
    #[arg(long, ignore_case = true, requires = "no_equal_neighbours")]
    rule: Option<RuleName>,
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
}

fn event_parser() -> impl TypedValueParser<Value = Event> {
    PossibleValuesParser::new(Event::ALL.map(|event| event.id))
        .map(|id| Event::named(&id).unwrap_or(Event::ALL[0]))
}

impl Arguments {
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

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let puzzle = arguments.event.map_or(arguments.which.or_usual(), Event::puzzle);
    let seed = arguments.seed.map_or_else(random_seed, Ok)?;
    let done = say!("command-scrambles-done", done = "{human_pos}", all = "{human_len}");
    let progress = stream_progress(&format!("{{bar:30}} {done}"), arguments.count);
    let draw = |index| arguments.draw(puzzle, engine, seed, index);
    map_in_order(0..arguments.count, arguments.threads, draw, |mut results| {
        while let Some(scramble) = results.next(|| output.flush()).transpose()? {
            let moves = notation::write(&scramble);
            output.print(
                || json!({ "scramble": moves, "facelets": facelets(&Stickers::solved(puzzle).after(&scramble)) }),
                |_| moves.clone(),
            );
            progress.inc(1);
        }
        Ok(())
    })
}
