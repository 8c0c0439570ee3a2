//! `untwist scramble`

use std::num::NonZeroUsize;

use clap::Args;
use serde_json::json;
use untwist_engine::analysis::Rule;
use untwist_engine::cube::notation;
use untwist_engine::cube::{Ability, Move, Puzzle, Size, Stickers};
use untwist_engine::{Engine, facelets, map_in_order, random_seed, size_for};

use crate::analysis::RuleName;
use crate::args::{parse_threads, size_parser};
use crate::failure::Failure;
use crate::language::say;
use crate::output::{Output, stream_progress};

const EXAMPLES: &str = "\
untwist scramble
untwist scramble --size 2 --count 12 --seed 2026
untwist scramble --size 5
untwist scramble --no-equal-neighbours --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(long, default_value = "3", value_parser = size_parser())]
    size: Puzzle,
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

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    let puzzle = arguments.size;
    if arguments.no_equal_neighbours {
        size_for(puzzle, Ability::Count)?;
    }
    let seed = arguments.seed.map_or_else(random_seed, Ok)?;
    let done = say!("command-scrambles-done", done = "{human_pos}", all = "{human_len}");
    let progress = stream_progress(&format!("{{bar:30}} {done}"), arguments.count);
    let rule = arguments.rule.map_or(Rule::Sides, Rule::from).into();
    let draw = |index| {
        let Some(size) = Size::of(puzzle) else {
            return engine.large_scramble(puzzle, seed, index);
        };
        let drawn = match arguments.no_equal_neighbours {
            true => engine.scramble_keeping(rule, size, seed, index),
            false if arguments.seed.is_none() => engine.competition_scramble(size, seed, index),
            false => engine.scramble(size, seed, index),
        };
        Ok(drawn?.turns.into_iter().map(Move::from).collect())
    };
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
