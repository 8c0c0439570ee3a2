//! Requests of the algorithm editor, and for sharing.

use crate::draft::Draft;
use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::algorithm::{self, inverse};
use untwist_engine::cube::{self, Ability, Move, Stickers, notation};
use untwist_engine::goals::MoveMetric;
use untwist_engine::words::message;

use crate::{Algorithm, Api, Colours, Message, Problem, Puzzle, Step};

/// The most moves in a set-up, and in a solution, since each travels with its stickers.
pub(super) const MOST_MOVES: usize = 1000;

/// What an algorithm's text says.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmReading {
    set_up: AlgorithmPart,
    solution: AlgorithmPart,
    /// The whole algorithm that has been pasted into one of the parts.
    pasted: Option<Algorithm>,
}

/// The moves of a set-up or a solution, as far as they can be read.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmPart {
    steps: Vec<Step>,
    /// Where each is written, in UTF-16 units.
    places: Vec<[u32; 2]>,
    /// The half turns of each line.
    lines: Vec<u32>,
    half_turns: u32,
    quarter_turns: u32,
    slice_turns: u32,
    /// In decimal digits, since a large cube's may be too many for JavaScript.
    order: String,
    cycles: Vec<Message>,
    /// Why the rest cannot be read.
    problem: Option<Message>,
}

/// A change to some moves.
#[derive(Deserialize, Type)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rewrite {
    Invert,
    Mirror,
    Cancel,
    /// Only so many of them, with the others as comments.
    KeepFirst(u32),
}

/// An algorithm in the forms that it is shared in.
#[derive(Serialize, Type)]
pub struct Shared {
    text: String,
    link: String,
    /// The cube to draw.
    colours: Colours,
}

impl AlgorithmPart {
    /// Reads some text, and leaves the stickers as its moves do.
    fn read(text: &str, stickers: &mut Stickers) -> AlgorithmPart {
        let puzzle = stickers.puzzle();
        let (mut placed, mut problem) = match notation::parse_placed(text, puzzle)
            .map_err(Error::from)
        {
            Ok(placed) => (placed, None),
            Err(error) => {
                let sound =
                    String::from_iter(text.chars().take(error.span().map_or(0, |it| it.start)));
                (notation::parse_placed(&sound, puzzle).unwrap_or_default(), Some(error.message()))
            }
        };
        if placed.len() > MOST_MOVES {
            placed.truncate(MOST_MOVES);
            problem = Some(message!("input-too-many-moves", limit = MOST_MOVES));
        }
        // Before each character: the UTF-16 units, and the line breaks.
        let mut before = vec![(0, 0)];
        for value in text.chars().take(notation::MAX_CHARACTERS) {
            let (units, breaks) = before[before.len() - 1];
            before.push((units + value.len_utf16() as u32, breaks + usize::from(value == '\n')));
        }
        let before = |at: usize| before[at.min(before.len() - 1)];
        let mut lines = vec![0; before(usize::MAX).1 + 1];
        for (step, place) in &placed {
            lines[before(place.end - 1).1] += MoveMetric::HalfTurn.length(&[*step]) as u32;
        }
        let moves = Vec::from_iter(placed.iter().map(|(step, _)| *step));
        let steps = Step::along(stickers, &moves);
        *stickers = stickers.after(&moves);
        AlgorithmPart {
            steps,
            places: placed
                .iter()
                .map(|(_, it)| [it.start, it.end].map(|at| before(at).0))
                .collect(),
            lines,
            half_turns: MoveMetric::HalfTurn.length(&moves) as u32,
            quarter_turns: MoveMetric::QuarterTurn.length(&moves) as u32,
            slice_turns: MoveMetric::SliceTurn.length(&moves) as u32,
            order: algorithm::order(&moves, puzzle).to_string(),
            cycles: algorithm::cycles(&moves, puzzle).into_iter().map(in_words).collect(),
            problem: problem.map(Into::into),
        }
    }
}

fn in_words(algorithm::Cycle { places, turn }: algorithm::Cycle) -> Message {
    let key = match (places[0].len(), turn) {
        (_, 0) => "editor-cycle",
        (2, _) => "editor-cycle-flipped",
        (_, 1) => "editor-cycle-clockwise",
        _ => "editor-cycle-anticlockwise",
    };
    message!(key, places = places.join(" → ")).into()
}

/// The algorithm that some text is as a whole, if the editor can hold it.
fn whole(text: &str, puzzle: cube::Puzzle) -> Option<algorithm::Algorithm> {
    algorithm::Algorithm::read(text, puzzle).filter(fits)
}

