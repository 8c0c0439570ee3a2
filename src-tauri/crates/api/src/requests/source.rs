//! The ways in which a page gets a cube.

use crate::draft::Draft;
use serde::Deserialize;
use specta::Type;
use untwist_engine::Error;
use untwist_engine::cube::algorithm::Algorithm;
use untwist_engine::cube::{Stickers, as_face_turns, notation};

use crate::{Api, Colours, Rule, Scheme, Size};

/// Where a cube comes from.
#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum CubeSource {
    /// These stickers, with the moves that make them from solved if those are known.
    Stickers { colours: Colours, scramble: Option<String> },
    /// Uniformly from all cubes, or from those with no equal neighbours under a rule.
    Random { size: Size, rule: Option<Rule> },
    /// Stickers, which give their own size, or a scramble for this size.
    Text { text: String, size: Size, scheme: Box<Scheme> },
}

/// Stickers that no cube need have, and how they came about.
pub(super) struct Drafted {
    pub draft: Draft,
    pub scramble: Option<String>,
    pub face_turns: Option<String>,
}

/// The moves in some text, if they make these stickers from solved and are few enough to show.
pub(super) fn scramble_in(text: &str, stickers: &Stickers) -> Option<String> {
    const MOST_SHOWN: usize = 60;
    let moves = notation::parse(text, stickers.size()).ok()?;
    let makes_them = || Stickers::solved(stickers.size()).after(&moves) == *stickers;
    ((1..=MOST_SHOWN).contains(&moves.len()) && makes_them()).then(|| notation::write(&moves))
}

impl Api {
    pub(super) fn draft_from(&self, source: CubeSource) -> Result<Drafted, Error> {
        let (draft, scramble, face_turns) = match source {
            CubeSource::Stickers { colours, scramble } => (colours.try_into()?, scramble, None),
            CubeSource::Random { size, rule } => {
                let (size, seed) = (size.into(), self.engine.platform().random_seed()?);
                let drawn = match rule {
                    Some(rule) => self.engine.scramble_keeping(rule.into(), size, seed, 0),
                    None => self.engine.scramble(size, seed, 0),
                }?;
                (Draft::of(&drawn.cube.stickers()), Some(notation::write(&drawn.turns)), None)
            }
            CubeSource::Text { text, size, scheme } => match Algorithm::read(&text, size.into()) {
                Some(algorithm) => {
                    let stickers = algorithm.position()?;
                    (
                        Draft::of(&stickers),
                        scramble_in(&algorithm.set_up, &stickers),
                        as_face_turns(&text),
                    )
                }
                None => {
                    let draft = Draft::from_text(&text, size.into(), &(*scheme).into())?;
                    let scramble = draft.stickers().ok().and_then(|it| scramble_in(&text, &it));
                    (draft, scramble, as_face_turns(&text))
                }
            },
        };
        Ok(Drafted { draft, scramble, face_turns })
    }
}
