//! The one list of puzzles, with what Untwist can do for each.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, OnceLock};

use untwist_words::Argument;

use super::cubes::cube;
use super::definition::Definition;
use super::megaminx::megaminx;
use super::model::Model;
use super::pyraminx::pyraminx;
use super::skewb::skewb;

const LARGEST_CUBE: u8 = 7;
/// No puzzle has more faces, and so colours.
pub(crate) const MOST_FACES: usize = 12;
/// No puzzle has more stickers.
pub(crate) const MOST_STICKERS: usize = 6 * (LARGEST_CUBE as usize).pow(2);

/// What Untwist can do beyond turning a puzzle and checking its stickers, which it can for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// Solve it.
    Solve,
    /// Draw a state uniformly, and give its scramble at once.
    Draw,
    /// Prove a solution shortest, reach other targets, and keep to chosen moves.
    Aim,
    /// Give all its shortest solutions at once, in either metric.
    AlwaysShortest,
    /// Give a shortest solution at once, and visit every state, from its definition alone.
    Exhaust,
    /// Read it from pictures.
    Scan,
    /// Teach the beginner's method.
    Teach,
    /// Teach CFOP.
    Cfop,
    /// Reach the parts of a solve that have names, such as the cross.
    NamedGoals,
    /// Count its states that have no equal neighbours.
    Count,
    /// Estimate those, where they are too many to count.
    Estimate,
}

struct Row {
    name: String,
    /// Known beforehand, so that reading stickers derives only the model that they are for.
    sticker_count: usize,
    cube_side: Option<usize>,
    abilities: &'static [Ability],
    definition: Definition,
    model: OnceLock<Model>,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    use Ability::*;
    let row = |side: u8| Row {
        name: format!("{side}x{side}"),
        sticker_count: 6 * usize::from(side).pow(2),
        cube_side: Some(side.into()),
        abilities: match side {
            2 => &[Solve, Draw, Aim, AlwaysShortest, Scan, Teach, Count],
            3 => &[Solve, Draw, Aim, Scan, Teach, Cfop, NamedGoals, Count],
            _ => &[Solve, Scan, Estimate],
        },
        definition: cube(side),
        model: OnceLock::new(),
    };
    let other = |name: &str, sticker_count, abilities, definition| Row {
        name: name.into(),
        sticker_count,
        cube_side: None,
        abilities,
        definition,
        model: OnceLock::new(),
    };
    let others = [
        other("Pyraminx", 36, &[Solve, Draw, Exhaust, Scan], pyraminx()),
        other("Skewb", 30, &[Solve, Draw, Exhaust, Scan], skewb()),
        other("Megaminx", 132, &[], megaminx()),
    ];
    (2..=LARGEST_CUBE).map(row).chain(others).collect()
});

/// A puzzle. It displays as its name, which stored documents know it by.
#[derive(Clone, Copy)]
pub struct Puzzle(&'static Row);

impl Puzzle {
    /// Every puzzle of the registry.
    pub fn all() -> impl DoubleEndedIterator<Item = Puzzle> + Clone {
        ROWS.iter().map(Puzzle)
    }

    /// The one that moves are for unless another is named: the 3x3.
    pub fn usual() -> Puzzle {
        Puzzle(&ROWS[1])
    }

    /// Those from the 2x2 to the 7x7.
    pub fn cubes() -> impl DoubleEndedIterator<Item = Puzzle> + Clone {
        Puzzle::all().filter(|puzzle| puzzle.cube_side().is_some())
    }

    /// The cube with so many stickers along a side.
    #[inline]
    pub fn cube(side: usize) -> Option<Puzzle> {
        Puzzle::all().find(|puzzle| puzzle.cube_side() == Some(side))
    }

    /// The puzzle with a name such as `3x3`, in either case. A cube is also `3`, `333` or `3x3x3`.
    pub fn named(name: &str) -> Option<Puzzle> {
        let is_side = |side: String| {
            [format!("{side}x{side}x{side}"), side.repeat(3), side]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        Puzzle::all().find(|puzzle| {
            puzzle.name().eq_ignore_ascii_case(name)
                || puzzle.cube_side().is_some_and(|side| is_side(side.to_string()))
        })
    }

    /// The puzzle that has so many stickers.
    pub fn with_sticker_count(count: usize) -> Option<Puzzle> {
        Puzzle::all().find(|puzzle| puzzle.sticker_count() == count)
    }

    /// Its name, such as `3x3`.
    pub fn name(self) -> &'static str {
        &self.0.name
    }

    /// For a cube, the stickers along one side of a face.
    #[inline]
    pub fn cube_side(self) -> Option<usize> {
        self.0.cube_side
    }

    /// The stickers on the whole puzzle.
    #[inline]
    pub fn sticker_count(self) -> usize {
        self.0.sticker_count
    }

    /// How many faces it has, and so how many colours.
    #[inline]
    pub fn face_count(self) -> usize {
        self.0.definition.sides.len()
    }

    /// The stickers on one face.
    pub fn per_face(self) -> usize {
        self.sticker_count() / self.face_count()
    }

    /// What Untwist can do for it.
    pub fn abilities(self) -> &'static [Ability] {
        self.0.abilities
    }

    /// Whether that includes one thing.
    pub fn can(self, ability: Ability) -> bool {
        self.abilities().contains(&ability)
    }

    /// The layers that turn when a finger takes hold of one: those of the thinnest letter that has
    /// it. A cube's slices turn alone, and a Megaminx's turn the whole puzzle.
    pub fn grip(self, axis: usize, layer: u8) -> (u8, u8) {
        let definition = self.definition();
        let last = definition.axes[axis].layers() - 1;
        let letters = definition.letters.iter().filter(|it| it.axis == axis && !it.is_doubled());
        let blocks = letters.map(|it| definition.following(it, it.layers.clone().into_inner(), 1));
        let own = blocks.filter(|it| it.has_layer(layer) && it.layers != (0, last));
        let is_loose = self.cube_side().is_some() || [0, last].contains(&layer);
        (own.map(|it| it.layers).min_by_key(|(low, high)| high - low)).unwrap_or(if is_loose {
            (layer, layer)
        } else {
            (0, last)
        })
    }

    /// Its solid, cuts and letters, which are enough to read and write its moves.
    #[inline]
    pub fn definition(self) -> &'static Definition {
        &self.0.definition
    }

    /// All that follows from those.
    #[inline]
    pub fn model(self) -> &'static Model {
        self.0.model.get_or_init(|| Model::of(self.0.definition.clone()))
    }
}

impl PartialEq for Puzzle {
    #[inline]
    fn eq(&self, other: &Puzzle) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Puzzle> for Argument {
    fn from(puzzle: Puzzle) -> Argument {
        puzzle.name().into()
    }
}
