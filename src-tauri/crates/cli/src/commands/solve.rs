//! `untwist solve`

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};
use std::time::Duration;

use clap::{ArgGroup, Args, ValueEnum};
use serde_json::json;
use untwist_engine::cube::{Ability, Cube, Face, Move, Puzzle, Stickers, guide, notation};
use untwist_engine::goals::{Side, Way};
use untwist_engine::methods::Lesson;
use untwist_engine::tables::Building;
use untwist_engine::words::message;
use untwist_engine::{
    Cancel, Engine, Error, FixedCorner, Instructions, Solution, SolveOptions, SolveProgress,
    facelets, lacks_only_parity, map_in_order, require, teach,
};
use untwist_files::Record;

use crate::aiming::Aiming;
use crate::args::{Reading, parse_memory, parse_threads};
use crate::failure::Failure;
use crate::language::{LANGUAGE, say};
use crate::lesson::{self, Teaching};
use crate::note::Note;
use crate::output::{Output, progress, stream_progress};
use crate::{building, cube_file};

/// A file with so many 3x3s is likely to have enough more to repay building the default tables.
const CUBES_FOR_TABLES: usize = 500;

/// So are they for a large cube that has this long to shorten, and this much memory.
const TIME_FOR_TABLES: Duration = Duration::from_millis(500);
const MEMORY_FOR_TABLES: u64 = 200_000_000;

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
#[command(after_help = EXAMPLES, group = ArgGroup::new("input").required(true))]
pub struct Arguments {
    #[arg(group = "input")]
    cube: Option<String>,
    #[arg(long, value_name = "PATH", group = "input")]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    teaching: Teaching,
    #[command(flatten)]
    aiming: Aiming,
    #[arg(long, conflicts_with_all = ["file", "all"])]
    words: bool,
    #[arg(long, value_name = "N")]
    max_length: Option<usize>,
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    #[arg(long)]
    optimal: bool,
    #[arg(long, default_value = "dbl", value_name = "CORNER", ignore_case = true)]
    fixed_corner: CornerName,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
    #[arg(long)]
    portable: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum CornerName {
    Dbl,
    Ufl,
}

enum Answer {
    Ways(Vec<Way>),
    Lesson(Cube, Lesson),
}

/// The cube that an answer is for.
struct Solved {
    puzzle: Puzzle,
    facelets: String,
    is_parity: bool,
}

/// The progress of any puzzle's search.
enum News {
    Improved(usize),
    AtLeast(usize),
    Building(Building),
}

impl<M> From<SolveProgress<'_, M>> for News {
    fn from(progress: SolveProgress<M>) -> News {
        match progress {
            SolveProgress::Improved(solution) => News::Improved(solution.length),
            SolveProgress::AtLeast(length) => News::AtLeast(length),
            SolveProgress::Building(table) => News::Building(table),
        }
    }
}

impl Arguments {
    fn options(&self) -> SolveOptions {
        let usual = SolveOptions::default();
        SolveOptions {
            fixed_corner: match self.fixed_corner {
                CornerName::Dbl => FixedCorner::DownBackLeft,
                CornerName::Ufl => FixedCorner::UpFrontLeft,
            },
            optimal: self.optimal,
            max_length: self.max_length,
            time: self.time.map(Duration::from_millis),
            threads: self.threads,
            memory: self.memory,
            instructions: if self.portable { Instructions::Portable } else { usual.instructions },
            ..usual
        }
    }

