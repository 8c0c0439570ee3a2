//! Commands for the simulator. They keep no state: each takes the cube that it is about.

use serde::{Deserialize, Serialize};
use specta::Type;
use untwist_engine::cube::{self, notation};
use untwist_engine::editor::Draft;
use untwist_engine::{Error, play};

use super::in_background;
use crate::moves::Step;
use crate::problem::Problem;
use crate::wire::{Colours, Scheme, Size};

/// Nobody watches more moves than this, so those before them come without their stickers.
const MOST_STEPS: usize = 200;

/// A solvable cube.
#[derive(Serialize, Deserialize, Type)]
pub struct PlayCube {
    size: Size,
    colours: Colours,
    /// What the colours are written as, in their usual order.
    symbols: [char; 6],
    solved: bool,
}

impl From<&play::PlayCube> for PlayCube {
    fn from(cube: &play::PlayCube) -> PlayCube {
        PlayCube {
            size: cube.stickers().size().into(),
            colours: (&Draft::of(cube.stickers())).into(),
            symbols: cube.symbols(),
            solved: cube.stickers().is_solved(),
        }
    }
}

/// Moves that have been applied to a cube.
#[derive(Serialize, Type)]
pub struct Played {
    /// The start of a very long sequence, in notation alone.
    skipped: Vec<String>,
    steps: Vec<Step>,
}

/// A cube that is nice to look at.
#[derive(Serialize, Type)]
pub struct Pattern {
    name: String,
    /// The moves that make it from solved.
    notation: String,
    colours: Colours,
}

fn checked(colours: Colours) -> Result<play::PlayCube, Error> {
    play::PlayCube::from_draft(&colours.try_into()?)
}

/// The cube that has these colours.
#[tauri::command]
#[specta::specta]
pub async fn play_cube(colours: Colours) -> Result<PlayCube, Problem> {
    Ok(in_background(|| Ok((&checked(colours)?).into())).await?)
}

/// Reads the stickers of a solvable cube, or a scramble for this size, as `read_text` does.
#[tauri::command]
#[specta::specta]
pub async fn read_play_cube(text: String, size: Size, scheme: Scheme) -> Result<PlayCube, Problem> {
    let read = move || play::PlayCube::read_in(&text, size.into(), &scheme.into());
    Ok((&in_background(read).await?).into())
}

/// A cube as `untwist apply` prints it.
#[tauri::command]
#[specta::specta]
pub async fn write_play_cube(cube: PlayCube) -> Result<String, Problem> {
    Ok(in_background(move || Ok(checked(cube.colours)?.with_symbols(cube.symbols).write())).await?)
}

/// Applies moves that are written in notation.
#[tauri::command]
#[specta::specta]
pub async fn play_moves(colours: Colours, text: String) -> Result<Played, Problem> {
    let play = move || {
        let start = Draft::try_from(colours)?.stickers()?;
        let moves = notation::parse(&text, start.size())?;
        let (skipped, shown) = moves.split_at(moves.len().saturating_sub(MOST_STEPS));
        Ok(Played {
            skipped: skipped.iter().map(cube::Move::to_string).collect(),
            steps: Step::along(&start.after(skipped), shown),
        })
    };
    Ok(in_background(play).await?)
}

/// The gallery of patterns for this size.
#[tauri::command]
#[specta::specta]
pub async fn patterns(size: Size) -> Result<Vec<Pattern>, Problem> {
    let drawn = move |pattern: &cube::patterns::Pattern| {
        let cube = play::PlayCube::read(pattern.moves, size.into(), cube::Colour::INITIALS)?;
        Ok(Pattern {
            name: pattern.name.into(),
            notation: pattern.moves.into(),
            colours: (&Draft::of(cube.stickers())).into(),
        })
    };
    Ok(in_background(move || cube::patterns::of(size.into()).iter().map(drawn).collect()).await?)
}
