//! OLL and PLL. A case is recognised by trying each algorithm, after each turn of the top.

use untwist_cube::words::{Message, message};
use untwist_cube::{Face, Size, grid};

use crate::algorithms::{Algorithm, OLLS, PLLS};
use crate::held::{Held, SIDES, named, top_turns};
use crate::lesson::turns;
use crate::script::Script;
use crate::{Repertoire, Stage, StageName};

/// The algorithms of a first look, and those that can be left for the second.
const EDGE_OLLS: [&str; 3] = ["oll45", "oll44", "oll2"];
const CORNER_OLLS: [&str; 7] = ["oll21", "oll22", "oll23", "oll24", "oll25", "oll26", "oll27"];
const CORNER_PLLS: [&str; 2] = ["pllT", "pllY"];
const EDGE_PLLS: [&str; 4] = ["pllH", "pllUa", "pllUb", "pllZ"];

pub(crate) fn olls(is_two_look: bool) -> Vec<&'static Algorithm> {
    let two_looks = among(&OLLS, &EDGE_OLLS).chain(among(&OLLS, &CORNER_OLLS));
    if is_two_look { two_looks.collect() } else { OLLS.iter().collect() }
}

pub(crate) fn plls(is_two_look: bool) -> Vec<&'static Algorithm> {
    let two_looks = among(&*PLLS, &CORNER_PLLS).chain(among(&*PLLS, &EDGE_PLLS));
    if is_two_look { two_looks.collect() } else { PLLS.iter().collect() }
}

fn among<'a>(
    all: &'a [Algorithm],
    codes: &'a [&str],
) -> impl Iterator<Item = &'a Algorithm> + Clone {
    all.iter().filter(|algorithm| codes.contains(&&*algorithm.code))
}

fn row(held: &Held, face: Face, row: usize) -> &[u8] {
    &held.stickers.colours()[grid::stickers_of(Size::Three, face).start + 3 * row..][..3]
}

pub(crate) fn is_oriented(held: &Held) -> bool {
    (0..3).all(|at| row(held, Face::U, at) == [held.colour_of(Face::U); 3])
}

fn has_top_cross(held: &Held) -> bool {
    SIDES.iter().all(|&side| held.shows(&[Face::U, side]) == held.colour_of(Face::U))
}

fn has_headlights(held: &Held) -> bool {
    SIDES.iter().all(|&side| row(held, side, 0)[0] == row(held, side, 0)[2])
}

pub(crate) fn is_permuted(held: &Held) -> bool {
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

pub(super) fn orient(script: &mut Script, is_two_look: bool, own: &Repertoire) -> Option<Stage> {
    let top = named(script.held.colour_of(Face::U));
    if is_two_look {
        script.pick_out_top_colour("lesson-find-top-edges", |sides| sides == 2);
        let why = message!("lesson-oll-edges", top = top.clone());
        look(script, own.for_each_of(among(&OLLS, &EDGE_OLLS)), has_top_cross, why)?;
    }
    script.pick_out_top_colour("lesson-find-top-colour", |sides| sides > 1);
    look(script, own.for_each_of(OLLS.iter()), is_oriented, message!("lesson-oll", top))?;
    Some(script.end(StageName::Oll))
}

pub(super) fn permute(script: &mut Script, is_two_look: bool, own: &Repertoire) -> Option<Stage> {
    // The diagram's arrows show where the pieces go.
    script.pick_out(message!("lesson-find-top"), [], []);
    if is_two_look {
        look(
            script,
            own.for_each_of(among(&*PLLS, &CORNER_PLLS)),
            has_headlights,
            message!("lesson-pll-corners"),
        )?;
    }
    look(script, own.for_each_of(PLLS.iter()), is_permuted, message!("lesson-pll"))?;
    script.line_up()?;
    Some(script.end(StageName::Pll))
}