    /// Gives the cube's facelets too.
    fn solve(
        &self,
        text: &str,
        listed: Option<Puzzle>,
        engine: &Engine,
        options: &SolveOptions,
        progress: &mut (dyn FnMut(News) + Send),
        found: &mut dyn FnMut(&Solved, &Way),
    ) -> Result<(Solved, Answer), Failure> {
        let stickers = self.reading.stickers(text, listed)?;
        let Some(cube) = Cube::from_stickers(&stickers) else {
            let way = self.solve_other(&stickers, engine, options, progress)?;
            let solved = Solved {
                puzzle: stickers.puzzle(),
                facelets: facelets(&stickers),
                is_parity: lacks_only_parity(&stickers),
            };
            found(&solved, &way);
            return Ok((solved, Answer::Ways(vec![way])));
        };
        let solved =
            Solved { puzzle: stickers.puzzle(), facelets: cube.facelets(), is_parity: false };
        if let Some(method) = self.teaching.method() {
            let lesson = teach(&self.reading.colours(text, &cube)?, method, self.teaching.first())?;
            return Ok((solved, Answer::Lesson(cube, lesson)));
        }
        let aim = self.aiming.aim(cube.size(), || self.reading.entry(text, &cube))?;
        let (mut tell, mut found) =
            (|it: SolveProgress| progress(it.into()), |way: &Way| found(&solved, way));
        let ways = engine.reach(&cube, &aim, options, &Cancel::default(), &mut tell, &mut found)?;
        Ok((solved, Answer::Ways(ways)))
    }

    /// Any puzzle but the 2x2 and the 3x3.
    fn solve_other(
        &self,
        stickers: &Stickers,
        engine: &Engine,
        options: &SolveOptions,
        progress: &mut (dyn FnMut(News) + Send),
    ) -> Result<Way, Error> {
        let puzzle = stickers.puzzle();
        require(puzzle, Ability::Solve)?;
        if self.teaching.method().is_some() {
            require(puzzle, Ability::Teach)?;
        }
        if !self.aiming.is_plain() {
            require(puzzle, Ability::Aim)?;
        }
        let way = |Solution { turns: moves, length, optimal, elapsed, .. }| Way {
            moves,
            length,
            optimal,
            is_provisional: false,
            side: None,
            elapsed,
        };
        if puzzle.can(Ability::Exhaust) {
            return engine.solve_exhaustively(stickers, options).map(way);
        }
        if options.time.is_some_and(|time| time >= TIME_FOR_TABLES)
            && options.memory.is_none_or(|it| it >= MEMORY_FOR_TABLES)
        {
            // Without them, or unsaved, the cube is solved all the same.
            let _ = engine.tables().warm_up();
        }
        engine
            .solve_large(stickers, options, &Cancel::default(), &mut |it| progress(it.into()))
            .map(way)
    }
}

pub fn run(arguments: &Arguments, engine: &Engine, output: &mut Output) -> Result<(), Failure> {
    match &arguments.file {
        Some(path) => thread::scope(|scope| {
            let outcome = solve_file(path, arguments, engine, scope, output);
            // The answers do not wait for a table that is still being built.
            output.flush();
            outcome
        }),
        None => solve_one(arguments.cube.as_deref().unwrap_or_default(), arguments, engine, output),
    }
}

