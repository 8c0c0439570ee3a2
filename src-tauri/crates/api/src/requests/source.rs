//! The ways in which a page gets a cube.

use crate::draft::Draft;
use serde::Deserialize;
use specta::Type;
use untwist_engine::cube::algorithm::Algorithm;
use untwist_engine::cube::{self, Ability, Event, Move, Size, Stickers, as_face_turns, notation};
use untwist_engine::words::message;
use untwist_engine::{Error, random_moves};

use crate::{Api, Colours, Puzzle, Rule, Scheme};

/// Where a cube comes from.
#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum CubeSource {
    /// These stickers, with the moves that make them from solved if those are known.
    Stickers { colours: Colours, scramble: Option<String> },
    /// Uniformly from all states, or from those with no equal neighbours under a rule. A large cube
    /// or a Megaminx gets random moves.
    Random { puzzle: Puzzle, rule: Option<Rule> },
    /// Stickers, which tell their own puzzle, or a scramble for this one.
    Text { text: String, puzzle: Puzzle, scheme: Box<Scheme> },
}

/// Stickers that no cube need have, and how they came about.
pub(super) struct Drafted {
    pub draft: Draft,
    pub scramble: Option<String>,
    pub face_turns: Option<String>,
}

/// The moves in some text, if they make these stickers from solved and are few enough to show.
pub(super) fn scramble_in(text: &str, stickers: &Stickers) -> Option<String> {
    let most_shown = 60.max(20 * stickers.puzzle().cube_side().unwrap_or(4));
    let moves = notation::parse(text, stickers.puzzle()).ok()?;
    let makes_them = || Stickers::solved(stickers.puzzle()).after(&moves) == *stickers;
    ((1..=most_shown).contains(&moves.len()) && makes_them()).then(|| notation::write(&moves))
}

impl Api {
    /// For any puzzle but the 2x2 and the 3x3. The moves to a large cube's state are not looked for.
    fn random(
        &self,
        puzzle: cube::Puzzle,
        rule: Option<Rule>,
    ) -> Result<(Stickers, Option<Vec<Move>>), Error> {
        let (seed, is_small) = (self.engine.platform().random_seed()?, puzzle.can(Ability::Draw));
        let moves = match rule {
            Some(Rule::Sides) => {
                let stickers = self.engine.state_with_no_equal_sides(puzzle, seed, 0)?;
                return Ok((
                    stickers,
                    is_small.then(|| self.engine.turns_to(&stickers)).transpose()?,
                ));
            }
            Some(Rule::Diagonals) => {
                return Err(Error::Unsupported(message!("count-sides-only", puzzle)));
            }
            None if is_small => self.engine.quick_event_scramble(Event::of(puzzle), seed, 0)?,
            None => random_moves(puzzle, seed),
        };
        Ok((Stickers::solved(puzzle).after(&moves), Some(moves)))
    }

    pub(super) fn draft_from(&self, source: CubeSource) -> Result<Drafted, Error> {
        let (draft, scramble, face_turns) = match source {
            CubeSource::Stickers { colours, scramble } => (colours.try_into()?, scramble, None),
            CubeSource::Random { puzzle: Puzzle(puzzle), rule } if Size::of(puzzle).is_none() => {
                let (stickers, moves) = self.random(puzzle, rule)?;
                (Draft::of(&stickers), moves.map(|moves| notation::write(&moves)), None)
            }
            CubeSource::Random { puzzle, rule } => {
                let (size, seed) =
                    (puzzle.size_for(Ability::Draw)?, self.engine.platform().random_seed()?);
                let drawn = match rule {
                    Some(rule) => self.engine.scramble_keeping(rule.into(), size, seed, 0),
                    None => self.engine.scramble(size, seed, 0),
                }?;
                (Draft::of(&drawn.cube.stickers()), Some(notation::write(&drawn.turns)), None)
            }
            CubeSource::Text { text, puzzle: Puzzle(puzzle), scheme } => {
                match Algorithm::read(&text, puzzle) {
                    Some(algorithm) => {
                        let stickers = algorithm.position()?;
                        (
                            Draft::of(&stickers),
                            scramble_in(&algorithm.set_up, &stickers),
                            as_face_turns(&text, puzzle),
                        )
                    }
                    None => {
                        let draft = Draft::from_text(&text, puzzle, &(*scheme).into())?;
                        let scramble = draft.stickers().ok().and_then(|it| scramble_in(&text, &it));
                        (draft, scramble, as_face_turns(&text, puzzle))
                    }
                }
            }
        };
        Ok(Drafted { draft, scramble, face_turns })
    }
}
