//! `untwist solve`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use clap::{ArgGroup, Args};
use untwist_engine::Cancel;
use untwist_engine::cube::{Move, Puzzle, guide, notation};
use untwist_engine::goals::Way;
use untwist_requests::{Answer, Failure, News, Runner, Solve, Solved, Solving, letters_of, say};

use super::solve_file::solve_file;
use crate::language::LANGUAGE;
use crate::output::{Output, progress};
use crate::{building, lesson};

const EXAMPLES: &str = "\
untwist solve \"F R U' R' U' R U R' F'\"
untwist solve \"WGWG RRRR GYGY YBYB OOOO WBWB\" --words
untwist solve \"R U2 F' L D B2\" --method beginner
untwist solve \"R2 U2 R2\" --size 2 --all
untwist solve \"D2 F' L U2 B R' F2 D L' B2 U R F' D' L2 B\" --time 200
untwist solve \"Rw U2 Fw' D Lw2 B Uw' R F2 Dw L' Bw2 U Rw'\" --size 4
untwist solve \"U L' B R' U' L r b'\" --puzzle pyraminx --words
untwist solve \"F R' D2 B L U' F2 R B' D L2 U F' R2\" --optimal
untwist solve \"F R' D2 B L U' F2 R B'\" --goal cross:any --count 5
untwist solve \"R U R' U R U2 R' U2\" --moves \"R U\"
untwist solve \"F R' D2 B L\" --to \"R2 L2 U2 D2 F2 B2\"
untwist scramble --count 100 | untwist solve --file - --json";

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("input").args(["cube", "file"]).required(true))]
#[command(mut_arg("cube", |cube| cube.required(false)))]
pub struct Arguments {
    #[arg(long, value_name = "PATH", conflicts_with = "words")]
    file: Option<PathBuf>,
    #[command(flatten)]
    request: Solve,
}

pub fn run(
    arguments: &Arguments,
    runner: &'static Runner,
    output: &mut Output,
) -> Result<(), Failure> {
    match &arguments.file {
        Some(path) => solve_file(path, &arguments.request, runner, output),
        None => solve_one(&arguments.request, runner, output),
    }
}

fn solve_one(request: &Solve, runner: &'static Runner, output: &mut Output) -> Result<(), Failure> {
    let progress = progress(
        &format!("{{spinner}} {} {{msg}}", say!("command-searching", elapsed = "{elapsed}")),
        0,
    );
    if request.searches() {
        progress.enable_steady_tick(Duration::from_millis(100));
    }
    let (mut best, quick) = (None, AtomicUsize::new(0));
    let mut show = |news: News| match news {
        News::Improved(_) | News::AtLeast(_) if progress.is_hidden() => {}
        News::Improved(length) => {
            best = Some(length);
            progress.set_message(say!("command-best-so-far", length));
        }
        News::AtLeast(length) => progress.set_message(
            match best.or(NonZeroUsize::new(quick.load(Relaxed)).map(usize::from)) {
                Some(high) => say!("command-bounds", low = length, high),
                None => say!("command-at-least", length),
            },
        ),
        News::Building(table) => building::show(table, &progress),
    };
    let mut is_told = false;
    let mut print = |cube: &Solved, way: &Way| {
        if way.is_provisional {
            return quick.store(way.length, Relaxed);
        }
        progress.suspend(|| {
            if !std::mem::replace(&mut is_told, true) {
                output.note(&cube.note);
            }
            print_way(cube, way, output);
            output.flush();
        })
    };
    let (text, threads, cancel) =
        (request.cube.as_deref().unwrap_or_default(), request.threads, &Cancel::default());
    let solving =
        Solving { text, listed: None, threads, cancel, progress: &mut show, found: &mut print };
    let (solved, answer) = runner.solve(request, solving)?;
    drop(progress);

    let ways = match &answer {
        Answer::Ways(ways) => ways,
        Answer::Lesson(lesson) => {
            output.note(&solved.note);
            output.print(|| solved.lesson_json(lesson), |_| lesson::text(lesson));
            output.remark(&match lesson.turns() {
                0 => say!("command-already-solved"),
                count => say!("command-moves", count),
            });
            return Ok(());
        }
    };
    let Some(first) = ways.first() else { return Ok(()) };
    let length = request.length(first.length);
    output.remark(&match ways.len() {
        _ if first.length == 0 && request.is_to_solved() => say!("command-already-solved"),
        _ if first.length == 0 => say!("command-already-there"),
        1 if first.optimal => say!("command-shortest", length),
        1 => length,
        count if ways.iter().all(|way| way.optimal) => say!("command-all-shortest", count, length),
        count if first.optimal => {
            say!("command-several", count, length = say!("command-shortest", length))
        }
        count => say!("command-several", count, length),
    });
    if let Some(side) = first.side.and_then(letters_of) {
        output.remark(&say!("command-side", side));
    }
    if solved.is_parity {
        output.remark(&say!("parity-explained"));
    }
    if request.words {
        print_words(solved.puzzle, &first.moves, output);
    }
    Ok(())
}

/// A line for each move, and one before each stage of a long solution.
fn print_words(puzzle: Puzzle, moves: &[Move], output: &mut Output) {
    let stages = untwist_engine::stages(puzzle, moves);
    let width = moves.iter().map(|step| step.to_string().len()).fold(2, usize::max);
    for (done, &step) in moves.iter().enumerate() {
        if let Some((stage, _)) = stages.iter().find(|(_, range)| range.start == done) {
            output.remark(&LANGUAGE.say(&stage.title()));
        }
        let words = LANGUAGE.say(&guide::how_to_turn(puzzle, step));
        output.remark(&format!("{:>3}. {:<width$}  {words}", done + 1, step.to_string()));
    }
}

pub fn print_way(cube: &Solved, way: &Way, output: &mut Output) {
    output.print(|| cube.way_json(way), |_| notation::write(&way.moves));
}
