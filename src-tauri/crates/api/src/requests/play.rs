//! Requests of the Play page. They keep no state: each takes the cube that it is about.

use crate::draft::Draft;
use crate::play;
use serde::Serialize;
use specta::Type;
use untwist_engine::cube::{self, as_face_turns, notation};

use super::CubeSource;
use super::source::{Drafted, scramble_in};
use crate::{Api, Colours, Learning, Message, PlayCube, Problem, Progress, Puzzle, Step};

/// Nobody watches more moves than this, so those before them come without their stickers.
const MOST_STEPS: usize = 200;

/// A solvable cube, and how it came about.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SetUp {
    pub(super) cube: PlayCube,
    /// The moves that make it from solved, where they are known.
    scramble: Option<String>,
    /// For text wholly in lower case, the same with its wide turns as face turns.
    face_turns: Option<String>,
}

impl SetUp {
    pub(super) fn of(stickers: &cube::Stickers, scramble: String) -> Result<SetUp, Problem> {
        let cube = (&play::PlayCube::from_draft(&Draft::of(stickers))?).into();
        Ok(SetUp { cube, scramble: Some(scramble), face_turns: None })
    }
}

/// Moves that have been applied to a cube.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    /// The start of a very long sequence, in notation alone.
    skipped: Vec<String>,
    steps: Vec<Step>,
    /// As in `SetUp`.
    face_turns: Option<String>,
    /// For a learner.
    progress: Option<Progress>,
}

/// A cube that is nice to look at.
#[derive(Serialize, Type)]
pub struct Pattern {
    name: Message,
    /// The moves that make it from solved.
    notation: String,
    colours: Colours,
}

impl Api {
    /// A solvable cube. Stickers from text keep their symbols.
    pub fn set_up(&self, source: CubeSource) -> Result<SetUp, Problem> {
        if let CubeSource::Text { text, puzzle, scheme } = source {
            let cube = play::PlayCube::read(&text, puzzle.0, &(*scheme).into())?;
            return Ok(SetUp {
                cube: (&cube).into(),
                scramble: scramble_in(&text, cube.stickers()),
                face_turns: as_face_turns(&text, puzzle.0),
            });
        }
        let Drafted { draft, scramble, face_turns } = self.draft_from(source)?;
        Ok(SetUp { cube: (&play::PlayCube::from_draft(&draft)?).into(), scramble, face_turns })
    }

    /// Applies moves that are written in notation, and tells a learner how far they have come.
    pub fn play_moves(
        &self,
        colours: Colours,
        text: String,
        learning: Option<Learning>,
    ) -> Result<Played, Problem> {
        let start = Draft::try_from(colours)?.stickers()?;
        let moves = notation::parse(&text, start.puzzle()).map_err(untwist_engine::Error::from)?;
        let (skipped, shown) = moves.split_at(moves.len().saturating_sub(MOST_STEPS));
        Ok(Played {
            skipped: skipped.iter().map(cube::Move::to_string).collect(),
            steps: Step::along(&start.after(skipped), shown),
            face_turns: as_face_turns(&text, start.puzzle()),
            progress: learning.map(|learning| learning.after(&start, &moves)).transpose()?,
        })
    }

    /// A cube as `untwist apply` prints it.
    pub fn write_play_cube(&self, cube: PlayCube) -> Result<String, Problem> {
        Ok(play::PlayCube::from_draft(&cube.colours.try_into()?)?
            .with_symbols(cube.symbols)
            .write())
    }

    /// The gallery of patterns for a puzzle.
    pub fn patterns(&self, Puzzle(puzzle): Puzzle) -> Result<Vec<Pattern>, Problem> {
        let drawn = |cube::patterns::Pattern { title, moves }| {
            let made = notation::parse(&moves, puzzle).map_err(untwist_engine::Error::from)?;
            let colours = (&cube::Stickers::solved(puzzle).after(&made)).into();
            Ok(Pattern { name: title.into(), notation: moves, colours })
        };
        cube::patterns::of(puzzle).into_iter().map(drawn).collect()
    }
}
