//! OLL and PLL. A case is recognised by trying each algorithm, after each turn of the top.

use untwist_cube::words::{Message, message};
use untwist_cube::{Face, Size, geometry};

use crate::algorithms::{Algorithm, OLLS, PLLS};
use crate::held::{Held, SIDES, named, top_turns};
use crate::lesson::{Script, Stage, StageName, turns};

/// The algorithms of a first look. The second takes whichever is then left.
const EDGE_OLLS: [usize; 3] = [45, 44, 2];
const CORNER_PLLS: [&str; 2] = ["T", "Y"];

fn row(held: &Held, face: Face, row: usize) -> &[u8] {
    &held.stickers.colours()[geometry::sticker_in(Size::Three, face, row, 0)..][..3]
}

fn is_oriented(held: &Held) -> bool {
    (0..3).all(|at| row(held, Face::U, at) == [held.colour_of(Face::U); 3])
}

fn has_top_cross(held: &Held) -> bool {
    SIDES.iter().all(|&side| held.shows(&[Face::U, side]) == held.colour_of(Face::U))
}

fn has_headlights(held: &Held) -> bool {
    SIDES.iter().all(|&side| row(held, side, 0)[0] == row(held, side, 0)[2])
}

fn is_permuted(held: &Held) -> bool {
    has_headlights(held) && SIDES.iter().all(|&side| row(held, side, 0)[0] == row(held, side, 0)[1])
}

/// One look: unless the goal holds, the turn of the top and the algorithm that reach it soonest.
fn look<'a>(
    script: &mut Script,
    algorithms: impl Iterator<Item = &'a Algorithm> + Clone,
    is_goal: fn(&Held) -> bool,
    why: Message,
) -> Option<()> {
    if is_goal(&script.held) {
        return Some(());
    }
    let ways = top_turns().into_iter().filter_map(|turn| {
        let turned = script.held.after(&turn);
        let algorithm =
            algorithms.clone().find(|algorithm| is_goal(&turned.rearranged(&algorithm.sources)))?;
        let leaves_solved = turned.rearranged(&algorithm.sources).stickers.is_solved();
        Some((turns(&algorithm.moves) + turn.len() + usize::from(!leaves_solved), turn, algorithm))
    });
    let (_, turn, algorithm) = ways.min_by_key(|&(turns, ..)| turns)?;
    script.make(&turn, message!("lesson-set-up", case = algorithm.name.clone()));
    script.perform(algorithm, why);
    Some(())
}

pub(super) fn orient(script: &mut Script, is_two_look: bool) -> Option<Stage> {
    let top = named(script.held.colour_of(Face::U));
    if is_two_look {
        let for_edges = OLLS.iter().filter(|(number, _)| EDGE_OLLS.contains(number));
        look(
            script,
            for_edges.map(|(_, algorithm)| algorithm),
            has_top_cross,
            message!("lesson-oll-edges", top = top.clone()),
        )?;
    }
    look(
        script,
        OLLS.iter().map(|(_, algorithm)| algorithm),
        is_oriented,
        message!("lesson-oll", top),
    )?;
    Some(script.end(StageName::Oll))
}

pub(super) fn permute(script: &mut Script, is_two_look: bool) -> Option<Stage> {
    if is_two_look {
        let for_corners = PLLS.iter().filter(|(letters, _)| CORNER_PLLS.contains(letters));
        look(
            script,
            for_corners.map(|(_, algorithm)| algorithm),
            has_headlights,
            message!("lesson-pll-corners"),
        )?;
    }
    look(script, PLLS.iter().map(|(_, algorithm)| algorithm), is_permuted, message!("lesson-pll"))?;
    script.turn_top_until(|held| held.stickers.is_solved(), message!("lesson-line-up"))?;
    Some(script.end(StageName::Pll))
}
