//! Where a cube is to end, and how that is written.

use untwist_cube::pieces::ANCHOR_CORNER;
use untwist_cube::words::message;
use untwist_cube::{
    Ability, Colour, Cube, Entry, Face, Move, ReadAs, Size, Stickers, grid, notation, pieces,
};
use untwist_solve::goals::{Goal, MoveSet, NamedGoal, Side};

use crate::input::cube_of;
use crate::{Error, read_entry};

const ANY_COLOUR: char = '?';

/// Where a cube is to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// Solved.
    #[default]
    Solved,
    /// With a part of a solve done.
    Named(NamedGoal, Side),
    /// With these colours, numbered as in [`Cube::stickers`], and with any where none is given. The
    /// cube may end held any way.
    Stickers(Vec<Option<u8>>),
}

impl Target {
    /// Reads a scramble, or stickers with `?` for any colour, for a cube that was written as `start`.
    ///
    /// A symbol means what it does in `start`. Failing that, face letters go by how that is held,
    /// colours' initials by its colours, and a whole cube in other symbols by its own centres.
    pub fn read(text: &str, start: &Entry) -> Result<Target, Error> {
        let (cube, is_partial) =
            (cube_of(start)?, text.contains(ANY_COLOUR) && !notation::is_link(text));
        let target =
            read_entry(text, is_partial.then_some(ReadAs::Stickers), Some(cube.size().into()))?;
        let whole = (!is_partial).then(|| cube_of(&target)).transpose()?;
        let (named, written) = (cube.stickers(), start.write().to_uppercase());
        let real = start.palette.real_colours(&start.stickers);
        let meanings: [&dyn Fn(char) -> Option<u8>; 3] = [
            &|symbol| Some(named.colours()[written.chars().position(|own| own == symbol)?]),
            &|symbol| Some(Face::from_letter(symbol)? as u8),
            &|symbol| {
                let colour = Colour::from_initial(symbol)?;
                Some(named.colours()[real.iter().position(|own| *own == Some(colour))?])
            },
        ];
        let symbols = target.write().to_uppercase();
        let by_meaning = |meaning: &dyn Fn(char) -> Option<u8>| {
            let colour =
                |symbol| if symbol == ANY_COLOUR { Some(None) } else { meaning(symbol).map(Some) };
            symbols.chars().map(colour).collect()
        };
        let by_centres = || Some(whole?.stickers().colours().iter().copied().map(Some).collect());
        let colours = meanings.into_iter().find_map(by_meaning).or_else(by_centres);
        colours.map(Target::Stickers).ok_or(Error::Unsupported(message!("goal-other-symbols")))
    }

    pub(super) fn goal(&self, size: Size, moves: &MoveSet) -> Result<Goal, Error> {
        match self {
            Target::Solved => Ok(Goal::solved(size)),
            Target::Named(..) if !size.puzzle().can(Ability::NamedGoals) => {
                Err(Error::Unsupported(message!("goal-only-3x3")))
            }
            Target::Named(goal, side) => Ok(goal.on(*side)),
            Target::Stickers(colours) if colours.len() != size.sticker_count() => {
                Err(untwist_cube::InputError::StickerCount {
                    found: colours.len(),
                    puzzle: Some(size.into()),
                }
                .into())
            }
            Target::Stickers(colours) => Ok(Goal::stickers(size, colours, moves)),
        }
    }

    /// The cube that it is, if it has a colour for every sticker.
    pub(super) fn whole(&self, size: Size) -> Option<Cube> {
        let colours: Vec<u8> = match self {
            Target::Solved => return Some(Cube::solved(size)),
            Target::Named(..) => return None,
            Target::Stickers(colours) => colours.iter().copied().collect::<Option<_>>()?,
        };
        let given = Stickers::from_fn(size, |at| colours.get(at).copied().unwrap_or_default());
        let anchor = &pieces::corner_stickers(size)[ANCHOR_CORNER];
        let fixed = if grid::centres(size).is_empty() { anchor } else { grid::centres(size) };
        let solved = Stickers::solved(size);
        let is_home =
            |held: &Stickers| fixed.iter().all(|&at| held.colours()[at] == solved.colours()[at]);
        let held = given.in_every_orientation().find(is_home)?;
        Cube::from_stickers(&held).filter(|target| target.stickers() == held)
    }

    /// Whether stickers have its colours, in some orientation. A named goal has none of its own.
    pub(super) fn is_shown_by(&self, stickers: Stickers) -> bool {
        match self {
            Target::Solved => stickers.is_solved(),
            Target::Named(..) => false,
            Target::Stickers(wanted) => stickers.in_every_orientation().any(|held| {
                wanted
                    .iter()
                    .zip(held.colours())
                    .all(|(wanted, own)| wanted.is_none_or(|it| it == *own))
            }),
        }
    }
}

/// The moves to choose from, written as `R U`, `RU` or `<R, U>`.
pub fn read_moves(text: &str, size: Size) -> Result<Vec<Move>, Error> {
    let moves =
        notation::parse(&text.replace(['<', '>', '⟨', '⟩', '{', '}', '[', ']', ','], " "), size)?;
    if moves.is_empty() || moves.iter().any(|step| step.is_rotation()) {
        return Err(Error::Unsupported(message!("goal-give-moves")));
    }
    Ok(moves)
}
