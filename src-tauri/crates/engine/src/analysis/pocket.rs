//! The 2x2, where every state can be visited.

use std::ops::ControlFlow;

use untwist_count::{Rule, states};
use untwist_cube::{CubieCube, Size};

use super::{Answer, Count, Distances, Question, Work};
use crate::{Engine, Error, Metric};

const STATES_BETWEEN_REPORTS: u32 = 1 << 14;

pub(super) fn count(engine: &Engine, rule: Rule, work: &mut Work) -> Result<Answer, Error> {
    let Distances { all, no_equal_neighbours, .. } = survey(engine, Metric::HalfTurn, rule, work)?;
    let [count, total] =
        [no_equal_neighbours, all].map(|counts| counts.iter().sum::<u32>().to_string());
    Ok(Answer::Count(Count { count, total, classes: Vec::new() }))
}

pub(super) fn hardness(engine: &Engine, metric: Metric, work: &mut Work) -> Result<Answer, Error> {
    survey(engine, metric, Rule::Sides, work).map(Answer::Distances)
}

/// Turns its way to every state and looks at its stickers. The tree, which never turns a face, has
/// to arrive at the same number.
fn survey(
    engine: &Engine,
    metric: Metric,
    rule: Rule,
    work: &mut Work,
) -> Result<Distances, Error> {
    let (mut all, mut allowed, mut visited) = (Vec::new(), Vec::new(), 0u32);
    let is_hardness = matches!(work.question, Question::PocketHardness { .. });
    let visit = |pieces: &CubieCube, distance: usize| {
        if distance == all.len() {
            all.push(0);
            allowed.push(0);
        }
        all[distance] += 1;
        allowed[distance] += u32::from(rule.allows(&pieces.stickers(Size::Two)));
        visited += 1;
        // The present distance is left out, since only some of its states have been seen.
        let nearest = || Distances::of_nearest(all[..distance].into(), allowed[..distance].into());
        let so_far = || is_hardness.then(|| Answer::Distances(nearest()));
        if visited % STATES_BETWEEN_REPORTS == 0
            && let Err(error) = work.reach(f64::from(visited) / states(Size::Two) as f64, so_far)
        {
            return ControlFlow::Break(error);
        }
        ControlFlow::Continue(())
    };
    if let ControlFlow::Break(error) = engine.pocket_solver(metric).visit_every_state(visit) {
        return Err(error);
    }
    if engine.tree(Size::Two, rule).count_leaves() != Some(allowed.iter().sum::<u32>().into()) {
        return Err(Error::Internal("its two counts of the 2x2 differ".into()));
    }
    Ok(Distances::new(all, allowed))
}
