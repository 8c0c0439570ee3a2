//! The Pyraminx and the Skewb, where every state is visited twice: by turning, and by assembling.

use std::ops::ControlFlow::{Break, Continue};

use untwist_count::exact::assembled_distribution;
use untwist_cube::{Puzzle, Stickers};

use super::{Answer, Count, Distances, Distribution, Question, Work};
use crate::{Engine, Error};

const STATES_BETWEEN_REPORTS: usize = 1 << 14;

pub(super) fn answer(engine: &Engine, puzzle: Puzzle, work: &mut Work) -> Result<Answer, Error> {
    let (solver, solved) = (engine.exhaustive_solver(puzzle)?, Stickers::solved(puzzle));
    // A tip touches only the piece that it turns on, so its pairs do not depend on the rest.
    let tips = Vec::from_iter(solver.tips().iter().map(|tips| solved.after(tips)));
    let (at_tips, others): (Vec<_>, Vec<_>) = (puzzle.model().neighbours().iter())
        .partition(|&&pair| tips.iter().any(|turned| equal(turned, &[pair]) == 0));
    let (mut pairs, mut all, mut allowed) = (vec![0u64; others.len() + 1], Vec::new(), Vec::new());
    let (mut visited, mut outcome) = (0, Ok(()));
    solver.visit_every_state(&mut |stickers, distance| {
        all.resize(distance + 1, 0);
        allowed.resize(distance + 1, 0);
        let equal = equal(stickers, &others);
        pairs[equal] += 1;
        all[distance] += 1;
        allowed[distance] += u32::from(equal == 0);
        visited += 1;
        if visited % STATES_BETWEEN_REPORTS == 0 {
            outcome = work.reach(visited as f64 / solver.states() as f64, || None);
        }
        if outcome.is_ok() { Continue(()) } else { Break(()) }
    });
    outcome?;
    let mut with_tips = vec![0; pairs.len() + at_tips.len()];
    for turned in &tips {
        let shifted = with_tips.iter_mut().skip(equal(turned, &at_tips));
        shifted.zip(&pairs).for_each(|(count, more)| *count += more);
    }
    if with_tips != assembled_distribution(puzzle) {
        return Err(Error::Internal(format!("its two counts of the {puzzle} differ")));
    }
    Ok(match work.question {
        Question::PuzzleHardness { .. } => Answer::Distances(Distances::new(all, allowed)),
        Question::PuzzleDistribution { .. } => Answer::Distribution(Distribution {
            pairs: with_tips.iter().map(u64::to_string).collect(),
        }),
        _ => {
            let [count, total] = [with_tips[0], with_tips.iter().sum()].map(|it| it.to_string());
            Answer::Count(Count { count, total, classes: Vec::new() })
        }
    })
}

fn equal(stickers: &Stickers, pairs: &[(usize, usize)]) -> usize {
    let colours = stickers.colours();
    pairs.iter().filter(|&&(one, other)| colours[one] == colours[other]).count()
}
