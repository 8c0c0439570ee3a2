//! The likeliest way to place the pieces of a Pyraminx or a Skewb. Their orbits are so small that
//! every assembly of each is tried.

use std::sync::OnceLock;

use untwist_cube::Puzzle;
use untwist_cube::puzzle::{Assemblies, Assembly};

use super::matching::{Marginals, UNSOLVABLE_COST};
use crate::colour::Costs;
use crate::ranking::lesser;
use crate::size::{PUZZLES, place_of};

/// For each slot of an orbit, the cost of each piece in each way that it can be turned.
type Table = [[f32; 12]; size_of::<Assembly>()];

pub(super) struct Listed {
    puzzle: Puzzle,
    assemblies: Assemblies,
    /// For each orbit, the colours that each placement shows.
    placements: Vec<Vec<Vec<u8>>>,
}

fn least(costs: &[f32]) -> f32 {
    costs.iter().copied().fold(f32::INFINITY, lesser)
}

fn cost_of(table: &Table, assembly: &Assembly) -> f32 {
    table.iter().zip(assembly).map(|(costs, &placed)| costs[usize::from(placed)]).sum()
}

impl Listed {
    pub fn of(puzzle: Puzzle) -> &'static Listed {
        static ALL: [OnceLock<Listed>; PUZZLES] = [const { OnceLock::new() }; _];
        ALL[place_of(puzzle)].get_or_init(|| {
            let model = puzzle.model();
            let placements = model.orbits().iter().map(|orbit| model.placements(orbit)).collect();
            Listed { puzzle, assemblies: Assemblies::of(model), placements }
        })
    }

    fn table(&self, orbit: usize, evidence: &[Costs]) -> Table {
        let mut table = Table::default();
        for (costs, slot) in table.iter_mut().zip(&self.puzzle.model().orbits()[orbit].slots) {
            for (cost, colours) in costs.iter_mut().zip(&self.placements[orbit]) {
                let shown = slot.iter().zip(colours);
                *cost = shown.map(|(&at, &colour)| evidence[at][usize::from(colour)]).sum();
            }
        }
        table
    }

    /// Every slot needs its best piece at least, and then every piece needs a slot.
    pub fn bound(&self, evidence: &[Costs], enough: f32) -> f32 {
        let mut bound = 0.0;
        for (at, orbit) in self.puzzle.model().orbits().iter().enumerate() {
            let (slots, placements) = (orbit.slots.len(), self.placements[at].len());
            let mut of_pieces = [f32::INFINITY; size_of::<Assembly>()];
            for costs in &self.table(at, evidence)[..slots] {
                let best = least(&costs[..placements]);
                for (excess, turnings) in of_pieces.iter_mut().zip(costs.chunks(placements / slots))
                {
                    *excess = lesser(*excess, least(turnings) - best);
                }
                bound += best;
            }
            bound += of_pieces[..slots].iter().sum::<f32>();
            if bound > enough {
                break;
            }
        }
        bound
    }

    pub fn marginals(&self, evidence: &[Costs]) -> Marginals {
        let Assemblies { classes, solvable } = &self.assemblies;
        let tables = Vec::from_iter((0..classes.len()).map(|orbit| self.table(orbit, evidence)));
        let of_classes = Vec::from_iter(classes.iter().zip(&tables).map(|(own, table)| {
            let costs = |class: &Vec<Assembly>| {
                class.iter().map(|it| cost_of(table, it)).fold(f32::INFINITY, lesser)
            };
            Vec::from_iter(own.iter().map(costs))
        }));
        let of_any = UNSOLVABLE_COST + of_classes.iter().map(|costs| least(costs)).sum::<f32>();
        let mut marginals = vec![[f32::INFINITY; 6]; evidence.len()];
        for (at, orbit) in self.puzzle.model().orbits().iter().enumerate() {
            // What the other orbits cost at least, for each class of this one.
            let mut others = vec![of_any - least(&of_classes[at]); classes[at].len()];
            for choice in solvable {
                let all: f32 = of_classes.iter().zip(choice).map(|(costs, &it)| costs[it]).sum();
                others[choice[at]] = lesser(others[choice[at]], all - of_classes[at][choice[at]]);
            }
            let mut through: Table = [[f32::INFINITY; _]; _];
            for (class, others) in classes[at].iter().zip(others) {
                for assembly in class {
                    let cost = others + cost_of(&tables[at], assembly);
                    for (costs, &placed) in through.iter_mut().zip(assembly) {
                        costs[usize::from(placed)] = lesser(costs[usize::from(placed)], cost);
                    }
                }
            }
            for (slot, costs) in orbit.slots.iter().zip(through) {
                for (colours, cost) in self.placements[at].iter().zip(costs) {
                    for (&sticker, &colour) in slot.iter().zip(colours) {
                        let known = &mut marginals[sticker][usize::from(colour)];
                        *known = lesser(*known, cost);
                    }
                }
            }
        }
        marginals
    }
}
