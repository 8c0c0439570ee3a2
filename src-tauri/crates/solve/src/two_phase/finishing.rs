//! Phase 2, after each of a frontier's phase 1 solutions.

use std::ops::ControlFlow::{self, Break, Continue};

use untwist_cube::Turn;

use super::phase2;
use super::pruning::Phase;
use super::sequences::{PHASE2_AFTER, PHASE2_HALF_TURNS, phase2_openings};
use super::variant::Variant;
use super::worker::{Probe, Worker};
use crate::simd::{Instructions, Simd, with_simd};
use crate::turns::{ALL_TURNS, bits, merged};

/// After this many phase 1 solutions without success, a cube counts as hard.
const PATIENCE: usize = 20_000;

impl<const QUARTERS: bool> Worker<'_, '_, QUARTERS> {
    pub(super) fn finish_all(&mut self, variant: &Variant) -> ControlFlow<()> {
        let earlier = self.phase1_solutions;
        self.phase1_solutions += self.frontier.nodes.len();
        if earlier < PATIENCE && PATIENCE <= self.phase1_solutions {
            self.search.relax_bound();
        }
        let Some(room) = self.room(usize::MAX) else { return Continue(()) };
        let mut probes = std::mem::take(&mut self.probes);
        probes.clear();
        with_simd!(Instructions::Fastest, |simd| self.list_probes(simd, &mut probes));
        let ask = |probe: &Probe| self.pruning[1].ask(&self.coordinates.phase2, probe.state, room);
        let lookups = Vec::from_iter(probes.iter().map(ask));

        let mut last_node = None;
        for (probe, _) in probes.iter().zip(lookups).filter(|(_, lookup)| lookup.answer()) {
            // Both ways of one premove are tried, even if the first was good enough.
            if last_node.replace(probe.node) != Some(probe.node)
                && !self.search.wants_depth(self.depth)
            {
                return Break(());
            }
            self.finish(variant, probe)?;
        }
        self.probes = probes;
        if self.search.wants_depth(self.depth) { Continue(()) } else { Break(()) }
    }

    fn list_probes(&self, simd: impl Simd, probes: &mut Vec<Probe>) {
        simd.enabled(
            #[inline(always)]
            || {
                for (found, node) in self.frontier.nodes.iter().zip(0..) {
                    let anchor = &self.frontier.anchors[usize::from(found.anchor)];
                    let mut permutations = anchor.permutations;
                    for turn in found.turns() {
                        permutations = permutations.then(simd, &self.turn_permutations[turn]);
                    }
                    let mut add = |state, reversal| {
                        self.coordinates.phase2.prefetch(state);
                        probes.push(Probe { state, node, reversal });
                    };
                    add(permutations.state(), None);
                    let reversal = anchor.premoves().first().and_then(|it| Turn::new(it.face(), 2));
                    if let Some(half_turn) = reversal {
                        let reversed =
                            self.turn_permutations[half_turn.index()].then(simd, &permutations);
                        add(reversed.state(), reversal);
                    }
                }
            },
        )
    }

    /// Reports ever shorter solutions from one start of phase 2.
    fn finish(&mut self, variant: &Variant, probe: &Probe) -> ControlFlow<()> {
        let node = self.frontier.nodes[probe.node as usize];
        let mut anchor = self.frontier.anchors[usize::from(node.anchor)];
        for turn in node.turns() {
            anchor.path[anchor.length] = Turn::ALL[turn];
            anchor.length += 1;
        }
        let (start, mut limit) = (&anchor.path[..anchor.length], usize::MAX);
        while let Some(room) = self.room(limit)
            && self.pruning[1].admits(&self.coordinates.phase2, probe.state, room)
            && let Some(length) =
                self.phase2(variant, probe.state, 0, room, phase2_openings(start))?
        {
            let ending = &self.ending[..length];
            let turns = start.iter().chain(ending).chain(&probe.reversal).chain(anchor.premoves());
            self.search.offer(variant.restore(&merged(turns.copied())));
            limit = self.depth + self.search.metric.length(ending);
        }
        Continue(())
    }

    /// How long phase 2 may be, for a solution that is shorter than both the bound and a limit.
    #[inline]
    fn room(&self, limit: usize) -> Option<usize> {
        let longest = (self.search.bound().min(limit).checked_sub(1)?)
            .min(self.depth + self.tuning.phase2_cap);
        let is_wrong_parity = QUARTERS && (longest % 2 == 1) != self.is_odd;
        longest.checked_sub(self.depth + usize::from(is_wrong_parity))
    }

    /// The ending's length, once it has been extended to a solution by at most `room` moves.
    fn phase2(
        &mut self,
        variant: &Variant,
        state: phase2::State,
        length: usize,
        room: usize,
        allowed: u32,
    ) -> ControlFlow<(), Option<usize>> {
        if state == phase2::State::default() {
            return Continue(Some(length));
        }
        if room == 0 {
            return Continue(None);
        }
        self.count_nodes(1)?;
        let phase = &self.coordinates.phase2;
        let table = &self.pruning[1];
        let moves = match (QUARTERS, room) {
            (false, _) => table.moves_towards::<_, ALL_TURNS>(phase, state, room - 1),
            (true, 1) => table.moves_towards::<_, { !PHASE2_HALF_TURNS }>(phase, state, 0),
            (true, _) => {
                table.moves_towards::<_, { !PHASE2_HALF_TURNS }>(phase, state, room - 1)
                    | table.moves_towards::<_, PHASE2_HALF_TURNS>(phase, state, room - 2)
            }
        };
        for step in bits(allowed & variant.phase2_moves & moves) {
            let turn = phase2::TURNS[step];
            self.ending[length] = turn;
            let allowed = PHASE2_AFTER[turn.face().index()];
            if let Some(length) = self.phase2(
                variant,
                phase.step(state, step),
                length + 1,
                room - Self::cost(turn),
                allowed,
            )? {
                return Continue(Some(length));
            }
        }
        Continue(None)
    }
}