fn fits(algorithm::Algorithm { puzzle, set_up, solution }: &algorithm::Algorithm) -> bool {
    let fits = |part| notation::parse(part, *puzzle).is_ok_and(|it| it.len() <= MOST_MOVES);
    fits(set_up) && fits(solution)
}

impl Api {
    /// The moves of both parts, where each is written, and what they do.
    pub fn read_algorithm(&self, written: Algorithm) -> Result<AlgorithmReading, Problem> {
        let written = algorithm::Algorithm::from(written);
        let rescrambled = written.rescrambled().filter(fits);
        let algorithm::Algorithm { puzzle, set_up, solution } = written;
        let linked = |text: &&String| whole(text, puzzle).filter(|_| notation::is_link(text));
        // A heading that is being typed stays where it is.
        let parted =
            || whole(&set_up, puzzle).filter(|it| !it.set_up.is_empty() && !it.solution.is_empty());
        let mut stickers = Stickers::solved(puzzle);
        Ok(AlgorithmReading {
            set_up: AlgorithmPart::read(&set_up, &mut stickers),
            solution: AlgorithmPart::read(&solution, &mut stickers),
            pasted: ([&set_up, &solution].iter().find_map(linked).or(rescrambled))
                .or_else(parted)
                .map(Into::into),
        })
    }

    /// The set-up and moves in a link or in shared text, and nothing for any other text.
    pub fn pasted_algorithm(
        &self,
        text: String,
        puzzle: Puzzle,
    ) -> Result<Option<Algorithm>, Problem> {
        Ok(whole(&text, puzzle.0).map(Into::into))
    }

    /// Some text with other moves, and the same comments.
    pub fn rewrite_moves(
        &self,
        text: String,
        puzzle: Puzzle,
        rewrite: Rewrite,
    ) -> Result<String, Problem> {
        let rewrite = match rewrite {
            Rewrite::Invert => algorithm::Rewrite::Invert,
            Rewrite::Mirror => algorithm::Rewrite::Mirror,
            Rewrite::Cancel => algorithm::Rewrite::Cancel,
            Rewrite::KeepFirst(count) => algorithm::Rewrite::KeepFirst(count as usize),
        };
        Ok(rewrite.of(&text, puzzle.0).map_err(Error::from)?)
    }

    /// An algorithm whose moves end at these stickers. A set-up that is missing or leads elsewhere is
    /// worked out, and moves that are too many become part of that.
    pub fn algorithm_to(
        &self,
        end: Colours,
        set_up: Option<String>,
        moves: String,
    ) -> Result<Algorithm, Problem> {
        let end = Draft::try_from(end)?.stickers()?;
        let puzzle = end.puzzle();
        let read =
            |text: &str| notation::parse(text, puzzle).ok().filter(|it| it.len() <= MOST_MOVES);
        let (start, solution) = match read(&moves) {
            Some(parsed) => (end.after::<Move>(&inverse(&parsed)), moves),
            None => (end, String::new()),
        };
        let leads_there = |text: &String| {
            read(text).is_some_and(|it| Stickers::solved(puzzle).after(&it) == start)
        };
        let set_up = match set_up.filter(leads_there) {
            Some(set_up) => set_up,
            None if puzzle.can(Ability::Draw) => notation::write(&self.engine.set_up_of(&start)?),
            // Where the moves end on a solved cube, the way back from that is a set-up.
            None => {
                let held = |stickers: Stickers| {
                    let mut rotations = cube::Orientation::all(puzzle).map(|it| it.rotations());
                    rotations.find(|it| Stickers::solved(puzzle).after(it) == stickers)
                };
                let back = || Some([held(end)?, &inverse(&read(&solution)?)].concat());
                let unknown = || Error::Unsupported(message!("editor-no-set-up", puzzle));
                notation::write::<Move>(
                    &held(start).map(Vec::from).or_else(back).ok_or_else(unknown)?,
                )
            }
        };
        Ok(algorithm::Algorithm { puzzle, set_up, solution }.into())
    }

    /// An algorithm as text, as a link, and as a cube to draw.
    pub fn share(&self, written: Algorithm) -> Result<Shared, Problem> {
        let written = algorithm::Algorithm::from(written);
        let colours = (&written.position().map_err(Error::from)?).into();
        Ok(Shared { text: written.text(), link: written.link().map_err(Error::from)?, colours })
    }
}
