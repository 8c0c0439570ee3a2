//! CFOP. Several shortest crosses and orders of pairs are followed at once, and the shortest whole wins.

mod f2l;
mod last_layer;

use untwist_cube::words::message;
use untwist_cube::{Colour, Face};

use crate::held::{Held, SIDES, listed, named};
use crate::lesson::turns;
use crate::script::Script;
use crate::{Lesson, Repertoire, StageName};
use f2l::Plan;
pub(crate) use f2l::open_slots;
pub(crate) use last_layer::{is_oriented, is_permuted, olls, plls};

/// How many plans go on from one pair to the next.
const BEAM: usize = 12;
/// About what a pair takes, to compare plans in which some came free.
const TURNS_A_PAIR: usize = 6;

pub(crate) fn lesson(
    held: &Held,
    colours: impl Iterator<Item = Colour>,
    is_two_look: bool,
    repertoire: &Repertoire,
) -> Option<Lesson> {
    let mut plans: Vec<Plan> = colours.flat_map(|colour| Plan::crosses(held, colour)).collect();
    let shortest = plans.iter().map(|plan| plan.turns).min()?;
    plans.retain(|plan| plan.turns == shortest);
    for done in 0..4 {
        plans = plans.into_iter().flat_map(|plan| plan.with_pair(done, repertoire)).collect();
        plans.sort_by_cached_key(|plan| plan.turns + TURNS_A_PAIR * open_slots(&plan.held));
        plans.truncate(BEAM);
    }
    let finished = plans.into_iter().filter_map(|plan| {
        let mut script = Script::new(plan.held);
        let last_layer = [
            last_layer::orient(&mut script, is_two_look, repertoire)?,
            last_layer::permute(&mut script, is_two_look, repertoire)?,
        ];
        let steps = last_layer.iter().flat_map(|stage| &stage.steps);
        Some((plan.turns + steps.map(|step| turns(&step.moves)).sum::<usize>(), plan, last_layer))
    });
    let (_, plan, last_layer) = finished.min_by_key(|&(turns, ..)| turns)?;

    let start = held.after(&plan.rotation);
    let mut script = Script::new(start);
    let (bottom, edges) =
        (start.colour_of(Face::D), SIDES.map(|side| start.piece_for([Face::D, side])));
    script.pick_out(
        message!("lesson-find-cross", bottom = named(bottom)),
        edges.into_iter().flat_map(|edge| start.find(edge)),
        edges.into_iter().flat_map(|edge| start.home_of(edge)),
    );
    script.make(&plan.cross, message!("lesson-cross", bottom = named(bottom)));
    let mut stages = vec![script.end(StageName::Cross)];
    for pair in &plan.pairs {
        if let Some(pair) = pair {
            let (held, edge @ [left, right]) = (script.held, pair.colours);
            let corner = [bottom, left, right];
            script.pick_out(
                message!("lesson-find-pair", pair = listed(&edge), bottom = named(bottom)),
                held.find(corner).into_iter().chain(held.find(edge)),
                held.home_of(corner).into_iter().chain(held.home_of(edge)),
            );
            script.make(&pair.spin, message!("lesson-pair-hold", pair = listed(&pair.colours)));
            let why = message!("lesson-pair", pair = listed(&pair.colours));
            match pair.own {
                Some(own) => {
                    script.make(&pair.moves, message!("lesson-set-up", case = own.name.clone()));
                    script.perform(own, why);
                }
                None => script.make(&pair.moves, why),
            }
        }
        stages.push(script.end(StageName::Pair));
    }
    stages.extend(last_layer);
    Some(Lesson::after_rotation(&plan.rotation, &start, stages))
}
