//! Commands for looking at cubes with and without equal neighbours.

use tauri::State;
use untwist_engine::analysis::Rule;
use untwist_engine::editor::Draft;
use untwist_engine::{count, random_seed};

use super::editor::LoadedCube;
use super::in_background;
use crate::Shared;
use crate::problem::Problem;
use crate::wire::{Colours, Size};

const GALLERY_CUBES: u64 = 6;

/// Each pair of neighbouring stickers that have one colour.
#[tauri::command]
#[specta::specta]
pub async fn equal_neighbours(colours: Colours, rule: Rule) -> Result<Vec<[u32; 2]>, Problem> {
    let find = move || {
        let stickers = Draft::try_from(colours)?.stickers()?;
        Ok(count::Rule::from(rule)
            .equal_pairs(&stickers)
            .map(|(a, b)| [a as u32, b as u32])
            .collect())
    };
    Ok(in_background(find).await?)
}

/// Some cubes drawn uniformly from those with no equal neighbours. A 3x3 can only keep the rule of sides.
#[tauri::command]
#[specta::specta]
pub async fn gallery(
    size: Size,
    rule: Rule,
    shared: State<'_, Shared>,
) -> Result<Vec<Colours>, Problem> {
    let engine = shared.engine.clone();
    let draw = move || {
        let seed = random_seed()?;
        let cubes = (0..GALLERY_CUBES)
            .map(|index| engine.cube_keeping(rule.into(), size.into(), seed, index));
        cubes.map(|cube| Ok((&Draft::of(&cube?.stickers())).into())).collect()
    };
    Ok(in_background(draw).await?)
}

/// One such cube, with the moves that make it.
#[tauri::command]
#[specta::specta]
pub async fn scramble_without_equal_neighbours(
    size: Size,
    rule: Rule,
    shared: State<'_, Shared>,
) -> Result<LoadedCube, Problem> {
    let engine = shared.engine.clone();
    let draw = move || engine.scramble_keeping(rule.into(), size.into(), random_seed()?, 0);
    Ok(in_background(draw).await?.into())
}
