//! IDA*: ever longer phase 1 solutions of each variant, each of which is tried with phase 2.

use std::ops::ControlFlow::{self, Continue};
use std::sync::{Mutex, PoisonError};

use untwist_cube::pieces::is_odd;
use untwist_cube::{CubieCube, Turn};

use super::coordinates::Coordinates;
use super::descents::Descents;
use super::phase2::Permutations;
use super::pruning::PruningTable;
use super::rules::Tuning;
use super::search::{LONGEST_OF_ANY, Search};
use super::sequences::PREMOVE_OPENERS;
use super::variant::Variant;
use super::worker::{Anchor, MOST_TO_GO, Node, Worker};
use crate::simd::Portable;
use crate::threads::on_threads;
use crate::turns::{AFTER_FACE, ALL_TURNS, FACES, bits};

/// Most searches are over within this many nodes, and sooner than more threads would pay.
const NODES_ALONE: u64 = 1 << 15;
/// From this depth, threads share a variant by the face that is turned first.
const DEPTH_BY_FACE: usize = 10;

/// Searches until the search is over, and gives the number of nodes. `QUARTERS` is whether a half turn counts as two.
pub(super) fn run<const QUARTERS: bool>(
    coordinates: &Coordinates,
    pruning: &[PruningTable; 2],
    descents: &Descents,
    search: &Search,
    cube: &CubieCube,
    tuning: Tuning,
) -> u64 {
    let (variants, cap) = (Variant::distinct(cube, search.rules.spared), tuning.phase2_cap);
    let deepen = |phase2_cap: usize, is_wanted: &(dyn Fn(usize) -> bool + Sync)| {
        let shares = |depth: usize| {
            if depth >= DEPTH_BY_FACE && search.goal.threads > 1 {
                &FACES[..]
            } else {
                &[ALL_TURNS]
            }
        };
        let of_depth = |depth| {
            variants.iter().flat_map(move |variant| {
                shares(depth).iter().map(move |&share| (depth, variant, share))
            })
        };
        let tasks = Mutex::new((0..).flat_map(of_depth));
        let work = |until_nodes: u64| {
            let mut worker = Worker::<QUARTERS>::new(
                coordinates,
                pruning,
                descents,
                search,
                Tuning { phase2_cap, ..tuning },
                is_odd(&cube.corners),
            );
            while worker.nodes < until_nodes {
                let task = tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
                let Some((depth, variant, share)) = task.filter(|task| is_wanted(task.0)) else {
                    break;
                };
                (worker.depth, worker.share) = (depth, share);
                let path = [Turn::ALL[0]; LONGEST_OF_ANY];
                let mut root =
                    Anchor { permutations: Permutations::default(), path, length: 0, premoves: 0 };
                if worker.with_premoves(variant, &mut root, &variant.cubies, depth).is_continue() {
                    let _ = worker.descend(variant);
                }
            }
            worker.nodes
        };
        let alone = work(if search.goal.threads > 1 { NODES_ALONE } else { u64::MAX });
        let helpers = if alone >= NODES_ALONE && search.goal.threads > 1 {
            on_threads(search.goal.threads, || work(u64::MAX))
        } else {
            Vec::new()
        };
        alone + helpers.iter().sum::<u64>()
    };
    let nodes = deepen(cap, &|depth| search.wants_depth(depth));
    // Only a proof has to go back to where the cap on phase 2 may have hidden a solution.
    nodes
        + deepen(LONGEST_OF_ANY, &|depth| {
            search.is_thorough() && search.wants_depth(depth) && depth + cap + 1 < search.bound()
        })
}

impl<const QUARTERS: bool> Worker<'_, '_, QUARTERS> {
    /// Spends `depth` moves on phase 1 and on premoves, in every proportion that is worthwhile.
    ///
    /// Whatever solves "the premoves, then the cube" solves the cube when the premoves follow it. So
    /// each sequence of them is one more cube to try, with phase 1 solutions of its own.
    fn with_premoves(
        &mut self,
        variant: &Variant,
        anchor: &mut Anchor,
        cube: &CubieCube,
        depth: usize,
    ) -> ControlFlow<()> {
        let first = anchor.premoves().first().copied();
        // A premove breaks the cube's symmetry.
        let leading =
            if first.is_some() { variant.turns } else { variant.leading_turns & self.share };
        if first.is_none_or(|first| PREMOVE_OPENERS >> first.index() & 1 == 1) {
            (anchor.permutations, anchor.length) = (Permutations::of(cube), 0);
            let state = self.coordinates.phase1.state_of(cube);
            self.phase1(
                variant,
                anchor,
                Node { state, anchor: 0, to_go: depth as u8, allowed: leading, turns: 0 },
            )?;
        }
        let Tuning { depth_with_premoves, bound_with_premoves, .. } = self.tuning;
        if depth > depth_with_premoves && self.search.bound() > bound_with_premoves {
            let useful = if depth - 1 == depth_with_premoves { PREMOVE_OPENERS } else { ALL_TURNS };
            let allowed =
                first.map_or(leading, |first| AFTER_FACE[first.face().index()] & variant.turns);
            anchor.premoves += 1;
            for turn in bits(useful & allowed).map(|step| Turn::ALL[step]) {
                anchor.path[LONGEST_OF_ANY - anchor.premoves] = turn;
                let cube = CubieCube::of_turn(turn).then(cube);
                self.with_premoves(variant, anchor, &cube, depth - Self::cost(turn))?;
            }
            anchor.premoves -= 1;
        }
        Continue(())
    }

    /// Lists moves until the table can judge what is left, and gives that to the frontier.
    fn phase1(&mut self, variant: &Variant, anchor: &mut Anchor, node: Node) -> ControlFlow<()> {
        if usize::from(node.to_go) <= MOST_TO_GO.min(self.pruning[0].radius() + 1) {
            return self.gather(variant, anchor, node);
        }
        let Anchor { permutations, length, .. } = *anchor;
        for step in bits(Self::steps(&node)) {
            (anchor.path[length], anchor.length) = (Turn::ALL[step], length + 1);
            anchor.permutations = permutations.then(Portable, &self.turn_permutations[step]);
            self.phase1(variant, anchor, self.child(variant, &node, step))?;
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests;