fn solve_one(
    text: &str,
    arguments: &Arguments,
    engine: &Engine,
    output: &mut Output,
) -> Result<(), Failure> {
    let progress = progress(
        &format!("{{spinner}} {} {{msg}}", say!("command-searching", elapsed = "{elapsed}")),
        0,
    );
    if arguments.optimal
        || arguments.aiming.is_particular()
        || arguments.time.is_some()
        || arguments.max_length.is_some()
    {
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
    let (note, mut is_told) = (arguments.reading.note(text, None), false);
    let mut print = |cube: &Solved, way: &Way| {
        if way.is_provisional {
            return quick.store(way.length, Relaxed);
        }
        progress.suspend(|| {
            if !std::mem::replace(&mut is_told, true) {
                note.print(output);
            }
            print_way(cube, way, &note, output);
            output.flush();
        })
    };
    let (solved, answer) =
        arguments.solve(text, None, engine, &arguments.options(), &mut show, &mut print)?;
    drop(progress);

    let ways = match &answer {
        Answer::Ways(ways) => ways,
        Answer::Lesson(cube, lesson) => {
            note.print(output);
            output.print(|| note.added_to(lesson::json(cube, lesson)), |_| lesson::text(lesson));
            output.remark(&match lesson.turns() {
                0 => say!("command-already-solved"),
                count => say!("command-moves", count),
            });
            return Ok(());
        }
    };
    let Some(first) = ways.first() else { return Ok(()) };
    let length = say!(arguments.aiming.unit(), count = first.length);
    output.remark(&match ways.len() {
        _ if first.length == 0 && arguments.aiming.is_to_solved() => say!("command-already-solved"),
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
    if arguments.words {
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

fn solve_file<'a>(
    path: &Path,
    arguments: &Arguments,
    engine: &'a Engine,
    background: &'a Scope<'a, '_>,
    output: &mut Output,
) -> Result<(), Failure> {
    let unreadable = || Error::io(message!("io-read", path));
    let records = cube_file::open(path, engine.platform()).map_err(unreadable())?;
    let done = say!("command-cubes-done", done = "{human_pos}", elapsed = "{elapsed}");
    let progress = stream_progress(&format!("{{spinner}} {done}"), 0);
    // Proofs differ so much in length that each gets all threads. Other cubes get one each.
    let (mut options, one) = (arguments.options(), Some(NonZeroUsize::MIN));
    let cubes_at_once = if arguments.optimal || arguments.aiming.wants_all() {
        one
    } else {
        std::mem::replace(&mut options.threads, one)
    };
    let is_plain = arguments.teaching.method().is_none() && arguments.aiming.is_ordinary();
    let quick_solves = AtomicUsize::new(0);
    let solve_record = |record: io::Result<Record>| {
        let mut show = |news: News| {
            if let News::Building(table) = news {
                building::show(table, &progress);
            }
        };
        record.map(|Record { line, text, size, .. }| {
            let solve = |text: String| {
                let solved =
                    arguments.solve(&text, size, engine, &options, &mut show, &mut |_, _| ())?;
                let is_quick = is_plain && solved.0.puzzle == Puzzle::usual();
                if is_quick && quick_solves.fetch_add(1, Relaxed) + 1 == CUBES_FOR_TABLES {
                    // Without them, or unsaved, the rest is solved all the same.
                    let _ = thread::Builder::new()
                        .spawn_scoped(background, || engine.tables().warm_up());
                }
                Ok((solved, arguments.reading.note(&text, size)))
            };
            (line, text.map_err(cube_file::error_of).map_err(Failure::from).and_then(solve))
        })
    };

    map_in_order(records, cubes_at_once, solve_record, |mut results| {
        // People need the note only once.
        let mut is_told = false;
        while let Some(result) = results.next(|| output.flush()) {
            match result.map_err(|error| unreadable()(error))? {
                (line, Ok(((cube, answer), note))) => {
                    is_told = is_told || note.print_for_line(line, output);
                    print_answer(&cube, &answer, &note, output);
                }
                (line, Err(failure)) => failure.report_line(line, output),
            }
            progress.inc(1);
        }
        if progress.position() == 0 {
            output.remark(&say!("command-no-cubes"));
        }
        Ok(())
    })
}

/// A line for each solution.
fn print_answer(cube: &Solved, answer: &Answer, note: &Note, output: &mut Output) {
    match answer {
        Answer::Ways(ways) => ways.iter().for_each(|way| print_way(cube, way, note, output)),
        Answer::Lesson(cube, lesson) => output.print(
            || note.added_to(lesson::json(cube, lesson)),
            |_| notation::write(&lesson.moves()),
        ),
    }
}

fn print_way(
    cube: &Solved,
    Way { moves, length, optimal, side, .. }: &Way,
    note: &Note,
    output: &mut Output,
) {
    let result = || {
        let each = Vec::from_iter(moves.iter().map(|step| step.to_string()));
        let mut result = json!({ "facelets": cube.facelets, "solution": each.join(" "), "moves": each, "length": length, "optimal": optimal });
        if let Some(side) = side.and_then(letters_of) {
            result["side"] = side.into();
        }
        if cube.is_parity {
            result["parity"] = true.into();
        }
        result
    };
    output.print(|| note.added_to(result()), |_| notation::write(moves));
}

/// A side as `--goal` takes it.
fn letters_of(side: Side) -> Option<String> {
    match side {
        Side::Any => None,
        Side::Bottom(bottom) => Some(bottom.letter().into()),
        Side::BottomAndFront(bottom, front) => {
            Some([bottom, front].map(Face::letter).iter().collect())
        }
    }
}
