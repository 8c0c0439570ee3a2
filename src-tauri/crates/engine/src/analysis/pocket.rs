//! The 2x2, where every state can be visited.

use std::ops::ControlFlow;

use untwist_count::{Rule, states};
use untwist_cube::{CubieCube, Size, Stickers};

use super::{Answer, Count, Distances, Question, Work};
use crate::{Engine, Error, Metric};

const STATES_BETWEEN_REPORTS: u32 = 1 << 14;

pub(super) fn count(engine: &Engine, rule: Rule, work: &mut Work) -> Result<Answer, Error> {
    let Distances { all, no_equal_neighbours, .. } = survey(engine, Metric::HalfTurn, rule, work)?;
    let [count, total] =
        [no_equal_neighbours, all].map(|counts| counts.iter().sum::<u32>().to_string());
    Ok(Answer::Count(Count { count, total, classes: Vec::new() }))
}

pub(super) fn hardness(
    engine: &Engine,
    metric: Metric,
    rule: Rule,
    work: &mut Work,
) -> Result<Answer, Error> {
    survey(engine, metric, rule, work).map(Answer::Distances)
}

/// Turns its way to every state, nearest first, and adds its stickers and its distance to a tally.
pub(super) fn visit<Tally>(
    engine: &Engine,
    metric: Metric,
    work: &mut Work,
    tally: &mut Tally,
    so_far: impl Fn(&Tally) -> Option<Answer>,
    add: impl Fn(&mut Tally, &Stickers, usize),
) -> Result<(), Error> {
    let mut visited = 0u32;
    let flow = engine.pocket_solver(metric).visit_every_state(|pieces: &CubieCube, distance| {
        add(tally, &pieces.stickers(Size::Two), distance);
        visited += 1;
        let done = f64::from(visited) / states(Size::Two) as f64;
        if visited.is_multiple_of(STATES_BETWEEN_REPORTS)
            && let Err(error) = work.reach(done, || so_far(tally))
        {
            return ControlFlow::Break(error);
        }
        ControlFlow::Continue(())
    });
    flow.break_value().map_or(Ok(()), Err)
}

/// Looks at every state. The tree, which never turns a face, has to arrive at the same number.
fn survey(
    engine: &Engine,
    metric: Metric,
    rule: Rule,
    work: &mut Work,
) -> Result<Distances, Error> {
    let is_count = matches!(work.question, Question::Count { .. });
    let so_far = |[all, allowed]: &[Vec<u32>; 2]| {
        // The present distance is left out, since only some of its states have been seen.
        let [all, allowed] = [all, allowed].map(|counts| counts[..counts.len() - 1].into());
        (!is_count).then(|| Answer::Distances(Distances::of_nearest(all, allowed)))
    };
    let mut counts = [Vec::new(), Vec::new()];
    visit(engine, metric, work, &mut counts, so_far, |[all, allowed], stickers, distance| {
        if distance == all.len() {
            all.push(0);
            allowed.push(0);
        }
        all[distance] += 1;
        allowed[distance] += u32::from(rule.allows(stickers));
    })?;
    let [all, allowed] = counts;
    if engine.tree(Size::Two, rule).count_leaves() != Some(allowed.iter().sum::<u32>().into()) {
        return Err(Error::Internal("its two counts of the 2x2 differ".into()));
    }
    Ok(Distances::new(all, allowed))
}
