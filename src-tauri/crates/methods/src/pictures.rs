//! Pictures of goals, and diagrams of last-layer cases.

use untwist_cube::{Face, Move, Stickers, grid};

use crate::StageName::{self, *};
use crate::held::{Held, top_turns};

/// A cube with only the stickers that matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The others are [`Picture::BLANK`].
    pub stickers: Stickers,
    /// Where it is best seen from.
    pub view: View,
    /// For each piece that changes places, the positions on top that it goes from and to.
    pub arrows: Vec<[usize; 2]>,
}

/// A way to look at a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The front, the right and the top.
    Above,
    /// The front, the right and the bottom.
    Below,
    /// The top, with the sides of its layer round it.
    LastLayer,
}

impl Picture {
    /// No colour has this number.
    pub const BLANK: u8 = 6;

    /// With no arrows.
    pub fn from_above(stickers: Stickers) -> Picture {
        Picture { stickers, view: View::Above, arrows: Vec::new() }
    }

    pub(crate) fn of_goal(stage: StageName, held: &Held) -> Picture {
        let size = held.size();
        let matters = |at: usize| {
            let ([x, y, z], sides) = (grid::place(size, at).piece, held.sides_at(at));
            let (in_cross, is_up) =
                (y < 1 && sides == 1 || y < 0 && sides == 2, held.face_of(at) == Face::U);
            match stage {
                Cross => in_cross,
                Pair => {
                    let slot = [[x, 0, 0], [0, 0, z]].map(grid::face_towards);
                    in_cross || y < 1 && held.has_pair(slot)
                }
                FirstLayer => in_cross || y < 0,
                SecondLayer => y < 1,
                TopCross => y < 1 || is_up && sides < 3,
                TopFace | Oll => y < 1 || is_up,
                TopCorners => y < 1 || is_up || sides == 3,
                TopEdges | Pll => true,
            }
        };
        let view = if stage.is_of_last_layer() { View::Above } else { View::Below };
        Picture { stickers: only(&held.stickers, matters), view, arrows: Vec::new() }
    }

    /// An edge at the front of the top that is about to go down into the second layer.
    pub(crate) fn of_insert(held: &Held) -> Picture {
        let matters = |at: usize| {
            let piece = grid::place(held.size(), at).piece;
            let is_in_place = held.stickers.colours()[at] == held.colour_of(held.face_of(at));
            piece == [0, 1, 1] || held.sides_at(at) == 1 || piece[1] < 0 && is_in_place
        };
        Picture::from_above(only(&held.stickers, matters))
    }

    /// The case that an algorithm of a last-layer stage is about to be made on.
    pub fn of_case(stage: StageName, stickers: &Stickers, algorithm: &[Move]) -> Option<Picture> {
        let held = Held::new(stickers).filter(|_| stage.is_of_last_layer())?;
        let has_top = |at: usize| stickers.colours()[at] == held.colour_of(Face::U);
        let matters = |at: usize| match stage {
            TopCross => has_top(at) && held.sides_at(at) < 3,
            TopFace | Oll => has_top(at),
            TopCorners => has_top(at) || held.sides_at(at) == 3,
            _ => true,
        };
        let permutes = matches!(stage, TopCorners | TopEdges | Pll);
        let arrows = if permutes { arrows(&held, algorithm) } else { Vec::new() };
        Some(Picture { stickers: only(stickers, matters), view: View::LastLayer, arrows })
    }
}

impl StageName {
    pub(crate) fn is_of_last_layer(self) -> bool {
        !matches!(self, Cross | FirstLayer | SecondLayer | Pair)
    }
}

pub(crate) fn only(stickers: &Stickers, matters: impl Fn(usize) -> bool) -> Stickers {
    let colour = |at| if matters(at) { stickers.colours()[at] } else { Picture::BLANK };
    Stickers::from_fn(stickers.puzzle(), colour)
}

/// Some algorithms leave the top turned. The arrows are those of the turn that leaves fewest, and
/// then shares them most evenly between corners and edges, as a G perm is drawn.
fn arrows(held: &Held, algorithm: &[Move]) -> Vec<[usize; 2]> {
    let sources = Stickers::from_fn(held.size(), |at| at as u8).after(algorithm);
    let ways = top_turns().map(|turn| {
        let sources = sources.after(&turn);
        let top = grid::stickers_of(held.size(), Face::U);
        let arrows = top.map(|to| [usize::from(sources.colours()[to]), to]);
        Vec::from_iter(arrows.filter(|[from, to]| from != to))
    });
    let cost = |arrows: &Vec<[usize; 2]>| {
        let corners = arrows.iter().filter(|[from, _]| held.sides_at(*from) == 3).count();
        (arrows.len(), corners.abs_diff(arrows.len() - corners))
    };
    ways.into_iter().min_by_key(cost).unwrap_or_default()
}
