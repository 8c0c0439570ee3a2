//! The second phase: every centre to its axis, with the wings even and oriented on any axis.

use std::array::from_fn;

use super::endings::{Ending, Endings, LONGEST};
use super::{Followers, followers};
use crate::TableError;
use crate::reduction::gauges::{Gauge, Product, ProductPlan};
use crate::reduction::keys::{WING_PARITY, X_AROUND_RL};
use crate::reduction::layout::{LAYOUT, Orbit, Slots, Symmetry};
use crate::reduction::move_sets::{keeps_one_axis, of_four};
use crate::reduction::pieces::{Pieces, inverse};
use crate::reduction::step::Step;
use crate::reduction::tables::{Filling, MOVE, Shelf};

pub(super) struct Orienting<'a> {
    centres: Product<'a, 2>,
    endings: Endings<'a>,
    /// Where each step takes each wing.
    targets: Vec<[u8; 32]>,
    followers: Followers,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    centres: [u16; 2],
    /// Where the two wings of each edge are.
    wings: Slots,
}

/// Hears of each way, and of how to hold the cube after it.
type Visit<'a> = &'a mut dyn FnMut(&[Step], &'static Symmetry);

impl<'a> Orienting<'a> {
    pub fn on(shelf: &mut Shelf<'a>) -> Result<Orienting<'a>, TableError> {
        let steps = of_four(keeps_one_axis);
        let plan =
            ProductPlan::new([X_AROUND_RL, WING_PARITY], &steps, Filling::Exact { depth: 10 });
        let centres = Product::on(shelf, plan)?;
        let goal = centres.values(&Pieces::solved(&[])).map_or(0, |goal| centres.index(goal));
        let endings = Endings::on(shelf, &steps, (centres.size(), goal), |state, step| {
            centres.index_after(state, step)
        })?;
        let targets = |step: &Step| {
            let targets = inverse(&LAYOUT.sources[step.index()][Orbit::Wings as usize]);
            from_fn(|slot| targets[slot % 24])
        };
        Ok(Orienting {
            centres,
            endings,
            targets: steps.iter().map(targets).collect(),
            followers: followers(&steps),
        })
    }

    pub fn read(&self, cube: &Pieces) -> Option<State> {
        let (slots, homes) = (inverse(&cube[Orbit::Wings]), LAYOUT.sides.as_flattened());
        Some(State {
            centres: self.centres.values(cube)?,
            wings: from_fn(|wing| slots[usize::from(homes[wing])]),
        })
    }

    /// Whether only the wings' orientation is left to do.
    pub fn is_sorted(&self, state: &State) -> bool {
        self.centres.distance_of(state.centres) == 0
    }

    /// Visits each way of a length, until `is_enough`.
    pub fn ways(&self, state: &State, length: usize, is_enough: &dyn Fn() -> bool, visit: Visit) {
        self.extend(state, length, !0, &mut Vec::new(), is_enough, visit);
    }

    fn extend(
        &self,
        state: &State,
        to_go: usize,
        allowed: u32,
        way: &mut Vec<Step>,
        is_enough: &dyn Fn() -> bool,
        visit: Visit,
    ) {
        let steps = self.centres.steps();
        if to_go <= LONGEST {
            let end = |[numbers @ .., rotation]: Ending| {
                let numbers = &numbers[..to_go];
                if numbers.last().is_none_or(|first| allowed >> first & 1 == 1) {
                    way.extend(numbers.iter().rev().map(|&number| steps[usize::from(number)]));
                    visit(way, LAYOUT.each_axis()[usize::from(rotation)]);
                    way.truncate(way.len() - to_go);
                }
            };
            return self.endings.that_orient(
                to_go,
                self.centres.index(state.centres),
                &state.wings,
                end,
            );
        }
        if to_go > LONGEST + 1 && is_enough() {
            return;
        }
        let rows = self.centres.rows(state.centres);
        for number in super::bits(
            allowed
                & self.centres.steps_within(state.centres, MOVE.saturating_mul(to_go as u8 - 1)),
        ) {
            let wings = state.wings.map(|slot| self.targets[number][usize::from(slot % 32)]);
            let next = State { centres: [rows[0][number], rows[1][number]], wings };
            way.push(steps[number]);
            self.extend(&next, to_go - 1, self.followers[number], way, is_enough, visit);
            way.pop();
        }
    }
}
