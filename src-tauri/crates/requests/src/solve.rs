//! `solve`

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use untwist_engine::cube::{Ability, Cube, Face, Puzzle, Stickers, guide, notation};
use untwist_engine::goals::{Side, Way};
use untwist_engine::methods::Lesson;
use untwist_engine::tables::Building;
use untwist_engine::{
    Cancel, Engine, Error, FixedCorner, Instructions, Solution, SolveOptions, SolveProgress,
    facelets, lacks_only_parity, require, teach,
};

use crate::aiming::Aiming;
use crate::language::words;
use crate::reading::Reading;
use crate::teaching::{self, Teaching};
use crate::values::{parse_memory, parse_threads};
use crate::{Failure, Note};

/// A large cube that has this long to shorten, and this much memory, gains by the default tables.
const TIME_FOR_TABLES: Duration = Duration::from_millis(500);
const MEMORY_FOR_TABLES: u64 = 200_000_000;
/// Shorter text cannot be the stickers of a 4x4.
const FEWEST_LARGE_STICKERS: usize = 96;

/// A way to solved, or to another goal.
#[derive(Args)]
#[expect(missing_docs, reason = "their help is in the catalogue")]
pub struct Solve {
    #[arg(required = true)]
    pub cube: Option<String>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    teaching: Teaching,
    #[command(flatten)]
    aiming: Aiming,
    #[arg(long, conflicts_with = "all")]
    pub words: bool,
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
    pub threads: Option<NonZeroUsize>,
    #[arg(long)]
    portable: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum CornerName {
    Dbl,
    Ufl,
}

/// One cube to solve, and who follows the work.
pub struct Solving<'a> {
    /// The cube as it is written.
    pub text: &'a str,
    /// What a file says that it is.
    pub listed: Option<Puzzle>,
    /// How many threads it may use.
    pub threads: Option<NonZeroUsize>,
    /// Stops it.
    pub cancel: &'a Cancel,
    /// Hears how the search goes.
    pub progress: &'a mut (dyn FnMut(News) + Send),
    /// Hears of each way as it is found.
    pub found: &'a mut dyn FnMut(&Solved, &Way),
}

/// What has been found.
pub enum Answer {
    /// By a search, the shortest first.
    Ways(Vec<Way>),
    /// By a method.
    Lesson(Lesson),
}

/// The cube that an answer is for.
pub struct Solved {
    /// Its puzzle.
    pub puzzle: Puzzle,
    facelets: String,
    /// Whether it is a large cube that lacks only a parity case.
    pub is_parity: bool,
    /// On how it was read.
    pub note: Note,
    has_words: bool,
}

/// The progress of any puzzle's search.
pub enum News {
    /// There is a solution of this length.
    Improved(usize),
    /// There is none shorter than this.
    AtLeast(usize),
    /// A table is being built.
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

impl Solve {
    /// Whether it may search for long enough to show its progress.
    pub fn searches(&self) -> bool {
        self.optimal
            || self.aiming.is_particular()
            || self.time.is_some()
            || self.max_length.is_some()
    }

    /// How many cubes of a batch are solved at once, and on how many threads each. Proofs differ so
    /// much in length that each gets all threads.
    pub fn threads_in_batch(&self) -> (Option<NonZeroUsize>, Option<NonZeroUsize>) {
        let (one, all) = (Some(NonZeroUsize::MIN), self.threads);
        if self.optimal || self.aiming.wants_all() { (one, all) } else { (all, one) }
    }

    /// Whether it ends at the solved cube.
    pub fn is_to_solved(&self) -> bool {
        self.aiming.is_to_solved()
    }

    /// A number of moves, in words.
    pub fn length(&self, count: usize) -> String {
        crate::say!(self.aiming.unit(), count)
    }

    /// Whether the default tables would have made this one sooner.
    pub(crate) fn gains_by_tables(&self, solved: &Solved) -> bool {
        self.teaching.method().is_none()
            && self.aiming.is_ordinary()
            && solved.puzzle == Puzzle::usual()
    }

    pub(crate) fn is_brief(&self) -> bool {
        let is_small = |text: &str| text.len() < FEWEST_LARGE_STICKERS && !notation::is_link(text);
        !self.searches()
            && self.aiming.is_ordinary()
            && self.reading.which.or_usual().can(Ability::Draw)
            && self.cube.as_deref().is_some_and(is_small)
    }

    pub(crate) fn run(
        &self,
        engine: &Engine,
        solving: Solving,
    ) -> Result<(Solved, Answer), Failure> {
        let Solving { text, listed, threads, cancel, progress, found } = solving;
        let (stickers, options) =
            (self.reading.stickers(text, listed)?, SolveOptions { threads, ..self.options() });
        let cube = Cube::from_stickers(&stickers);
        let solved = Solved {
            puzzle: stickers.puzzle(),
            facelets: cube.as_ref().map_or_else(|| facelets(&stickers), Cube::facelets),
            is_parity: cube.is_none() && lacks_only_parity(&stickers),
            note: self.reading.note(text, listed),
            has_words: self.words,
        };
        let Some(cube) = cube else {
            let way = self.solve_other(&stickers, engine, &options, cancel, progress)?;
            found(&solved, &way);
            return Ok((solved, Answer::Ways(vec![way])));
        };
        if let Some(method) = self.teaching.method() {
            let lesson = teach(&self.reading.colours(text, &cube)?, method, self.teaching.first())?;
            return Ok((solved, Answer::Lesson(lesson)));
        }
        let aim = self.aiming.aim(cube.size(), || self.reading.entry(text, &cube))?;
        let (mut tell, mut found) =
            (|it: SolveProgress| progress(it.into()), |way: &Way| found(&solved, way));
        let ways = engine.reach(&cube, &aim, &options, cancel, &mut tell, &mut found)?;
        Ok((solved, Answer::Ways(ways)))
    }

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
            memory: self.memory,
            instructions: if self.portable { Instructions::Portable } else { usual.instructions },
            ..usual
        }
    }

    /// Any puzzle but the 2x2 and the 3x3.
    fn solve_other(
        &self,
        stickers: &Stickers,
        engine: &Engine,
        options: &SolveOptions,
        cancel: &Cancel,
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
        engine.solve_large(stickers, options, cancel, &mut |it| progress(it.into())).map(way)
    }
}

impl Solved {
    /// One way, as programs get it.
    pub fn way_json(&self, Way { moves, length, optimal, side, .. }: &Way) -> Value {
        let each = Vec::from_iter(moves.iter().map(|step| step.to_string()));
        let mut result = json!({ "facelets": self.facelets, "solution": each.join(" "), "moves": each, "length": length, "optimal": optimal });
        if let Some(side) = side.and_then(letters_of) {
            result["side"] = side.into();
        }
        if self.is_parity {
            result["parity"] = true.into();
        }
        if self.has_words {
            result["words"] =
                moves.iter().map(|&step| words(&guide::how_to_turn(self.puzzle, step))).collect();
        }
        self.note.added_to(result)
    }

    /// A lesson, as programs get it.
    pub fn lesson_json(&self, lesson: &Lesson) -> Value {
        self.note.added_to(teaching::json(&self.facelets, lesson))
    }
}

/// A side as `--goal` takes it.
pub fn letters_of(side: Side) -> Option<String> {
    match side {
        Side::Any => None,
        Side::Bottom(bottom) => Some(bottom.letter().into()),
        Side::BottomAndFront(bottom, front) => {
            Some([bottom, front].map(Face::letter).iter().collect())
        }
    }
}
